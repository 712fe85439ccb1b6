//! The report of `ladder history`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::rounds::{clock, debrief, time_of};
use super::style::{BOLD, DIM, GOOD, Layout, paint};
use crate::diagnosis::Kind;
use crate::history::{Round, best_time};
use crate::languages::Language;
use crate::problem::Question;
use crate::text::{clipped, count, grouped, one_line, series};

pub fn history(rounds: &[Round], layout: Layout) -> String {
    if rounds.is_empty() {
        return format!("No rounds yet. Start one with `{} new my.py`.\n", layout.program);
    }
    table(rounds)
        + &best_times(rounds, layout)
        + &recurring_mistakes(rounds, layout)
        + &latest_debrief(rounds, layout)
}

fn table(rounds: &[Round]) -> String {
    let row = |[day, file, question, time, attempts, result]: [&str; 6]| {
        format!("{day:10} {file:14} {question:8} {time:>12} {attempts:>8}  {result}")
    };
    let mut text =
        paint(DIM, row(["day (UTC)", "file", "question", "time", "attempts", "result"])) + "\n";
    for round in rounds {
        let file = Path::new(&round.file).file_name().unwrap_or_default().to_string_lossy();
        let mut result =
            if round.is_accepted { paint(GOOD, "Accepted") } else { "unfinished".into() };
        if round.is_mock {
            result += &paint(DIM, " mock");
        }
        if round.is_helped {
            result += &paint(DIM, " helped");
        }
        text += &row([
            &day(round.started),
            &clipped(&one_line(&file), 13),
            round.question.name(),
            &time_of(round),
            &round.attempts.to_string(),
            &result,
        ]);
        text += "\n";
    }
    text
}

fn best_times(rounds: &[Round], layout: Layout) -> String {
    let mut text = String::new();
    for language in Language::ALL {
        let best = |question| {
            Some(format!("{} for {question}", clock(best_time(rounds, question, language)?)))
        };
        let bests: Vec<String> = Question::ALL.into_iter().filter_map(best).collect();
        if !bests.is_empty() {
            let lead = format!("  {:12}", language.name);
            text += &layout.paragraph(&lead, &series(&bests, "and"));
        }
    }
    section("Best times, unhelped:", text)
}

fn recurring_mistakes(rounds: &[Round], layout: Layout) -> String {
    let mut rounds_with = BTreeMap::<&str, usize>::new();
    for mistake in rounds.iter().flat_map(Round::mistakes) {
        *rounds_with.entry(mistake).or_default() += 1;
    }
    let mut recurring: Vec<_> = rounds_with.into_iter().filter(|&(_, times)| times > 1).collect();
    recurring.sort_by_key(|&(_, times)| Reverse(times));
    let mut text = String::new();
    for (name, times) in recurring {
        // Another release may have stored a kind that this one does not know.
        let sentence = Kind::from_name(name).map_or(one_line(name), |kind| kind.sentence().into());
        let lead = format!("  In {} of {}: ", grouped(times), count(rounds.len(), "round"));
        text += &layout.paragraph(&lead, &sentence);
    }
    section("Mistakes that keep coming back in your code:", text)
}

/// Under `--watch`, one more save wipes the debrief off the screen, so it is repeated here.
fn latest_debrief(rounds: &[Round], layout: Layout) -> String {
    let latest = rounds.iter().rfind(|round| round.is_mock && !round.is_open);
    let mistakes = latest.map(|round| debrief(round, layout)).unwrap_or_default();
    section("The mistakes of your last mock round:", mistakes)
}

fn section(heading: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("\n{}\n{body}", paint(BOLD, heading)) }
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
