//! Measures another process on systems other than Linux, by sampling.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Meter {
    system: System,
    pid: Pid,
    peak_memory: u64,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self { system: System::new(), pid: Pid::from_u32(pid), peak_memory: 0 }
    }

    pub fn cpu_time(&mut self) -> Option<Duration> {
        let process = self.sample(ProcessRefreshKind::nothing().with_cpu())?;
        Some(Duration::from_millis(process.accumulated_cpu_time()))
    }

    pub fn peak_memory(&mut self) -> Option<u64> {
        let memory = self.sample(ProcessRefreshKind::nothing().with_memory())?.memory();
        self.peak_memory = self.peak_memory.max(memory);
        Some(self.peak_memory)
    }

    fn sample(&mut self, wanted: ProcessRefreshKind) -> Option<&sysinfo::Process> {
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.pid]), true, wanted);
        self.system.process(self.pid)
    }
}
