//! Reads a case file's YAML into the fields that it states, each with its place in the text.

mod explain;
mod fields;
mod guard;
mod key;
mod repair;
mod tree;

pub use self::fields::{Fields, Word};
pub use self::key::Key;
pub use self::tree::Placed;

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

/// Also gives the text that the offsets are in, whose lines are numbered as the file's are.
pub fn parse_or_repair(text: &str) -> (String, Contents) {
    let text = repair::with_plain_spaces(text);
    let parsed = parse(&text);
    let is_sound =
        parsed.mistakes.is_empty() && parsed.cases.iter().all(|case| case.mistakes.is_empty());
    if is_sound || !repair::may_need_repair(&text) {
        return (text, parsed);
    }
    let text = repair::repaired(&text);
    let parsed = parse(&text);
    (text, parsed)
}

fn parse(text: &str) -> Contents {
    let mut parsed = Contents::default();
    if let Err(refusal) = guard::check(text) {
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
