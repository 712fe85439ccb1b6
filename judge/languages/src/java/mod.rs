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
use runner::build::{Fillings, Language, LeetCode, RefusedTypes, Starter, ToolVersion};

use self::jdk::{JAVAC, JVM, Jdk};

pub const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(400),
    approaches: &[
        ("substitution", include_str!("approaches/substitution.java")),
        ("buckets", include_str!("approaches/buckets.java")),
        ("two-way", include_str!("approaches/two-way.java")),
        ("one-parent", include_str!("approaches/one-parent.java")),
        ("all-parents", include_str!("approaches/all-parents.java")),
    ],
    drills: include_str!("drills.yaml"),
    starter: Starter { template: include_str!("starter.template"), fillings },
    comment: "//",
    grammar: tree_sitter_java::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    ways_outside: &outside::WAYS_OUTSIDE,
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

fn fillings(question: Question) -> Fillings {
    let (returned, nothing) = match question {
        Question::Length => ("int", "0"),
        Question::One => ("List<String>", "new ArrayList<>()"),
        Question::All => ("List<List<String>>", "new ArrayList<>()"),
    };
    Fillings { function: question.function(), returned, nothing, ..Fillings::default() }
}
