//! How good a set of cases is.

use super::style::{BOLD, DIM, GOOD, Layout, paint};
use crate::diagnosis::score::{CaseScore, LONGEST_MODELLED_LIST, Lesson, Score};
use crate::problem::Question;
use crate::text::{clipped, count, one_line, series};

const MOST_LESSONS: usize = 5;
const MOST_NAMES: usize = 4;

/// It gives as many of the missed mistakes as fit the screen.
pub fn score(score: &Score, layout: Layout) -> String {
    let (head, remarks) = (headline(score, layout), remarks(score, layout));
    let with_lessons = |shown| {
        [&head, &lessons(&score.missed, shown, layout), &remarks].map(String::as_str).concat()
    };
    let mut reports = (1..=MOST_LESSONS).rev().map(with_lessons);
    reports.find(|text| layout.rows(text) <= layout.height).unwrap_or_else(|| with_lessons(1))
}

fn headline(score: &Score, layout: Layout) -> String {
    let (caught, total) = (score.caught.len(), score.total());
    let mistakes = known_mistakes(total, score.question);
    let text = match score.cases.len() {
        0 => format!(
            "You have no cases of your own to catch the {mistakes}. Write one in `cases/`, or \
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

fn known_mistakes(number: usize, question: Question) -> String {
    match question {
        Question::Length => count(number, "known mistake"),
        _ => format!("{} for the question `{question}`", count(number, "known mistake")),
    }
}

fn lessons(missed: &[Lesson], shown: usize, layout: Layout) -> String {
    // One new case answers all the mistakes that share their advice, so it is given once.
    let mut chosen: Vec<&Lesson> = Vec::new();
    for lesson in missed {
        if chosen.len() < shown && chosen.iter().all(|other| other.advice != lesson.advice) {
            chosen.push(lesson);
        }
    }
    if chosen.is_empty() {
        return String::new();
    }
    let mut text = "\nA solution could still pass if it:\n".to_owned();
    for lesson in &chosen {
        text += &layout.paragraph("  - ", &format!("{}.", paint(BOLD, lesson.mistake)));
        text += &layout.paragraph("    ", lesson.advice);
    }
    if missed.len() > chosen.len() {
        let more = format!("  `--json` lists these and {} more.", missed.len() - chosen.len());
        text += &format!("{}\n", paint(DIM, more));
    }
    text
}

fn remarks(score: &Score, layout: Layout) -> String {
    let names_of = |test: fn(&CaseScore) -> bool, conjunction| {
        names(
            score.cases.iter().filter(|case| test(case)).map(|case| &case.name).collect(),
            conjunction,
        )
    };
    let remarks = [
        names_of(CaseScore::is_redundant, "or")
            .map(|names| format!("Nothing that the other cases miss is caught by {names}.")),
        names_of(|case| case.is_partly_scored, "and").map(|names| {
            format!("Tried on only some mistakes, for having over {LONGEST_MODELLED_LIST} words: {names}.")
        }),
        names(score.skipped.iter().map(|(name, _)| name).collect(), "and")
            .map(|names| format!("Not scored, as `{} judge` would skip them too: {names}.", layout.program)),
    ];
    let text: String =
        remarks.iter().flatten().map(|remark| layout.paragraph("", remark)).collect();
    if text.is_empty() { text } else { format!("\n{text}") }
}

fn names(names: Vec<&String>, conjunction: &str) -> Option<String> {
    let mut shown: Vec<String> =
        names.iter().take(MOST_NAMES).map(|name| one_line(&clipped(name, 40))).collect();
    if names.len() > MOST_NAMES {
        shown.push(count(names.len() - MOST_NAMES, "other case"));
    }
    (!names.is_empty()).then(|| series(&shown, conjunction))
}

/// One line on what this many new cases have added to the score.
pub fn added_to_score(before: &Score, after: &Score, new_cases: usize) -> String {
    let it_catches = if new_cases == 1 { "It catches" } else { "They catch" };
    let gained: Vec<&Lesson> =
        after.caught.iter().filter(|one| !before.caught.contains(one)).collect();
    let now =
        format!("{} of {}", after.caught.len(), known_mistakes(after.total(), after.question));
    let is_partly_scored =
        after.cases[before.cases.len()..].iter().any(|case| case.is_partly_scored);
    match gained[..] {
        [first, ..] => format!(
            "Your cases now catch {now} (+{}), such as a solution that {}.\n",
            gained.len(),
            first.mistake
        ),
        [] if after.codings_caught > before.codings_caught => {
            format!("{it_catches} some forms of a new mistake, and your cases still catch {now}.\n")
        }
        [] if is_partly_scored => {
            format!("Too large to score in full; your cases still catch {now}.\n")
        }
        [] => format!("{it_catches} nothing new, and your cases still catch {now}.\n"),
    }
}
