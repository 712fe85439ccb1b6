//! Everything that depends on the operating system.

#[cfg_attr(all(target_os = "linux", not(feature = "as-on-macos")), path = "landlock.rs")]
#[cfg_attr(any(not(target_os = "linux"), feature = "as-on-macos"), path = "unconfined.rs")]
#[cfg_attr(windows, allow(dead_code))]
mod confinement;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;
// Each system that reads `/proc` wants different fields of it.
#[cfg(any(all(unix, not(target_os = "macos")), all(windows, feature = "wine")))]
#[cfg_attr(any(windows, feature = "as-on-macos"), allow(dead_code))]
mod proc_stat;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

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

/// Variables to set, and with `None`, variables of the user's to remove.
pub type Environment = &'static [(&'static str, Option<&'static str>)];

pub fn set_environment(command: &mut Command, environment: Environment) -> &mut Command {
    for (name, value) in environment {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// How to start a driver. The paths of its two channels and its stack size follow `arguments`.
#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Environment,
    /// What a runtime or a sanitizer takes for itself, which is allowed on top of the memory limit.
    pub own_memory: u64,
    /// The process maps far more than it uses, as a sanitizer or a JavaScript engine does, so its
    /// address space must not be limited.
    #[cfg_attr(windows, allow(dead_code))]
    pub reserves_address_space: bool,
    /// The ways in which the runtime's account of its own death may begin.
    pub last_words: &'static [&'static str],
    /// It is a mutant, which Landlock confines where the system has it.
    #[cfg_attr(windows, allow(dead_code))]
    pub is_confined: bool,
    /// The screen does not pass its code.
    pub reaches_outside: bool,
}

impl Launch {
    pub fn of(program: PathBuf) -> Self {
        Self {
            program,
            arguments: Vec::new(),
            environment: &[],
            own_memory: 0,
            reserves_address_space: false,
            last_words: &[],
            is_confined: false,
            reaches_outside: false,
        }
    }
}
