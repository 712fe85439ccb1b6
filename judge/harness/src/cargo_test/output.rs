//! Passes libtest-mimic's output on to the terminal, with our own list of failures.
//!
//! It spends five lines on each failed test, and names each a third time in a closing list. With a
//! hundred failures that buries the reports, so it writes to a file and that part is replaced here.

use std::io::{Read, Write, stdout};

use anstream::{AutoStream, ColorChoice};
use libtest_mimic::{Arguments, ColorSetting};
use tempfile::NamedTempFile;

use super::arguments::CommandLine;

pub struct Output {
    /// The file to which libtest-mimic writes, if its output is for people.
    relay: Option<NamedTempFile>,
    colour: ColorChoice,
}

impl Output {
    pub fn new(command_line: &CommandLine) -> Self {
        let Arguments { color, logfile, .. } = &command_line.arguments;
        let colour = match color {
            Some(ColorSetting::Always) => ColorChoice::Always,
            Some(ColorSetting::Never) => ColorChoice::Never,
            Some(ColorSetting::Auto) | None => ColorChoice::Auto,
        };
        let is_relayed = command_line.is_for_people() && logfile.is_none();
        let relay = if is_relayed { NamedTempFile::with_prefix("ladder-").ok() } else { None };
        Self { relay, colour }
    }

    /// Makes libtest-mimic write to our file.
    pub fn relay_from(&self, arguments: &mut Arguments) {
        if let Some(path) = self.relay.as_ref().and_then(|file| file.path().to_str()) {
            arguments.logfile = Some(path.into());
            arguments.color = Some(ColorSetting::Always);
        }
    }

    /// Prints what libtest-mimic has written so far, and then `text`.
    pub fn print(&mut self, text: &str) {
        let relayed = self.take();
        let mut output = AutoStream::new(stdout().lock(), self.colour);
        let _ = write!(output, "{relayed}{text}").and_then(|()| output.flush());
    }

    /// Prints the end of libtest-mimic's output, with `failures` in place of its own.
    pub fn print_results(&mut self, failures: &str) {
        let results = self.take();
        self.print(&with_failures(&results, failures));
    }

    pub fn remove_file(&mut self) {
        self.relay = None;
    }

    /// What has been written since the last call.
    fn take(&mut self) -> String {
        let mut text = String::new();
        if let Some(file) = &mut self.relay {
            let _ = file.read_to_string(&mut text);
        }
        text
    }
}

/// After a failure, the totals lose the blank line below them, since the verdict follows.
fn with_failures(text: &str, failures: &str) -> String {
    let Some((rows, rest)) = text.split_once("\nfailures:\n") else { return text.into() };
    let totals = rest.rfind("\ntest result:").map_or("", |start| rest[start..].trim_end());
    format!("{}\n\nfailures:\n\n{failures}{totals}\n", rows.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_and_the_totals_stay_and_the_failures_are_replaced() {
        let text = "FAILED\n\nfailures:\n\n---- a ----\nwhy\n\n\nfailures:\n    a\n\n\
                    test result: FAILED.\n\n";
        let replaced = "FAILED\n\nfailures:\n\nours\n\ntest result: FAILED.\n";
        assert_eq!(with_failures(text, "ours\n"), replaced);
        assert_eq!(with_failures("ok\n\ntest result: ok.\n", ""), "ok\n\ntest result: ok.\n");
    }
}
