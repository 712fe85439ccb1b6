//! The report on a whole run of `ladder judge`.

use super::failure::failure;
use super::style::{BAD, BOLD, DIM, GOOD, Page, paint};
use crate::judge::{Outcome, Stress, Verdict};
use crate::runner::Ending;
use crate::text::{count, duration, grouped, mebibytes};

pub fn outcome(outcome: &Outcome, page: Page) -> String {
    let title = outcome.verdict().title();
    let tally = format!("{} of {} passed", grouped(outcome.passed), count(outcome.total, "case"));
    let mut text = match (&outcome.compile_error, &outcome.failures[..]) {
        (Some(message), _) => return format!("{}\n\n{message}\n", paint(BAD, title)),
        (None, []) => format!("{}: {tally}.\n{}", paint(GOOD, title), summary(outcome)),
        (None, [first, others @ ..]) => {
            let mut text = failure(first, page, true);
            if !others.is_empty() {
                text += &format!("\n{}\n", paint(BOLD, "Also failed:"));
            }
            for other in others.iter().map(|other| &other.attempt) {
                let detail = match (&other.run.ending, other.verdict()) {
                    (Ending::Answer(answer), _) => {
                        format!("expected {}, actual {answer}", other.case.expected)
                    }
                    (_, Verdict::WrongAnswer) => "not an integer".into(),
                    (_, verdict) => verdict.title().into(),
                };
                text += &format!(
                    "  {} {}: {detail}\n",
                    paint(BAD, format!("{:3}", other.verdict().code())),
                    other.case.name
                );
            }
            format!("{text}\n{tally}.\n")
        }
    };
    for group in outcome.skipped.chunk_by(|a, b| a.1 == b.1) {
        let (name, reason) = &group[0];
        let others =
            if group.len() > 1 { format!(" and {} more", group.len() - 1) } else { String::new() };
        text += &page.paragraph("", &format!("Skipped {name}{others}: {reason}."));
    }
    text
}

fn summary(outcome: &Outcome) -> String {
    let line = |label: &str, value: String, aside: String| {
        format!(
            "  {} {value} {}\n",
            paint(DIM, format!("{label:12}")),
            paint(DIM, format!("({aside})"))
        )
    };
    let mut text = String::new();
    if let Some(Stress { seed, passed, total }) = outcome.stress {
        let cut = if passed < total {
            format!(" of {}, all that time allowed", grouped(total))
        } else {
            String::new()
        };
        text += &line(
            "stress test",
            format!("{}{cut}", count(passed, "input")),
            format!("seed {seed}"),
        );
    }
    if let (Some((name, time)), Some(limits)) = (&outcome.slowest, outcome.limits) {
        text += &line(
            "slowest case",
            format!("{} on {name}", duration(*time)),
            format!("limit {}", duration(limits.time)),
        );
        text.extend(outcome.peak_memory.map(|peak| {
            line("peak memory", mebibytes(peak), format!("limit {} MiB", limits.memory >> 20))
        }));
    }
    text
}
