//! A copy of the root package, in which a test plays the learner and runs Cargo for real.

use std::fs::{self, File};
use std::path::Path;

use super::{Call, Directory, in_checkout, shipped};

const COPIED: [&str; 7] = [
    "Cargo.lock",
    "build.rs",
    "src/main.rs",
    "src/tuned.rs",
    "tests/cases.rs",
    "benches/tuned/main.rs",
    ".cargo/config.toml",
];

/// All copies share the real checkout's build directory, so only one lives at a time.
pub struct Checkout {
    pub directory: Directory,
    _lock: File,
}

impl Checkout {
    /// With no cases yet.
    pub fn with_solution(solution: &str) -> Self {
        let lock =
            File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("checkout.lock")).unwrap();
        lock.lock().unwrap();
        let directory = Directory::new().with("src/solution.rs", solution);
        for file in COPIED {
            directory.write(file, fs::read(in_checkout(file)).unwrap());
        }
        // The user may have declared modules of their own beside the solution.
        let library = fs::read_to_string(in_checkout("src/lib.rs")).unwrap();
        let is_users = |line: &str| {
            line.contains("mod ")
                && line.ends_with(';')
                && !["pub mod solution;", "pub mod tuned;"].contains(&line)
        };
        directory.write(
            "src/lib.rs",
            Vec::from_iter(library.lines().filter(|line| !is_users(line))).join("\n"),
        );
        // Under names of their own, the copy's programs replace none of the real ones.
        let manifest = fs::read_to_string(in_checkout("Cargo.toml"))
            .unwrap()
            .replace(r#"name = "word-ladder""#, r#"name = "word-ladder-copy""#)
            .replace("[lib]", "[lib]\nname = \"word_ladder\"")
            .replace(r#"= "ladder""#, r#"= "ladder-copy""#);
        add_manifest_and_judge(&directory, &manifest);
        Self { directory, _lock: lock }
    }

    pub fn with(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.directory.write(path, contents);
        self
    }

    pub fn with_shipped_cases(self) -> Self {
        for (name, contents) in shipped::cases() {
            self.directory.write(&format!("cases/{name}"), contents);
        }
        self
    }

    pub fn cargo(&self, arguments: &str) -> Call {
        let build_directory = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        (self.directory.call(Path::new(env!("CARGO")), arguments))
            .env("CARGO_TARGET_DIR", build_directory)
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_TERM_COLOR", "never")
    }
}

/// Cargo knows a package by its place in the workspace, so it takes a link for the judge that it
/// has built already.
#[cfg(unix)]
fn add_manifest_and_judge(directory: &Directory, manifest: &str) {
    std::os::unix::fs::symlink(in_checkout("judge"), directory.path("judge")).unwrap();
    directory.write("Cargo.toml", manifest);
}

/// A link needs a privilege on Windows, so the judge is built once more, for all the copies.
#[cfg(windows)]
fn add_manifest_and_judge(directory: &Directory, manifest: &str) {
    let manifest = manifest
        .replace(
            r#"path = "judge"#,
            format!("path = {:?}", in_checkout("judge")).trim_end_matches('"'),
        )
        .replace(r#"members = ["judge/tests"]"#, "");
    // Cargo warns of a profile for a package that is not in the workspace.
    let lines: Vec<&str> =
        manifest.lines().filter(|line| !line.starts_with("word-ladder-tests =")).collect();
    directory.write("Cargo.toml", lines.join("\n"));
}
