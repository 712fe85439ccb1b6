//! Everything that depends on the operating system.

#[cfg_attr(target_os = "linux", path = "meter_linux.rs")]
mod meter;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::ffi::OsString;
use std::path::PathBuf;

pub use meter::Meter;
pub use platform::{Group, Process, fatal_signal};

/// How to start a driver. The paths of its two channels and its stack size follow `arguments`.
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
}

impl Launch {
    pub fn of(program: PathBuf) -> Self {
        Self { program, arguments: Vec::new(), environment: &[] }
    }
}
