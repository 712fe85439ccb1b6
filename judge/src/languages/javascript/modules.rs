//! Rewrites `import` and `export`, so that every file loads as one kind of script.
//!
//! Node would choose between its two kinds of module by the nearest `package.json`, and one of them
//! forbids what LeetCode allows, such as a function defined twice.

use crate::languages::statements::{
    Dialect, Token, between_commas, edited, every_token, outermost, span, statements, texts,
};

pub fn as_script(text: &str) -> String {
    let mut changes = Vec::new();
    if text.starts_with("#!") {
        changes.push((0..2, "//".into()));
    }
    for statement in statements(&outermost(text, Dialect::JavaScript)) {
        let (length, replacement) = match texts(statement)[..] {
            ["import", _, ..] => match as_require(&statement[1..]) {
                Some(replacement) => (statement.len(), replacement),
                None => continue,
            },
            ["export", next, ..] if next.starts_with(['{', '*']) => (statement.len(), ";".into()),
            ["export", "default", "function" | "class", name, ..]
            | ["export", "default", "async", "function", name, ..]
                if !name.starts_with(['(', '{', '*']) && name != "extends" =>
            {
                (2, String::new())
            }
            ["export", "default" | "=", ..] => (2, "module.exports =".into()),
            ["export", _, ..] => (1, String::new()),
            _ => continue,
        };
        changes.push((span(&statement[..length]), replacement));
    }
    for three in every_token(text, Dialect::JavaScript).windows(3) {
        if texts(three) == ["import", ".", "meta"] {
            changes.push((span(three), "importMeta".into()));
        }
    }
    edited(text, changes)
}

/// `clause` is what follows `import`.
fn as_require(clause: &[Token]) -> Option<String> {
    let module = clause.iter().position(|token| token.opens('"') || token.opens('\''))?;
    let required = format!("require({})", clause[module].text);
    let mut script = String::new();
    for binding in between_commas(&clause[..module.saturating_sub(1)]) {
        let last = binding[binding.len() - 1];
        let mut pattern = last.text.to_owned();
        if last.opens('{') {
            let names = texts(&last.inside()).join(" ").replace(" as ", ": ");
            pattern = format!("{{ {names} }}");
        }
        script += &format!("var {pattern} = {required};");
    }
    Some(script + ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_becomes_a_script_with_the_same_lines() {
        for (module, script) in [
            ("export const f = 1", " const f = 1"),
            ("export default function f() {}", " function f() {}"),
            ("export default (a) => a", "module.exports = (a) => a"),
            ("export default class {}", "module.exports = class {}"),
            ("export {\nf as g }\nf()", ";\n\nf()"),
            ("import * as _ from 'lodash'", "var _ = require('lodash');;"),
            (
                "import a, {\nb as c} from 'm'",
                "var a = require('m');var { b: c } = require('m');;\n",
            ),
            ("#!node\nf(import.meta.url, 'export x')", "//node\nf(importMeta.url, 'export x')"),
            ("import('m').then(f)", "import('m').then(f)"),
        ] {
            assert_eq!(as_script(module), script);
        }
    }
}
