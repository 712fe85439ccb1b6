//! Results go to standard output; progress, notes and errors go to standard error.

use std::cell::{Cell, RefCell};
use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use problem::text::{clipped, is_invisible};
use runner::process::RunError;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::report::{BAD, BOLD, DIM, paint};

/// The width of the progress line.
const WIDTH: usize = 39;
const REDRAW_INTERVAL: Duration = Duration::from_millis(20);

static HAS_LOST_READER: AtomicBool = AtomicBool::new(false);

/// A reader that has gone, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), RunError> {
    write(anstream::stdout().lock(), |output| output.write_all(text.as_bytes()))
}

/// For a file of the user's own, of which no byte may change.
pub fn print_bytes(bytes: &[u8]) -> Result<(), RunError> {
    write(io::stdout().lock(), |output| output.write_all(bytes))
}

fn write<W: Write>(
    mut output: W,
    fill: impl FnOnce(&mut W) -> io::Result<()>,
) -> Result<(), RunError> {
    match fill(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(RunError::Fault(format!("cannot write the result: {error}")))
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

/// Streams one line of JSON, which may be far larger than the data that it borrows.
pub fn print_json(json: impl Serialize) -> Result<(), RunError> {
    write(BufWriter::new(io::stdout().lock()), |output| write_json(output, json))
}

pub fn json_line(json: impl Serialize) -> String {
    let mut line = Vec::new();
    write_json(&mut line, json).expect("a report is valid JSON, and a `Vec` takes every write");
    String::from_utf8_lossy(&line).into_owned()
}

fn write_json(output: &mut impl Write, json: impl Serialize) -> io::Result<()> {
    json.serialize(&mut Serializer::with_formatter(&mut *output, TerminalSafe))?;
    output.write_all(b"\n")
}

/// Also escapes the characters that JSON allows in a string, but that a terminal would act on or a
/// reader would take for the end of a line.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (start, found) in text.match_indices(|c: char| c.is_control() || is_invisible(c)) {
            output.write_all(&text.as_bytes()[written..start])?;
            for unit in found.encode_utf16() {
                write!(output, "\\u{unit:04x}")?;
            }
            written = start + found.len();
        }
        output.write_all(&text.as_bytes()[written..])
    }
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

impl Drop for Progress {
    fn drop(&mut self) {
        self.draw("");
    }
}
