//! `ladder judge`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use super::save::save;
use super::selection::{Selection, good_cases};
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, many, round, watch};
use crate::build::{Mode, Source};
use crate::case::{Case, Suite};
use crate::files::FileMessage;
use crate::history::{self, History};
use crate::judge::{Failure, Judge, Plan, Rerun, Summary};
use crate::process::{Cancel, RunError};
use crate::program::Program;
use crate::report::{self, DIM, Layout, as_argument, json, paint, path_as_argument};
use crate::text::shown_path;

#[derive(clap::Args)]
#[group(id = "judge")]
pub struct Arguments {
    /// A solution; several, or a folder, give a table [default: your round's]
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    /// Judge again whenever the file or a case is saved
    #[arg(long)]
    pub watch: bool,
    /// Go on after the first failure
    #[arg(long)]
    pub all: bool,
    /// Write the failing input, shrunk, to a new case file in this folder
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Show a failing case as it was written, as well as shrunk
    #[arg(long, short)]
    pub verbose: bool,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub settings: Settings,
}

/// A finished run, and what was judged.
pub struct Finished {
    pub summary: Summary,
    pub source: Source,
    /// `None` after a compile error.
    pub program: Option<Arc<Program>>,
    /// The notes that were shown during the run, as lines.
    pub notes: String,
    pub suite: Suite,
}

/// What is to be printed about a run, once it has been recorded and saved.
pub struct Report {
    /// A line of JSON, if that was asked for.
    pub text: String,
    /// A verdict is worth having even if saving fails.
    pub saved: Result<Option<PathBuf>, FileMessage>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let paths = &arguments.paths;
    if paths.len() > 1 || paths.iter().any(|path| path.is_dir()) {
        return many::run(arguments, context);
    }
    let file = round::file_or_rounds(paths.first().map(PathBuf::as_path))?;
    if arguments.watch {
        return watch::run(&file, arguments, context);
    }
    let load = || arguments.selection.load(context);
    let mut finished = arguments.judge(&file, &Cancel::on_signals(), None, load)?;
    arguments.print_report(&mut finished, context.layout())
}

impl Arguments {
    /// For a command that starts by judging on all the cases.
    pub fn plain(settings: Settings) -> Self {
        Self {
            paths: Vec::new(),
            watch: false,
            all: false,
            save: None,
            verbose: false,
            selection: Selection::default(),
            settings,
        }
    }

    /// Builds the solution while `load` reads the cases, and judges it, on `first` before the rest.
    pub fn judge(
        &self,
        file: &Path,
        cancel: &Cancel,
        first: Option<&Case>,
        load: impl FnOnce() -> Suite + Send,
    ) -> Result<Finished, CommandError> {
        let progress = Progress::start("compiling");
        let source = self.settings.read(file, Mode::Judge)?;
        let (program, suite) = thread::scope(|scope| {
            let suite = scope.spawn(load);
            (self.settings.build(&source, cancel, &progress), suite.join())
        });
        let suite =
            suite.map_err(|_| CommandError::Failed("the cases could not be read".into()))?;
        let cases = good_cases(&suite, &progress)?;
        let summary = self.judge_built(&source, &program, &cases, first, &progress)?;
        Ok(Finished { summary, source, program: program.ok(), notes: progress.notes(), suite })
    }

    pub fn judge_built(
        &self,
        source: &Source,
        program: &Result<Arc<Program>, RunError>,
        cases: &[&Case],
        first: Option<&Case>,
        progress: &Progress,
    ) -> Result<Summary, CommandError> {
        let seed = self.selection.stress_seed();
        if self.selection.seed.is_some() && seed.is_none() {
            progress.note("`--seed` has no effect, since `--cases` leaves out the stress test");
        }
        let question = match program {
            Ok(program) => program.question(),
            Err(_) => source.question.unwrap_or_default(),
        };
        let plan = Plan::new(cases.iter().copied(), seed, question);
        let summary = program.clone().and_then(|program| {
            let limits = self.settings.limits(&program);
            let on_step = progress.counting(plan.steps.len());
            Judge::new(program, limits).run(&plan, first, !self.all, &on_step)
        });
        let summary = match summary {
            Err(RunError::CompileError(message)) => {
                Summary::of_compile_error(message, question, &plan)
            }
            summary => summary?,
        };
        Ok(Summary { is_of_chosen_cases: !self.selection.cases.is_empty(), ..summary })
    }

    pub fn print_report(
        &self,
        finished: &mut Finished,
        layout: Layout,
    ) -> Result<Status, CommandError> {
        let Report { text, saved } = self.report(finished, layout);
        terminal::print(&text)?;
        saved?;
        Ok(Status::of(&finished.summary))
    }

    /// Records the verdict and saves the failure. In a mock round, `finished` then loses its help.
    pub fn report(&self, finished: &mut Finished, layout: Layout) -> Report {
        let Finished { summary, source, .. } = finished;
        let file = &source.path;
        let standing = history::record(source, summary, !summary.is_of_chosen_cases);
        let standing = standing.unwrap_or_else(|error| {
            let note = terminal::as_note(format!("this verdict is not in your history: {error}"));
            terminal::say(&note);
            finished.notes += &(note + "\n");
            None
        });
        let withholds_help = match &standing {
            Some(standing) => standing.round.withholds_help(),
            // A mock round also holds for another question, or a store that cannot be written.
            None => {
                !summary.failures.is_empty() && History::read_or_empty().withholds_help_from(file)
            }
        };
        if withholds_help {
            summary.withhold_help();
        }

        let saved = self.save_failure(summary);
        let saved_path = saved.as_ref().ok().and_then(Option::as_deref);
        if self.settings.json {
            let round = standing.as_ref().map(|standing| &standing.round);
            let text = terminal::json_line(json::summary(file, summary, saved_path, round));
            return Report { text, saved };
        }
        let mut footer = String::new();
        if let Some(path) = saved_path {
            footer += &format!("The failing input is saved as {}.\n", shown_path(path));
        }
        if let Some(standing) = &standing {
            footer += &report::standing(standing, file, layout);
        }
        if let Some(failure) = summary.failures.first() {
            footer += &self.next_command(failure, layout.program);
        }
        Report { text: report::summary(summary, &footer, self.verbose, layout), saved }
    }

    /// Gives the case's file, if `--save` was given and there is a failure.
    pub fn save_failure(&self, summary: &Summary) -> Result<Option<PathBuf>, FileMessage> {
        match (summary.failures.first(), &self.save) {
            (Some(failure), Some(folder)) => save(failure, folder).map(Some),
            _ => Ok(None),
        }
    }

    fn next_command(&self, failure: &Failure, program: &str) -> String {
        let (file, flags) = (path_as_argument(&failure.source.path), self.settings.flags());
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
