//! Word Ladder (LeetCode 127): the solution that `cargo test` judges, and the fastest that we know.

// Each release of Rust denies more of this group. LeetCode's version denies only these members.
#![warn(future_incompatible)]
#![deny(ambiguous_associated_items, conflicting_repr_hints, ill_formed_attribute_input)]
#![deny(elided_lifetimes_in_associated_constant, invalid_type_param_default)]
#![deny(patterns_in_fns_without_body)]

// Your own code goes in this module, and LeetCode allows all of these.
#[allow(unsafe_code, static_mut_refs, non_snake_case)]
#[warn(dangerous_implicit_autorefs, deref_nullptr)]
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
