//! Finds the Python that the solution's directory selects.

use std::path::Path;

use problem::text::shown_path;
use runner::build::{Builder, Install, Installed, Source, Tool, ToolVersion};
use runner::process::RunError;

const OLDEST: (u32, u32) = (3, 9);
/// Prints the version and the real program. Any Python can run it, and it imports no file.
const INTRODUCE: &str = "import sys; getattr(sys.stdout, 'buffer', sys.stdout).write(\
    u'Python {0}.{1}\\n{2}\\n'.format(sys.version_info[0], sys.version_info[1], sys.executable)\
    .encode('utf-8', 'replace'))";

pub const INTERPRETER: Tool = Tool {
    // On Windows, `python3` is usually an alias that only opens the Store.
    names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    variable: "LADDER_PYTHON",
    version_arguments: &["-S", "-c", INTRODUCE],
    is_recent: |printed| introduction(printed).is_some_and(|(version, _)| version >= OLDEST),
    description: "Python 3.9 or later",
    install: Install {
        linux: "`apt install python3`",
        macos: "`brew install python`",
        windows: "https://www.python.org",
    },
    environment: &[
        // A fixed seed makes sets iterate, and so verdicts come out, the same way on every run.
        ("PYTHONHASHSEED", Some("0")),
        ("PYTHONIOENCODING", Some("utf-8:backslashreplace")),
        // These could hide the standard library or the driver.
        ("PYTHONPATH", None),
        ("PYTHONSAFEPATH", None),
        // These change what a program does, prints or costs.
        ("PYTHONOPTIMIZE", None),
        ("PYTHONWARNINGS", None),
        ("PYTHONDEVMODE", None),
        ("PYTHONINSPECT", None),
        ("PYTHONMALLOC", None),
        ("PYTHONTRACEMALLOC", None),
        ("PYTHONVERBOSE", None),
        ("PYTHONPROFILEIMPORTTIME", None),
    ],
};

#[derive(Clone)]
pub struct Interpreter {
    /// The program itself, since a launcher is slow and chooses by the directory that it runs in.
    pub installed: Installed,
    pub version: ToolVersion,
}

impl Interpreter {
    pub fn find(source: &Source, builder: &Builder) -> Result<Self, RunError> {
        let path = source.absolute_path();
        let directory =
            path.parent().filter(|directory| directory.is_dir()).unwrap_or(builder.cache.root());
        // A version that the directory asks for is never quietly exchanged for a newer one.
        let is_pinned =
            directory.ancestors().any(|directory| directory.join(".python-version").is_file());
        let any_version =
            Tool { is_recent: |printed| introduction(printed).is_some(), ..INTERPRETER };
        let found =
            if is_pinned { any_version } else { INTERPRETER }.find_from(directory, builder)?;
        let ((major, minor), program) =
            introduction(&found.version).unwrap_or((OLDEST, &found.path));
        if (major, minor) < OLDEST {
            return Err(RunError::Fault(format!(
                "the Python for {} is too old (Python {major}.{minor}). Choose {} with `pyenv local`, \
                 or set {} to it.",
                shown_path(directory),
                INTERPRETER.description,
                INTERPRETER.variable
            )));
        }
        let path = if program.is_file() { program } else { &found.path }.to_owned();
        Ok(Self { installed: Installed { path, ..found }, version: ToolVersion::new(major, minor) })
    }
}

/// A launcher may print warnings of its own before it.
fn introduction(printed: &str) -> Option<((u32, u32), &Path)> {
    let mut lines = printed.lines();
    let version = lines.find_map(|line| {
        let mut numbers = line.strip_prefix("Python ")?.split('.');
        Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    })?;
    Some((version, Path::new(lines.next().unwrap_or_default())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_as_numbers() {
        assert!((INTERPRETER.is_recent)("a warning\nPython 3.10\n/bin/python\n"));
        for printed in ["Python 3.8\n/bin/python\n", "Python 2.7.18\n", "Python was not found", ""]
        {
            assert!(!(INTERPRETER.is_recent)(printed), "{printed}");
        }
    }
}
