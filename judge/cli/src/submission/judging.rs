//! Builds a file, and runs it on the cases.

use std::path::Path;
use std::sync::Arc;
use std::{panic, thread};

use harness::judge::{Judge, Plan, Summary, Verdict};
use problem::case::{Case, Suite};
use problem::files::FileMessage;
use problem::text::{count, series};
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
    /// The runs on the file's other questions that passed.
    pub others: Vec<Summary>,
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
        let cases = good_cases(&suite, progress)?;
        let judged = self.run(source, built, &cases, first, progress)?;
        let judged = self.run_other_questions(judged, &cases, first, cancel, progress)?;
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
        let judged = self.run(source, built, cases, None, progress)?;
        self.run_other_questions(judged, cases, None, cancel, progress)
    }

    /// A file that answers several questions is Accepted only if each is. This gives the first
    /// rejection, or else the run on the first question.
    fn run_other_questions(
        &self,
        mut judged: Judged,
        cases: &[&Case],
        first: Option<&Case>,
        cancel: &Cancel,
        progress: &Progress,
    ) -> Result<Judged, RunError> {
        let mut questions = self.settings.questions(&judged.source);
        let rules = self.settings.rules;
        // Chosen cases may all be too large for a later question.
        questions.retain(|&question| {
            let suits =
                |case: &&Case| case.serves(question) && case.translated(question, rules).is_ok();
            let has_cases = self.selection.stress_seed().is_some() || cases.iter().any(suits);
            question != judged.summary.question && has_cases
        });
        for &question in &questions {
            if judged.summary.verdict() != Verdict::Accepted {
                break;
            }
            let source = Source { question: Some(question), ..judged.source.clone() };
            let built = self.settings.build(&source, cancel, progress);
            let next = self.run(source, built, cases, first, progress)?;
            if next.summary.verdict() == Verdict::Accepted {
                judged.others.push(next.summary);
            } else {
                judged.others.insert(0, judged.summary);
                judged = Judged { others: judged.others, ..next };
            }
        }
        if !judged.others.is_empty() {
            let passed: Vec<String> =
                judged.others.iter().map(|other| format!("`{}`", other.question)).collect();
            judged.summary.notes.push(format!(
                "This report is on the question `{}`. The file passed the cases for {}.",
                judged.summary.question,
                series(&passed, "and")
            ));
        }
        Ok(judged)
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
        let first = first.filter(|case| case.question == question);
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
        summary.set_flags(&(self.selection.flags() + &self.settings.flags()));
        Ok(Judged { summary, source, program, others: Vec::new() })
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
