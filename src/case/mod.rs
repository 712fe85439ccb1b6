//! Cases: finding them, reading them from YAML or pasted text, and writing them.

mod dictionary;
mod discovery;
mod guard;
mod load;
mod paste;
mod suite;
mod word;
mod write;
mod yaml;

use std::path::PathBuf;

pub use dictionary::Dictionary;
pub use discovery::{case_files, is_litter, is_yaml};
pub use load::disagreement;
pub use paste::Paste;
pub use suite::{Entry, STRESS, Suite};
pub use word::{FOLDED_NOTE, SAME_ENDS, checked_word};
use word::{check_length, fold_word};
pub use write::to_yaml;

use crate::problem::{Input, Rules};

/// The most words in one file, once aliases are expanded and dictionaries read.
const MAX_WORDS_IN_FILE: usize = 1_000_000;
const TOO_MANY_WORDS: &str = "the file holds more than the limit of 1,000,000 words";

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    /// `None` for a case that is embedded in the binary, or made up by the stress test.
    pub place: Option<(PathBuf, usize)>,
    pub description: Option<String>,
    pub input: Input,
    pub rules: Rules,
    /// The reference's answer under `rules`.
    pub expected: usize,
}

impl Case {
    /// A case that comes from no file.
    pub fn made_up(name: &str, input: Input, rules: Rules) -> Self {
        let expected = input.answer(rules);
        Self { name: name.into(), place: None, description: None, input, rules, expected }
    }

    /// The same question as a solution under `rules` must be asked it, if it can be.
    pub fn translated(&self, rules: Rules) -> Option<Self> {
        if !rules.allows(&self.input.begin, &self.input.end) {
            return None;
        }
        let mut case = Self { rules, ..self.clone() };
        if rules != self.rules && !case.input.lists(&case.input.end) {
            if rules == Rules::LeetCode {
                case.input.words.push(case.input.end.clone());
            }
            case.expected = case.input.answer(rules);
        }
        Some(case)
    }
}
