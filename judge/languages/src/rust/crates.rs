//! Has Cargo name and build a package's dependencies, so that rustc can be given them.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cargo_metadata::{DependencyKind, Message, MetadataCommand, NodeDep, Target, TargetKind};
use problem::text::{printable, shown_path};
use runner::build::{Builder, Install, Installed, Tool};
use runner::process::RunError;

const RUSTUP: &str = "https://rustup.rs";
pub const FROM_RUSTUP: Install = Install { linux: RUSTUP, macos: RUSTUP, windows: RUSTUP };
const CARGO: Tool = Tool {
    names: &["cargo"],
    variable: "CARGO",
    version_arguments: &["--version"],
    oldest: None,
    description: "Cargo",
    install: FROM_RUSTUP,
    environment: &[],
};
/// Downloading and building crates is no part of the solution's time for compiling.
const TIME_LIMIT: Duration = Duration::from_secs(900);
const MOST_LINES_OF_AN_ERROR: usize = 15;
/// A profile of our own, which is LeetCode's. The package's may be unoptimised, or build crates
/// that cannot be linked with a program that unwinds and has no link-time optimisation.
const PROFILE: [&str; 5] = [
    "--profile=word-ladder",
    "--config=profile.word-ladder.inherits='release'",
    "--config=profile.word-ladder.opt-level=2",
    "--config=profile.word-ladder.panic='unwind'",
    "--config=profile.word-ladder.lto='off'",
];

pub struct Crates {
    /// The name of the package's own library.
    pub own_name: Option<String>,
    dependencies: Vec<NodeDep>,
    cargo: Cargo,
}

struct Cargo {
    tool: Installed,
    directory: PathBuf,
    /// rustc reads only the crates that it built itself, whichever toolchain the package names.
    rustc: PathBuf,
    builder: Builder,
}

impl Crates {
    pub fn of(directory: &Path, rustc: &Installed, builder: &Builder) -> Result<Self, RunError> {
        let mut builder = builder.clone();
        builder.compile_limit = TIME_LIMIT;
        let sysroot = builder.run(rustc.command().arg("--print=sysroot"), builder.cache.root())?;
        let cargo = Cargo {
            tool: CARGO.find(&builder)?,
            directory: directory.into(),
            rustc: Path::new(sysroot.messages.trim()).join(format!("bin/rustc{EXE_SUFFIX}")),
            builder,
        };
        let platform = format!("--filter-platform={}", host_of(rustc));
        let printed = cargo.run(&["metadata", "--format-version=1", &platform])?;
        let Some(metadata) = printed.lines().find_map(|line| MetadataCommand::parse(line).ok())
        else {
            return Err(cargo.fault(&printed));
        };

        let (mut own_name, mut dependencies) = (None, Vec::new());
        if let (Some(root), Some(resolve)) = (metadata.root_package(), &metadata.resolve) {
            own_name = root.targets.iter().find(|one| is_library(one)).map(|one| one.name.clone());
            dependencies = resolve[&root.id].deps.clone();
        }
        // The others are only for the package's tests and its build script.
        dependencies.retain(|one| one.dep_kinds.iter().any(|of| of.kind == DependencyKind::Normal));
        Ok(Self { own_name, dependencies, cargo })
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
        arguments.extend(PROFILE);
        for dependency in &used {
            arguments.extend(["--package", &dependency.pkg.repr]);
        }
        for message in Message::parse_stream(self.cargo.run(&arguments)?.as_bytes()).flatten() {
            let Message::CompilerArtifact(artifact) = message else { continue };
            if !is_library(&artifact.target) {
                continue;
            }
            for file in artifact.filenames {
                flags.extend(file.parent().map(|directory| format!("-Ldependency={directory}")));
                if let Some(dependency) = used.iter().find(|one| one.pkg == artifact.package_id) {
                    flags.insert(format!("--extern={}={file}", dependency.name));
                }
            }
        }
        Ok(flags)
    }
}

/// The target for which this rustc builds, such as `aarch64-apple-darwin`.
pub fn host_of(rustc: &Installed) -> &str {
    rustc.printed.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
}

fn is_library(target: &Target) -> bool {
    let kinds = [TargetKind::Lib, TargetKind::RLib, TargetKind::ProcMacro];
    target.kind.iter().any(|kind| kinds.contains(kind))
}

impl Cargo {
    fn run(&self, arguments: &[&str]) -> Result<String, RunError> {
        let mut command = self.tool.command();
        command.args(arguments).args(["--quiet", "--color=never"]).env("RUSTC", &self.rustc);
        let finished = self.builder.run(&mut command, &self.directory)?;
        if finished.succeeded { Ok(finished.messages) } else { Err(self.fault(&finished.messages)) }
    }

    fn fault(&self, printed: &str) -> RunError {
        let for_people = printed.lines().filter(|line| !line.starts_with('{'));
        RunError::Fault(printable(&format!(
            "Cargo cannot build the crates of {}:\n{}",
            shown_path(&self.directory.join("Cargo.toml")),
            Vec::from_iter(for_people.take(MOST_LINES_OF_AN_ERROR)).join("\n")
        )))
    }
}
