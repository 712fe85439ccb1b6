//! Measures how fast this machine is, by the reference solution in the solution's own language.
//!
//! CPU time for the same work differs severalfold between machines, and grows while another program
//! shares the core. A fixed limit would then reject a sound solution.

use std::time::Duration;

use problem::{MAX_WORDS, shapes};

use super::{Program, reference_solution};
use crate::process::{RunError, unless_broken};

/// On a quick machine this comes to just under Python's default limit, which is the tightest.
const TIMES_THE_REFERENCE: u32 = 9;
/// No machine is so slow that a sound solution times out on a shorter list.
pub const FEWEST_WORDS: usize = 200;

/// The least time limit that is fair on this machine, in whole seconds. It is zero if nothing is known.
pub fn fair_time(judged: &Program) -> Result<Duration, RunError> {
    let reference = reference_solution("substitution", judged);
    let timed = reference.and_then(|mut reference| reference.call(&shapes::chain(MAX_WORDS)));
    let reference_time = unless_broken(timed)?.map_or(Duration::ZERO, |call| call.cpu_time);
    Ok(Duration::from_secs((reference_time * TIMES_THE_REFERENCE).as_secs()))
}
