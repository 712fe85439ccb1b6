//! Starts gdb or lldb, stopped in the user's function.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::compiler::ENVIRONMENT;
use crate::runner::toolchain::{Install, Tool, hand_over_terminal};
use crate::runner::{Builder, RunError};

const DEBUGGER: Tool = Tool {
    names: if cfg!(target_os = "macos") { &["lldb", "gdb"] } else { &["gdb", "lldb"] },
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
/// Where the driver reports a crash, with the faulty line still on the stack.
const ON_CRASH: &str = "ladder_crashed";

pub fn start(
    program: &Path,
    function: &str,
    arguments: &[OsString],
    builder: &Builder,
) -> Result<(), RunError> {
    let installed = DEBUGGER.find(builder)?;
    let mut debugger = Command::new(installed.path);
    if installed.version.contains("lldb") {
        for name in [function, ON_CRASH] {
            debugger.args(["-o", &format!("breakpoint set --one-shot true --name {name}")]);
        }
        debugger.args(["-o", "run", "--"]);
    } else {
        // `step` stays out of the standard library.
        let settings = ["set print thread-events off", "set confirm off", "skip -rfunction ^std::"];
        let stops = [function, ON_CRASH].map(|name| format!("tbreak -qualified {name}"));
        for command in settings.into_iter().chain(stops.iter().map(String::as_str)) {
            debugger.args(["-ex", command]);
        }
        debugger.args(["-q", "-ex", "run", "--args"]);
    }
    hand_over_terminal(debugger.arg(program).args(arguments).envs(ENVIRONMENT))
}
