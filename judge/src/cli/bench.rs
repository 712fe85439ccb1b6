//! `ladder bench`.

use std::path::PathBuf;

use super::options::Options;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{CommandError, Context, Status, round, verdict};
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
    let options = Options::plain(arguments.settings);
    let load = || options.selection.load(context);
    let (judging, cancel) = (options.judging(), Cancel::on_signals());
    let (mut judged, suite) =
        judging.load_and_judge(&file, load, &cancel, &Progress::start("compiling"))?;
    let (Some(program), Verdict::Accepted) = (&judged.program, judged.summary.verdict()) else {
        return verdict::conclude_and_print(judged, &suite, &options, context.layout());
    };

    let limits = judged.summary.limits.unwrap_or(judging.setup.limits(program));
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
        Ok(timings) if options.settings.json => {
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
            let Summary { passed, total, question, .. } = judged.summary;
            judged.summary =
                Summary { failures, passed, total: total + 1, question, ..Summary::default() };
            return verdict::conclude_and_print(judged, &suite, &options, context.layout());
        }
    }
    Ok(Status::Success)
}
