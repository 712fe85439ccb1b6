//! Rewrites `import` and `export`, so that every file loads as one kind of script.
//!
//! Node would choose between its two kinds of module by the nearest `package.json`, and one of them
//! forbids what LeetCode allows, such as a function defined twice.

use runner::syntax::{Edit, Node};

pub fn edits(root: Node, text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in root.children().into_iter().filter(|statement| !statement.has_error()) {
        let start = statement.range().start;
        let (end, replacement) =
            match (statement.kind(), statement.field("declaration"), statement.field("value")) {
                ("hash_bang_line", ..) => (statement.range().end, String::new()),
                ("import_statement", ..) => (statement.range().end, as_require(statement)),
                ("export_statement", Some(declaration), _) => {
                    (declaration.range().start, String::new())
                }
                ("export_statement", _, Some(value)) => {
                    (value.range().start, "module.exports = ".into())
                }
                ("export_statement", ..) => (statement.range().end, as_getters(statement)),
                _ => continue,
            };
        edits.push(Edit::in_place(text, start..end, &replacement));
    }
    for meta in root.find(&["meta_property"]).into_iter().filter(|meta| meta.mentions(&["import"]))
    {
        edits.push(Edit::in_place(text, meta.range(), "importMeta"));
    }
    edits
}

fn as_require(import: Node) -> String {
    let module = format!("require({})", import.field_text("source"));
    let mut script = String::from(";");
    for binding in import.part("import_clause").map(Node::children).unwrap_or_default() {
        let pattern = match binding.kind() {
            "named_imports" => {
                let renamed = |name: Node| format!("{}: {}", name.field_text("name"), alias(name));
                format!(
                    "{{ {} }}",
                    Vec::from_iter(binding.children().into_iter().map(renamed)).join(", ")
                )
            }
            _ => binding.children().pop().unwrap_or(binding).text().into(),
        };
        script += &format!("var {pattern} = {module};");
    }
    script
}

/// For `export { a as b }`, which may stand above what it names.
fn as_getters(export: Node) -> String {
    let names =
        export.find(&["export_specifier"]).into_iter().filter(|_| export.field("source").is_none());
    let getter = |name: Node| {
        format!(
            "Object.defineProperty(exports, {:?}, {{ get: () => {} }});",
            alias(name),
            name.field_text("name")
        )
    };
    names.map(getter).fold(String::from(";"), |script, getter| script + &getter)
}

fn alias(specifier: Node<'_>) -> &str {
    specifier.field("alias").or(specifier.field("name")).map_or("", Node::text)
}

#[cfg(test)]
mod tests {
    use runner::syntax::edited;

    use super::*;
    use crate::javascript::JAVASCRIPT;

    #[test]
    fn every_style_becomes_a_script_with_the_same_lines() {
        for (module, script) in [
            ("export const f = 1", "const f = 1"),
            ("export default function f() {}", "function f() {}"),
            ("export default (a) => a", "module.exports = (a) => a"),
            ("export default class {}", "module.exports = class {}"),
            (
                "export {\nf as g }\nf()",
                ";Object.defineProperty(exports, \"g\", { get: () => f });\n\nf()",
            ),
            ("import * as _ from 'lodash'", ";var _ = require('lodash');"),
            (
                "import a, {\nb as c} from 'm'",
                ";var a = require('m');var { b: c } = require('m');\n",
            ),
            ("#!node\nf(import.meta.url, 'export x')", "\nf(importMeta.url, 'export x')"),
            ("import('m').then(f)", "import('m').then(f)"),
        ] {
            assert_eq!(edited(module, &edits(JAVASCRIPT.parse(module).root(), module)), script);
        }
    }
}
