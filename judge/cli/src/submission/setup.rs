//! How a solution is read, built and limited.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use problem::{Question, Rules};
use runner::build::{Builder, Mode, Source};
use runner::process::{Cancel, Limits, RunError};
use runner::program::Program;

use super::Listener;
use crate::language_of;

/// `None` leaves a choice to the file or its language.
#[derive(Clone, Copy)]
pub struct Setup {
    pub question: Option<Question>,
    pub rules: Rules,
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
    pub compile_limit: Option<Duration>,
}

impl Setup {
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
        listener: &dyn Listener,
    ) -> Result<Arc<Program>, RunError> {
        let mut builder = Builder::new(cancel.clone())?;
        builder.compile_limit = self.compile_limit.unwrap_or(builder.compile_limit);
        let program = Program::build(source.clone(), &builder)?;
        for note in program.notes() {
            listener.note(&note.to_string());
        }
        Ok(Arc::new(program))
    }

    pub fn limits(&self, program: &Program) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(program.source.language.time_limit),
            time_may_grow: self.time_limit.is_none(),
            memory: self.memory_limit,
        }
    }
}
