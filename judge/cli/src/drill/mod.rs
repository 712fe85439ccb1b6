//! Makes a drill: a reference solution with one mistake in it.
//!
//! Each reference solution has its [`bugs`] in a fixed order. A seed picks an answer and a place in that
//! order, and its drill is the first bug from there on that passes the checks. So every drill has a
//! seed, even one that was chosen for its kind of mistake.

mod bugs;
mod screening;

use std::path::Path;
use std::sync::Arc;

use explain::diagnosis::Kind;
use problem::case::Case;
use problem::{Question, Random};
use runner::build::{Builder, Language, Source};
use runner::process::{RunError, unless_broken};
use runner::program::{Program, Session};
use runner::verdict::Verdict;

use self::screening::{Group, small_cases};
use crate::language_of;

const TASK: &str = "One mistake has been put into this solution. Find it, and fix it.";
/// About every other bug makes a drill. A choice among kinds needs more of them.
const BUGS_IN_A_BATCH: usize = 10;
const BUGS_FOR_A_CHOICE: usize = 60;
/// The seeds that are made up stay short enough to type.
const SEEDS: u64 = 100_000;

pub struct Drill {
    pub text: String,
    /// The same file without the mistake.
    pub right_text: String,
    pub seed: u64,
    /// It is known only where a kind was wished for, and found.
    pub kind: Option<Kind>,
}

/// What decides which drill is made.
pub struct Wishes<'a> {
    pub seed: u64,
    /// A bug of one of these kinds is preferred to the seed's own.
    pub kinds: &'a [Kind],
    /// Tells a drill that the learner has had, by its text.
    pub is_known: &'a dyn Fn(&str) -> bool,
}

/// `cases` are the built-in ones, in the order of a run.
pub fn make(
    file: &Path,
    question: Question,
    wishes: &Wishes,
    cases: &[Case],
    builder: &Builder,
) -> Result<Drill, RunError> {
    let language = language_of(file)?;
    let answers = language.approaches_to(question);
    let (answer, _) = pick(wishes.seed, answers.len(), 1);
    let (_, answer_text) = answers[answer];
    let right_text = without_comments(answer_text, question, language);
    let source = Source { question: Some(question), ..Source::new(file, &right_text, language) };
    let model = Arc::new(Program::build(source, &builder.for_own_code())?);
    let cases = small_cases(cases);

    let bugs = bugs::of(&model);
    let (_, start) = pick(wishes.seed, answers.len(), bugs.len());
    let mut places = Vec::from_iter((start..bugs.len()).chain(0..start));
    // One that is known comes up again only when all the others have.
    places.sort_by_cached_key(|&place| (wishes.is_known)(&bugs[place]));

    let size = if wishes.kinds.is_empty() { BUGS_IN_A_BATCH } else { BUGS_FOR_A_CHOICE };
    for places in places.chunks(size) {
        let texts = Vec::from_iter(places.iter().map(|&place| bugs[place].clone()));
        let mut batch = Group::build(&texts, &model, cases)?;
        while let Some((index, kind)) = batch.next_fair(wishes.kinds)? {
            if is_sound(&texts[index], &model, cases)? {
                let is_its_seed =
                    |seed: &u64| pick(*seed, answers.len(), bugs.len()) == (answer, places[index]);
                let seed = (0..SEEDS).find(is_its_seed).unwrap_or(wishes.seed);
                return Ok(Drill { text: texts[index].clone(), right_text, seed, kind });
            }
        }
    }
    Err(RunError::Fault(format!("no drill could be made with this {} toolchain", language.name)))
}

/// The numbers of a reference solution and of one of its bugs.
fn pick(seed: u64, answers: usize, bugs: usize) -> (usize, usize) {
    let mut random = Random::new(seed);
    (random.below(answers), random.below(bugs))
}

/// A comment that says what a line should do would give the mistake away.
fn without_comments(answer: &str, question: Question, language: &Language) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with(language.comment);
    let code = Vec::from_iter(answer.lines().filter(is_code)).join("\n");
    let heading = language.as_comment(&format!("{}\n\n{TASK}", question.statement().trim_end()));
    format!("{heading}\n{}\n", code.trim())
}

/// Whether the file, built as the learner's will be, has no warning and is rejected for a wrong
/// answer or a crash.
fn is_sound(text: &str, model: &Program, cases: &[Case]) -> Result<bool, RunError> {
    let source = Source { text: text.into(), ..model.source.clone() };
    let (language, builder) = (source.language, model.builder.confined());
    let directory = builder.directory_for_a_build()?;
    if (language.find_compiler)(&source, &builder)?.warns(&source, directory.path(), &builder)? {
        return Ok(false);
    }
    let Some(program) = unless_broken(Program::build(source, &builder))? else { return Ok(false) };
    let mut session = Session::new(Arc::new(program), language.limits());
    for case in cases {
        let Some(call) = unless_broken(session.call(&case.input))? else { return Ok(false) };
        match Verdict::of(case, &call.response) {
            Verdict::Accepted => {}
            verdict => return Ok([Verdict::WrongAnswer, Verdict::RuntimeError].contains(&verdict)),
        }
    }
    Ok(false)
}
