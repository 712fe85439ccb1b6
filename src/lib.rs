//! Word Ladder (LeetCode 127): a solution, and the judge behind `cargo test` and `ladder`.

// Users paste their own code over this module, and LeetCode allows all of these.
#[allow(unsafe_code, static_mut_refs, non_snake_case)]
pub mod solution;

mod approaches;
mod problem;

/// The number of words in the shortest ladder from `begin` to `end`, or 0 if there is none.
///
/// Each step changes one letter and must land on a word of `word_list`. This calls whatever is in
/// `src/solution.rs`.
pub fn ladder_length(begin: String, end: String, word_list: Vec<String>) -> i32 {
    solution::Solution::ladder_length(begin, end, word_list)
}

/// What this package's own binary, tests and benchmarks need. It is no part of the library's
/// interface, and changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::approaches::APPROACHES;
    pub use crate::problem::{Graph, Input, Random, Rules, Search, shapes, stress};
}
