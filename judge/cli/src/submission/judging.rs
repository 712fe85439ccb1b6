//! Builds a file, and runs it on the cases.

use std::path::Path;
use std::sync::Arc;
use std::{panic, thread};

use harness::judge::{Judge, Plan, Summary};
use problem::case::{Case, Suite};
use problem::files::FileMessage;
use problem::stress::DEFAULT_SEED;
use problem::text::count;
use runner::build::{Mode, Source};
use runner::process::{Cancel, RunError};
use runner::program::Program;

use super::{Listener, Setup};

/// How a file is to be judged.
pub struct Judging {
    pub setup: Setup,
    /// `None` leaves out the stress test.
    pub stress_seed: Option<u64>,
    /// Passing only the cases that the user chose is not yet Accepted.
    pub is_of_chosen_cases: bool,
    pub stops_at_failure: bool,
    /// An earlier run's failure, which is tried before the cases.
    pub first: Option<Case>,
    /// The flags that a suggested command needs to repeat this run, each after a space.
    pub flags: String,
}

pub struct Judged {
    pub summary: Summary,
    pub source: Source,
    /// `None` after a compile error.
    pub program: Option<Arc<Program>>,
}

impl Judging {
    /// For a verdict on every case and the stress test.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            stress_seed: Some(DEFAULT_SEED),
            is_of_chosen_cases: false,
            stops_at_failure: true,
            first: None,
            flags: String::new(),
        }
    }

    /// Builds the solution while `load` reads the cases, which are given back too.
    pub fn load_and_judge(
        &self,
        file: &Path,
        load: impl FnOnce() -> Suite + Send,
        cancel: &Cancel,
        listener: &dyn Listener,
    ) -> Result<(Judged, Suite), RunError> {
        let source = self.setup.read(file, Mode::Judge)?;
        let (built, loaded) = thread::scope(|scope| {
            let loading = scope.spawn(load);
            (self.setup.build(&source, cancel, listener), loading.join())
        });
        let suite = loaded.unwrap_or_else(|cause| panic::resume_unwind(cause));
        let judged = self.run(source, built, &good_cases(&suite, listener)?, listener)?;
        Ok((judged, suite))
    }

    pub fn judge(
        &self,
        file: &Path,
        cases: &[&Case],
        cancel: &Cancel,
        listener: &dyn Listener,
    ) -> Result<Judged, RunError> {
        let source = self.setup.read(file, Mode::Judge)?;
        let built = self.setup.build(&source, cancel, listener);
        self.run(source, built, cases, listener)
    }

    fn run(
        &self,
        source: Source,
        built: Result<Arc<Program>, RunError>,
        cases: &[&Case],
        listener: &dyn Listener,
    ) -> Result<Judged, RunError> {
        let program = built.as_ref().ok().cloned();
        let question = match &program {
            Some(program) => program.question(),
            None => source.question.unwrap_or_default(),
        };
        let plan = Plan::new(cases.iter().copied(), self.stress_seed, question);
        // A language that is not compiled shows a compile error only once it runs.
        let mut summary = match built.and_then(|program| self.follow(&plan, program, listener)) {
            Err(RunError::CompileError(error)) => Summary::of_compile_error(error, question, &plan),
            other => other?,
        };
        summary.is_of_chosen_cases = self.is_of_chosen_cases;
        summary.set_flags(&self.flags);
        Ok(Judged { summary, source, program })
    }

    fn follow(
        &self,
        plan: &Plan,
        program: Arc<Program>,
        listener: &dyn Listener,
    ) -> Result<Summary, RunError> {
        let limits = self.setup.limits(&program);
        let on_step = |done, next: &str| listener.step(done, plan.steps.len(), next);
        Judge::new(program, limits).run(plan, self.first.as_ref(), self.stops_at_failure, &on_step)
    }
}

/// Passes on the suite's notes, and refuses it if any case is bad.
pub fn good_cases<'a>(
    suite: &'a Suite,
    listener: &dyn Listener,
) -> Result<Vec<&'a Case>, RunError> {
    for note in &suite.notes {
        listener.note(&note.to_string());
    }
    let errors: Vec<String> = suite.errors().map(FileMessage::to_string).collect();
    if errors.is_empty() {
        return Ok(suite.cases().collect());
    }
    let (bad_cases, errors) = (count(suite.bad_cases(), "bad case"), errors.join("\n"));
    Err(RunError::Fault(format!("nothing was judged, because of {bad_cases}:\n{errors}")))
}
