//! `ladder locate`.

use std::fs;
use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use explain::locate::{self, Lead, Location};
use harness::judge::{Failure, Plan};
use problem::case::Suite;
use problem::stress::DEFAULT_SEED;
use runner::build::Source;
use runner::process::Cancel;
use runner::program::{Program, Session};

use super::options::Options;
use super::selection::Selection;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, round};
use crate::report::{self, json, path_as_argument};

#[derive(clap::Args)]
#[group(id = "locate")]
pub struct Arguments {
    /// The solution, which is never changed [default: your round's]
    file: Option<PathBuf>,
    /// Also show the edit that fixes it
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Status, CommandError> {
    let Arguments { file, fix, selection, settings } = arguments;
    let options = Options { selection, ..Options::plain(settings) };
    let file = round::file_or_rounds(file.as_deref())?;
    let layout = context.layout();
    let load = || options.selection.load(context);
    let (judging, cancel) = (options.judging(), Cancel::on_signals());
    let (judged, suite) =
        judging.load_and_judge(&file, load, &cancel, &Progress::start("compiling"))?;
    let summary = &judged.summary;

    let failed = summary.failures.first().zip(judged.program.clone());
    if options.settings.json {
        let mut location = None;
        if let Some((failure, program)) = failed {
            location = Some(locate(failure, program, &suite, &options, context, &|_| Ok(()))?);
        }
        terminal::print_json(json::location(&file, summary, location.as_ref()))?;
    } else if let Some((failure, program)) = failed {
        terminal::print(&format!("{}\n\n", report::failure_in_brief(failure)))?;
        let show_lead =
            |lead: Option<&Lead>| terminal::print(&report::lead(lead, &failure.source, layout));
        let location = locate(failure, program, &suite, &options, context, &show_lead)?;
        match location.fix.as_ref().filter(|_| fix) {
            Some(fix) => {
                terminal::print(&report::location(&location, failure, Some(""), layout))?;
                print_patch(&failure.source, &fix.text)?;
            }
            None => terminal::print(&report::location(&location, failure, None, layout))?,
        }
    } else {
        let is_accepted = summary.compile_error.is_none() && !summary.is_of_chosen_cases;
        let remark = if is_accepted { "There is no mistake to locate.\n" } else { "" };
        terminal::print(&report::ending(summary, remark, false, layout))?;
    }
    Ok(Status::of(summary))
}

/// Searches with progress, and marks the file's round as helped. `show_lead` is called before any edit
/// is tried.
pub fn locate(
    failure: &Failure,
    program: Arc<Program>,
    suite: &Suite,
    options: &Options,
    context: &Context,
    show_lead: &dyn Fn(Option<&Lead>) -> Result<(), CommandError>,
) -> Result<Location, CommandError> {
    round::mark_helped(Some(&failure.source.path));
    let session = Session::new(program.clone(), failure.limits);
    let watching = Progress::start("watching the failing input");
    let lead = locate::lead(&session, failure.smallest(), failure.diagnosis.as_ref())?;
    drop(watching);
    show_lead(lead.as_ref())?;

    let progress = Progress::start("trying edits");
    let (question, rules) = (program.question(), program.source.rules);
    // A fix must pass every case, and not only the chosen ones.
    let usual = (!options.selection.cases.is_empty()).then(|| Selection::default().load(context));
    let cases = suite.cases().chain(usual.iter().flat_map(Suite::cases));
    let plan = Plan::new(cases, options.selection.seed.or(Some(DEFAULT_SEED)), question);
    let on_edit = progress.counting(locate::most_edits(&program.source));
    let suite = plan.every_case(question, rules);
    let on_progress = |tried| on_edit(tried, "edits tried");
    Ok(locate::locate(&session, suite, &failure.original, failure.smallest(), lead, &on_progress)?)
}

/// `git apply` follows no link, and changes only files below the directory in which it runs.
fn print_patch(source: &Source, fixed: &str) -> Result<(), CommandError> {
    let file = fs::canonicalize(&source.path).unwrap_or_else(|_| source.path.clone());
    let path = match fs::canonicalize(".").ok().and_then(|here| file.strip_prefix(here).ok()) {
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
