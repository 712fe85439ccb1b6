//! Starts a Go program, or Delve.

use std::path::{Path, PathBuf};
use std::process::Command;

use runner::build::{Builder, Install, Runner, Tool, write_files};
use runner::process::os::{Environment, Launch};
use runner::process::{CrashKind, CrashReport, Frame, Limits, Prints, RunError};

const DELVE: Tool = Tool {
    names: &["dlv"],
    variable: "LADDER_DLV",
    version_arguments: &["version"],
    oldest: None,
    description: "the debugger Delve",
    install: Install {
        linux: "`apt install delve`",
        macos: "`brew install delve`",
        windows: "`go install github.com/go-delve/delve/cmd/dlv@latest`",
    },
    environment: &[],
};
/// With more than one thread, the collector spends CPU time on cores that are idle.
const ENVIRONMENT: Environment = &[
    ("GOMAXPROCS", Some("1")),
    ("GOGC", None),
    ("GOMEMLIMIT", None),
    ("GODEBUG", None),
    ("GOTRACEBACK", None),
];
/// A program cannot recover from a stack overflow, a failed allocation or another goroutine's panic.
const LAST_WORDS: &[&str] =
    &["runtime: goroutine stack exceeds", "runtime: out of memory", "fatal error: ", "panic: "];

pub struct Binary {
    pub program: PathBuf,
    /// The name under which the program knows the user's file.
    pub file: String,
    /// Such as `Solution.ladderLength`.
    pub function: String,
}

impl Runner for Binary {
    fn launch(&self, _: &Limits) -> Launch {
        Launch {
            environment: ENVIRONMENT,
            last_words: LAST_WORDS,
            ..Launch::of(self.program.clone())
        }
    }

    fn debugger(&self, scratch: &Path, builder: &Builder) -> Result<Command, RunError> {
        write_files(scratch, &[("start", &format!("break main.{}\ncontinue\n", self.function))])?;
        let mut command = DELVE.find(builder)?.command();
        command.args(["exec", "--check-go-version=false", "--init"]).arg(scratch.join("start"));
        command.arg(&self.program).arg("--");
        Ok(command)
    }

    fn read_crash(&self, report: CrashReport, _: &mut Prints) -> Option<CrashReport> {
        if let Some((error, traceback)) = report.error.rsplit_once("\n\ngoroutine ") {
            return Some(CrashReport {
                error: error.into(),
                frames: self.frames(traceback),
                ..report
            });
        }
        let line = |start: &str| report.last_words.lines().find(|line| line.starts_with(start));
        let (kind, error) = match (line("fatal error: "), line("panic: ")) {
            (Some(error), _) if error.contains("out of memory") => return None,
            (Some(error), _) if error.contains("cannot allocate") => return None,
            (Some(error @ "fatal error: stack overflow"), _) => (CrashKind::StackOverflow, error),
            (Some(error), _) | (_, Some(error)) => (CrashKind::Signal, error),
            (None, None) => return Some(report),
        };
        Some(CrashReport {
            frames: self.frames(&report.last_words),
            ..CrashReport::new(kind, error)
        })
    }
}

impl Binary {
    /// The places in the user's file that a traceback names, innermost first. A library's code that
    /// was inlined has the name of the user's function, so only the file tells them apart.
    fn frames(&self, traceback: &str) -> Vec<Frame> {
        let file = self.file.replace('\\', "/") + ":";
        let frame = |(call, place): (&str, &str)| {
            let (function, _) = call.strip_prefix("main.")?.rsplit_once('(')?;
            let line = place.split_once(&file)?.1.split(' ').next()?.parse().ok()?;
            Some(Frame { line, function: function.into() })
        };
        traceback.lines().zip(traceback.lines().skip(1)).filter_map(frame).collect()
    }
}
