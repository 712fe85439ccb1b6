//! Results go to standard output; progress, notes and errors go to standard error.

use std::cell::{Cell, RefCell};
use std::env;
use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use problem::text::{clipped, is_invisible};

use super::CommandError;
use crate::report::{BAD, BOLD, DIM, paint};
use crate::submission::Listener;

/// The width of the progress line.
const WIDTH: usize = 39;
const REDRAW_INTERVAL: Duration = Duration::from_millis(20);

static HAS_LOST_READER: AtomicBool = AtomicBool::new(false);

/// A reader that has gone, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), CommandError> {
    write(anstream::stdout().lock(), text.as_bytes())
}

/// For a file of the user's own, of which no byte may change.
pub fn print_bytes(bytes: &[u8]) -> Result<(), CommandError> {
    write(std::io::stdout().lock(), bytes)
}

fn write(mut output: impl Write, bytes: &[u8]) -> Result<(), CommandError> {
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CommandError::Failed(format!("cannot write the result: {error}")))
        }
        written => {
            HAS_LOST_READER.fetch_or(written.is_err(), Ordering::Relaxed);
            Ok(())
        }
    }
}

pub fn has_lost_reader() -> bool {
    HAS_LOST_READER.load(Ordering::Relaxed)
}

pub fn print_json(json: impl Display) -> Result<(), CommandError> {
    print(&json_line(json))
}

pub fn json_line(json: impl Display) -> String {
    escaped_json(json.to_string()) + "\n"
}

/// Escapes what JSON allows bare in a string, but a terminal acts on or a reader ends a line at.
pub fn escaped_json(json: String) -> String {
    let is_odd = |c: char| c.is_control() || is_invisible(c);
    let escape = |c: char| if is_odd(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    if json.contains(is_odd) { json.chars().map(escape).collect() } else { json }
}

pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    say(as_note(text));
}

pub fn error(text: impl Display) {
    say(as_error(text));
}

pub fn as_note(text: impl Display) -> String {
    format!("{} {text}", paint(BOLD, "note:"))
}

pub fn as_error(text: impl Display) -> String {
    format!("{} {text}", paint(BAD, "error:"))
}

/// One line on standard error, shown only on a terminal and gone once dropped.
pub struct Progress {
    is_shown: bool,
    last_drawn: Cell<Instant>,
    /// Goes before the progress and each note, to say which file they are about.
    label: String,
    notes: RefCell<String>,
}

impl Progress {
    pub fn start(activity: &str) -> Self {
        Self::start_with_label("", activity)
    }

    pub fn start_with_label(label: &str, activity: &str) -> Self {
        let is_shown =
            stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let progress = Self {
            is_shown,
            last_drawn: Cell::new(Instant::now()),
            label: label.into(),
            notes: RefCell::default(),
        };
        progress.draw(&format!("{label}{activity}…"));
        progress
    }

    /// Gives the function that shows how many of the steps are done, and which is under way.
    pub fn counting(&self, steps: usize) -> impl Fn(usize, &str) {
        move |done, activity| {
            // Small cases pass faster than a terminal draws, but the last step is a long one.
            if done == 0 || done + 1 == steps || self.last_drawn.get().elapsed() > REDRAW_INTERVAL {
                self.draw(&format!("{}{done}/{steps} {activity}", self.label));
            }
        }
    }

    pub fn note(&self, text: impl Display) {
        self.draw("");
        let note = as_note(format!("{}{text}", self.label));
        say(&note);
        *self.notes.borrow_mut() += &(note + "\n");
    }

    /// The notes shown so far, as lines.
    pub fn notes(&self) -> String {
        self.notes.borrow().clone()
    }

    /// Spaces erase the line before, since they work on every terminal.
    fn draw(&self, text: &str) {
        if self.is_shown {
            self.last_drawn.set(Instant::now());
            let text = paint(DIM, format!("{:WIDTH$}", clipped(text, WIDTH - 1)));
            let _ = write!(anstream::stderr(), "\r{text}\r");
        }
    }
}

impl Listener for Progress {
    fn note(&self, text: &str) {
        self.note(text);
    }

    fn step(&self, done: usize, total: usize, next: &str) {
        self.counting(total)(done, next);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.draw("");
    }
}
