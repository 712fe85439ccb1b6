//! The signals that ask the judge to stop.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::flag::{register, register_conditional_default};

/// If a handler cannot be set, the signal ends the process and the watchdogs end the children.
pub fn set_on_interrupt(flag: &Arc<AtomicBool>, repeat_ends_process: bool) {
    for signal in [SIGINT, SIGTERM] {
        if repeat_ends_process {
            let _ = register_conditional_default(signal, flag.clone());
        }
        let _ = register(signal, flag.clone());
    }
    // `nohup` has the hang-up ignored, which a handler would undo. Only Linux tells that safely.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    for signal in [SIGHUP, SIGQUIT] {
        if ignored & (1 << (signal - 1)) == 0 {
            let _ = register(signal, flag.clone());
        }
    }
}
