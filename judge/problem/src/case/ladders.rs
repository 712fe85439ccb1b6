//! Checks the ladders that a case states against the reference, and says why an answer is right.

use foldhash::HashSet;

use super::Case;
use crate::answer::ladder_flaw;
use crate::text::{clipped, count, one_line};
use crate::{Input, Ladder, Search, differences};

/// How many words on each side of a gap are compared, in looking for its narrowest place.
const MOST_WORDS_AT_GAP: usize = 100;

pub struct LaddersFault {
    /// Which of the stated ladders is at fault, unless one is missing.
    pub index: Option<usize>,
    /// It follows a subject, such as "the paste".
    pub predicate: String,
}

/// The first thing wrong with `stated` as all of the case's shortest ladders, in any order.
pub fn fault_in_ladders(case: &Case, stated: &[Ladder]) -> Option<LaddersFault> {
    let at = |index, predicate| Some(LaddersFault { index: Some(index), predicate });
    let mut seen = HashSet::default();
    for (index, ladder) in stated.iter().enumerate() {
        if ladder.is_empty() {
            return at(index, "has an empty ladder; write `[]` if there is no ladder".into());
        } else if ladder.len() != case.expected {
            return at(index, why_wrong(case, ladder)?);
        } else if !seen.insert(ladder) {
            return at(index, format!("has {} twice", shown(ladder)));
        }
    }
    // One more than were stated is enough to find one that is missing, however many there are.
    let right = Search::new(&case.input, case.rules).ladders(stated.len() + 1);
    if right.len() <= stated.len() {
        let right: HashSet<&Ladder> = right.iter().collect();
        let index = stated.iter().position(|ladder| !right.contains(ladder))?;
        return at(index, why_wrong(case, &stated[index])?);
    }
    let missing = right.iter().find(|ladder| !seen.contains(ladder))?;
    Some(LaddersFault {
        index: None,
        predicate: format!("is missing the shortest ladder {}", shown(missing)),
    })
}

fn why_wrong(case: &Case, ladder: &Ladder) -> Option<String> {
    let flaw = ladder_flaw(ladder, &case.input, case.rules, case.expected)?;
    let reason = flaw.describe(ladder, &case.input, case.expected);
    Some(format!("has {}, but {reason}", shown(ladder)))
}

/// A shortest ladder, or else where the way from one end to the other breaks.
pub fn ladder_or_gap(case: &Case) -> String {
    let Input { begin, end, .. } = &case.input;
    let forwards = Search::new(&case.input, case.rules);
    if let Some(ladder) = forwards.ladders(1).first() {
        return format!("a shortest ladder is {}", shown(ladder));
    }
    if forwards.end.is_none() {
        return format!("`{end}` is not in the word list");
    }
    let reversed = Input { begin: end.clone(), end: begin.clone(), ..case.input.clone() };
    let backwards = Search::new(&reversed, case.rules);
    let (mut last, mut next) = (begin.as_str(), end.as_str());
    let near_end = farthest_words(&backwards);
    for from in farthest_words(&forwards) {
        for &to in &near_end {
            if differences(from, to) < differences(last, next) {
                (last, next) = (from, to);
            }
        }
    }
    let letters = count(differences(last, next), "letter");
    let mut gap =
        format!("the ladder breaks between `{last}` and `{next}`, which differ in {letters}");

    // A word that is mistyped is mostly left with no neighbour.
    let graph = &forwards.graph;
    let mut lone = Vec::from_iter(1..graph.words.len());
    lone.retain(|&word| Some(word) != forwards.end && graph.neighbours(word).next().is_none());
    if let [word] = lone[..] {
        gap += &format!(", and `{}` has no neighbours", graph.words[word]);
    }
    gap
}

fn farthest_words<'a>(search: &Search<'a>) -> Vec<&'a str> {
    let reached = search.levels.iter().flatten().rev();
    reached.take(MOST_WORDS_AT_GAP).map(|&word| search.graph.words[word]).collect()
}

fn shown(ladder: &Ladder) -> String {
    format!("[{}]", one_line(&clipped(&ladder.join(", "), 200)))
}
