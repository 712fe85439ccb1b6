//! Python: the driver loads the user's file and finds the function, so nothing is rewritten.

use std::time::Duration;

use super::{Built, Language, Source};
use crate::runner::cache::Key;
use crate::runner::os::Launch;
use crate::runner::toolchain::{Tool, write_files};
use crate::runner::{Halt, Workshop};

const DRIVER: &str = include_str!("../drivers/driver.py");
const INTERPRETER: Tool = Tool {
    names: &["python3", "python"],
    variable: "LADDER_PYTHON",
    what_to_install: "Python 3.9 or later from https://www.python.org",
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
    extensions: &["py", "py3"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    starter: include_str!("../starters/starter.py"),
    comment: "#",
    tools: &[INTERPRETER],
    source_name: "ladder_solution.py",
    prelude_lines: 0,
    runtime_memory: 0,
    adapt: |text, rules| Source {
        text: text.into(),
        call: Ok(rules.to_string()),
        notes: Vec::new(),
    },
    build,
};

fn build(source: &Source, workshop: &Workshop) -> Result<Built, Halt> {
    let program = INTERPRETER.find()?;
    let files = [("driver.py", DRIVER), (PYTHON.source_name, &source.text)];
    let entry = workshop
        .cache
        .get_or_build(&Key::of(&[DRIVER, &source.text]), |folder| write_files(folder, &files))?;
    let arguments =
        vec![entry.path.join("driver.py").into(), source.call.clone().unwrap_or_default().into()];
    let launch = move |_: &_| Launch {
        program: program.clone(),
        arguments: arguments.clone(),
        environment: ENVIRONMENT,
    };
    Ok(Built { launch: Box::new(launch), locate: None, _in_use: vec![entry] })
}
