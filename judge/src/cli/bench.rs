//! `ladder bench`.

use std::path::Path;
use std::sync::Arc;

use super::judge::{self, Finished};
use super::selection::Selection;
use super::solution::Solution;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::judge::timing::{self, TimingError};
use crate::judge::{Judge, Summary, Verdict};
use crate::problem::Approach;
use crate::report::{self, GOOD, json, paint};
use crate::runner::{Cancel, Limits, Program, RunError, Session, Source};

pub fn run(solution: Solution, context: &Context) -> Result<Status, CommandError> {
    let selection = Selection::default();
    let arguments = judge::Arguments {
        solution,
        selection,
        all: false,
        save: None,
        watch: false,
        verbose: false,
    };
    let finished =
        arguments.judge(&Cancel::on_signals(), None, || arguments.selection.load(context))?;
    let (Some(program), Verdict::Accepted) = (&finished.program, finished.summary.verdict()) else {
        return arguments.report(&finished, context.layout(), |_| {});
    };

    let limits = arguments.solution.limits(program);
    let progress = Progress::start("compiling the standard approaches");
    let (mut names, mut contenders) = (vec!["yours"], vec![Session::new(program.clone(), limits)]);
    for approach in Approach::ALL.iter().filter(|approach| approach.question == program.question())
    {
        if let Some(text) = program.source.language.approach(approach.name) {
            names.push(approach.name);
            contenders.push(rival(approach.name, text, program)?);
        }
    }
    let measured = timing::measure(&contenders, &progress.counting(timing::STEPS));
    drop(progress);

    match measured {
        Ok(timings) if arguments.solution.json => {
            terminal::print_json(json::timings(&timings, &names))?
        }
        Ok(timings) => {
            let report =
                report::timings(&timings, &names, program.source.language.name, context.layout());
            terminal::print(&format!("{}\n\n{report}", paint(GOOD, Verdict::Accepted.title())))?;
        }
        Err(TimingError::Run(error)) => return Err(error.into()),
        Err(TimingError::Failed(failed)) => {
            let failures = Judge::new(program.clone(), limits).explain(*failed)?.failures;
            let Summary { passed, total, question, .. } = finished.summary;
            let summary =
                Summary { failures, passed, total: total + 1, question, ..Summary::default() };
            return arguments.report(&Finished { summary, ..finished }, context.layout(), |_| {});
        }
    }
    Ok(Status::Success)
}

/// A standard approach in the user's language. If it does not compile, that is no verdict.
fn rival(name: &str, text: &str, yours: &Program) -> Result<Session, RunError> {
    let language = yours.source.language;
    // It stands beside the user's file, so that it gets the same version of the language.
    let path =
        yours.source.path.with_file_name(Path::new(name).with_extension(language.extensions[0]));
    let program =
        Program::build(Source::new(&path, text, language), &yours.builder.for_own_code())?;
    Ok(Session::new(Arc::new(program), Limits::of(language)))
}
