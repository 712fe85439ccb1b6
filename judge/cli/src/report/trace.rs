//! A traced call, beside the levels that a right search reaches.

use explain::NoTrace;
use explain::tracing::table::{Heading, Row, Table, Unit};
use harness::report::{BAD, DIM, Layout, drawn_levels, paint, words_that_fit};
use problem::Search;
use problem::case::Case;
use problem::text::{clipped, count, grouped, one_line, quoted};
use textwrap::core::display_width;

const LEVELS_WIDTH: usize = 22;
/// One variable takes at most this many lines.
const MOST_LINES: usize = 2;
/// Past this many lines, or the layout's height, only the marked pass and the last one are shown.
const FULL_TABLE: usize = 24;
/// After the last pass, this many further levels are spelt out.
const MOST_LEVELS_LEFT: usize = 3;
const MARK: &str = ">";

/// One pass, or several in which nothing changed, or a gap.
struct TableRow<'a> {
    label: String,
    lines: Vec<String>,
    pass: Option<&'a Row>,
}

/// The widths of the three columns.
struct Columns {
    labels: usize,
    changes: usize,
    levels: usize,
}

pub fn trace(case: &Case, traced: &Result<Table, NoTrace>, layout: Layout) -> String {
    let reason = match traced {
        Ok(table) => return with_its_ending(case, table, layout),
        Err(NoTrace::AnotherResult) => "the result changed on a rerun",
        Err(NoTrace::CouldLoseData) => {
            "stopping this code again could cut short a file that it writes"
        }
        Err(NoTrace::DoesNotCompile) => "this file does not compile with tracing added",
    };
    layout.paragraph("", &format!("There is no trace, since {reason}."))
}

fn with_its_ending(case: &Case, table: &Table, layout: Layout) -> String {
    let remark = match (&table.main_loop, table.rows.is_empty(), table.is_cut) {
        (Some(heading), false, false) => return passes(case, heading, table, layout),
        (Some(heading), false, true) => {
            let remark = "The trace stops here, because it reached its size limit.";
            return passes(case, heading, table, layout) + &layout.paragraph("", remark);
        }
        (_, _, true) => "The trace hit its limit before the search. Try a smaller input.".into(),
        (Some(heading), true, false) => format!("The call never entered {}.", place(heading)),
        (None, ..) => "No loop or recursion was found to trace.".into(),
    };
    layout.paragraph("", &remark)
}

fn place(heading: &Heading) -> String {
    format!("{} on line {}", quoted(&clipped(&heading.code, 32)), heading.line)
}

fn passes(case: &Case, heading: &Heading, table: &Table, layout: Layout) -> String {
    let place = place(heading);
    let (when, unit) = if heading.unit == Unit::Pass { ("after", "pass") } else { ("at", "call") };
    let first_label = if table.rows[0].is_marked { "> start" } else { "start" };
    let labels = first_label.len().max(2 * grouped(table.rows.len()).len() + 1);
    let levels_width = LEVELS_WIDTH.min(layout.width / 3);
    let changes = layout.width.saturating_sub(labels + levels_width + 5).max(8);
    let columns = Columns { labels, changes, levels: levels_width };

    let mut text = layout.paragraph("", &format!("Variables {when} each {unit} of {place}:"));
    let right_search = paint(DIM, fitted("a right search", columns.levels));
    text += &columns.line(&paint(DIM, unit), &paint(DIM, "what changed"), &right_search);
    let (levels, mut placed) = (levels(case), 0);
    let rows = table_rows(table, heading.unit, columns.changes);
    for row in shortened(rows, layout.height.min(FULL_TABLE), table.is_cut) {
        // A level stands beside the first pass that reaches one of its words.
        let mut beside = String::new();
        if levels.get(placed).is_some_and(|level| placed == 0 || row.reaches_any(level)) {
            beside = level_line(placed, &levels[placed], columns.levels);
            placed += 1;
        }
        let label = match row.is_marked() {
            true => paint(BAD, format!("{MARK} {}", row.label)),
            false => paint(DIM, &row.label),
        };
        text += &columns.line(&label, &row.lines[0], &beside);
        for line in &row.lines[1..] {
            text += &columns.line("", line, "");
        }
    }
    for (depth, level) in levels.iter().enumerate().skip(placed) {
        if depth == placed + MOST_LEVELS_LEFT && levels.len() > depth + 1 {
            let more = format!("… {}", count(levels.len() - depth, "more level"));
            return text + &columns.line("", "", &fitted(&more, columns.levels));
        }
        text += &columns.line("", "", &level_line(depth, level, columns.levels));
    }
    text
}

impl Columns {
    fn line(&self, label: &str, yours: &str, level: &str) -> String {
        let before = " ".repeat(self.labels.saturating_sub(display_width(label)));
        let after = " ".repeat(self.changes.saturating_sub(display_width(yours)));
        let line = format!("{before}{label}  {yours}{after} {} {level}", paint(DIM, "│"));
        line.trim_end().to_owned() + "\n"
    }
}

impl TableRow<'_> {
    fn gap() -> Self {
        Self { label: "…".into(), lines: vec!["and so on".into()], pass: None }
    }

    fn is_marked(&self) -> bool {
        self.pass.is_some_and(|pass| pass.is_marked)
    }

    fn reaches_any(&self, level: &[&str]) -> bool {
        self.pass.iter().flat_map(|pass| &pass.words).any(|word| level.contains(&word.as_str()))
    }
}

fn table_rows(table: &Table, unit: Unit, room: usize) -> Vec<TableRow<'_>> {
    let mut rows: Vec<TableRow> = Vec::new();
    let mut first_idle = None;
    for (index, pass) in table.rows.iter().enumerate() {
        let mut phrases = pass.changes.clone();
        phrases.extend(pass.returns_on.map(|line| format!("return on line {line}")));
        let label = match unit {
            Unit::Pass if index == 0 => "start".into(),
            Unit::Pass => grouped(index),
            Unit::Call if index + 1 == table.rows.len() => "end".into(),
            Unit::Call => grouped(index + 1),
        };
        let is_idle = phrases.is_empty() && !pass.is_marked && index > 0;
        match (&first_idle, rows.last_mut()) {
            (Some(first), Some(row)) if is_idle => row.label = format!("{first}-{label}"),
            _ => {
                first_idle = is_idle.then(|| label.clone());
                rows.push(TableRow { label, lines: flowed(&phrases, room), pass: Some(pass) });
            }
        }
    }
    rows
}

/// The last pass of a call that was cut short is only half there.
fn shortened(rows: Vec<TableRow>, most_lines: usize, is_cut: bool) -> Vec<TableRow> {
    let (last, mut kept, mut lines) = (rows.len() - 1, Vec::<TableRow>::new(), 0);
    for (index, row) in rows.into_iter().enumerate() {
        lines += row.lines.len();
        let is_kept = if index == last && index > 0 { !is_cut } else { lines <= most_lines };
        if is_kept || row.is_marked() || index == 0 {
            kept.push(row);
        } else if kept.last().is_some_and(|row| row.pass.is_some()) {
            kept.push(TableRow::gap());
        }
    }
    kept
}

/// As many phrases to a line as fit.
fn flowed(phrases: &[String], room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        let phrase = one_line(&clipped(phrase, (MOST_LINES + 1) * room));
        match lines.last_mut() {
            Some(line) if display_width(line) + 3 + display_width(&phrase) <= room => {
                *line += &format!("   {phrase}");
            }
            _ => {
                let options = textwrap::Options::new(room - 2).subsequent_indent("  ");
                let wrapped = textwrap::wrap(&phrase, options);
                lines.extend(wrapped.iter().take(MOST_LINES).map(|line| line.to_string()));
                if let Some(last) = lines.last_mut().filter(|_| wrapped.len() > MOST_LINES) {
                    *last += " …";
                }
            }
        }
    }
    if lines.is_empty() { vec![paint(DIM, "nothing")] } else { lines }
}

/// The words at each distance from the begin word, as far as the end word.
fn levels(case: &Case) -> Vec<Vec<&str>> {
    let search = Search::new(&case.input, case.rules);
    let mut levels = drawn_levels(&search).to_vec();
    // A word's number is its place in the list.
    levels.iter_mut().for_each(|level| level.sort_unstable());
    levels.iter().map(|level| search.spell(level)).collect()
}

fn level_line(depth: usize, words: &[&str], width: usize) -> String {
    let lead = format!("level {}: ", grouped(depth + 1));
    fitted(&lead, width) + &words_that_fit(words, width.saturating_sub(lead.len()))
}

fn fitted(text: &str, width: usize) -> String {
    if display_width(text) <= width { text.into() } else { clipped(text, width.saturating_sub(1)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_values_and_wide_levels_are_cut_to_fit() {
        let long = format!("q = [{}]", "word, ".repeat(50));
        let rows = flowed(&["a = 1".into(), "b = \x1b".into(), long], 30);
        assert_eq!(rows[0], "a = 1   b = \\u{1b}");
        assert!(rows.len() == 3 && rows.iter().all(|row| display_width(row) <= 30), "{rows:?}");
        let wide = format!("level 2: hot hot {}", paint(DIM, "+7"));
        assert_eq!(level_line(1, &["hot"; 9], LEVELS_WIDTH), wide);
    }
}
