//! `ladder judge --watch`: waits for a save or a key, and acts on it.

mod actions;
mod screen;
mod snapshot;

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;
use std::{mem, panic, thread};

use harness::history::{History, RoundKind};
use problem::files::read_text;
use problem::text::{clipped, shown_path};
use runner::process::{Cancel, RunError};
use textwrap::core::display_width;

use self::actions::{Action, Watch};
use self::screen::Screen;
use self::snapshot::{Snapshot, locked};
use super::keys::{Keys, reader_has_gone};
use super::options::Options;
use super::{Context, Status, terminal};
use crate::language_of;
use crate::report::{BOLD, DIM, Layout, paint};

/// Polling paths, unlike following a file's events, sees an editor that saves by renaming, a
/// `cases/` directory that appears later, and files on shared drives.
const POLL: Duration = Duration::from_millis(60);

const KEYS: &[(char, Action, &str)] = &[
    ('h', Action::Hint, "hint"),
    ('r', Action::Run, "run the input"),
    ('t', Action::Trace, "trace it"),
    ('l', Action::Locate, "locate"),
    ('j', Action::Judge, "judge again"),
    ('q', Action::Quit, "quit"),
];

pub fn run(file: &Path, options: &Options, context: &Context) -> Result<Status, RunError> {
    // A mistyped name would otherwise be watched for ever.
    read_text(file).and(language_of(file))?;
    let signals = Cancel::on_every_signal();
    let mut keys = Keys::of_terminal();
    let screen = Screen::of_stdout(options.settings.json);
    let seen = &Mutex::new(Snapshot::take(file, &options.selection.cases, []));
    let mut watch =
        Watch { file, options, context, screen, seen, last: None, retried: None, last_hint: 0 };

    let has_keys = keys.is_some();
    screen.clear();
    let mut action = Action::Judge;
    while action != Action::Quit {
        let cancel = signals.for_one_run();
        // The next action is awaited while this one is under way, so that it can cut this one short.
        let next = thread::scope(|scope| {
            let next = scope.spawn(|| {
                let next = next_action(seen, &mut keys, &cancel);
                if matches!(next, Action::Judge | Action::Quit) {
                    cancel.request();
                }
                next
            });
            match watch.perform(action, &cancel) {
                Err(RunError::Cancelled) => return next.join(),
                Err(error) => {
                    let error = screen.wrapped(&terminal::as_error(error), context.layout());
                    terminal::say(error.trim_end());
                }
                Ok(()) => {}
            }
            terminal::say(prompt(file, watch.verdict(), has_keys, context.layout()));
            next.join()
        });
        signals.check()?;
        action = next.unwrap_or_else(|cause| panic::resume_unwind(cause));
        if action == Action::Judge {
            let before = await_whole_save(seen, &signals)?;
            // A case that was changed or deleted must not go on failing.
            if before.has_lost_a_case(&locked(seen)) {
                watch.retried = None;
            }
        }
        if action != Action::Quit {
            screen.turn_page(context.layout());
        }
    }
    Ok(Status::Success)
}

fn next_action(seen: &Mutex<Snapshot>, keys: &mut Option<Keys>, cancel: &Cancel) -> Action {
    while cancel.check().is_ok() && !terminal::has_lost_reader() && !reader_has_gone() {
        while let Some(pressed) = keys.as_mut().and_then(Keys::pressed) {
            // Case is not ignored, since an arrow or function key sends a capital letter.
            if let Some((_, action, _)) = KEYS.iter().find(|(key, ..)| *key == pressed) {
                return *action;
            }
        }
        if !locked(seen).is_current() {
            return Action::Judge;
        }
        thread::sleep(POLL);
    }
    Action::Quit
}

/// It repeats the verdict, which a long debrief or a trace may have put out of view.
fn prompt(file: &Path, verdict: Option<&str>, has_keys: bool, layout: Layout) -> String {
    let verdict = verdict.map_or(String::new(), |title| format!(": {title}"));
    if has_keys {
        return format!("{}\n{}", rule_with_name(file, &verdict, layout), row_of_keys());
    }
    let name = shown_path(file);
    paint(DIM, format!("\nWatching {name}{verdict}. Save to judge again; Ctrl-C stops."))
}

/// What the keys mean for the file's round, if it has one.
fn about_help(file: &Path) -> &'static str {
    match History::read_or_empty().open_round_of(file) {
        None => "",
        Some(round) if round.is_helped => "── this round counts as helped ",
        Some(round) if round.kind == RoundKind::Plain => "── h and l count as help ",
        Some(_) => "── h, t and l count as help ",
    }
}

fn rule_with_name(file: &Path, verdict: &str, layout: Layout) -> String {
    let (width, help) = (layout.width.min(80), about_help(file));
    let room = width.saturating_sub(15 + verdict.len() + display_width(help)).max(5);
    let name = format!("── watching {}{verdict} {help}", clipped(&shown_path(file), room));
    let rule = "─".repeat(width.saturating_sub(display_width(&name)));
    paint(DIM, name + &rule)
}

fn row_of_keys() -> String {
    let keys: Vec<String> = KEYS
        .iter()
        .map(|(key, _, what)| format!("{} {}", paint(BOLD, key), paint(DIM, what)))
        .collect();
    keys.join("   ")
}

/// A save may take several writes, or a deletion and a rename. Gives what was seen before it.
fn await_whole_save(seen: &Mutex<Snapshot>, signals: &Cancel) -> Result<Snapshot, RunError> {
    let mut seen = locked(seen);
    loop {
        let now = seen.retaken();
        thread::sleep(POLL);
        signals.check()?;
        if now.is_current() {
            return Ok(mem::replace(&mut seen, now));
        }
    }
}
