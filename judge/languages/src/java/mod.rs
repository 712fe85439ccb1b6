//! Java: the user's classes are compiled on their own, and the driver calls them by reflection.

mod compiler;
mod errors;
mod file;
mod jdk;
mod launch;
mod node_kinds;
mod outside;
mod vocabulary;

use std::time::Duration;

use problem::Question;
use runner::build::{Language, LeetCode, RefusedTypes, Starter, ToolVersion};

use self::jdk::{JAVAC, JVM, Jdk};

pub const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(400),
    approaches: usual_approaches!("java"),
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function,
        returned: ["int", "List<String>", "List<List<String>>"],
        nothing: ["0", "new ArrayList<>()", "new ArrayList<>()"],
        printing: [""; 3],
    },
    comment: "//",
    grammar: tree_sitter_java::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    screen_rules: &outside::SCREEN_RULES,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[JAVAC, JVM],
    leetcode: LeetCode {
        refused_types: RefusedTypes {
            word: &[],
            list: &[
                "[",
                "...",
                "ArrayList",
                "LinkedList",
                "Vector",
                "Set",
                "HashSet",
                "LinkedHashSet",
                "TreeSet",
            ],
            length: &["long", "Long", "float", "double"],
            ladders: &[
                "< ArrayList",
                "< LinkedList",
                "[",
                "Collection",
                "Iterable",
                "Set",
                "HashSet",
                "LinkedHashSet",
                "TreeSet",
            ],
        },
        ..LeetCode::without_libraries("JDK", ToolVersion::major(jdk::LEETCODES_VERSION))
    },
    source_name: "LadderSolution.java",
    usual_owner: Some("Solution"),
    finds_function_on_loading: true,
    functions: file::functions,
    scaffolding: file::scaffolding,
    find_compiler: |_, builder| Ok(Box::new(Jdk::find(builder)?)),
};
