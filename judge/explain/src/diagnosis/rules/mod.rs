//! Rules: a Why, with the experiments that establish it.
//!
//! The other files here look at a failure and propose rules. A proposal is only a guess, and
//! [`first_that_holds`] alone decides. Each rule's own experiments bear out all that its Why says, so
//! the order of the rules chooses among true accounts, and cannot make one false.

pub mod conditions;
pub mod constants;
pub mod ladders;
pub mod limits;
pub mod lists;

use foldhash::HashSet;
use problem::{Answer, Flaw, Input, Ladder, Search};
use runner::process::RunError;
use runner::verdict::prober::{Stop, within_budget};

use super::catalogue::Why;
use super::examiner::{Examiner, Observation};

/// With more words than this, an input is too large to take apart word by word.
pub const FEW_WORDS: usize = 16;
/// A solution that follows a hash set's order may pass a changed input once by luck.
const PASSES_NEEDED: usize = 3;

type Test = Box<dyn Fn(&Observation) -> bool>;

pub struct Rule {
    why: Why,
    experiments: Vec<Experiment>,
    /// What the Why says of every input. One answer that fails this test refutes it.
    claim: Option<Test>,
}

enum Experiment {
    /// The failure passes after this change.
    Change(Changed),
    /// The solution shows the symptom on each probe, and is sound on each control.
    Probe { probes: Vec<Input>, symptom: Test, controls: Vec<Input>, is_sound: Test },
}

enum Changed {
    Input(Input),
    Answer(Answer),
}

impl Rule {
    fn new(why: Why) -> Self {
        Self { why, experiments: Vec::new(), claim: None }
    }

    fn passes_as(mut self, changed: Input) -> Self {
        self.experiments.push(Experiment::Change(Changed::Input(changed)));
        self
    }

    fn passes_with_answer(mut self, changed: Answer) -> Self {
        self.experiments.push(Experiment::Change(Changed::Answer(changed)));
        self
    }

    /// The controls must pass.
    fn probe(
        self,
        probes: impl IntoIterator<Item = Input>,
        symptom: impl Fn(&Observation) -> bool + 'static,
        controls: impl IntoIterator<Item = Input>,
    ) -> Self {
        self.contrast(probes, symptom, controls, |seen| seen.is_right)
    }

    /// The controls need only be sound in one respect, so that a second mistake does not hide this.
    fn contrast(
        mut self,
        probes: impl IntoIterator<Item = Input>,
        symptom: impl Fn(&Observation) -> bool + 'static,
        controls: impl IntoIterator<Item = Input>,
        is_sound: impl Fn(&Observation) -> bool + 'static,
    ) -> Self {
        self.experiments.push(Experiment::Probe {
            probes: probes.into_iter().collect(),
            symptom: Box::new(symptom),
            controls: controls.into_iter().collect(),
            is_sound: Box::new(is_sound),
        });
        self
    }

    fn claiming(self, claim: impl Fn(&Observation) -> bool + 'static) -> Self {
        Self { claim: Some(Box::new(claim)), ..self }
    }

    fn is_refuted(&self, examiner: &Examiner) -> bool {
        self.claim.as_ref().is_some_and(|claim| !examiner.seen().iter().all(claim))
    }

    fn holds(&self, examiner: &mut Examiner, failure: &Observation) -> Result<bool, Stop> {
        if self.is_refuted(examiner) {
            return Ok(false);
        }
        for experiment in &self.experiments {
            if !experiment.succeeds(examiner, failure)? {
                return Ok(false);
            }
        }
        // The experiments have added to the answers seen.
        Ok(!self.is_refuted(examiner))
    }
}

impl Experiment {
    fn succeeds(&self, examiner: &mut Examiner, failure: &Observation) -> Result<bool, Stop> {
        match self {
            Self::Change(Changed::Answer(answer)) => {
                let (question, rules) = (examiner.question, examiner.rules);
                Ok(question.flaw(answer, &failure.input, rules, failure.expected).is_none())
            }
            Self::Change(Changed::Input(input)) => {
                let mut passes = !input.words.is_empty() && examiner.ask(input)?.is_right;
                for _ in 1..PASSES_NEEDED {
                    passes = passes && examiner.ask_again(input)?.is_right;
                }
                Ok(passes)
            }
            Self::Probe { probes, symptom, controls, is_sound } => {
                for (inputs, test) in [(controls, is_sound), (probes, symptom)] {
                    for input in inputs {
                        if !test(&examiner.ask(input)?) {
                            return Ok(false);
                        }
                    }
                }
                Ok(true)
            }
        }
    }
}

/// What rules are proposed from.
pub struct Evidence<'a> {
    failure: &'a Observation,
    examiner: &'a Examiner<'a>,
}

impl Evidence<'_> {
    fn input(&self) -> &Input {
        &self.failure.input
    }

    fn search(&self) -> Search<'_> {
        Search::new(self.input(), self.examiner.rules)
    }

    fn flaw(&self) -> Option<Flaw> {
        self.failure.flaw(self.examiner.question, self.examiner.rules)
    }

    /// A shortest ladder that the solution did not return. It is empty if there is none.
    fn ladder(&self) -> Ladder {
        match self.flaw() {
            Some(Flaw::Ladders(mut diff)) if !diff.missing.is_empty() => {
                diff.missing.swap_remove(0)
            }
            _ => self.search().ladder().into_iter().map(String::from).collect(),
        }
    }

    /// The input with only the words of [`Self::ladder`], in the order in which they were listed.
    fn ladder_alone(&self) -> Input {
        let ladder = self.ladder();
        let needed = ladder.get(1..).unwrap_or_default();
        self.input().keeping(|word| needed.contains(word))
    }

    /// On how many different inputs a response has passed this test.
    fn count(&self, test: impl Fn(&Observation) -> bool) -> usize {
        let passing = self.examiner.seen().iter().filter(|seen| test(seen));
        passing.map(|seen| &seen.input).collect::<HashSet<_>>().len()
    }

    /// A test for going wrong in the way that the failure does.
    fn fails_alike(&self) -> impl Fn(&Observation) -> bool + Copy + 'static {
        let symptom = self.failure.symptom();
        move |seen| seen.symptom() == symptom
    }
}

pub type Proposer = fn(&Evidence) -> Vec<Rule>;

/// A rule whose experiments the budget does not allow does not hold.
pub fn first_that_holds(
    proposers: &[Proposer],
    examiner: &mut Examiner,
    failure: &Observation,
) -> Result<Option<Why>, RunError> {
    for propose in proposers {
        for rule in propose(&Evidence { failure, examiner }) {
            if within_budget(rule.holds(examiner, failure))? == Some(true) {
                return Ok(Some(rule.why));
            }
        }
    }
    Ok(None)
}
