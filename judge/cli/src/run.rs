//! `ladder run`.

use std::path::PathBuf;
use std::sync::Arc;

use explain::{Explainer, Traced};
use harness::history::Visibility;
use harness::judge::{CaseResult, FailedCall, Judge, Step, Summary, Verdict};
use problem::case::{Case, FOLDED_NOTE, Paste, STRESS, input_from_arguments};
use problem::{Input, stress};
use runner::build::{Mode, Source};
use runner::process::{Call, Cancel, Limits, RunError};
use runner::program::{Program, Session};

use super::selection::Selection;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{Context, Status, round};
use crate::report::{self, Layout, json};
use crate::submission::good_cases;

/// Only an endless loop prints more than this.
pub const PRINTED_BYTES_KEPT: usize = 4 << 20;

#[derive(clap::Args)]
#[group(id = "run")]
pub struct Arguments {
    /// The solution [default: your round's]
    #[arg(value_name = "FILE")]
    file_or_word: Option<PathBuf>,
    /// BEGIN END and the list, as words or as ["hot","dot"] [default: the statement's examples]
    #[arg(value_name = "WORD", conflicts_with = "case")]
    words: Vec<String>,
    /// Run the named case, or every case in a file
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Show your variables at each pass of the main loop, beside a correct BFS
    #[arg(long)]
    trace: bool,
    /// Stop in your function under the language's debugger, with no limits
    #[arg(long, conflicts_with_all = ["trace", "json"])]
    debug: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(mut arguments: Arguments, context: &Context) -> Result<Status, RunError> {
    // A solution's name has an extension, and no word has a dot.
    let is_word = |first: &mut PathBuf| !first.to_string_lossy().contains(['.', '/', '\\']);
    if let Some(word) = arguments.file_or_word.take_if(is_word) {
        arguments.words.insert(0, word.to_string_lossy().into());
    }
    let file = round::file_or_rounds(arguments.file_or_word.as_deref())?;
    let Arguments { settings, debug, .. } = &arguments;
    let source = settings.read(&file, if *debug { Mode::Debug } else { Mode::Judge })?;
    let progress = Progress::start("compiling");
    let cases = arguments.cases(context, &progress)?;
    // Under a debugger, Ctrl-C is the debugger's.
    let cancel = if *debug { Cancel::on_every_signal() } else { Cancel::on_signals() };
    let program = settings.build(&source, &cancel, &progress);
    drop(progress);

    match program.and_then(|program| arguments.call_each(&cases, &program, context)) {
        Err(RunError::CompileError(message)) => {
            let summary = Summary { compile_error: Some(message), ..Summary::default() };
            if settings.json {
                terminal::print_json(json::compile_error(&file, &summary))?;
            } else {
                terminal::print(&report::ending(&summary, "", false, context.layout()))?;
            }
            Ok(Status::Rejected)
        }
        status => status,
    }
}

/// The trace of a call, and then its report with the whole explanation. That is help in a mock round,
/// since it stands beside the levels of a right search. The last labels give way to `most_rows`.
pub fn traced(
    explainer: &mut Explainer,
    session: &Session,
    case: &Case,
    call: &Call,
    most_rows: usize,
    layout: Layout,
) -> Result<String, RunError> {
    let source = &session.program.source;
    if Visibility::of(&source.path) != Visibility::Full {
        round::mark_helped(Some(&source.path), None);
    }
    let _progress = Progress::start("tracing the call");
    let Traced { table, explanation } =
        explainer.trace(&FailedCall { case: case.clone(), call: call.clone() })?;
    let trace = report::trace(case, &table, Layout { height: most_rows / 2, ..layout });
    let rows = most_rows.saturating_sub(layout.rows(&trace) + 1);
    let report = report::single_call(case, call, explanation.as_ref(), session, rows, layout);
    Ok(format!("{trace}\n{report}"))
}

impl Arguments {
    /// `None` stands for the stress test, whose input depends on the solution.
    fn cases(&self, context: &Context, progress: &Progress) -> Result<Vec<Option<Case>>, RunError> {
        let rules = self.settings.rules;
        if !self.words.is_empty() {
            let Paste { input, folded, .. } =
                input_from_arguments(&self.words, rules).map_err(RunError::Fault)?;
            if folded {
                progress.note(FOLDED_NOTE);
            }
            return Ok(vec![Some(Case::made_up("", input, rules))]);
        }
        let suite = match (&self.case, &self.selection.cases[..]) {
            (Some(name), _) if name == STRESS => return Ok(vec![None]),
            (Some(name), []) => {
                Selection { cases: vec![PathBuf::from(name)], seed: None }.load(context)
            }
            (Some(name), _) => {
                let mut suite = self.selection.load(context);
                suite.entries.retain(|entry| entry.name == *name);
                suite
            }
            (None, [_, ..]) => self.selection.load(context),
            (None, []) => {
                let examples =
                    ["hot dot dog lot log cog", "hot dot dog lot log"].into_iter().zip(1..);
                let example = |(words, number)| {
                    Some(Case::made_up(
                        &format!("example {number}"),
                        Input::of("hit", "cog", words),
                        rules,
                    ))
                };
                return Ok(examples.map(example).collect());
            }
        };
        match &good_cases(&suite, progress)?[..] {
            [] => Err(RunError::Fault("no case has that name".into())),
            cases => Ok(cases.iter().map(|&case| Some(case.clone())).collect()),
        }
    }

    fn call_each(
        &self,
        cases: &[Option<Case>],
        program: &Arc<Program>,
        context: &Context,
    ) -> Result<Status, RunError> {
        let (limits, layout) = (self.settings.limits(program), context.layout());
        let mut session = Session::new(program.clone(), limits);
        session.printed_bytes_kept = PRINTED_BYTES_KEPT;
        let visibility = Visibility::of(&program.source.path);
        if let Some(note) = visibility.note() {
            terminal::note(note);
        }
        let mut status = Status::Success;
        let mut explainer = Explainer::new(&session);
        // One input is as much as anyone steps through, unless they have chosen more to trace.
        let are_chosen = self.case.is_some() || !self.selection.cases.is_empty();
        let most = if self.debug || (self.trace && !are_chosen) { 1 } else { cases.len() };
        for (index, case) in cases.iter().take(most).enumerate() {
            let case = match case {
                Some(case) => case.clone(),
                None => self.stress_case(program, limits)?,
            };
            let case =
                case.translated(program.question(), self.settings.rules).map_err(|skip| {
                    RunError::Fault(format!("this input cannot be run: {}", skip.reason()))
                })?;
            let call = if self.debug {
                program.debug(&case.input)?
            } else {
                Some(session.call_and_calibrate(&case.input, session.limits.time)?)
            };
            let Some(call) = call else {
                terminal::note("the debugger ended before your function returned");
                break;
            };
            if Verdict::of(&case, &call.response) != Verdict::Accepted {
                status = Status::Rejected;
            }

            let (case, call) = visibility.call(case, call);
            if self.settings.json {
                terminal::print_json(json::single_call(&program.source.path, &case, &call))?;
                continue;
            }
            let text = if self.trace {
                traced(&mut explainer, &session, &case, &call, usize::MAX, layout)?
            } else {
                report::single_call(&case, &call, None, &session, usize::MAX, layout)
            };
            terminal::print(&if index > 0 { format!("\n{text}") } else { text })?;
        }
        if let (Status::Success, Some(note)) = (&status, session.note_on_wrapping()) {
            terminal::note(note);
        }
        Ok(status)
    }

    /// The generated input on which the solution fails, or else the last.
    fn stress_case(&self, program: &Arc<Program>, limits: Limits) -> Result<Case, RunError> {
        let seed = self.selection.seed.unwrap_or(stress::DEFAULT_SEED);
        let source = Source { mode: Mode::Judge, ..program.source.clone() };
        let mut judge = Judge::new(Arc::new(Program::build(source, &program.builder)?), limits);
        if let CaseResult::Failed(index) = judge.step(&Step::Stress { seed })? {
            return Ok(judge.summary.failures[index].original.case.clone());
        }
        let rules = self.settings.rules;
        let last = stress::inputs(seed, program.question(), rules).last();
        last.map(|input| Case::made_up(STRESS, input, rules))
            .ok_or_else(|| RunError::Fault("the stress test has no inputs".into()))
    }
}
