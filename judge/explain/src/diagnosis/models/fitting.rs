//! Builds models of a solution from parts, and keeps those that give every one of its answers.

use std::ops::Range;

use problem::{ALPHABET, Input, Question, Random, Rules, differences, stress};
use runner::verdict::prober::Stop;

use super::walk::{Count, Style, Turn, Walk};
use super::{Gate, Model, Neighbours, Outcome, WrongWalk};
use crate::diagnosis::catalogue::counts::{self, NoLadder};
use crate::diagnosis::catalogue::{Why, inputs, search};
use crate::diagnosis::examiner::{Examiner, Observation};
use crate::diagnosis::probes;

/// Models compare all pairs of words, so they are not fitted to longer lists.
const LONGEST_MODELLED_LIST: usize = 60;
/// Wrong answers that a model must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 2_000;
/// With more wrong parts than this, a model can be made to fit nearly anything.
const MOST_MISTAKES: usize = 2;
/// An answer that is off by any other amount is not taken for a miscount of the ladder found.
const PLAUSIBLE_MISCOUNTS: Range<i128> = -2..1_000;

/// A model, with what it must return in order to give the answers seen so far.
#[derive(Clone, Copy)]
struct Fit {
    model: Model,
    rules: Rules,
    wrong_walk: Option<WrongWalk>,
    /// What it adds to each length that it finds.
    added_to_length: Option<i128>,
    end_unlisted: NoLadderValue,
    exhausted: NoLadderValue,
}

/// What a solution returns for one outcome in which it finds no ladder.
#[derive(Clone, Copy, Default)]
struct NoLadderValue {
    /// The first number that it was seen to return.
    first: Option<i128>,
    varies: bool,
    /// Some call crashed, or returned something else, so nothing holds of them all.
    may_be_no_number: bool,
    /// A value may vary only if it could be a count left over from the search, which is positive
    /// once a step is taken. Nor may it vary where a ladder is missed, as it would then fit
    /// anything.
    must_be_constant: bool,
}

impl NoLadderValue {
    /// The number returned, unless it varies.
    fn constant(self) -> Option<i128> {
        if self.varies { None } else { self.first }
    }

    /// Takes in one more response, and tells whether all of them can still be this outcome's value.
    fn admits(&mut self, seen: &Observation) -> bool {
        let Some(answer) = seen.length else {
            self.may_be_no_number = true;
            return seen.expected == 0;
        };
        let first = *self.first.get_or_insert(answer);
        if answer != first {
            self.varies = true;
        }
        let misses_a_ladder = seen.expected > 0;
        if misses_a_ladder || answer < 0 || (answer == 0 && has_a_first_step(&seen.input)) {
            self.must_be_constant = true;
        }
        !(self.varies && self.must_be_constant)
    }

    /// The mistake in this value, if it has one. `inputs` are those that have this outcome, and
    /// `other` is what is returned for the other outcome without a ladder.
    fn why(self, inputs: NoLadder, other: Self) -> Option<Why> {
        if self.first.is_none() || self.may_be_no_number || self.constant() == Some(0) {
            return None;
        }
        // Unless the other outcome is seen to differ, the mistake is said of both.
        let is_alike = other.first.is_none() || other.constant() == self.constant();
        let is_shared = is_alike && !other.may_be_no_number;
        let inputs = if is_shared { NoLadder::Any } else { inputs };
        Some(counts::no_ladder_value(inputs, self.constant()))
    }
}

fn has_a_first_step(input: &Input) -> bool {
    input.words.iter().any(|word| differences(word, &input.begin) == 1)
}

fn can_be_modelled(seen: &Observation) -> bool {
    seen.input.begin != seen.input.end && seen.input.words.len() <= LONGEST_MODELLED_LIST
}

/// Whether it is a wrong number, on an input that models can be held to.
fn is_witness(seen: &Observation) -> bool {
    can_be_modelled(seen) && seen.length.is_some() && !seen.has_right_length()
}

/// The mistake behind a failure, if the simplest models that fit the solution agree on one.
pub fn explain(examiner: &mut Examiner, failure: &Observation) -> Result<Option<Why>, Stop> {
    if !can_be_modelled(failure) {
        return Ok(None);
    }
    let mut fits = models_that_fit(examiner, failure);
    let witnesses = gather_witnesses(examiner, &mut fits)?;
    let Some(fewest_mistakes) = fits.iter().map(|fit| fit.mistakes().len()).min() else {
        return Ok(None);
    };
    if witnesses < WITNESSES || fewest_mistakes > MOST_MISTAKES {
        return Ok(None);
    }
    fits.retain(|fit| fit.mistakes().len() == fewest_mistakes);
    Ok(agreed_explanation(&fits, failure, examiner.question))
}

/// Asks the solution wherever the best model expects a wrong answer, and drops the models that its
/// answers rule out. Returns the number of witnesses seen, earlier ones included.
fn gather_witnesses(examiner: &mut Examiner, fits: &mut Vec<Fit>) -> Result<usize, Stop> {
    let mut witnesses = examiner.seen().iter().filter(|seen| is_witness(seen)).count();
    let mut random = Random::new(1);
    for _ in 0..WITNESS_TRIES {
        if witnesses >= WITNESSES {
            break;
        }
        let Some(best) = fits.first() else { break };
        let input = stress::random_input(&mut random, 30);
        if examiner.question.is_within_bounds(&input) && !best.finds_right_length(&input) {
            let seen = examiner.ask(&input)?;
            if is_witness(&seen) {
                witnesses += 1;
            }
            fits.retain_mut(|fit| fit.admits(&seen));
        }
    }
    Ok(witnesses)
}

/// The mistake that every model blames for the failure, with a second one if they all have that
/// too.
fn agreed_explanation(fits: &[Fit], failure: &Observation, question: Question) -> Option<Why> {
    let (first, others) = fits.split_first()?;
    let blamed = first.blame(failure, question)?;
    for fit in others {
        if fit.blame(failure, question)? != blamed {
            return None;
        }
    }
    if question == Question::Length {
        for second in first.mistakes() {
            if second.kind != blamed.kind && fits.iter().all(|fit| fit.mistakes().contains(&second))
            {
                return Some(blamed.besides(&second));
            }
        }
    }
    Some(blamed)
}

/// The models that fit, from the fewest mistakes on. Wrong walks are tried only if no right one
/// fits.
fn models_that_fit(examiner: &Examiner, failure: &Observation) -> Vec<Fit> {
    let mut observations: Vec<&Observation> = vec![failure];
    observations.extend(examiner.seen().iter().filter(|seen| can_be_modelled(seen)));
    // Every walk treats a list of one word alike, so those lists test the neighbours and the gate
    // alone.
    let mut one_word_lists = observations.clone();
    one_word_lists
        .retain(|seen| seen.input.words.len() == 1 && !seen.input.lists(&seen.input.begin));

    let right_walks = right_walks();
    let gates = plausible_gates(examiner);
    let mut fits = Vec::new();
    let mut bases = Vec::new();
    for neighbours in ideas_of_neighbours(examiner) {
        // With the right neighbours all right walks give the same answers, so one is enough.
        let walks = if neighbours == Neighbours::Right { &right_walks[..1] } else { &right_walks };
        for &gate in &gates {
            let base = Fit::new(Model { neighbours, gate, walk: Walk::default() }, examiner.rules);
            for &walk in walks {
                if let Some(fit) = base.with_walk(walk).fitted(&mut observations) {
                    fits.push(fit);
                    break;
                }
            }
            if base.fitted(&mut one_word_lists).is_some() {
                bases.push(base);
            }
        }
    }
    if fits.is_empty() {
        fits = fits_with_wrong_walks(bases, examiner.question, &mut observations);
    }
    fits.sort_by_cached_key(|fit| fit.mistakes().len());
    fits
}

/// `bases` are the models whose neighbours and gate may be the solution's. There are many wrong
/// walks, so they are tried only on the best two, or on the best alone if that has no mistake.
fn fits_with_wrong_walks(
    mut bases: Vec<Fit>,
    question: Question,
    observations: &mut [&Observation],
) -> Vec<Fit> {
    bases.sort_by_cached_key(|base| base.mistakes().len());
    let is_right_otherwise = bases.first().is_some_and(|base| base.mistakes().is_empty());
    bases.truncate(if is_right_otherwise { 1 } else { 2 });

    let mut fits = Vec::new();
    for base in bases {
        for wrong_walk in WrongWalk::all(question) {
            let base = Fit { wrong_walk: Some(wrong_walk), ..base };
            for walk in wrong_walk.codings() {
                for style in Style::all() {
                    let unfitted = base.with_walk(Walk { style, ..walk });
                    if let Some(fit) = unfitted.fitted(observations) {
                        fits.push(fit);
                    }
                }
            }
        }
    }
    fits
}

/// The plain search first, and then those from both ends. Wrong neighbours may allow a step in one
/// direction only, and then these give different answers.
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

fn plausible_gates(examiner: &Examiner) -> Vec<Gate> {
    let mut gates = vec![Gate::Right, Gate::OtherRules, Gate::BeginListed];
    // The shortest bare ladder that the solution misses suggests a limit on the length.
    for length in 2..100 {
        let Some(seen) = examiner.recall(&probes::bare_ladder(length)) else { break };
        if seen.finds_none() {
            if seen.expected > 2 {
                gates.push(Gate::AtMostWords(seen.expected - 1));
            }
            break;
        }
    }
    gates
}

/// The right idea first, and then the wrong ones.
fn ideas_of_neighbours(examiner: &Examiner) -> Vec<Neighbours> {
    let mut ideas = vec![Neighbours::Right];
    for is_brought_in in [true, false] {
        let probe = |letter| probes::needing_letter(letter, is_brought_in);
        let groups = split_by_answer(examiner, ALPHABET.iter().copied(), probe);
        ideas.extend(groups.into_iter().map(Neighbours::without_letters));
    }
    let probe = |(letters, position)| probes::needing_position(letters, position);
    for group in split_by_answer(examiner, probes::positions(), probe) {
        ideas.push(Neighbours::without_positions(|letters, at| group.contains(&(letters, at))));
    }
    ideas.extend(Neighbours::careless());
    ideas
}

/// Splits a family of probes, which should all get one answer, into those answered like the first
/// and the rest. Either group may be the one that the solution gets wrong. Gives none if all agree.
fn split_by_answer<T: Copy>(
    examiner: &Examiner,
    family: impl Iterator<Item = T>,
    probe: impl Fn(T) -> Input,
) -> Vec<Vec<T>> {
    let mut first_answer = None;
    let mut like_the_first = Vec::new();
    let mut others = Vec::new();
    for member in family {
        let Some(seen) = examiner.recall(&probe(member)) else { continue };
        let Some(answer) = seen.length else { continue };
        if first_answer.is_none() {
            first_answer = Some(answer);
        }
        if first_answer == Some(answer) {
            like_the_first.push(member);
        } else {
            others.push(member);
        }
    }
    if others.is_empty() {
        return Vec::new();
    }
    vec![like_the_first, others]
}

impl Fit {
    fn new(model: Model, rules: Rules) -> Self {
        let unknown = NoLadderValue::default();
        Self {
            model,
            rules,
            wrong_walk: None,
            added_to_length: None,
            end_unlisted: unknown,
            exhausted: unknown,
        }
    }

    fn with_walk(self, walk: Walk) -> Self {
        Self { model: Model { walk, ..self.model }, ..self }
    }

    fn finds_right_length(&self, input: &Input) -> bool {
        self.model.run(input, self.rules).length() == input.answer(self.rules)
    }

    /// Takes in one more response, and tells whether the model can give it along with the earlier
    /// ones.
    fn admits(&mut self, seen: &Observation) -> bool {
        match self.model.run(&seen.input, self.rules) {
            Outcome::Found(length) => {
                // No model crashes, or answers with no number, where it finds a ladder.
                let Some(answer) = seen.length else { return false };
                let added = answer.saturating_sub(length as i128);
                let first_added = *self.added_to_length.get_or_insert(added);
                added == first_added && PLAUSIBLE_MISCOUNTS.contains(&added)
            }
            Outcome::EndUnlisted => self.end_unlisted.admits(seen),
            Outcome::Exhausted => self.exhausted.admits(seen),
        }
    }

    /// The model with what it has learnt from the observations, if it admits them all. One that
    /// rules it out is moved to the front, since that may well rule out the next model too.
    fn fitted(mut self, observations: &mut [&Observation]) -> Option<Self> {
        for index in 0..observations.len() {
            if !self.admits(observations[index]) {
                observations[..=index].rotate_right(1);
                return None;
            }
        }
        Some(self)
    }

    /// Each wrong part of the search, with the model that has that part fixed.
    fn wrong_parts(&self) -> Vec<(Why, Model)> {
        let model = self.model;
        let right = Model::default();
        let gate_mistake = match model.gate {
            Gate::Right => None,
            Gate::OtherRules => Some(inputs::other_rules(self.rules)),
            Gate::BeginListed => Some(inputs::BEGIN_REQUIRED),
            Gate::AtMostWords(most) => Some(search::stops_after(most)),
        };
        let mut parts = Vec::new();
        if let Some(why) = gate_mistake {
            parts.push((why, Model { gate: right.gate, ..model }));
        }
        if let Some(why) = model.neighbours.why() {
            parts.push((why, Model { neighbours: right.neighbours, ..model }));
        }
        if let Some(wrong_walk) = self.wrong_walk {
            parts.push((wrong_walk.why(), Model { walk: right.walk, ..model }));
        }
        parts
    }

    fn miscount(&self) -> Option<Why> {
        match self.added_to_length {
            None | Some(0) => None,
            Some(added) => Some(counts::miscounted_by(added)),
        }
    }

    fn value_for_an_unlisted_end(&self) -> Option<Why> {
        self.end_unlisted.why(NoLadder::EndUnlisted, self.exhausted)
    }

    fn value_when_exhausted(&self) -> Option<Why> {
        self.exhausted.why(NoLadder::EndUnreachable, self.end_unlisted)
    }

    fn mistakes(&self) -> Vec<Why> {
        let mut mistakes = Vec::new();
        for (why, _) in self.wrong_parts() {
            mistakes.push(why);
        }
        mistakes.extend(self.miscount());
        // Wrong values for the two outcomes without a ladder count as one mistake.
        mistakes.extend(self.value_when_exhausted().or(self.value_for_an_unlisted_end()));
        mistakes
    }

    /// The mistake from which this input suffers.
    fn blame(&self, failure: &Observation, question: Question) -> Option<Why> {
        let run = |model: &Model| model.run(&failure.input, self.rules);
        let outcome = run(&self.model);
        if outcome.length() == failure.expected {
            // The search is right on this input, so only the number returned can be to blame.
            if question != Question::Length {
                return None;
            }
            return match outcome {
                Outcome::Found(_) => self.miscount(),
                Outcome::EndUnlisted => self.value_for_an_unlisted_end(),
                Outcome::Exhausted => self.value_when_exhausted(),
            };
        }
        // Best is a part whose fix alone makes the input pass, and next one that changes it.
        let best = self.wrong_parts().into_iter().min_by_key(|(_, fixed)| {
            let fixed_outcome = run(fixed);
            let still_fails = fixed_outcome.length() != failure.expected;
            let is_unchanged = fixed_outcome == outcome;
            (still_fails, is_unchanged)
        });
        best.map(|(why, _)| why)
    }
}
