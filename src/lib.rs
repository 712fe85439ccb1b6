//! Word Ladder (LeetCode 127): the solution that `cargo test` judges, and the fastest that we know.

// Your own code goes in this module, and LeetCode allows all of these.
#[allow(unsafe_code, static_mut_refs, non_snake_case)]
pub mod solution;
pub mod tuned;

/// The number of words in the shortest ladder from `begin` to `end`, or 0 if there is none.
///
/// Each step changes one letter and must land on a word of `word_list`. This calls whatever is in
/// `src/solution.rs`, and panics if that file answers only a follow-up question.
pub fn ladder_length(begin: String, end: String, word_list: Vec<String>) -> i32 {
    #[allow(unused_imports)]
    use word_ladder_harness::cargo_test::{Length, Signature, StandIns};
    Length::into_length(Signature::answer(
        &solution::Solution::ladder_length,
        begin,
        end,
        word_list,
    ))
}
