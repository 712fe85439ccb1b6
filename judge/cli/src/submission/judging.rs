//! Builds a file, and runs it on the cases.

use std::path::Path;
use std::sync::Arc;
use std::{panic, thread};

use harness::judge::{Judge, Plan, Summary};
use problem::case::{Case, Suite};
use problem::files::FileMessage;
use problem::text::count;
use runner::build::{Mode, Source};
use runner::process::{Cancel, RunError};
use runner::program::Program;

use crate::options::Options;
use crate::terminal::Progress;

pub struct Judged {
    pub summary: Summary,
    pub source: Source,
    /// `None` after a compile error.
    pub program: Option<Arc<Program>>,
}

impl Options {
    /// Builds the solution while `load` reads the cases, which are given back too. `first` is an
    /// earlier run's failure, which is tried before them.
    pub fn load_and_judge(
        &self,
        file: &Path,
        load: impl FnOnce() -> Suite + Send,
        first: Option<&Case>,
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<(Judged, Suite), RunError> {
        let source = self.settings.read(file, Mode::Judge)?;
        let (built, loaded) = thread::scope(|scope| {
            let loading = scope.spawn(load);
            (self.settings.build(&source, cancel, progress), loading.join())
        });
        let suite = loaded.unwrap_or_else(|cause| panic::resume_unwind(cause));
        let judged = self.run(source, built, &good_cases(&suite, progress)?, first, progress)?;
        Ok((judged, suite))
    }

    pub fn judge(
        &self,
        file: &Path,
        cases: &[&Case],
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<Judged, RunError> {
        let source = self.settings.read(file, Mode::Judge)?;
        let built = self.settings.build(&source, cancel, progress);
        self.run(source, built, cases, None, progress)
    }

    fn run(
        &self,
        source: Source,
        built: Result<Arc<Program>, RunError>,
        cases: &[&Case],
        first: Option<&Case>,
        progress: &Progress,
    ) -> Result<Judged, RunError> {
        let program = built.as_ref().ok().cloned();
        let question = match &program {
            Some(program) => program.question(),
            None => source.question.unwrap_or_default(),
        };
        let plan = Plan::new(cases.iter().copied(), self.selection.stress_seed(), question);
        let judged = built.and_then(|program| {
            let limits = self.settings.limits(&program);
            let on_step = progress.counting(plan.steps.len());
            Judge::new(program, limits).run(&plan, first, !self.all, &on_step)
        });
        // A language that is not compiled shows a compile error only once it runs.
        let mut summary = match judged {
            Err(RunError::CompileError(error)) => Summary::of_compile_error(error, question, &plan),
            other => other?,
        };
        summary.is_of_chosen_cases = !self.selection.cases.is_empty();
        summary.set_flags(&(self.selection.flags() + &self.settings.limit_flags()));
        Ok(Judged { summary, source, program })
    }
}

/// Passes on the suite's notes, and refuses it if any case is bad.
pub fn good_cases<'a>(suite: &'a Suite, progress: &Progress) -> Result<Vec<&'a Case>, RunError> {
    for note in &suite.notes {
        progress.note(note);
    }
    let errors: Vec<String> = suite.errors().map(FileMessage::to_string).collect();
    if errors.is_empty() {
        return Ok(suite.cases().collect());
    }
    let (bad_cases, errors) = (count(suite.bad_cases(), "bad case"), errors.join("\n"));
    Err(RunError::Fault(format!("nothing was judged, because of {bad_cases}:\n{errors}")))
}
