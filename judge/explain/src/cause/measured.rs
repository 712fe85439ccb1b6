//! Causes whose words depend on what fitting has measured, such as which letters are missing.

use problem::Rules;
use problem::text::series;

use super::probes::SHORT_WORD;
use crate::diagnosis::Cause;
use crate::{Kind, known_bugs};

pub const BEGIN_NEED_NOT_BE_LISTED: &str =
    "It may not be in the list, so do not rely on finding it.";

pub fn letters_never_tried(letters: &[u8]) -> Cause {
    let mut names = Vec::new();
    for run in letters.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => names.push(format!("{} to {}", *first as char, *last as char)),
            _ => names.extend(run.iter().map(|&letter| char::from(letter).to_string())),
        }
    }
    let noun = if letters.len() == 1 { "letter" } else { "letters" };
    let text = format!("You never try the {noun} {}.", series(&names, "and"));
    Cause::new(Kind::LetterNeverTried, text, "Check that your loop covers all 26 letters.")
}

/// `left_out` has each word length with a position that is never changed, in order.
pub fn positions_never_changed(left_out: &[(usize, usize)]) -> Cause {
    let (shortest, first) = left_out[0];
    let (longest, _) = left_out[left_out.len() - 1];
    // A rule must pick just those positions, on enough word lengths to tell. The probes for `all`
    // have no words as long as those for the other questions.
    let are_exactly = |rule: &dyn Fn(usize, usize) -> bool| {
        let picked = known_bugs::positions()
            .filter(|&(letters, at)| letters <= longest && rule(letters, at));
        longest >= SHORT_WORD && longest > shortest && picked.eq(left_out.iter().copied())
    };
    if are_exactly(&|letters, _| letters > 1) {
        return Cause::new(
            Kind::LadderMissed,
            "You find ladders only for words of one letter.",
            "Check that a word is not split into its letters by mistake.",
        );
    }
    let which = if are_exactly(&|_, at| at == 0) {
        "the first letter of a word".into()
    } else if are_exactly(&|letters, at| at + 1 == letters) {
        "the last letter of a word".into()
    } else if are_exactly(&|_, at| at >= 1) {
        "any letter but the first".into()
    } else if are_exactly(&|_, at| at >= first) {
        format!("any letter after the first {first} of a word")
    } else {
        format!("some positions, such as letter {} of a {shortest}-letter word", first + 1)
    };
    let help = "Check your loop over positions, and how you build the new word.";
    Cause::new(Kind::PositionNeverChanged, format!("You never change {which}."), help)
}

/// For a solution that follows the other rules than `rules`.
pub fn other_rules(rules: Rules) -> Cause {
    match rules {
        Rules::LeetCode => Cause::new(
            Kind::EndNotChecked,
            "You accept an end word that is not in the list.",
            "Check the list. For LintCode: `ladder judge FILE --rules lintcode`",
        ),
        Rules::LintCode => Cause::new(
            Kind::EndRequired,
            "You need the end word to be in the list, but LintCode's rules do not require it.",
            "Add the end word. For LeetCode: `ladder judge FILE --rules leetcode`",
        ),
    }
}

pub fn begin_required() -> Cause {
    let text = "You find a ladder only when the begin word is in the list.";
    Cause::new(Kind::BeginRequired, text, BEGIN_NEED_NOT_BE_LISTED)
}

/// For a solution that finds no ladder of more than `longest` words.
pub fn stops_after(longest: usize) -> Cause {
    if longest <= 2 {
        return Cause::new(
            Kind::StopsEarly,
            "You find no ladder of more than one step, as if the search stops after the first word.",
            "Check that the search goes on from each word that it finds.",
        );
    }
    let kind = if longest > 5 { Kind::OnlyLargeInputs } else { Kind::StopsEarly };
    let text =
        format!("You find ladders of up to {longest} words, but fail the inputs that need more.");
    Cause::new(kind, text, "Look for a limit on the depth of the search.")
}

/// For a solution whose every length is `extra` too high.
pub fn miscounted_by(extra: i128) -> Cause {
    let way = if extra > 0 { "long" } else { "short" };
    let (kind, text) = match extra {
        -1 => (
            Kind::CountsChanges,
            "You count changes, not words, so every ladder is one too short.".into(),
        ),
        1 => (Kind::CountsOneTooMany, "You count every ladder one word too long.".into()),
        _ => (Kind::CountOffset, format!("You count every ladder {} too {way}.", extra.abs())),
    };
    Cause::new(kind, text, "The begin word and the end word each count once.")
}

/// `when` says which inputs have no ladder, and `value` is `None` if it varies.
pub fn no_ladder_value(when: &str, value: Option<i128>) -> Cause {
    let value = value.map_or("a number that varies".into(), |value| value.to_string());
    let text = format!("You return {value} when {when}.");
    Cause::new(Kind::NoLadderValue, text, "Return 0 wherever the search ends without the end word.")
}

/// For a solution with two bugs. The help is for the first.
pub fn both(first: Cause, second: &Cause) -> Cause {
    let (initial, rest) = second.text.split_at(1);
    Cause { text: format!("{} Also, {}{rest}", first.text, initial.to_lowercase()), ..first }
}
