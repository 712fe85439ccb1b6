//! Diagnoses fake solutions, which are functions that run in process.

mod fakes;
mod wording;

use std::time::Duration;

use problem::case::Case;
use problem::{Answer, Input, Question, Random, Rules, stress};
use runner::process::{Call, Prints, Response};
use runner::verdict::{FailedCall, Recurrence, Verdict};

use super::Kind;
use super::behaviour::explain;
use super::code::Code;
use super::examiner::{Examiner, Observation};
use super::models::{Model, Neighbours, WrongWalk};

#[derive(Clone)]
struct Scene {
    question: Question,
    rules: Rules,
    recurrence: Recurrence,
    /// Without this, a small failing input is looked for.
    input: Option<Input>,
    /// Judged cases that have passed.
    passed: Vec<Input>,
}

impl Scene {
    fn of(question: Question) -> Self {
        let (rules, recurrence) = (Rules::LeetCode, Recurrence::Alone);
        Self { question, rules, recurrence, input: None, passed: Vec::new() }
    }

    fn on(self, input: Input) -> Self {
        Self { input: Some(input), ..self }
    }

    fn case(&self, input: &Input) -> Case {
        Case { question: self.question, ..Case::made_up("", input.clone(), self.rules) }
    }

    /// A generated input that fails, with every needless word removed.
    fn small_failure(&self, fake: &impl Fn(&Input) -> Response) -> Input {
        let fails = |input: &Input| {
            !input.words.is_empty()
                && Verdict::of(&self.case(input), &fake(input)) != Verdict::Accepted
        };
        let mut random = Random::new(0);
        let tiniest = [&["a", "b", "c"][..], &["aa", "ab", "ba", "bb"]].into_iter();
        let larger = (0..10_000).map(|_| stress::random_input(&mut random, 20));
        let mut inputs = tiniest.flat_map(|words| stress::tiniest(words, self.rules)).chain(larger);
        let mut input = inputs.find(fails).expect("the fake is wrong");
        let shorter = |input: &Input| {
            input.words.iter().map(|word| input.keeping(|other| other != word)).find(fails)
        };
        while let Some(shorter) = shorter(&input) {
            input = shorter;
        }
        input
    }

    /// The kind, and the message that code with no special construct gets.
    fn diagnose(&self, fake: impl Fn(&Input) -> Response + Send + 'static) -> (Kind, String) {
        let input = self.input.clone().unwrap_or_else(|| self.small_failure(&fake));
        let call = Call {
            response: fake(&input),
            cpu_time: Duration::ZERO,
            waiting: Duration::ZERO,
            clock_time: Duration::ZERO,
            prints: Prints::default(),
        };
        let failed = FailedCall { case: self.case(&input), call };
        assert_ne!(failed.verdict(), Verdict::Accepted);
        let solution = Box::new(move |input: &Input| Ok(fake(input)));
        let mut examiner = Examiner::new(solution, self.question, self.rules);
        for input in &self.passed {
            examiner.remember(Observation::passed(&self.case(input)));
        }
        let code = Code::default();
        let why = explain(&mut examiner, &failed, &self.recurrence, &code).ok().unwrap();
        (why.kind, why.message(&code))
    }
}

fn number(number: impl TryInto<i128>) -> Response {
    Response::Returned(Answer::Number(number.try_into().ok().unwrap()))
}

/// Each wrong part that a model can have, with its kind.
fn wrong_models() -> Vec<(Model, Kind)> {
    let mut models = Vec::new();
    let mut ideas = Neighbours::careless();
    // This one answers 2 whenever the end word is listed, and is called a constant.
    ideas.retain(|&idea| idea != Neighbours::AnyTwoWords);
    ideas.extend([
        Neighbours::without_letters(*b"q"),
        Neighbours::without_positions(|_, at| at == 0),
    ]);
    for neighbours in ideas {
        models.push((Model { neighbours, ..Model::default() }, neighbours.why().unwrap().kind));
    }
    for wrong_walk in WrongWalk::all(Question::Length) {
        let walk = wrong_walk.codings()[0];
        models.push((Model { walk, ..Model::default() }, wrong_walk.why().kind));
    }
    models
}

#[test]
fn each_model_is_told_from_all_the_others() {
    let mut wrong = Vec::new();
    for (model, kind) in wrong_models() {
        let fake = move |input: &Input| number(model.run(input, Rules::LeetCode).length());
        let (found, message) = Scene::of(Question::Length).diagnose(fake);
        wording::assert_is_plain(&message);
        wrong.extend((found != kind).then(|| format!("{kind:?} got {found:?}: {message}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_fake_gets_its_kind_and_its_fact() {
    let mut wrong = Vec::new();
    for (kind, fact, scene, fake) in fakes::all() {
        let (found, message) = scene.diagnose(fake);
        wording::assert_is_plain(&message);
        if found != kind || !message.contains(fact) {
            wrong.push(format!("{kind:?} ({fact}) got {found:?}: {message}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_kind_that_behaviour_shows_is_asserted() {
    let of_models = wrong_models().into_iter().map(|(_, kind)| kind);
    let asserted: Vec<Kind> = fakes::all().iter().map(|row| row.0).chain(of_models).collect();
    // The rest come from a language, and are asserted by its samples, as is what watching shows.
    let elsewhere = [Kind::StepNeverTaken, Kind::WrongTarget, Kind::EveryOtherLength];
    for kind in Kind::ALL.iter().take_while(|&&kind| kind != Kind::LanguageTrap) {
        assert!(asserted.contains(kind) || elsewhere.contains(kind), "{kind:?}");
    }
}

#[test]
fn one_judged_case_that_passed_refutes_a_claim_about_every_input() {
    let needs_z = Input::of("xxxxa", "xxxxz", "xxxxz");
    let without_z = Model { neighbours: Neighbours::without_letters(*b"z"), ..Model::default() };
    let fakes: [(Model, &str); 2] = [
        (without_z, "never try"),
        (Model { neighbours: Neighbours::without_letters(b'a'..=b'z'), ..without_z }, "every"),
    ];
    for (model, claim) in fakes {
        let fake = move |input: &Input| {
            number(model.run(&fakes::made_valid(input), Rules::LeetCode).length())
        };
        let scene = Scene::of(Question::Length).on(Input::of("a", "z", "z"));
        assert!(scene.diagnose(fake).1.contains(claim));
        let (_, message) = Scene { passed: vec![needs_z.clone()], ..scene }.diagnose(fake);
        assert!(!message.contains(claim), "{message}");
    }
}

#[test]
fn a_response_with_no_number_refutes_a_claim_about_every_ladder() {
    let one_short = |input: &Input| number(input.answer(Rules::LeetCode).saturating_sub(1));
    let scene = Scene::of(Question::Length).on(Input::of("a", "b", "b"));
    assert_eq!(scene.diagnose(one_short).0, Kind::CountsChanges);
    let nothing_when_longer = move |input: &Input| match input.answer(Rules::LeetCode) {
        3.. => Response::Returned(Answer::Other("None".into())),
        _ => one_short(input),
    };
    assert_eq!(scene.diagnose(nothing_when_longer).0, Kind::TooShort);
}
