//! Measures another process, with all that it starts, on Linux.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use nix::time::ClockId;
use nix::unistd::Pid;

/// The least CPU time that can be told from none.
pub const CPU_TIME_STEP: Duration = Duration::from_micros(50);
/// The unit of the times in `/proc`.
const PROC_TICK: Duration = Duration::from_millis(10);

pub struct Meter {
    pid: u32,
    clock: Option<ClockId>,
    status: Option<File>,
    /// As of the last call of `is_asleep`, since finding the children costs more than a small call.
    children_cpu_time: Duration,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        let clock = ClockId::pid_cpu_clock_id(Pid::from_raw(pid.cast_signed())).ok();
        let status = File::open(format!("/proc/{pid}/status")).ok();
        Self { pid, clock, status, children_cpu_time: Duration::ZERO }
    }

    pub fn cpu_time(&mut self) -> Option<Duration> {
        Some(Duration::from(self.clock?.now().ok()?) + self.children_cpu_time)
    }

    /// Whether every thread sleeps by its own choice. One that awaits a core or a disk, or is
    /// stopped, does not.
    pub fn is_asleep(&mut self) -> bool {
        let (mut is_asleep, mut ticks) = (true, 0);
        for pid in [vec![self.pid], descendants(self.pid)].concat() {
            // Fields 11 and 12 after the name are its own times, and 13 and 14 its dead children's.
            let times = if pid == self.pid { 13..15 } else { 11..15 };
            let fields = stat_fields(&format!("/proc/{pid}/stat"));
            let times = fields.split(' ').take(times.end).skip(times.start);
            ticks += times.flat_map(str::parse::<u32>).sum::<u32>();
            is_asleep &= threads(pid).all(|thread| {
                !stat_fields(&format!("{thread}/stat")).starts_with(['R', 'D', 'T', 't'])
            });
        }
        self.children_cpu_time = self.children_cpu_time.max(PROC_TICK * ticks);
        is_asleep
    }

    /// `VmHWM` is used because `ru_maxrss` includes the parent's peak at the time of the spawn.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let mut status = [0; 4096];
        let length = self.status.as_ref()?.read_at(&mut status, 0).ok()?;
        let status = String::from_utf8_lossy(&status[..length]);
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    }
}

/// What follows the program's name, which may itself hold spaces and brackets.
fn stat_fields(path: &str) -> String {
    let stat = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
    stat.rsplit_once(") ").map(|(_, fields)| fields.into()).unwrap_or_default()
}

/// The folder in `/proc` of each thread.
fn threads(pid: u32) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.map(|thread| thread.path().display().to_string())
}

/// Finds children that have left their process group too.
pub fn descendants(pid: u32) -> Vec<u32> {
    let lists: String =
        threads(pid).flat_map(|thread| fs::read_to_string(thread + "/children")).collect();
    let children = lists.split_whitespace().flat_map(str::parse);
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}
