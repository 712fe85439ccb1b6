//! Puts tools' messages in terms of the user's file.

use super::{Halt, Language};
use crate::text::{clipped, printable};

const MAX_MESSAGE_LINES: usize = 50;
const DOUBLED: &str =
    "the file has several solutions of the same name; keep one, or rename the others";
/// What a compiler says, and what it means for a pasted file.
const KNOWN_CAUSES: [(&str, &str); 4] = [
    (
        "cannot find macro",
        "a macro from another crate cannot be used; only the standard library is there",
    ),
    ("duplicate definitions with name `ladder_length`", DOUBLED),
    ("redefinition of 'class Solution'", DOUBLED),
    ("duplicate class: Solution", DOUBLED),
];

/// Builds are shared between files of the same content, so tools see every solution under the
/// language's `source_name`.
pub struct Origin {
    pub name: String,
    pub text: String,
    pub language: &'static Language,
    pub notes: Vec<String>,
}

impl Origin {
    pub fn renamed(&self, message: &str) -> String {
        let mut pieces = message.split(self.language.source_name);
        let mut renamed = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            renamed.truncate(renamed.trim_end_matches("./").len());
            renamed.push_str(&self.name);
            match self.line_in(piece) {
                Some((separator, line, rest)) => {
                    renamed.push_str(&format!("{separator}{line}{rest}"))
                }
                None => renamed.push_str(piece),
            }
        }
        renamed
    }

    /// The lines of the user's file that a message names, in its order.
    pub fn lines_named(&self, message: &str) -> Vec<usize> {
        let pieces = message.split(self.language.source_name).skip(1);
        pieces.filter_map(|piece| Some(self.line_in(piece)?.1)).collect()
    }

    /// Splits what follows a file's name at the line number, which is corrected for any prelude.
    fn line_in<'a>(&self, after_name: &'a str) -> Option<(&'static str, usize, &'a str)> {
        let separator =
            [":", "\", line "].into_iter().find(|separator| after_name.starts_with(separator))?;
        let number = &after_name[separator.len()..];
        let (digits, rest) =
            number.split_at(number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len()));
        Some((
            separator,
            digits.parse::<usize>().ok()?.saturating_sub(self.language.prelude_lines).max(1),
            rest,
        ))
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    pub fn unusable(&self, cause: &str) -> Halt {
        Halt::Fault(format!("{}: {}", self.name, printable(cause)))
    }

    pub fn compile_error(&self, messages: &str) -> Halt {
        let renamed = printable(&self.renamed(messages.trim_end()));
        let mut lines: Vec<String> = renamed.lines().map(|line| clipped(line, 400)).collect();
        if lines.len() > MAX_MESSAGE_LINES {
            lines.truncate(MAX_MESSAGE_LINES);
            lines.push("… and more".into());
        }
        // A compiler often notices prose only on the next line of code.
        let first = self.lines_named(messages).first().copied().unwrap_or_default();
        let before = (1..first).rev().find(|&number| self.line(number) != Some(""));
        let prose = [Some(first), before]
            .into_iter()
            .flatten()
            .find(|&number| self.line(number).is_some_and(is_prose));
        let prose = prose.map(|number| {
            format!("line {number} looks like prose, not code; remove it or make it a comment")
        });
        let cause =
            KNOWN_CAUSES.iter().find(|(sign, _)| messages.contains(sign)).map(|(_, cause)| *cause);
        let notes =
            prose.as_deref().into_iter().chain(cause).chain(self.notes.iter().map(String::as_str));
        lines.extend(notes.map(|note| format!("note: {}", printable(note))));
        Halt::CompileError(lines.join("\n"))
    }
}

fn is_prose(line: &str) -> bool {
    const CODE_STARTS: [&str; 14] = [
        "/", "*", "#", "\"", "if ", "elif ", "for ", "while ", "return ", "from ", "import ",
        "let ", "public ", "using ",
    ];
    let words = line.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count();
    let has_code = line.contains(['{', '}', '[', ';', '=', '#', '/']) || line.contains("def ");
    line.starts_with("```")
        || (words >= 4 && !has_code && !CODE_STARTS.iter().any(|start| line.starts_with(start)))
}
