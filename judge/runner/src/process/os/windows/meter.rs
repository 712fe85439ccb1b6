//! Measures the processes of a job.

use std::sync::Weak;
use std::time::{Duration, Instant};

use win32job::Job;
use win32job::utils::get_process_memory_info;
use winsafe::HPROCESS;
use winsafe::guard::CloseHandleGuard;

#[cfg(feature = "wine")]
use super::wine;
use crate::process::os::Activity;

/// The least CPU time that can be told from none.
pub const CPU_TIME_STEP: Duration = Duration::from_millis(16);
/// Many times the step, so that a process with even a small share of a core is seen to move.
const LEAST_STANDSTILL: Duration = Duration::from_millis(200);
/// However busy the machine, Windows gives a turn to a thread that has been ready for four seconds.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_secs(5);

pub struct Meter {
    job: Weak<Job>,
    main: Option<CloseHandleGuard<HPROCESS>>,
    #[cfg(feature = "wine")]
    wine: wine::Accounts,
    standstill: Option<Standstill>,
}

/// How things stood when the job's CPU time was last seen to move.
struct Standstill {
    since: Instant,
    cpu_time: Duration,
    idle_time: Duration,
}

impl Meter {
    pub(super) fn new(
        job: Weak<Job>,
        main: Option<CloseHandleGuard<HPROCESS>>,
        #[cfg(feature = "wine")] wine: wine::Accounts,
    ) -> Self {
        Self {
            job,
            main,
            #[cfg(feature = "wine")]
            wine,
            standstill: None,
        }
    }

    /// Forgets what the job was doing before now.
    pub fn begin(&mut self) {
        self.standstill = None;
    }

    #[cfg(feature = "wine")]
    pub fn cpu_time(&mut self) -> Option<Duration> {
        self.wine.cpu_time()
    }

    #[cfg(not(feature = "wine"))]
    pub fn cpu_time(&mut self) -> Option<Duration> {
        let accounts = self.job.upgrade()?.query_basic_and_io_accounting_info().ok()?;
        Some(accounts.total_user_time + accounts.total_kernel_time)
    }

    /// Windows tells a thread's state only in a list of every thread. But a job that does not run
    /// while a core is idle is not waiting for one.
    pub fn activity(&mut self) -> Activity {
        #[cfg(feature = "wine")]
        self.wine.follow(&self.job);
        let Some(cpu_time) = self.cpu_time() else { return Activity::Working };
        let idle_time = idle_time_of_all_cores();
        match &self.standstill {
            Some(standstill) if standstill.cpu_time == cpu_time => {
                let length = standstill.since.elapsed();
                let had_a_core = idle_time.saturating_sub(standstill.idle_time) >= length / 2;
                let enough = if had_a_core { LEAST_STANDSTILL } else { LONGEST_WAIT_FOR_A_CORE };
                if length >= enough {
                    return Activity::Asleep;
                }
            }
            _ => self.standstill = Some(Standstill { since: Instant::now(), cpu_time, idle_time }),
        }
        Activity::Working
    }

    pub fn peak_memory(&mut self) -> Option<u64> {
        let memory = get_process_memory_info(self.main.as_ref()?.ptr() as isize).ok()?;
        Some(memory.peak_working_set_size as u64)
    }
}

fn idle_time_of_all_cores() -> Duration {
    let hundreds_of_nanoseconds = winsafe::GetSystemTimes().map_or(0, |(idle, ..)| u64::from(idle));
    Duration::from_micros(hundreds_of_nanoseconds / 10)
}
