//! What the user's file can tell: the part that is submitted, its lines, and errors in its terms.

use std::path::{self, Path, PathBuf};

use problem::Rules;
use problem::files::{FileMessage, read_bytes, text_from_bytes};
use problem::text::{clipped, printable, shown_path};

use super::{Function, Language, Mode, Source, left_out, markers};
use crate::process::{Crash, CrashCause, CrashKind, CrashReport, Frame, RunError};
use crate::syntax::Parsed;

/// Both are far above any real solution, and keep the work on its syntax tree short.
const MOST_SOURCE_KIB: usize = 512;
const MOST_NESTING: usize = 500;
const MOST_CALLERS: usize = 5;

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self, FileMessage> {
        let saved = read_bytes(path)?;
        let text = text_from_bytes(&saved, path)?;
        if text.trim().is_empty() {
            return Err(FileMessage::at(
                path,
                1,
                "the file is empty; `ladder new` writes a starter",
            ));
        }
        if text.len() > MOST_SOURCE_KIB << 10 {
            let cause = format!("a solution may have at most {MOST_SOURCE_KIB} KiB of code");
            return Err(FileMessage::at(path, 1, cause));
        }
        if let Some(node) = language.parse(&text).root().first_deeper_than(MOST_NESTING) {
            let cause = format!("the code is nested more than {MOST_NESTING} levels deep");
            return Err(FileMessage::at(path, node.line(), cause));
        }
        Ok(Self { saved: saved.into(), ..Self::new(path, &text, language) })
    }

    pub fn new(path: &Path, text: &str, language: &'static Language) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
            saved: text.as_bytes().into(),
            language,
            rules: Rules::default(),
            question: None,
            mode: Mode::Judge,
            wraps: false,
        }
    }

    /// The part that an editor plug-in would submit. Every byte of it is where it is in the file.
    pub fn submitted(&self) -> Parsed {
        self.language.parse(&markers::submitted(&self.text))
    }

    pub fn absolute_path(&self) -> PathBuf {
        path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// The name that a build records for the file. Only a debugger needs the user's own, and without
    /// it, files of the same content share a build.
    pub fn name_in_build(&self) -> String {
        match self.mode {
            Mode::Debug => self.absolute_path().to_string_lossy().into_owned(),
            _ => self.language.source_name.into(),
        }
    }

    /// Counted from 1, and trimmed.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    /// The message with the user's name for the file.
    pub fn renamed(&self, message: &str) -> String {
        let name = self.language.source_name;
        message.replace(&format!("./{name}"), name).replace(name, &shown_path(&self.path))
    }

    /// For a file that gets no verdict.
    pub fn unusable(&self, cause: &str) -> RunError {
        RunError::Fault(format!("{}: {}", shown_path(&self.path), printable(cause)))
    }

    /// For a failure in our own call, which is never the solution's verdict.
    pub(crate) fn uncallable(&self, function: &Function, cause: &str) -> RunError {
        RunError::Fault(format!(
            "{}:{}: `{}` cannot be called with two words and a list: {}",
            shown_path(&self.path),
            function.line.max(1),
            function.name,
            printable(&self.renamed(cause))
        ))
    }

    /// The error at its innermost line, the calls that led there, and the code. A crash with no line
    /// of its own is put at the judged function. `age` is the note on an older runtime.
    pub fn crash(&self, report: CrashReport, judged: &Function, age: Option<String>) -> Crash {
        let CrashReport { kind, mut error, mut frames, cause, .. } = report;
        let known = &self.language.vocabulary.errors;
        let mut cause = cause.or_else(|| known.cause_of(&error));
        if let Some(CrashCause::UndefinedName(name)) = &cause
            && let Some(line) = left_out::line_left_out(self, name)
        {
            cause = Some(CrashCause::OutsideMarkers { name: name.clone(), line });
        } else if let Some(note) = age
            && cause != Some(CrashCause::ListUsedAsSet)
            && known.of_age.iter().any(|phrase| error.contains(phrase))
        {
            error += &format!("\nnote: {note}");
        }
        frames.retain(|frame| self.line(frame.line).is_some());
        // The stack may run out in any call, but the one that fills it is the one that repeats.
        if kind == CrashKind::StackOverflow {
            let repeats = |frame: &Frame| frames.iter().filter(|other| *other == frame).count();
            let first = (0..frames.len()).rev().max_by_key(|&index| repeats(&frames[index]));
            frames.drain(..first.unwrap_or(0));
        }
        let error = self.renamed(error.trim_end()).replace('\n', "\n    ");
        let (path, headline) =
            (shown_path(&self.path), printable(error.lines().next().unwrap_or_default()));
        let Some((innermost, callers)) = frames.split_first() else {
            let message = match judged.line {
                0 => error,
                line => format!("{path}:{line}: in the call of `{}`: {error}", judged.name),
            };
            return Crash { kind, message: printable(&message), headline, line: None, cause };
        };
        let mut rows = vec![format!("{path}:{}: {error}", innermost.line)];
        for caller in callers {
            let row = match caller.function.as_str() {
                "" => format!("    called from line {}", caller.line),
                function => format!("    called from line {}, in {function}", caller.line),
            };
            if caller.line != innermost.line && !rows.contains(&row) && rows.len() <= MOST_CALLERS {
                rows.push(row);
            }
        }
        let code = self.line(innermost.line).unwrap_or_default();
        rows.push(format!("{:>4} | {}", innermost.line, clipped(code, 200)));
        let message = printable(&rows.join("\n"));
        Crash { kind, message, headline, line: Some(innermost.line), cause }
    }
}
