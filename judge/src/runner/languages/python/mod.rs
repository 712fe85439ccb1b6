//! Python: the driver loads the user's file and finds the function, so nothing is rewritten.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::{Build, Language};
use crate::runner::cache::{Entry, Key};
use crate::runner::function::{Candidate, Choice};
use crate::runner::os::Launch;
use crate::runner::toolchain::{Install, Tool, write_files};
use crate::runner::{Builder, Limits, RunError, Source};

const DRIVER: &str = include_str!("driver.py");
const INTERPRETER: Tool = Tool {
    names: &["python3", "python"],
    variable: "LADDER_PYTHON",
    version_arguments: &["--version"],
    is_recent: |_| true,
    description: "Python 3.9 or later",
    install: Install {
        linux: "`apt install python3`",
        macos: "`brew install python`",
        windows: "https://www.python.org",
    },
};
/// A fixed hash seed makes sets iterate, and so verdicts come out, the same way on every run. The
/// user's own module path could hide the standard library.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("PYTHONHASHSEED", "0"),
    ("PYTHONPATH", ""),
    ("PYTHONOPTIMIZE", ""),
    ("PYTHONIOENCODING", "utf-8:backslashreplace"),
];

pub const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    can_trace: false,
    approaches: &[],
    extensions: &["py", "py3"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    starter: |_| include_str!("starter.py").into(),
    comment: "#",
    tools: &[INTERPRETER],
    source_name: "ladder_solution.py",
    traps: |_| Vec::new(),
    build,
};

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let program = INTERPRETER.find(builder)?.path;
    let text = source.submitted();
    let files = [("driver.py", DRIVER), (PYTHON.source_name, &text)];
    let entry = builder
        .cache
        .get_or_build(&Key::of(&[DRIVER, &text]), |folder| write_files(folder, &files))?;
    let arguments = vec![entry.path.join("driver.py").into(), source.rules.to_string().into()];
    let only =
        [Candidate { name: "ladderLength".into(), owner: String::new(), returns: None, call: () }];
    let choice = source.choose(&only)?.1;
    Ok(Box::new(Script { program, arguments, choice, _in_use: entry }))
}

struct Script {
    program: std::path::PathBuf,
    arguments: Vec<OsString>,
    choice: Choice,
    _in_use: Entry,
}

impl Build for Script {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        let environment = ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect();
        Launch {
            arguments: self.arguments.clone(),
            environment,
            ..Launch::of(self.program.clone())
        }
    }

    fn debug(&self, _: &[OsString], _: &Path, _: &Source, _: &Builder) -> Result<(), RunError> {
        crate::runner::toolchain::hand_over_terminal(&mut std::process::Command::new("false"))
    }
}
