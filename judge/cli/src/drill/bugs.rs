//! Those of `locate`'s edits that a person might make by mistake.

use explain::mutation::{self, Likelihood, Mutant, MutationKind, Mutator, Usage};
use foldhash::{HashMap, HashSet};
use problem::Random;
use runner::program::Program;
use runner::syntax::{Node, Parsed, edited};

/// Enough for a `+ 1`, and too few to wrap a test in a negation.
const MOST_TOKENS_ADDED: usize = 2;
const MOST_LINES_REMOVED: usize = 3;

/// The text of the reference solution after each bug, in an order that is mixed, and always the same.
pub fn of(model: &Program) -> Vec<String> {
    let language = model.source.language;
    let right = language.parse(&model.source.text);
    let mutator = Mutator::new(&right, language, &model.built.choice, None);
    let (mut bugs, mut seen) = (Vec::new(), HashSet::default());
    for mutant in mutation::all_mutants(&mutator).iter().filter(|one| is_a_bug(one, &mutator)) {
        let text = edited(&right.text, &mutant.edits);
        if seen.insert(text.clone()) && !stands_out(&language.parse(&text), &right, model) {
            bugs.push(text);
        }
    }
    Random::new(0).shuffle(&mut bugs);
    bugs
}

/// People write one thing for another, leave something out, or put it in the wrong place.
fn is_a_bug(mutant: &Mutant, mutator: &Mutator) -> bool {
    // They take one word or set for another, but hardly a position for a length.
    let is_a_number = |name: &str| mutator.variables.is_used_as(name, Usage::Number);
    let swaps_numbers = mutant.edits.iter().all(|edit| is_a_number(&edit.text));
    [MutationKind::Change, MutationKind::Removal, MutationKind::Move].contains(&mutant.kind)
        && (Likelihood::Likeliest..=Likelihood::Fair).contains(&mutant.likelihood)
        && !(swaps_numbers && mutant.likelihood == Likelihood::Fair)
}

/// Whether the edit could be seen without reading what the code does.
fn stands_out(wrong: &Parsed, right: &Parsed, model: &Program) -> bool {
    let kinds = model.source.language.node_kinds;
    let tokens = |file: &Parsed| file.root().leaves().len();
    let empty_blocks = |file: &Parsed| {
        file.root().find(kinds.blocks).iter().filter(|block| block.children().is_empty()).count()
    };
    wrong.root().has_error()
        || tokens(wrong) > tokens(right) + MOST_TOKENS_ADDED
        || wrong.text.lines().count() + MOST_LINES_REMOVED < right.text.lines().count()
        || empty_blocks(wrong) > empty_blocks(right)
        || wrong.root().descendants().into_iter().any(has_equal_sides)
        || has_idle_arithmetic(wrong)
        || leaves_a_name_unused(wrong, right, kinds.name)
}

/// Such as `word == word`, or `level = level`.
fn has_equal_sides(code: Node) -> bool {
    matches!(code.parts()[..], [left, sign, right] if !sign.is_named() && left.text() == right.text())
}

/// Such as `length + 0`, or `length + 1 - 1`.
fn has_idle_arithmetic(file: &Parsed) -> bool {
    let tokens = Vec::from_iter(file.root().leaves().into_iter().map(Node::text));
    let is_a_number = |token: &str| token.parse::<u32>().is_ok();
    tokens.windows(3).any(|row| match row {
        [left, "+" | "-" | "+=" | "-=", right] => {
            *right == "0" || (is_a_number(left) && is_a_number(right))
        }
        _ => false,
    })
}

/// An mutator greys out a name that is mentioned only once.
fn leaves_a_name_unused(wrong: &Parsed, right: &Parsed, kind_of_names: &str) -> bool {
    let mentions = |file: &Parsed| {
        let mut counts: HashMap<String, usize> = HashMap::default();
        for name in file.root().find(&[kind_of_names]) {
            *counts.entry(name.text().into()).or_default() += 1;
        }
        counts
    };
    let before = mentions(right);
    mentions(wrong).iter().any(|(name, &times)| times == 1 && before.get(name) > Some(&1))
}
