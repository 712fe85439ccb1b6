//! C++: the user's file is compiled between a prelude and a call, and linked with the driver.

mod compiler;
mod crash;
mod errors;
mod file;
mod launch;
mod long;
mod node_kinds;
mod outside;
mod toolchain;
mod vocabulary;

use std::time::Duration;

use problem::Question;
use runner::build::{Language, LeetCode, RefusedTypes, Starter, ToolVersion};

use self::toolchain::{COMPILER, Toolchain};

pub const CPP: Language = Language {
    name: "C++",
    key: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    // More than Rust has, because the sanitizers slow a solution down.
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    approaches: usual_approaches!("cpp"),
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function,
        returned: ["int", "vector<string>", "vector<vector<string>>"],
        nothing: ["0", "{}", "{}"],
        printing: [
            r"cout << answer << '\n';",
            r"for (const string& word : answer) cout << word << '\n';",
            r"for (const vector<string>& ladder : answer) {
        for (const string& word : ladder) cout << word << ' ';
        cout << '\n';
    }",
        ],
    },
    comment: "//",
    grammar: tree_sitter_cpp::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    screen_rules: &outside::SCREEN_RULES,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[COMPILER],
    leetcode: LeetCode {
        // Any integer converts to the `int` that LeetCode expects.
        refused_types: RefusedTypes {
            list: &["deque", "list", "set", "unordered_set", "string_view"],
            ladders: &["deque", "list", "set", "unordered_set", "string_view"],
            ..RefusedTypes::NONE
        },
        ..LeetCode::without_libraries("C++", ToolVersion::major(23))
    },
    source_name: "ladder_solution.cpp",
    usual_owner: Some("Solution"),
    finds_function_on_loading: false,
    functions: file::functions,
    scaffolding: file::scaffolding,
    find_compiler: |source, builder| Ok(Box::new(Toolchain::find(source.mode, builder)?)),
};
