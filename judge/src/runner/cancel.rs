//! Stopping work early, so that children and temporary files are cleaned up on the way out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::RunError;

/// Clones share one state.
#[derive(Clone, Default)]
pub struct Cancel {
    interrupted: Arc<AtomicBool>,
    requested: Arc<AtomicBool>,
}

impl Cancel {
    /// The shell's status for a program stopped by Ctrl-C.
    pub const EXIT_STATUS: u8 = 130;

    /// Set by Ctrl-C, `kill` or a closed terminal. A second signal ends the process at once.
    pub fn on_signals() -> Self {
        let cancel = Self::default();
        for signal in [SIGINT, SIGTERM] {
            let _ = flag::register_conditional_default(signal, cancel.interrupted.clone());
        }
        cancel.set_by_signals()
    }

    /// As [`Self::on_signals`], for a command that must put the terminal back however many come.
    pub fn on_every_signal() -> Self {
        Self::default().set_by_signals()
    }

    /// If a handler cannot be set, the signal ends the process and the watchdogs end the children.
    fn set_by_signals(self) -> Self {
        let mut signals = vec![SIGINT, SIGTERM];
        signals.extend(hang_up_and_quit());
        for signal in signals {
            let _ = flag::register(signal, self.interrupted.clone());
        }
        self
    }

    /// One that signals also set, and that can be requested without affecting this one.
    pub fn for_one_run(&self) -> Self {
        Self { interrupted: self.interrupted.clone(), requested: Arc::default() }
    }

    pub fn request(&self) {
        self.requested.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), RunError> {
        let is_set = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
        if is_set(&self.interrupted) || is_set(&self.requested) {
            Err(RunError::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// `nohup` has the hang-up ignored, which a handler would undo. Only Linux tells that safely.
#[cfg(unix)]
fn hang_up_and_quit() -> Vec<i32> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    [SIGHUP, SIGQUIT].into_iter().filter(|signal| ignored & (1 << (signal - 1)) == 0).collect()
}

#[cfg(not(unix))]
fn hang_up_and_quit() -> Vec<i32> {
    Vec::new()
}
