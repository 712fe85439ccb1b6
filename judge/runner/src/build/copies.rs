//! Builds many edited copies of a solution as one program, since a build for each would be slow.

use tempfile::TempDir;

use super::{Attempt, Builder, ErrorPlace, Mode, Recipe, Runner, Source};
use crate::process::RunError;
use crate::syntax::Parsed;

/// A compiler reports one phase's errors at a time, so it may take several builds to find them all.
const MOST_BUILDS: usize = 6;

pub struct Copies {
    pub runner: Box<dyn Runner>,
    /// The numbers of the copies that compiled.
    pub built: Vec<usize>,
    _directory: TempDir,
}

pub enum CopiesBuild {
    Done(Copies),
    /// Even the first does not compile as a copy. These of its lines have errors.
    FirstFails {
        lines: Vec<usize>,
    },
}

impl Copies {
    /// Each copy has a number. The first is the solution as it is, and `recipe` is what that
    /// took to build.
    pub fn build(
        copies: &[(usize, Parsed)],
        recipe: &Recipe,
        source: &Source,
        builder: &Builder,
    ) -> Result<CopiesBuild, RunError> {
        let source = Source { mode: Mode::Copies, ..source.clone() };
        let builder = builder.for_own_code();
        let compiler = (source.language.find_compiler)(&source, &builder)?;
        let directory = builder.directory_for_a_build()?;
        // The copies already lack the parts that were excluded.
        let recipe = Recipe { excluded: Vec::new(), ..recipe.clone() };
        let attempt = Attempt {
            source: &source,
            file: &copies[0].1,
            recipe: &recipe,
            directory: directory.path(),
            builder: &builder,
        };

        // One syntax error would hide every other copy's errors.
        let mut left = Vec::from_iter(copies.iter().map(|(number, copy)| (*number, copy)));
        if !attempt.file.root().has_error() {
            left.retain(|(_, copy)| !copy.root().has_error());
        }
        for _ in 0..MOST_BUILDS {
            let errors = compiler.compile_copies(attempt, &left)?;
            if errors.is_empty() {
                let built = left.iter().map(|(number, _)| *number).collect();
                return Ok(CopiesBuild::Done(Self {
                    runner: compiler.runner(attempt)?,
                    built,
                    _directory: directory,
                }));
            }
            let (before, mut lines) = (left.len(), Vec::new());
            for error in errors {
                match error.place {
                    ErrorPlace::Copy { number: 0, line } => lines.push(line),
                    ErrorPlace::Copy { number, .. } => left.retain(|(other, _)| *other != number),
                    _ => {}
                }
            }
            if !lines.is_empty() || left.len() == before {
                return Ok(CopiesBuild::FirstFails { lines });
            }
        }
        Ok(CopiesBuild::FirstFails { lines: Vec::new() })
    }
}
