//! JavaScript: the driver loads the user's file as a script, whichever kind of module it is.

mod approaches;
pub(super) mod file;
pub(super) mod libraries;
mod modules;
pub(super) mod node;
mod node_kinds;
mod outside;
mod scaffolding;
mod vocabulary;

use std::time::Duration;

use problem::Question;
use runner::build::{Language, Starter};

use self::node::{NODE, NodeCompiler};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    key: "javascript",
    extensions: &["js", "mjs", "cjs"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(200),
    approaches: || &approaches::APPROACHES,
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function,
        returned: ["number", "string[]", "string[][]"],
        nothing: ["0", "[]", "[]"],
        printing: [""; 3],
    },
    comment: "//",
    grammar: tree_sitter_javascript::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    screen_rules: &outside::SCREEN_RULES,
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
