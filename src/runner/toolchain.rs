//! Finds and runs the user's compilers and interpreters.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::os::Group;
use super::{Halt, Workshop};
use crate::text::{duration, printable, shown_path};

const MAX_MESSAGE_BYTES: u64 = 64 << 10;

pub struct Tool {
    /// The first of these on `PATH` is used.
    pub names: &'static [&'static str],
    /// Overrides the search.
    pub variable: &'static str,
    pub what_to_install: &'static str,
}

pub struct Finished {
    pub succeeded: bool,
    /// Standard output and error together.
    pub messages: String,
}

impl Tool {
    pub fn find(&self) -> Result<PathBuf, Halt> {
        let Self { names, variable, what_to_install } = self;
        let chosen = env::var_os(variable).filter(|name| !name.is_empty());
        let candidates = chosen
            .clone()
            .map_or_else(|| names.iter().map(OsString::from).collect(), |name| vec![name]);
        let found =
            candidates.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
        found.ok_or_else(|| {
            Halt::Fault(match chosen {
                Some(name) => format!("{variable} names `{}`, which is not a program. Correct it, or unset it and install {what_to_install}.", shown_path(name.as_ref())),
                None => format!("`{}` is not on PATH. Install {what_to_install}, or set {variable} to the program.", names[0]),
            })
        })
    }

    pub fn broken(&self, messages: &str) -> Halt {
        let Self { names, variable, what_to_install } = self;
        let messages: Vec<_> = messages.lines().take(10).collect();
        Halt::Fault(format!(
            "`{}` fails even on a right solution. Install {what_to_install}, or set {variable} to one that works.\n{}",
            names[0],
            printable(&messages.join("\n"))
        ))
    }

    /// Text that changes when the tool does. A launcher such as rustup's is the same file for every
    /// version, so this asks for the version too.
    pub fn identity(&self, workshop: &Workshop, version_flag: &str) -> Result<String, Halt> {
        let program = self.find()?;
        match workshop
            .patient()
            .run_tool(Command::new(&program).arg(version_flag), workshop.cache.root())?
        {
            Finished { succeeded: true, messages } => Ok(file_identity(&program) + &messages),
            Finished { messages, .. } => Err(self.broken(&messages)),
        }
    }
}

pub fn file_identity(program: &Path) -> String {
    let stamp = fs::metadata(program).map(|metadata| (metadata.len(), metadata.modified().ok()));
    format!("{:?} {:?}\n", fs::canonicalize(program).ok(), stamp.ok())
}

impl Workshop {
    /// Runs a build step in `folder`, under the time limit for compiling.
    pub(super) fn run_tool(&self, command: &mut Command, folder: &Path) -> Result<Finished, Halt> {
        let action = format!("run `{}`", shown_path(command.get_program().as_ref()));
        let cannot_run = Halt::cannot(&action);
        // A compiler that is killed leaves its temporary files behind, so they go here.
        let scratch = self.cache.scratch().map_err(&cannot_run)?;
        let log_path = scratch.path().join("messages");
        let log = File::create(&log_path).map_err(&cannot_run)?;
        command.current_dir(folder).env("TMPDIR", scratch.path()).stdin(Stdio::null());
        command.stdout(log.try_clone().map_err(&cannot_run)?).stderr(log);

        let mut group = Group::spawn(command).map_err(&cannot_run)?;
        let started = Instant::now();
        let status = loop {
            if let Some(status) = group.exit_status().map_err(&cannot_run)? {
                break status;
            }
            self.cancel.check()?;
            if started.elapsed() > self.compile_limit {
                let limit = duration(self.compile_limit);
                return Err(Halt::CompileError(format!(
                    "Compiling took longer than the time limit of {limit}."
                )));
            }
            thread::sleep(Duration::from_millis(1));
        };
        let mut messages = Vec::new();
        File::open(log_path)
            .and_then(|log| log.take(MAX_MESSAGE_BYTES).read_to_end(&mut messages))
            .map_err(&cannot_run)?;
        Ok(Finished {
            succeeded: status.success(),
            messages: String::from_utf8_lossy(&messages).into(),
        })
    }

    /// As [`Self::run_tool`], where failure is a compile error.
    pub(super) fn compile(&self, command: &mut Command, folder: &Path) -> Result<(), Halt> {
        match self.run_tool(command, folder)? {
            Finished { succeeded: true, .. } => Ok(()),
            Finished { messages, .. } => Err(Halt::CompileError(messages)),
        }
    }
}

pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<(), Halt> {
    let written = files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text));
    written.map_err(Halt::cannot("write a build's files"))
}
