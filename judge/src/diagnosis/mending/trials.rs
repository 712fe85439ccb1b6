//! Runs edited copies of a solution. Their loops count passes, so that an endless one costs little
//! and ends in the same way on any machine.

use crate::build::vocabulary::Vocabulary;
use crate::build::{self, Copies, Mode};
use crate::case::Case;
use crate::process::protocol::{self, Reply};
use crate::process::{CrashKind, Driver, Event, Limits, RunError, unless_broken};
use crate::program::Program;
use crate::syntax::{Edit, Node, Parsed, edited};
use crate::verdict::SMALL_LIST;
use crate::verdict::prober::brief;

/// A sound solution makes about 26 passes for each letter of each word. This allows for ten times
/// that, and for filling a table.
const STEPS_FOR_A_LETTER: usize = 300;
const SPARE_STEPS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    /// A wrong answer or a crash.
    Failed,
    /// It used up its steps.
    Exhausted,
    /// It used up its time or its memory.
    Stopped,
}

pub struct Trials<'a> {
    program: &'a Program,
    limits: Limits,
    copies: Copies,
    driver: Option<Driver>,
}

impl<'a> Trials<'a> {
    /// Each text's number is its index, and the first is unedited. Every loop counts its passes.
    pub fn counting(
        texts: &[String],
        program: &'a Program,
        limits: Limits,
    ) -> Result<Option<Self>, RunError> {
        let language = program.source.language;
        let counted = |text: &String| {
            let file = language.parse(text);
            edited(text, &counters(&file, language.vocabulary))
        };
        Self::of(&Vec::from_iter(texts.iter().map(counted)), false, program, limits)
    }

    /// As [`Self::counting`], of the texts as they are. There are none if the first cannot be built.
    pub fn of(
        texts: &[String],
        is_optimised: bool,
        program: &'a Program,
        limits: Limits,
    ) -> Result<Option<Self>, RunError> {
        let files: Vec<Parsed> =
            texts.iter().map(|text| program.source.language.parse(text)).collect();
        let mode = Mode::Copies { is_optimised };
        let built =
            Copies::build(&files, mode, &program.built.recipe, &program.source, &program.builder);
        Ok(unless_broken(built)?.flatten().map(|copies| Self {
            program,
            limits,
            copies,
            driver: None,
        }))
    }

    /// The numbers of the edited copies that compiled.
    pub fn edited_copies(&self) -> Vec<usize> {
        self.copies.built[1..].to_vec()
    }

    pub fn ask(&mut self, copy: usize, case: &Case) -> Result<Outcome, RunError> {
        let letters = case.input.letters() * (case.input.words.len() + 2);
        self.ask_with(SPARE_STEPS + STEPS_FOR_A_LETTER * letters, copy, case)
    }

    pub fn ask_with(
        &mut self,
        steps: usize,
        copy: usize,
        case: &Case,
    ) -> Result<Outcome, RunError> {
        let (program, limits) = (self.program, self.limits);
        let time =
            if case.input.words.len() <= SMALL_LIST { brief(limits.time) } else { limits.time };
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => {
                let mut driver =
                    build::start(&*self.copies.runner, &limits, &program.source, &program.builder)?;
                if !matches!(driver.load(limits.time)?.event, Event::Reply(Reply::Ready)) {
                    return Ok(Outcome::Failed);
                }
                driver
            }
        };
        let event = driver.ask(&protocol::request_of_copy(copy, steps, &case.input), time)?.event;
        let (outcome, can_go_on) = match event {
            Event::Reply(Reply::Answer { answer, .. }) if case.flaw_in(&answer).is_none() => {
                (Outcome::Passed, true)
            }
            Event::Reply(Reply::Answer { .. } | Reply::Uncallable(_) | Reply::Syntax { .. }) => {
                (Outcome::Failed, true)
            }
            Event::Reply(Reply::Exhausted) => (Outcome::Exhausted, true),
            Event::Reply(Reply::Crash(crash)) => (Outcome::Failed, crash.kind == CrashKind::Thrown),
            Event::Reply(Reply::Memory) | Event::Over(_) => (Outcome::Stopped, false),
            Event::Reply(_) | Event::Exited(_) => (Outcome::Failed, false),
        };
        self.driver = can_go_on.then_some(driver);
        Ok(outcome)
    }
}

fn counters(file: &Parsed, vocabulary: &Vocabulary) -> Vec<Edit> {
    let mut edits = Vec::new();
    for node in file.root().descendants() {
        let expression =
            vocabulary.counted_expressions.iter().find(|(kind, ..)| *kind == node.kind());
        let counting = node.is(vocabulary.loops) || node.is(vocabulary.functions);
        let own = if counting { counter(node, &file.text, vocabulary) } else { Vec::new() };
        if let Some((_, field, template)) = expression.filter(|_| own.is_empty())
            && let (Some(code), Some((before, after))) =
                (node.field(field), template.split_once("$a"))
        {
            edits.extend([
                Edit::insert(code.range().start, before),
                Edit::insert(code.range().end, after),
            ]);
        }
        edits.extend(own);
    }
    edits
}

/// The edits that make a loop count its passes, or a function its calls.
pub fn counter(node: Node, text: &str, vocabulary: &Vocabulary) -> Vec<Edit> {
    let step = vocabulary.step;
    // A function that may run while compiling cannot count.
    let is_constant = || {
        node.parts().iter().any(|part| ["const", "constexpr", "consteval"].contains(&part.text()))
    };
    let Some(body) = node.field("body").filter(|_| !is_constant()) else { return Vec::new() };
    let start = body.range().start;
    if vocabulary.is_indented {
        let margin = text[..start].rsplit('\n').next().unwrap_or_default();
        let between = if margin.trim().is_empty() { format!("\n{margin}") } else { "; ".into() };
        vec![Edit::insert(start, format!("{step}{between}"))]
    } else if body.text().starts_with('{') {
        vec![Edit::insert(start + 1, format!(" {step}"))]
    } else if node.is(vocabulary.loops) {
        vec![Edit::insert(start, format!("{{ {step} ")), Edit::insert(body.range().end, " }")]
    } else {
        Vec::new()
    }
}
