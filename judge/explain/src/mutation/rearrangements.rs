//! Edits of whole statements: one is removed, moved or repeated.

use super::mutant::Likelihood::{self, Fair, Likely, Remote, Unlikely};
use super::mutant::{Mutant, MutantKind};
use super::mutator::Mutator;
use super::outline::{Gap, Outline};

/// A longer statement is a part of the method, and is not in the wrong place by a bug.
const MOST_LINES_MOVED: usize = 8;

pub fn list(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = Vec::new();
    for (index, statement) in mutator.outline.statements.iter().enumerate() {
        let is_short = statement.node.last_line() - statement.node.line() < MOST_LINES_MOVED;
        // A function cannot do without its last `return`, nor a block without its value.
        let ends_its_function =
            statement.parent.is_none() && !mutator.outline.is_reached(Gap::After(index));
        if is_short && !ends_its_function {
            removals_and_moves(mutator, index, &mut found);
        }
    }
    found
}

fn removals_and_moves(mutator: &Mutator, index: usize, found: &mut Vec<Mutant>) {
    let outline = &mutator.outline;
    let statement = outline.statements[index];
    let (removal, code, line) =
        (outline.removal(index), outline.code(index), statement.node.line());
    // Each of several `return`s may be a bug of its own.
    if may_leave(mutator, index, None) && code.matches("return").count() < 2 {
        found.push(Mutant::new(vec![removal.clone()], line, MutantKind::Removal, Likely));
    }
    for (gap, likelihood) in gaps_near(outline, index) {
        if !outline.is_reached(gap)
            || !mutator.variables.allows(statement.node, outline.offset(gap))
        {
            continue;
        }
        let is_last =
            matches!(gap, Gap::After(other) if outline.siblings(other).pop() == Some(other));
        // Nothing follows an exit, and a test at the end of a block has nothing left to skip.
        let leaves_dead_code =
            if is_last { code.contains("continue") } else { statement.is_exit() };
        if may_leave(mutator, index, Some(gap)) && !leaves_dead_code {
            let edits = vec![removal.clone(), outline.insertion(gap, &code)];
            found.push(Mutant::new(edits, line, MutantKind::Move, likelihood));
        }
        if !statement.is_exit() && !code.contains('\n') && !statement.is_a_declaration() {
            let of_a_repeat = if likelihood == Likely { Unlikely } else { Remote };
            found.push(mutator.addition(gap, &code, of_a_repeat));
        }
    }
}

/// Where a statement may belong: a block in or out, or a few lines away.
fn gaps_near(outline: &Outline, index: usize) -> Vec<(Gap, Likelihood)> {
    let mut gaps = Vec::new();
    for (height, parent) in outline.parents(index).take(3).enumerate() {
        let likelihood = if height == 0 { Likely } else { Unlikely };
        gaps.extend([(Gap::After(parent), likelihood), (Gap::Before(parent), likelihood)]);
    }
    let siblings = outline.siblings(index);
    let own_place = siblings.iter().position(|&sibling| sibling == index).unwrap_or(0);
    for (place, &sibling) in siblings.iter().enumerate() {
        let (distance, is_above) = (place.abs_diff(own_place), place < own_place);
        let is_at_an_end = place == 0 || place + 1 == siblings.len();
        if distance == 0 {
            continue;
        }
        if distance <= 3 || is_at_an_end {
            let past_it = if is_above { Gap::Before(sibling) } else { Gap::After(sibling) };
            gaps.push((past_it, if distance == 1 { Fair } else { Unlikely }));
        }
        if distance > 4 {
            continue;
        }
        for inner in outline.gaps_inside(sibling) {
            let is_nearer_end = matches!(inner, Gap::After(_)) == is_above;
            let likelihood = match (is_nearer_end, distance) {
                (true, 1) => Likely,
                (true, _) => Fair,
                (false, _) => Unlikely,
            };
            gaps.push((inner, likelihood));
            for deeper in outline.gaps_inside(inner.statement()) {
                gaps.push((deeper, Remote));
            }
        }
    }
    gaps
}

/// Whether what it declares is still in scope wherever that is used, once it has gone to `gap`, or
/// has gone altogether.
fn may_leave(mutator: &Mutator, index: usize, gap: Option<Gap>) -> bool {
    let (outline, variables) = (&mutator.outline, &mutator.variables);
    let statement = outline.statements[index].node;
    let new_scope = match gap {
        // A variable lasts to the end of its function, whichever block gives it a value.
        Some(_) if outline.kinds.is_indented => return true,
        Some(gap) => outline.offset(gap)..outline.beside(gap).block.range().end,
        None => 0..0,
    };
    for declaration in variables.declared.iter().filter(|one| statement.holds(one.name)) {
        let name = declaration.name.text();
        if variables.at(name, statement.range().start).is_some() {
            continue;
        }
        for &mention in variables.mentions.iter().filter(|mention| mention.text() == name) {
            let start = mention.range().start;
            let needs_it =
                variables.at(name, start).is_some_and(|one| one.name == declaration.name);
            if needs_it && !statement.holds(mention) && !new_scope.contains(&start) {
                return false;
            }
        }
    }
    true
}
