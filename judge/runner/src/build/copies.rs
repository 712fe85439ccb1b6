//! Builds many copies of a solution as one program, since a build for each would be slow.

use tempfile::TempDir;

use super::{Attempt, Builder, Message, Mode, Recipe, Runner, Source};
use crate::process::RunError;
use crate::syntax::Parsed;

pub struct Copies {
    pub runner: Box<dyn Runner>,
    _directory: TempDir,
}

impl Copies {
    /// Each copy has a number. The first is the solution as it is, and `recipe` is what that took to
    /// build. The inner error is the compiler's.
    pub fn build(
        copies: &[(usize, &Parsed)],
        recipe: &Recipe,
        source: &Source,
        builder: &Builder,
    ) -> Result<Result<Self, Vec<Message>>, RunError> {
        let source = Source { mode: Mode::Copies, ..source.clone() };
        let builder = builder.for_own_code();
        let compiler = (source.language.find_compiler)(&source, &builder)?;
        let directory = builder.directory_for_a_build()?;
        // The copies already lack the parts that were excluded.
        let recipe = Recipe { excluded: Vec::new(), ..recipe.clone() };
        let attempt = Attempt {
            source: &source,
            file: copies[0].1,
            copies,
            recipe: &recipe,
            directory: directory.path(),
            builder: &builder,
        };
        let errors = compiler.compile(attempt)?;
        if !errors.is_empty() {
            return Ok(Err(errors));
        }
        Ok(Ok(Self { runner: compiler.runner(attempt)?, _directory: directory }))
    }
}
