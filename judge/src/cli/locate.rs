//! `ladder locate`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, judge, round};
use crate::case::Suite;
use crate::judge::{Failure, Plan};
use crate::locate::{self, Location};
use crate::problem::stress::DEFAULT_SEED;
use crate::process::Cancel;
use crate::program::{Program, Session};
use crate::report::{self, json};

const WITHOUT_CARGO: &str = "`locate` builds this file without Cargo, so it has neither your \
    crates nor the rest of your package. If `cargo test` compiles it, that is the reason for no answer.";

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
    let (judging, layout) = (judge::Arguments::plain(settings), context.layout());
    let load = || judging.selection.load(context);
    let finished = judging.judge(&file, &Cancel::on_signals(), None, load)?;
    let summary = &finished.summary;

    let found = match (summary.failures.first(), &finished.program) {
        (Some(failure), Some(program)) => {
            Some((failure, locate(failure, program.clone(), &finished.suite)?))
        }
        _ => None,
    };
    if judging.settings.json {
        terminal::print_json(json::location(
            &file,
            summary,
            found.as_ref().map(|(_, location)| location),
        ))?;
    } else if let Some((failure, location)) = &found {
        let heading = report::failure_in_brief(failure);
        terminal::print(&format!(
            "{heading}\n\n{}",
            report::location(location, failure, fix, layout)
        ))?;
    } else {
        let remark = match summary.compile_error {
            Some(_) if is_in_a_cargo_package(&file) => layout.paragraph("", WITHOUT_CARGO),
            Some(_) => String::new(),
            None => "There is no mistake to locate.\n".into(),
        };
        terminal::print(&report::ending(summary, &remark, false, layout))?;
    }
    Ok(Status::of(summary))
}

/// Searches with progress, and marks the file's round as helped.
pub fn locate(
    failure: &Failure,
    program: Arc<Program>,
    suite: &Suite,
) -> Result<Location, CommandError> {
    round::mark_helped(Some(&failure.source.path));
    let progress = Progress::start("trying edits");
    let (question, rules) = (program.question(), program.source.rules);
    let plan = Plan::new(suite.cases(), Some(DEFAULT_SEED), question);
    let on_edit = progress.counting(locate::most_edits(&program.source));
    let session = Session::new(program.clone(), failure.limits);
    let suite = plan.every_case(question, rules);
    let on_progress = |tried| on_edit(tried, "edits tried");
    Ok(locate::locate(&session, suite, &failure.original, failure.smallest(), &on_progress)?)
}

fn is_in_a_cargo_package(file: &Path) -> bool {
    let is_rust = file.extension().is_some_and(|extension| extension == "rs");
    is_rust
        && file
            .ancestors()
            .any(|folder| folder.ends_with("src") && folder.with_file_name("Cargo.toml").is_file())
}
