//! Edits that add what is missing: a mark, a check, a count, an undoing or a `return`.

use runner::syntax::Node;

use super::mutant::Likelihood::{self, Fair, Likeliest, Likely, Remote, Unlikely};
use super::mutant::{Mutant, Mutation};
use super::mutator::{Match, Mutator};
use super::outline::{Gap, Outline};

pub fn list(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = Vec::new();
    if let Some(entry) = mutator.outline.entry() {
        for template in mutator.vocabulary.openings {
            let code = mutator.fill(template, &mutator.variables.parameters);
            let mut mutant = mutator.addition(entry, &code, Likeliest);
            // It could stand anywhere above the first line that relies on it.
            let end = if template.contains("$end") { "$end" } else { "$begin" };
            let word = mutator.variables.parameters.get(end).map(Node::text);
            let mut uses = mutator.variables.mentions.iter().filter(|one| Some(one.text()) == word);
            let first = uses.find(|one| one.range().start >= mutator.outline.offset(entry));
            mutant.line = first.map_or(mutant.line, |first| first.line());
            found.push(mutant);
        }
    }
    for addition in mutator.vocabulary.additions {
        for anchor in mutator.matches(addition.pattern) {
            statements_near(mutator, &anchor, addition.template, &mut found);
        }
    }
    found.extend(final_return(mutator));
    increments(mutator, &mut found);
    restorations(mutator, &mut found);
    found
}

/// A statement that goes with the `anchor`, in each place where it may be missing.
pub fn statements_near(mutator: &Mutator, anchor: &Match, template: &str, found: &mut Vec<Mutant>) {
    let outline = &mutator.outline;
    let Some(index) = outline.statement_of(anchor.node) else { return };
    let code = mutator.fill(template, &anchor.holes);
    let used = anchor.holes.0.iter().filter(|(hole, _)| template.contains(hole));
    let used: Vec<Node> = used.map(|(_, node)| *node).collect();
    for (gap, mut likelihood) in gaps_around(outline, index, anchor.node) {
        // What is done with the begin word is done once, so it belongs outside the loops.
        if template.contains("$begin") {
            likelihood = if outline.beside(gap).parent.is_none() { Likely } else { Unlikely };
        }
        let is_in_scope =
            used.iter().all(|node| mutator.variables.allows(*node, outline.offset(gap)))
                && mutator.variables.parameters.0.iter().all(|(hole, name)| {
                    !template.contains(hole)
                        || mutator.variables.at(name.text(), outline.offset(gap)).is_some()
                });
        let mut siblings = outline.siblings(gap.statement()).into_iter();
        let is_there = siblings.any(|sibling| outline.statements[sibling].node.text() == code);
        if outline.is_reached(gap) && is_in_scope && !is_there {
            let mut mutant = mutator.addition(gap, &code, likelihood);
            mutant.mutations.extend(mutator.permission(&anchor.holes));
            found.push(mutant);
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
fn final_return(mutator: &Mutator) -> Option<Mutant> {
    let outline = &mutator.outline;
    let gap = Gap::After(outline.siblings(outline.entry()?.statement()).pop()?);
    let code = mutator.vocabulary.returning.replace("$a", mutator.nothing);
    outline.is_reached(gap).then(|| mutator.addition(gap, &code, Likeliest))
}

/// For a variable that is given a number, and never another value.
fn increments(mutator: &Mutator, found: &mut Vec<Mutant>) {
    let (outline, kinds) = (&mutator.outline, mutator.outline.kinds);
    let assigned =
        outline.nodes.iter().flat_map(|node| kinds.names_bound(kinds.assignments, *node));
    let assigned: Vec<Node> = assigned.collect();
    for declaration in &mutator.variables.declared {
        let name = declaration.name;
        let Some(own) = outline.statement_of(name) else { continue };
        let code = outline.statements[own].node.text().trim_end_matches(';');
        let is_changed = assigned.iter().any(|other| *other != name && other.text() == name.text());
        if is_changed || !code.ends_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let increment = mutator.vocabulary.increment.replace("$a", name.text());
        for later in outline.siblings(own).into_iter().filter(|&sibling| sibling > own) {
            if outline.loop_of(later).is_none() {
                continue;
            }
            for gap in outline.gaps_inside(later) {
                let mut mutant = mutator.addition(gap, &increment, Likeliest);
                let permission = (mutator.vocabulary.make_changeable)(name);
                mutant.mutations.extend(permission.map(Mutation::permitting));
                found.push(mutant);
            }
        }
    }
}

/// For an item that a loop overwrites, such as a word's letter.
fn restorations(mutator: &Mutator, found: &mut Vec<Mutant>) {
    let outline = &mutator.outline;
    for Match { node, holes } in mutator.matches("$a [ $name ] = $b") {
        let Some(index) = outline.statement_of(node) else { continue };
        let Some(looping) = outline.parents(index).find(|&one| outline.loop_of(one).is_some())
        else {
            continue;
        };
        let before = Gap::Before(looping);
        let after = Gap::After(outline.siblings(looping).pop().unwrap_or(looping));
        let mut item_parts = ["$a", "$name"].into_iter().filter_map(|hole| holes.get(hole));
        if item_parts.all(|part| mutator.variables.allows(part, outline.offset(before))) {
            let item = holes.fill("$a[$name]");
            let save = mutator.vocabulary.save.replace("$a", &item);
            let restore = mutator.vocabulary.restore.replace("$a", &item);
            let mut mutant = mutator.addition(after, &restore, Likeliest);
            mutant.mutations.push(outline.insertion(before, &save));
            found.push(mutant);
        }
    }
}
