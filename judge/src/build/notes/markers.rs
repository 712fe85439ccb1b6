//! Notes on code that an editor plug-in's markers leave out.

use super::{KEYWORDS, is_among, is_code, words};
use crate::build::Source;

const DEFINERS: [&str; 10] =
    ["def", "fn", "func", "function", "class", "struct", "const", "static", "var", "type"];

/// The lines of code that a plug-in's markers leave out, and those that they keep.
fn divided(source: &Source) -> [Vec<(usize, &str)>; 2] {
    let (mut left_out, mut kept) = (Vec::new(), Vec::new());
    for ((line, submitted), number) in source.text.lines().zip(source.submitted().lines()).zip(1..)
    {
        if is_code(line, source.language.comment) {
            if submitted.is_empty() { &mut left_out } else { &mut kept }.push((number, line));
        }
    }
    [left_out, kept]
}

/// For a name that only code outside the markers imports or defines.
pub fn left_out(source: &Source, name: &str) -> Option<String> {
    if name == "Solution" || is_among(name, KEYWORDS) {
        return None;
    }
    let [left_out, _] = divided(source);
    left_out.into_iter().find_map(|(number, line)| {
        let all: Vec<&str> = words(line).collect();
        let head: Vec<&str> = words(line.split(['(', '=']).next()?).collect();
        let what = match all[..] {
            _ if line.starts_with(char::is_whitespace) => return None,
            ["use" | "import" | "from", ..] if all.contains(&name) => "import",
            _ if all.windows(2).any(|pair| DEFINERS.contains(&pair[0]) && pair[1] == name) => {
                "definition"
            }
            _ if head.last() == Some(&name) && (head.len() > 1 || line.contains(" = ")) => {
                "definition"
            }
            _ => return None,
        };
        Some(format!(
            "the {what} on line {number} is outside the plug-in's markers, so `{name}` is not \
             submitted; move it inside them"
        ))
    })
}

/// For a marker that stands inside a class or a function.
pub fn cut_by_markers(source: &Source) -> Option<String> {
    let [left_out, kept] = divided(source);
    let is_inside_block = |line: &str| line.starts_with([' ', '\t', '}']);
    let braces = |lines: &[(usize, &str)], brace| {
        lines.iter().map(|(_, line)| line.matches(brace).count()).sum::<usize>()
    };
    let (&(first, opening), &(last, _)) = (kept.first()?, kept.last()?);
    let below = left_out.iter().find(|(number, _)| *number > last);
    let above = left_out.iter().rfind(|(number, _)| *number < first);
    let (opened, closed) = (braces(&kept, '{'), braces(&kept, '}'));
    let has_braces = source.language.comment != "#";
    if let Some((number, line)) = below
        && is_inside_block(line)
        && (!has_braces || opened > closed)
    {
        return Some(format!(
            "the code from line {number} on is below the plug-in's end marker, so it is left out; \
             move the marker down"
        ));
    }
    let (number, _) =
        above.filter(|_| if has_braces { closed > opened } else { is_inside_block(opening) })?;
    Some(format!(
        "the code up to line {number} is above the plug-in's start marker, so it is left out; move \
         the marker up"
    ))
}
