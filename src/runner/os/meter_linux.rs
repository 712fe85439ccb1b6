//! Measures another process on Linux.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use nix::time::ClockId;
use nix::unistd::Pid;

pub struct Meter {
    clock: Option<ClockId>,
    status: Option<File>,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        let clock = ClockId::pid_cpu_clock_id(Pid::from_raw(pid.cast_signed())).ok();
        Self { clock, status: File::open(format!("/proc/{pid}/status")).ok() }
    }

    pub fn cpu_time(&mut self) -> Option<Duration> {
        self.clock?.now().ok().map(Duration::from)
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

/// Finds children that have left their process group too.
pub fn descendants(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    let children = lists.split_whitespace().flat_map(str::parse);
    children.flat_map(|child| [vec![child], descendants(child)].concat()).collect()
}
