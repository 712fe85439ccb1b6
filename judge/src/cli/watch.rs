//! `ladder judge --watch`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::judge::Arguments;
use super::{CommandError, Context, Status};
use super::{OWN_CASES, terminal};
use crate::case::{Case, case_files};
use crate::files::read_text;
use crate::report::{DIM, paint};
use crate::runner::{Cancel, Language};
use crate::text::shown_path;

/// Polling paths, unlike following a file's events, sees an editor that saves by renaming, a
/// `cases/` folder that appears later, and files on shared drives.
const POLL: Duration = Duration::from_millis(60);

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let file = &arguments.solution.file;
    // A mistyped name would otherwise be watched for ever.
    read_text(file).and(Language::of(file))?;
    let signals = Cancel::on_signals();
    let mut last_failure = None;
    let mut seen = Snapshot::take(arguments, []);
    loop {
        let cancel = signals.for_one_run();
        let shared = Mutex::new(seen);
        thread::scope(|scope| {
            scope.spawn(|| {
                while cancel.check().is_ok() && locked(&shared).is_current(arguments) {
                    thread::sleep(POLL);
                }
                cancel.request();
            });
            match judge_once(arguments, context, &cancel, &shared, &mut last_failure) {
                Err(CommandError::Cancelled) => return,
                Err(CommandError::Failed(message)) => terminal::error(message),
                Ok(()) => {}
            }
            terminal::say(paint(
                DIM,
                format!("\nWatching {}. Save to judge again; Ctrl-C stops.", shown_path(file)),
            ));
        });

        let before = locked(&shared);
        seen = before.settled(arguments, &signals)?;
        // A case that was changed or deleted must not go on failing.
        if before.cases.iter().any(|(path, stamp)| seen.cases.get(path) != Some(stamp)) {
            last_failure = None;
        }
        terminal::say(paint(DIM, "─".repeat(context.layout().width.min(80))));
    }
}

fn judge_once(
    arguments: &Arguments,
    context: &Context,
    cancel: &Cancel,
    seen: &Mutex<Snapshot>,
    last_failure: &mut Option<Case>,
) -> Result<(), CommandError> {
    let load = || {
        let suite = arguments.selection.load(context);
        let known = &mut locked(seen).dictionaries;
        *known = suite
            .dictionaries()
            .into_iter()
            .map(|path| (path.clone(), known.get(&path).copied().unwrap_or_else(|| stamp(&path))))
            .collect();
        suite
    };
    let finished = arguments.judge(cancel, last_failure.as_ref(), load)?;
    let outcome = &finished.summary;
    if outcome.compile_error.is_none() {
        *last_failure = outcome.failures.first().map(|failure| Case {
            description: Some("The last failing input, tried first.".into()),
            ..failure.smallest().case.clone()
        });
    }
    // The judge's own save is no reason to judge again, so the watcher waits until it is noted.
    let mut seen = locked(seen);
    let note_save = |saved: &Path| {
        let is_saved = |path: &PathBuf| {
            path.file_name() == saved.file_name()
                && fs::canonicalize(path).ok() == fs::canonicalize(saved).ok()
        };
        seen.cases.extend(
            Snapshot::take(arguments, []).cases.into_iter().filter(|(path, _)| is_saved(path)),
        );
    };
    arguments.report(&finished, context.layout(), note_save).map(drop)
}

fn locked(snapshot: &Mutex<Snapshot>) -> MutexGuard<'_, Snapshot> {
    snapshot.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file's size and times, if it exists.
type Stamp = Option<(u64, Option<SystemTime>, Option<SystemTime>)>;

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok(), file.created().ok()))
}

#[derive(PartialEq)]
struct Snapshot {
    solution: Stamp,
    cases: BTreeMap<PathBuf, Stamp>,
    /// Which files these are is known only once the cases have been read.
    dictionaries: BTreeMap<PathBuf, Stamp>,
}

impl Snapshot {
    fn take(arguments: &Arguments, dictionaries: impl IntoIterator<Item = PathBuf>) -> Self {
        let own = [PathBuf::from(OWN_CASES)];
        let roots = if arguments.selection.cases.is_empty() {
            &own[..]
        } else {
            &arguments.selection.cases
        };
        let cases = roots.iter().filter(|root| root.exists()).flat_map(|root| case_files(root));
        let stamped = |path: PathBuf| (path.clone(), stamp(&path));
        Self {
            solution: stamp(&arguments.solution.file),
            cases: cases.flat_map(|found| found.path).map(stamped).collect(),
            dictionaries: dictionaries.into_iter().map(stamped).collect(),
        }
    }

    fn retaken(&self, arguments: &Arguments) -> Self {
        Self::take(arguments, self.dictionaries.keys().cloned())
    }

    fn is_current(&self, arguments: &Arguments) -> bool {
        *self == self.retaken(arguments)
    }

    /// Waits for a save to finish, which may take several writes, or a deletion and a rename.
    fn settled(&self, arguments: &Arguments, signals: &Cancel) -> Result<Self, CommandError> {
        loop {
            let now = self.retaken(arguments);
            thread::sleep(POLL);
            signals.check()?;
            if now.is_current(arguments) {
                return Ok(now);
            }
        }
    }
}
