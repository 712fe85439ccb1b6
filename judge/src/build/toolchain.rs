//! Finds and runs the user's compilers and interpreters.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::build::cache::Cache;
use crate::process::os::Group;
use crate::process::stopwatch::Stopwatch;
use crate::process::{Cancel, RunError};
use crate::text::{duration, printable, shown_path};

const MAX_MESSAGE_BYTES: u64 = 64 << 10;
/// For a tool to print its version. One that hangs is then passed over.
const VERSION_LIMIT: Duration = Duration::from_secs(10);

pub struct Tool {
    /// The first of these on `PATH` that works is used.
    pub names: &'static [&'static str],
    /// Overrides the search.
    pub variable: &'static str,
    /// Makes it print its version and succeed.
    pub version_arguments: &'static [&'static str],
    /// Whether what it then printed is a version that will do.
    pub is_recent: fn(&str) -> bool,
    /// Such as "a JDK, version 11 or later".
    pub description: &'static str,
    pub install: Install,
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
    pub version: String,
}

/// What building needs besides the source.
#[derive(Clone)]
pub struct Builder {
    pub(crate) cache: Cache,
    pub cancel: Cancel,
    pub compile_limit: Duration,
}

pub struct Finished {
    pub succeeded: bool,
    /// Standard output and error together.
    pub messages: String,
}

enum Ending {
    Finished(Finished),
    NeverStarted(io::Error),
    OverTime,
}

impl Tool {
    pub fn find(&self, builder: &Builder) -> Result<Installed, RunError> {
        self.find_from(builder.cache.root(), builder)
    }

    /// As [`Self::find`], for a launcher such as pyenv's that picks a version by the folder.
    pub fn find_from(&self, folder: &Path, builder: &Builder) -> Result<Installed, RunError> {
        let mut first_fault = None;
        for path in self.candidates() {
            let mut command = Command::new(&path);
            command.args(self.version_arguments);
            let (flaw, details) = match builder.run_within(&mut command, folder, VERSION_LIMIT)? {
                Ending::Finished(Finished { succeeded: true, messages }) => {
                    if (self.is_recent)(&messages) {
                        return Ok(Installed { path, version: messages });
                    }
                    let version = messages.lines().next().unwrap_or_default();
                    (format!("is too old ({version})"), String::new())
                }
                Ending::Finished(Finished { messages, .. }) => ("does not work".into(), messages),
                Ending::NeverStarted(error) => ("does not work".into(), error.to_string()),
                Ending::OverTime => {
                    (format!("gave no answer in {}", duration(VERSION_LIMIT)), String::new())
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

    pub fn broken(&self, messages: &str) -> RunError {
        self.fault(&format!("`{}` fails even on a right solution", self.names[0]), messages)
    }

    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|name| !name.is_empty())
    }

    fn candidates(&self) -> impl Iterator<Item = PathBuf> {
        let usual = || self.names.iter().map(OsString::from).collect();
        let names: Vec<OsString> = self.chosen().map_or_else(usual, |name| vec![name]);
        let found = names.into_iter().flat_map(which::which_all).flatten();
        // One folder is often on `PATH` twice, or under two names.
        let mut tried = HashSet::new();
        found.flat_map(std::path::absolute).filter(move |path| {
            let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
            tried.insert((folder, path.file_name().map(OsString::from)))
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
    /// Text that changes when the tool does. A launcher such as rustup's is the same file for every
    /// version, so the version is part of it.
    pub fn identity(&self) -> String {
        let stamp = fs::metadata(&self.path).map(|file| (file.len(), file.modified().ok()));
        format!("{:?} {:?}\n{}", fs::canonicalize(&self.path).ok(), stamp.ok(), self.version)
    }
}

impl Builder {
    pub const COMPILE_LIMIT: Duration = Duration::from_secs(30);

    pub fn new(cancel: Cancel) -> Result<Self, RunError> {
        Ok(Self { cache: Cache::of_user()?, cancel, compile_limit: Self::COMPILE_LIMIT })
    }

    /// For the judge's own code, to which a low limit of the user's does not apply.
    pub fn for_own_code(&self) -> Self {
        Self { compile_limit: self.compile_limit.max(2 * Self::COMPILE_LIMIT), ..self.clone() }
    }

    /// Runs a build step in `folder`, under the time limit for compiling.
    pub(crate) fn run(&self, command: &mut Command, folder: &Path) -> Result<Finished, RunError> {
        match self.run_within(command, folder, self.compile_limit)? {
            Ending::Finished(finished) => Ok(finished),
            Ending::NeverStarted(error) => {
                let action = format!("run `{}`", shown_path(command.get_program().as_ref()));
                Err(RunError::cannot(&action)(error))
            }
            Ending::OverTime => Err(RunError::CompileError(format!(
                "Compiling took longer than the time limit of {}.",
                duration(self.compile_limit)
            ))),
        }
    }

    fn run_within(
        &self,
        command: &mut Command,
        folder: &Path,
        limit: Duration,
    ) -> Result<Ending, RunError> {
        let action = format!("keep temporary files in {}", shown_path(self.cache.root()));
        let cannot_keep = RunError::cannot(&action);
        // A compiler that is killed leaves its temporary files behind, so they go here.
        let scratch = self.cache.scratch().map_err(&cannot_keep)?;
        command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, scratch.path());
        let log_path = scratch.path().join("messages");
        let log = File::create(&log_path).map_err(&cannot_keep)?;
        command.stdout(log.try_clone().map_err(&cannot_keep)?).stderr(log);

        let spawned = Group::spawn(command.current_dir(folder).stdin(Stdio::null()));
        // The command would hold the log open, and Windows cannot remove an open file's folder.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut group = match spawned {
            Ok(group) => group,
            Err(error) => return Ok(Ending::NeverStarted(error)),
        };
        let mut meter = group.meter();
        let mut stopwatch = Stopwatch::start(&mut meter);
        let status = loop {
            if let Some(status) = group.exit_status().map_err(RunError::cannot("follow a tool"))? {
                break status;
            }
            self.cancel.check()?;
            stopwatch.update(&mut meter, false);
            if stopwatch.timeout(limit)?.is_some() {
                return Ok(Ending::OverTime);
            }
            thread::sleep(Duration::from_millis(1));
        };
        let mut messages = Vec::new();
        File::open(log_path)
            .and_then(|log| log.take(MAX_MESSAGE_BYTES).read_to_end(&mut messages))
            .map_err(&cannot_keep)?;
        let messages = String::from_utf8_lossy(&messages).replace("\r\n", "\n");
        Ok(Ending::Finished(Finished { succeeded: status.success(), messages }))
    }

    /// As [`Self::run`], where failure is a compile error that holds the tool's raw messages.
    pub(crate) fn compile(&self, command: &mut Command, folder: &Path) -> Result<(), RunError> {
        match self.run(command, folder)? {
            Finished { succeeded: true, .. } => Ok(()),
            Finished { messages, .. } => Err(RunError::CompileError(messages)),
        }
    }
}

pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<(), RunError> {
    let written = files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text));
    written.map_err(RunError::cannot("write a build's files"))
}

/// Runs a debugger on the user's terminal until it ends.
pub fn hand_over_terminal(command: &mut Command) -> Result<(), RunError> {
    command.status().map(drop).map_err(RunError::cannot("start the debugger"))
}
