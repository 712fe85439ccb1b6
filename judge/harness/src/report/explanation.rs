//! Draws an explanation as rustc draws an error: the cause, the code with its labels, and the help.

use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use explain::{Explanation, Label};
use problem::files::FileMessage;
use problem::text::{clipped, one_line, printable};
use textwrap::core::display_width;

use super::style::{BOLD, Layout, paint};

/// A line's number, the bar and the spaces around it.
const GUTTER: usize = 6;
/// The width of `   = help: `.
const HELP_MARGIN: usize = 11;
const SHORTEST_UNDERLINE: usize = 8;
const SPACES_FOR_A_TAB: &str = "    ";

/// The file that an explanation is about.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

/// Within `most_rows` if it can be, for which the last labels go first. `heading` stands above the
/// code when no line is suspected, and starts with `FILE:LINE:`.
pub fn explanation(
    explanation: &Explanation,
    code: Code,
    heading: Option<&str>,
    most_rows: usize,
    layout: Layout,
) -> String {
    let mut text = explanation.cause.as_ref().map_or(String::new(), |cause| reason(cause, layout));
    // No row that names a line is indented or wrapped, since an editor looks for it.
    let row =
        |line, about: &str| format!("{}\n", FileMessage::at(code.path, line, one_line(about)));
    match (&explanation.suspects[..], heading, explanation.labels.first()) {
        ([], Some(heading), _) => text += heading,
        ([], None, Some(_)) => text += "What your code does on this input:\n",
        (suspects, ..) => text.extend(suspects.iter().map(|one| row(one.line, &one.reason))),
    }
    let mut labels = &explanation.labels[..];
    loop {
        let whole =
            text.clone() + &drawing(explanation, labels, heading.is_some(), code.text, layout);
        match labels {
            [earlier @ .., _] if !earlier.is_empty() && layout.rows(&whole) > most_rows => {
                labels = earlier
            }
            _ => return whole,
        }
    }
}

pub fn reason(cause: &str, layout: Layout) -> String {
    layout.paragraph(&format!("{} ", paint(BOLD, "Why:")), &for_this_user(cause, layout))
}

fn for_this_user(text: &str, layout: Layout) -> String {
    printable(&text.replace("`ladder ", &format!("`{} ", layout.program)))
}

fn drawing(
    explanation: &Explanation,
    labels: &[Label],
    is_a_crash: bool,
    code: &str,
    layout: Layout,
) -> String {
    let lines = Vec::from_iter(code.lines());
    let mut labels = labels.to_vec();
    for suspect in &explanation.suspects {
        if labels.iter().all(|label| label.line != suspect.line) {
            labels.push(Label::of_line(suspect.line, String::new()));
        }
    }
    labels.retain(|label| (1..=lines.len()).contains(&label.line));
    labels.sort_by_key(|label| label.line);

    let mut group = Group::with_level(Level::ERROR);
    if !labels.is_empty() {
        let excerpt = Excerpt::new(&lines, &labels, layout.width.saturating_sub(GUTTER));
        let mut snippet = Snippet::source(excerpt.text).line_start(labels[0].line).fold(true);
        for (label, (span, text)) in labels.iter().zip(excerpt.marks) {
            // A crash has the first label.
            let is_primary = (is_a_crash && explanation.labels.first() == Some(label))
                || explanation.suspects.iter().any(|suspect| suspect.line == label.line);
            let kind = if is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
            snippet = snippet
                .annotation(kind.span(span).label(Some(text).filter(|text| !text.is_empty())));
        }
        group = group.element(snippet);
    }
    if let Some(help) = &explanation.help {
        let mut help = for_this_user(help, layout);
        if layout.wraps {
            help = textwrap::fill(&help, layout.width.saturating_sub(HELP_MARGIN).max(8));
        }
        group = group.element(Level::HELP.message(help));
    }
    if group.is_empty() {
        return String::new();
    }
    // The code has been made to fit, so the renderer has no need to cut it.
    let drawn = Renderer::styled().term_width(2 * layout.width + GUTTER).render(&[group]);
    // A bar with nothing beside it only takes up one of the few rows that a report has.
    let is_a_spacer = |row: &&str| anstream::adapter::strip_str(row).to_string().trim() == "|";
    let mut rows = Vec::from_iter(drawn.lines());
    let first = rows.iter().position(|row| !is_a_spacer(row)).unwrap_or(0);
    let rest = rows.split_off(first);
    rows.into_iter()
        .chain(rest.into_iter().filter(|row| !is_a_spacer(row)))
        .map(|row| format!("{row}\n"))
        .collect()
}

/// The lines from the first label to the last, made to fit with their labels.
struct Excerpt {
    text: String,
    /// The bytes that each label underlines, and its text.
    marks: Vec<(Range<usize>, String)>,
}

/// A line of code, safe for a terminal, and its label if it has one.
struct Row {
    indent: usize,
    code: String,
    /// Bytes of `code`, which has no indentation.
    mark: Option<(Range<usize>, String)>,
}

impl Row {
    fn new(line: &str, label: Option<&Label>, width: usize) -> Self {
        let shown = |code: &str| printable(code).replace('\t', SPACES_FOR_A_TAB);
        let whole = shown(line.trim_end());
        let indent = whole.len() - whole.trim_start().len();
        let offset = |column: usize| {
            let before = line.get(..column).map_or(whole.len(), |before| shown(before).len());
            before.clamp(indent, whole.len()) - indent
        };
        let mark = label.map(|Label { columns, text, .. }| {
            (
                offset(columns.start)..offset(columns.end),
                clipped(&one_line(text), width.saturating_sub(SHORTEST_UNDERLINE + 2)),
            )
        });
        let mut row = Self { indent, code: whole[indent..].into(), mark };
        // A long line is clipped around its label.
        if row.width_of_mark() > width
            && let Some((span, _)) = row.mark.as_mut().filter(|(span, _)| span.start > 0)
        {
            row.code.replace_range(..span.start, "…");
            *span = "…".len()..span.len() + "…".len();
        }
        row
    }

    /// The columns that its label needs, if the underline is cut to the shortest.
    fn width_of_mark(&self) -> usize {
        let Some((span, text)) = &self.mark else { return 0 };
        display_width(&self.code[..span.start]) + SHORTEST_UNDERLINE + 1 + display_width(text)
    }
}

impl Excerpt {
    /// Room is made by narrowing every indentation alike, and then by underlining less.
    fn new(lines: &[&str], labels: &[Label], width: usize) -> Self {
        let mut rows = Vec::new();
        for number in labels[0].line..=labels[labels.len() - 1].line {
            let label = labels.iter().find(|label| label.line == number);
            rows.push(Row::new(lines[number - 1], label, width));
        }
        let labelled = || rows.iter().filter(|row| row.mark.is_some());
        let common = labelled().map(|row| row.indent).min().unwrap_or(0);
        let indent = |row: &Row, divisor: usize| row.indent.saturating_sub(common) / divisor;
        let fits = |divisor: &usize| {
            labelled().all(|row| {
                indent(row, *divisor) + display_width(&row.code).max(row.width_of_mark()) <= width
            })
        };
        let divisor = [1, 2].into_iter().find(fits).unwrap_or(4);

        let mut excerpt = Self { text: String::new(), marks: Vec::new() };
        for row in &rows {
            let indent = indent(row, divisor).min(width.saturating_sub(row.width_of_mark()));
            let code = clipped(&row.code, width.saturating_sub(indent + 1));
            excerpt.text += &" ".repeat(indent);
            if let Some((span, text)) = &row.mark {
                let room = width.saturating_sub(indent + display_width(text) + 1);
                let end = span.end.min(clipped(&code, room).trim_end_matches('…').len());
                let start = span.start.min(end);
                let offset = excerpt.text.len();
                excerpt.marks.push((offset + start..offset + end, text.clone()));
            }
            excerpt.text += &(code + "\n");
        }
        excerpt
    }
}
