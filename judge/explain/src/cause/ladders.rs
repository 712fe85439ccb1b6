//! Causes in the ladders that the follow-ups return, as opposed to the search that finds them.

use problem::{Answer, Flaw, Input, Ladder, LadderDiff, LadderFlaw, Question};

use super::evidence::{Evidence, Failure, Found, Observation};
use super::probes::{self, bare_ladder};
use crate::Kind;
use crate::diagnosis::{Advice, Cause};

const ALLOW_EVERY_PARENT: &str =
    "Do not skip a word that another word of the same level has reached.";
const ONE_STEP_FURTHER: &str = "Link a word only to words in the next level.";

/// A bug in putting a ladder together, and the change to the answer that undoes it.
struct Repair {
    undo: fn(&mut Ladder, &Input),
    kind: Kind,
    text: &'static str,
    help: &'static str,
}

const REPAIRS: &[Repair] = &[
    Repair {
        undo: |words, input| words.insert(0, input.begin.clone()),
        kind: Kind::LeavesOutAnEnd,
        text: "Your ladder leaves out the begin word.",
        help: "Start the path with it, or add it when the walk back stops.",
    },
    Repair {
        undo: |words, input| words.push(input.end.clone()),
        kind: Kind::LeavesOutAnEnd,
        text: "Your ladder leaves out the end word.",
        help: "Add it before you save or return the path.",
    },
    Repair {
        undo: |words, _| words.reverse(),
        kind: Kind::LadderReversed,
        text: "Your ladder runs from the end word to the begin word.",
        help: "Reverse a path that you build from the end.",
    },
    Repair {
        undo: |words, input| {
            words.insert(0, input.begin.clone());
            words.push(input.end.clone());
        },
        kind: Kind::LeavesOutAnEnd,
        text: "Your ladder leaves out the begin word and the end word.",
        help: "Both belong in it.",
    },
    Repair {
        undo: |words, _| words.dedup(),
        kind: Kind::WordRepeated,
        text: "Your ladder has one word twice in a row.",
        help: "Add each word in one place. Check how a path starts and ends.",
    },
    Repair {
        undo: |words, input| {
            words.push(input.begin.clone());
            words.reverse();
        },
        kind: Kind::LadderReversed,
        text: "Your ladder runs backwards from the end word, and leaves out the begin word.",
        help: "Add the begin word when the walk back stops, and then reverse.",
    },
];

impl Repair {
    /// Whether the answer is right once each of its broken ladders is repaired.
    fn works_on(&self, seen: &Observation) -> bool {
        let mut ladders = seen.ladders().to_vec();
        for words in &mut ladders {
            if LadderFlaw::of_any_length(words, seen.input(), seen.case.rules).is_some() {
                (self.undo)(words, seen.input());
            }
        }
        let answer = match seen.case.question {
            Question::All => Answer::Ladders(ladders),
            _ => Answer::Words(ladders.concat()),
        };
        seen.case.flaw_in(&answer).is_none()
    }
}

/// How an answer to `all` differs from the right one.
fn diff(seen: &Observation) -> LadderDiff {
    match seen.flaw() {
        Some(Flaw::Ladders(diff)) => diff,
        _ => LadderDiff::default(),
    }
}

/// The same, if the answer is all ladders and has a shortest one.
fn diff_among_ladders(seen: &Observation) -> LadderDiff {
    let has_a_shortest = seen.has_right_length() && seen.broken_ladder().is_none();
    if has_a_shortest { diff(seen) } else { LadderDiff::default() }
}

/// For an answer with a list of words that is not a ladder.
pub fn built_wrongly(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let words = seen.broken_ladder().filter(|_| evidence.question != Question::Length);
    let Some(words) = words else { return Ok(None) };
    if seen.case.expected == 0 {
        let input = seen.input();
        let joins_the_ends =
            words.first() == Some(&input.begin) && words.last() == Some(&input.end);
        let holds = !joins_the_ends && !words.is_empty() && evidence.passes([bare_ladder(3)])?;
        return Ok(holds.then(|| {
            Cause::new(
                Kind::NoLadderValue,
                "You return a path even when there is no ladder.",
                "Return an empty list unless the search has reached the end word.",
            )
        }));
    }
    let are_emptied = |one: &Observation| matches!(one.ladders(), [first, second] if first == second && first.len() <= 1);
    if words.len() <= 1 && evidence.on_each([probes::square()], are_emptied)? {
        return Ok(Some(Cause::new(
            Kind::SharesOnePath,
            "Your ladders are missing words, and when there are two, they are identical.",
            "Save a copy of the path, not the list that you keep changing.",
        )));
    }
    if words.len() == 1 && evidence.on_each([bare_ladder(5)], |one| one.length == Some(1))? {
        return Ok(Some(
            Cause::new(
                Kind::LadderBroken,
                "You return one word instead of a ladder, even for a simple five-word ladder.",
                "Store each word's parent, and follow them all back.",
            )
            .advising(Advice::StoreParents),
        ));
    }
    // Several repairs may suit a ladder of one step, so one that suits a longer ladder is preferred.
    let working = Vec::from_iter(REPAIRS.iter().filter(|repair| repair.works_on(seen)));
    let Some(first) = working.first() else { return Ok(None) };
    let longer = evidence.ask(&bare_ladder(5))?;
    let repair = working.iter().find(|repair| repair.works_on(&longer)).unwrap_or(first);
    Ok(Some(Cause::new(repair.kind, repair.text, repair.help)))
}

pub fn holds_other_branches(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let is_padded = |one: &Observation| {
        let is_known = |word: &String| *word == one.input().begin || one.input().lists(word);
        let broken = one.broken_ladder();
        broken.is_some_and(|words| words.len() > one.case.expected && words.iter().all(is_known))
    };
    let expected = seen.case.expected;
    if expected > 0
        && seen.ladders().iter().any(|words| words.len() > expected)
        && evidence.passes([bare_ladder(5)])?
        && (evidence.on_each([probes::forks()], is_padded)?
            || evidence.on_each([probes::side_by_side()], is_padded)?)
    {
        return Ok(Some(Cause::new(
            Kind::SharesOnePath,
            "Your ladder includes words from other branches of the search. It is right when the \
             search does not branch.",
            "Copy the path for each branch, or pop the word before returning.",
        )));
    }
    let diff = diff(seen);
    let is_spoilt = seen.broken_ladder().is_some()
        && diff.unexpected.len() < seen.ladders().len()
        && !diff.missing.is_empty()
        && evidence.passes([seen.ladder_alone()])?;
    Ok(is_spoilt.then(|| {
        Cause::new(
            Kind::LadderBroken,
            "A ladder is wrong when there is a second one, but right when it is the only one.",
            "Check whether two ladders share a list that you then change.",
        )
    }))
}

pub fn longer_too(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let unexpected = diff_among_ladders(seen).unexpected;
    let Some(longer) = unexpected.first() else { return Ok(None) };
    let has_longer = |one: &Observation| !diff(one).unexpected.is_empty();
    // The longer ladder of the first takes no step within a level but its last, and that of the
    // second takes one well before the end.
    let apart = Input::of("aa", "ba", "ba ac dc dd bd");
    let sideways = Input::of("aaa", "cbb", "baa caa daa cba cbb");
    if evidence.on_each([apart.clone()], has_longer)? && evidence.passes([bare_ladder(5)])? {
        return Ok(Some(Cause::new(
            Kind::PastLastLevel,
            "You keep searching past the end word, and return longer ladders too.",
            "Finish that level and stop, or keep only the shortest ladders.",
        )));
    }
    let search = seen.search();
    let level = |word: &String| {
        search.levels.iter().position(|level| search.spell(level).contains(&word.as_str()))
    };
    let holds = longer.windows(2).any(|pair| level(&pair[0]) == level(&pair[1]))
        && evidence.on_each([sideways], has_longer)?
        && evidence.passes([apart])?;
    let text = "You step between two words that are equally far from the begin word, which makes \
                longer ladders.";
    Ok(holds.then(|| Cause::new(Kind::StepsWithinALevel, text, ONE_STEP_FURTHER)))
}

pub fn repeated(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let (diff, input) = (diff_among_ladders(seen), seen.input());
    if diff.repeated.is_empty() || !diff.unexpected.is_empty() {
        return Ok(None);
    }
    if input.lists(&input.begin) && evidence.passes([input.keeping(|word| *word != input.begin)])? {
        return Ok(Some(Cause::new(
            Kind::LaddersRepeated,
            "You repeat a ladder when the begin word is in the list.",
            "It may already be listed, so make sure you use it once.",
        )));
    }
    let holds =
        seen.search().count_ladders() > 1 && evidence.passes([bare_ladder(5), probes::forks()])?;
    Ok(holds.then(|| {
        Cause::new(
            Kind::LaddersRepeated,
            "You repeat a ladder when two words lead to the same word.",
            "Look for a word that is queued twice, or a parent stored twice.",
        )
    }))
}

/// For right ladders that are too few. Which shapes lose one tells where it is lost.
pub fn too_few(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let LadderDiff { missing, unexpected, repeated } = diff_among_ladders(seen);
    let only_lacks = !missing.is_empty() && unexpected.is_empty() && repeated.is_empty();
    if !only_lacks || !evidence.passes([seen.ladder_alone()])? {
        return Ok(None);
    }
    let keeps_way = |middle: usize| move |one: &Observation| matches!(one.ladders(), [only] if only.contains(&one.input().words[middle]));
    let loses_one = |one: &Observation| !diff(one).missing.is_empty();
    let keeping = |kind, which: &str, help: &str| {
        let text = format!("When two words lead to the same word, you keep only {which} path.");
        Ok(Some(Cause::new(kind, text, help)))
    };
    if evidence.on_each(probes::squares(), keeps_way(0))? {
        return keeping(Kind::MarksTooSoon, "the first", ALLOW_EVERY_PARENT);
    }
    if evidence.on_each(probes::squares(), keeps_way(1))? {
        let help = "Add each new path or parent, instead of replacing the last.";
        return keeping(Kind::KeepsOneParent, "the last", help);
    }
    if evidence.on_each([probes::square()], loses_one)? {
        return keeping(Kind::KeepsOneParent, "one", ALLOW_EVERY_PARENT);
    }
    if !evidence.passes([probes::square()])? {
        return Ok(None);
    }
    for (probe, cause) in shapes_in(seen) {
        if evidence.on_each([probe], loses_one)? {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}

/// For each way in which two of the input's ladders lie, a smallest input with just that shape, and
/// the cause if a ladder is lost there.
fn shapes_in(seen: &Observation) -> Vec<(Input, Cause)> {
    let all = seen.search().ladders(100);
    let inner = 1..seen.case.expected - 1;
    let (mut merge, mut part, mut are_separate) = (false, false, false);
    for one in &all {
        for other in &all {
            let shared = Vec::from_iter(inner.clone().filter(|&at| one[at] == other[at]));
            merge |= shared.iter().any(|&at| one[at - 1] != other[at - 1]);
            part |= shared.iter().any(|&at| one[at + 1] != other[at + 1]);
            are_separate |= shared.is_empty();
        }
    }
    let mut shapes = Vec::new();
    if merge {
        let text = "You lose ladders that merge before the end word.";
        let cause = Cause::new(Kind::MarksTooSoon, text, ALLOW_EVERY_PARENT);
        shapes.push((Input::of("aaa", "bbb", "aba baa bba bbb"), cause));
    }
    if part {
        let text = "You lose ladders that share a word, then split.";
        let help = "A word may be on many ladders. Check what stops you using it again.";
        let cause = Cause::new(Kind::MarksTooSoon, text, help);
        shapes.push((Input::of("aaa", "bbb", "aab abb bab bbb"), cause));
    }
    if are_separate {
        let text = "You lose a ladder that shares only its ends with another.";
        let help = "When you find the first ladder, finish its level before you stop.";
        shapes.push((probes::side_by_side(), Cause::new(Kind::StopsEarly, text, help)));
    }
    shapes
}
