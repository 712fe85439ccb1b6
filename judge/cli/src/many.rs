//! `ladder judge` on several files or a directory. It records no round.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use harness::history::{Visibility, VisibleSummary};
use problem::case::{Case, Suite, is_litter};
use problem::files::FileMessage;
use problem::text::shown_path;
use runner::process::Cancel;
use walkdir::WalkDir;

use super::options::Options;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::language_of;
use crate::report::{Table, json};
use crate::submission::{Saved, good_cases, save};

/// The directories in which Cargo, npm and Python keep code that is not the user's.
const TOOLS_DIRECTORIES: [&str; 3] = ["target", "node_modules", "site-packages"];

pub fn run(
    paths: &[PathBuf],
    options: &Options,
    context: &Context,
) -> Result<Status, CommandError> {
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
            Err(CommandError::Failed(cause)) => {
                if is_json {
                    terminal::print_json(json::not_judged(file, &cause))?;
                } else {
                    terminal::print(&table.not_judged(file, &cause))?;
                }
                Status::CouldNotRun
            }
            Err(CommandError::Cancelled) => return Err(CommandError::Cancelled),
        };
        worst = worst.max(status);
        if terminal::has_lost_reader() {
            break;
        }
    }
    if !is_json {
        let flags = options.selection.flags() + &options.settings.flags();
        terminal::print(&table.totals(&flags))?;
    }
    Ok(worst)
}

fn judge(
    file: &Path,
    position: &str,
    cases: &[&Case],
    options: &Options,
    cancel: &Cancel,
) -> Result<VisibleSummary, CommandError> {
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
) -> Result<Status, CommandError> {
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
    let is_passed_over = |name: &OsStr| {
        is_litter(name) || TOOLS_DIRECTORIES.iter().any(|directory| name == *directory)
    };
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry.file_name()))
    {
        match entry {
            Ok(entry) => {
                let file = entry.path().strip_prefix(".").unwrap_or(entry.path());
                // A broken link is kept, so that it gets a row that says so.
                if language_of(file).is_ok() && (file.is_file() || !file.exists()) {
                    found.push(Ok(file.into()));
                }
            }
            Err(error) => {
                let unreadable = error.path().unwrap_or(path);
                let message = |cause| Err(FileMessage::cannot("read", unreadable, cause));
                found.extend(error.io_error().map(message));
            }
        }
    }
    if found.is_empty() {
        found.push(Err(FileMessage::on(path, "no solutions in this directory")));
    }
    found
}
