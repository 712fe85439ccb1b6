//! Drills: reference solutions with one bug each, from each language's `drills.yaml`.

use harness::history::{self, History, RoundKind};
use problem::{Question, Random};
use runner::build::Language;
use serde::Deserialize;

const TASK: &str = "This solution has one bug. Find it, and fix it.";

pub struct Drill {
    pub text: String,
    /// The same file without the bug.
    pub right_text: String,
    /// The name of the bug's kind.
    pub kind: String,
    pub debrief: String,
}

/// One drill in `drills.yaml`. Its other fields are for the tests.
#[derive(Deserialize)]
struct Entry {
    approach: String,
    kind: String,
    debrief: String,
    patch: String,
}

/// A language's drills for one question. A seed is a position in this list, which wraps around.
pub fn all(language: &Language, question: Question) -> Vec<Drill> {
    let entries: Vec<Entry> =
        serde_yaml::from_str(language.drills).expect("the built-in drills are valid YAML");
    let approaches = language.approaches_to(question);
    let mut drills = Vec::new();
    for Entry { approach, kind, debrief, patch } in entries {
        if let Some((_, source)) = approaches.iter().find(|(name, _)| *name == approach) {
            let right_text = without_comments(source, question, language);
            drills.push(Drill { text: patched(&right_text, &patch), right_text, kind, debrief });
        }
    }
    drills
}

pub fn with_seed(drills: &[Drill], seed: u64) -> &Drill {
    &drills[(seed % drills.len() as u64) as usize]
}

/// The seed of the drill that suits the learner best. `random` decides among equals.
pub fn choose_seed(drills: &[Drill], history: &History, random: u64) -> u64 {
    let last_kind = history.rounds.iter().rev().find_map(|round| match &round.kind {
        RoundKind::Drill(put_in) => put_in.kind.as_ref(),
        _ => None,
    });
    let own_mistakes = history::mistakes_to_drill(&history.rounds);
    let drawbacks = |&seed: &u64| {
        let drill = with_seed(drills, seed);
        let repeats_last_kind = Some(&drill.kind) == last_kind;
        let is_known = history.has_round_from(&drill.text);
        let is_own_mistake = own_mistakes.iter().any(|(kind, _)| kind.name() == drill.kind);
        (repeats_last_kind, is_known, !is_own_mistake)
    };
    let mut seeds = Vec::from_iter(0..drills.len() as u64);
    Random::new(random).shuffle(&mut seeds);
    seeds.into_iter().min_by_key(drawbacks).expect("every question has drills")
}

/// A comment that says what a line should do would give the bug away.
fn without_comments(source: &str, question: Question, language: &Language) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with(language.comment);
    let code = Vec::from_iter(source.lines().filter(is_code)).join("\n");
    let heading = language.as_comment(&format!("{}\n\n{TASK}", question.statement().trim_end()));
    format!("{heading}\n{}\n", code.trim())
}

/// A patch is a unified diff with no line numbers, so each hunk is found by its text.
fn patched(text: &str, patch: &str) -> String {
    let mut text = text.to_owned();
    for hunk in patch.split("@@\n").skip(1) {
        let (right, wrong) = (lines_without('+', hunk), lines_without('-', hunk));
        assert_eq!(text.matches(&right).count(), 1, "a hunk must match once:\n{hunk}");
        text = text.replace(&right, &wrong);
    }
    text
}

/// The lines of a hunk that do not start with `sign`, each without its first column.
fn lines_without(sign: char, hunk: &str) -> String {
    let lines = hunk.lines().filter(|line| !line.starts_with(sign));
    lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
}

#[cfg(test)]
mod tests {
    use explain::Kind;

    use super::*;
    use crate::LANGUAGES;

    #[test]
    fn each_drill_has_a_known_kind_that_the_next_seed_does_not_repeat() {
        for language in LANGUAGES {
            for question in Question::ALL {
                let drills = all(language, question);
                assert!(drills.len() >= 2, "{} has too few for {question}", language.name);
                for seed in 0..drills.len() as u64 {
                    let kind = &with_seed(&drills, seed).kind;
                    assert!(Kind::from_name(kind).is_some(), "{kind} in {}", language.name);
                    assert_ne!(*kind, with_seed(&drills, seed + 1).kind, "in {}", language.name);
                }
            }
        }
    }
}
