//! Passes libtest-mimic's output on to the terminal, with our own list of failures.
//!
//! It spends five lines on each failed test, and names each a third time in a closing list. With a
//! hundred failures that buries the reports, so it writes to a file and that part is replaced here.

use std::io::{self, Read};

use tempfile::NamedTempFile;

pub struct Relay(NamedTempFile);

impl Relay {
    pub fn new() -> io::Result<Self> {
        NamedTempFile::with_prefix("ladder-").map(Self)
    }

    pub fn path(&self) -> Option<String> {
        self.0.path().to_str().map(String::from)
    }

    /// What has been written since the last call.
    pub fn take(&mut self) -> String {
        let mut text = String::new();
        let _ = self.0.read_to_string(&mut text);
        text
    }

    /// The end of the output, with `failures` in place of libtest-mimic's.
    pub fn take_last(&mut self, failures: &str) -> String {
        with_failures(&self.take(), failures)
    }
}

fn with_failures(text: &str, failures: &str) -> String {
    let Some((results, rest)) = text.split_once("\nfailures:\n") else { return text.into() };
    let tally = rest.rfind("\ntest result:").map_or("", |start| &rest[start..]);
    if failures.is_empty() {
        format!("{}\n{tally}", results.trim_end())
    } else {
        format!("{results}\nfailures:\n\n{failures}{tally}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_and_the_tally_stay_and_the_failures_are_replaced() {
        let text = "FAILED\n\nfailures:\n\n---- a ----\nwhy\n\n\nfailures:\n    a\n\n\
                    test result: FAILED.\n\n";
        let replaced = "FAILED\n\nfailures:\n\nours\n\ntest result: FAILED.\n\n";
        assert_eq!(with_failures(text, "ours\n"), replaced);
        assert_eq!(with_failures(text, ""), "FAILED\n\ntest result: FAILED.\n\n");
        assert_eq!(with_failures("ok\n\ntest result: ok.\n", ""), "ok\n\ntest result: ok.\n");
    }
}
