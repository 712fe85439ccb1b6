//! One call: its input, and the solution's answer beside the right one.

use explain::Explanation;
use problem::case::Case;
use problem::text::{clipped, count, duration, grouped, printable};
use problem::{Answer, Flaw, Ladder, LadderDiff, MAX_ANSWER_BYTES, Question, Search};
use runner::build::Source;
use runner::process::{Call, Crash, Limits, Prints, Response, Timeout};
use runner::program::Session;
use similar::{ChangeTag, TextDiff};

use super::explanation::{self, Code};
use super::style::{BAD, DIM, GOOD, Layout, SCREEN_ROWS, paint};
use super::words::{ladder, list, why_no_ladder};
use crate::judge::Verdict;

const MOST_WORDS_IN_A_LADDER: usize = 12;
const MOST_ROWS_OF_A_CRASH: usize = 5;
const MOST_LADDERS_OF_A_KIND: usize = 3;
/// So few lines of prints are often the evidence, and are never cut to save a row.
const FEW_LINES: usize = 5;

/// The report of `ladder run`. The prints come first, so that the answer stays on the screen.
/// With no `explanation`, a crash is explained as far as its error goes. The explanation gives way
/// to `most_rows`.
pub fn single_call(
    case: &Case,
    call: &Call,
    explanation: Option<&Explanation>,
    session: &Session,
    most_rows: usize,
    layout: Layout,
) -> String {
    // A loop that never ends has printed the same thing thousands of times.
    let rows = if call.response.hit_a_limit() { 40 } else { usize::MAX };
    let verdict = Verdict::of(case, &call.response);
    let heading = match verdict {
        Verdict::Accepted => paint(GOOD, "Right answer"),
        _ => paint(BAD, verdict.title()),
    };
    let name = if case.name.is_empty() { String::new() } else { format!(" on {}", case.name) };
    let mut parts = vec![
        printed(&call.prints, rows, layout),
        format!("{heading}{name}\n{}", comparison(case, &call.response, session.limits, layout)),
    ];
    let of_crash = match &call.response {
        Response::Crash(crash) if explanation.is_none() => Explanation::of_crash(crash),
        _ => None,
    };
    let explanation = explanation.or(of_crash.as_ref());
    let room = most_rows.saturating_sub(layout.rows(&parts.join("\n")) + 1);
    parts.push(explained(explanation, &call.response, &session.program.source, room, layout));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// The input, and a diff from the right answer to the solution's.
pub fn comparison(case: &Case, response: &Response, limits: Limits, layout: Layout) -> String {
    let input = &case.input;
    let search = Search::new(input, case.rules);
    let mut text = field(layout, "begin", &input.begin)
        + &field(layout, "end", &input.end)
        + &field(layout, "word_list", &list(&input.words));

    let shortest = ladder(&search.ladder(), MOST_WORDS_IN_A_LADDER);
    if !case.is_hidden {
        if case.expected == 0 {
            text += &field(layout, "no ladder", &why_no_ladder(input, &search));
        } else if case.question == Question::Length {
            text += &field(layout, "shortest", &shortest);
        }
    }
    let expected = match case.question {
        Question::One if case.expected > 0 => shortest,
        _ => expected_in_brief(case),
    };
    let flaw = response.answer().and_then(|answer| case.flaw_in(answer));
    let actual = match (response, &flaw) {
        (Response::Returned(Answer::Words(words)), None | Some(Flaw::Ladder(_)))
            if !words.is_empty() =>
        {
            ladder(words, MOST_WORDS_IN_A_LADDER)
        }
        _ => actual_in_brief(case, response, limits),
    };

    match (flaw, response.answer()) {
        (Some(Flaw::Ladders(ladders)), _) => {
            text + &field(layout, "expected", &expected) + &ladder_diff(&ladders, layout)
        }
        (Some(Flaw::Ladder(flaw)), Some(Answer::Words(words)))
            if !words.is_empty() && !case.is_hidden =>
        {
            text + &diff(&expected, &actual, layout)
                + &field(layout, "fault", &flaw.describe(words, input, case.expected))
        }
        (None, Some(answer)) => {
            text += &(field(layout, "expected", &expected) + &field(layout, "actual", &actual));
            let ladders = if case.question == Question::All { answer.ladders() } else { &[] };
            text + &ladder_rows("  ", ladders, layout)
        }
        _ => text + &diff(&expected, &actual, layout),
    }
}

pub fn expected_in_brief(case: &Case) -> String {
    match case.question {
        Question::Length => case.expected.to_string(),
        _ if case.expected == 0 => "[]".into(),
        Question::One => format!("a ladder of {}", count(case.expected, "word")),
        Question::All => {
            let ladders = Search::new(&case.input, case.rules).count_ladders() as usize;
            format!("{} of {}", count(ladders, "ladder"), count(case.expected, "word"))
        }
    }
}

pub fn actual_in_brief(case: &Case, response: &Response, limits: Limits) -> String {
    let limit = duration(limits.time);
    match response {
        Response::TimeLimit(Timeout::Computing) => format!("no answer after {limit} of CPU time"),
        Response::TimeLimit(Timeout::Waiting) => format!("no answer after {limit} of waiting"),
        Response::MemoryLimit => format!("no answer within {} MiB of memory", limits.memory >> 20),
        Response::Crash(Crash { line: Some(line), .. }) => format!("a crash on line {line}"),
        Response::Crash(_) => "a crash".into(),
        Response::Returned(answer) => match (answer, case.flaw_in(answer)) {
            (Answer::Number(number), _) => number.to_string(),
            (_, Some(Flaw::Shape(shape))) => shape,
            (Answer::Words(words), _) if words.is_empty() => "[]".into(),
            (Answer::Words(words), _) => format!("a list of {}", count(words.len(), "word")),
            (Answer::Ladders(ladders), _) => count(ladders.len(), "ladder"),
            _ => format!("an answer over the limit of {} MiB", MAX_ANSWER_BYTES >> 20),
        },
    }
}

fn ladder_diff(diff: &LadderDiff, layout: Layout) -> String {
    ladder_rows(&paint(GOOD, "- missing"), &diff.missing, layout)
        + &ladder_rows(&paint(BAD, "+ unexpected"), &diff.unexpected, layout)
        + &ladder_rows(&paint(BAD, "+ repeated"), &diff.repeated, layout)
}

fn ladder_rows(label: &str, ladders: &[Ladder], layout: Layout) -> String {
    let mut rows: Vec<String> = (ladders.iter().take(MOST_LADDERS_OF_A_KIND))
        .map(
            |words| {
                if words.is_empty() { "[]".into() } else { ladder(words, MOST_WORDS_IN_A_LADDER) }
            },
        )
        .collect();
    if ladders.len() > MOST_LADDERS_OF_A_KIND {
        let others = grouped(ladders.len() - (MOST_LADDERS_OF_A_KIND - 1));
        rows[MOST_LADDERS_OF_A_KIND - 1] = format!("… and {others} more");
    }
    rows.iter().map(|row| labelled(layout, label, row)).collect()
}

fn diff(expected: &str, actual: &str, layout: Layout) -> String {
    let diff = TextDiff::from_lines(expected, actual);
    let rows = diff.iter_all_changes().map(|change| match change.tag() {
        ChangeTag::Delete => labelled(layout, &paint(GOOD, "- expected"), change.value()),
        ChangeTag::Insert => labelled(layout, &paint(BAD, "+ actual"), change.value()),
        ChangeTag::Equal => field(layout, "both", change.value()),
    });
    rows.collect()
}

pub fn field(layout: Layout, label: &str, value: &str) -> String {
    labelled(layout, &paint(DIM, format!("  {label}")), value)
}

fn labelled(layout: Layout, label: &str, value: &str) -> String {
    let padding = " ".repeat(13usize.saturating_sub(textwrap::core::display_width(label)));
    layout.paragraph(&format!("{label}{padding}"), value)
}

/// The explanation and any crash's error, within `most_rows` if they can be.
pub fn explained(
    explanation: Option<&Explanation>,
    response: &Response,
    source: &Source,
    most_rows: usize,
    layout: Layout,
) -> String {
    let (mut text, mut heading) = (String::new(), None);
    if let Response::Crash(crash) = response {
        // With room to spare, the error is shown whole.
        let rows = if most_rows > layout.height.max(SCREEN_ROWS) {
            most_rows
        } else {
            (most_rows / 4).clamp(1, MOST_ROWS_OF_A_CRASH)
        };
        match explanation {
            // Only the best line known has a row that starts with `FILE:LINE:`.
            Some(explanation) if explanation.line().is_some() => {
                text += &layout.paragraph(
                    &paint(DIM, "Error: "),
                    &clipped(&crash.headline, (rows.min(4) * layout.width).saturating_sub(20)),
                );
            }
            // The last row quotes the code, which the explanation does too.
            Some(_) if crash.line.is_some() => {
                heading =
                    crash.message.rsplit_once('\n').map(|(error, _)| within(error, rows, layout))
            }
            _ => text += &within(&crash.message, rows, layout),
        }
    }
    if let Some(explanation) = explanation {
        let code = Code { path: &source.path, text: &source.text };
        let rows = most_rows.saturating_sub(layout.rows(&text));
        text += &explanation::explanation(explanation, code, heading.as_deref(), rows, layout);
    }
    text
}

/// The start of an error. No line is indented or wrapped, since an editor looks for `FILE:LINE:` at
/// the start of one.
fn within(error: &str, most_rows: usize, layout: Layout) -> String {
    let mut text = String::new();
    for line in error.trim_end().lines() {
        let rows_left = most_rows.saturating_sub(layout.rows(&text));
        if rows_left > 0 {
            text += &(clipped(line, rows_left.saturating_mul(layout.width) - 1) + "\n");
        }
    }
    text
}

/// Within `most_rows`, its heading included, unless the lines are few. With no bound on rows, no
/// line is cut short either.
pub fn printed(prints: &Prints, most_rows: usize, layout: Layout) -> String {
    if prints.text.trim().is_empty() {
        return String::new();
    }
    let safe = printable(prints.text.trim_end());
    let mut lines: Vec<&str> = safe.lines().collect();
    let room = if lines.len() <= FEW_LINES { FEW_LINES } else { most_rows.max(2) - 1 };
    let is_cut = prints.is_cut || lines.len() > room;
    if lines.len() > room {
        // A single row is better spent on a print than on a gap.
        let gap = (room > 1).then_some("…");
        lines.splice((room / 2).max(1)..lines.len() - (room - 1) / 2, gap);
    }
    let heading = if is_cut {
        format!("It printed {} (truncated):", count(prints.total_bytes, "byte"))
    } else {
        "It printed:".into()
    };
    let fitted = |line: &str| match most_rows {
        usize::MAX => line.to_owned(),
        _ => clipped(&line.replace('\t', " "), layout.width - 5),
    };
    let rows = lines.iter().map(|line| format!("  {} {}\n", paint(DIM, "│"), fitted(line)));
    format!("  {}\n{}", paint(DIM, heading), rows.collect::<String>())
}
