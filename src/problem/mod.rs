//! The problem itself: inputs, rules, the reference answer and generators of inputs.

mod graph;
mod input;
mod random;
mod reference;
mod rules;
pub mod shapes;
pub mod stress;

pub use graph::Graph;
pub use input::{Input, MAX_LETTERS, MAX_WORDS, differences, first_difference, with_letter};
pub use random::{ALPHABET, Random};
pub use reference::Search;
pub use rules::Rules;
