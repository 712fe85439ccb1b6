//! Starts a Rust program, and reads its panics and last words.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use runner::build::{Builder, Runner, Tool};
use runner::process::os::Launch;
use runner::process::{CrashCause, CrashKind, CrashReport, Frame, Limits, Prints, RunError};

use crate::native_debugger::{self, Breakpoint, GDB_OR_LLDB};

/// Rust's own wrappers print a `Vec` or a `HashMap` by its contents.
const DEBUGGER: Tool = Tool {
    names: if cfg!(target_os = "macos") {
        &["rust-lldb", "lldb"]
    } else {
        &["rust-gdb", "gdb", "rust-lldb", "lldb"]
    },
    ..GDB_OR_LLDB
};
/// Rust aborts on a stack overflow and on a failed allocation, and says which only in these.
const LAST_WORDS: &[&str] = &["\nthread '", "memory allocation of "];

pub struct Executable {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The name under which the program knows the user's file.
    pub file: String,
    /// That of the judged function, or 0 if a macro hides it.
    pub line: usize,
}

impl Runner for Executable {
    fn launch(&self, _: &Limits) -> Launch {
        Launch {
            arguments: self.arguments.clone(),
            last_words: LAST_WORDS,
            ..Launch::of(self.program.clone())
        }
    }

    fn debugger(&self, _: &Path, builder: &Builder) -> Result<Command, RunError> {
        let stops = [Breakpoint::Line { file: &self.file, line: self.line.max(1) }];
        native_debugger::command(&DEBUGGER, &self.program, &stops, builder)
    }

    fn read_crash(&self, mut report: CrashReport, _: &mut Prints) -> Option<CrashReport> {
        if report.last_words.contains("has overflowed its stack") {
            return Some(CrashReport::new(CrashKind::StackOverflow, "stack overflow"));
        }
        if report.last_words.contains(" bytes failed") {
            return None;
        }
        if let Some((file, line, message)) = parts_of_panic(&report.error) {
            report.cause = overflow(message);
            // A place in the standard library means nothing to the user, but one in a module does.
            report.error = if Path::new(file) == Path::new(&self.file) {
                report.frames.push(Frame { line, function: String::new() });
                format!("panicked: {message}")
            } else if file.replace('\\', "/").contains("library/") {
                format!("panicked: {message}")
            } else {
                format!("panicked on line {line} of {file}: {message}")
            };
        }
        Some(report)
    }
}

/// The file, the line and the message of `panicked at FILE:LINE:COLUMN:\nMESSAGE`.
fn parts_of_panic(panic: &str) -> Option<(&str, usize, &str)> {
    let rest = panic.strip_prefix("panicked at ")?;
    let (place, message) = rest.split_once(":\n").unwrap_or((rest.trim_end_matches(':'), ""));
    let (file, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
    Some((file, line.parse().ok()?, message))
}

/// For arithmetic that a release build would wrap. Division is checked there too.
fn overflow(message: &str) -> Option<CrashCause> {
    let operation = match message.strip_prefix("attempt to ")?.strip_suffix(" with overflow")? {
        "add" => "add",
        "subtract" => "sub",
        "multiply" => "mul",
        "negate" => "neg",
        "exponentiate" => "pow",
        "shift left" => "shl",
        "shift right" => "shr",
        _ => return None,
    };
    Some(CrashCause::CheckedOverflow { operation })
}
