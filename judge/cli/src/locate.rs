//! `ladder locate`.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use explain::fixes::{self, FixSearch, Location};
use harness::history::History;
use harness::judge::{Failure, Plan};
use problem::case::Suite;
use problem::stress::DEFAULT_SEED;
use runner::build::Source;
use runner::process::{Cancel, RunError};
use runner::program::{Program, Session};

use super::options::Options;
use super::selection::Selection;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{Context, Status, round};
use crate::report::{self, json, path_as_argument};

#[derive(clap::Args)]
#[group(id = "locate")]
pub struct Arguments {
    /// The solution, which is never changed [default: your round's]
    file: Option<PathBuf>,
    /// Also show the fix, as a patch
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Status, RunError> {
    let Arguments { file, fix, selection, settings } = arguments;
    let options = Options { selection, ..Options::plain(settings) };
    let file = round::file_or_rounds(file.as_deref())?;
    let layout = context.layout();
    let load = || options.selection.load(context);
    let cancel = Cancel::on_signals();
    let (mut judged, suite) =
        options.load_and_judge(&file, load, None, &cancel, &Progress::start("compiling"))?;
    judged.summary.set_in_a_round(History::read_or_empty().open_round_of(&file).is_some());
    let summary = &judged.summary;

    let mut location = None;
    if let (Some(program), Some(failure)) = (judged.program.clone(), summary.failures.first()) {
        location = locate(failure, summary.search.clone(), program, &suite, &options, context)?;
    }
    if options.settings.json {
        terminal::print_json(json::location(&file, summary, location.as_ref()))?;
    } else if let (Some(location), Some(failure)) = (location, summary.failures.first()) {
        terminal::print(&report::location(&location, failure, fix, layout))?;
        if let Some(found) = location.fix.filter(|_| fix) {
            terminal::print("\n")?;
            print_patch(&failure.source, &found.text)?;
        }
    } else {
        let is_accepted = summary.compile_error.is_none() && !summary.is_of_chosen_cases;
        let remark = if is_accepted { "There is no bug to locate.\n" } else { "" };
        terminal::print(&report::ending(summary, remark, false, layout))?;
    }
    Ok(Status::of(summary))
}

/// Goes on with the search for a fix of a run's first failure, and marks the file's round as helped.
pub fn locate(
    failure: &Failure,
    search: Option<Arc<Mutex<FixSearch>>>,
    program: Arc<Program>,
    suite: &Suite,
    options: &Options,
    context: &Context,
) -> Result<Option<Location>, RunError> {
    let Some(explanation) = failure.explanation.clone() else { return Ok(None) };
    round::mark_helped(Some(&failure.source.path), None);
    let progress = Progress::start("trying small changes");
    let (question, rules) = (program.question(), program.source.rules);
    // A fix must pass every case, and not only the chosen ones.
    let usual = (!options.selection.cases.is_empty()).then(|| Selection::default().load(context));
    let cases = suite.cases().chain(usual.iter().flat_map(Suite::cases));
    let plan = Plan::new(cases, options.selection.seed.or(Some(DEFAULT_SEED)), question);
    let suite = plan.every_case(question, rules);
    let on_progress = |tried, most| progress.counting(most)(tried, "changes tried");
    let session = Session::new(program, failure.limits);
    let mut search = search.as_ref().and_then(|search| search.lock().ok());
    Ok(Some(fixes::locate(
        &session,
        &suite,
        failure.smallest(),
        explanation,
        search.as_deref_mut(),
        &on_progress,
    )?))
}

/// `git apply` follows no link, and changes only files below the directory in which it runs.
fn print_patch(source: &Source, fixed: &str) -> Result<(), RunError> {
    let file = dunce::canonicalize(&source.path).unwrap_or_else(|_| source.path.clone());
    let path = match dunce::canonicalize(".").ok().and_then(|here| file.strip_prefix(here).ok()) {
        Some(path) => path,
        None => {
            let directory = path_as_argument(file.parent().unwrap_or(&file));
            terminal::print(&format!("Apply this with `git -C {directory} apply`.\n\n"))?;
            Path::new(file.file_name().unwrap_or_default())
        }
    };
    let patch = report::patch(path, source, fixed);
    if stdout().is_terminal() {
        terminal::print(&patch.painted)
    } else {
        terminal::print_bytes(&patch.bytes)
    }
}
