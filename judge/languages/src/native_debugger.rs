//! Starts gdb or lldb on a compiled solution.

use std::path::Path;
use std::process::Command;

use runner::build::{Builder, Install, Tool};
use runner::process::RunError;

pub const GDB_OR_LLDB: Tool = Tool {
    names: if cfg!(target_os = "macos") { &["lldb", "gdb"] } else { &["gdb", "lldb"] },
    variable: "LADDER_DEBUGGER",
    version_arguments: &["--version"],
    oldest: None,
    description: "gdb or lldb",
    install: Install {
        linux: "`apt install gdb`",
        macos: "`xcode-select --install`",
        windows: "`winget install BrechtSanders.WinLibs.POSIX.UCRT`",
    },
    environment: &[],
};

/// Where the program stops, the first time that it gets there.
pub enum Breakpoint<'a> {
    Function(&'a str),
    Line { file: &'a str, line: usize },
}

/// The command that runs `program` up to a breakpoint. Its arguments may follow.
pub fn command(
    debugger: &Tool,
    program: &Path,
    breakpoints: &[Breakpoint],
    builder: &Builder,
) -> Result<Command, RunError> {
    let installed = debugger.find(builder)?;
    let mut command = installed.command();
    if installed.printed.contains("lldb") {
        for breakpoint in breakpoints {
            let place = match breakpoint {
                Breakpoint::Function(name) => format!("--name {name}"),
                Breakpoint::Line { file, line } => format!("--file '{file}' --line {line}"),
            };
            command.args(["-o", &format!("breakpoint set --one-shot true {place}")]);
        }
        command.args(["-o", "run", "--"]);
    } else {
        command.args(["-ex", "set print thread-events off", "-ex", "set confirm off"]);
        // `step` stays out of the standard library.
        command.args(["-ex", "skip -rfunction ^<?(std|core|alloc)::"]);
        for breakpoint in breakpoints {
            let place = match breakpoint {
                Breakpoint::Function(name) => format!("-qualified {name}"),
                Breakpoint::Line { file, line } => format!("-source '{file}' -line {line}"),
            };
            command.args(["-ex", &format!("tbreak {place}")]);
        }
        command.arg("-d").args(program.parent()).args(["-q", "-ex", "run", "--args"]);
    }
    command.arg(program);
    Ok(command)
}
