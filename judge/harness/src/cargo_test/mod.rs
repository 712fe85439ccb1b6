//! The work behind `tests/cases.rs`, which is what `cargo test` runs.
//!
//! 1. `arguments` reads the command line, and `cargo` the one that started this program.
//! 2. `discovery` makes a `test` of each step of the judge's plan, and of each of the user's `own_tests`.
//! 3. `runner` holds them while libtest-mimic runs those that a `filter` chooses, one at a time.
//! 4. `run` gives each to the judge, which starts this program again to call the `functions`.
//! 5. `ending` words the failures and the verdict, and `output` prints them below the tests' rows.

mod arguments;
mod cargo;
mod discovery;
mod ending;
mod filter;
mod functions;
mod output;
mod own_tests;
mod run;
mod runner;
mod test;

pub use self::arguments::CommandLine;
pub use self::discovery::discover_cases;
pub use self::functions::{Functions, Length, Signature, StandIns, Unwritten};
pub use self::runner::Runner;
pub use self::test::Test;
