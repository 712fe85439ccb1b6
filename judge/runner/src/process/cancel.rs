//! Stopping work early, so that children and temporary files are cleaned up on the way out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use crate::process::{RunError, os};

/// Together, these end a command within a second of Ctrl-C.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);
const TIME_FOR_CLEANING_UP: Duration = Duration::from_millis(750);

/// Clones share one state.
#[derive(Clone, Default)]
pub struct Cancel {
    interrupted: Arc<AtomicBool>,
    requested: Arc<AtomicBool>,
}

impl Cancel {
    /// The shell's status for a program stopped by Ctrl-C.
    pub const EXIT_STATUS: u8 = 130;

    /// Set by Ctrl-C, `kill` or a closed terminal. A second signal ends the process at once, and
    /// so does work that has not looked at this within the time for cleaning up.
    pub fn on_signals() -> Self {
        let cancel = Self::default();
        os::set_on_interrupt(&cancel.interrupted, true);
        let interrupted = cancel.interrupted.clone();
        thread::spawn(move || {
            while !interrupted.load(Ordering::Relaxed) {
                thread::sleep(TIME_BETWEEN_LOOKS);
            }
            thread::sleep(TIME_FOR_CLEANING_UP);
            process::exit(Self::EXIT_STATUS.into());
        });
        cancel
    }

    /// As [`Self::on_signals`], for a command that must put the terminal back however many come.
    pub fn on_every_signal() -> Self {
        let cancel = Self::default();
        os::set_on_interrupt(&cancel.interrupted, false);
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
