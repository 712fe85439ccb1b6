//! The parts of a Go file.

use runner::build::{NodeKinds, Part};
use runner::syntax::Node;

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["function_declaration", "method_declaration", "func_literal"],
    loops: &["for_statement"],
    branches: &["if_statement"],
    blocks: &["statement_list"],
    not_statements: &["empty_statement"],
    bare_bodies: &[],
    closures: &[],
    value_bodies: &[],
    parentheses: &["parenthesized_expression"],
    calls: &[Part::field("call_expression", "function")],
    argument_lists: &["argument_list"],
    signs_as_syntax: &["var_spec", "const_spec"],
    name: "identifier",
    declarations: &[
        Part::field("short_var_declaration", "left"),
        Part::field("var_spec", "name"),
        Part::field("range_clause", "left"),
        Part::field("parameter_declaration", "name"),
    ],
    assignments: &[
        Part::field("assignment_statement", "left"),
        Part::children("inc_statement"),
        Part::children("dec_statement"),
    ],
    bound_names: &["identifier"],
    binders: &[Part::children("expression_list")],
    not_variables: &["_"],
    scopes: &["statement_list", "for_statement", "if_statement"],
    comprehensions: &[],
    is_indented: false,
    name_of_function,
    is_constant: |_| false,
    is_block_value: |_| false,
};

fn name_of_function(function: Node) -> Option<Node> {
    if function.kind() != "func_literal" {
        return function.field("name");
    }
    let holder = function.parent()?.parent()?;
    holder.field("name").or(holder.field("left"))?.leaves().pop()
}
