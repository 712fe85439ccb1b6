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

    /// Set by Ctrl-C or `kill`. A second signal ends the process at once.
    pub fn on_signals() -> Self {
        let cancel = Self::default();
        for signal in [SIGINT, SIGTERM] {
            // Without a handler the signal just ends the process, and the watchdogs end the children.
            let _ = flag::register_conditional_default(signal, cancel.interrupted.clone());
            let _ = flag::register(signal, cancel.interrupted.clone());
        }
        cancel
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
