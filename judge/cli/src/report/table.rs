//! The verdicts on many files, a row each.

use std::path::Path;

use harness::judge::{Summary, Verdict};
use harness::report::{BAD, BOLD, DIM, GOOD, Layout, PASSED, failure_in_a_line, paint};
use problem::text::{clipped, count, duration, grouped, shown_path};
use textwrap::core::display_width;

const QUESTION_WIDTH: usize = "question".len();
const VERDICT_WIDTH: usize = "Memory Limit Exceeded".len();
/// With less room than this, the last column goes on a line of its own.
const NARROWEST_DETAIL: usize = 24;

/// Gives each row as soon as its file is judged, and keeps only the counts.
pub struct Table {
    layout: Layout,
    file_width: usize,
    passed: usize,
    rejected: usize,
    not_judged: usize,
}

impl Table {
    pub fn new<'a>(files: impl IntoIterator<Item = &'a Path>, layout: Layout) -> Self {
        let widths = files.into_iter().map(|file| display_width(&shown_path(file)));
        let file_width = widths.fold("file".len(), usize::max);
        Self { layout, file_width, passed: 0, rejected: 0, not_judged: 0 }
    }

    pub fn heading(&self) -> String {
        let [file, question, verdict, detail] =
            ["file", "question", "verdict", "slowest case, or bug"].map(|it| paint(DIM, it));
        self.row([&file, &question, &verdict], &detail)
    }

    pub fn judged(&mut self, file: &Path, summary: &Summary) -> String {
        let verdict = match summary.verdict() {
            Verdict::Accepted => {
                self.passed += 1;
                let title = Verdict::Accepted.title();
                if summary.is_of_chosen_cases { paint(BOLD, PASSED) } else { paint(GOOD, title) }
            }
            rejection => {
                self.rejected += 1;
                paint(BAD, rejection.title())
            }
        };
        // A file that does not compile has no known question.
        let question = if summary.compile_error.is_some() { "" } else { summary.question.name() };
        self.row([&shown_path(file), question, &verdict], &detail(summary))
    }

    pub fn not_judged(&mut self, file: &Path, cause: &str) -> String {
        self.not_judged += 1;
        let mut cause = cause.lines().next().unwrap_or_default();
        // The row already names the file.
        if let Some(rest) = cause.strip_prefix(&format!("{}:", shown_path(file))) {
            cause = rest.split_once(' ').map_or(rest, |(_line, text)| text);
        }
        self.row([&shown_path(file), "", &paint(BAD, "Not judged")], cause)
    }

    /// `flags` are those of this run, each after a space.
    pub fn totals(&self, flags: &str) -> String {
        let files = count(self.passed + self.rejected + self.not_judged, "file");
        let mut text = format!(
            "\nOf {files}, {} passed, {} failed",
            grouped(self.passed),
            grouped(self.rejected)
        );
        if self.not_judged > 0 {
            text += &format!(", {} could not be judged", grouped(self.not_judged));
        }
        text += ".\n";
        if self.rejected > 0 {
            let label = paint(DIM, "To see a file's failing input:");
            text += &format!("{label} {} judge FILE{flags}\n", self.layout.program);
        }
        text
    }

    fn row(&self, cells: [&str; 3], detail: &str) -> String {
        let mut lead = String::new();
        for (cell, width) in cells.iter().zip([self.file_width, QUESTION_WIDTH, VERDICT_WIDTH]) {
            lead += &format!("{cell}{}", " ".repeat(width - display_width(cell) + 2));
        }
        if self.layout.wraps && display_width(&lead) + NARROWEST_DETAIL > self.layout.width {
            return format!("{}\n{}", lead.trim_end(), self.layout.paragraph("    ", detail));
        }
        self.layout.paragraph(&lead, detail)
    }
}

fn detail(summary: &Summary) -> String {
    if let Some(error) = &summary.compile_error {
        return clipped(&error.headline(), 120);
    }
    if let Some(failure) = summary.failures.first() {
        return match &failure.explanation {
            Some(explanation) => explanation.kind.sentence().into(),
            None => format!("On {}, {}", failure.original.case.name, failure_in_a_line(failure)),
        };
    }
    let slowest =
        summary.slowest.iter().map(|(case, time)| format!("{} on {case}", duration(*time)));
    let parts: Vec<String> = slowest.chain(summary.notes.iter().cloned()).collect();
    parts.join(". ")
}
