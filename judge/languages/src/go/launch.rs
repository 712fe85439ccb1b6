//! Starts a Go program, or Delve.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use runner::build::{Builder, Install, Runner, Tool, hand_over_terminal, write_files};
use runner::process::os::{Environment, Launch};
use runner::process::{Limits, RunError};

const DELVE: Tool = Tool {
    names: &["dlv"],
    variable: "LADDER_DLV",
    version_arguments: &["version"],
    is_recent: |_| true,
    description: "the debugger Delve",
    install: Install {
        linux: "`apt install delve`",
        macos: "`brew install delve`",
        windows: "`go install github.com/go-delve/delve/cmd/dlv@latest`",
    },
    // The driver then starts no copy of itself, which Delve would not follow.
    environment: &[("LADDER_GO_SERVES", Some("1"))],
};
/// With more than one thread, the collector spends CPU time on cores that are idle.
const ENVIRONMENT: Environment = &[
    ("GOMAXPROCS", Some("1")),
    ("GOGC", None),
    ("GOMEMLIMIT", None),
    ("GODEBUG", None),
    ("GOTRACEBACK", None),
];

pub struct Binary {
    pub program: PathBuf,
    /// The name under which the program knows the user's file.
    pub file: String,
    /// Such as `Solution.ladderLength`.
    pub function: String,
}

impl Runner for Binary {
    fn launch(&self, _: &Limits) -> Launch {
        let arguments = vec![self.file.clone().into()];
        Launch { arguments, environment: ENVIRONMENT, ..Launch::of(self.program.clone()) }
    }

    fn debug(
        &self,
        arguments: &[OsString],
        scratch: &Path,

        builder: &Builder,
    ) -> Result<(), RunError> {
        write_files(scratch, &[("start", &format!("break main.{}\ncontinue\n", self.function))])?;
        let mut command = DELVE.find(builder)?.command();
        command.args(["exec", "--check-go-version=false", "--init"]).arg(scratch.join("start"));
        hand_over_terminal(command.arg(&self.program).args(["--", &self.file]).args(arguments))
    }
}
