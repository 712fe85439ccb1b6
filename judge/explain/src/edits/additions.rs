//! Edits that add what is missing: a mark, a check, a count, an undoing or a `return`.

use runner::syntax::Node;

use super::candidate::Likelihood::{self, Fair, Likeliest, Likely, Remote, Unlikely};
use super::candidate::{Candidate, EditKind};
use super::editor::{Editor, Match};
use super::outline::{Gap, Outline};

pub fn list(editor: &Editor) -> Vec<Candidate> {
    let mut found = Vec::new();
    if let Some(entry) = editor.outline.entry() {
        for template in editor.vocabulary.openings {
            let code = editor.fill(template, &editor.variables.parameters);
            found.push(editor.addition(entry, &code, Likeliest));
        }
    }
    for addition in editor.vocabulary.additions {
        for anchor in editor.matches(addition.pattern) {
            statements_near(editor, &anchor, addition.template, &mut found);
        }
    }
    found.extend(final_return(editor));
    increments(editor, &mut found);
    restorations(editor, &mut found);
    guards(editor, &mut found);
    found
}

/// A statement that goes with the `anchor`, in each place where it may be missing.
fn statements_near(editor: &Editor, anchor: &Match, template: &str, found: &mut Vec<Candidate>) {
    let outline = &editor.outline;
    let Some(index) = outline.statement_of(anchor.node) else { return };
    let code = editor.fill(template, &anchor.holes);
    let used = anchor.holes.0.iter().filter(|(hole, _)| template.contains(hole));
    let used: Vec<Node> = used.map(|(_, node)| *node).collect();
    for (gap, mut likelihood) in gaps_around(outline, index, anchor.node) {
        // What is done with the begin word is done once, so it belongs outside the loops.
        if template.contains("$begin") {
            likelihood = if outline.beside(gap).parent.is_none() { Likely } else { Unlikely };
        }
        let is_in_scope =
            used.iter().all(|node| editor.variables.allows(*node, outline.offset(gap)));
        let mut siblings = outline.siblings(gap.statement()).into_iter();
        let is_there = siblings.any(|sibling| outline.statements[sibling].node.text() == code);
        if outline.is_reached(gap) && is_in_scope && !is_there {
            let mut candidate = editor.addition(gap, &code, likelihood);
            candidate.edits.extend(editor.permission(&anchor.holes));
            found.push(candidate);
        }
    }
}

fn gaps_around(outline: &Outline, index: usize, anchor: Node) -> Vec<(Gap, Likelihood)> {
    let last_sibling = outline.siblings(index).pop().unwrap_or(index);
    let inside = outline.gaps_inside(index).into_iter().find(|gap| outline.is_reached(*gap));
    let mut gaps = match inside.filter(|gap| outline.offset(*gap) > anchor.range().start) {
        // The anchor is a condition, which either skips what follows or guards a block.
        Some(gap) if outline.beside(gap).is_exit() => vec![(Gap::After(index), Likely)],
        Some(gap) => vec![(gap, Likely), (Gap::After(index), Remote)],
        None => vec![
            (Gap::After(last_sibling), Fair),
            (Gap::After(index), Unlikely),
            (Gap::Before(index), Fair),
        ],
    };
    let parents: Vec<usize> = outline.parents(index).collect();
    for (height, &parent) in parents.iter().enumerate() {
        let likelihood = if height == 0 || height + 1 == parents.len() { Unlikely } else { Remote };
        gaps.extend([(Gap::After(parent), likelihood), (Gap::Before(parent), likelihood)]);
    }
    gaps.extend(outline.entry().map(|gap| (gap, Unlikely)));
    gaps
}

/// For a judged function that can run off its end.
fn final_return(editor: &Editor) -> Option<Candidate> {
    let outline = &editor.outline;
    let gap = Gap::After(outline.siblings(outline.entry()?.statement()).pop()?);
    let code = editor.vocabulary.returning.replace("$a", editor.nothing);
    outline.is_reached(gap).then(|| editor.addition(gap, &code, Likeliest))
}

/// For a variable that is given a number, and never another value.
fn increments(editor: &Editor, found: &mut Vec<Candidate>) {
    let (outline, kinds) = (&editor.outline, editor.outline.kinds);
    let assigned =
        outline.nodes.iter().flat_map(|node| kinds.names_bound(kinds.assignments, *node));
    let assigned: Vec<Node> = assigned.collect();
    for declaration in &editor.variables.declared {
        let name = declaration.name;
        let Some(own) = outline.statement_of(name) else { continue };
        let code = outline.statements[own].node.text().trim_end_matches(';');
        let is_changed = assigned.iter().any(|other| *other != name && other.text() == name.text());
        if is_changed || !code.ends_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let increment = editor.vocabulary.increment.replace("$a", name.text());
        for later in outline.siblings(own).into_iter().filter(|&sibling| sibling > own) {
            if outline.loop_of(later).is_none() {
                continue;
            }
            for gap in outline.gaps_inside(later) {
                let mut candidate = editor.addition(gap, &increment, Likeliest);
                candidate.edits.extend((editor.vocabulary.make_changeable)(name));
                found.push(candidate);
            }
        }
    }
}

/// For an item that a loop overwrites, such as a word's letter.
fn restorations(editor: &Editor, found: &mut Vec<Candidate>) {
    let outline = &editor.outline;
    for Match { node, holes } in editor.matches("$a [ $name ] = $b") {
        let Some(index) = outline.statement_of(node) else { continue };
        let Some(looping) = outline.parents(index).find(|&one| outline.loop_of(one).is_some())
        else {
            continue;
        };
        let before = Gap::Before(looping);
        let after = Gap::After(outline.siblings(looping).pop().unwrap_or(looping));
        let mut item_parts = ["$a", "$name"].into_iter().filter_map(|hole| holes.get(hole));
        if item_parts.all(|part| editor.variables.allows(part, outline.offset(before))) {
            let item = holes.fill("$a[$name]");
            let save = editor.vocabulary.save.replace("$a", &item);
            let restore = editor.vocabulary.restore.replace("$a", &item);
            let mut candidate = editor.addition(after, &restore, Likely);
            candidate.edits.push(outline.insertion(before, &save));
            found.push(candidate);
        }
    }
}

/// Where the code has -1 for "none", a statement that takes the least of two values may need a guard
/// against that one.
fn guards(editor: &Editor, found: &mut Vec<Candidate>) {
    let outline = &editor.outline;
    if !outline.nodes.iter().any(|node| node.text() == "-1") {
        return;
    }
    for pattern in editor.vocabulary.methods.least {
        for Match { node, holes } in editor.matches(pattern) {
            let Some(index) = outline.statement_of(node) else { continue };
            let statement = outline.statements[index].node;
            for value in ["$a", "$b"].into_iter().filter_map(|hole| holes.get(hole)) {
                let value = value.text().split(" + ").next().unwrap_or_default();
                let head = editor.vocabulary.guard.replace("$a", &format!("{value} != -1"));
                let code = outline.block_of(&format!("{head}\n{}", outline.code(index)));
                let edits = vec![outline.replacement(statement, &code)];
                found.push(Candidate::new(edits, statement.line(), EditKind::Change, Likely));
            }
        }
    }
}
