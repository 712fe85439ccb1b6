//! A solution file, built and ready to start.

use std::path::Path;
use std::time::Duration;

use super::languages::{Built, Source, submitted_part};
use super::{Cache, Cancel, Halt, Language};
use crate::files::{Remark, read_text};
use crate::problem::Rules;
use crate::text::{clipped, printable, shown_path};

const MAX_MESSAGE_LINES: usize = 50;

/// What building needs besides the source.
#[derive(Clone)]
pub struct Workshop {
    pub cache: Cache,
    pub cancel: Cancel,
    pub compile_limit: Duration,
}

impl Workshop {
    pub const COMPILE_LIMIT: Duration = Duration::from_secs(30);

    pub fn new(cancel: Cancel) -> Result<Self, Halt> {
        Ok(Self { cache: Cache::of_user()?, cancel, compile_limit: Self::COMPILE_LIMIT })
    }

    /// For compiling the judge's own code, to which a low limit of the user's does not apply.
    pub fn patient(&self) -> Self {
        Self { compile_limit: self.compile_limit.max(Self::COMPILE_LIMIT), ..self.clone() }
    }
}

pub struct Program {
    pub(super) built: Built,
    pub(super) origin: Origin,
    pub(super) cancel: Cancel,
}

impl Program {
    pub fn from_file(path: &Path, rules: Rules, workshop: &Workshop) -> Result<Self, Halt> {
        let text = read_text(path)?;
        let language = Language::of(path)?;
        if text.trim().is_empty() {
            return Err(
                Remark::at(path, 1, "the file is empty; `ladder new` writes a starter").into()
            );
        }
        Self::from_text(&shown_path(path), &text, language, rules, workshop)
    }

    pub fn from_text(
        name: &str,
        text: &str,
        language: &'static Language,
        rules: Rules,
        workshop: &Workshop,
    ) -> Result<Self, Halt> {
        let source = (language.adapt)(&submitted_part(text), rules);
        let Source { call, notes, .. } = &source;
        let origin =
            Origin { name: name.into(), text: text.into(), language, notes: notes.clone() };
        // A file without the function is compiled all the same, since a syntax error may hide it.
        match ((language.build)(&source, workshop), call) {
            (Ok(built), Ok(_)) => Ok(Self { built, origin, cancel: workshop.cancel.clone() }),
            (Ok(_), Err(cause)) => Err(origin.unusable(cause)),
            (Err(Halt::CompileError(messages)), _) => {
                if !messages.contains(language.source_name) {
                    check_toolchain(language, workshop)?;
                }
                Err(origin.compile_error(&messages))
            }
            (Err(halt), _) => Err(halt),
        }
    }

    pub fn language(&self) -> &'static Language {
        self.origin.language
    }
}

/// Builds the starter afresh. If that fails too, the toolchain is at fault and not the solution.
fn check_toolchain(language: &Language, workshop: &Workshop) -> Result<(), Halt> {
    let never_cached = format!("{}\n// {:?}\n", language.starter, std::time::SystemTime::now());

    match (language.build)(&(language.adapt)(&never_cached, Rules::default()), &workshop.patient())
    {
        Err(Halt::CompileError(messages)) => Err(language.tools[0].broken(&messages)),
        built => built.map(drop),
    }
}

/// The user's file, for putting tools' messages in its terms.
///
/// Builds are shared between files of the same content, so tools see every solution under the
/// language's `source_name`.
pub(super) struct Origin {
    name: String,
    text: String,
    pub language: &'static Language,
    notes: Vec<String>,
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
        let foreign_macro = messages.contains("cannot find macro").then(|| {
            "a macro from another crate cannot be used; only the standard library is there"
                .to_owned()
        });
        let notes = prose.iter().chain(&foreign_macro).chain(&self.notes);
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
