//! Puts questions to a solution, and remembers its answers.

use super::probes;
use crate::case::Case;
use crate::problem::{Answer, Input, Ladder, Question, Rules};
use crate::process::Response;
use crate::program::Session;
use crate::verdict::Verdict;
use crate::verdict::prober::{Budget, Prober, Stop, ran_away};

/// For all the failures of one run.
const BUDGET: Budget = Budget { calls: 1_000, words: 30_000, starts: 24 };

/// One question and the solution's response.
#[derive(Clone)]
pub struct Observation {
    pub input: Input,
    pub expected: usize,
    pub response: Response,
    pub is_right: bool,
    /// The number returned, or the number of words in the shortest ladder returned.
    pub length: Option<i128>,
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
        Self { input: case.input.clone(), expected: case.expected, response, is_right, length }
    }

    pub fn ladders(&self) -> &[Ladder] {
        self.response.answer().map_or(&[], Answer::ladders)
    }

    pub fn has_right_length(&self) -> bool {
        self.length == Some(self.expected as i128)
    }

    /// Whether the answer is a way of saying that there is no ladder: 0, -1 or an "infinity".
    pub fn finds_none(&self) -> bool {
        self.length.is_some_and(|length| !(1..9_999).contains(&length))
    }

    pub fn is_too_long(&self) -> bool {
        self.expected > 0 && !self.finds_none() && self.length > Some(self.expected as i128)
    }
}

pub struct Examiner {
    pub question: Question,
    pub rules: Rules,
    pub observations: Vec<Observation>,
    pub prober: Prober,
    has_surveyed: bool,
}

impl Examiner {
    pub fn new(judged: &Session) -> Self {
        Self {
            question: judged.program.question(),
            rules: judged.program.source.rules,
            observations: Vec::new(),
            prober: Prober::new(judged, BUDGET),
            has_surveyed: false,
        }
    }

    /// The solution's first response to this input.
    pub fn ask(&mut self, input: &Input) -> Result<Observation, Stop> {
        if let Some(known) = self.recall(input) {
            return Ok(known.clone());
        }
        let observation = self.ask_again(input)?;
        self.observations.push(observation.clone());
        Ok(observation)
    }

    pub fn ask_again(&mut self, input: &Input) -> Result<Observation, Stop> {
        let case = Case { question: self.question, ..Case::made_up("", input.clone(), self.rules) };
        Ok(Observation::new(&case, self.prober.ask(input)?.response))
    }

    pub fn recall(&self, input: &Input) -> Option<&Observation> {
        self.observations.iter().find(|seen| seen.input == *input)
    }

    /// Asks the standard probes, once.
    pub fn survey(&mut self) -> Result<(), Stop> {
        if std::mem::replace(&mut self.has_surveyed, true) {
            return Ok(());
        }
        self.ask_all(probes::survey(self.rules))
    }

    /// Asks those that suit the question, as far as the budget goes.
    pub fn ask_all(&mut self, inputs: Vec<Input>) -> Result<(), Stop> {
        // A solution that runs away would do so again, and leave no budget for sharper questions.
        let mut needs_a_ladder = false;
        for input in inputs {
            if !self.question.is_within_bounds(&input)
                || (needs_a_ladder && input.answer(self.rules) == 0)
            {
                continue;
            }
            match self.ask(&input) {
                Ok(seen) if ran_away(&seen.response) && seen.expected > 0 => break,
                Ok(seen) => needs_a_ladder |= ran_away(&seen.response),
                Err(Stop::OutOfBudget) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
