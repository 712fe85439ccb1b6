//! Cases: finding them, reading them from YAML or pasted text, and writing them.

mod arguments;
mod built_in;
mod characters;
mod check;
mod dictionary;
mod discovery;
mod ladders;
mod load;
mod paste;
mod skip;
mod suite;
mod word;
mod write;
mod yaml;

use std::path::{Path, PathBuf};

pub use arguments::{input_from_arguments, paste_from_arguments};
pub use built_in::{BUILT_IN_DIRECTORIES, BuiltInCases, read_built_in};
pub use check::disagreement;
pub use dictionary::Dictionary;
pub use discovery::{files_under, is_litter, is_yaml};
pub use ladders::fault_in_ladders;
pub use load::Entry;
pub use paste::{Paste, Stated};
pub use skip::Skip;
pub use suite::{STRESS, Suite};
pub use word::{FOLDED_NOTE, SAME_ENDS};
use word::{check_length, checked_word, fold_word};
pub use write::{ladders_to_yaml, to_yaml};
pub use yaml::Key;

use crate::{Answer, Flaw, Input, Question, Rules};

/// The most words in one file, once aliases are expanded and dictionaries read.
const MAX_WORDS_IN_FILE: usize = 1_000_000;
const TOO_MANY_WORDS: &str = "the file is over the limit of 1,000,000 words";

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    /// `None` for a case that is embedded in the binary, or made up by the stress test.
    pub place: Option<(PathBuf, usize)>,
    pub is_built_in: bool,
    pub description: Option<String>,
    /// A report gives its input and its answer, and nothing on why that answer is right.
    pub is_hidden: bool,
    pub input: Input,
    pub rules: Rules,
    /// `length` as a file is read. A run [translates](Self::translated) it to the solution's.
    pub question: Question,
    /// The length of the reference's ladder under `rules`.
    pub expected: usize,
}

impl Case {
    /// A case that comes from no file.
    pub fn made_up(name: &str, input: Input, rules: Rules) -> Self {
        Self {
            name: name.into(),
            place: None,
            is_built_in: false,
            description: None,
            is_hidden: false,
            expected: input.answer(rules),
            input,
            rules,
            question: Question::default(),
        }
    }

    /// The same question, under the same name and rules, about another input.
    pub fn with_input(&self, input: Input) -> Self {
        Self { question: self.question, ..Self::made_up(&self.name, input, self.rules) }
    }

    /// Whether a run of this question includes the case. A user's own cases serve every question.
    pub fn serves(&self, question: Question) -> bool {
        if !self.is_built_in {
            return true;
        }
        if Path::new(&self.name).starts_with(built_in::BOUNDS_OF_ALL) {
            return question == Question::All;
        }
        question.is_within_bounds(&self.input) && question.can_be_asked(&self.input, self.rules)
    }

    /// This case as a solution must be asked it, or why it cannot be.
    pub fn translated(&self, question: Question, rules: Rules) -> Result<Self, Skip> {
        if !rules.allows(&self.input.begin, &self.input.end) {
            return Err(Skip::SameEnds);
        }
        let mut case = Self { question, rules, ..self.clone() };
        if rules != self.rules && !case.input.lists(&case.input.end) {
            if rules == Rules::LeetCode {
                case.input.words =
                    case.input.words.iter().chain([&case.input.end]).cloned().collect();
            }
            case.expected = case.input.answer(rules);
        }
        if !question.can_be_asked(&case.input, rules) {
            return Err(Skip::AnswerTooLarge);
        }
        Ok(case)
    }

    /// `None` for a right answer.
    pub fn flaw_in(&self, answer: &Answer) -> Option<Flaw> {
        self.question.flaw(answer, &self.input, self.rules, self.expected)
    }
}
