//! `ladder judge` on several files or a directory. It records no round.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use harness::history::{Visibility, VisibleSummary};
use problem::case::{Case, Suite, files_under};
use problem::files::FileMessage;
use problem::text::shown_path;
use runner::process::{Cancel, RunError};

use super::options::Options;
use super::terminal::{self, Progress};
use super::{Context, Status};
use crate::language_of;
use crate::report::{Table, json};
use crate::submission::{Saved, good_cases, save};

/// The directories in which Cargo, npm and Python keep code that is not the user's.
const TOOLS_DIRECTORIES: [&str; 3] = ["target", "node_modules", "site-packages"];

pub fn run(paths: &[PathBuf], options: &Options, context: &Context) -> Result<Status, RunError> {
    let mut found: Vec<_> = paths.iter().flat_map(|path| solutions_in(path)).collect();
    if let ([Err(error)], false) = (&found[..], options.settings.json) {
        return Err(error.clone().into());
    }
    let mut seen = HashSet::new();
    found.retain(|entry| seen.insert(path_of(entry).to_owned()));

    let cancel = Cancel::on_signals();
    let suite = options.selection.load(context);
    let cases = good_cases(&suite, &Progress::start("reading the cases"))?;
    let mut table = Table::new(found.iter().map(path_of), context.layout());
    let is_json = options.settings.json;
    if !is_json {
        terminal::print(&table.heading())?;
    }

    let mut worst = Status::Success;
    for (index, entry) in found.iter().enumerate() {
        let file = path_of(entry);
        let position = format!("{}/{}", index + 1, found.len());
        let judged = match entry {
            Ok(_) => judge(file, &position, &cases, options, &cancel),
            Err(error) => Err(error.clone().into()),
        };
        let status = match judged {
            Ok(summary) => report(file, &summary, &suite, options, &mut table)?,
            Err(RunError::Cancelled) => return Err(RunError::Cancelled),
            Err(error) => {
                let cause = error.to_string();
                if is_json {
                    terminal::print_json(json::not_judged(file, &cause))?;
                } else {
                    terminal::print(&table.not_judged(file, &cause))?;
                }
                Status::CouldNotRun
            }
        };
        worst = worst.max(status);
        if terminal::has_lost_reader() {
            break;
        }
    }
    if !is_json {
        let flags = options.selection.flags() + &options.settings.flags();
        let question = options.settings.question.map(|one| format!(" --question {one}"));
        terminal::print(&table.totals(&(question.unwrap_or_default() + &flags)))?;
    }
    Ok(worst)
}

fn judge(
    file: &Path,
    position: &str,
    cases: &[&Case],
    options: &Options,
    cancel: &Cancel,
) -> Result<VisibleSummary, RunError> {
    cancel.check()?;
    let name = shown_path(Path::new(file.file_name().unwrap_or_default()));
    let label = format!("{position} {name}: ");
    let progress = Progress::start_with_label(&label, "compiling");
    let judged = options.judge(file, cases, cancel, &progress)?;
    Ok(Visibility::of(file).summary(judged.summary))
}

fn report(
    file: &Path,
    summary: &VisibleSummary,
    suite: &Suite,
    options: &Options,
    table: &mut Table,
) -> Result<Status, RunError> {
    let saved = save(summary, suite, options.save.as_deref());
    if options.settings.json {
        let saved = saved.as_ref().ok().and_then(Option::as_ref).and_then(Saved::file);
        terminal::print_json(json::summary(file, summary, saved, None))?;
    } else {
        terminal::print(&table.judged(file, summary))?;
    }
    Ok(match saved {
        Ok(_) => Status::of(summary),
        Err(error) => {
            terminal::error(error);
            Status::CouldNotRun
        }
    })
}

fn path_of(entry: &Result<PathBuf, FileMessage>) -> &Path {
    entry.as_ref().unwrap_or_else(|error| &error.file)
}

/// In a fixed order. A path that is no directory is taken whatever its name.
fn solutions_in(path: &Path) -> Vec<Result<PathBuf, FileMessage>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let mut found = Vec::new();
    // Each file is run, so a link must not lead into a directory that the user did not name.
    for entry in files_under(path, &TOOLS_DIRECTORIES, false) {
        match entry {
            Ok(file) if language_of(&file).is_err() => {}
            Ok(file) => found.push(Ok(file.strip_prefix(".").unwrap_or(&file).into())),
            Err(error) => found.push(Err(error)),
        }
    }
    if found.is_empty() {
        found.push(Err(FileMessage::on(path, "no solutions in this directory")));
    }
    found
}
