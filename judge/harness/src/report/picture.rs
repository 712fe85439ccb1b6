//! Draws a breadth-first search in the terminal, a row for each level.

use std::ops::Range;

use problem::text::{clipped, count, grouped};
use problem::{Input, Search, first_difference};
use textwrap::core::display_width;

use super::style::{BAD, DIM, GOOD, Layout, MARK, paint};

/// A search with more levels shows this many at each end.
const MOST_LEVELS: usize = 32;
const LEVELS_AT_EACH_END: usize = 8;

pub fn picture(input: &Input, search: &Search, layout: Layout) -> String {
    let path = search.path();
    let levels = drawn_levels(search);
    let gutter = grouped(levels.len()).len().max("level".len());
    let room = layout.width.saturating_sub(gutter + 3);
    let ladder_width = if path.is_empty() { 0 } else { input.letters().max(4) + 4 };
    let row = |label: &str, bar: &str, text: &str| {
        format!("{} {text}", paint(DIM, format!("{label:>gutter$} {bar}"))).trim_end().to_owned()
            + "\n"
    };
    let remark = |bar: &str, style, text: &str| -> String {
        textwrap::wrap(text, room.max(1))
            .iter()
            .map(|line| row("", bar, &paint(style, line)))
            .collect()
    };

    let has_others = levels.iter().any(|level| level.len() > 1) && room >= ladder_width + 12;
    let heading = match (path.is_empty(), has_others) {
        (true, _) => "words reached".into(),
        (false, true) => format!("{:ladder_width$}also reached", "ladder"),
        (false, false) => "ladder".into(),
    };
    let mut text = row("level", "│", &paint(DIM, heading));
    let hidden = hidden_levels(levels.len());
    for (depth, level) in levels.iter().enumerate() {
        if hidden.contains(&depth) {
            if depth == hidden.start {
                let words = levels[hidden.clone()].iter().map(Vec::len).sum();
                text += &remark(
                    "┊",
                    DIM,
                    &format!("{} with {}", count(hidden.len(), "more level"), count(words, "word")),
                );
            }
            continue;
        }
        let rung = path.get(depth).map_or(String::new(), |&word| {
            let marked = marked(
                search.graph.words[word],
                search.graph.words[path[depth.saturating_sub(1)]],
                room,
            );
            format!("{marked}{:1$}", "", ladder_width.saturating_sub(display_width(&marked)))
        });
        let others: Vec<usize> =
            level.iter().copied().filter(|word| path.get(depth) != Some(word)).collect();
        text += &row(
            &grouped(depth + 1),
            "│",
            &(rung + &words_that_fit(&search.spell(&others), room.saturating_sub(ladder_width))),
        );
    }

    if path.is_empty() {
        text += &remark("×", BAD, &format!("the search ends here, without `{}`", input.end));
        let unreached = unreached(search);
        if !unreached.is_empty() {
            let lead = if room > 30 { "never reached: " } else { "missed: " };
            text += &row(
                "",
                " ",
                &(paint(DIM, lead)
                    + &words_that_fit(&search.spell(&unreached), room.saturating_sub(lead.len()))),
            );
        }
    }
    text
}

/// Up to the end's level, or all of them when it has none.
pub fn drawn_levels<'a>(search: &'a Search) -> &'a [Vec<usize>] {
    match search.length() {
        0 => &search.levels,
        length => &search.levels[..length],
    }
}

pub fn hidden_levels(levels: usize) -> Range<usize> {
    if levels > MOST_LEVELS { LEVELS_AT_EACH_END..levels - LEVELS_AT_EACH_END } else { 0..0 }
}

/// With the end first, if it is among them.
pub fn unreached(search: &Search) -> Vec<usize> {
    let mut words: Vec<usize> =
        (0..search.parent.len()).filter(|&word| search.parent[word].is_none()).collect();
    words.sort_by_key(|&word| Some(word) != search.end);
    words
}

/// Brackets mark the changed letter, so that it shows without colour.
fn marked(word: &str, previous: &str, room: usize) -> String {
    match first_difference(word, previous) {
        _ if word.len() + 2 > room => paint(GOOD, clipped(word, room.saturating_sub(1))),
        Some(at) => [
            paint(GOOD, &word[..at]),
            paint(MARK, format!("[{}]", &word[at..=at])),
            paint(GOOD, &word[at + 1..]),
        ]
        .concat(),
        None => paint(GOOD, word),
    }
}

/// As many words as fit, and a count of the rest.
pub fn words_that_fit(words: &[&str], room: usize) -> String {
    let each = words.first().map_or(1, |word| word.len() + 1);
    if words.len() * each <= room + 1 {
        return words.join(" ");
    }
    let shown = room.saturating_sub(grouped(words.len()).len() + 1) / each;
    let rest = format!("+{}", grouped(words.len() - shown));
    if rest.len() > room {
        return String::new();
    }
    words[..shown].iter().map(|word| format!("{word} ")).collect::<String>() + &paint(DIM, rest)
}
