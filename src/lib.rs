//! Word Ladder (LeetCode 127): a solution, and the judge behind `cargo test` and `ladder`.

// Users paste their own code over this module, and LeetCode allows all of these.
#[allow(unsafe_code, static_mut_refs, non_snake_case)]
pub mod solution;

mod approaches;
mod case;
mod cli;
mod files;
mod judge;
mod problem;
mod report;
mod runner;
mod text;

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
    pub use crate::case::{Case, Entry, STRESS, Suite, to_yaml};
    pub use crate::cli::run as run_command_line;
    pub use crate::judge::timing::{Growth, steady_times};
    pub use crate::judge::{Failure, Judge, Judged, Recurrence};
    pub use crate::problem::{
        ALPHABET, Input, Random, Rules, Search, differences, shapes, stress, with_letter,
    };
    pub use crate::report::{Page, bad_case, failure as report_failure, lesson, repeated_failure};
    pub use crate::runner::{Cancel, Halt, Language, Limits, Program, Workshop};
}
