//! The problem itself: inputs, rules, questions and their answers, the reference and generators.

mod answer;
mod approach;
mod deep;
mod graph;
mod input;
mod language_words;
mod question;
mod random;
mod reference;
mod rules;
pub mod shapes;
pub mod stress;

pub use answer::{Answer, Flaw, LadderDiff, LadderFlaw};
pub use approach::Approach;
pub use graph::Graph;
pub use input::{
    Input, Ladder, MAX_LETTERS, MAX_WORDS, differences, first_difference, with_letter,
    without_repeats,
};
pub use language_words::LANGUAGE_WORDS;
pub use question::{MAX_ANSWER_BYTES, MAX_WORDS_IN_ANSWER, Question};
pub use random::{ALPHABET, Random};
pub use reference::Search;
pub use rules::Rules;
