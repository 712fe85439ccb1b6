//! Finds the causes for fake solutions, which are functions that run in process.

mod fakes;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use problem::case::Case;
use problem::{Answer, Input, Question, Random, Rules, stress};
use runner::process::{Call, Crash, CrashKind, Prints, Response};
use runner::verdict::{FailedCall, Recurrence, Verdict};

use super::{Evidence, Failure, Observation, find, kind_of_result};
use crate::Kind;
use crate::known_bugs::{KnownBug, Neighbours, Simulation, known_bugs};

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

    /// The kind, and the cause with its help, if there is one.
    fn cause_of(&self, fake: impl Fn(&Input) -> Response + Send + 'static) -> (Kind, String) {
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
        let mut evidence = Evidence::new(solution, self.question, self.rules);
        for input in &self.passed {
            evidence.remember(Observation::passed(&self.case(input)));
        }
        let failure = Failure::new(&failed, &self.recurrence, false);
        evidence.remember(failure.seen.clone());
        match find(&mut evidence, &failure).ok().unwrap() {
            Some(cause) => {
                assert!(textwrap::wrap(&cause.text, 75).len() <= 3, "{cause:?}");
                assert!(cause.help.len() <= 69, "the help must fit one row: {cause:?}");
                (cause.kind, format!("{} {}", cause.text, cause.help))
            }
            None => (kind_of_result(&failure.seen), String::new()),
        }
    }
}

fn number(number: impl TryInto<i128>) -> Response {
    Response::Returned(Answer::Number(number.try_into().ok().unwrap()))
}

/// Simulations of the known bugs, each with its kind.
fn wrong_simulations() -> Vec<(Simulation, Kind)> {
    let right = Simulation::default();
    let mut simulations = Vec::new();
    for bug in known_bugs(Question::Length) {
        for &neighbours in &bug.neighbours {
            // This one answers 2 whenever the end word is listed, and is called a constant.
            let is_constant = neighbours == Neighbours::AnyTwoWords;
            let kind = if is_constant { Kind::ConstantAnswer } else { bug.lesson.kind };
            simulations.push((Simulation { neighbours, ..right }, kind));
        }
        if let Some(&traversal) = bug.searches.first() {
            simulations.push((Simulation { traversal, ..right }, bug.lesson.kind));
        }
    }
    simulations
}

#[test]
fn each_known_bug_is_scored_and_has_one_kind() {
    for bug in Question::ALL.into_iter().flat_map(known_bugs) {
        assert!(!bug.forms.is_empty(), "{:?}", bug.lesson);
        assert!(bug.cause.is_none_or(|cause| cause.kind == bug.lesson.kind), "{:?}", bug.lesson);
    }
}

#[test]
fn each_simulation_is_told_from_all_the_others() {
    let mut wrong = Vec::new();
    for (simulation, kind) in wrong_simulations() {
        let fake = move |input: &Input| number(simulation.run(input, Rules::LeetCode).length());
        let (found, message) = Scene::of(Question::Length).cause_of(fake);
        wrong.extend((found != kind).then(|| format!("{kind:?} got {found:?}: {message}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_fake_gets_its_kind_and_its_fact() {
    let mut wrong = Vec::new();
    for (kind, fact, scene, fake) in fakes::all() {
        let (found, message) = scene.cause_of(fake);
        if found != kind || !message.contains(fact) || (fact.is_empty() && !message.is_empty()) {
            wrong.push(format!("{kind:?} ({fact}) got {found:?}: {message}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_kind_is_asserted() {
    let mut asserted: Vec<Kind> = fakes::all().iter().map(|row| row.0).collect();
    asserted.extend(wrong_simulations().into_iter().map(|(_, kind)| kind));
    asserted.extend(fakes::crash_causes().into_iter().map(|(_, kind)| kind));
    for kind in Kind::ALL {
        assert!(asserted.contains(kind), "{kind:?}");
    }
}

#[test]
fn each_cause_that_an_error_names_gets_its_kind() {
    for (cause, kind) in fakes::crash_causes() {
        let crash = Crash { cause: Some(cause), ..fakes::crash_of(CrashKind::Thrown) };
        let scene = Scene::of(Question::Length);
        assert_eq!(scene.cause_of(move |_| Response::Crash(crash.clone())).0, kind);
    }
}

#[test]
fn a_solution_that_follows_a_random_neighbour_always_gets_one_cause() {
    let is_meant = |bug: &KnownBug| bug.lesson.mistake.contains("only one neighbour");
    let traversal = known_bugs(Question::Length).into_iter().find(is_meant).unwrap().searches[0];
    for seed in 0..20 {
        let random = RefCell::new(Random::new(seed));
        let is_first_call = Cell::new(true);
        let fake = move |input: &Input| {
            if is_first_call.replace(false) {
                return number(5);
            }
            let mut words = input.words.to_vec();
            random.borrow_mut().shuffle(&mut words);
            let simulation = Simulation { traversal, ..Simulation::default() };
            number(simulation.run(&input.with_words(words), Rules::LeetCode).length())
        };
        let scene = Scene::of(Question::Length).on(Input::of("aa", "bb", "ba bb ac cc cb"));
        assert_eq!(scene.cause_of(fake).0, Kind::Unstable, "seed {seed}");
    }
}

#[test]
fn one_judged_case_that_passed_refutes_a_claim_about_every_input() {
    let needs_z = Input::of("xxxxa", "xxxxz", "xxxxz");
    let without_z =
        Simulation { neighbours: Neighbours::without_letters(*b"z"), ..Simulation::default() };
    let fakes: [(Simulation, &str); 2] = [
        (without_z, "never try"),
        (Simulation { neighbours: Neighbours::without_letters(b'a'..=b'z'), ..without_z }, "every"),
    ];
    for (simulation, claim) in fakes {
        let fake = move |input: &Input| {
            number(simulation.run(&fakes::made_valid(input), Rules::LeetCode).length())
        };
        let scene = Scene::of(Question::Length).on(Input::of("a", "z", "z"));
        assert!(scene.cause_of(fake).1.contains(claim));
        let (_, message) = Scene { passed: vec![needs_z.clone()], ..scene }.cause_of(fake);
        assert!(!message.contains(claim), "{message}");
    }
}

#[test]
fn a_response_with_no_number_refutes_a_claim_about_every_ladder() {
    let one_short = |input: &Input| number(input.answer(Rules::LeetCode).saturating_sub(1));
    let scene = Scene::of(Question::Length).on(Input::of("a", "b", "b"));
    assert_eq!(scene.cause_of(one_short).0, Kind::CountsChanges);
    let nothing_when_longer = move |input: &Input| match input.answer(Rules::LeetCode) {
        3.. => Response::Returned(Answer::Other("None".into())),
        _ => one_short(input),
    };
    assert_eq!(scene.cause_of(nothing_when_longer).0, Kind::TooShort);
}

#[test]
fn the_docs_list_every_kind_with_its_sentence() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scripting.md");
    let docs = std::fs::read_to_string(docs).unwrap();
    let (_, table) = docs.split_once("| Kind |").unwrap();
    let listed: Vec<&str> = table.lines().skip(2).take_while(|row| row.starts_with('|')).collect();
    let row = |kind: &Kind| format!("| `{}` | {} |", kind.name(), kind.sentence());
    assert_eq!(listed, Kind::ALL.iter().map(row).collect::<Vec<_>>());
}

#[test]
fn a_retired_or_unknown_kind_in_a_history_stays_readable() {
    assert_eq!(
        Kind::describe("step-never-taken"),
        "It misses a step between two words that are neighbours."
    );
    assert_eq!(Kind::describe("wrong-target"), "wrong-target");
}
