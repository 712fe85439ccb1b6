//! `ladder run`.

use std::path::PathBuf;
use std::sync::Arc;

use super::selection::{Selection, good_cases};
use super::solution::Solution;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::build::{Mode, Source};
use crate::case::{Case, FOLDED_NOTE, STRESS, input_from_arguments};
use crate::judge::{CaseResult, Judge, Step, Summary, Verdict};
use crate::problem::{Input, stress};
use crate::process::{Cancel, Limits, RunError};
use crate::program::{Program, Session};
use crate::report::{self, json};

/// Only an endless loop prints more than this.
pub const PRINTED_BYTES_KEPT: usize = 4 << 20;

#[derive(clap::Args)]
#[group(id = "run")]
pub struct Arguments {
    #[command(flatten)]
    solution: Solution,
    /// BEGIN END and the list, as words or as ["hot","dot"] [default: the statement's examples]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Run the case of this name, or those of this file
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    case: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Stop in your function under the language's debugger, with no limits
    #[arg(long, conflicts_with_all = ["trace", "json"])]
    debug: bool,
    /// Show your variables at each pass of the main loop (Python)
    #[arg(long)]
    trace: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let Arguments { solution, debug, trace, .. } = arguments;
    let mode = match (debug, trace) {
        (true, _) => Mode::Debug,
        (_, true) => Mode::Trace,
        _ => Mode::Judge,
    };
    let source = solution.read(mode)?;
    if *trace && !source.language.can_trace {
        return Err(CommandError::Failed(format!(
            "`--trace` is for Python; step through {} with `--debug` instead",
            source.language.name
        )));
    }
    let progress = Progress::start("compiling");
    let cases = arguments.cases(context, &progress)?;
    // Under a debugger, Ctrl-C is the debugger's.
    let cancel = if *debug { Cancel::on_every_signal() } else { Cancel::on_signals() };
    let program = solution.build(&source, &cancel, &progress);
    drop(progress);

    match program.and_then(|program| arguments.call_each(&cases, &program, context)) {
        Err(RunError::CompileError(message)) => {
            let summary = Summary { compile_error: Some(message), ..Summary::default() };
            if solution.json {
                terminal::print_json(json::compile_error(&summary))?;
            } else {
                terminal::print(&report::ending(&summary, "", false, context.layout()))?;
            }
            Ok(Status::Rejected)
        }
        status => Ok(status?),
    }
}

impl Arguments {
    /// `None` stands for the stress test, whose input depends on the solution.
    fn cases(
        &self,
        context: &Context,
        progress: &Progress,
    ) -> Result<Vec<Option<Case>>, CommandError> {
        let rules = self.solution.rules;
        if !self.words.is_empty() {
            let (input, was_folded) =
                input_from_arguments(&self.words, rules).map_err(CommandError::Failed)?;
            if was_folded {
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
            [] => Err(CommandError::Failed("no case has that name".into())),
            cases => Ok(cases.iter().map(|&case| Some(case.clone())).collect()),
        }
    }

    fn call_each(
        &self,
        cases: &[Option<Case>],
        program: &Arc<Program>,
        context: &Context,
    ) -> Result<Status, RunError> {
        let (limits, layout) = (self.solution.limits(program), context.layout());
        let mut session = Session::new(program.clone(), limits);
        session.printed_bytes_kept = PRINTED_BYTES_KEPT;
        let mut status = Status::Success;
        // One input is as much as anyone steps through.
        let most = if self.debug || self.trace { 1 } else { cases.len() };
        for (index, case) in cases.iter().take(most).enumerate() {
            let case = match case {
                Some(case) => case.clone(),
                None => self.stress_case(program, limits)?,
            };
            let case = case
                .translated(program.question(), self.solution.rules)
                .map_err(|reason| RunError::Fault(format!("this input cannot be run: {reason}")))?;
            let call = if self.debug {
                program.debug(&case.input)?
            } else {
                Some(session.call(&case.input)?)
            };
            let Some(call) = call else {
                terminal::note("the debugger ended before your function returned");
                break;
            };
            if Verdict::of(&case, &call.response) != Verdict::Accepted {
                status = Status::Rejected;
            }

            let printed = if self.solution.json {
                terminal::print_json(json::single_call(&case, &call))
            } else {
                let mut text = if index > 0 { "\n".to_owned() } else { String::new() };
                if self.trace {
                    text += &(report::trace(&case, &call.trace, layout) + "\n");
                }
                terminal::print(
                    &(text + &report::single_call(&case, &call, session.limits, layout)),
                )
            };
            if let Err(CommandError::Failed(cause)) = printed {
                return Err(RunError::Fault(cause));
            }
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
        let rules = self.solution.rules;
        let last = stress::inputs(seed, program.question(), rules).pop();
        last.map(|input| Case::made_up(STRESS, input, rules))
            .ok_or_else(|| RunError::Fault("the stress test has no inputs".into()))
    }
}
