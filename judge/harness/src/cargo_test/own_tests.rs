//! The user's own `#[test]`s, each of which becomes one of our tests.
//!
//! Cargo could run them itself, but would then build them after every edit even where there are none,
//! and Rust's harness would refuse flags that ours takes, such as `--format json`. Cargo does run them
//! under `cargo test FILTER` and `--all-targets`, whatever the manifest says, and then we do not.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, io};

use cargo_metadata::Message;
use walkdir::WalkDir;

use super::cargo::CargoTest;

pub struct OwnTest {
    pub name: String,
    pub is_ignored: bool,
    program: PathBuf,
}

/// Builds and lists those that Cargo has not run. An error is the compiler's output.
pub fn find(cargo: &CargoTest) -> Result<Vec<OwnTest>, String> {
    if cargo.runs_library_tests() || !may_have_any() {
        return Ok(Vec::new());
    }
    let Some(program) = build(cargo)? else {
        return Ok(Vec::new());
    };
    let ignored = names(&program, &["--ignored"])?;
    let mut tests = Vec::new();
    for name in names(&program, &[])? {
        tests.push(OwnTest { is_ignored: ignored.contains(&name), name, program: program.clone() });
    }
    Ok(tests)
}

fn may_have_any() -> bool {
    let is_test_attribute = |line: &str| line.split("#[").skip(1).any(|rest| rest.contains("test"));
    let mut sources =
        WalkDir::new("src").into_iter().flatten().flat_map(|file| fs::read_to_string(file.path()));
    sources.any(|text| text.lines().any(is_test_attribute))
}

/// Gives the program that holds the tests of `src/lib.rs`.
fn build(cargo: &CargoTest) -> Result<Option<PathBuf>, String> {
    let library = fs::canonicalize("src/lib.rs").ok();
    let built = printed_by(cargo.building_library_tests().output())?;
    for message in Message::parse_stream(built.as_bytes()).flatten() {
        if let Message::CompilerArtifact(artifact) = message
            && let Some(program) = artifact.executable
            && fs::canonicalize(artifact.target.src_path).ok() == library
        {
            return Ok(Some(program.into()));
        }
    }
    Ok(None)
}

impl OwnTest {
    /// Gives what it printed, as an error if it failed.
    pub fn run(&self) -> Result<String, String> {
        let mut command = Command::new(&self.program);
        // With this set, the test's prints would not be under its heading.
        command.env_remove("RUST_TEST_NOCAPTURE");
        let ran =
            command.args(["--exact", &self.name, "--include-ignored", "--show-output"]).output();
        let heading = format!("---- {} stdout ----\n", self.name);
        let own_part = |all: String| {
            let after = all.split_once(&heading)?.1;
            let end =
                ["\nfailures:", "\nsuccesses:"].iter().filter_map(|end| after.rfind(end)).max()?;
            Some(after[..end].trim().to_owned())
        };
        match printed_by(ran) {
            Ok(all) => Ok(own_part(all).unwrap_or_default()),
            Err(all) => Err(own_part(all.clone()).unwrap_or(all)),
        }
    }
}

fn names(program: &Path, flags: &[&str]) -> Result<Vec<String>, String> {
    let listed =
        printed_by(Command::new(program).args(["--list", "--format=terse"]).args(flags).output())?;
    Ok(listed.lines().filter_map(|line| line.strip_suffix(": test")).map(String::from).collect())
}

/// Its standard output, or on failure all that it said for people.
fn printed_by(ran: io::Result<Output>) -> Result<String, String> {
    let output = ran.map_err(|error| format!("cannot run your own tests: {error}"))?;
    let [out, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if output.status.success() {
        return Ok(out.into());
    }
    let for_people = out.lines().filter(|line| !line.starts_with("{\"reason\""));
    Err(Vec::from_iter(for_people.chain(errors.lines())).join("\n"))
}
