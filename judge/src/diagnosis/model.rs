//! Builds models of a solution from parts, and keeps those that give every one of its answers.
//!
//! A model is an idea of neighbours, a gate and a walk, any of which may be wrong. What it returns,
//! with a ladder and without, is fitted to the answers.

use super::examiner::{Examiner, Observation};
use super::neighbours::{self, Neighbours};
use super::walk::{Count, Habits, Puzzle, Turn, Walk};
use super::{Finding, mistakes, probes};
use crate::problem::{Input, Question, Random, Rules, differences, stress};
use crate::process::Explanation;

/// Models compare all pairs of words, so they are not run on longer lists.
const LONGEST_MODELLED_LIST: usize = 60;
/// Wrong answers that a model must predict, so that it does not fit by luck.
const WITNESSES: usize = 8;
const WITNESS_TRIES: usize = 2_000;

/// What a model demands of an input, apart from its steps.
#[derive(Clone, Copy, PartialEq)]
enum Gate {
    Right,
    OtherRules,
    BeginListed,
    AtMostWords(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Found(usize),
    EndUnlisted,
    Exhausted,
}

/// What a solution returns for one outcome in which it finds no ladder.
#[derive(Clone, Copy, Default)]
struct Value {
    first: Option<i128>,
    varies: bool,
    /// A count left over from the search is positive once a step is taken. And where a ladder is
    /// missed, a value that may be anything would explain anything.
    must_be_constant: bool,
}

#[derive(Clone, Copy)]
struct Model<'a> {
    rules: Rules,
    neighbours: &'a Neighbours,
    gate: Gate,
    walk: Walk,
    wrong_walk: Option<&'a Explanation>,
    /// What it adds to each length that it finds.
    extra: Option<i128>,
    /// For an unlisted end word, and for a search that runs out.
    values: [Value; 2],
}

pub fn explain(examiner: &mut Examiner, failing: &Observation) -> Finding {
    let Input { begin, end, words } = &failing.input;
    if words.len() > LONGEST_MODELLED_LIST || begin == end {
        return Ok(None);
    }
    let (ideas, wrong_walks) =
        (neighbours::all(examiner), mistakes::wrong_walks(examiner.question));
    let mut models = fitting(examiner, failing, &ideas, &wrong_walks);

    // Ask more wherever the best model expects a wrong answer, until enough of those are seen.
    let is_witness = |seen: &Observation| seen.length.is_some() && !seen.has_right_length();
    let mut witnesses = examiner.observations.iter().filter(|seen| is_witness(seen)).count();
    let mut random = Random::new(1);
    for _ in 0..WITNESS_TRIES {
        let Some(best) = models.first().filter(|_| witnesses < WITNESSES) else { break };
        let input = stress::random_input(&mut random, 30);
        if examiner.question.is_within_bounds(&input) && !best.finds_right_length(&input) {
            let seen = examiner.ask(&input)?;
            witnesses += usize::from(is_witness(&seen));
            models.retain_mut(|model| model.fit(&seen));
        }
    }

    // Of the models with the fewest mistakes, all must blame the same one.
    let fewest = models.iter().map(Model::mistakes).min().filter(|_| witnesses >= WITNESSES);
    models.retain(|model| Some(model.mistakes()) == fewest);
    let blame = |model: &Model| model.blame(failing, &ideas[0], examiner.question);
    let mut blamed = models.first().and_then(blame);
    if models.iter().any(|model| blame(model) != blamed) {
        return Ok(None);
    }
    if let Some(explanation) = blamed.as_mut().filter(|_| fewest > Some(1)) {
        explanation.message += " There is a second mistake, too.";
    }
    Ok(blamed)
}

/// The models that fit: those with a right walk if there are any, and otherwise the others.
fn fitting<'a>(
    examiner: &Examiner,
    failing: &Observation,
    ideas: &'a [Neighbours],
    wrong_walks: &'a [(Explanation, Vec<Walk>)],
) -> Vec<Model<'a>> {
    let mut observations: Vec<&Observation> = vec![failing];
    observations.extend(examiner.observations.iter().filter(|seen| {
        seen.input.begin != seen.input.end && seen.input.words.len() <= LONGEST_MODELLED_LIST
    }));
    let mut single_words = observations.clone();
    single_words.retain(|seen| seen.input.words.len() == 1 && !seen.input.lists(&seen.input.begin));

    // A step that cannot be taken back makes it matter from which ends a right walk starts.
    let mut right_walks = vec![Walk::default()];
    for turn in [Turn::Stay, Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin] {
        let walk = Walk { turn: Some(turn), count: Count::Levels, ..Walk::default() };
        right_walks.extend(Habits::all().take(4).map(|habits| Walk { habits, ..walk }));
    }
    let bare = |length| examiner.recall(&probes::bare_ladder(length));
    let first_missed = (2..).map_while(bare).find(|seen| seen.finds_none());
    let mut gates = vec![Gate::Right, Gate::OtherRules, Gate::BeginListed];
    if let Some(missed) = first_missed.filter(|missed| missed.expected > 2) {
        gates.push(Gate::AtMostWords(missed.expected - 1));
    }

    let (mut models, mut bases) = (Vec::new(), Vec::new());
    for neighbours in ideas {
        for &gate in &gates {
            let (rules, walk, values) = (examiner.rules, Walk::default(), Default::default());
            let base =
                Model { rules, neighbours, gate, walk, wrong_walk: None, extra: None, values };
            let walks = if neighbours.mistake.is_some() { &right_walks[..] } else { &[walk] };
            models.extend(
                walks.iter().find_map(|&walk| Model { walk, ..base }.fitted(&mut observations)),
            );
            // Every walk treats a list of one word alike, so those lists tell the other parts.
            if base.mistakes() == 0 || base.fitted(&mut single_words).is_some() {
                bases.push(base);
            }
        }
    }
    if models.is_empty() {
        bases.sort_by_key(Model::mistakes);
        let is_right_enough = bases[0].fitted(&mut single_words).is_some();
        for base in bases.iter().take(if is_right_enough { 1 } else { 3 }) {
            for (mistake, codings) in wrong_walks {
                for (&walk, habits) in
                    codings.iter().flat_map(|walk| Habits::all().map(move |habits| (walk, habits)))
                {
                    let model =
                        Model { walk: Walk { habits, ..walk }, wrong_walk: Some(mistake), ..*base };
                    models.extend(model.fitted(&mut observations));
                }
            }
        }
    }
    models.sort_by_key(Model::mistakes);
    models
}

impl Model<'_> {
    fn run(&self, input: &Input) -> Outcome {
        let rules = if self.gate == Gate::OtherRules { self.rules.other() } else { self.rules };
        let mut words: Vec<&str> = input.words.iter().map(String::as_str).collect();
        let end = words.iter().position(|word| *word == input.end).unwrap_or(words.len());
        if end == words.len() {
            if rules == Rules::LeetCode {
                return Outcome::EndUnlisted;
            }
            words.push(&input.end);
        }
        words.push(&input.begin);
        match (self.gate, self.walk.run(&Puzzle { words, end, steps: &*self.neighbours.steps })) {
            (Gate::BeginListed, _) if !input.lists(&input.begin) => Outcome::Exhausted,
            (Gate::AtMostWords(most), Some(length)) if length > most => Outcome::Exhausted,
            (_, length) => length.map_or(Outcome::Exhausted, Outcome::Found),
        }
    }

    fn finds_right_length(&self, input: &Input) -> bool {
        let found = if let Outcome::Found(length) = self.run(input) { length } else { 0 };
        found == input.answer(self.rules)
    }

    /// Whether it can give this answer too. A crash shows another fault, and says nothing of these.
    fn fit(&mut self, seen: &Observation) -> bool {
        let Some(answer) = seen.length else { return true };
        let value = match self.run(&seen.input) {
            Outcome::Found(length) => {
                let extra = answer.saturating_sub(length as i128);
                return *self.extra.get_or_insert(extra) == extra && extra.unsigned_abs() < 1_000;
            }
            outcome => &mut self.values[usize::from(outcome == Outcome::Exhausted)],
        };
        let can_step =
            || seen.input.words.iter().any(|word| differences(word, &seen.input.begin) == 1);
        value.varies |= *value.first.get_or_insert(answer) != answer;
        value.must_be_constant |= seen.expected > 0 || answer < 0 || (answer == 0 && can_step());
        !(value.varies && value.must_be_constant)
    }

    /// An observation that rules one model out is tried sooner on the next, which it may rule out too.
    fn fitted(mut self, observations: &mut [&Observation]) -> Option<Self> {
        let Some(misfit) = observations.iter().position(|seen| !self.fit(seen)) else {
            return Some(self);
        };
        observations[..=misfit].rotate_right(1);
        None
    }

    fn mistakes(&self) -> usize {
        let wrong = [
            self.neighbours.mistake.is_some(),
            self.gate != Gate::Right,
            self.wrong_walk.is_some(),
            self.extra.is_some_and(|extra| extra != 0),
            self.values
                .iter()
                .any(|value| value.varies || value.first.is_some_and(|first| first != 0)),
        ];
        wrong.iter().filter(|&&is_wrong| is_wrong).count()
    }

    /// The mistake from which this input suffers.
    fn blame(
        &self,
        failing: &Observation,
        right: &Neighbours,
        question: Question,
    ) -> Option<Explanation> {
        let outcome = self.run(&failing.input);
        if self.finds_right_length(&failing.input) {
            let value = self.values[usize::from(outcome == Outcome::Exhausted)];
            return match outcome {
                _ if question != Question::Length => None,
                Outcome::Found(_) => self.extra.map(mistakes::miscounted_by),
                _ => Some(mistakes::no_ladder_value(value.first.filter(|_| !value.varies))),
            };
        }
        let gate = match self.gate {
            Gate::Right => None,
            Gate::OtherRules => Some(mistakes::other_rules(self.rules)),
            Gate::BeginListed => Some(mistakes::begin_required()),
            Gate::AtMostWords(most) => Some(mistakes::stops_after(most)),
        };
        let mut parts = vec![
            (gate, Self { gate: Gate::Right, ..*self }),
            (self.neighbours.mistake.clone(), Model { neighbours: right, ..*self }),
            (self.wrong_walk.cloned(), Self { walk: Walk::default(), ..*self }),
        ];
        // Best is a part whose mending alone makes the input pass, and next one that changes it.
        parts.sort_by_key(|(_, mended)| {
            (!mended.finds_right_length(&failing.input), mended.run(&failing.input) == outcome)
        });
        parts.into_iter().find_map(|(mistake, _)| mistake)
    }
}
