//! Has Cargo name and build a package's dependencies, so that rustc can be given them.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use crate::build::{Builder, Install, Installed, Tool};
use crate::process::RunError;
use crate::text::{printable, shown_path};

const RUSTUP: &str = "https://rustup.rs";
pub const FROM_RUSTUP: Install = Install { linux: RUSTUP, macos: RUSTUP, windows: RUSTUP };
const CARGO: Tool = Tool {
    names: &["cargo"],
    variable: "CARGO",
    version_arguments: &["--version"],
    is_recent: |_| true,
    description: "Cargo",
    install: FROM_RUSTUP,
    environment: &[],
};
/// Downloading and building crates is no part of the solution's time for compiling.
const TIME_LIMIT: Duration = Duration::from_secs(900);
const MOST_LINES_OF_AN_ERROR: usize = 15;

pub struct Crates {
    /// The name of the package's own library.
    pub own_name: Option<String>,
    dependencies: Vec<Dependency>,
    cargo: Cargo,
}

struct Cargo {
    tool: Installed,
    folder: PathBuf,
    /// rustc reads only the crates that it built itself, whichever toolchain the package names.
    rustc: PathBuf,
    builder: Builder,
}

/// What `cargo metadata` prints, as far as it is needed.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<PackageEntry>,
    resolve: Resolve,
}

#[derive(Deserialize)]
struct PackageEntry {
    id: String,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Resolve {
    root: Option<String>,
    nodes: Vec<Resolved>,
}

#[derive(Deserialize)]
struct Resolved {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    /// As code spells it.
    name: String,
    #[serde(rename = "pkg")]
    id: String,
}

/// A line of `cargo build`'s JSON.
#[derive(Deserialize)]
struct Artifact {
    package_id: String,
    target: Target,
    filenames: Vec<PathBuf>,
}

impl Crates {
    pub fn of(folder: &Path, rustc: &Installed, builder: &Builder) -> Result<Self, RunError> {
        let mut builder = builder.clone();
        builder.compile_limit = TIME_LIMIT;
        let sysroot = builder.run(rustc.command().arg("--print=sysroot"), builder.cache.root())?;
        let cargo = Cargo {
            tool: CARGO.find(&builder)?,
            folder: folder.into(),
            rustc: Path::new(sysroot.messages.trim()).join(format!("bin/rustc{EXE_SUFFIX}")),
            builder,
        };
        let host = rustc.version.lines().find_map(|line| line.strip_prefix("host: "));
        let platform = format!("--filter-platform={}", host.unwrap_or_default());
        let printed = cargo.run(&["metadata", "--format-version=1", &platform])?;
        let Some(Metadata { packages, resolve }) =
            printed.lines().find_map(|line| serde_json::from_str(line).ok())
        else {
            return Err(cargo.fault(&printed));
        };

        let root = resolve.root.unwrap_or_default();
        let targets = packages.into_iter().filter(|one| one.id == root).flat_map(|one| one.targets);
        let own_name = targets.filter(Target::is_library).map(|library| library.name).next();
        let resolved = resolve.nodes.into_iter().find(|node| node.id == root);
        Ok(Self { own_name, dependencies: resolved.map_or(Vec::new(), |node| node.deps), cargo })
    }

    pub fn has(&self, name: &str) -> bool {
        self.dependencies.iter().any(|dependency| dependency.name == name)
    }

    /// Builds those of `names` that are dependencies, and gives rustc's flags for them.
    pub fn build(&self, names: &[String]) -> Result<BTreeSet<String>, RunError> {
        let used = Vec::from_iter(self.dependencies.iter().filter(|one| names.contains(&one.name)));
        let mut flags = BTreeSet::new();
        if used.is_empty() {
            return Ok(flags);
        }
        let mut arguments = vec!["build", "--lib", "--message-format=json-render-diagnostics"];
        for dependency in &used {
            arguments.extend(["--package", &dependency.id]);
        }
        for artifact in self.cargo.run(&arguments)?.lines().flat_map(serde_json::from_str) {
            let Artifact { package_id, target, filenames } = artifact;
            if !target.is_library() {
                continue;
            }
            for file in filenames {
                flags.extend(file.parent().map(|at| format!("-Ldependency={}", at.display())));
                if let Some(dependency) = used.iter().find(|one| one.id == package_id) {
                    flags.insert(format!("--extern={}={}", dependency.name, file.display()));
                }
            }
        }
        Ok(flags)
    }
}

impl Target {
    fn is_library(&self) -> bool {
        self.kind.iter().any(|kind| ["lib", "rlib", "proc-macro"].contains(&kind.as_str()))
    }
}

impl Cargo {
    fn run(&self, arguments: &[&str]) -> Result<String, RunError> {
        let mut command = self.tool.command();
        command.args(arguments).args(["--quiet", "--color=never"]).env("RUSTC", &self.rustc);
        let finished = self.builder.run(&mut command, &self.folder)?;
        if finished.succeeded { Ok(finished.messages) } else { Err(self.fault(&finished.messages)) }
    }

    fn fault(&self, printed: &str) -> RunError {
        let for_people = printed.lines().filter(|line| !line.starts_with('{'));
        RunError::Fault(printable(&format!(
            "Cargo cannot build the crates of {}:\n{}",
            shown_path(&self.folder.join("Cargo.toml")),
            Vec::from_iter(for_people.take(MOST_LINES_OF_AN_ERROR)).join("\n")
        )))
    }
}
