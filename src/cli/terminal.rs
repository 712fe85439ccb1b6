//! Results go to standard output; progress, notes and errors go to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::{BAD, BOLD, paint};
use crate::runner::Halt;
use crate::text::one_line;

/// A reader that has gone, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), Halt> {
    let mut output = anstream::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Halt::Fault(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(json: impl Display) -> Result<(), Halt> {
    // These can only be inside strings, where JSON allows them bare and a terminal acts on them.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let json = json.to_string();
    print(
        &(if json.contains(char::is_control) { json.chars().map(escape).collect() } else { json }
            + "\n"),
    )
}

pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    say(format!("{} {text}", paint(BOLD, "note:")));
}

pub fn error(text: impl Display) {
    say(format!("{} {text}", paint(BAD, "error:")));
}

/// A path as it must be typed in a suggested command.
pub fn as_argument(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    one_line(&shell_words::quote(&path))
}

/// Shown only on a terminal, and gone once dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(activity: &str) -> Self {
        let bar = ProgressBar::no_length()
            .with_finish(ProgressFinish::AndClear)
            .with_message(activity.to_owned());
        let progress = Self(bar);
        progress.set_style("{spinner} {wide_msg}");
        if !progress.0.is_hidden() {
            progress.0.enable_steady_tick(Duration::from_millis(80));
        }
        progress
    }

    /// Turns it into a bar, and gives the function that moves it.
    pub fn counting(&self, steps: usize) -> impl Fn(usize, &str) {
        self.0.set_length(steps as u64);
        self.set_style("{spinner} {bar:20} {pos}/{len} {wide_msg}");
        |done, activity| {
            if !self.0.is_hidden() {
                self.0.set_position(done as u64);
                self.0.set_message(activity.to_owned());
            }
        }
    }

    pub fn note(&self, text: impl Display) {
        self.0.suspend(|| note(text));
    }

    fn set_style(&self, template: &str) {
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.0.set_style(style);
        }
    }
}
