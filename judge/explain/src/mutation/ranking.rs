//! The order in which mutants are tried. The cause of the failure says what the bug is about, and
//! the mutants that are about the same thing come early.

use problem::text::words;

use super::{Likelihood, Mutant, MutantKind, Mutator};
use crate::Subject;

/// A mutant on another subject is tried with those that are this many steps less likely.
const STEPS_LATER: usize = 3;
/// A mutant this near to the line of a crash is on the subject, whatever that is.
const LINES_NEAR: usize = 1;

/// Puts the mutants in the order in which to try them. `suspected` is the line of a crash.
pub fn rank(mutants: &mut [Mutant], mutator: &Mutator, subject: Subject, suspected: Option<usize>) {
    mutants.sort_by_cached_key(|mutant| {
        let is_on_the_subject = mutant.likelihood == Likelihood::Trap
            || is_about(subject, mutant, mutator)
            || suspected.is_some_and(|line| line.abs_diff(mutant.line) <= LINES_NEAR);
        mutant.likelihood as usize + if is_on_the_subject { 0 } else { STEPS_LATER }
    });
}

fn is_about(subject: Subject, mutant: &Mutant, mutator: &Mutator) -> bool {
    let (outline, methods) = (&mutator.outline, &mutator.vocabulary.methods);
    let (kinds, range) = (outline.kinds, mutant.mutations[0].edit.range.clone());
    let mut code = outline.text[range.clone()].to_owned();
    code.extend(mutant.mutations.iter().map(|one| format!(" {}", one.edit.text)));
    let has_any = |names: &[&str]| words(&code).any(|word| names.contains(&word));

    // The statement in which a change lies, and the node that it changes.
    let node = outline.root.covering(range);
    let statement = outline.statement_of(node).filter(|_| mutant.kind == MutantKind::Change);
    let is_in = |kinds| statement.is_some_and(|index| outline.statement_as(index, kinds).is_some());
    let is_in_an_index = || {
        let own = statement.map(|index| outline.statements[index].node);
        let mut around = node.ancestors().take_while(|one| Some(*one) != own);
        around.any(|one| one.text().ends_with(']') && !one.text().starts_with('['))
    };
    match subject {
        Subject::Unknown => false,
        Subject::Count => {
            let is_arithmetic = code.contains(|c: char| c.is_ascii_digit()) || code.contains("++");
            let is_a_small_piece =
                !code.trim().contains('\n') || mutant.kind == MutantKind::Wrapping;
            let is_in_a_counting_loop =
                is_in(kinds.loops) && mutant.likelihood == Likelihood::Likeliest;
            is_arithmetic
                && is_a_small_piece
                && !is_in(kinds.branches)
                && (is_in_a_counting_loop || !is_in(kinds.loops))
        }
        Subject::Neighbours => {
            is_in(kinds.loops)
                || is_in(kinds.branches)
                || has_any(&["1"])
                || code.contains(['\'', '"', '['])
                || (statement.is_some() && is_in_an_index())
        }
        Subject::Order => {
            words(&code).any(|word| {
                ["pop", "push", "poll", "shift", "front", "First", "Last", "left"]
                    .iter()
                    .any(|part| word.contains(part))
            }) && mutant.kind != MutantKind::Removal
                && mutant.kind != MutantKind::Move
        }
        Subject::Marking | Subject::Parents | Subject::Ladder => {
            has_any(methods.adding)
                || has_any(methods.contains)
                || matches!(mutant.kind, MutantKind::Addition(_) | MutantKind::Move)
        }
        Subject::Stopping => {
            is_about(Subject::Answer, mutant, mutator)
                || is_about(Subject::Marking, mutant, mutator)
        }
        Subject::Answer => {
            let is_in_an_exit = statement.is_some_and(|index| {
                let own = outline.statements[index];
                own.is_exit() || (kinds.is_block_value)(own.node)
            });
            is_in_an_exit || has_any(&["return", "break"])
        }
    }
}
