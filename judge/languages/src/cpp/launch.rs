//! Starts a C++ program.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use runner::build::{Builder, Runner};
use runner::process::os::{Launch, set_environment};
use runner::process::{CrashReport, Frame, Limits, Prints, RunError};

use super::crash;
use super::toolchain::RUN_ENVIRONMENT;
use crate::native_debugger::{self, Breakpoint, GDB_OR_LLDB};

pub struct CppExecutable {
    pub program: PathBuf,
    /// The name under which the program knows the user's file.
    pub file: String,
    /// That of the judged function, or 0 if a macro hides it.
    pub line: usize,
    pub is_sanitized: bool,
    /// Probing repeats one crash hundreds of times, and each look-up starts a process.
    pub located: Mutex<HashMap<String, Option<usize>>>,
}

impl Runner for CppExecutable {
    fn launch(&self, limits: &Limits) -> Launch {
        Launch {
            environment: RUN_ENVIRONMENT,
            // The sanitizer adds an eighth for its shadow, a margin round each block, and its quarantine.
            own_memory: if self.is_sanitized { limits.memory / 4 + (24 << 20) } else { 0 },
            reserves_address_space: self.is_sanitized,
            ..Launch::of(self.program.clone())
        }
    }

    fn debugger(&self, _: &Path, builder: &Builder) -> Result<Command, RunError> {
        // The driver calls the second on a crash, with the faulty line still on the stack.
        let stops = [
            Breakpoint::Line { file: &self.file, line: self.line.max(1) },
            Breakpoint::Function("ladder_crashed"),
        ];
        let mut debugger = native_debugger::command(&GDB_OR_LLDB, &self.program, &stops, builder)?;
        set_environment(&mut debugger, RUN_ENVIRONMENT);
        Ok(debugger)
    }

    fn read_crash(&self, report: CrashReport, prints: &mut Prints) -> Option<CrashReport> {
        let (fault, addresses) = report.error.rsplit_once("\n@").unwrap_or((&report.error, ""));
        let (error, cause) = crash::describe(fault, prints)?;
        let mut located = self.located.lock().unwrap_or_else(PoisonError::into_inner);
        let locate = || crash::locate(&self.program, addresses, &self.file);
        let line = *located.entry(addresses.into()).or_insert_with(locate);
        let frames = Vec::from_iter(line.map(|line| Frame { line, function: String::new() }));
        Some(CrashReport { error, frames, cause, ..report })
    }
}
