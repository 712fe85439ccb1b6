//! Judges `src/solution.rs` on every case in `cases/`, and then on the stress test.
//!
//! Cargo compiles this file after every edit, so all else is in `judge/harness/src/cargo_test`, where each
//! case becomes one of libtest-mimic's tests.

use std::process::ExitCode;

use word_ladder::solution::Solution;
#[allow(unused_imports)]
use word_ladder_harness::cargo_test::StandIns;
use word_ladder_harness::cargo_test::{self, Functions};

pub fn main() -> ExitCode {
    let functions =
        Functions::new(Solution::ladder_length, Solution::find_ladder, Solution::find_ladders);
    cargo_test::main(functions)
}
