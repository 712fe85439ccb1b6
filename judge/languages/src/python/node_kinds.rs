//! The parts of a Python file.

use runner::build::{NodeKinds, Part};

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["function_definition"],
    loops: &["while_statement", "for_statement"],
    branches: &["if_statement", "elif_clause"],
    blocks: &["block"],
    not_statements: &["case_clause"],
    bare_bodies: &[],
    closures: &[],
    value_bodies: &[],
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
