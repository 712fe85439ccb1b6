//! Measures another process, with all that it starts, on a Unix that has no `/proc`, such as macOS.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::activity_of;
use crate::process::os::Activity;

/// The least CPU time that can be told from none.
pub const CPU_TIME_STEP: Duration =
    Duration::from_millis(if cfg!(target_os = "macos") { 1 } else { 16 });
/// Only `ps` tells the state of every thread. It is slow, so a short call never waits for it.
const LISTING_INTERVAL: Duration = Duration::from_millis(250);

pub struct Meter {
    system: System,
    pid: u32,
    peak_memory: u64,
    listed: Instant,
    /// These two are as of that listing.
    activity: Activity,
    children_cpu_time: Duration,
}

/// One line of the listing.
#[derive(Debug, PartialEq)]
struct Row {
    pid: u32,
    parent: u32,
    activity: Activity,
    cpu_time: Duration,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self {
            system: System::new(),
            pid,
            peak_memory: 0,
            listed: Instant::now(),
            activity: Activity::Working,
            children_cpu_time: Duration::ZERO,
        }
    }

    /// Forgets what the process was doing before now.
    pub fn begin(&mut self) {
        (self.listed, self.activity) = (Instant::now(), Activity::Working);
    }

    pub fn cpu_time(&mut self) -> Option<Duration> {
        let own = self.sample(ProcessRefreshKind::nothing().with_cpu())?.accumulated_cpu_time();
        Some(Duration::from_millis(own) + self.children_cpu_time)
    }

    pub fn activity(&mut self) -> Activity {
        if self.listed.elapsed() >= LISTING_INTERVAL {
            let mut rows = listing();
            let parents: Vec<_> = rows.iter().map(|row| (row.pid, row.parent)).collect();
            let descendants = descendants_among(self.pid, &parents);
            rows.retain(|row| row.pid == self.pid || descendants.contains(&row.pid));

            let children = rows.iter().filter(|row| row.pid != self.pid);
            let children_cpu_time = children.map(|row| row.cpu_time).sum();
            self.children_cpu_time = self.children_cpu_time.max(children_cpu_time);
            self.activity = rows.iter().map(|row| row.activity).max().unwrap_or(Activity::Working);
            self.listed = Instant::now();
        }
        self.activity
    }

    /// The most that a sample has shown, since the system keeps no peak.
    pub fn peak_memory(&mut self) -> Option<u64> {
        let memory = self.sample(ProcessRefreshKind::nothing().with_memory())?.memory();
        self.peak_memory = self.peak_memory.max(memory);
        Some(self.peak_memory)
    }

    fn sample(&mut self, wanted: ProcessRefreshKind) -> Option<&sysinfo::Process> {
        let pid = Pid::from_u32(self.pid);
        let only = ProcessesToUpdate::Some(&[pid]);
        self.system.refresh_processes_specifics(only, true, wanted.without_tasks());
        self.system.process(pid)
    }
}

fn listing() -> Vec<Row> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "state=", "-o", "time="]);
    // macOS gives a process the state of its busiest thread, but Linux that of its first.
    if cfg!(target_os = "linux") {
        ps.arg("-L");
    }
    let output = ps.env("LC_ALL", "C").stdin(Stdio::null()).output();
    let text = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&text).lines().filter_map(Row::parse).collect()
}

/// The processes below `root`, given each process's id and its parent's.
fn descendants_among(root: u32, parents: &[(u32, u32)]) -> Vec<u32> {
    let (mut family, mut searched) = (vec![root], 0);
    while let Some(&member) = family.get(searched) {
        for &(pid, parent) in parents {
            if parent == member && !family.contains(&pid) {
                family.push(pid);
            }
        }
        searched += 1;
    }
    family.split_off(1)
}

impl Row {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split_whitespace();
        let (pid, parent) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let activity = activity_of(fields.next()?.chars().next()?);
        let mut seconds = 0.0;
        for part in fields.next()?.split(':') {
            seconds = seconds * 60.0 + part.parse::<f64>().ok()?;
        }
        Some(Self { pid, parent, activity, cpu_time: Duration::try_from_secs_f64(seconds).ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_read_as_macos_and_linux_write_them() {
        let row = |activity, milliseconds| {
            Some(Row {
                pid: 41,
                parent: 7,
                activity,
                cpu_time: Duration::from_millis(milliseconds),
            })
        };
        assert_eq!(Row::parse("   41     7 U+     1:02.50"), row(Activity::Working, 62_500));
        assert_eq!(Row::parse("41 7 Ss 0:00.00"), row(Activity::Asleep, 0));
        assert_eq!(Row::parse("41 7 T 01:00:03"), row(Activity::Stopped, 3_603_000));
        assert_eq!(Row::parse("ps: illegal option"), None);
    }
}
