//! What `cargo test` runs. `tests/cases.rs` hands the user's [`Functions`] to [`main`], and then:
//!
//! 1. `arguments` reads the command line, and `cargo` the one that started this program.
//! 2. `tests` makes a test of each step of the judge's plan, and of each of the user's `own_tests`.
//! 3. `harness` gives them to libtest-mimic, which filters them and runs them one at a time.
//! 4. `run` puts each to the judge, which starts this program again to call the `functions`.
//! 5. `ending` words the failures and the verdicts, and `output` puts them below the results.

mod arguments;
mod cargo;
mod ending;
mod functions;
mod harness;
mod output;
mod own_tests;
mod run;
mod tests;

pub use self::functions::{Functions, Length, StandIns, Unwritten};
pub use self::harness::main;
