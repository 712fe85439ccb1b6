//! The options that say how a solution is built and limited, for each command that runs one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use problem::{Question, Rules};
use runner::build::{Builder, Mode, Source};
use runner::process::{Cancel, Limits, RunError};
use runner::program::Program;

use crate::language_of;
use crate::terminal::Progress;

/// The heading, in a command's help, of the options that few people need.
pub const RARE: &str = "Less often needed";

#[derive(clap::Args)]
pub struct Settings {
    /// length, one or all [default: from the function's name]
    #[arg(long)]
    pub question: Option<Question>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// The rules that the solution follows: leetcode or lintcode
    #[arg(long, default_value_t, help_heading = RARE)]
    pub rules: Rules,
    /// CPU time limit for one case [default: 2 or 3, by language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = RARE)]
    time_limit: Option<Duration>,
    /// Memory limit for the solution
    #[arg(long, value_name = "MIB", default_value_t = Limits::MEMORY_MIB, help_heading = RARE)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Time limit for compiling [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = RARE)]
    compile_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

impl Settings {
    pub fn read(&self, file: &Path, mode: Mode) -> Result<Source, RunError> {
        Ok(Source {
            rules: self.rules,
            question: self.question,
            mode,
            ..Source::read(file, language_of(file)?)?
        })
    }

    pub fn build(
        &self,
        source: &Source,
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<Arc<Program>, RunError> {
        let mut builder = Builder::new(cancel.clone())?;
        builder.compile_limit = self.compile_limit.unwrap_or(builder.compile_limit);
        let program = Program::build(source.clone(), &builder)?;
        for note in program.notes() {
            progress.note(note);
        }
        Ok(Arc::new(program))
    }

    pub fn limits(&self, program: &Program) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(program.source.language.time_limit),
            time_may_grow: self.time_limit.is_none(),
            memory: self.memory_limit << 20,
        }
    }

    /// The flags that another command needs in order to judge in the same way, each after a space.
    pub fn flags(&self) -> String {
        let mut flags = String::new();
        if let Some(question) = self.question {
            flags += &format!(" --question {question}");
        }
        if self.rules != Rules::default() {
            flags += &format!(" --rules {}", self.rules);
        }
        flags + &self.limit_flags()
    }

    /// Those of [`Self::flags`] that set a limit.
    pub fn limit_flags(&self) -> String {
        let mut flags = String::new();
        if let Some(limit) = self.time_limit {
            flags += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if self.memory_limit != Limits::MEMORY_MIB {
            flags += &format!(" --memory-limit {}", self.memory_limit);
        }
        if let Some(limit) = self.compile_limit {
            flags += &format!(" --compile-limit {}", limit.as_secs_f64());
        }
        flags
    }
}
