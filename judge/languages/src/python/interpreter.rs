//! Finds the Python that the solution's directory selects.

use runner::build::{Builder, Install, Installed, Source, Tool, ToolVersion};
use runner::process::RunError;

/// Prints the version and the real program. Any Python can run it, and it imports no file.
const INTRODUCE: &str = "import sys; getattr(sys.stdout, 'buffer', sys.stdout).write(\
    u'Python {0}.{1}\\n{2}\\n'.format(sys.version_info[0], sys.version_info[1], sys.executable)\
    .encode('utf-8', 'replace'))";

pub const INTERPRETER: Tool = Tool {
    // On Windows, `python3` is usually an alias that only opens the Store.
    names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    variable: "LADDER_PYTHON",
    version_arguments: &["-S", "-c", INTRODUCE],
    oldest: Some(("Python ", ToolVersion::new(3, 9))),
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

/// The program itself, since a launcher is slow and chooses by the directory that it runs in.
pub fn find(source: &Source, builder: &Builder) -> Result<Installed, RunError> {
    let path = source.absolute_path();
    let directory =
        path.parent().filter(|directory| directory.is_dir()).unwrap_or(builder.cache.root());
    Ok(INTERPRETER.find_from(directory, builder)?.behind_launcher())
}
