//! The arguments that name a solution and its limits, which `judge`, `run` and `bench` share.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::terminal::Progress;
use crate::build::{Builder, Mode, Source};
use crate::problem::{Question, Rules};
use crate::process::{Cancel, Limits, RunError};
use crate::program::Program;
use crate::report::path_as_argument;

#[derive(clap::Args)]
pub struct Solution {
    /// The solution, as you would paste it into LeetCode
    pub file: PathBuf,
    /// length, one or all [default: from the function's name]
    #[arg(long)]
    pub question: Option<Question>,
    /// The rules that the solution follows: leetcode or lintcode
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// CPU time for one case [default: 2 or 3, by language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for the solution's process
    #[arg(long, value_name = "MIB", default_value_t = Limits::MEMORY_MIB, value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Time for compiling [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    compile_limit: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

impl Solution {
    pub fn read(&self, mode: Mode) -> Result<Source, RunError> {
        Ok(Source { rules: self.rules, question: self.question, mode, ..Source::read(&self.file)? })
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
        program.notes().iter().for_each(|note| progress.note(note));
        Ok(Arc::new(program))
    }

    pub fn limits(&self, program: &Program) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(program.source.language.time_limit),
            time_may_grow: self.time_limit.is_none(),
            memory: self.memory_limit << 20,
        }
    }

    pub fn file_argument(&self) -> String {
        path_as_argument(&self.file)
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
        if let Some(limit) = self.time_limit {
            flags += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if self.memory_limit != Limits::MEMORY_MIB {
            flags += &format!(" --memory-limit {}", self.memory_limit);
        }
        flags
    }
}
