//! Ctrl-C and Ctrl-Break, taken from the console, since C runtimes differ in how they relay them.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::process::Cancel;

static LISTENERS: Mutex<Vec<(Arc<AtomicBool>, bool)>> = Mutex::new(Vec::new());

/// If the handler cannot be set, Ctrl-C ends the process and the jobs end the children.
pub fn set_on_interrupt(flag: &Arc<AtomicBool>, repeat_ends_process: bool) {
    let listeners = || LISTENERS.lock().unwrap_or_else(PoisonError::into_inner);
    listeners().push((flag.clone(), repeat_ends_process));
    // Only the first call sets it, and it serves them all.
    let _ = ctrlc::set_handler(move || {
        for (flag, repeat_ends_process) in listeners().iter() {
            if flag.swap(true, Ordering::Relaxed) && *repeat_ends_process {
                process::exit(Cancel::EXIT_STATUS.into());
            }
        }
    });
}
