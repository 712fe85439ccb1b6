//! How good a set of cases is.

use explain::score::{LONGEST_SCORED_LIST, Lesson, Missed, Score};
use harness::report::{BOLD, DIM, GOOD, Layout, paint};
use problem::Question;
use problem::text::{clipped, count, one_line, series};

const MOST_NAMES: usize = 4;

/// A terminal gets as many of the missed bugs as fit its screen, and a pager or a file gets them all.
pub fn score(score: &Score, is_for_screen: bool, layout: Layout) -> String {
    let head = headline(score, layout);
    let remarks = remarks(score, layout);
    let mut shown = score.missed.len();
    loop {
        let text = format!("{head}{}{remarks}", lessons(&score.missed, shown, layout));
        if !is_for_screen || shown <= 1 || layout.rows(&text) <= layout.height {
            return text;
        }
        shown -= 1;
    }
}

fn headline(score: &Score, layout: Layout) -> String {
    let (caught, total) = (score.caught.len(), score.total());
    let mistakes = known_bugs(total, score.question);
    let text = match score.cases.len() {
        0 => format!(
            "You have no cases of your own to score against the {mistakes}. Write one in `cases/`, or \
             paste one into `{} add NAME`.",
            layout.program
        ),
        cases => {
            let verb = if cases == 1 { "catches" } else { "catch" };
            let style = if caught == total { GOOD } else { BOLD };
            paint(style, format!("Your {} {verb} {caught} of {mistakes}.", count(cases, "case")))
        }
    };
    layout.paragraph("", &text)
}

fn known_bugs(number: usize, question: Question) -> String {
    match question {
        Question::Length => count(number, "known bug"),
        _ => format!("{} for the question `{question}`", count(number, "known bug")),
    }
}

fn lessons(missed: &[Missed], shown: usize, layout: Layout) -> String {
    if missed.is_empty() {
        return String::new();
    }
    // One new case answers all the bugs that share their advice, so they stand together above it.
    let mut grouped: Vec<&Missed> = missed.iter().collect();
    grouped.sort_by_key(|one| {
        missed.iter().position(|other| other.lesson.advice == one.lesson.advice)
    });
    let mut text = "\nA solution could still pass if it:\n".to_owned();
    for group in grouped[..shown].chunk_by(|a, b| a.lesson.advice == b.lesson.advice) {
        for Missed { lesson, survivor } in group {
            let mut mistake = format!("{}.", paint(BOLD, lesson.mistake));
            if let Some(survivor) = survivor {
                mistake +=
                    &format!(" Your cases catch some variants, but miss one that {survivor}.");
            }
            text += &layout.paragraph("  - ", &mistake);
        }
        text += &layout.paragraph("    ", group[0].lesson.advice);
    }
    if missed.len() > shown {
        let more = format!("  To see all {}, add `| more` to this command.", missed.len());
        text += &format!("{}\n", paint(DIM, more));
    }
    text
}

fn remarks(score: &Score, layout: Layout) -> String {
    let (mut redundant, mut too_large) = (Vec::new(), Vec::new());
    for case in &score.cases {
        if case.is_redundant() {
            redundant.push(&case.name);
        }
        if case.is_partly_scored {
            too_large.push(&case.name);
        }
    }
    let skipped: Vec<&String> = score.skipped.iter().map(|(name, _)| name).collect();

    let mut text = String::new();
    if let Some(names) = names(&redundant) {
        let remark = match redundant.len() {
            1 => format!("{names} is redundant."),
            _ => format!("{names} are redundant: you could remove any one of them."),
        };
        text += &layout.paragraph("", &remark);
    }
    if let Some(names) = names(&too_large) {
        let reason = format!("over {LONGEST_SCORED_LIST} words");
        text += &layout.paragraph("", &format!("Only partly scored ({reason}): {names}."));
    }
    if let Some(names) = names(&skipped) {
        let reason = format!("because `{} judge` would skip them too", layout.program);
        text += &layout.paragraph("", &format!("Not scored, {reason}: {names}."));
    }
    if text.is_empty() { text } else { format!("\n{text}") }
}

fn names(names: &[&String]) -> Option<String> {
    let mut shown: Vec<String> =
        names.iter().take(MOST_NAMES).map(|name| one_line(&clipped(name, 40))).collect();
    if names.len() > MOST_NAMES {
        shown.push(count(names.len() - MOST_NAMES, "other case"));
    }
    (!names.is_empty()).then(|| series(&shown, "and"))
}

/// One line on what this many new cases have added to the score.
pub fn added_to_score(before: &Score, after: &Score, new_cases: usize) -> String {
    let it_catches = if new_cases == 1 { "It catches" } else { "They catch" };
    let gained: Vec<&Lesson> =
        after.caught.iter().filter(|one| !before.caught.contains(one)).collect();
    let now = format!("{} of {}", after.caught.len(), known_bugs(after.total(), after.question));
    let is_partly_scored =
        after.cases[before.cases.len()..].iter().any(|case| case.is_partly_scored);
    match gained[..] {
        [first, ..] => format!(
            "Your cases now catch {now} (+{}), such as a solution that {}.\n",
            gained.len(),
            first.mistake
        ),
        [] if after.forms_caught > before.forms_caught => {
            format!("{it_catches} only some forms of a new bug, so your score stays at {now}.\n")
        }
        [] if is_partly_scored => {
            format!("Too large to score in full; your cases still catch {now}.\n")
        }
        [] => format!("{it_catches} nothing new, so your cases still catch {now}.\n"),
    }
}
