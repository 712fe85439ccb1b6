//! Everything that depends on the operating system.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;
// Each system that reads `/proc` wants different fields of it.
#[cfg(any(all(unix, not(target_os = "macos")), all(windows, feature = "wine")))]
#[cfg_attr(any(windows, feature = "as-on-macos"), allow(dead_code))]
mod proc_stat;

use std::ffi::OsString;
use std::path::PathBuf;

pub use platform::{CPU_TIME_STEP, Group, Meter, Process, fatal_signal, set_on_interrupt};

/// What a process is doing. A family of threads and processes is the greatest of its members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// By its own choice.
    Asleep,
    /// By a signal or a debugger.
    #[cfg_attr(windows, allow(dead_code))]
    Stopped,
    /// Running, or waiting for a core or a disk. It is also the answer when the system cannot tell.
    Working,
}

/// How to start a driver. The paths of its two channels and its stack size follow `arguments`.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The process maps far more than it uses, as a sanitizer or a JavaScript engine does, so its
    /// address space must not be limited.
    #[cfg_attr(windows, allow(dead_code))]
    pub reserves_address_space: bool,
}

impl Launch {
    pub fn of(program: PathBuf) -> Self {
        Self {
            program,
            arguments: Vec::new(),
            environment: Vec::new(),
            reserves_address_space: false,
        }
    }
}
