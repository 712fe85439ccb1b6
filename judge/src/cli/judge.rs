//! `ladder judge`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use super::save::save;
use super::selection::{Selection, good_cases};
use super::solution::Solution;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::build::{Mode, Source};
use crate::case::{Case, Suite};
use crate::history;
use crate::judge::{Failure, Judge, Plan, Rerun, Summary, Verdict};
use crate::process::{Cancel, RunError};
use crate::program::Program;
use crate::report::{self, DIM, Layout, as_argument, json, paint};
use crate::text::shown_path;

#[derive(clap::Args)]
#[group(id = "judge")]
pub struct Arguments {
    #[command(flatten)]
    pub solution: Solution,
    #[command(flatten)]
    pub selection: Selection,
    /// Go on after the first failure
    #[arg(long)]
    pub all: bool,
    /// Write the failing input, shrunk, to a new case file in this folder
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Judge again whenever the file or a case is saved
    #[arg(long)]
    pub watch: bool,
    /// Show a failing case as it was written, as well as shrunk
    #[arg(long, short)]
    pub verbose: bool,
}

/// A finished run, and what was judged.
pub struct Finished {
    pub summary: Summary,
    pub source: Source,
    /// `None` after a compile error.
    pub program: Option<Arc<Program>>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let load = || arguments.selection.load(context);
    let finished = arguments.judge(&Cancel::on_signals(), None, load)?;
    arguments.report(&finished, context.layout(), |_| {})
}

impl Arguments {
    /// Builds the solution while `load` reads the cases, and judges it, on `first` before the rest.
    pub fn judge(
        &self,
        cancel: &Cancel,
        first: Option<&Case>,
        load: impl FnOnce() -> Suite + Send,
    ) -> Result<Finished, CommandError> {
        let progress = Progress::start("compiling");
        let source = self.solution.read(Mode::Judge)?;
        let (program, suite) = thread::scope(|scope| {
            let suite = scope.spawn(load);
            (self.solution.build(&source, cancel, &progress), suite.join())
        });
        let suite =
            suite.map_err(|_| CommandError::Failed("the cases could not be read".into()))?;
        let cases = good_cases(&suite, &progress)?;
        let seed = self.selection.stress_seed();
        if self.selection.seed.is_some() && seed.is_none() {
            progress.note("`--seed` has no effect, since `--cases` leaves out the stress test");
        }

        let question = match &program {
            Ok(program) => program.question(),
            Err(_) => source.question.unwrap_or_default(),
        };
        let plan = Plan::new(cases, seed, question);
        let summary = program.clone().and_then(|program| {
            let limits = self.solution.limits(&program);
            Judge::new(program, limits).run(
                &plan,
                first,
                !self.all,
                &progress.counting(plan.steps.len()),
            )
        });
        let summary = match summary {
            Err(RunError::CompileError(message)) => {
                Summary::of_compile_error(message, question, &plan)
            }
            summary => summary?,
        };
        Ok(Finished { summary, source, program: program.ok() })
    }

    /// Saves and prints. A verdict is worth having even if saving fails.
    pub fn report(
        &self,
        Finished { summary, source, .. }: &Finished,
        layout: Layout,
        on_save: impl FnOnce(&Path),
    ) -> Result<Status, CommandError> {
        let failure = summary.failures.first();
        let saved = match (failure, &self.save) {
            (Some(failure), Some(folder)) => save(failure, folder).map(Some),
            _ => Ok(None),
        };
        let saved_path = saved.as_ref().ok().and_then(Option::as_deref);
        saved_path.map(on_save);

        let mut footer = String::new();
        if let Some(path) = saved_path {
            footer += &format!("The failing input is saved as {}.\n", shown_path(path));
        }
        let standing = history::record(source, summary, self.selection.cases.is_empty());
        let standing = standing.unwrap_or_else(|error| {
            terminal::note(format!("this verdict is not in your history: {error}"));
            None
        });
        if let Some(standing) = &standing {
            footer += &report::standing(standing, &source.path, layout);
        }
        if let Some(failure) = failure {
            footer += &self.next_command(failure, layout.program);
        }
        if self.solution.json {
            let round = standing.as_ref().map(|standing| &standing.round);
            terminal::print_json(json::summary(summary, saved_path, round))?;
        } else {
            terminal::print(&report::summary(summary, &footer, self.verbose, layout))?;
        }
        saved?;
        Ok(if summary.verdict() == Verdict::Accepted { Status::Success } else { Status::Rejected })
    }

    fn next_command(&self, failure: &Failure, program: &str) -> String {
        let (file, flags) = (self.solution.file_argument(), self.solution.flags());
        let selection = self.selection.flags();
        let command = match failure.rerun() {
            Rerun::Input(input) => {
                let words: Vec<&str> = input.all_words().map(String::as_str).collect();
                format!("run {file} {}{flags}", words.join(" "))
            }
            Rerun::Case => {
                let name = as_argument(&failure.original.case.name);
                let separator = if name.starts_with('-') { '=' } else { ' ' };
                let selection = if failure.original.case.is_built_in { "" } else { &selection };
                format!("run {file} --case{separator}{name}{selection}{flags}")
            }
            Rerun::WholeRun => format!("judge {file}{selection}{flags}"),
        };
        format!("{} {program} {command}\n", paint(DIM, "Rerun:"))
    }
}
