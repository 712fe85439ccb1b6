//! Builds a file, or takes its build from the cache.

use std::fs;

use super::cache::CachedBuild;
use super::recipe_finder::RecipeFinder;
use super::{Builder, Choice, Recipe, Runner, Source, signature, write_files};
use crate::process::RunError;
use crate::syntax::Parsed;

/// Where a build keeps its [`Recipe`].
const RECIPE_FILE: &str = "recipe.json";
/// Changes whenever `Recipe` is stored differently, so that no older build is read.
const RECIPE_FORMAT: &str = "3";

pub struct Built {
    pub runner: Box<dyn Runner>,
    pub choice: Choice,
    pub recipe: Recipe,
    /// What the user should know about how the file is judged.
    pub notes: Vec<String>,
    /// Keeps the build's files on disk.
    pub _entry: Option<CachedBuild>,
}

pub fn build(source: &Source, builder: &Builder) -> Result<Built, RunError> {
    let compiler = (source.language.find_compiler)(source, builder)?;
    let file = source.submitted();
    let finder = RecipeFinder::new(source, &file, builder, &*compiler);

    let Source { question, mode, rules, .. } = source;
    let settings = format!("{question:?} {mode:?} {rules} {:?}", finder.candidates);
    let identity = compiler.identity(source, &file);
    let key = [env!("CARGO_PKG_VERSION"), RECIPE_FORMAT, &identity, &settings, &file.text];
    let entry = builder.cache.get_or_build(&key, |directory| {
        let recipe = finder.find(directory)?;
        write_files(directory, &[(RECIPE_FILE, &serde_json::json!(recipe).to_string())])
    })?;
    let recipe: Recipe = fs::read(entry.path.join(RECIPE_FILE))
        .and_then(|bytes| Ok(serde_json::from_slice(&bytes)?))
        .map_err(RunError::cannot("read a build from the cache"))?;

    let choice =
        finder.choose(&recipe.ruled_out).map_err(|cause| no_function(&cause, source, &file))?;
    let attempt = finder.attempt(&recipe, &entry.path);
    let mut notes = Vec::from_iter(choice.note.clone());
    notes.extend(signature::note(&choice, source));
    notes.extend(recipe.notes(&file.text));
    notes.extend(compiler.notes(attempt));
    Ok(Built { runner: compiler.runner(attempt)?, choice, recipe, notes, _entry: Some(entry) })
}

fn no_function(cause: &str, source: &Source, submitted: &Parsed) -> RunError {
    let question = source.question.unwrap_or_default();
    let names = [question.function(), question.function_in_snake_case()];
    if names.iter().any(|name| source.text.contains(name) && !submitted.text.contains(name)) {
        return source
            .unusable(&format!("{cause}; only the code between the plug-in's markers is judged"));
    }
    source.unusable(cause)
}
