//! Reads a case file's YAML into the fields that it states, each with its place in the text.

mod explain;
mod fields;
mod guard;
mod key;
mod repair;
mod tree;

pub use self::fields::{Fields, Placed, Word};
pub use self::key::{Key, mentions_case_keys};
pub use self::repair::{may_need_repair, repaired, with_plain_spaces};

const ANOTHER_CASE: &str = "to start another case, put `---` on a line before it";

/// What is wrong at some place in a case file.
pub struct Mistake {
    /// In bytes, from the start of the file.
    pub offset: usize,
    pub cause: String,
}

#[derive(Default)]
pub struct Contents {
    pub cases: Vec<Fields>,
    /// The mistakes that belong to no one case, such as bad syntax.
    pub mistakes: Vec<Mistake>,
}

impl Contents {
    /// Whether any case has a good begin word or end word.
    pub fn has_an_end(&self) -> bool {
        self.cases.iter().any(|case| case.begin.is_some() || case.end.is_some())
    }

    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty() || self.cases.iter().any(|case| !case.mistakes.is_empty())
    }
}

pub fn parse(text: &str) -> Contents {
    let mut parsed = Contents::default();
    if let Err(refusal) = explain::check_characters(text).and_then(|()| guard::check(text)) {
        parsed.mistakes.push(refusal);
        return parsed;
    }
    let (documents, stop) = tree::read(text);
    for document in documents {
        parsed.cases.extend(fields::cases_in(document, &mut parsed.mistakes));
    }
    parsed.mistakes.extend(stop);
    parsed
}
