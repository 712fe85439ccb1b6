//! Lists and ladders in a line.

use problem::text::{clipped, count, grouped, one_line};
use problem::{Input, Search};

/// The words, with the middle left out if there are more than `most`.
fn abridged(words: &[impl AsRef<str>], separator: &str, most: usize) -> String {
    let mut shown: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let gap = format!("… {} more …", grouped(words.len().saturating_sub(6)));
    if words.len() > most {
        shown.splice(4..words.len() - 2, [gap.as_str()]);
    }
    // A solution may return any text in place of a word.
    let safe: Vec<String> = shown.into_iter().map(|word| one_line(&clipped(word, 64))).collect();
    safe.join(separator)
}

pub fn list(words: &[String]) -> String {
    format!("[{}]", abridged(words, ", ", 24))
}

pub fn ladder(words: &[impl AsRef<str>], most: usize) -> String {
    abridged(words, " -> ", most)
}

pub fn why_no_ladder(input: &Input, search: &Search) -> String {
    let Input { begin, end, .. } = input;
    match search.end {
        None => format!("`{end}` is not in the word list"),
        Some(_) if search.reached() == 1 => format!("no listed word is one letter from `{begin}`"),
        Some(word) if search.graph.neighbours(word).next().is_none() => {
            format!("no listed word is one letter from `{end}`")
        }
        Some(_) => format!(
            "`{begin}` reaches {}, and `{end}` is not among them",
            count(search.reached() - 1, "other word")
        ),
    }
}
