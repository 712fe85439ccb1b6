//! `ladder bench`.

use super::judge::{self, Finished};
use super::selection::Selection;
use super::solution::Solution;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::judge::timing::{self, TimingError};
use crate::judge::{Judge, Summary, Verdict};
use crate::problem::Approach;
use crate::process::Cancel;
use crate::program::{Session, model_answer};
use crate::report::{self, GOOD, json, paint};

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

    let limits = finished.summary.limits.unwrap_or(arguments.solution.limits(program));
    let progress = Progress::start("compiling the standard approaches");
    let (mut names, mut contenders) = (vec!["yours"], vec![Session::new(program.clone(), limits)]);
    for approach in Approach::ALL.iter().filter(|approach| approach.question == program.question())
    {
        if program.source.language.approach(approach.name).is_some() {
            names.push(approach.name);
            contenders.push(model_answer(approach.name, program)?);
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
