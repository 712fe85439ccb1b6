//! `ladder bench`.

use std::path::Path;
use std::sync::Arc;

use super::judge::{self, Finished};
use super::selection::Selection;
use super::solution::Solution;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status};
use crate::judge::timing::{self, TimingError};
use crate::judge::{Judge, Plan, Verdict};
use crate::report::{self, GOOD, json, paint};
use crate::runner::{Cancel, Limits, Program, Session, Source};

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
    let (solution, language) = (&arguments.solution, program.source.language);
    let limits = solution.limits(program);
    let progress = Progress::start("compiling the standard approaches");
    let (mut names, mut contenders) = (vec!["yours"], vec![Session::new(program.clone(), limits)]);
    for &(name, text) in language.approaches {
        let rival = Program::build(
            Source::new(Path::new(name), text, language),
            &program.builder.for_own_code(),
        )?;
        names.push(name);
        contenders.push(Session::new(Arc::new(rival), Limits::of(language)));
    }
    let measured = timing::measure(&contenders, solution.rules, &progress.counting(timing::STEPS));
    drop(progress);
    match measured {
        Ok(timings) if solution.json => terminal::print_json(json::timings(&timings, &names))?,
        Ok(timings) => {
            let report = report::timings(&timings, &names, language.name, context.layout());
            terminal::print(&format!("{}\n{report}", paint(GOOD, Verdict::Accepted.title())))?;
        }
        Err(TimingError::Run(error)) => return Err(error.into()),
        Err(TimingError::Failed(case)) => {
            let plan = Plan::new([&*case], None, program.question());
            let summary = Judge::new(program.clone(), limits).run(&plan, None, true, &|_, _| {})?;
            return arguments.report(&Finished { summary, ..finished }, context.layout(), |_| {});
        }
    }
    Ok(Status::Success)
}
