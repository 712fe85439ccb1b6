//! The parts of a C++ file.

use runner::build::{NodeKinds, Part};
use runner::syntax::Node;

pub const NODE_KINDS: NodeKinds = NodeKinds {
    functions: &["function_definition", "lambda_expression"],
    loops: &["while_statement", "for_statement", "for_range_loop", "do_statement"],
    branches: &["if_statement"],
    blocks: &["compound_statement"],
    not_statements: &["case_statement"],
    bare_bodies: &[
        Part::field("if_statement", "consequence"),
        Part::children("else_clause"),
        Part::field("while_statement", "body"),
        Part::field("for_statement", "body"),
        Part::field("for_range_loop", "body"),
        Part::field("do_statement", "body"),
    ],
    closures: &[],
    value_bodies: &[],
    parentheses: &["parenthesized_expression", "condition_clause"],
    calls: &[Part::field("call_expression", "function")],
    argument_lists: &["argument_list"],
    signs_as_syntax: &[
        "template_argument_list",
        "template_parameter_list",
        "init_declarator",
        "field_declaration",
        "reference_declarator",
        "abstract_reference_declarator",
        "lambda_default_capture",
    ],
    name: "identifier",
    declarations: &[
        Part::field("declaration", "declarator"),
        Part::field("field_declaration", "declarator"),
        Part::field("parameter_declaration", "declarator"),
        Part::field("optional_parameter_declaration", "declarator"),
        Part::field("for_range_loop", "declarator"),
    ],
    assignments: &[
        Part::field("assignment_expression", "left"),
        Part::field("update_expression", "argument"),
    ],
    bound_names: &["identifier", "field_identifier"],
    binders: &[
        Part::field("init_declarator", "declarator"),
        Part::field("array_declarator", "declarator"),
        Part::field("pointer_declarator", "declarator"),
        // The grammar takes `vector<int> a(n);` for a function.
        Part::field("function_declarator", "declarator"),
        Part::children("reference_declarator"),
        Part::children("structured_binding_declarator"),
    ],
    not_variables: &[],
    scopes: &[
        "compound_statement",
        "if_statement",
        "while_statement",
        "for_statement",
        "for_range_loop",
    ],
    comprehensions: &[],
    is_indented: false,
    name_of_function,
    is_constant: |function| {
        function.parts().iter().any(|part| ["constexpr", "consteval"].contains(&part.text()))
    },
    is_block_value: |_| false,
};

/// The name lies inside declarators, which add a type's signs and the parameters.
fn name_of_function(function: Node) -> Option<Node> {
    let holder = if function.kind() == "lambda_expression" { function.parent()? } else { function };
    let mut name = holder.field("declarator").or(holder.field("left"))?;
    while let Some(inner) = name.field("declarator").or(name.part("function_declarator")) {
        name = inner;
    }
    name.leaves().pop()
}
