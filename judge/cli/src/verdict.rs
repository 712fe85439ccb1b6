//! The report on one file's verdict, with the command that repeats its failure.

use harness::judge::{Failure, Rerun};
use problem::case::Suite;
use problem::text::shown_path;
use runner::process::RunError;

use super::options::Options;
use super::{Status, terminal};
use crate::report::{self, DIM, Layout, as_argument, json, paint, path_as_argument};
use crate::submission::{Conclusion, Judged, Saved};

pub fn conclude_and_print(
    judged: Judged,
    suite: &Suite,
    options: &Options,
    layout: Layout,
) -> Result<Status, RunError> {
    let conclusion = Conclusion::reach(judged, suite, options.save.as_deref());
    if let Some(note) = note_on_history(&conclusion) {
        terminal::note(note);
    }
    terminal::print(&text(&conclusion, options, layout))?;
    conclusion.saved?;
    Ok(Status::of(&conclusion.summary))
}

pub fn note_on_history(conclusion: &Conclusion) -> Option<String> {
    let error = conclusion.standing.as_ref().err()?;
    Some(format!("this verdict is not in your history: {error}"))
}

/// A line of JSON, if that was asked for.
pub fn text(conclusion: &Conclusion, options: &Options, layout: Layout) -> String {
    let (summary, file) = (&conclusion.summary, &conclusion.file);
    let standing = conclusion.standing.as_ref().ok().and_then(Option::as_ref);
    let saved = conclusion.saved.as_ref().ok().and_then(Option::as_ref);
    if options.settings.json {
        let round = standing.map(|standing| &standing.round);
        return terminal::json_line(json::summary(
            file,
            summary,
            saved.and_then(Saved::file),
            round,
        ));
    }
    let mut footer = match saved {
        Some(Saved::In(file)) => format!("The failing input is saved as {}.\n", shown_path(file)),
        Some(Saved::AlreadyACase(Some(name))) => {
            format!("The failing input is not saved, since it is already the case {name}.\n")
        }
        Some(Saved::AlreadyACase(None)) => {
            "The failing input is not saved, since it is already a case.\n".into()
        }
        None => String::new(),
    };
    if let Some(standing) = standing {
        let round = &standing.round;
        footer += &report::round_line(standing, layout);
        if round.is_accepted {
            footer += &report::next_round(round.question, Some(round), file, layout);
        }
    }
    if let Some(failure) = summary.failures.first() {
        let arguments = rerun_arguments(failure, options);
        footer += &format!("{} {} {arguments}\n", paint(DIM, "Rerun:"), layout.program);
    }
    report::summary(summary, &footer, options.verbose, layout)
}

fn rerun_arguments(failure: &Failure, options: &Options) -> String {
    let file = path_as_argument(&failure.source.path);
    let question = failure.source.question.map(|question| format!(" --question {question}"));
    let flags = question.unwrap_or_default() + &options.settings.flags();
    let selection = options.selection.flags();
    match failure.rerun() {
        Rerun::Input(input) => {
            let words: Vec<&str> = input.all_words().map(String::as_str).collect();
            format!("run {file} {}{flags}", words.join(" "))
        }
        Rerun::Case => {
            let name = as_argument(&failure.original.case.name);
            let separator = if name.starts_with('-') { '=' } else { ' ' };
            let selection = if failure.original.case.is_built_in { "" } else { &selection };
            format!("run {file} --case{separator}{name}{selection}{flags}")
        }
        Rerun::WholeRun => format!("judge {file}{selection}{flags}"),
    }
}
