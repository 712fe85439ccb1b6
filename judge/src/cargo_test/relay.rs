//! Passes libtest-mimic's output on to the terminal, in fewer lines.
//!
//! It spends five lines on each failed test, and names each a third time in a closing list. With a
//! hundred failures that buries the reports, so it writes to a file and the list is left out here.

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
        condensed(&text)
    }
}

fn condensed(text: &str) -> String {
    let Some((results, failures)) = text.split_once("\nfailures:\n") else { return text.into() };
    let Some((messages, list)) = failures.rsplit_once("\nfailures:\n") else { return text.into() };
    let tally = list.rfind("\ntest result:").map_or("", |start| &list[start..]);
    let messages = messages.replace("\n\n---- ", "\n---- ");
    format!("{results}\nfailures:\n{}\n{tally}", messages.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_and_the_tally_stay_and_the_list_goes() {
        let text = "FAILED\n\nfailures:\n\n---- a ----\nwhy\n\n\n---- b ----\nbrief\n\n\nfailures:\n    a\n    b\n\ntest result: FAILED.\n\n";
        let expected = "FAILED\n\nfailures:\n\n---- a ----\nwhy\n\n---- b ----\nbrief\n\ntest result: FAILED.\n\n";
        assert_eq!(condensed(text), expected);
        assert_eq!(condensed("test a ... "), "test a ... ");
    }
}
