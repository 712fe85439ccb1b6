//! Counts the time that is a process's own doing: computing, and sleeping.
//!
//! Time spent waiting for a core, or suspended, is neither, so a busy machine changes no verdict.

use std::time::{Duration, Instant};

use problem::text::duration;

use crate::process::os::{Activity, CPU_TIME_STEP, Meter};
use crate::process::{RunError, Timeout};

/// How often a process is looked at. Its memory can overshoot by what it fills in this time.
pub const TICK: Duration = Duration::from_millis(5);
/// A longer gap between two looks means that the judge itself was held up or suspended, so it is
/// not known what the process did meanwhile.
const LONGEST_TICK: Duration = Duration::from_millis(25);
/// A process that has had a smaller share of a core than this, for so long, is given up on.
const LEAST_SHARE: u32 = 40;
const LEAST_WAIT_FOR_A_CORE: Duration = Duration::from_secs(20);
/// How long the judge waits for a process that was stopped without it.
const LONGEST_STOP: Duration = Duration::from_secs(60);

pub struct Stopwatch {
    pub cpu_time: Duration,
    pub waiting: Duration,
    cpu_at_start: Duration,
    /// Time on the clock, without the judge's suspensions or the process's.
    watched: Duration,
    stopped: Duration,
    last_look: Instant,
    /// The CPU time at the last look, if the process was then asleep for reasons of its own.
    asleep_at: Option<Duration>,
}

impl Stopwatch {
    pub fn start(meter: &mut Meter) -> Self {
        meter.begin();
        Self::starting_from(meter.cpu_time().unwrap_or_default())
    }

    fn starting_from(cpu_at_start: Duration) -> Self {
        Self {
            cpu_time: Duration::ZERO,
            waiting: Duration::ZERO,
            cpu_at_start,
            watched: Duration::ZERO,
            stopped: Duration::ZERO,
            last_look: Instant::now(),
            asleep_at: None,
        }
    }

    /// Brings the times up to date. A process that was asleep at the last look may only have been
    /// awaiting the judge, which shows when the judge next serves its pipes.
    pub fn update(&mut self, meter: &mut Meter, may_have_awaited_judge: bool) {
        let (now, last_look) = (Instant::now(), self.last_look);
        let look = (now - last_look >= TICK).then(|| (meter.activity(), now - last_look));
        if look.is_some() {
            self.last_look = now;
        }
        self.record(meter.cpu_time(), look, may_have_awaited_judge);
    }

    fn record(
        &mut self,
        total_cpu_time: Option<Duration>,
        look: Option<(Activity, Duration)>,
        may_have_awaited_judge: bool,
    ) {
        if let Some(total) = total_cpu_time {
            self.cpu_time = self.cpu_time.max(total.saturating_sub(self.cpu_at_start));
        }
        if may_have_awaited_judge {
            self.asleep_at = None;
        }
        let Some((activity, gap)) = look else { return };
        if let Some(cpu_time_then) = self.asleep_at {
            self.waiting += gap.min(LONGEST_TICK).saturating_sub(self.cpu_time - cpu_time_then);
        }
        self.asleep_at = (activity == Activity::Asleep).then_some(self.cpu_time);
        let tally =
            if activity == Activity::Stopped { &mut self.stopped } else { &mut self.watched };
        *tally += gap.min(Duration::from_secs(1));
    }

    /// The CPU time to report. A coarse count gives a short call nothing or a whole step, and the
    /// clock can then tell more, though never by more than a step.
    pub fn refined_cpu_time(&self) -> Duration {
        if CPU_TIME_STEP < Duration::from_millis(1) || self.cpu_time > CPU_TIME_STEP {
            return self.cpu_time;
        }
        (self.watched + self.last_look.elapsed()).min(self.cpu_time + CPU_TIME_STEP)
    }

    /// How the limit has been passed, if it has. A machine too busy to tell is an error.
    pub fn timeout(&self, limit: Duration) -> Result<Option<Timeout>, RunError> {
        let used = self.cpu_time + self.waiting;
        if self.cpu_time > limit {
            Ok(Some(Timeout::Computing))
        } else if self.waiting > limit {
            Ok(Some(Timeout::Waiting))
        } else if self.stopped > LONGEST_STOP {
            Err(RunError::Fault(format!(
                "a signal stopped the solution or its compiler, and nothing resumed it in {}",
                duration(LONGEST_STOP)
            )))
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
    use Activity::{Asleep, Stopped, Working};

    use super::*;

    /// Each stretch is a number of looks, what they saw, the milliseconds between them, and the
    /// microseconds of CPU time used between them.
    fn after(stretches: &[(u32, Activity, u64, u64)], awaits_judge: bool) -> Stopwatch {
        let (mut stopwatch, mut total) = (Stopwatch::starting_from(Duration::ZERO), Duration::ZERO);
        for &(looks, activity, gap, cpu_time) in stretches {
            for _ in 0..looks {
                total += Duration::from_micros(cpu_time);
                let look = Some((activity, Duration::from_millis(gap)));
                stopwatch.record(Some(total), look, awaits_judge);
            }
        }
        stopwatch
    }

    fn outcome(stretches: &[(u32, Activity, u64, u64)]) -> String {
        format!("{:?}", after(stretches, false).timeout(Duration::from_secs(2)))
    }

    #[test]
    fn only_a_processs_own_time_passes_the_limit_and_starvation_is_no_verdict() {
        assert_eq!(outcome(&[(6_000, Working, 5, 300)]), "Ok(None)");
        assert_eq!(outcome(&[(6_000, Working, 5, 400)]), "Ok(Some(Computing))");
        assert_eq!(outcome(&[(420, Asleep, 5, 10)]), "Ok(Some(Waiting))");
        assert!(outcome(&[(6_000, Working, 5, 10)]).contains("too busy"));
    }

    #[test]
    fn suspension_of_the_judge_or_the_process_is_not_counted() {
        assert_eq!(outcome(&[(1, Asleep, 5, 0), (3, Asleep, 600_000, 0)]), "Ok(None)");
        assert_eq!(outcome(&[(8_000, Stopped, 5, 0), (10, Working, 5, 5_000)]), "Ok(None)");
        assert!(outcome(&[(13_000, Stopped, 5, 0)]).contains("nothing resumed it"));
    }

    #[test]
    fn neither_computing_nor_awaiting_the_judge_is_waiting() {
        assert_eq!(after(&[(100, Asleep, 5, 5_000)], false).waiting, Duration::ZERO);
        assert_eq!(after(&[(100, Asleep, 5, 0)], true).waiting, Duration::ZERO);
        // It replied and fell asleep while the judge was held up, just before a look.
        let late_look = after(&[(3, Working, 5, 1_000), (1, Asleep, 20, 1_000)], false);
        assert_eq!(late_look.waiting, Duration::ZERO);
    }
}
