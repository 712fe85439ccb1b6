//! A solution file, built and ready to start.

use std::path::Path;
use std::time::Duration;

use super::languages::{Built, Source, submitted_part};
use super::origin::Origin;
use super::{Cache, Cancel, Halt, Language};
use crate::files::{Remark, read_text};
use crate::problem::Rules;
use crate::text::shown_path;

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
        let submitted = submitted_part(text);
        let mut source = (language.adapt)(&submitted, rules);
        let is_import = |line: &str| {
            ["use ", "import ", "from ", "#include"].iter().any(|start| line.starts_with(start))
        };
        if let Some(index) = text
            .lines()
            .zip(submitted.lines())
            .position(|(line, kept)| is_import(line) && kept.is_empty())
        {
            source.notes.push(format!("the import on line {} is outside the part marked for submitting, so it is left out", index + 1));
        }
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
