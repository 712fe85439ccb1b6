//! Counts the time that is a process's own doing: computing, and sleeping.
//!
//! Time spent waiting for a core, or suspended, is neither, so a busy machine changes no verdict.

use std::time::{Duration, Instant};

use super::os::Meter;
use super::{RunError, Timeout};
use crate::text::duration;

/// How often a process is looked at. Its memory can overshoot by what it fills in this time.
pub const TICK: Duration = Duration::from_millis(5);
/// A longer gap between two looks means that the judge itself was held up or suspended, so it is
/// not known what the process did meanwhile.
const LONGEST_TICK: Duration = Duration::from_millis(25);
/// A process that has had a smaller share of a core than this, for so long, is given up on.
const LEAST_SHARE: u32 = 40;
const LEAST_WAIT_FOR_A_CORE: Duration = Duration::from_secs(20);

pub struct Stopwatch {
    pub cpu_time: Duration,
    pub waiting: Duration,
    cpu_at_start: Duration,
    /// Time on the clock, without the judge's own suspensions.
    watched: Duration,
    last_look: Instant,
}

impl Stopwatch {
    pub fn start(meter: &mut Meter) -> Self {
        Self {
            cpu_time: Duration::ZERO,
            waiting: Duration::ZERO,
            cpu_at_start: meter.cpu_time().unwrap_or_default(),
            watched: Duration::ZERO,
            last_look: Instant::now(),
        }
    }

    /// Brings the times up to date. A process that has just sent something may be asleep only
    /// because it awaits the judge, so sleep counts only if it `was_silent`.
    pub fn update(&mut self, meter: &mut Meter, was_silent: bool) {
        let gap = self.last_look.elapsed();
        if gap >= TICK {
            self.last_look = Instant::now();
            self.watched += gap.min(Duration::from_secs(1));
            if meter.is_asleep() && was_silent {
                self.waiting += gap.min(LONGEST_TICK);
            }
        }
        if let Some(cpu_time) = meter.cpu_time() {
            self.cpu_time = self.cpu_time.max(cpu_time.saturating_sub(self.cpu_at_start));
        }
    }

    /// How the limit has been passed, if it has. A machine too busy to tell is an error.
    pub fn timeout(&self, limit: Duration) -> Result<Option<Timeout>, RunError> {
        let used = self.cpu_time + self.waiting;
        if self.cpu_time > limit {
            Ok(Some(Timeout::Computing))
        } else if self.waiting > limit {
            Ok(Some(Timeout::Waiting))
        } else if self.watched > LEAST_WAIT_FOR_A_CORE.max(used * LEAST_SHARE) {
            Err(RunError::Fault(format!(
                "this machine is too busy to judge: in {} it gave only {} of CPU time; close \
                 other programs and try again",
                duration(self.watched),
                duration(self.cpu_time)
            )))
        } else {
            Ok(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timeout_after([cpu_time, waiting, watched]: [u64; 3]) -> Result<Option<Timeout>, RunError> {
        let [cpu_time, waiting, watched] = [cpu_time, waiting, watched].map(Duration::from_millis);
        let (cpu_at_start, last_look) = (Duration::ZERO, Instant::now());
        Stopwatch { cpu_time, waiting, cpu_at_start, watched, last_look }
            .timeout(Duration::from_secs(2))
    }

    #[test]
    fn only_a_processs_own_time_passes_the_limit_and_starvation_is_no_verdict() {
        assert!(matches!(timeout_after([1_900, 0, 30_000]), Ok(None)));
        assert!(matches!(timeout_after([2_001, 0, 30_000]), Ok(Some(Timeout::Computing))));
        assert!(matches!(timeout_after([10, 2_001, 2_100]), Ok(Some(Timeout::Waiting))));
        assert!(matches!(timeout_after([100, 0, 30_000]), Err(RunError::Fault(_))));
    }
}
