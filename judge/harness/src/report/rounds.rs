//! The clock under a verdict, and the debrief of a mock round or a drill.

use std::path::Path;

use explain::Explanation;
use problem::Question;
use problem::files::solution_path;
use problem::text::{count, one_line, series};
use serde::Deserialize;

use super::call::field;
use super::command::path_as_argument;
use super::diff::{painted, reversed};
use super::explanation::{Code, explanation, reason};
use super::follow_up::follow_up;
use super::style::{BAD, BOLD, DIM, GOOD, Layout, indented, paint};
use super::words::list;
use crate::history::{Rejection, Round, RoundKind, Standing};

/// The time so far, or else the round's result and debrief.
pub fn round_line(standing: &Standing, layout: Layout) -> String {
    let round = &standing.round;
    let name = round.name();
    let time = time_of(round);
    if !round.is_accepted {
        let attempt = match round.attempts.len() {
            0 if round.is_drill() => "no attempt yet".into(),
            0 => "starter code not counted".into(),
            number => format!("attempt {number}"),
        };
        let helped = if round.is_helped { ", helped" } else { "" };
        return format!("{} {time} so far, {attempt}{helped}.\n", paint(DIM, format!("{name}:")));
    }
    let result = format!(
        "{} {time}, {}. {}",
        paint(BOLD, format!("{name} over:")),
        count(round.attempts.len(), "attempt"),
        comparison_with_best(standing)
    );
    let review =
        format!("{} {} review\n", paint(DIM, "What an interviewer asks next:"), layout.program);
    layout.paragraph("", &result) + &set_apart(debrief(round, layout)) + &review
}

/// What to do once `file` has answered the question `done`, in this round if it has one.
pub fn next_round(done: Question, round: Option<&Round>, file: &Path, layout: Layout) -> String {
    if round.is_some_and(Round::is_drill) {
        let (label, file) = (paint(DIM, "Another drill:"), path_as_argument(file));
        return format!(
            "{label} {} new {file} --question {done} --drill --force\n",
            layout.program
        );
    }
    let is_solved = |question| round.is_some_and(|round| round.has_solved(question));
    let mut later = Question::ALL.into_iter().filter(|&question| question > done);
    let (label, next) = match later.find(|&question| !is_solved(question)) {
        Some(next) if file.ends_with(solution_path()) => return follow_up(next, layout),
        Some(next) => ("Next question:", next),
        None => ("Start again:", Question::Length),
    };
    let is_mock = round.is_some_and(|round| round.kind == RoundKind::Mock);
    let mock = if is_mock { " --mock" } else { "" };
    format!("{} {}{mock}\n", paint(DIM, label), new_command(file, done, next, layout))
}

fn comparison_with_best(Standing { round, language, best_before }: &Standing) -> String {
    let noun = if round.is_drill() { "drill" } else { "round" };
    match *best_before {
        _ if round.clock_was_set_back => "No best time: the clock was set back.".into(),
        _ if round.is_helped => "No best time: you used help.".into(),
        None => format!("Your first {noun} without help on this question in {language}."),
        Some(best) if round.seconds < best => {
            paint(GOOD, format!("New best time (was {}).", clock(best)))
        }
        Some(best) => format!("Your best {noun} in {language} is {}.", clock(best)),
    }
}

/// For a mock round or a drill that ends because its file is started again.
pub fn given_up(round: &Round, layout: Layout) -> String {
    let (heading, attempts) = (
        paint(BOLD, format!("{} given up:", round.name())),
        count(round.attempts.len(), "attempt"),
    );
    format!("{heading} {}, {attempts}.\n{}", time_of(round), set_apart(debrief(round, layout)))
}

/// Each mistake of a mock round that is over, once, with the attempts that made it.
pub fn debrief(round: &Round, layout: Layout) -> String {
    let mut mistakes: Vec<(&Rejection, Vec<usize>)> = Vec::new();
    for (attempt, rejection) in round.debrief() {
        match mistakes.iter_mut().find(|(known, _)| *known == rejection) {
            Some((_, attempts)) => attempts.push(*attempt),
            None => mistakes.push((rejection, vec![*attempt])),
        }
    }
    let mut text = String::new();
    for (rejection, attempts) in mistakes {
        let noun = if attempts.len() == 1 { "attempt" } else { "attempts" };
        let verdict = paint(BAD, one_line(&rejection.verdict));
        let numbers = series(&Vec::from_iter(attempts.iter().map(usize::to_string)), "and");
        text += &layout.paragraph("  ", &format!("{verdict} in {noun} {numbers}"));
        text += &indented(&recalled(rejection, attempts[0], round, layout.narrowed(2)), 2);
    }
    text + &indented(&mistake_put_in(round, layout.narrowed(2)), 2)
}

/// The input and the explanation that the round hid, drawn on that attempt's code if it was kept.
fn recalled(rejection: &Rejection, attempt: usize, round: &Round, layout: Layout) -> String {
    let mut text = String::new();
    if let [begin, end, words @ ..] =
        &Vec::from_iter(rejection.input.iter().map(|word| one_line(word)))[..]
    {
        text += &field(layout, "input", &format!("{begin} to {end} with {}", list(words)));
    }
    // Version 0.4 could store a compiler's warning, which only its plain sentences can now show.
    let stored = rejection.explanation.as_ref().filter(|json| json["warning"].is_null());
    let stored = stored.and_then(|json| Explanation::deserialize(json).ok());
    let code = attempt.checked_sub(1).and_then(|index| round.attempts.get(index)?.code.text());
    match (stored, code, &rejection.why) {
        (Some(stored), Some(code), _) => {
            let code = Code { path: &round.file_from_here(), text: &code };
            text + &explanation(&stored, code, None, usize::MAX, layout)
        }
        (_, _, Some(why)) => text + &reason(why, layout),
        _ => text,
    }
}

pub fn mistake_put_in(round: &Round, layout: Layout) -> String {
    let Some(put_in) = round.mistake_put_in() else { return String::new() };
    let heading =
        format!("The fix for seed {}, from the bug (-) to the right code (+):", put_in.seed);
    let mut text = format!("{}\n{}", paint(BOLD, heading), painted(&reversed(&put_in.diff)));
    if let Some(debrief) = &put_in.debrief {
        text += &layout.paragraph("", &one_line(debrief));
    }
    text
}

fn set_apart(text: String) -> String {
    if text.is_empty() { text } else { format!("\n{text}\n") }
}

/// Keeps each question in a file of its own, except for the one file that `cargo test` judges.
fn new_command(file: &Path, done: Question, next: Question, layout: Layout) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_suffix(&format!("_{done}")).unwrap_or(&stem);
    let extension = file.extension().unwrap_or_default().display();
    let file = match next {
        _ if file.ends_with(solution_path()) => file.into(),
        Question::Length => file.with_file_name(format!("{stem}.{extension}")),
        _ => file.with_file_name(format!("{stem}_{next}.{extension}")),
    };
    let force = if file.exists() { " --force" } else { "" };
    format!("{} new {} --question {next}{force}", layout.program, path_as_argument(&file))
}

pub fn time_of(round: &Round) -> String {
    if round.clock_was_set_back { "unknown time".into() } else { clock(round.seconds) }
}

/// `45 s`, `14 min 5 s`, `2 h 10 min`.
pub fn clock(seconds: u64) -> String {
    match seconds {
        ..60 => format!("{seconds} s"),
        60..3_600 => format!("{} min {} s", seconds / 60, seconds % 60),
        _ => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
    }
}
