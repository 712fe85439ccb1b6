//! The judge behind the `word-ladder` package. It has two fronts, which share one run:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     let case = b"{begin: a, end: b, word_list: [b]}";
//!     word_ladder_judge::run_command_line("ladder", Vec::leak(vec![("one-step.yaml", &case[..])]))
//! }
//! ```
//!
//! is the `ladder` command, and [`cargo_test`] serves `cargo test`.
//!
//! This library exists for that one package, which pins its version. It promises no stable
//! interface, and its limits guard against accidents: it is no sandbox.

mod build;
pub mod cargo_test;
mod case;
mod cli;
mod diagnosis;
mod drill;
mod edits;
mod files;
mod history;
mod judge;
mod languages;
mod locate;
mod problem;
mod process;
mod program;
mod report;
mod score;
mod submission;
mod syntax;
mod text;
mod tracing;
mod trials;
mod verdict;

pub use case::{BUILT_IN_FOLDERS, BuiltInCases};
pub use cli::run as run_command_line;

/// What the project's own tests and benchmarks need.
#[doc(hidden)]
pub mod internal {
    pub use crate::case::{Case, Key, Suite, to_yaml};
    pub use crate::languages::Language;
    pub use crate::problem::{
        ALPHABET, Approach, Input, LANGUAGE_WORDS, Question, Random, Rules, Search, differences,
        shapes, stress, with_letter,
    };
}
