//! Everything that depends on the operating system.

#[cfg_attr(target_os = "linux", path = "meter_linux.rs")]
mod meter;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::ffi::OsString;
use std::path::PathBuf;

pub use meter::{CPU_TIME_STEP, Meter};
pub use platform::{Group, Process, fatal_signal};

/// How to start a driver. The paths of its two channels and its stack size follow `arguments`.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The process maps far more than it uses, as a sanitizer or a JavaScript engine does, so its
    /// address space must not be limited.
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
