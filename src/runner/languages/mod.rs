//! What differs between languages: how a pasted file is adapted, built and started.

mod cpp;
mod java;
mod outline;
mod python;
mod rust;
mod tokens;

use std::path::Path;
use std::time::Duration;

use super::cache::Entry;
use super::os::Launch;
use super::toolchain::Tool;
use super::{Halt, Limits, Workshop};
use crate::files::Remark;
use crate::problem::Rules;
use crate::text::series;

/// LeetCode's and LintCode's names for the function.
const FUNCTION_NAMES: [&str; 2] = ["ladderLength", "ladder_length"];

pub struct Language {
    pub name: &'static str,
    /// The usual one first.
    extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// How long a process must run before its speed is worth measuring.
    pub warm_up: Duration,
    pub(super) starter: &'static str,
    comment: &'static str,
    /// The compiler first, and what runs the result last.
    pub(super) tools: &'static [Tool],
    /// The name under which tools see the user's file.
    pub(super) source_name: &'static str,
    /// Lines added above the user's first.
    pub(super) prelude_lines: usize,
    /// Allowed beyond the memory limit, for a runtime that enforces the limit on its own heap.
    pub(super) runtime_memory: u64,
    pub(super) adapt: fn(&str, Rules) -> Source,
    pub(super) build: fn(&Source, &Workshop) -> Result<Built, Halt>,
}

/// A solution as the compiler will see it. Every line keeps its number.
pub(super) struct Source {
    pub text: String,
    /// What the driver needs in order to call the function, or why there is none to call.
    pub call: Result<String, String>,
    /// What was removed, in case the rest does not compile without it.
    pub notes: Vec<String>,
}

type Launcher = dyn Fn(&Limits) -> Launch + Send + Sync;
type Locator = dyn Fn(&str) -> String + Send + Sync;

pub(super) struct Built {
    pub launch: Box<Launcher>,
    /// Turns the addresses in a crash report into lines.
    pub locate: Option<Box<Locator>>,
    _in_use: Vec<Entry>,
}

impl Language {
    pub const RUST: &'static Self = &rust::RUST;
    const ALL: [&'static Self; 4] = [Self::RUST, &cpp::CPP, &python::PYTHON, &java::JAVA];

    pub fn of(path: &Path) -> Result<&'static Self, Remark> {
        let extension = path.extension().unwrap_or_default();
        let matches = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.into_iter().find(matches).ok_or_else(|| {
            let known = Self::ALL.map(|language| format!(".{}", language.extensions[0]));
            Remark::on(
                path,
                format!("cannot tell the language; the name must end in {}", series(&known, "or")),
            )
        })
    }

    pub fn is_installed(&self) -> bool {
        self.tools.iter().all(|tool| tool.find().is_ok())
    }

    /// The problem in a comment, above a solution that compiles and is wrong.
    pub fn starter(&self) -> String {
        let problem = include_str!("../starters/problem.txt").lines();
        let comment: String = problem
            .map(|line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n")
            .collect();
        format!("{comment}\n{}", self.starter)
    }
}

/// Empties the lines that an editor plug-in would not submit.
pub(super) fn submitted_part(text: &str) -> String {
    let is_marker = |line: &str, markers: &[&str]| {
        let comment = line.trim_start().trim_start_matches(['/', '#', '*']);
        comment.len() < line.trim_start().len()
            && markers.iter().any(|marker| comment.trim_start().starts_with(marker))
    };
    let opens = |line: &str| {
        is_marker(line, &["@lc code=start", "@lc code=begin", "leetcode submit region begin"])
    };
    let closes = |line: &str| is_marker(line, &["@lc code=end", "leetcode submit region end"]);
    let mut inside = !text.lines().any(opens);
    let mut kept = String::new();
    for line in text.lines() {
        inside &= !closes(line);
        kept.push_str(if inside { line } else { "" });
        kept.push('\n');
        inside |= opens(line);
    }
    kept
}

/// Picks the function to call, given each candidate's owner (empty for a free function). Python's
/// and Java's drivers choose in the same way.
fn choose<'a, T>(
    candidates: &'a [T],
    owner: impl Fn(&T) -> &str,
    usual_name: &str,
) -> Result<&'a T, String> {
    let owned_by = |name| candidates.iter().find(|candidate| owner(candidate) == name);
    match (owned_by("Solution").or_else(|| owned_by("")), candidates) {
        (Some(chosen), _) | (None, [chosen]) => Ok(chosen),
        (None, []) => {
            Err(format!("there is no function `{usual_name}` that takes two words and a list"))
        }
        (None, _) => {
            let owners: Vec<_> =
                candidates.iter().map(|candidate| format!("`{}`", owner(candidate))).collect();
            Err(format!(
                "there are several solutions, in {}; name the one to judge `Solution`",
                series(&owners, "and")
            ))
        }
    }
}
