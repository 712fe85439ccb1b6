//! `ladder bench`.

use std::path::PathBuf;

use harness::judge::timing::{self, TimingError, Timings};
use harness::judge::{Judge, Summary, Verdict};
use problem::text::shown_path;
use runner::process::{Cancel, RunError};
use runner::program::{Session, reference_solution};

use super::options::Options;
use super::settings::Settings;
use super::terminal::{self, Progress};
use super::{Context, Status, round, verdict};
use crate::report::{self, GOOD, json, paint};
use crate::submission::{Judged, good_cases};

#[derive(clap::Args)]
#[group(id = "bench")]
pub struct Arguments {
    /// The solution, or several to compare [default: your round's file]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

/// A file that was accepted.
struct Entrant {
    session: Session,
    judged: Judged,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Status, RunError> {
    let Arguments { mut files, settings } = arguments;
    if files.is_empty() {
        files.push(round::file_or_rounds(None)?);
    }
    let options = Options::plain(settings);
    let cancel = Cancel::on_signals();
    let suite = options.selection.load(context);
    let cases = good_cases(&suite, &Progress::start("reading the cases"))?;
    let reject = |judged: Judged| {
        if files.len() > 1 {
            let file = shown_path(&judged.source.path);
            terminal::note(format!("cannot compare the files, because {file} is not accepted"));
        }
        verdict::conclude_and_print(judged, &suite, &options, context.layout())
    };

    let mut entrants = Vec::new();
    for file in &files {
        let judged = options.judge(file, &cases, &cancel, &Progress::start("compiling"))?;
        let (Some(program), Verdict::Accepted) = (&judged.program, judged.summary.verdict()) else {
            return reject(judged);
        };
        let limits = judged.summary.limits.unwrap_or(options.settings.limits(program));
        entrants.push(Entrant { session: Session::new(program.clone(), limits), judged });
    }
    refuse_mixed_questions(&entrants)?;

    let language = entrants[0].judged.source.language;
    let mut results = Vec::new();
    for Entrant { session, mut judged } in entrants {
        match time(&session, files.len() == 1) {
            Ok(result) => results.push(result),
            Err(TimingError::Run(error)) => return Err(error),
            Err(TimingError::Failed(failed)) => {
                let judge = Judge::new(session.program.clone(), session.limits);
                let failures = judge.explain(*failed)?.failures;
                let Summary { passed, total, question, .. } = judged.summary;
                judged.summary =
                    Summary { failures, passed, total: total + 1, question, ..Summary::default() };
                return reject(judged);
            }
        }
    }

    if options.settings.json {
        let mut each = results.iter().map(|(timings, names)| json::timings(timings, names));
        match files.len() {
            1 => terminal::print_json(each.next().unwrap_or_default())?,
            _ => terminal::print_json(json::race(&files, each))?,
        }
        return Ok(Status::Success);
    }
    let report = match &results[..] {
        [(timings, names)] => report::timings(timings, names, language.name, context.layout()),
        several => {
            let timings = Vec::from_iter(several.iter().map(|(timings, _)| timings));
            report::race(&files, &timings, context.layout())
        }
    };
    terminal::print(&format!("{}\n\n{report}", paint(GOOD, Verdict::Accepted.title())))?;
    Ok(Status::Success)
}

fn refuse_mixed_questions(entrants: &[Entrant]) -> Result<(), RunError> {
    let first = &entrants[0].judged;
    let mut all = entrants.iter().map(|entrant| &entrant.judged);
    let Some(other) = all.find(|other| other.summary.question != first.summary.question) else {
        return Ok(());
    };
    let [first, other] = [first, other].map(|judged| {
        format!("{} answers `{}`", shown_path(&judged.source.path), judged.summary.question)
    });
    Err(RunError::Fault(format!(
        "the files must answer the same question, but {first} and {other}"
    )))
}

/// Gives the names of the contenders too. A file that is alone races the reference solutions.
fn time(own: &Session, is_alone: bool) -> Result<(Timings, Vec<&'static str>), TimingError> {
    let (program, progress) = (&own.program, Progress::start("preparing to time"));
    let (mut names, mut contenders) = (vec!["yours"], vec![own.fresh()]);
    if is_alone {
        for (name, _) in program.source.language.approaches_to(program.question()) {
            names.push(name);
            contenders.push(reference_solution(name, program)?);
        }
    }
    Ok((timing::measure(&contenders, &progress.counting(timing::STEPS))?, names))
}
