//! The Word Ladder problem: its inputs, rules and questions, the reference search, seeded
//! generators, and [`case`] files.
//!
//! Nothing here runs a solution. [`files`] and [`text`] hold the few helpers that every crate shares.

mod answer;
mod approach;
pub mod case;
mod deep;
pub mod files;
mod graph;
mod input;
mod language_words;
mod padding;
mod question;
mod random;
mod reference;
mod rules;
pub mod shapes;
pub mod stress;
pub mod text;

pub use answer::{Answer, Flaw, LadderDiff, LadderFlaw};
pub use approach::Approach;
pub use input::{
    Input, Ladder, MAX_LETTERS, MAX_WORDS, differences, first_difference, with_letter,
    without_repeats,
};
pub use language_words::LANGUAGE_WORDS;
pub use question::{MAX_ANSWER_BYTES, MAX_WORDS_IN_ANSWER, Question};
pub use random::{ALPHABET, Random};
pub use reference::Search;
pub use rules::Rules;
