//! Runs a tool, within the time limit for compiling.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use problem::text::{duration, shown_path};
use tempfile::TempDir;

use super::cache::Cache;
use crate::process::os::Group;
use crate::process::stopwatch::Stopwatch;
use crate::process::{Cancel, CompileError, Limits, RunError};

/// Enough for the errors of hundreds of mutants.
const MAX_MESSAGE_BYTES: u64 = 16 << 20;

/// What building needs besides the source.
#[derive(Clone)]
pub struct Builder {
    pub cache: Cache,
    pub cancel: Cancel,
    pub compile_limit: Duration,
    /// The user's, for a file whose top-level code must run before it counts as built.
    pub limits: Option<Limits>,
    /// What is built may write only in a directory of its own.
    pub confines: bool,
}

pub struct ToolOutput {
    pub succeeded: bool,
    /// Standard output and error together.
    pub messages: String,
}

pub enum ToolEnd {
    Exited(ToolOutput),
    NeverStarted(io::Error),
    OverTime,
}

impl Builder {
    pub const COMPILE_LIMIT: Duration = Duration::from_secs(30);

    pub fn new(cancel: Cancel) -> Result<Self, RunError> {
        let cache = Cache::of_user()?;
        Ok(Self {
            cache,
            cancel,
            compile_limit: Self::COMPILE_LIMIT,
            limits: None,
            confines: false,
        })
    }

    /// For a mutant, which is confined wherever the system can do that.
    pub fn confined(&self) -> Self {
        Self { confines: true, ..self.clone() }
    }

    /// For the judge's own code, to which a low limit of the user's does not apply.
    pub fn for_own_code(&self) -> Self {
        Self { compile_limit: self.compile_limit.max(2 * Self::COMPILE_LIMIT), ..self.clone() }
    }

    pub fn directory_for_a_build(&self) -> Result<TempDir, RunError> {
        self.cache.scratch().map_err(RunError::cannot("make a directory for a build"))
    }

    /// Runs a build step in `directory`, under the time limit for compiling.
    pub fn run(&self, command: &mut Command, directory: &Path) -> Result<ToolOutput, RunError> {
        match self.run_within(command, directory, self.compile_limit)? {
            ToolEnd::Exited(finished) => Ok(finished),
            ToolEnd::NeverStarted(error) => {
                let action = format!("run `{}`", shown_path(command.get_program().as_ref()));
                Err(RunError::cannot(&action)(error))
            }
            ToolEnd::OverTime => Err(RunError::CompileError(CompileError::saying(format!(
                "Compiling took longer than the time limit of {}.",
                duration(self.compile_limit)
            )))),
        }
    }

    pub fn run_within(
        &self,
        command: &mut Command,
        directory: &Path,
        limit: Duration,
    ) -> Result<ToolEnd, RunError> {
        let action = format!("keep temporary files in {}", shown_path(self.cache.root()));
        let cannot_keep = RunError::cannot(&action);
        let temporary = self.cache.directory_for_tools().map_err(&cannot_keep)?;
        command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, temporary);
        let scratch = self.cache.scratch().map_err(&cannot_keep)?;
        let log_path = scratch.path().join("messages");
        let log = File::create(&log_path).map_err(&cannot_keep)?;
        command.stdout(log.try_clone().map_err(&cannot_keep)?).stderr(log);

        let spawned = Group::spawn(command.current_dir(directory).stdin(Stdio::null()));
        // The command would hold the log open, and Windows cannot remove an open file's directory.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut group = match spawned {
            Ok(group) => group,
            Err(error) => return Ok(ToolEnd::NeverStarted(error)),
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
                return Ok(ToolEnd::OverTime);
            }
            thread::sleep(Duration::from_millis(1));
        };
        let mut messages = Vec::new();
        File::open(log_path)
            .and_then(|log| log.take(MAX_MESSAGE_BYTES).read_to_end(&mut messages))
            .map_err(&cannot_keep)?;
        let messages = String::from_utf8_lossy(&messages).replace("\r\n", "\n");
        Ok(ToolEnd::Exited(ToolOutput { succeeded: status.success(), messages }))
    }
}

pub fn write_files(directory: &Path, files: &[(&str, &str)]) -> Result<(), RunError> {
    let written = files.iter().try_for_each(|(name, text)| fs::write(directory.join(name), text));
    written.map_err(RunError::cannot("write a build's files"))
}
