//! Go: the user's file is built as package `main` of a module of ours.

mod compiler;
mod file;
mod launch;
mod libraries;
mod node_kinds;
mod outside;
mod vocabulary;

use std::time::Duration;

use problem::Question;
use runner::build::{Language, Starter};

use self::compiler::{COMPILER, Go};

pub const GO: Language = Language {
    name: "Go",
    key: "go",
    extensions: &["go"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    approaches: usual_approaches!("go"),
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function,
        returned: ["int", "[]string", "[][]string"],
        nothing: ["0", "nil", "nil"],
        printing: [""; 3],
    },
    comment: "//",
    grammar: tree_sitter_go::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    screen_rules: &outside::SCREEN_RULES,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[COMPILER],
    leetcode: libraries::LEETCODE,
    source_name: "ladder_solution.go",
    usual_owner: None,
    finds_function_on_loading: false,
    functions: file::functions,
    scaffolding: file::scaffolding,
    find_compiler: |_, builder| Ok(Box::new(Go(COMPILER.find(builder)?))),
};
