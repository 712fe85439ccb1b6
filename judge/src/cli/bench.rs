//! `ladder bench`.

use std::path::PathBuf;

use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, judge, round};
use crate::judge::timing::{self, TimingError};
use crate::judge::{Judge, Summary, Verdict};
use crate::problem::Approach;
use crate::process::Cancel;
use crate::program::{Session, model_answer};
use crate::report::{self, GOOD, json, paint};

#[derive(clap::Args)]
#[group(id = "bench")]
pub struct Arguments {
    /// The solution [default: your round's]
    file: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Status, CommandError> {
    let file = round::file_or_rounds(arguments.file.as_deref())?;
    let arguments = judge::Arguments::plain(arguments.settings);
    let load = || arguments.selection.load(context);
    let mut finished = arguments.judge(&file, &Cancel::on_signals(), None, load)?;
    let (Some(program), Verdict::Accepted) = (&finished.program, finished.summary.verdict()) else {
        return arguments.print_report(&mut finished, context.layout());
    };

    let limits = finished.summary.limits.unwrap_or(arguments.settings.limits(program));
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
        Ok(timings) if arguments.settings.json => {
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
            finished.summary =
                Summary { failures, passed, total: total + 1, question, ..Summary::default() };
            return arguments.print_report(&mut finished, context.layout());
        }
    }
    Ok(Status::Success)
}
