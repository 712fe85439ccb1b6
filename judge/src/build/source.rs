//! The user's file, and tools' messages put in terms of it.

use std::path::{Path, PathBuf};

use crate::build::function::{self, Candidate, Choice};
use crate::build::notes;
use crate::files::{FileMessage, read_text};
use crate::languages::Language;
use crate::problem::{Question, Rules};
use crate::process::{Crash, CrashKind, RunError};
use crate::text::{clipped, printable, shown_path};

/// A compiler's first few errors are the ones to mend, and these rows leave them on one screen.
const MAX_MESSAGE_LINES: usize = 16;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
    pub language: &'static Language,
    /// The name under which tools see the file. It is the language's `source_name` for a build of
    /// ours, since builds are shared between files of the same content.
    pub name_for_tools: String,
    pub rules: Rules,
    /// The question that the user named, if any.
    pub question: Option<Question>,
    pub mode: Mode,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Judge,
    /// Unoptimised, with the user's own file name and lines.
    Debug,
    /// With a `trace` reply for each pass of the function's main loop.
    Trace,
}

impl Source {
    pub fn new(path: &Path, text: &str, language: &'static Language) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
            language,
            name_for_tools: language.source_name.into(),
            rules: Rules::default(),
            question: None,
            mode: Mode::Judge,
        }
    }

    pub fn read(path: &Path) -> Result<Self, FileMessage> {
        let text = read_text(path)?;
        let language = Language::of(path)?;
        if text.trim().is_empty() {
            return Err(FileMessage::at(
                path,
                1,
                "the file is empty; `ladder new` writes a starter",
            ));
        }
        Ok(Self::new(path, &text, language))
    }

    /// The text, with the lines that an editor plug-in would not submit made empty.
    pub(crate) fn submitted(&self) -> String {
        let is_marker = |line: &str, markers: &[&str]| {
            let comment = line.trim_start().trim_start_matches(['/', '#', '*']);
            comment.len() < line.trim_start().len()
                && markers.iter().any(|marker| comment.trim_start().starts_with(marker))
        };
        let opens = |line: &str| {
            let markers =
                ["@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin"];
            is_marker(line, &markers)
        };
        let closes = |line: &str| {
            is_marker(line, &["@lc code=end", "@leet end", "leetcode submit region end"])
        };
        let mut inside = !self.text.lines().any(opens);
        let mut kept = String::new();
        for line in self.text.lines() {
            inside &= !closes(line);
            kept.push_str(if inside { line } else { "" });
            kept.push('\n');
            inside |= opens(line);
        }
        kept
    }

    pub(crate) fn choose<'a, Call>(
        &self,
        candidates: &'a [Candidate<Call>],
    ) -> Result<(&'a Candidate<Call>, Choice), RunError> {
        function::choose(candidates, self.question).map_err(|cause| self.unusable(&cause))
    }

    /// Counted from 1, and trimmed.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    /// The message with the user's name for the file.
    pub(crate) fn renamed(&self, message: &str) -> String {
        let name = &self.name_for_tools;
        message.replace(&format!("./{name}"), name).replace(name, &shown_path(&self.path))
    }

    /// The lines of the file that a message names as `NAME:LINE`, in its order.
    pub(crate) fn lines_named(&self, message: &str) -> Vec<usize> {
        let line_in = |after_name: &str| {
            after_name.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        message.split(&self.name_for_tools).skip(1).filter_map(line_in).collect()
    }

    pub(crate) fn unusable(&self, cause: &str) -> RunError {
        let mut message = format!("{}: {}", shown_path(&self.path), printable(cause));
        let function = self.question.unwrap_or_default();
        let names = [function.function(), function.function_in_snake_case()];
        let submitted = self.submitted();
        if names.iter().any(|name| self.text.contains(name) && !submitted.contains(name)) {
            message += "; only the code between the plug-in's markers is judged";
        }
        RunError::Fault(message)
    }

    /// `own_notes` are the language's own, and must be true of these errors.
    pub(crate) fn compile_error(&self, messages: &str, own_notes: &[String]) -> RunError {
        let renamed = printable(&self.renamed(messages.trim_end()));
        let mut lines: Vec<String> = renamed.lines().map(|line| clipped(line, 400)).collect();
        if lines.len() > MAX_MESSAGE_LINES {
            lines.truncate(MAX_MESSAGE_LINES);
            lines.push("… and more".into());
        }
        let shared_notes = notes::on_errors(self, messages, &self.lines_named(messages));
        for note in shared_notes.iter().chain(own_notes) {
            lines.push(format!("note: {}", printable(note)));
        }
        RunError::CompileError(lines.join("\n"))
    }

    /// A crash at the first line of the file that the report names, which is quoted below it.
    pub(crate) fn crash(&self, kind: CrashKind, report: &str) -> Crash {
        let line = self.lines_named(report).first().copied();
        let mut message = self.renamed(report.trim_end());
        if let Some((line, code)) = line.and_then(|line| Some((line, self.line(line)?))) {
            message.push_str(&format!("\n{line:>4} | {}", clipped(code, 200)));
        }
        Crash { kind, message: printable(&message), line, explanation: None }
    }
}
