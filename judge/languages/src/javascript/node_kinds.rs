//! The parts of a JavaScript or TypeScript file.

use runner::build::{NodeKinds, Part};
use runner::syntax::Node;

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &[
        "function_declaration",
        "function_expression",
        "generator_function_declaration",
        "arrow_function",
        "method_definition",
    ],
    loops: &["while_statement", "for_statement", "for_in_statement", "do_statement"],
    branches: &["if_statement"],
    blocks: &["statement_block"],
    not_statements: &["empty_statement"],
    bare_bodies: &[
        Part::field("if_statement", "consequence"),
        Part::children("else_clause"),
        Part::field("while_statement", "body"),
        Part::field("for_statement", "body"),
        Part::field("for_in_statement", "body"),
        Part::field("do_statement", "body"),
    ],
    closures: &[],
    value_bodies: &[],
    parentheses: &["parenthesized_expression"],
    calls: &[Part::field("call_expression", "function")],
    argument_lists: &["arguments"],
    signs_as_syntax: &["type_arguments", "type_parameters", "variable_declarator"],
    name: "identifier",
    declarations: &[
        Part::field("variable_declarator", "name"),
        Part::field("for_in_statement", "left"),
        Part::children("formal_parameters"),
        Part::field("arrow_function", "parameter"),
    ],
    assignments: &[
        Part::field("assignment_expression", "left"),
        Part::field("augmented_assignment_expression", "left"),
        Part::field("update_expression", "argument"),
    ],
    bound_names: &["identifier", "shorthand_property_identifier_pattern"],
    binders: &[
        Part::children("array_pattern"),
        Part::children("object_pattern"),
        Part::children("rest_pattern"),
        Part::field("pair_pattern", "value"),
        Part::field("assignment_pattern", "left"),
        Part::field("required_parameter", "pattern"),
    ],
    not_variables: &[],
    scopes: &["statement_block", "for_statement", "for_in_statement"],
    comprehensions: &[],
    is_indented: false,
    name_of_function,
    is_constant: |_| false,
    is_block_value: |_| false,
};

fn name_of_function(function: Node) -> Option<Node> {
    if let Some(name) = function.field("name") {
        return Some(name);
    }
    let holder = function.parent()?;
    holder.field("name").or(holder.field("left"))?.leaves().pop()
}
