//! The reference solutions, which are TypeScript's without their types.

use std::sync::LazyLock;

use runner::syntax::{Edit, edited};

use crate::TYPESCRIPT;

pub static APPROACHES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let typed = (TYPESCRIPT.approaches)().iter();
    typed.map(|&(name, code)| (name, &*in_javascript(code).leak())).collect()
});

/// The function is declared as in LeetCode's starter, and no line moves.
fn in_javascript(code: &str) -> String {
    let file = TYPESCRIPT.parse(code);
    let mut edits = Vec::new();
    for node in file.root().descendants() {
        let range = node.range();
        match (node.kind(), node.field("name")) {
            ("type_annotation" | "type_arguments", _) => edits.push(Edit::new(range, "")),
            ("non_null_expression", _) => edits.push(Edit::new(range.end - 1..range.end, "")),
            ("function_declaration", Some(name)) => {
                let opening = format!("var {} = function ", name.text());
                edits.push(Edit::new(range.start..name.range().end, opening));
                edits.push(Edit::insert(range.end, ";"));
            }
            _ => {}
        }
    }
    edited(code, &edits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_go_and_code_stays() {
        let typed = "function f(a: string[]): number {\n  return !new Set<string>(a).size!;\n}";
        assert_eq!(in_javascript(typed), "var f = function (a) {\n  return !new Set(a).size;\n};");
    }
}
