//! Puts questions to a solution, and remembers its answers.

use foldhash::HashMap;
use problem::case::Case;
use problem::{Answer, Flaw, Input, Ladder, Question, Rules};
use runner::process::{Response, RunError};
use runner::verdict::Verdict;
use runner::verdict::prober::{Stop, ran_away, within_budget};

/// A real solution behind a prober, or a fake one in a test.
pub type Solution<'a> = Box<dyn FnMut(&Input) -> Result<Response, Stop> + Send + 'a>;

/// One question and the solution's response.
#[derive(Clone)]
pub struct Observation {
    pub input: Input,
    pub expected: usize,
    /// `None` for a judged case that passed, whose answer may be too large to keep.
    pub response: Option<Response>,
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
        let (input, response) = (case.input.clone(), Some(response));
        Self { input, expected: case.expected, response, is_right, length }
    }

    pub fn passed(case: &Case) -> Self {
        let (input, expected) = (case.input.clone(), case.expected);
        Self { input, expected, response: None, is_right: true, length: Some(expected as i128) }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.response.as_ref()?.answer()
    }

    pub fn ladders(&self) -> &[Ladder] {
        self.answer().map_or(&[], Answer::ladders)
    }

    pub fn flaw(&self, question: Question, rules: Rules) -> Option<Flaw> {
        question.flaw(self.answer()?, &self.input, rules, self.expected)
    }

    pub fn has_answered(&self) -> bool {
        self.is_right || self.answer().is_some()
    }

    pub fn has_right_length(&self) -> bool {
        self.length == Some(self.expected as i128)
    }

    /// Whether the answer is a way of saying that there is no ladder: 0, -1 or an "infinity".
    pub fn finds_none(&self) -> bool {
        self.length.is_some_and(|length| !(1..9_999).contains(&length))
    }

    pub fn finds_a_ladder(&self) -> bool {
        self.length.is_some() && !self.finds_none()
    }

    pub fn is_too_long(&self) -> bool {
        self.expected > 0 && self.finds_a_ladder() && self.length > Some(self.expected as i128)
    }

    pub fn ran_away(&self) -> bool {
        self.response.as_ref().is_some_and(ran_away)
    }

    /// How it went wrong, as far as two failures need to agree to count as alike.
    pub fn symptom(&self) -> Symptom {
        match &self.response {
            _ if self.is_right => Symptom::None,
            _ if self.ran_away() => Symptom::Runaway,
            Some(Response::Crash(crash)) => Symptom::Crash { line: crash.line },
            _ => Symptom::WrongAnswer,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    None,
    WrongAnswer,
    Crash { line: Option<usize> },
    Runaway,
}

pub struct Examiner<'a> {
    pub question: Question,
    pub rules: Rules,
    solution: Solution<'a>,
    /// Every response to a valid input, those to the judged cases included.
    seen: Vec<Observation>,
    /// Where in `seen` the response to an input is, if it is kept.
    places: HashMap<Input, usize>,
}

impl<'a> Examiner<'a> {
    pub fn new(solution: Solution<'a>, question: Question, rules: Rules) -> Self {
        Self { question, rules, solution, seen: Vec::new(), places: HashMap::default() }
    }

    pub fn seen(&self) -> &[Observation] {
        &self.seen
    }

    pub fn remember(&mut self, observation: Observation) {
        if observation.response.is_some() {
            self.places.insert(observation.input.clone(), self.seen.len());
        }
        self.seen.push(observation);
    }

    pub fn recall(&self, input: &Input) -> Option<&Observation> {
        self.places.get(input).map(|&place| &self.seen[place])
    }

    /// Asks the solution, unless its response to this input is known.
    pub fn ask(&mut self, input: &Input) -> Result<Observation, Stop> {
        if let Some(known) = self.recall(input) {
            return Ok(known.clone());
        }
        let observation = self.ask_again(input)?;
        if is_valid(input, self.rules) {
            self.remember(observation.clone());
        }
        Ok(observation)
    }

    pub fn ask_again(&mut self, input: &Input) -> Result<Observation, Stop> {
        let response = (self.solution)(input)?;
        // An invalid input has no right answer, so it is judged as one that has no ladder.
        let judged =
            if is_valid(input, self.rules) { input.clone() } else { Input::of("a", "b", "a") };
        let case = Case { question: self.question, ..Case::made_up("", judged, self.rules) };
        Ok(Observation::new(&case, response))
    }

    /// Asks those that suit the question, as far as the budget goes.
    pub fn ask_all(&mut self, inputs: &[Input]) -> Result<(), RunError> {
        // A solution that runs away would do so again, and leave no budget for sharper questions.
        let mut needs_a_ladder = false;
        for input in inputs {
            if !self.question.is_within_bounds(input)
                || (needs_a_ladder && input.answer(self.rules) == 0)
            {
                continue;
            }
            match within_budget(self.ask(input))? {
                Some(seen) if seen.ran_away() && seen.expected > 0 => break,
                Some(seen) => needs_a_ladder |= seen.ran_away(),
                None => break,
            }
        }
        Ok(())
    }
}

/// A few probes break the rules of the problem, to see what a solution that finds nothing can find.
fn is_valid(input: &Input, rules: Rules) -> bool {
    let is_valid = |word: &String| {
        word.len() == input.letters() && word.bytes().all(|letter| letter.is_ascii_lowercase())
    };
    input.all_words().all(is_valid) && rules.allows(&input.begin, &input.end)
}
