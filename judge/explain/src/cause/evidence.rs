//! All that a solution has answered, and the means to find out more.

use foldhash::HashMap;
use problem::case::Case;
use problem::{Answer, Flaw, Input, Ladder, LadderFlaw, Question, Rules, Search};
use runner::process::Response;
use runner::verdict::prober::{Stop, ran_away};
use runner::verdict::{FailedCall, Recurrence, Verdict};

use super::probes;
use crate::Kind;
use crate::diagnosis::Cause;

/// A solution that follows a hash set's order may pass by luck, but hardly this often.
const PASSES_OF_A_CONTROL: usize = 12;
/// A longer list costs more of the budget.
const PASSES_OF_A_LONG_CONTROL: usize = 3;

/// A real solution behind a prober, or a fake one in a test.
pub type Solution = Box<dyn FnMut(&Input) -> Result<Response, Stop> + Send>;

/// What a source of causes finds. It finds nothing if its experiment does not fit in the budget.
pub type Found = Result<Option<Cause>, Stop>;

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

    /// How many steps could be taken away without cutting off a word. With none, exactly one way
    /// leads to each word, so no order of search can find a longer ladder.
    pub fn cycles(&self) -> usize {
        let search = self.search();
        search.steps() + 1 - search.reached()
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

    /// The input with only the words of one shortest ladder, which the solution did not return.
    pub fn ladder_alone(&self) -> Input {
        let ladder = match self.flaw() {
            Some(Flaw::Ladders(mut diff)) if !diff.missing.is_empty() => {
                diff.missing.swap_remove(0)
            }
            _ => self.search().ladder().into_iter().map(String::from).collect(),
        };
        self.input().keeping(|word| ladder.iter().skip(1).any(|needed| needed == word))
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

    /// Whether both are wrong answers, or both crash on one line, or both run away.
    pub fn fails_like(&self, other: &Self) -> bool {
        let ending = |one: &Self| {
            (one.has_answered(), one.ran_away(), one.response.as_ref().map(Response::crash_line))
        };
        !self.is_right && ending(self) == ending(other)
    }
}

/// The kind of a failure with no known cause, which says only how the result is wrong.
pub fn kind_of_result(seen: &Observation) -> Kind {
    match (&seen.response, seen.flaw()) {
        (Some(Response::TimeLimit(_)), _) => Kind::TimeLimit,
        (Some(Response::MemoryLimit), _) => Kind::MemoryLimit,
        (Some(Response::Crash(_)), _) if seen.ran_away() => Kind::StackOverflow,
        (Some(Response::Crash(_)), _) => Kind::Crashes,
        _ if seen.broken_ladder().is_some() => Kind::LadderBroken,
        (_, Some(Flaw::Ladders(diff))) if seen.has_right_length() => {
            if !diff.unexpected.is_empty() {
                Kind::PastLastLevel
            } else if !diff.repeated.is_empty() {
                Kind::LaddersRepeated
            } else {
                Kind::LaddersMissing
            }
        }
        _ if seen.case.expected == 0 => Kind::LadderInvented,
        _ if seen.finds_none() => Kind::LadderMissed,
        _ if seen.is_too_long() => Kind::TooLong,
        _ => Kind::TooShort,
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
        self.seen.has_answered()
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
            let is_short = input.words.len() <= probes::SHORT_LIST;
            let passes = if is_short { PASSES_OF_A_CONTROL } else { PASSES_OF_A_LONG_CONTROL };
            let mut is_right = !input.words.is_empty() && self.ask(&input)?.is_right;
            for _ in 1..passes {
                is_right = is_right && self.ask_again(&input)?.is_right;
            }
            if !is_right {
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
