//! The report of `ladder history`.

use std::path::{Path, PathBuf};

use explain::Kind;
use harness::history::{self, Contest, NextStep, Round, RoundKind, own_mistakes};
use harness::report::{
    BOLD, DIM, GOOD, Layout, clock, debrief, follow_up, paint, path_as_argument, time_of,
};
use jiff::Timestamp;
use languages::RUST;
use problem::Question;
use problem::files::solution_path;
use problem::text::{clipped, count, grouped, one_line};
use runner::build::Language;

use crate::{LANGUAGES, drill, language_of};

pub fn history(rounds: &[Round], layout: Layout) -> String {
    if rounds.is_empty() {
        return format!("No rounds yet. Start one with `{} new my.py`.\n", layout.program);
    }
    let label = paint(DIM, "To see a round's attempts:");
    table(rounds)
        + &format!("{label} {} history {}\n", layout.program, rounds.len())
        + &questions_done(rounds)
        + &recurring_mistakes(rounds, layout)
        + &latest_debrief(rounds, layout)
        + &next_step(rounds, layout)
}

fn table(rounds: &[Round]) -> String {
    let row = |[number, day, file, question, time, tries, result]: [&str; 7]| {
        format!("{number:>3} {day:10} {file:12} {question:8} {time:>12} {tries:>5}  {result}")
    };
    let heading = row(["", "day (UTC)", "file", "question", "time", "tries", "result"]);
    let mut text = paint(DIM, heading) + "\n";
    for (index, round) in rounds.iter().enumerate() {
        let file = Path::new(&round.file).file_name().unwrap_or_default().to_string_lossy();
        let mut result =
            if round.is_accepted { paint(GOOD, "Accepted") } else { "unfinished".into() };
        match round.kind {
            RoundKind::Plain => {}
            RoundKind::Mock => result += &paint(DIM, " mock"),
            RoundKind::Drill(_) => result += &paint(DIM, " drill"),
        }
        if round.is_helped {
            result += &paint(DIM, " helped");
        }
        for question in &round.also_accepted {
            result += &paint(DIM, format!(" +{question}"));
        }
        text += &row([
            &(index + 1).to_string(),
            &day(round.started),
            &clipped(&one_line(&file), 11),
            round.question.name(),
            &time_of(round),
            &round.attempts.len().to_string(),
            &result,
        ]);
        text += "\n";
    }
    text
}

/// A row for each language, and another for its drills, with a column for each question.
fn questions_done(rounds: &[Round]) -> String {
    let row =
        |name: &str, [length, one, all]: [&str; 3]| format!("  {name:20}{length:14}{one:14}{all}");
    let mut rows = String::new();
    for language in LANGUAGES {
        for (is_of_drills, suffix) in [(false, ""), (true, " drills")] {
            let contest = |question| Contest { question, language, is_of_drills };
            let cells = Question::ALL.map(|question| how_it_was_done(contest(question), rounds));
            if cells.iter().any(Option::is_some) {
                let cells = cells.each_ref().map(|cell| cell.as_deref().unwrap_or("-"));
                rows += &(row(&format!("{}{suffix}", language.name), cells) + "\n");
            }
        }
    }
    if rows.is_empty() {
        return rows;
    }
    let heading = paint(DIM, row("", Question::ALL.map(Question::name)));
    section("Questions solved, and your best time without help:", format!("{heading}\n{rows}"))
}

fn how_it_was_done(contest: Contest, rounds: &[Round]) -> Option<String> {
    if let Some(best) = contest.best_time(rounds) {
        return Some(clock(best));
    }
    let least_helped = contest.solved(rounds).min_by_key(|round| round.is_helped)?;
    Some(if least_helped.is_helped {
        "helped".into()
    } else if least_helped.question == contest.question {
        time_of(least_helped)
    } else {
        "untimed".into()
    })
}

fn recurring_mistakes(rounds: &[Round], layout: Layout) -> String {
    let own_rounds = count(rounds.iter().filter(|round| !round.is_drill()).count(), "round");
    let mut text = String::new();
    for (name, times) in own_mistakes(rounds).into_iter().filter(|&(_, times)| times > 1) {
        // Another release may have stored a kind that this one does not know.
        let sentence = Kind::describe(name);
        let lead = format!("  In {} of {own_rounds}: ", grouped(times));
        text += &layout.paragraph(&lead, &sentence);
    }
    section("Bugs that you made in more than one round:", text)
}

/// Under `--watch`, one more save wipes the debrief off the screen, so it is repeated here.
fn latest_debrief(rounds: &[Round], layout: Layout) -> String {
    let has_one = |round: &&Round| round.kind != RoundKind::Plain && !round.is_open;
    let Some(round) = rounds.iter().rfind(has_one) else { return String::new() };
    let heading = format!("The bugs in your last {}:", round.name().to_lowercase());
    section(&heading, debrief(round, layout))
}

fn section(heading: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("\n{}\n{body}", paint(BOLD, heading)) }
}

/// The date of a time in seconds since 1970.
fn day(seconds: u64) -> String {
    let time = i64::try_from(seconds).ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or("unknown".into(), |time| time.strftime("%F").to_string())
}

/// The one thing to do next, in the language of the last round.
fn next_step(rounds: &[Round], layout: Layout) -> String {
    let Some(last) = rounds.last() else { return String::new() };
    let language = language_of(last.file.as_ref()).unwrap_or(&RUST);
    let is_in_checkout = last.file_from_here() == solution_path();
    let has_drill = |kind: Kind, question| {
        drill::all(language, question).iter().any(|drill| drill.kind == kind.name())
    };
    let (label, stem, question, flag) = match history::next_step(rounds, language, has_drill) {
        NextStep::Question(question) => {
            if last.is_open && last.has_file() && (last.question == question || is_in_checkout) {
                let file = path_as_argument(&last.file_from_here());
                return suggestion("Next, finish your round:", &format!("judge {file}"), layout);
            }
            if is_in_checkout && last.has_file() && !last.is_drill() {
                return format!("\n{}", follow_up(question, layout));
            }
            ("Next question:", question.name(), question, "")
        }
        NextStep::MockRound(question) => ("Next, a mock round:", "mock", question, " --mock"),
        NextStep::Drill { question, is_for_own_mistakes: true } => {
            ("Next, a drill on those bugs:", "drill", question, " --drill")
        }
        NextStep::Drill { question, .. } => ("Next, a drill:", "drill", question, " --drill"),
    };
    let mut arguments = if is_in_checkout {
        format!("new {} --force{flag}", path_as_argument(&solution_path()))
    } else {
        format!("new {}{flag}", path_as_argument(&free_name(stem, language)))
    };
    if question != Question::Length {
        arguments += &format!(" --question {question}");
    }
    suggestion(label, &arguments, layout)
}

fn suggestion(label: &str, arguments: &str, layout: Layout) -> String {
    format!("\n{} {} {arguments}\n", paint(DIM, label), layout.program)
}

fn free_name(stem: &str, language: &Language) -> PathBuf {
    let extension = language.extensions[0];
    let (mut file, mut number) = (PathBuf::from(format!("{stem}.{extension}")), 1);
    while file.symlink_metadata().is_ok() {
        number += 1;
        file = format!("{stem}_{number}.{extension}").into();
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_and_times() {
        let days = [0, 951_782_400, 1_709_251_199, 1_798_156_800].map(day);
        assert_eq!(days, ["1970-01-01", "2000-02-29", "2024-02-29", "2026-12-25"]);
        assert_eq!(day(u64::MAX), "unknown");
        assert_eq!([59, 845, 7_859].map(clock), ["59 s", "14 min 5 s", "2 h 10 min"]);
    }
}
