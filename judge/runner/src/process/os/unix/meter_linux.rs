//! Measures another process, with all that it starts, on Linux.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::time::ClockId;
use nix::unistd::Pid;

use super::activity_of;
use crate::process::os::Activity;
use crate::process::os::proc_stat::Stat;

/// The least CPU time that can be told from none.
pub const CPU_TIME_STEP: Duration = Duration::from_micros(50);

pub struct Meter {
    pid: u32,
    clock: Option<ClockId>,
    status: Option<File>,
    /// These two are as of the last look, since finding children costs more than a small call.
    descendants: Vec<u32>,
    children_cpu_time: Duration,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        let clock = ClockId::pid_cpu_clock_id(Pid::from_raw(pid.cast_signed())).ok();
        let status = File::open(format!("/proc/{pid}/status")).ok();
        let (descendants, children_cpu_time) = (Vec::new(), Duration::ZERO);
        let mut meter = Self { pid, clock, status, descendants, children_cpu_time };
        // What a launcher such as pyenv's ran first must not be charged to some later call.
        meter.look();
        meter
    }

    /// Forgets what the process was doing before now. Linux is asked afresh each time anyway.
    pub fn begin(&mut self) {}

    pub fn cpu_time(&mut self) -> Option<Duration> {
        Some(Duration::from(self.clock?.now().ok()?) + self.children_cpu_time)
    }

    pub fn activity(&mut self) -> Activity {
        self.descendants = descendants(self.pid);
        self.look()
    }

    /// `VmHWM` is used because `ru_maxrss` includes the parent's peak at the time of the spawn.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let mut status = [0; 4096];
        let length = self.status.as_ref()?.read_at(&mut status, 0).ok()?;
        let status = String::from_utf8_lossy(&status[..length]);
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    }

    /// Reads the times and states of the process and its known descendants.
    fn look(&mut self) -> Activity {
        let (mut activity, mut children_cpu_time) = (None, Duration::ZERO);
        // Parents come first, so that a child that ends meanwhile is not counted twice.
        for &pid in [self.pid].iter().chain(&self.descendants) {
            let Some(stat) = stat_in(format!("/proc/{pid}").as_ref()) else { continue };
            children_cpu_time += stat.dead_childrens_time;
            if pid != self.pid {
                children_cpu_time += stat.own_time;
            }
            if activity != Some(Activity::Working) {
                let states = threads(pid).filter_map(|thread| stat_in(&thread));
                activity = activity.max(states.map(|stat| activity_of(stat.state)).max());
            }
        }
        self.children_cpu_time = self.children_cpu_time.max(children_cpu_time);
        activity.unwrap_or(Activity::Working)
    }
}

fn stat_in(directory: &Path) -> Option<Stat> {
    Stat::parse(&fs::read(directory.join("stat")).ok()?)
}

/// The directory in `/proc` of each thread.
fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.map(|thread| thread.path())
}

/// Finds children that have left their process group too.
pub fn descendants(pid: u32) -> Vec<u32> {
    let mut found = Vec::new();
    for thread in threads(pid) {
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            found.push(child);
            found.extend(descendants(child));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::process::os::Group;

    #[test]
    fn a_busy_grandchild_is_found() {
        let script = r#"sh -c 'sh -c "echo \$PPID \$\$; while :; do :; done"; :'; :"#;
        let mut command = Command::new("sh");
        let mut group = Group::spawn(command.args(["-c", script]).stdout(Stdio::piped())).unwrap();
        let mut line = String::new();
        BufReader::new(group.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let family: Vec<u32> = line.split_whitespace().flat_map(str::parse).collect();

        assert_eq!(family.len(), 2);
        assert_eq!(descendants(group.child.id()), family);
        assert_eq!(group.meter().activity(), Activity::Working);
    }

    #[test]
    fn a_process_that_cannot_be_seen_is_not_called_asleep() {
        assert_eq!(Meter::new(1 << 27).activity(), Activity::Working);
    }
}
