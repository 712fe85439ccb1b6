//! A traced call, beside the levels that a right search reaches.
//!
//! The first reply is `pass LINE CODE` for a loop, `call LINE NAME` for recursion, or `none`. Each
//! later one is the number of a pass with a line for each variable that changed, or `more` where
//! passes are left out. Pass 0 is the state before the loop.

use textwrap::core::display_width;

use super::Layout;
use super::style::{DIM, paint};
use crate::case::Case;
use crate::problem::Search;
use crate::text::{clipped, count, grouped, one_line, quoted};

const LEVELS_WIDTH: usize = 22;
/// One variable takes at most this many rows.
const MOST_ROWS: usize = 2;
/// Past this many rows, the remaining passes are left out.
const FULL_TABLE: usize = 28;

struct Pass<'a> {
    label: String,
    changes: Vec<&'a str>,
}

pub fn trace(case: &Case, replies: &[String], layout: Layout) -> String {
    let Some((heading, replies)) = replies.split_first() else { return String::new() };
    let [unit, line, code] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        return layout.paragraph("", "There is no loop or recursion to trace.");
    };
    let place = format!("{} on line {line}", quoted(code));
    if replies.is_empty() {
        return layout.paragraph("", &format!("The call never reached {place}."));
    }
    let when = if unit == "pass" { "after" } else { "at" };
    let mut passes = passes(replies);
    let gutter = passes.iter().map(|pass| display_width(&pass.label)).max().unwrap_or(0).max(4);
    let levels_width = LEVELS_WIDTH.min(layout.width / 3);
    let room = layout.width.saturating_sub(gutter + levels_width + 5).max(8);
    shorten(&mut passes, room);
    let row = |label: &str, yours: &str, level: &str| {
        let padding = " ".repeat(room.saturating_sub(display_width(yours)));
        let (label, bar) = (paint(DIM, format!("{label:>gutter$}")), paint(DIM, "│"));
        format!("{label}  {yours}{padding} {bar} {level}").trim_end().to_owned() + "\n"
    };

    let mut text = layout.paragraph("", &format!("Variables {when} each {unit} of {place}:"));
    text += &row(
        unit,
        &paint(DIM, "what changed"),
        &paint(DIM, fitted("a right search", levels_width)),
    );
    let levels = levels(case);
    let mut placed = 0;
    for pass in &passes {
        // A level stands beside the first pass that reaches one of its words.
        let mut beside = String::new();
        if levels.get(placed).is_some_and(|level| placed == 0 || pass.mentions_any(level)) {
            beside = level_row(placed, &levels[placed], levels_width);
            placed += 1;
        }
        for (index, yours) in flowed(&pass.changes, room).iter().enumerate() {
            text += &if index == 0 { row(&pass.label, yours, &beside) } else { row("", yours, "") };
        }
    }
    for (depth, level) in levels.iter().enumerate().skip(placed) {
        if depth == placed + 3 && levels.len() > depth + 1 {
            let more = format!("… {}", count(levels.len() - depth, "more level"));
            text += &row("", "", &fitted(&more, levels_width));
            break;
        }
        text += &row("", "", &level_row(depth, level, levels_width));
    }
    text
}

impl Pass<'_> {
    fn gap() -> Self {
        Self { label: "…".into(), changes: vec!["and so on"] }
    }

    fn mentions_any(&self, words: &[&str]) -> bool {
        let values = self.changes.iter().filter_map(|change| change.split_once(' '));
        values
            .flat_map(|(_, value)| value.split(|c: char| !c.is_alphabetic()))
            .any(|word| words.contains(&word))
    }
}

fn passes(replies: &[String]) -> Vec<Pass<'_>> {
    let mut passes: Vec<Pass> = Vec::new();
    for reply in replies {
        let mut lines = reply.lines();
        let pass = match lines.next().unwrap_or_default().parse() {
            Ok(0) => Pass { label: "start".into(), changes: lines.collect() },
            Ok(number) => Pass { label: grouped(number), changes: lines.collect() },
            Err(_) => Pass::gap(),
        };
        match passes.last_mut() {
            Some(idle) if idle.changes.is_empty() && pass.changes.is_empty() => {
                let first = idle.label.split('-').next().unwrap_or_default();
                idle.label = format!("{first}-{}", pass.label);
            }
            _ => passes.push(pass),
        }
    }
    // The first row has every variable, and those that never change would crowd out the rest.
    let name = |change: &str| change.split(' ').next().unwrap_or_default().to_owned();
    let changing: Vec<String> =
        passes.iter().skip(1).flat_map(|pass| &pass.changes).map(|change| name(change)).collect();
    if changing.iter().any(|name| name != "return") {
        passes[0].changes.retain(|change| changing.contains(&name(change)));
    }
    passes
}

fn shorten(passes: &mut Vec<Pass>, room: usize) {
    let mut rows = 0;
    for index in 0..passes.len().saturating_sub(2) {
        rows += flowed(&passes[index].changes, room).len();
        if rows > FULL_TABLE {
            passes.truncate(index);
            passes.push(Pass::gap());
            return;
        }
    }
}

/// As many changes to a row as fit.
fn flowed(changes: &[&str], room: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for change in changes {
        let change = one_line(change);
        match rows.last_mut() {
            Some(row) if display_width(row) + 3 + display_width(&change) <= room => {
                *row += &format!("   {change}");
            }
            _ => {
                let options = textwrap::Options::new(room - 2).subsequent_indent("  ");
                let wrapped = textwrap::wrap(&change, options);
                rows.extend(wrapped.iter().take(MOST_ROWS).map(|row| row.to_string()));
                if let Some(last) = rows.last_mut().filter(|_| wrapped.len() > MOST_ROWS) {
                    *last += " …";
                }
            }
        }
    }
    if rows.is_empty() { vec![paint(DIM, "nothing")] } else { rows }
}

/// The words at each distance from the begin word, as far as the end word.
fn levels(case: &Case) -> Vec<Vec<&str>> {
    let search = Search::new(&case.input, case.rules);
    let mut levels: Vec<Vec<&str>> = Vec::new();
    for (word, depth) in search.graph.words.iter().zip(search.depths()) {
        if let Some(depth) = depth {
            levels.resize(levels.len().max(depth + 1), Vec::new());
            levels[depth].push(word);
        }
    }
    if search.length() > 0 {
        levels.truncate(search.length());
    }
    levels
}

fn level_row(depth: usize, words: &[&str], width: usize) -> String {
    let mut row = format!("level {}:", grouped(depth + 1));
    for (index, word) in words.iter().enumerate() {
        let rest = if index + 1 < words.len() {
            format!(" +{}", words.len() - index - 1)
        } else {
            String::new()
        };
        if index > 0 && display_width(&format!("{row} {word}{rest}")) > width {
            row += &format!(" +{}", words.len() - index);
            break;
        }
        row += &format!(" {word}");
    }
    fitted(&row, width)
}

fn fitted(text: &str, width: usize) -> String {
    if display_width(text) <= width { text.into() } else { clipped(text, width.saturating_sub(1)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idle_passes_merge_and_constants_are_left_out() {
        let replies = ["0\nn = 3\nq = [a]", "1\nq = []", "2", "3", "4", "more"].map(String::from);
        let passes = passes(&replies);
        let labels: Vec<&str> = passes.iter().map(|pass| pass.label.as_str()).collect();
        assert_eq!(labels, ["start", "1", "2-4", "…"]);
        assert_eq!(passes[0].changes, ["q = [a]"]);
    }

    #[test]
    fn long_values_and_wide_levels_are_cut_to_fit() {
        let long = format!("q = [{}]", "word, ".repeat(50));
        let rows = flowed(&["a = 1", "b = \x1b", &long], 30);
        assert_eq!(rows[0], "a = 1   b = \\u{1b}");
        assert!(rows.len() == 3 && rows.iter().all(|row| display_width(row) <= 30), "{rows:?}");
        assert_eq!(level_row(1, &["hot"; 9], LEVELS_WIDTH), "level 2: hot hot +7");
    }
}
