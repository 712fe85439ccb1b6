//! The parts of a Python file, and how its code reaches outside the process.

use crate::build::{Import, NodeKinds, Part, WaysOutside};
use crate::syntax::Node;

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["function_definition"],
    loops: &["while_statement", "for_statement"],
    branches: &["if_statement", "elif_clause"],
    blocks: &["block"],
    not_statements: &[],
    bare_bodies: &[],
    parentheses: &["parenthesized_expression"],
    calls: &[Part::field("call", "function")],
    argument_lists: &["argument_list"],
    signs_as_syntax: &["keyword_argument", "default_parameter", "typed_default_parameter"],
    name: "identifier",
    declarations: &[
        Part::field("assignment", "left"),
        Part::field("for_statement", "left"),
        Part::field("for_in_clause", "left"),
        Part::field("named_expression", "name"),
        Part::children("parameters"),
        Part::children("lambda_parameters"),
        Part::children("typed_parameter"),
        Part::field("default_parameter", "name"),
        Part::field("typed_default_parameter", "name"),
    ],
    assignments: &[Part::field("assignment", "left"), Part::field("augmented_assignment", "left")],
    bound_names: &["identifier"],
    binders: &[
        Part::children("pattern_list"),
        Part::children("tuple_pattern"),
        Part::children("list_pattern"),
        Part::children("list_splat_pattern"),
    ],
    not_variables: &["self", "cls", "_"],
    scopes: &["lambda"],
    comprehensions: &[
        "generator_expression",
        "list_comprehension",
        "set_comprehension",
        "dictionary_comprehension",
    ],
    is_indented: true,
    name_of_function: |function| function.field("name"),
    is_constant: |_| false,
    is_block_value: |_| false,
    is_own_test: |node| {
        let name = node.field_text("name");
        let is_named_as_one = name == "main" || name.to_lowercase().starts_with("test");
        super::file::is_main_block(node)
            || (node.is(&["function_definition", "class_definition"]) && is_named_as_one)
    },
};

/// Besides the built-in names, these are what LeetCode's imports supply.
pub const WAYS_OUTSIDE: WaysOutside = WaysOutside {
    names: &[
        "open",
        "FileIO",
        "os",
        "exec",
        "eval",
        "modules",
        "globals",
        "builtins",
        "__builtins__",
        "__import__",
    ],
    import,
};

const KNOWN_MODULES: &str = "__future__ abc array bisect collections copy dataclasses datetime enum \
    functools heapq io itertools json math operator pprint queue random re sortedcontainers \
    statistics string sys time typing";

fn import(node: Node) -> Option<Import> {
    let modules = match node.kind() {
        "import_statement" => node.fields("name"),
        "import_from_statement" => node.fields("module_name"),
        _ => return None,
    };
    let is_known = |module: &Node| {
        let root = module.text().split(['.', ' ']).next();
        KNOWN_MODULES.split(' ').any(|known| Some(known) == root)
    };
    Some(if modules.iter().all(is_known) && !node.mentions(WAYS_OUTSIDE.names) {
        Import::Known
    } else if node.mentions(&["*"]) {
        Import::Wildcard
    } else {
        Import::Unknown
    })
}
