//! Makes a copy's loops count their passes, so that an endless one ends soon, and in the same way on
//! any machine.

use runner::build::{Language, Part};
use runner::syntax::{Edit, Node, Parsed, edited};

/// The file with a step counted at each pass of a loop, and at each call of a function.
pub fn counted(file: &Parsed, language: &Language) -> String {
    let (kinds, mut edits) = (language.node_kinds, Vec::new());
    for node in file.root().descendants().into_iter().filter(|node| !node.is_leaf()) {
        if node.is(kinds.loops) || node.is(kinds.functions) {
            let own = counter(node, &file.text, language);
            if !own.is_empty() {
                edits.extend(own);
                continue;
            }
        }
        for expression in language.vocabulary.counted_expressions {
            for code in Part::all_of(std::slice::from_ref(&expression.part), node) {
                edits.push(Edit::insert(code.range().start, expression.before));
                edits.push(Edit::insert(code.range().end, expression.after));
            }
        }
    }
    edited(&file.text, &edits)
}

/// The edits that make one loop count its passes, or one function its calls.
fn counter(node: Node, text: &str, language: &Language) -> Vec<Edit> {
    let kinds = language.node_kinds;
    let step = language.vocabulary.step.replace("$NUMBER", "0");
    let Some(body) = node.field("body") else { return Vec::new() };
    if (kinds.is_constant)(kinds.function_around(body).unwrap_or(node)) {
        return Vec::new();
    }
    let start = body.range().start;
    if kinds.is_indented {
        let margin = text[..start].rsplit('\n').next().unwrap_or_default();
        let between = if margin.trim().is_empty() { format!("\n{margin}") } else { "; ".into() };
        vec![Edit::insert(start, format!("{step}{between}"))]
    } else if body.text().starts_with('{') {
        vec![Edit::insert(start + 1, format!(" {step}"))]
    } else if node.is(kinds.loops) {
        vec![Edit::insert(start, format!("{{ {step} ")), Edit::insert(body.range().end, " }")]
    } else {
        Vec::new()
    }
}
