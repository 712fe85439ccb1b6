//! The order in which mutants are tried. The cause of the failure says what the bug is about, and
//! the mutants that are about the same thing come early.

use problem::text::words;

use super::{Likelihood, Mutant, MutationKind, Mutator};
use crate::Kind::{self, *};

/// A mutant on another subject is tried with those that are this many steps less likely.
const STEPS_LATER: usize = 3;
/// A mutant this near to a labelled line is on the subject, whatever that is.
const LINES_NEAR: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// The numbers that lengths are made from.
    Count,
    /// The range of a loop, or the parts from which a word is built.
    Bounds,
    /// The end of the queue from which words are taken.
    Order,
    /// Adding words to collections, and taking them out.
    Marking,
    Condition,
    /// What is returned, and when.
    Ending,
}

/// With none, all subjects are alike.
fn subjects_of(kind: Kind) -> &'static [Subject] {
    use Subject::*;
    match kind {
        CountsChanges | CountsOneTooMany | CountOffset | LevelMiscounted => &[Count],
        LetterNeverTried | PositionNeverChanged | LetterNotRestored | ReplacesWrongCopies => {
            &[Bounds]
        }
        TwoLetterSteps | WrongNeighbours | IgnoresPositions => &[Bounds, Condition],
        DepthFirst | WrongOrder | OnlyMovesTowardEnd => &[Order],
        NoLadderValue | EndNotChecked | EndRequired | NotAnInteger | WrongShape | EqualEnds => {
            &[Ending]
        }
        StopsEarly | NeighbourDropped | PastLastLevel => &[Ending, Marking],
        BeginListed
        | BeginRequired
        | OverwritesFirstVisit
        | RemovesWhileIterating
        | SharesOnePath
        | MarksTooSoon
        | KeepsOneParent
        | LaddersRepeated
        | LeavesOutAnEnd
        | LadderReversed
        | WordRepeated
        | TimeLimit
        | MemoryLimit
        | StackOverflow => &[Marking],
        _ => &[],
    }
}

/// Puts the mutants in the order in which to try them. `suspected` is the line of a crash.
pub fn rank(
    mutants: &mut [Mutant],
    mutator: &Mutator,
    kind: Option<Kind>,
    suspected: Option<usize>,
) {
    let subjects = kind.map_or(&[][..], subjects_of);
    for mutant in &mut *mutants {
        let is_on_the_subject = mutant.likelihood == Likelihood::Trap
            || (subjects.is_empty() && suspected.is_none())
            || subjects.iter().any(|&subject| is_about(subject, mutant, mutator))
            || suspected.is_some_and(|line| line.abs_diff(mutant.line) <= LINES_NEAR);
        mutant.rank = mutant.likelihood as usize + if is_on_the_subject { 0 } else { STEPS_LATER };
    }
    mutants.sort_by_key(|mutant| mutant.rank);
}

/// Once the trace has labelled some lines, the mutants near those come earlier.
pub fn move_nearby_forward(mutants: &mut [Mutant], lines: &[usize]) {
    mutants.sort_by_key(|mutant| {
        let is_near = lines.iter().any(|line| line.abs_diff(mutant.line) <= LINES_NEAR);
        mutant.rank + if is_near { 0 } else { 1 }
    });
}

fn is_about(subject: Subject, mutant: &Mutant, mutator: &Mutator) -> bool {
    let (outline, methods) = (&mutator.outline, &mutator.vocabulary.methods);
    let (kinds, range) = (outline.kinds, mutant.edits[0].range.clone());
    let mut code = outline.text[range.clone()].to_owned();
    code.extend(mutant.edits.iter().map(|edit| format!(" {}", edit.text)));
    let has_any = |names: &[&str]| words(&code).any(|word| names.contains(&word));

    // The statement in which a change lies, and the node that it changes.
    let node = outline.root.covering(range);
    let statement = outline.statement_of(node).filter(|_| mutant.kind == MutationKind::Change);
    let is_in = |kinds| statement.is_some_and(|index| outline.statement_as(index, kinds).is_some());
    let is_in_an_index = || {
        let own = statement.map(|index| outline.statements[index].node);
        let mut around = node.ancestors().take_while(|one| Some(*one) != own);
        around.any(|one| one.text().ends_with(']') && !one.text().starts_with('['))
    };
    match subject {
        Subject::Count => {
            let is_arithmetic = code.contains(|c: char| c.is_ascii_digit()) || code.contains("++");
            let is_a_small_piece =
                !code.trim().contains('\n') || mutant.kind == MutationKind::Wrapping;
            let is_in_a_counting_loop =
                is_in(kinds.loops) && mutant.likelihood == Likelihood::Likeliest;
            is_arithmetic
                && is_a_small_piece
                && !is_in(kinds.branches)
                && (is_in_a_counting_loop || !is_in(kinds.loops))
        }
        Subject::Bounds => {
            is_in(kinds.loops)
                || code.contains(['\'', '"', '['])
                || (statement.is_some() && is_in_an_index())
        }
        Subject::Order => {
            words(&code).any(|word| {
                ["pop", "push", "poll", "shift", "front", "First", "Last", "left"]
                    .iter()
                    .any(|part| word.contains(part))
            }) && mutant.kind != MutationKind::Removal
                && mutant.kind != MutationKind::Move
        }
        Subject::Marking => {
            has_any(methods.adding)
                || has_any(methods.contains)
                || matches!(mutant.kind, MutationKind::Addition(_) | MutationKind::Move)
        }
        Subject::Condition => is_in(kinds.branches) || has_any(&["1"]),
        Subject::Ending => {
            let is_in_an_exit = statement.is_some_and(|index| {
                let own = outline.statements[index];
                own.is_exit() || (kinds.is_block_value)(own.node)
            });
            is_in_an_exit || has_any(&["return", "break"])
        }
    }
}
