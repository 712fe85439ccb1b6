//! Builds models of a solution from parts, and keeps those that give every one of its answers.

use super::walk::{Count, Style, Turn, Walk};
use super::{Gate, Model, Neighbours, Outcome, WrongWalk};
use crate::diagnosis::catalogue::counts::{self, NoLadder};
use crate::diagnosis::catalogue::{Why, inputs, search};
use crate::diagnosis::examiner::{Examiner, Observation};
use crate::diagnosis::probes;
use crate::problem::{ALPHABET, Input, Question, Random, Rules, differences, stress};
use crate::verdict::prober::Stop;

/// Models compare all pairs of words, so they are not fitted to longer lists.
const LONGEST_MODELLED_LIST: usize = 60;
/// Wrong answers that a model must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 2_000;
/// With more wrong parts than this, a model can be made to fit nearly anything.
const MOST_MISTAKES: usize = 2;

/// A model, with what it must return in order to give the answers seen so far.
#[derive(Clone, Copy)]
struct Fit {
    model: Model,
    rules: Rules,
    wrong_walk: Option<WrongWalk>,
    /// What it adds to each length that it finds.
    extra: Option<i128>,
    end_unlisted: NoLadderValue,
    exhausted: NoLadderValue,
}

/// What a solution returns for one outcome in which it finds no ladder.
#[derive(Clone, Copy, Default)]
struct NoLadderValue {
    first: Option<i128>,
    varies: bool,
    /// Some call crashed, or returned something else, so nothing holds of them all.
    may_be_no_number: bool,
    /// A count left over from the search is positive once a step is taken. And where a ladder is
    /// missed, a value that may be anything would explain anything.
    must_be_constant: bool,
}

impl NoLadderValue {
    /// The number returned, unless it varies.
    fn constant(self) -> Option<i128> {
        self.first.filter(|_| !self.varies)
    }

    /// `None` for the right value. `other` is what is returned for the other outcome.
    fn why(self, inputs: NoLadder, other: Self) -> Option<Why> {
        let is_alike = other.first.is_none() || other.constant() == self.constant();
        let is_shared = is_alike && !other.may_be_no_number;
        let inputs = if is_shared { NoLadder::Any } else { inputs };
        let is_wrong = self.first.is_some() && self.constant() != Some(0) && !self.may_be_no_number;
        is_wrong.then(|| counts::no_ladder_value(inputs, self.constant()))
    }
}

fn can_be_modelled(seen: &Observation) -> bool {
    seen.input.begin != seen.input.end && seen.input.words.len() <= LONGEST_MODELLED_LIST
}

pub fn explain(examiner: &mut Examiner, failure: &Observation) -> Result<Option<Why>, Stop> {
    if !can_be_modelled(failure) {
        return Ok(None);
    }
    let mut fits = fitting(examiner, failure);

    // Ask more wherever the best model expects a wrong answer, until enough of those are seen.
    let is_witness = |seen: &Observation| {
        can_be_modelled(seen) && seen.length.is_some() && !seen.has_right_length()
    };
    let mut witnesses = examiner.seen().iter().filter(|seen| is_witness(seen)).count();
    let mut random = Random::new(1);
    for _ in 0..WITNESS_TRIES {
        let Some(best) = fits.first().filter(|_| witnesses < WITNESSES) else { break };
        let input = stress::random_input(&mut random, 30);
        if examiner.question.is_within_bounds(&input) && !best.finds_right_length(&input) {
            let seen = examiner.ask(&input)?;
            witnesses += usize::from(is_witness(&seen));
            fits.retain_mut(|fit| fit.admits(&seen));
        }
    }

    // Of the models with the fewest mistakes, all must blame the same one.
    let fewest = fits.iter().map(|fit| fit.mistakes().len()).min();
    if witnesses < WITNESSES || fewest > Some(MOST_MISTAKES) {
        return Ok(None);
    }
    fits.retain(|fit| Some(fit.mistakes().len()) == fewest);
    let blame = |fit: &Fit| fit.blame(failure, examiner.question);
    let Some(blamed) = fits.first().and_then(blame) else { return Ok(None) };
    if fits.iter().any(|fit| blame(fit).as_ref() != Some(&blamed)) {
        return Ok(None);
    }
    let is_agreed = |other: &Why| fits.iter().all(|fit| fit.mistakes().contains(other));
    let second =
        fits[0].mistakes().into_iter().find(|other| other.kind != blamed.kind && is_agreed(other));
    Ok(Some(match second.filter(|_| examiner.question == Question::Length) {
        Some(second) => blamed.besides(&second),
        None => blamed,
    }))
}

/// The models that fit: those with a right walk if there are any, and otherwise the others.
fn fitting(examiner: &Examiner, failure: &Observation) -> Vec<Fit> {
    let mut observations: Vec<&Observation> = vec![failure];
    observations.extend(examiner.seen().iter().filter(|seen| can_be_modelled(seen)));
    // Every walk treats a list of one word alike, so those lists tell the other parts.
    let mut single_words = observations.clone();
    single_words.retain(|seen| seen.input.words.len() == 1 && !seen.input.lists(&seen.input.begin));

    let (mut fits, mut bases) = (Vec::new(), Vec::new());
    let (right_walks, gates) = (right_walks(), gates(examiner));
    for neighbours in ideas_of_neighbours(examiner) {
        for &gate in &gates {
            let base = Fit::new(Model { neighbours, gate, walk: Walk::default() }, examiner.rules);
            let walks =
                if neighbours == Neighbours::Right { &right_walks[..1] } else { &right_walks };
            fits.extend(
                walks.iter().find_map(|&walk| base.walking(walk).fitted(&mut observations)),
            );
            if base.fitted(&mut single_words).is_some() {
                bases.push(base);
            }
        }
    }
    if fits.is_empty() {
        bases.sort_by_cached_key(|base| base.mistakes().len());
        let is_right_otherwise = bases.first().is_some_and(|base| base.mistakes().is_empty());
        for base in bases.iter().take(if is_right_otherwise { 1 } else { 2 }) {
            for wrong_walk in WrongWalk::all(examiner.question) {
                let base = Fit { wrong_walk: Some(wrong_walk), ..*base };
                for walk in wrong_walk.codings() {
                    for style in Style::all() {
                        fits.extend(base.walking(Walk { style, ..walk }).fitted(&mut observations));
                    }
                }
            }
        }
    }
    fits.sort_by_cached_key(|fit| fit.mistakes().len());
    fits
}

/// A step that cannot be taken back makes it matter from which ends a right walk starts.
fn right_walks() -> Vec<Walk> {
    let mut walks = vec![Walk::default()];
    for turn in [Turn::Stay, Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin] {
        for is_reversed in [false, true] {
            for checks_early in [false, true] {
                let style = Style { is_reversed, checks_early, ..Style::default() };
                walks.push(Walk {
                    turn: Some(turn),
                    count: Count::Levels,
                    style,
                    ..Walk::default()
                });
            }
        }
    }
    walks
}

fn gates(examiner: &Examiner) -> Vec<Gate> {
    let mut gates = vec![Gate::Right, Gate::OtherRules, Gate::BeginListed];
    let bare = |length| examiner.recall(&probes::bare_ladder(length));
    let first_missed = (2..100).map_while(bare).find(|seen| seen.finds_none());
    if let Some(missed) = first_missed.filter(|missed| missed.expected > 2) {
        gates.push(Gate::AtMostWords(missed.expected - 1));
    }
    gates
}

/// The right idea first, and then the wrong ones.
fn ideas_of_neighbours(examiner: &Examiner) -> Vec<Neighbours> {
    let mut ideas = vec![Neighbours::Right];
    for is_brought_in in [true, false] {
        let probe = |letter| probes::needing_letter(letter, is_brought_in);
        let groups = answered_alike(examiner, ALPHABET.iter().copied(), probe);
        ideas.extend(groups.into_iter().map(Neighbours::without_letters));
    }
    let probe = |(letters, position)| probes::needing_position(letters, position);
    for group in answered_alike(examiner, probes::positions(), probe) {
        ideas.push(Neighbours::without_positions(|letters, at| group.contains(&(letters, at))));
    }
    ideas.extend(Neighbours::careless());
    ideas
}

/// Where a family of probes gets two answers and should get one, either group may be the missed one.
fn answered_alike<T: Copy>(
    examiner: &Examiner,
    family: impl Iterator<Item = T>,
    probe: impl Fn(T) -> Input,
) -> Vec<Vec<T>> {
    let answers: Vec<(T, i128)> =
        family.filter_map(|one| Some((one, examiner.recall(&probe(one))?.length?))).collect();
    let (alike, others): (Vec<_>, Vec<_>) = answers.iter().partition(|one| one.1 == answers[0].1);
    if others.is_empty() {
        return Vec::new();
    }
    [alike, others].map(|group: Vec<&(T, i128)>| group.iter().map(|one| one.0).collect()).into()
}

impl Fit {
    fn new(model: Model, rules: Rules) -> Self {
        let unknown = NoLadderValue::default();
        Self {
            model,
            rules,
            wrong_walk: None,
            extra: None,
            end_unlisted: unknown,
            exhausted: unknown,
        }
    }

    fn walking(self, walk: Walk) -> Self {
        Self { model: Model { walk, ..self.model }, ..self }
    }

    fn finds_right_length(&self, input: &Input) -> bool {
        self.model.run(input, self.rules).length() == input.answer(self.rules)
    }

    /// Whether it can give this response too. No model crashes, or answers with no number, where it
    /// finds a ladder.
    fn admits(&mut self, seen: &Observation) -> bool {
        let value = match self.model.run(&seen.input, self.rules) {
            Outcome::Found(length) => {
                let Some(answer) = seen.length else { return false };
                let extra = answer.saturating_sub(length as i128);
                return *self.extra.get_or_insert(extra) == extra && (-2..1_000).contains(&extra);
            }
            Outcome::EndUnlisted => &mut self.end_unlisted,
            Outcome::Exhausted => &mut self.exhausted,
        };
        let Some(answer) = seen.length else {
            value.may_be_no_number = true;
            return seen.expected == 0;
        };
        let can_step =
            || seen.input.words.iter().any(|word| differences(word, &seen.input.begin) == 1);
        value.varies |= *value.first.get_or_insert(answer) != answer;
        value.must_be_constant |= seen.expected > 0 || answer < 0 || (answer == 0 && can_step());
        !(value.varies && value.must_be_constant)
    }

    /// An observation that rules one model out is tried sooner on the next, which it may rule out too.
    fn fitted(mut self, observations: &mut [&Observation]) -> Option<Self> {
        let Some(misfit) = observations.iter().position(|seen| !self.admits(seen)) else {
            return Some(self);
        };
        observations[..=misfit].rotate_right(1);
        None
    }

    /// Each wrong part of the search, with the model that has that part mended.
    fn wrong_parts(&self) -> Vec<(Why, Model)> {
        let (model, right) = (self.model, Model::default());
        let gate = match model.gate {
            Gate::Right => None,
            Gate::OtherRules => Some(inputs::other_rules(self.rules)),
            Gate::BeginListed => Some(inputs::BEGIN_REQUIRED),
            Gate::AtMostWords(most) => Some(search::stops_after(most)),
        };
        let parts = [
            (gate, Model { gate: right.gate, ..model }),
            (model.neighbours.why(), Model { neighbours: right.neighbours, ..model }),
            (self.wrong_walk.map(WrongWalk::why), Model { walk: right.walk, ..model }),
        ];
        parts.into_iter().filter_map(|(why, mended)| Some((why?, mended))).collect()
    }

    fn miscount(&self) -> Option<Why> {
        self.extra.filter(|&extra| extra != 0).map(counts::miscounted_by)
    }

    fn value_for_an_unlisted_end(&self) -> Option<Why> {
        self.end_unlisted.why(NoLadder::EndUnlisted, self.exhausted)
    }

    fn value_when_exhausted(&self) -> Option<Why> {
        self.exhausted.why(NoLadder::EndUnreachable, self.end_unlisted)
    }

    fn mistakes(&self) -> Vec<Why> {
        let in_the_search = self.wrong_parts().into_iter().map(|(why, _)| why);
        let value = self.value_when_exhausted().or(self.value_for_an_unlisted_end());
        in_the_search.chain(self.miscount()).chain(value).collect()
    }

    /// The mistake from which this input suffers.
    fn blame(&self, failure: &Observation, question: Question) -> Option<Why> {
        let run = |model: &Model| model.run(&failure.input, self.rules);
        let outcome = run(&self.model);
        if outcome.length() == failure.expected {
            return match outcome {
                _ if question != Question::Length => None,
                Outcome::Found(_) => self.miscount(),
                Outcome::EndUnlisted => self.value_for_an_unlisted_end(),
                Outcome::Exhausted => self.value_when_exhausted(),
            };
        }
        // Best is a part whose mending alone makes the input pass, and next one that changes it.
        let best = self.wrong_parts().into_iter().min_by_key(|(_, mended)| {
            (run(mended).length() != failure.expected, run(mended) == outcome)
        });
        best.map(|(why, _)| why)
    }
}
