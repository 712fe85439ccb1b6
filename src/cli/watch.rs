//! `ladder judge --watch`.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::judge::Arguments;
use super::{OWN_CASES, terminal};
use crate::case::{Case, case_files};
use crate::files::read_text;
use crate::report::{DIM, Page, paint};
use crate::runner::{Cancel, Halt, Language};
use crate::text::shown_path;

/// Polling paths, unlike following a file's events, sees an editor that saves by renaming, a
/// `cases/` folder that appears later, and files on shared drives.
const POLL: Duration = Duration::from_millis(60);

pub fn run(arguments: &Arguments) -> Result<u8, Halt> {
    let file = &arguments.solution.file;
    // A mistyped name would otherwise be watched for ever.
    read_text(file).and(Language::of(file))?;
    let signals = Cancel::on_signals();
    let dictionaries = Mutex::new(Vec::new());
    let look = || {
        Snapshot::take(
            arguments,
            &dictionaries.lock().map(|paths| paths.clone()).unwrap_or_default(),
        )
    };
    let mut last_failure: Option<Case> = None;
    let mut seen = look();
    loop {
        let cancel = signals.for_one_run();
        let workshop = arguments.solution.workshop(cancel.clone())?;
        let load = || {
            let suite = arguments.load_cases();
            if let Ok(mut paths) = dictionaries.lock() {
                paths.clone_from(&suite.dictionaries);
            }
            suite
        };
        thread::scope(|scope| {
            let watcher = scope.spawn(|| {
                while cancel.check().is_ok() && !seen.is_outdated_by(&look()) {
                    thread::sleep(POLL);
                }
                cancel.request();
            });
            let shown =
                arguments.judge(&workshop, last_failure.as_ref(), load).and_then(|outcome| {
                    if outcome.compile_error.is_none() {
                        last_failure = outcome.failures.first().map(|failure| Case {
                            description: Some("The last failing input, tried first.".into()),
                            ..failure.smallest().case.clone()
                        });
                    }
                    arguments.finish(&outcome)
                });
            if let Err(Halt::Fault(message)) = &shown {
                terminal::error(message);
            }
            if !matches!(shown, Err(Halt::Cancelled)) {
                terminal::say(paint(
                    DIM,
                    format!("\nWatching {}. Save to judge again; Ctrl-C stops.", shown_path(file)),
                ));
            }
            let _ = watcher.join();
        });

        let before = seen;
        seen = settled(look, &signals)?;
        // A case that was changed or deleted must not go on failing.
        if !before.cases.iter().all(|stamp| seen.cases.contains(stamp)) {
            last_failure = None;
        }
        terminal::say(paint(DIM, "─".repeat(Page::of_stdout().width.min(80))));
    }
}

/// Waits for a save to finish, which may take several writes, or a deletion and a rename.
fn settled(look: impl Fn() -> Snapshot, signals: &Cancel) -> Result<Snapshot, Halt> {
    let mut earlier = look();
    loop {
        thread::sleep(POLL);
        signals.check()?;
        let now = look();
        if !earlier.is_outdated_by(&now) {
            return Ok(now);
        }
        earlier = now;
    }
}

/// A path, and the size and times of its file if there is one.
type Stamp = (PathBuf, Option<(u64, Option<SystemTime>, Option<SystemTime>)>);

struct Snapshot {
    solution: Stamp,
    cases: Vec<Stamp>,
    taken: SystemTime,
    /// Which files these are is known only once the cases have been read.
    dictionaries: Vec<Stamp>,
}

impl Snapshot {
    fn take(arguments: &Arguments, dictionaries: &[PathBuf]) -> Self {
        let own = [PathBuf::from(OWN_CASES)];
        let roots = if arguments.cases.is_empty() { &own[..] } else { &arguments.cases };
        let cases = roots
            .iter()
            .filter(|root| root.exists())
            .flat_map(|root| case_files(root))
            .flat_map(|found| found.path);
        Self {
            taken: SystemTime::now(),
            solution: stamp(&arguments.solution.file),
            cases: cases.map(|path| stamp(&path)).collect(),
            dictionaries: dictionaries.iter().map(|path| stamp(path)).collect(),
        }
    }

    fn is_outdated_by(&self, now: &Self) -> bool {
        let has_changed = |new: &Stamp| match self.dictionaries.iter().find(|old| old.0 == new.0) {
            Some(old) => old != new,
            None => new
                .1
                .and_then(|(_, modified, _)| modified)
                .is_some_and(|modified| modified > self.taken),
        };
        self.solution != now.solution
            || self.cases != now.cases
            || now.dictionaries.iter().any(has_changed)
    }
}

fn stamp(path: &Path) -> Stamp {
    (
        path.into(),
        fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok(), file.created().ok())),
    )
}
