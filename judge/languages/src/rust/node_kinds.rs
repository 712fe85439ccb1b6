//! The parts of a Rust file.

use runner::build::{NodeKinds, Part};
use runner::syntax::Node;

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["function_item"],
    loops: &["while_expression", "for_expression", "loop_expression"],
    branches: &["if_expression"],
    blocks: &["block"],
    not_statements: &["label", "empty_statement", "attribute_item"],
    bare_bodies: &[],
    closures: &["closure_expression"],
    value_bodies: &[Part::field("closure_expression", "body"), Part::field("match_arm", "value")],
    parentheses: &["parenthesized_expression"],
    calls: &[Part::field("call_expression", "function")],
    argument_lists: &["arguments"],
    signs_as_syntax: &[
        "type_arguments",
        "type_parameters",
        "reference_expression",
        "reference_pattern",
        "reference_type",
        "closure_parameters",
        "let_declaration",
        "let_condition",
    ],
    name: "identifier",
    declarations: &[
        Part::field("let_declaration", "pattern"),
        Part::field("let_condition", "pattern"),
        Part::field("for_expression", "pattern"),
        Part::field("parameter", "pattern"),
        Part::children("closure_parameters"),
        Part::field("match_arm", "pattern"),
    ],
    assignments: &[
        Part::field("assignment_expression", "left"),
        Part::field("compound_assignment_expr", "left"),
    ],
    bound_names: &["identifier", "shorthand_field_identifier"],
    binders: &[
        Part::children("tuple_pattern"),
        Part::children("tuple_expression"),
        Part::children("tuple_struct_pattern"),
        Part::children("struct_pattern"),
        Part::children("field_pattern"),
        Part::children("slice_pattern"),
        Part::children("match_pattern"),
        Part::children("mut_pattern"),
        Part::children("ref_pattern"),
        Part::children("reference_pattern"),
    ],
    not_variables: &["None"],
    scopes: &[
        "block",
        "while_expression",
        "for_expression",
        "if_expression",
        "match_arm",
        "closure_expression",
    ],
    comprehensions: &[],
    is_indented: false,
    name_of_function: |function| function.field("name"),
    is_constant: |function| {
        function.part("function_modifiers").is_some_and(|words| words.mentions(&["const"]))
    },
    is_block_value,
};

fn is_block_value(statement: Node) -> bool {
    let is_last = statement.parent().and_then(|block| block.children().pop()) == Some(statement);
    is_last && !statement.text().ends_with(';') && !statement.kind().ends_with("_item")
}
