//! `ladder judge --watch`.

mod snapshot;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use self::snapshot::Snapshot;
use super::judge::{Arguments, Finished};
use super::keys::{Keys, reader_has_gone};
use super::run::PRINTED_BYTES_KEPT;
use super::{CommandError, Context, Status, hint, terminal};
use crate::case::Case;
use crate::files::read_text;
use crate::judge::Recurrence;
use crate::languages::Language;
use crate::problem::Question;
use crate::process::Cancel;
use crate::program::Session;
use crate::report::{self, BOLD, DIM, paint};
use crate::text::shown_path;

/// Polling paths, unlike following a file's events, sees an editor that saves by renaming, a
/// `cases/` folder that appears later, and files on shared drives.
const POLL: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Judge,
    Hint,
    Run,
    Quit,
}

const KEYS: [(char, Action, &str); 4] = [
    ('h', Action::Hint, "next hint"),
    ('r', Action::Run, "run the failing input"),
    ('j', Action::Judge, "judge again (or save)"),
    ('q', Action::Quit, "quit"),
];

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, CommandError> {
    let file = &arguments.solution.file;
    // A mistyped name would otherwise be watched for ever.
    read_text(file).and(Language::of(file))?;
    let signals = Cancel::on_every_signal();
    let mut keys = Keys::of_terminal();
    let seen = Mutex::new(Snapshot::take(arguments, []));
    let mut watch =
        Watch { arguments, context, seen: &seen, last: None, retried: None, hints_given: 0 };

    let has_keys = keys.is_some();
    let mut action = Action::Judge;
    while action != Action::Quit {
        let cancel = signals.for_one_run();
        // The next action is awaited while this one is under way, so that it can cut this one short.
        let next = thread::scope(|scope| {
            let next = scope.spawn(|| {
                let next = next_action(arguments, &seen, &mut keys, &cancel);
                if !matches!(next, Action::Hint | Action::Run) {
                    cancel.request();
                }
                next
            });
            match watch.perform(action, &cancel) {
                Err(CommandError::Cancelled) => return next.join(),
                Err(CommandError::Failed(message)) => terminal::error(message),
                Ok(()) => {}
            }
            terminal::say(prompt(has_keys, arguments));
            next.join()
        });
        signals.check()?;
        action = next.unwrap_or(Action::Quit);
        if action == Action::Judge {
            watch.await_whole_save(&signals)?;
        }
        if action != Action::Quit {
            terminal::say(paint(DIM, "─".repeat(context.layout().width.min(80))));
        }
    }
    Ok(Status::Success)
}

fn next_action(
    arguments: &Arguments,
    seen: &Mutex<Snapshot>,
    keys: &mut Option<Keys>,
    cancel: &Cancel,
) -> Action {
    while cancel.check().is_ok() && !terminal::has_lost_reader() && !reader_has_gone() {
        while let Some(pressed) = keys.as_mut().and_then(Keys::pressed) {
            // Case is not ignored, since an arrow or function key sends a capital letter.
            if let Some((_, action, _)) = KEYS.iter().find(|(key, ..)| *key == pressed) {
                return *action;
            }
        }
        if !locked(seen).is_current(arguments) {
            return Action::Judge;
        }
        thread::sleep(POLL);
    }
    Action::Quit
}

fn prompt(has_keys: bool, arguments: &Arguments) -> String {
    if has_keys {
        let keys = KEYS.map(|(key, _, what)| format!("{} {}", paint(BOLD, key), paint(DIM, what)));
        format!("\n{}", keys.join("   "))
    } else {
        let file = shown_path(&arguments.solution.file);
        paint(DIM, format!("\nWatching {file}. Save to judge again; Ctrl-C stops."))
    }
}

struct Watch<'a> {
    arguments: &'a Arguments,
    context: &'a Context,
    seen: &'a Mutex<Snapshot>,
    /// The latest run, unless it was cut short.
    last: Option<Finished>,
    /// The last failing input, which the next run tries first.
    retried: Option<Case>,
    hints_given: usize,
}

impl Watch<'_> {
    fn perform(&mut self, action: Action, cancel: &Cancel) -> Result<(), CommandError> {
        match action {
            Action::Judge => self.judge(cancel),
            Action::Run => self.run_failing_input(cancel),
            Action::Hint => {
                let question =
                    self.last.as_ref().map_or(Question::Length, |last| last.summary.question);
                self.hints_given = self.hints_given % hint::count(question) + 1;
                terminal::print(&hint::text(question, self.hints_given, self.context.layout()))
            }
            Action::Quit => Ok(()),
        }
    }

    fn judge(&mut self, cancel: &Cancel) -> Result<(), CommandError> {
        let Self { arguments, context, seen, .. } = *self;
        let load = || {
            let suite = arguments.selection.load(context);
            locked(seen).follow_dictionaries(suite.dictionaries());
            suite
        };
        self.last = None;
        let finished = self.last.insert(arguments.judge(cancel, self.retried.as_ref(), load)?);
        if finished.summary.compile_error.is_none() {
            self.retried = finished.summary.failures.first().map(|failure| Case {
                description: Some("The last failing input, tried first.".into()),
                ..failure.smallest().case.clone()
            });
        }
        // Holding the lock keeps the other thread from seeing a saved case before it is accepted.
        let mut seen = locked(seen);
        let layout = context.layout().with_rows_after(2);
        arguments
            .report(finished, layout, |saved| seen.accept_saved_case(saved, arguments))
            .map(drop)
    }

    fn run_failing_input(&self, cancel: &Cancel) -> Result<(), CommandError> {
        let last = self.last.as_ref();
        let failing = last.and_then(|last| Some((&last.source, last.summary.failures.first()?)));
        let Some((source, failure)) = failing else {
            return terminal::print("There is no failing input to run.\n");
        };
        // The last run's program was cancelled with that run, and this build comes from the cache.
        let program =
            self.arguments.solution.build(source, cancel, &terminal::Progress::start("running"))?;
        let mut session = Session::new(program, failure.limits);
        session.printed_bytes_kept = PRINTED_BYTES_KEPT;
        if let Recurrence::After(earlier) = &failure.recurrence {
            earlier.iter().try_for_each(|input| session.call(input).map(drop))?;
        }
        let case = &failure.smallest().case;
        let call = session.call(&case.input)?;
        terminal::print(&report::single_call(case, &call, failure.limits, self.context.layout()))
    }

    /// A save may take several writes, or a deletion and a rename.
    fn await_whole_save(&mut self, signals: &Cancel) -> Result<(), CommandError> {
        let mut seen = locked(self.seen);
        loop {
            let now = seen.retaken(self.arguments);
            thread::sleep(POLL);
            signals.check()?;
            if now.is_current(self.arguments) {
                // A case that was changed or deleted must not go on failing.
                if seen.has_lost_a_case(&now) {
                    self.retried = None;
                }
                *seen = now;
                return Ok(());
            }
        }
    }
}

fn locked(snapshot: &Mutex<Snapshot>) -> MutexGuard<'_, Snapshot> {
    snapshot.lock().unwrap_or_else(PoisonError::into_inner)
}
