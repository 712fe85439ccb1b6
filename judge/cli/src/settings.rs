//! The options that say how a solution is built and limited, for each command that runs one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use harness::history::History;
use problem::{Question, Rules};
use runner::build::{Answers, Builder, Language, Mode, Source};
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
        let source = Source::read(file, language_of(file)?)?;
        let question = self.question.or_else(|| self.questions(&source).first().copied());
        Ok(Source { rules: self.rules, question, mode, ..source })
    }

    /// For a file with functions for several questions, those to judge if the user names none: the
    /// round's, or else all but those of helpers.
    pub fn questions(&self, source: &Source) -> Vec<Question> {
        if self.question.is_some() {
            return Vec::new();
        }
        let Answers { written, helpers } = Answers::of(source);
        if written.len() < 2 {
            return Vec::new();
        }
        match History::read_or_empty().open_round_of(&source.path) {
            Some(round) if written.contains(&round.question) => vec![round.question],
            _ => written.difference(&helpers).copied().collect(),
        }
    }

    pub fn build(
        &self,
        source: &Source,
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<Arc<Program>, RunError> {
        if let (None, Some(question)) = (self.question, source.question) {
            progress.note(format!("judging the question `{question}`; `--question` picks another"));
        }
        let mut builder = Builder::new(cancel.clone())?;
        builder.compile_limit = self.compile_limit.unwrap_or(builder.compile_limit);
        builder.limits = Some(self.limits_in(source.language));
        let program = Program::build(source.clone(), &builder)?;
        for note in program.notes() {
            progress.note(note);
        }
        Ok(Arc::new(program))
    }

    pub fn limits(&self, program: &Program) -> Limits {
        self.limits_in(program.source.language)
    }

    fn limits_in(&self, language: &Language) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(language.time_limit),
            time_may_grow: self.time_limit.is_none(),
            memory: self.memory_limit << 20,
        }
    }

    /// The flags that give another command the same rules and limits, each after a space.
    pub fn flags(&self) -> String {
        let mut flags = String::new();
        if self.rules != Rules::default() {
            flags += &format!(" --rules {}", self.rules);
        }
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
