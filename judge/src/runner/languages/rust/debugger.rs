//! Runs a Rust solution under gdb or lldb.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;

use super::RUST;
use crate::runner::toolchain::{Install, Tool, hand_over_terminal};
use crate::runner::{Builder, RunError};

const DEBUGGER: Tool = Tool {
    // Rust's own wrappers print a `Vec` or a `HashMap` by its contents.
    names: if cfg!(target_os = "macos") {
        &["rust-lldb", "lldb"]
    } else {
        &["rust-gdb", "gdb", "rust-lldb", "lldb"]
    },
    variable: "LADDER_DEBUGGER",
    version_arguments: &["--version"],
    is_recent: |_| true,
    description: "gdb or lldb",
    install: Install {
        linux: "`apt install gdb`",
        macos: "`xcode-select --install`",
        windows: "`winget install BrechtSanders.WinLibs.POSIX.UCRT`",
    },
};

/// The name under which the program knows its source: the user's own, unless rustc or a debugger
/// would read part of that as syntax.
pub fn file_name(path: &Path) -> String {
    let path = path::absolute(path).unwrap_or_default();
    let name = path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
    let is_syntax = |c: char| c.is_control() || "='\"`\\".contains(c);
    if path.is_file() && !name.contains(is_syntax) { name } else { RUST.source_name.into() }
}

pub fn run(
    program: &Path,
    arguments: &[OsString],
    file: &str,
    line: usize,
    builder: &Builder,
) -> Result<(), RunError> {
    let debugger = DEBUGGER.find(builder)?;
    let mut command = Command::new(&debugger.path);
    if debugger.version.contains("lldb") {
        let stop = format!("breakpoint set --one-shot true --file '{file}' --line {line}");
        command.args(["-o", &stop, "-o", "run", "--"]);
    } else {
        let stop = format!("tbreak -source '{file}' -line {line}");
        let settings = [
            "set print thread-events off",
            "set confirm off",
            "skip -rfunction ^<?(std|core|alloc)::",
        ];
        for step in settings.into_iter().chain([stop.as_str(), "run"]) {
            command.args(["-ex", step]);
        }
        command.arg("-d").args(program.parent()).args(["-q", "--args"]);
    }
    hand_over_terminal(command.arg(program).args(arguments))
}
