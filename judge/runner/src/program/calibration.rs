//! Measures how fast this machine is, by the reference solution in the solution's own language.
//!
//! CPU time for the same work differs severalfold between machines, and grows while another program
//! shares the core. A fixed limit would then reject a sound solution.

use std::time::Duration;

use problem::{Input, MAX_WORDS, shapes};

/// On a quick machine this comes to just under Python's default limit, which is the tightest.
const TIMES_THE_REFERENCE: u32 = 9;
/// No machine is so slow that a sound solution times out on a shorter list.
pub const FEWEST_WORDS: usize = 200;
/// The reference solution that is timed.
pub const APPROACH: &str = "substitution";

pub fn longest_ladder() -> Input {
    shapes::chain(MAX_WORDS)
}

/// The least time limit that is fair where the reference solution takes this long, in whole seconds.
pub fn fair_time(reference_time: Duration) -> Duration {
    Duration::from_secs((reference_time * TIMES_THE_REFERENCE).as_secs())
}
