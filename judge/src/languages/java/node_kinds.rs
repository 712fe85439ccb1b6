//! The parts of a Java file, and how its code reaches outside the process.

use crate::build::{Import, NodeKinds, Part, WaysOutside};
use crate::syntax::Node;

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
    is_own_test: |node| {
        let is_test = node.part("modifiers").is_some_and(|words| words.mentions(&["Test"]));
        node.kind() == "method_declaration" && (is_test || node.field_text("name") == "main")
    },
};

/// LeetCode imports `java.io` and `java.util`. Any other package is named in an import or in full.
pub const WAYS_OUTSIDE: WaysOutside = WaysOutside {
    names: &[
        "File",
        "FileOutputStream",
        "FileWriter",
        "RandomAccessFile",
        "PrintStream",
        "PrintWriter",
        "Formatter",
        "Runtime",
        "ProcessBuilder",
        "forName",
        "loadLibrary",
        "Files",
        "toFile",
        "nio",
        "net",
        "logging",
        "prefs",
        "javax",
    ],
    import,
};

fn import(node: Node) -> Option<Import> {
    if node.kind() != "import_declaration" {
        return None;
    }
    let is_supplied = node.mentions(&["java", "javafx"])
        && node.mentions(&["util", "io", "lang", "math", "time"])
        && !node.mentions(&["logging", "prefs"]);
    // This package's work is done through `Files`, which is a way outside by its own name.
    let is_of_files = node.text().contains("java.nio.file.*");
    Some(if is_supplied || is_of_files {
        Import::Known
    } else if node.mentions(&["*"]) {
        Import::Wildcard
    } else {
        Import::Unknown
    })
}
