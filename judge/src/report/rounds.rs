//! The clock under a verdict, and the report of `ladder history`.

use std::collections::BTreeMap;
use std::path::Path;

use super::command::path_as_argument;
use super::follow_up::follow_up;
use super::style::{BOLD, DIM, GOOD, Layout, paint};
use crate::history::{Round, Standing};
use crate::problem::Question;
use crate::text::{clipped, count, one_line, series};

/// `file` is the solution's path as the user gave it.
pub fn standing(standing: &Standing, file: &Path, layout: Layout) -> String {
    let mut text = round_line(standing);
    if standing.round.is_accepted {
        text += &next_round(standing.round.question, file, layout);
    }
    text
}

pub fn round_line(Standing { round, best_before }: &Standing) -> String {
    let time = clock(round.seconds);
    if !round.is_accepted {
        let attempt = match round.attempts {
            0 => "the starter is no attempt".into(),
            number => format!("attempt {number}"),
        };
        return format!("{} {time} so far, {attempt}.\n", paint(DIM, "Round:"));
    }
    let comparison = match *best_before {
        None => "It is your first on this question.".into(),
        Some(best) if round.seconds < best => {
            paint(GOOD, format!("A new best: it was {}.", clock(best)))
        }
        Some(best) => format!("Your best is {}.", clock(best)),
    };
    let attempts = count(round.attempts, "attempt");
    format!("{} {time}, {attempts}. {comparison}\n", paint(BOLD, "Round over:"))
}

/// What to do once `file` has answered the question `done`.
pub fn next_round(done: Question, file: &Path, layout: Layout) -> String {
    let (label, next) = match done.next() {
        Some(next) if file.ends_with("src/solution.rs") => return follow_up(next, layout),
        Some(next) => ("Next question:", next),
        None => ("Start again:", Question::Length),
    };
    format!("{} {}\n", paint(DIM, label), new_command(file, done, next, layout))
}

/// Keeps each question in a file of its own, except for the one file that `cargo test` judges.
fn new_command(file: &Path, done: Question, next: Question, layout: Layout) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_suffix(&format!("_{done}")).unwrap_or(&stem);
    let extension = file.extension().unwrap_or_default().display();
    let file = match next {
        _ if file.ends_with("src/solution.rs") => file.into(),
        Question::Length => file.with_file_name(format!("{stem}.{extension}")),
        _ => file.with_file_name(format!("{stem}_{next}.{extension}")),
    };
    let force = if file.exists() { " --force" } else { "" };
    format!("{} new {} --question {next}{force}", layout.program, path_as_argument(&file))
}

pub fn history(rounds: &[Round], layout: Layout) -> String {
    if rounds.is_empty() {
        return format!("No rounds yet. Start one with `{} new my.py`.\n", layout.program);
    }
    let row = |[day, file, question, time, attempts, result]: [&str; 6]| {
        format!("{day:10}  {file:20}  {question:8}  {time:>12}  {attempts:>8}  {result}")
    };
    let mut text =
        paint(DIM, row(["day (UTC)", "file", "question", "time", "attempts", "result"])) + "\n";
    for round in rounds {
        let file = Path::new(&round.file).file_name().unwrap_or_default().to_string_lossy();
        let result = if round.is_accepted { paint(GOOD, "Accepted") } else { "unfinished".into() };
        text += &row([
            &day(round.started),
            &clipped(&one_line(&file), 19),
            round.question.name(),
            &clock(round.seconds),
            &round.attempts.to_string(),
            &result,
        ]);
        text += "\n";
    }

    let best = |question| {
        let accepted =
            rounds.iter().filter(|round| round.is_accepted && round.question == question);
        Some(format!("{} for {question}", clock(accepted.map(|round| round.seconds).min()?)))
    };
    let bests: Vec<String> = Question::ALL.into_iter().filter_map(best).collect();
    if !bests.is_empty() {
        text += &format!("\n{} {}.\n", paint(BOLD, "Best:"), series(&bests, "and"));
    }
    text + &recurring_mistakes(rounds)
}

fn recurring_mistakes(rounds: &[Round]) -> String {
    let mut rounds_with = BTreeMap::<&str, usize>::new();
    for mistake in rounds.iter().flat_map(|round| &round.mistakes) {
        *rounds_with.entry(mistake).or_default() += 1;
    }
    let mut recurring: Vec<_> = rounds_with.into_iter().filter(|&(_, times)| times > 1).collect();
    recurring.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
    let mut text = String::new();
    for (mistake, times) in recurring {
        if text.is_empty() {
            text = format!("\n{}\n", paint(BOLD, "Mistakes that keep coming back:"));
        }
        text +=
            &format!("  {:28} {times} of {}\n", one_line(mistake), count(rounds.len(), "round"));
    }
    text
}

/// `45 s`, `14 min 5 s`, `2 h 10 min`.
fn clock(seconds: u64) -> String {
    match seconds {
        ..60 => format!("{seconds} s"),
        60..3_600 => format!("{} min {} s", seconds / 60, seconds % 60),
        _ => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
    }
}

/// The date of a time in seconds since 1970.
fn day(seconds: u64) -> String {
    let (mut days, mut year, mut month) = (seconds / 86_400, 1970, 1);
    while year < 9_999 {
        let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u64::from(is_leap_year),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            break;
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
    format!("{year}-{month:02}-{:02}", days + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_and_times() {
        let days = [0, 951_782_400, 1_709_251_199, 1_798_156_800].map(day);
        assert_eq!(days, ["1970-01-01", "2000-02-29", "2024-02-29", "2026-12-25"]);
        assert_eq!([59, 845, 7_859].map(clock), ["59 s", "14 min 5 s", "2 h 10 min"]);
    }
}
