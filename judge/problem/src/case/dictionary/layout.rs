//! Finds where a dictionary's words are: below any title, and in one column of a table.

use foldhash::HashSet;

use super::is_alphabetic;

/// A title and a heading row are looked for only this far down.
const MOST_LINES_ABOVE: usize = 30;
/// The top of a long file is enough to show how it is laid out.
const LINES_SAMPLED: usize = 200;
const WORD_HEADINGS: &str = "word words wordlist headword lemma term entry token spelling";
const OTHER_HEADINGS: &str =
    "count freq frequency rank id pos type kind note tags size length definition meaning";

pub struct Arrangement {
    /// How many lines are a title or a heading.
    pub lines_above: usize,
    /// The character between cells, and the index of the cell that holds the word.
    pub column: Option<(char, usize)>,
}

impl Arrangement {
    /// No line is blank. `letters` is the length of the words that are wanted.
    pub fn of(lines: &[&str], letters: usize) -> Self {
        let mut with_heading = None;
        for row in 0..lines.len().min(MOST_LINES_ABOVE) {
            let next = lines.get(row + 1).unwrap_or(&"");
            if let Some(column) = column_under_heading(lines[row], &lines[row + 1..]) {
                // Of a heading in two rows, the lower one names the columns.
                let is_named = cells(lines[row], column.0).into_iter().any(names_words);
                with_heading = Some(Self { lines_above: row + 1, column: Some(column) });
                if is_named
                    || !next.split(column.0).any(names_words)
                    || next.contains(char::is_numeric)
                {
                    break;
                }
            } else if is_same_table(lines[row], next) {
                break;
            }
        }
        if let Some(table) = with_heading {
            return table;
        }
        let Self { lines_above, column } = with_definitions(lines)
            .unwrap_or_else(|| Self { lines_above: title_lines(lines), column: None });
        // However unlike the rest it is, a word on a line of its own is not a title.
        let is_word = |line: &str| line.len() == letters && is_alphabetic(line);
        let title = lines[..lines_above].iter().take_while(|line| !is_word(line));
        Self { lines_above: title.count(), column }
    }

    /// The part of a line that holds words.
    pub fn words_in<'a>(&self, line: &'a str) -> &'a str {
        match self.column {
            Some((separator, index)) => cells(line, separator).get(index).unwrap_or(&""),
            None => line,
        }
    }
}

/// Whether this could be the heading of a column of words.
pub fn names_words(cell: &str) -> bool {
    is_among(cell, WORD_HEADINGS)
}

fn is_among(cell: &str, names: &str) -> bool {
    let cell = cell.trim_matches(['"', ',', ';', '\t']).replace([' ', '_'], "");
    names.split(' ').any(|name| name.eq_ignore_ascii_case(&cell))
}

fn separator(line: &str) -> char {
    ['\t', ';', '|', ','].into_iter().find(|&mark| line.contains(mark)).unwrap_or(' ')
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    if separator == ' ' {
        return line.split_whitespace().collect();
    }
    let mut is_quoted = false;
    let ends_cell = |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends_cell).map(|cell| cell.trim().trim_matches('"')).collect()
}

fn is_same_table(row: &str, next: &str) -> bool {
    let separator = separator(row);
    let filled = |row| cells(row, separator).iter().filter(|cell| !cell.is_empty()).count();
    !has_phrase(row) && filled(row) == filled(next)
}

/// A row is a heading if it has text above a column of numbers, or if it names its columns.
fn column_under_heading(line: &str, below: &[&str]) -> Option<(char, usize)> {
    let separator = separator(line);
    let heading = cells(line, separator);
    let rows: Vec<_> = below.iter().take(LINES_SAMPLED).map(|row| cells(row, separator)).collect();
    let names: Vec<&str> = heading.iter().copied().filter(|name| !name.is_empty()).collect();
    let ragged = rows.iter().filter(|row| row.len() != heading.len()).count();
    if names.len() < 2 || 2 * ragged > rows.len() {
        return None;
    }
    let is_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    let mostly = |index: usize, holds: &dyn Fn(&str) -> bool| {
        let matching = rows.iter().filter(|row| row.get(index).is_some_and(|cell| holds(cell)));
        2 * matching.count() > rows.len()
    };
    let has_digits = names.iter().any(|name| is_number(name));
    let tops_numbers = (0..heading.len()).any(|index| mostly(index, &is_number));
    let named = heading.iter().position(|name| names_words(name));
    let is_known = names.iter().any(|name| is_among(name, OTHER_HEADINGS));
    let is_uneven = separator != ' ' && names.iter().any(|name| name.len() != names[0].len());
    let are_all_known =
        names.iter().all(|name| names_words(name) || is_among(name, OTHER_HEADINGS));
    // A table's other columns have gaps, phrases or repeats, and rows of a plain list have none.
    let mut seen = HashSet::default();
    let is_grid_of_words =
        rows.iter().flatten().all(|cell| is_alphabetic(cell) && seen.insert(cell));
    // With no rows below it, a line is more likely to be the whole list.
    let names_others = if rows.is_empty() {
        are_all_known && is_uneven
    } else if is_grid_of_words {
        are_all_known
    } else {
        is_known || is_uneven
    };
    if has_digits || !(tops_numbers || (named.is_some() && names_others)) {
        return None;
    }
    let is_word = |cell: &str| !cell.is_empty() && cell.chars().all(char::is_alphabetic);
    let index = named.or_else(|| (0..heading.len()).find(|&index| mostly(index, &is_word)))?;
    Some((separator, index))
}

/// Word games' lists give each word a definition. Any lines above the first such entry are a title.
fn with_definitions(lines: &[&str]) -> Option<Arrangement> {
    let lines = &lines[..lines.len().min(LINES_SAMPLED)];
    for (gap, separator) in [("\t", '\t'), (" - ", '-'), (": ", ':'), (" ", ' ')] {
        let definitions = || lines.iter().filter_map(|line| definition_after(gap, line));
        if 2 * definitions().count() > lines.len().max(2) && definitions().any(has_phrase) {
            let lines_above =
                lines.iter().position(|line| definition_after(gap, line).is_some())?;
            return Some(Arrangement { lines_above, column: Some((separator, 0)) });
        }
    }
    None
}

fn definition_after<'a>(gap: &str, line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.split_once(gap)?;
    // After a mere space, only the capitals tell a word from what follows it.
    let stands_out = !word.contains(char::is_lowercase) && rest.contains(char::is_lowercase);
    (word.chars().all(char::is_alphabetic) && (gap != " " || stands_out)).then_some(rest)
}

/// Counts the lines at the top that are written unlike the lines below them.
fn title_lines(lines: &[&str]) -> usize {
    const SIGNS: [fn(&str) -> bool; 4] = [
        |line| line.starts_with(char::is_uppercase),
        |line| line.contains(char::is_lowercase),
        |line| line.contains(|c: char| c.is_ascii_digit()),
        |line| line.contains(['.', ':', '=', '!', '(']),
    ];
    let lines = &lines[..lines.len().min(LINES_SAMPLED)];
    let phrases_are_rare = 2 * lines.iter().filter(|line| has_phrase(line)).count() < lines.len();
    let is_rare_phrase = |line: &str| phrases_are_rare && has_phrase(line);
    let last_with_sign =
        SIGNS.map(|sign| lines.iter().rposition(|line| sign(line) && !is_rare_phrase(line)));

    let is_title = |line: &str, first_below: usize| {
        let is_row_of_words = !has_phrase(line) && line.trim_end_matches(',').contains(',');
        let mut signs = SIGNS.iter().zip(last_with_sign);
        let has_own_sign = signs.any(|(sign, last)| sign(line) && last < Some(first_below));
        let is_rule = !line.contains(char::is_alphanumeric);
        is_rule || is_rare_phrase(line) || (has_own_sign && !is_row_of_words)
    };
    // Only a title that opens with a sentence may be the greater part of a file.
    let is_sentence = |line: &&str| has_phrase(line) && line.starts_with(char::is_uppercase);
    let most =
        if lines.first().is_some_and(is_sentence) { lines.len() - 1 } else { lines.len() / 2 };
    let is_all_title = |&count: &usize| lines[..count].iter().all(|line| is_title(line, count));
    (1..=most.min(MOST_LINES_ABOVE)).rev().find(is_all_title).unwrap_or(0)
}

/// Whether two words have only a space between them.
pub fn has_phrase(line: &str) -> bool {
    line.as_bytes().windows(3).any(|three| {
        three[0].is_ascii_alphabetic() && three[1] == b' ' && three[2].is_ascii_alphabetic()
    })
}
