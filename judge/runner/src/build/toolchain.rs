//! Finds the user's compilers, interpreters and debuggers.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use problem::text::{duration, printable, shown_path};

use super::ToolVersion;
use super::builder::{Builder, ToolEnd, ToolOutput};
use crate::process::RunError;
use crate::process::os::{Environment, Launch, set_environment};

/// For a tool to print its version. One that hangs is then passed over.
const VERSION_LIMIT: Duration = Duration::from_secs(10);

pub struct Tool {
    /// The first of these on `PATH` that works is used.
    pub names: &'static [&'static str],
    /// Overrides the search.
    pub variable: &'static str,
    /// Makes it print its version and succeed.
    pub version_arguments: &'static [&'static str],
    /// What it then prints just before its version, and the oldest that will do.
    pub oldest: Option<(&'static str, ToolVersion)>,
    /// Such as "a JDK, version 11 or later".
    pub description: &'static str,
    pub install: Install,
    /// Holds whenever it is run, so that no setting of the user's can change a verdict.
    pub environment: Environment,
}

/// How to get a tool on each system: a command in backticks, or an address.
pub struct Install {
    pub linux: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

/// A tool that was found, and works.
#[derive(Clone)]
pub struct Installed {
    pub path: PathBuf,
    /// What it printed for its `version_arguments`.
    pub printed: String,
    pub version: ToolVersion,
    pub environment: Environment,
}

impl Tool {
    pub fn find(&self, builder: &Builder) -> Result<Installed, RunError> {
        self.find_from(builder.cache.root(), builder)
    }

    /// As [`Self::find`], for a launcher such as pyenv's that picks a version by the directory.
    pub fn find_from(&self, directory: &Path, builder: &Builder) -> Result<Installed, RunError> {
        let mut first_fault = None;
        for path in self.candidates() {
            let mut command = Command::new(&path);
            set_environment(&mut command, self.environment).args(self.version_arguments);
            let (flaw, details) =
                match builder.run_within(&mut command, directory, VERSION_LIMIT)? {
                    ToolEnd::Exited(ToolOutput { succeeded: true, messages }) => {
                        let (label, oldest) = self.oldest.unwrap_or(("", ToolVersion::major(0)));
                        let version = ToolVersion::after(label, &messages);
                        if version >= oldest {
                            let environment = self.environment;
                            return Ok(Installed { path, printed: messages, version, environment });
                        }
                        let version = messages.lines().next().unwrap_or_default();
                        (format!("is too old ({version})"), String::new())
                    }
                    ToolEnd::Exited(ToolOutput { messages, .. }) => {
                        ("does not work".into(), messages)
                    }
                    ToolEnd::NeverStarted(error) => ("does not work".into(), error.to_string()),
                    ToolEnd::OverTime => {
                        (format!("timed out after {}", duration(VERSION_LIMIT)), String::new())
                    }
                };
            let cause = format!("{} {flaw}", shown_path(&path));
            first_fault.get_or_insert_with(|| self.fault(&cause, &details));
        }
        Err(first_fault.unwrap_or_else(|| match self.chosen() {
            Some(name) => {
                let (variable, name) = (self.variable, shown_path(name.as_ref()));
                self.fault(&format!("{variable} names `{name}`, which is not a program"), "")
            }
            None => self.fault(&format!("`{}` is not on PATH", self.names[0]), ""),
        }))
    }

    /// Runs it on the judge's own code, so that a failure is no fault of the solution's.
    pub fn build_own_code(
        &self,
        command: &mut Command,
        directory: &Path,
        builder: &Builder,
    ) -> Result<(), RunError> {
        let printed = match builder.for_own_code().run(command, directory) {
            Ok(ToolOutput { succeeded: true, .. }) => return Ok(()),
            Ok(ToolOutput { messages, .. }) => messages,
            Err(RunError::CompileError(over_time)) => over_time.headline(),
            Err(error) => return Err(error),
        };
        Err(builder.cache.likely_fault().unwrap_or_else(|| self.broken(&printed)))
    }

    pub fn broken(&self, messages: &str) -> RunError {
        self.fault(&format!("`{}` fails even on a correct solution", self.names[0]), messages)
    }

    /// What the user's variable names.
    pub fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|name| !name.is_empty())
    }

    fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        let usual = || self.names.iter().map(OsString::from).collect();
        let names: Vec<OsString> = self.chosen().map_or_else(usual, |name| vec![name]);
        let found = names.into_iter().flat_map(which::which_all).flatten();
        // One directory is often on `PATH` twice, or under two names.
        let mut tried = HashSet::new();
        found.flat_map(std::path::absolute).filter(move |path| {
            let directory = path.parent().and_then(|directory| fs::canonicalize(directory).ok());
            tried.insert((directory, path.file_name().map(OsString::from)))
        })
    }

    fn fault(&self, cause: &str, messages: &str) -> RunError {
        let Self { variable, description, install, .. } = self;
        let how = match env::consts::OS {
            "macos" => install.macos,
            "windows" => install.windows,
            _ => install.linux,
        };
        let advice = format!("{cause}. Install {description} ({how}), or set {variable} to it.");
        let lines: Vec<&str> =
            [advice.as_str()].into_iter().chain(messages.lines().take(10)).collect();
        RunError::Fault(printable(&lines.join("\n")))
    }
}

impl Installed {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        set_environment(&mut command, self.environment);
        command
    }

    /// The real program, if the tool printed its path on a line of its own.
    pub fn behind_launcher(self) -> Self {
        let named = self.printed.lines().map(PathBuf::from).rfind(|path| path.is_file());
        Self { path: named.unwrap_or(self.path), ..self }
    }

    pub fn launch(&self, arguments: Vec<OsString>) -> Launch {
        Launch { arguments, environment: self.environment, ..Launch::of(self.path.clone()) }
    }

    /// Text that changes when the tool does. A launcher such as rustup's is the same file for every
    /// version, so the version is part of it.
    pub fn identity(&self) -> String {
        let stamp = fs::metadata(&self.path).map(|file| (file.len(), file.modified().ok()));
        format!("{:?} {:?}\n{}", fs::canonicalize(&self.path).ok(), stamp.ok(), self.printed)
    }
}
