//! Mistakes in the ladders returned for `one` and `all`, as opposed to the search that finds them.

use foldhash::HashSet;

use super::examiner::{Examiner, Observation};
use super::{Finding, contrasts, found, probes};
use crate::problem::{ALPHABET, Answer, Flaw, Input, Ladder, LadderFlaw, Question, Rules};

pub const SAVED_WITHOUT_A_COPY: &str = "Your ladders have lost their words, as happens when you save the one path list that you go on changing: backtracking then empties it. Save a copy of the path.";

/// `None` where the search itself is at fault, which the length of what it returns will show.
pub fn explain(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let (input, rules) = (&failing.input, examiner.rules);
    let Some(answer) = failing.response.answer() else { return Ok(None) };
    if let Some(broken) = failing.ladders().iter().find(|one| flaw(one, input, rules).is_some()) {
        return malformed(examiner, failing, broken);
    }
    if let Some(explanation) = holds_other_words(examiner, failing)? {
        return Ok(Some(explanation));
    }
    match examiner.question.flaw(answer, input, rules, failing.expected) {
        Some(Flaw::Ladders(_)) if !failing.has_right_length() => Ok(None),
        Some(Flaw::Ladders(diff)) if !diff.unexpected.is_empty() => longer(examiner),
        Some(Flaw::Ladders(diff)) if !diff.repeated.is_empty() => repeated(examiner, input),
        Some(Flaw::Ladders(diff)) => lost(examiner, input, &diff.missing[0]),
        _ => Ok(None),
    }
}

/// What keeps these words from being a ladder of any length.
fn flaw(words: &[String], input: &Input, rules: Rules) -> Option<LadderFlaw> {
    match Question::One.flaw(&Answer::Words(words.to_vec()), input, rules, words.len().max(1)) {
        Some(Flaw::Ladder(flaw)) => Some(flaw),
        _ => None,
    }
}

/// A kind, a change that undoes the mistake, and its explanation.
type Repair = (&'static str, fn(&mut Ladder, &Input), &'static str);

#[rustfmt::skip]
const REPAIRS: [Repair; 6] = [
    ("leaves-out-an-end", |words, input| words.insert(0, input.begin.clone()), "Your ladder leaves out the begin word. Start the path with it, or if you walk back through parents, add it when the walk stops."),
    ("leaves-out-an-end", |words, input| words.push(input.end.clone()), "Your ladder leaves out the end word. Add it to the path before you save or return that."),
    ("ladder-reversed", |words, _| words.reverse(), "Your ladder runs from the end word to the begin word. Reverse a path that is built from the end; if you search from both ends, keep track of which side is which."),
    ("leaves-out-an-end", |words, input| { *words = [std::slice::from_ref(&input.begin), words, std::slice::from_ref(&input.end)] .concat() }, "Your ladder leaves out the begin word and the end word. Both belong in it."),
    ("word-repeated", |words, _| words.dedup(), "Your ladder has one word twice in a row. Add each word in one place only: look at how a path starts, how it ends, and where two halves are joined."),
    ("ladder-reversed", |words, input| { words.push(input.begin.clone()); words.reverse() }, "Your ladder runs backwards from the end word, and leaves out the begin word. Add that when the walk back stops, and then reverse the path."),
];

fn repair(words: &Ladder, input: &Input, rules: Rules) -> Option<&'static Repair> {
    flaw(words, input, rules)?;
    REPAIRS.iter().find(|(_, change, _)| {
        let mut words = words.clone();
        change(&mut words, input);
        let is_each_once = words.iter().collect::<HashSet<_>>().len() == words.len();
        flaw(&words, input, rules).is_none() && is_each_once
    })
}

fn malformed(examiner: &mut Examiner, failing: &Observation, broken: &Ladder) -> Finding {
    let (input, rules) = (&failing.input, examiner.rules);
    let first_flaw = flaw(broken, input, rules);
    if flaw(broken, input, rules.other()).is_none() {
        return Ok(None);
    }
    if let Some(LadderFlaw::NotOneLetterApart(at)) = first_flaw
        && broken[at - 1..=at].iter().all(|word| input.all_words().any(|known| known == word))
        && contrasts::false_step(examiner, &probes::step(&broken[at - 1], &broken[at]))?.is_some()
    {
        return Ok(None);
    }
    if failing.expected == 0 {
        let why = "There is no ladder here, so the answer is an empty list. Check that the search reached the end word before you build a path and return it.";
        return found("no-ladder-value", why);
    }

    // A ladder of one step is too short to tell these mistakes apart, so a longer one is asked for.
    let plain = examiner.ask(&probes::bare_ladder(5))?;
    let plain_words = plain.ladders().first();
    if broken.len() <= 1 && plain_words.is_some_and(|words| words.len() <= 1) {
        if examiner.question == Question::All {
            return found("shares-one-path", SAVED_WITHOUT_A_COPY);
        }
        let why = "You return a single word, however long the ladder. Check that each word's parent or path is recorded, and that the walk back goes on to the begin word.";
        return found("ladder-broken", why);
    }
    if let Some(own) = repair(broken, input, rules) {
        let (kind, _, message) =
            plain_words.and_then(|words| repair(words, &plain.input, rules)).unwrap_or(own);
        return found(kind, *message);
    }
    if let Some(explanation) = holds_other_words(examiner, failing)? {
        return Ok(Some(explanation));
    }
    let is_one_of_several = failing.ladders().iter().any(|one| flaw(one, input, rules).is_none());
    let advice = match first_flaw {
        Some(LadderFlaw::NotListed(at)) if broken[at] != input.begin => {
            "One of its words is not in the list: look each candidate up before you use it, and store a copy of a buffer that you go on changing."
        }
        _ if is_one_of_several => {
            "Another of your ladders is right, so one seems to spoil the next: copy the path before you save, extend or reverse it."
        }
        _ => {
            "Look at how it is put together: each word must follow the word from which it was reached, and a half built from the end must be reversed."
        }
    };
    found("ladder-broken", format!("You return a row of words that is not a ladder. {advice}"))
}

/// Whether words that the search only visited end up in its ladders.
fn holds_other_words(examiner: &mut Examiner, failing: &Observation) -> Finding {
    if failing.expected == 0 || failing.ladders().iter().all(|one| one.len() <= failing.expected) {
        return Ok(None);
    }
    for input in [probes::forks(), side_by_side()] {
        let seen = examiner.ask(&input)?;
        let is_padded =
            |one: &Ladder| one.len() > seen.expected && flaw(one, &input, examiner.rules).is_some();
        if seen.ladders().iter().any(is_padded) {
            let why = "Your ladder holds words from other branches of the search, so the branches share one path list. Give each its own copy, or take each word off again on every way out of the call that added it.";
            return found("shares-one-path", why);
        }
    }
    Ok(None)
}

/// Two ladders that share only their ends.
fn side_by_side() -> Input {
    Input::of("aaa", "bbb", "baa bba aab abb bbb")
}

/// For longer ladders beside the shortest.
fn longer(examiner: &mut Examiner) -> Finding {
    // The longer ladder here takes no step within a level, and there it takes one well before the end.
    let (apart, sideways) =
        (Input::of("aa", "ba", "ba ac dc dd bd"), Input::of("aaa", "cbb", "baa caa daa cba cbb"));
    if !examiner.ask(&apart)?.is_right {
        let why = "You go on past the level at which the end word is first reached, and return longer ladders too. Finish that level and stop, or keep only ladders of the shortest length.";
        return found("past-last-level", why);
    }
    if !examiner.ask(&sideways)?.is_right {
        let why = "You return longer ladders too, which step between two words of the same level. Link a word only to words of the next level: compare their distances, or mark a whole level before you expand it.";
        return found("steps-within-a-level", why);
    }
    let why = "You return longer ladders beside the shortest. Stop after the level that first reaches the end word, and link a word only to words exactly one level further on.";
    found("past-last-level", why)
}

fn repeated(examiner: &mut Examiner, input: &Input) -> Finding {
    let others: Vec<_> = input.words.iter().filter(|word| **word != input.begin).cloned().collect();
    let cause = if (1..input.words.len()).contains(&others.len())
        && examiner.ask(&input.with_words(others))?.is_right
    {
        "That stops once the begin word is taken out of the list, so a listed begin word is used twice. Add it only if it is not there."
    } else if examiner.ask(&probes::bare_ladder(5))?.is_right
        && examiner.ask(&probes::forks())?.is_right
    {
        "A word that two words lead to is queued or expanded twice, and so is recorded twice as a parent. Record every parent, but queue the word only once."
    } else {
        "It happens even where only one way leads to each word, so look for a link that is recorded twice, or a ladder that is saved in two places."
    };
    found("ladders-repeated", format!("You return the same ladder more than once. {cause}"))
}

/// For right ladders that are too few. Which shapes lose one tells where it is lost.
fn lost(examiner: &mut Examiner, input: &Input, missing: &Ladder) -> Finding {
    if examiner.ask(&input.with_words(missing[1..].to_vec()))?.finds_none() {
        return contrasts::missed(
            examiner,
            &missing.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
    if !examiner.ask(&Input::of("aa", "bb", "ab ba bb"))?.is_right {
        // The first middle word comes first by position, by letter and in the list, in each of these.
        let mut keeps_first = Vec::new();
        for [a, b, c] in
            ALPHABET.windows(3).step_by(3).map(|run| [0, 1, 2].map(|at| run[at] as char))
        {
            let input =
                Input::of(&format!("{b}{b}"), &format!("{a}{c}"), &format!("{a}{b} {b}{c} {a}{c}"));
            keeps_first.push(
                examiner.ask(&input)?.ladders().iter().any(|one| one.contains(&input.words[0])),
            );
        }
        #[rustfmt::skip]
        let (kind, way) = match (keeps_first.contains(&true), keeps_first.contains(&false)) {
            (true, false) => ("marks-too-soon", "the first way. Marking a word as soon as it is reached does that, as does keeping one parent or returning at the first ladder. Keep every parent, and mark words when their level is done."),
            (false, true) => ("keeps-one-parent", "the last way, as if it replaces the first. Keep a list of parents for each word, and add to it."),
            _ => ("keeps-one-parent", "one way. Keep a list of parents for each word, mark words only when their whole level is done, and do not return at the first ladder."),
        };
        return found(kind, format!("When two words lead to the same word, you keep only {way}"));
    }
    #[rustfmt::skip]
    let shapes = [
        (Input::of("aaa", "bbb", "aba baa bba bbb"), "marks-too-soon", "You lose ladders that merge before the end word: the first to reach a word marks it, and shuts the others out. Mark words only when their whole level is done, and keep every parent."),
        (Input::of("aaa", "bbb", "aab abb bab bbb"), "marks-too-soon", "You lose ladders that share a word and then part. A word may be on many ladders, so if the walk that lists them marks words, unmark each on the way back."),
        (side_by_side(), "stops-early", "You lose a ladder that shares only its ends with another. Finish the whole level in which the end word is reached, or the two sides meet, before you stop."),
    ];
    for (input, kind, message) in shapes {
        if !examiner.ask(&input)?.is_right {
            return found(kind, message);
        }
    }
    let why = "Your ladders are right, but too few. You do find a missing one when its words are alone in the list. Look for a cap on the count, or a `break` or a mark that drops a word's other neighbours or parents.";
    found("ladders-missing", why)
}
