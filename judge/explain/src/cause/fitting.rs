//! Builds simulations of a solution from parts, and keeps those that give every one of its answers.

use std::ops::Range;

use problem::{ALPHABET, Input, Question, Random, Rules, differences, stress};
use runner::verdict::prober::Stop;

use super::evidence::{Evidence, Failure, Found, Observation};
use super::{measured, probes};
use crate::diagnosis::Cause;
use crate::known_bugs::{
    Count, KnownBug, Neighbours, Outcome, Precondition, Simulation, Style, Traversal, Turn,
    known_bugs, positions,
};

/// Simulations compare all pairs of words, so they are not fitted to longer lists.
const LONGEST_SIMULATED_LIST: usize = 60;
/// Wrong answers that a simulation must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 2_000;
/// With more wrong parts than this, a simulation can be made to fit nearly anything.
const MOST_BUGS: usize = 2;
/// An answer that is off by any other amount is not taken for a miscount of the ladder found.
const PLAUSIBLE_MISCOUNTS: Range<i128> = -2..1_000;

/// A part of a simulation, with its bug if it has one.
type Part<T> = (T, Option<Cause>);

/// All that simulations of one solution are built from.
struct Parts {
    preconditions: Vec<Part<Precondition>>,
    ideas: Vec<Part<Neighbours>>,
    known: Vec<KnownBug>,
}

/// A simulation, with what it must return in order to give the answers seen so far.
#[derive(Clone, Copy, Default)]
struct Fit<'a> {
    simulation: Simulation,
    rules: Rules,
    precondition_bug: Option<&'a Cause>,
    neighbours_bug: Option<&'a Cause>,
    search_bug: Option<&'a Cause>,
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
            return seen.case.expected == 0;
        };
        let first = *self.first.get_or_insert(answer);
        if answer != first {
            self.varies = true;
        }
        let misses_a_ladder = seen.case.expected > 0;
        if misses_a_ladder || answer < 0 || (answer == 0 && has_a_first_step(seen.input())) {
            self.must_be_constant = true;
        }
        !(self.varies && self.must_be_constant)
    }

    /// The bug in this value, if it has one. `when` says which inputs have this outcome, and
    /// `other` is what is returned for the other outcome without a ladder.
    fn cause(self, when: &str, other: Self) -> Option<Cause> {
        if self.first.is_none() || self.may_be_no_number || self.constant() == Some(0) {
            return None;
        }
        // Unless the other outcome is seen to differ, the bug is said of both.
        let is_alike = other.first.is_none() || other.constant() == self.constant();
        let is_shared = is_alike && !other.may_be_no_number;
        let when = if is_shared { "there is no ladder" } else { when };
        Some(measured::no_ladder_value(when, self.constant()))
    }
}

fn has_a_first_step(input: &Input) -> bool {
    input.words.iter().any(|word| differences(word, &input.begin) == 1)
}

fn can_be_simulated(seen: &Observation) -> bool {
    seen.input().begin != seen.input().end && seen.input().words.len() <= LONGEST_SIMULATED_LIST
}

/// Whether it is a wrong number, on an input that simulations can be held to.
fn is_witness(seen: &Observation) -> bool {
    can_be_simulated(seen) && seen.length.is_some() && !seen.has_right_length()
}

/// The bug behind a failure, if the simplest simulations that fit the solution agree on one.
pub fn fit(evidence: &mut Evidence, Failure { seen: failure, .. }: &Failure) -> Found {
    if failure.answer().is_none() || !can_be_simulated(failure) {
        return Ok(None);
    }
    let known = known_bugs(evidence.question);
    let ideas = ideas_of_neighbours(evidence, &known);
    let parts = Parts { preconditions: plausible_preconditions(evidence), ideas, known };
    let mut fits = simulations_that_fit(&parts, evidence, failure);
    let witnesses = gather_witnesses(evidence, &mut fits)?;
    let Some(fewest_bugs) = fits.iter().map(|fit| fit.bugs().len()).min() else {
        return Ok(None);
    };
    if witnesses < WITNESSES || fewest_bugs > MOST_BUGS {
        return Ok(None);
    }
    fits.retain(|fit| fit.bugs().len() == fewest_bugs);
    Ok(agreed_explanation(&fits, failure, evidence.question))
}

/// Asks the solution wherever the best simulation expects a wrong answer, and drops the simulations that its
/// answers rule out. Returns the number of witnesses seen, earlier ones included.
fn gather_witnesses(evidence: &mut Evidence, fits: &mut Vec<Fit>) -> Result<usize, Stop> {
    let mut witnesses = evidence.seen().iter().filter(|seen| is_witness(seen)).count();
    let mut random = Random::new(1);
    for _ in 0..WITNESS_TRIES {
        if witnesses >= WITNESSES {
            break;
        }
        let Some(best) = fits.first() else { break };
        let input = stress::random_input(&mut random, 30);
        if evidence.question.is_within_bounds(&input) && !best.finds_right_length(&input) {
            let seen = evidence.ask(&input)?;
            if is_witness(&seen) {
                witnesses += 1;
            }
            fits.retain_mut(|fit| fit.admits(&seen));
        }
    }
    Ok(witnesses)
}

/// The bug that every simulation blames for the failure, with a second one if they all have that
/// too.
fn agreed_explanation(fits: &[Fit], failure: &Observation, question: Question) -> Option<Cause> {
    let (first, others) = fits.split_first()?;
    let blamed = first.blame(failure, question)?;
    if !others.iter().all(|fit| fit.blame(failure, question).as_ref() == Some(&blamed)) {
        return None;
    }
    let is_shared = |bug: &Cause| fits.iter().all(|fit| fit.bugs().contains(bug));
    match first.bugs().iter().find(|bug| bug.kind != blamed.kind && is_shared(bug)) {
        Some(second) if question == Question::Length => Some(measured::both(blamed, second)),
        _ => Some(blamed),
    }
}

/// The simulations that fit, from the fewest bugs on. Bugs in the search are tried only if no right one
/// fits.
fn simulations_that_fit<'a>(
    parts: &'a Parts,
    evidence: &Evidence,
    failure: &Observation,
) -> Vec<Fit<'a>> {
    let mut observations: Vec<&Observation> = vec![failure];
    observations.extend(evidence.seen().iter().filter(|seen| can_be_simulated(seen)));
    // Every traversal treats a list of one word alike, so those lists test the neighbours and the precondition
    // alone.
    let mut one_word_lists = observations.clone();
    one_word_lists
        .retain(|seen| seen.input().words.len() == 1 && !seen.input().lists(&seen.input().begin));

    let right_traversals = right_traversals();
    let mut fits = Vec::new();
    let mut bases = Vec::new();
    for &(neighbours, ref neighbours_bug) in &parts.ideas {
        // With the right neighbours all right traversals give the same answers, so one is enough.
        let traversals = if neighbours == Neighbours::Right {
            &right_traversals[..1]
        } else {
            &right_traversals
        };
        for &(precondition, ref precondition_bug) in &parts.preconditions {
            let base = Fit {
                simulation: Simulation { neighbours, precondition, ..Simulation::default() },
                rules: evidence.rules,
                precondition_bug: precondition_bug.as_ref(),
                neighbours_bug: neighbours_bug.as_ref(),
                ..Fit::default()
            };
            let fitted = |&traversal| base.with_traversal(traversal).fitted(&mut observations);
            fits.extend(traversals.iter().find_map(fitted));
            if base.fitted(&mut one_word_lists).is_some() {
                bases.push(base);
            }
        }
    }
    if fits.is_empty() {
        fits = fits_with_search_bugs(bases, &parts.known, &mut observations);
    }
    fits.sort_by_cached_key(|fit| fit.bugs().len());
    fits
}

/// `bases` are the simulations whose neighbours and precondition may be the solution's. There are many wrong
/// traversals, so they are tried only on the best two, or on the best alone if that has no bug.
fn fits_with_search_bugs<'a>(
    mut bases: Vec<Fit<'a>>,
    known: &'a [KnownBug],
    observations: &mut [&Observation],
) -> Vec<Fit<'a>> {
    bases.sort_by_cached_key(|base| base.bugs().len());
    let is_right_otherwise = bases.first().is_some_and(|base| base.bugs().is_empty());
    bases.truncate(if is_right_otherwise { 1 } else { 2 });

    let mut fits = Vec::new();
    for base in bases {
        for bug in known.iter().filter(|bug| bug.cause.is_some()) {
            let base = Fit { search_bug: bug.cause.as_ref(), ..base };
            for &traversal in &bug.searches {
                for style in Style::all() {
                    let unfitted = base.with_traversal(Traversal { style, ..traversal });
                    fits.extend(unfitted.fitted(observations));
                }
            }
        }
    }
    fits
}

/// The plain search first, and then those from both ends. Wrong neighbours may allow a step in one
/// direction only, and then these give different answers.
fn right_traversals() -> Vec<Traversal> {
    let mut traversals = vec![Traversal::default()];
    for turn in [Turn::Stay, Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin] {
        for is_reversed in [false, true] {
            for checks_early in [false, true] {
                let style = Style { is_reversed, checks_early, ..Style::default() };
                traversals.push(Traversal {
                    turn: Some(turn),
                    count: Count::Levels,
                    style,
                    ..Traversal::default()
                });
            }
        }
    }
    traversals
}

fn plausible_preconditions(evidence: &Evidence) -> Vec<Part<Precondition>> {
    let mut preconditions = vec![
        (Precondition::Right, None),
        (Precondition::OtherRules, Some(measured::other_rules(evidence.rules))),
        (Precondition::BeginListed, Some(measured::begin_required())),
    ];
    // The shortest bare ladder that the solution misses suggests a limit on the length.
    let mut asked = (2..100).map_while(|length| evidence.recall(&probes::bare_ladder(length)));
    if let Some(missed) = asked.find(|seen| seen.finds_none())
        && missed.case.expected > 2
    {
        let most = missed.case.expected - 1;
        preconditions.push((Precondition::AtMostWords(most), Some(measured::stops_after(most))));
    }
    preconditions
}

/// The right idea first, and then the wrong ones.
fn ideas_of_neighbours(evidence: &Evidence, known: &[KnownBug]) -> Vec<Part<Neighbours>> {
    let mut ideas = vec![(Neighbours::Right, None)];
    for is_brought_in in [true, false] {
        let probe = |letter| probes::needing_letter(letter, is_brought_in);
        for group in split_by_answer(evidence, ALPHABET.iter().copied(), probe) {
            let cause = measured::letters_never_tried(&group);
            ideas.push((Neighbours::without_letters(group), Some(cause)));
        }
    }
    let probe = |(letters, position)| probes::needing_position(letters, position);
    for group in split_by_answer(evidence, positions(), probe) {
        let idea = Neighbours::without_positions(|letters, at| group.contains(&(letters, at)));
        ideas.push((idea, Some(measured::positions_never_changed(&group))));
    }
    for bug in known.iter().filter(|bug| bug.cause.is_some()) {
        ideas.extend(bug.neighbours.iter().map(|&idea| (idea, bug.cause.clone())));
    }
    ideas
}

/// Splits a family of probes, which should all get one answer, into those answered like the first
/// and the rest. Either group may be the one that the solution gets wrong. Gives none if all agree.
fn split_by_answer<T: Copy>(
    evidence: &Evidence,
    family: impl Iterator<Item = T>,
    probe: impl Fn(T) -> Input,
) -> Vec<Vec<T>> {
    let answer = |member: &T| evidence.recall(&probe(*member))?.length;
    let answered: Vec<T> = family.filter(|member| answer(member).is_some()).collect();
    let first = answered.first().and_then(answer);
    let (alike, others): (Vec<T>, Vec<T>) =
        answered.iter().partition(|member| answer(member) == first);
    if others.is_empty() { Vec::new() } else { vec![alike, others] }
}

impl Fit<'_> {
    fn with_traversal(self, traversal: Traversal) -> Self {
        Self { simulation: Simulation { traversal, ..self.simulation }, ..self }
    }

    fn finds_right_length(&self, input: &Input) -> bool {
        self.simulation.run(input, self.rules).length() == input.answer(self.rules)
    }

    /// Takes in one more response, and tells whether the simulation can give it along with the earlier
    /// ones.
    fn admits(&mut self, seen: &Observation) -> bool {
        match self.simulation.run(seen.input(), self.rules) {
            Outcome::Found(length) => {
                // No simulation crashes, or answers with no number, where it finds a ladder.
                let Some(answer) = seen.length else { return false };
                let added = answer.saturating_sub(length as i128);
                let first_added = *self.added_to_length.get_or_insert(added);
                added == first_added && PLAUSIBLE_MISCOUNTS.contains(&added)
            }
            Outcome::EndUnlisted => self.end_unlisted.admits(seen),
            Outcome::Exhausted => self.exhausted.admits(seen),
        }
    }

    /// The simulation with what it has learnt from the observations, if it admits them all. One that
    /// rules it out is moved to the front, since that may well rule out the next simulation too.
    fn fitted(mut self, observations: &mut [&Observation]) -> Option<Self> {
        for index in 0..observations.len() {
            if !self.admits(observations[index]) {
                observations[..=index].rotate_right(1);
                return None;
            }
        }
        Some(self)
    }

    /// Each wrong part of the search, with the simulation that has that part fixed.
    fn wrong_parts(&self) -> Vec<(Cause, Simulation)> {
        let wrong = self.simulation;
        let right = Simulation::default();
        let parts = [
            (self.precondition_bug, Simulation { precondition: right.precondition, ..wrong }),
            (self.neighbours_bug, Simulation { neighbours: right.neighbours, ..wrong }),
            (self.search_bug, Simulation { traversal: right.traversal, ..wrong }),
        ];
        parts.into_iter().filter_map(|(bug, fixed)| Some((bug?.clone(), fixed))).collect()
    }

    fn miscount(&self) -> Option<Cause> {
        self.added_to_length.filter(|&added| added != 0).map(measured::miscounted_by)
    }

    fn value_for_an_unlisted_end(&self) -> Option<Cause> {
        self.end_unlisted.cause("the end word is not in the list", self.exhausted)
    }

    fn value_when_exhausted(&self) -> Option<Cause> {
        self.exhausted.cause("the end word is listed but cannot be reached", self.end_unlisted)
    }

    fn bugs(&self) -> Vec<Cause> {
        let mut bugs: Vec<Cause> = self.wrong_parts().into_iter().map(|(cause, _)| cause).collect();
        bugs.extend(self.miscount());
        // Wrong values for the two outcomes without a ladder count as one bug.
        bugs.extend(self.value_when_exhausted().or(self.value_for_an_unlisted_end()));
        bugs
    }

    /// The bug from which this input suffers.
    fn blame(&self, failure: &Observation, question: Question) -> Option<Cause> {
        let run = |simulation: &Simulation| simulation.run(failure.input(), self.rules);
        let outcome = run(&self.simulation);
        if outcome.length() == failure.case.expected {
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
            let still_fails = fixed_outcome.length() != failure.case.expected;
            let is_unchanged = fixed_outcome == outcome;
            (still_fails, is_unchanged)
        });
        best.map(|(cause, _)| cause)
    }
}
