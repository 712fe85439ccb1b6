//! `ladder locate`.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use super::selection::Selection;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, round};
use crate::build::Source;
use crate::case::Suite;
use crate::judge::{Failure, Plan};
use crate::locate::{self, Lead, Location};
use crate::problem::stress::DEFAULT_SEED;
use crate::process::Cancel;
use crate::program::{Program, Session};
use crate::report::{self, json};
use crate::submission::Judging;

#[derive(clap::Args)]
#[group(id = "locate")]
pub struct Arguments {
    /// The solution, which is never changed [default: your round's]
    file: Option<PathBuf>,
    /// Also show the edit that mends it
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Status, CommandError> {
    let Arguments { file, fix, settings } = arguments;
    let file = round::file_or_rounds(file.as_deref())?;
    let layout = context.layout();
    let load = || Selection::default().load(context);
    let (judging, cancel) = (Judging::new(settings.setup()), Cancel::on_signals());
    let (judged, suite) =
        judging.load_and_judge(&file, load, &cancel, &Progress::start("compiling"))?;
    let summary = &judged.summary;

    let failed = summary.failures.first().zip(judged.program.clone());
    if settings.json {
        let mut location = None;
        if let Some((failure, program)) = failed {
            location = Some(locate(failure, program, &suite, &|_| Ok(()))?);
        }
        terminal::print_json(json::location(&file, summary, location.as_ref()))?;
    } else if let Some((failure, program)) = failed {
        terminal::print(&format!("{}\n\n", report::failure_in_brief(failure)))?;
        let show_lead =
            |lead: Option<&Lead>| terminal::print(&report::lead(lead, &failure.source, layout));
        let location = locate(failure, program, &suite, &show_lead)?;
        let mending = location.mending.as_ref().filter(|_| fix);
        let patch = mending.map(|mending| patch(&failure.source, &mending.text));
        terminal::print(&report::location(&location, failure, patch.as_deref(), layout))?;
    } else {
        let is_accepted = summary.compile_error.is_none();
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
    let plan = Plan::new(suite.cases(), Some(DEFAULT_SEED), question);
    let on_edit = progress.counting(locate::most_edits(&program.source));
    let suite = plan.every_case(question, rules);
    let on_progress = |tried| on_edit(tried, "edits tried");
    Ok(locate::locate(&session, suite, &failure.original, failure.smallest(), lead, &on_progress)?)
}

/// `git apply` takes a path from the working directory.
fn patch(source: &Source, mended: &str) -> String {
    let here = env::current_dir().unwrap_or_default();
    let path =
        source.path.strip_prefix(here).or(source.path.strip_prefix(".")).unwrap_or(&source.path);
    report::patch(path, &String::from_utf8_lossy(&source.saved), &source.text, mended)
}
