//! All that a solution has answered, and the means to find out more.

use foldhash::HashMap;
use problem::case::Case;
use problem::{Answer, Flaw, Input, Ladder, LadderFlaw, Question, Rules, Search};
use runner::process::Response;
use runner::verdict::prober::{Stop, ran_away};
use runner::verdict::{FailedCall, Recurrence, Verdict};

use super::probes;

/// A solution that follows a hash set's order may pass once by luck.
const PASSES_OF_A_CONTROL: usize = 3;

/// A real solution behind a prober, or a fake one in a test.
pub type Solution = Box<dyn FnMut(&Input) -> Result<Response, Stop> + Send>;

/// One input and the solution's response.
#[derive(Clone)]
pub struct Observation {
    pub case: Case,
    /// `None` for a judged case that passed, whose answer may be too large to keep.
    pub response: Option<Response>,
    pub is_right: bool,
    /// The number returned, or the number of words in the shortest ladder returned.
    pub length: Option<i128>,
}

/// How a call went wrong, as far as two failures must agree to count as alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    None,
    WrongAnswer,
    Crash {
        line: Option<usize>,
    },
    /// It ran out of time, memory or stack.
    Runaway,
}

/// The failure whose cause is wanted.
pub struct Failure {
    pub seen: Observation,
    pub recurrence: Recurrence,
    pub printed_bytes: usize,
    /// The judged function has no loop, no branch and no call.
    pub is_a_stub: bool,
}

pub struct Evidence {
    pub question: Question,
    pub rules: Rules,
    solution: Solution,
    /// Every response so far, those to the judged cases included.
    seen: Vec<Observation>,
    /// Where in `seen` the response to an input is, if it is kept.
    places: HashMap<Input, usize>,
}

impl Observation {
    pub fn new(case: &Case, response: Response) -> Self {
        let length = match (case.question, response.answer()) {
            (Question::Length, Some(answer)) => answer.number(),
            (_, Some(answer @ (Answer::Words(_) | Answer::Ladders(_)))) => {
                Some(answer.ladders().iter().map(Vec::len).min().unwrap_or(0) as i128)
            }
            _ => None,
        };
        let is_right = Verdict::of(case, &response) == Verdict::Accepted;
        Self { case: case.clone(), response: Some(response), is_right, length }
    }

    pub fn passed(case: &Case) -> Self {
        let length = Some(case.expected as i128);
        Self { case: case.clone(), response: None, is_right: true, length }
    }

    pub fn input(&self) -> &Input {
        &self.case.input
    }

    pub fn search(&self) -> Search<'_> {
        Search::new(self.input(), self.case.rules)
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.response.as_ref()?.answer()
    }

    pub fn ladders(&self) -> &[Ladder] {
        self.answer().map_or(&[], Answer::ladders)
    }

    pub fn flaw(&self) -> Option<Flaw> {
        self.case.flaw_in(self.answer()?)
    }

    /// The first list of words in the answer that is no ladder of any length.
    pub fn broken_ladder(&self) -> Option<&Ladder> {
        let flaw = |words| LadderFlaw::of_any_length(words, self.input(), self.case.rules);
        self.ladders().iter().find(|words| flaw(words).is_some())
    }

    pub fn has_answered(&self) -> bool {
        self.is_right || self.answer().is_some()
    }

    pub fn has_right_length(&self) -> bool {
        self.length == Some(self.case.expected as i128)
    }

    /// Whether the answer is a way of saying that there is no ladder: 0, -1 or an "infinity".
    pub fn finds_none(&self) -> bool {
        self.length.is_some_and(|length| !(1..9_999).contains(&length))
    }

    pub fn is_too_long(&self) -> bool {
        let expected = self.case.expected as i128;
        expected > 0 && !self.finds_none() && self.length > Some(expected)
    }

    pub fn ran_away(&self) -> bool {
        self.response.as_ref().is_some_and(ran_away)
    }

    pub fn symptom(&self) -> Symptom {
        match &self.response {
            _ if self.is_right => Symptom::None,
            _ if self.ran_away() => Symptom::Runaway,
            Some(Response::Crash(crash)) => Symptom::Crash { line: crash.line },
            _ => Symptom::WrongAnswer,
        }
    }
}

impl Failure {
    pub fn new(failed: &FailedCall, recurrence: &Recurrence, is_a_stub: bool) -> Self {
        Self {
            seen: Observation::new(&failed.case, failed.call.response.clone()),
            recurrence: recurrence.clone(),
            printed_bytes: failed.call.prints.total_bytes,
            is_a_stub,
        }
    }

    pub fn is_a_wrong_answer(&self) -> bool {
        self.seen.symptom() == Symptom::WrongAnswer
    }
}

impl Evidence {
    pub fn new(solution: Solution, question: Question, rules: Rules) -> Self {
        Self { question, rules, solution, seen: Vec::new(), places: HashMap::default() }
    }

    pub fn seen(&self) -> &[Observation] {
        &self.seen
    }

    pub fn remember(&mut self, observation: Observation) {
        if observation.response.is_some() {
            self.places.insert(observation.input().clone(), self.seen.len());
        }
        self.seen.push(observation);
    }

    pub fn recall(&self, input: &Input) -> Option<&Observation> {
        self.places.get(input).map(|&place| &self.seen[place])
    }

    /// Calls the solution, unless its response to this input is known.
    pub fn ask(&mut self, input: &Input) -> Result<Observation, Stop> {
        if let Some(known) = self.recall(input) {
            return Ok(known.clone());
        }
        let observation = self.ask_again(input)?;
        self.remember(observation.clone());
        Ok(observation)
    }

    pub fn ask_again(&mut self, input: &Input) -> Result<Observation, Stop> {
        let case = Case { question: self.question, ..Case::made_up("", input.clone(), self.rules) };
        Ok(Observation::new(&case, (self.solution)(input)?))
    }

    /// Whether the response to each of these inputs passes a test.
    pub fn on_each(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        test: impl Fn(&Observation) -> bool,
    ) -> Result<bool, Stop> {
        for input in inputs {
            if !test(&self.ask(&input)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the solution is right on each of these inputs, again and again.
    pub fn passes(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<bool, Stop> {
        for input in inputs {
            let mut is_right = !input.words.is_empty() && self.ask(&input)?.is_right;
            for _ in 1..PASSES_OF_A_CONTROL {
                is_right = is_right && self.ask_again(&input)?.is_right;
            }
            if !is_right {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the solution is wrong on this input, again and again.
    pub fn fails_again(&mut self, input: &Input) -> Result<bool, Stop> {
        for _ in 0..PASSES_OF_A_CONTROL {
            if self.ask_again(input)?.is_right {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether every response so far passes a test. One that fails it refutes a claim about them all.
    pub fn always(&self, test: impl Fn(&Observation) -> bool) -> bool {
        self.seen.iter().all(test)
    }

    /// Asks many small inputs, as far as the budget goes. Each crash may cost a process, so a
    /// solution that crashes is asked fewer.
    pub fn survey(&mut self, failure: &Failure) -> Result<(), Stop> {
        let inputs = match failure.is_a_wrong_answer() {
            true => probes::survey(self.rules),
            false => probes::short_survey(self.rules),
        };
        // A solution that runs away would do so again, and leave no budget for other experiments.
        let mut needs_a_ladder = false;
        for input in inputs {
            let is_skipped = needs_a_ladder && input.answer(self.rules) == 0;
            if is_skipped || !self.question.is_within_bounds(&input) {
                continue;
            }
            match self.ask(&input) {
                Ok(seen) if seen.ran_away() && seen.case.expected > 0 => break,
                Ok(seen) => needs_a_ladder |= seen.ran_away(),
                Err(Stop::OutOfBudget) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
