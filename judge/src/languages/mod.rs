//! What differs between languages. Each is one folder, with its driver, starter and approaches.

mod cpp;
mod go;
mod java;
mod javascript;
mod native_debugger;
mod outline;
mod python;
mod quote;
pub mod rust;
mod signature;
mod statements;
mod tokens;
mod typescript;

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::build::function::Choice;
use crate::build::toolchain::Tool;
use crate::build::{Builder, Source};
use crate::files::FileMessage;
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{Cancel, CrashKind, Limits, Prints, Response, RunError};
use crate::text::series;

pub struct Language {
    pub name: &'static str,
    /// The value of `--language`.
    pub key: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// How long a process must run before its speed is worth measuring.
    pub warm_up: Duration,
    pub can_trace: bool,
    /// Each [`Approach`](crate::problem::Approach)'s name, and its source.
    pub approaches: &'static [(&'static str, &'static str)],
    /// Code that runs on its own, compiles under the judge, and is wrong.
    starter: fn(Question) -> String,
    pub(crate) comment: &'static str,
    /// The compiler first, and what runs the result last.
    pub(crate) tools: &'static [Tool],
    /// The name under which tools see the user's file.
    pub(crate) source_name: &'static str,
    /// Finds the language's own traps in a file.
    pub traps: fn(&str) -> Vec<Trap>,
    /// A compile error has been through [`Source::compile_error`].
    pub(crate) build: BuildStep,
}

type BuildStep = fn(&Source, &Builder) -> Result<Box<dyn Build>, RunError>;

/// Code that looks like a mistake peculiar to its language. That is only a guess, until the mended
/// source has passed the failing input.
pub struct Trap {
    pub line: usize,
    /// The whole file, with this one trap mended.
    pub mended: String,
    /// What is wrong and what to write instead, as sentences that quote the code.
    pub advice: String,
}

/// A finished build, whose files stay on disk while it lives.
pub(crate) trait Build: Send + Sync {
    fn choice(&self) -> &Choice;

    fn launch(&self, limits: &Limits) -> Launch;

    /// Runs the driver with `arguments` under a debugger. `scratch` is an empty folder for scripts.
    fn debug(
        &self,
        arguments: &[OsString],
        scratch: &Path,
        source: &Source,
        builder: &Builder,
    ) -> Result<(), RunError>;

    /// Makes sense of a driver's report, or of its death. A runtime's last words may be in `prints`,
    /// from which they are removed.
    fn crash(&self, kind: CrashKind, report: &str, _: &mut Prints, source: &Source) -> Response {
        Response::Crash(source.crash(kind, report))
    }

    /// More than the limit where a runtime or a sanitizer takes memory of its own.
    fn resident_memory_allowed(&self, limit: u64) -> u64 {
        limit
    }

    /// What the user should know about this build, whatever the verdict.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Language {
    pub const RUST: &'static Self = &rust::RUST;
    pub const ALL: &'static [&'static Self] = &[
        Self::RUST,
        &cpp::CPP,
        &python::PYTHON,
        &java::JAVA,
        &javascript::JAVASCRIPT,
        &typescript::TYPESCRIPT,
        &go::GO,
    ];

    pub fn of(path: &Path) -> Result<&'static Self, FileMessage> {
        let extension = path.extension().unwrap_or_default();
        let matches = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.iter().copied().find(matches).ok_or_else(|| {
            let known: Vec<_> =
                Self::ALL.iter().map(|one| format!(".{}", one.extensions[0])).collect();
            let known = series(&known, "or");
            FileMessage::on(path, format!("cannot tell the language; the name must end in {known}"))
        })
    }

    pub fn is_installed(&self) -> bool {
        let builder = Builder::new(Cancel::default());
        builder.is_ok_and(|builder| self.tools.iter().all(|tool| tool.find(&builder).is_ok()))
    }

    pub fn approach(&self, name: &str) -> Option<&'static str> {
        self.approaches.iter().find(|(known, _)| *known == name).map(|(_, source)| *source)
    }

    /// The problem in a comment, above the starting code.
    pub fn starter(&self, question: Question) -> String {
        let comment = |line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n";
        let statement: String = question.statement().lines().map(comment).collect();
        format!("{statement}\n{}", (self.starter)(question))
    }
}

impl FromStr for &'static Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_meant = |language: &Self| {
            let mut names = [language.key, language.name, language.extensions[0]].into_iter();
            names.any(|name| text.eq_ignore_ascii_case(name))
        };
        Language::ALL.iter().copied().find(is_meant).ok_or_else(|| {
            let keys: Vec<_> = Language::ALL.iter().map(|language| language.key.into()).collect();
            format!("the languages are {}", series(&keys, "and"))
        })
    }
}
