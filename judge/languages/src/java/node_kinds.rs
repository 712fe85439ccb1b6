//! The parts of a Java file.

use runner::build::{NodeKinds, Part};

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["method_declaration", "lambda_expression"],
    loops: &["while_statement", "for_statement", "enhanced_for_statement", "do_statement"],
    branches: &["if_statement"],
    blocks: &["block"],
    not_statements: &[],
    bare_bodies: &[
        Part::field("if_statement", "consequence"),
        Part::field("if_statement", "alternative"),
        Part::field("while_statement", "body"),
        Part::field("for_statement", "body"),
        Part::field("enhanced_for_statement", "body"),
        Part::field("do_statement", "body"),
    ],
    closures: &[],
    value_bodies: &[],
    parentheses: &["parenthesized_expression"],
    calls: &[Part::field("method_invocation", "name")],
    argument_lists: &["argument_list"],
    signs_as_syntax: &["type_arguments", "type_parameters", "variable_declarator"],
    name: "identifier",
    declarations: &[
        Part::field("variable_declarator", "name"),
        Part::field("formal_parameter", "name"),
        Part::field("enhanced_for_statement", "name"),
    ],
    assignments: &[
        Part::field("assignment_expression", "left"),
        Part::children("update_expression"),
    ],
    bound_names: &["identifier"],
    binders: &[],
    not_variables: &[],
    scopes: &[
        "block",
        "for_statement",
        "enhanced_for_statement",
        "constructor_declaration",
        "record_declaration",
    ],
    comprehensions: &[],
    is_indented: false,
    name_of_function: |function| function.field("name"),
    is_constant: |_| false,
    is_block_value: |_| false,
};
