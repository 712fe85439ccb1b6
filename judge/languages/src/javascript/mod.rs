//! JavaScript: the driver loads the user's file as a script, whichever kind of module it is.

pub(super) mod file;
pub(super) mod libraries;
mod modules;
pub(super) mod node;
pub(super) mod node_kinds;
pub(super) mod outside;
pub(super) mod scaffolding;
pub(super) mod vocabulary;

use std::time::Duration;

use problem::Question;
use runner::build::{Fillings, Language, Starter};

use self::node::{NODE, NodeCompiler};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    key: "javascript",
    extensions: &["js", "mjs", "cjs"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(200),
    approaches: &[
        ("substitution", include_str!("approaches/substitution.js")),
        ("buckets", include_str!("approaches/buckets.js")),
        ("two-way", include_str!("approaches/two-way.js")),
        ("one-parent", include_str!("approaches/one-parent.js")),
        ("all-parents", include_str!("approaches/all-parents.js")),
    ],
    drills: include_str!("drills.yaml"),
    starter: Starter { template: include_str!("starter.template"), fillings },
    comment: "//",
    grammar: tree_sitter_javascript::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    ways_outside: &outside::WAYS_OUTSIDE,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[NODE],
    leetcode: libraries::LEETCODE,
    source_name: "ladder_solution.js",
    usual_owner: None,
    finds_function_on_loading: true,
    functions: file::functions,
    scaffolding: scaffolding::scaffolding,
    find_compiler: |_, builder| Ok(Box::new(NodeCompiler(NODE.find(builder)?))),
};

pub(super) fn fillings(question: Question) -> Fillings {
    let (returned, nothing) = match question {
        Question::Length => ("number", "0"),
        Question::One => ("string[]", "[]"),
        Question::All => ("string[][]", "[]"),
    };
    Fillings { function: question.function(), returned, nothing, ..Fillings::default() }
}
