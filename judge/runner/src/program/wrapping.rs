//! Rust's arithmetic wraps on LeetCode. Here it is checked, since an overflow is usually the mistake
//! and the check names its line. So a solution that overflows is built once more, to wrap.

use std::sync::Arc;

use problem::Input;

use super::Program;
use crate::build::Source;
use crate::process::{Crash, CrashCause, Response, RunError, unless_broken};

/// The build that wraps, and the overflow for which it was made.
pub struct Wrapping {
    pub program: Arc<Program>,
    line: Option<usize>,
    operation: &'static str,
}

impl Wrapping {
    /// `None` unless the response is an overflow. A program keeps the one that it first needs.
    pub fn after(response: &Response, checked: &Program) -> Result<Option<Arc<Self>>, RunError> {
        let Some(operation) = overflowing_operation(response) else { return Ok(None) };
        if checked.wrapping.get().is_none() {
            let question = Some(checked.question());
            let source = Source { wraps: true, question, ..checked.source.clone() };
            let built = unless_broken(Program::build(source, &checked.builder.for_own_code()))?;
            let line = response.crash_line();
            let wrapping = built.map(|built| Self { program: Arc::new(built), line, operation });
            let _ = checked.wrapping.set(wrapping.map(Arc::new));
        }
        Ok(checked.wrapping.get().cloned().flatten())
    }

    pub fn is_right(&self, input: &Input, response: &Response) -> bool {
        let (question, rules) = (self.program.question(), self.program.source.rules);
        let Some(answer) = response.answer() else { return false };
        question.flaw(answer, input, rules, input.answer(rules)).is_none()
    }

    pub fn note(&self) -> String {
        let place = self.line.map_or("Your arithmetic".into(), |line| format!("Line {line}"));
        format!(
            "{place} overflows, and is right only because LeetCode lets it wrap. A debug build \
             would panic, so write `wrapping_{}` if that is intended.",
            self.operation
        )
    }
}

pub fn overflowing_operation(response: &Response) -> Option<&'static str> {
    match response {
        Response::Crash(Crash {
            cause: Some(CrashCause::CheckedOverflow { operation }), ..
        }) => Some(operation),
        _ => None,
    }
}
