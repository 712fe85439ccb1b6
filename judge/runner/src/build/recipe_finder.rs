//! Finds what it takes to build a file. It is compiled as it is, and changed only where an error
//! shows the need.
//!
//! The errors of one attempt lead to the next, by the first of these that applies:
//!
//! 1. Supply what LeetCode would, or exclude scaffolding that fails ([`RecipeFinder::settle`]).
//! 2. Take the language's second way of compiling ([`RecipeFinder::fall_back`]).
//! 3. Rule out the function, if only our call of it fails ([`RecipeFinder::find`]).

use std::path::Path;
use std::time::SystemTime;

use problem::Question;

use super::candidates::candidates;
use super::compile_error::{compile_error, quoted};
use super::loading::error_on_loading;
use super::{
    Attempt, Builder, Choice, Compiler, ErrorPlace, Function, Message, Recipe, Scaffolding, Source,
    Stage, choice,
};
use crate::process::RunError;
use crate::syntax::Parsed;

pub struct RecipeFinder<'a> {
    source: &'a Source,
    file: &'a Parsed,
    builder: &'a Builder,
    compiler: &'a dyn Compiler,
    pub candidates: Vec<Function>,
}

/// A recipe that was tried. It works if there are no errors.
struct Tried {
    recipe: Recipe,
    errors: Vec<Message>,
}

impl Tried {
    /// Whether the file itself compiles, even if our call does not.
    fn has_no_error_of_its_own(&self) -> bool {
        self.errors.iter().all(|error| error.place == ErrorPlace::Call)
    }
}

impl<'a> RecipeFinder<'a> {
    pub fn new(
        source: &'a Source,
        file: &'a Parsed,
        builder: &'a Builder,
        compiler: &'a dyn Compiler,
    ) -> Self {
        let candidates = candidates(file, source.language, source.question);
        Self { source, file, builder, compiler, candidates }
    }

    pub fn choose(&self, ruled_out: &[Function]) -> Result<Choice, String> {
        choice::choose(
            &self.left(ruled_out),
            self.source.question,
            self.source.language.usual_owner,
        )
    }

    pub fn attempt<'b>(&'b self, recipe: &'b Recipe, directory: &'b Path) -> Attempt<'b> {
        let Self { source, file, builder, .. } = self;
        Attempt { source, file, copies: &[], recipe, directory, builder }
    }

    /// Leaves a finished build in `directory`. A file with no function to call is built all the same,
    /// since a syntax error may be what hides it.
    pub fn find(&self, directory: &Path) -> Result<Recipe, RunError> {
        let mut ruled_out = Vec::new();
        loop {
            let usual = self.settle(self.first_recipe(&ruled_out), directory)?;
            let tried = self.fall_back(usual, directory)?;
            if tried.errors.is_empty() {
                return Ok(tried.recipe);
            }
            let Some(function) = tried.recipe.function.clone() else {
                return Err(self.refusal(tried, directory));
            };
            if !tried.has_no_error_of_its_own() {
                return Err(self.refusal(tried, directory));
            }
            if !self.may_rule_out(&function, &ruled_out) {
                // An unfinished file swallows our call, so it is tried without one.
                let alone = self.settle(Recipe { function: None, ..tried.recipe }, directory)?;
                if alone.errors.is_empty() {
                    return Err(self.source.uncallable(&function, &tried.errors[0].text));
                }
                return Err(self.refusal(alone, directory));
            }
            ruled_out.push(function);
        }
    }

    fn left(&self, ruled_out: &[Function]) -> Vec<Function> {
        self.candidates.iter().filter(|one| !ruled_out.contains(one)).cloned().collect()
    }

    fn first_recipe(&self, ruled_out: &[Function]) -> Recipe {
        let function = self.choose(ruled_out).ok().map(|choice| choice.function);
        Recipe { function, ruled_out: ruled_out.to_vec(), ..Recipe::default() }
    }

    /// Whether a failed call of it leaves another to try: the language did not find what was
    /// assumed, or a condition has left out one of two definitions.
    fn may_rule_out(&self, function: &Function, ruled_out: &[Function]) -> bool {
        let is_twin =
            |other: &Function| other != function && other.full_name(".") == function.full_name(".");
        function.is_assumed || self.left(ruled_out).iter().any(is_twin)
    }

    /// Tries again for as long as the errors show something to supply or to exclude.
    fn settle(&self, mut recipe: Recipe, directory: &Path) -> Result<Tried, RunError> {
        let scaffolding =
            (self.source.language.scaffolding)(self.file.root(), recipe.function.as_ref());
        loop {
            let attempt = self.attempt(&recipe, directory);
            let (mut stage, mut errors) = (Stage::Compiling, self.compile(attempt)?);
            if errors.is_empty() && self.must_be_loaded(&recipe, &scaffolding) {
                stage = Stage::Loading;
                errors.extend(error_on_loading(self.compiler, attempt, &scaffolding)?);
            }
            if errors.is_empty() {
                return Ok(Tried { recipe, errors });
            }
            let mut lacking = self.compiler.lacking(&errors, attempt);
            lacking.retain(|needed| !recipe.supplied.contains(needed));
            if !lacking.is_empty() {
                recipe.supplied.extend(lacking);
            } else if recipe.exclude_failing(&scaffolding, &errors, stage, &self.file.text) {
                // What was supplied may have been for those parts alone.
                recipe.supplied.clear();
            } else {
                return Ok(Tried { recipe, errors });
            }
        }
    }

    /// If the second way fails too, the errors stay those of the usual way, which is LeetCode's.
    fn fall_back(&self, usual: Tried, directory: &Path) -> Result<Tried, RunError> {
        let mut in_file = usual.errors.clone();
        in_file.retain(|error| error.line().is_some());
        if in_file.is_empty() || !self.compiler.may_fall_back(&in_file) {
            return Ok(usual);
        }
        let fallback = Some(in_file[0].text.clone());
        let recipe = Recipe { fallback, ..self.first_recipe(&usual.recipe.ruled_out) };
        let second = self.settle(recipe, directory)?;
        Ok(if second.has_no_error_of_its_own() { second } else { usual })
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        match self.compiler.compile(attempt) {
            Err(RunError::CompileError(over_time)) => {
                Ok(vec![Message::new(ErrorPlace::Elsewhere, over_time.headline())])
            }
            compiled => compiled,
        }
    }

    /// Whether only loading can show that the function is there, or that no scaffolding is in the way.
    fn must_be_loaded(&self, recipe: &Recipe, scaffolding: &[Scaffolding]) -> bool {
        let is_in_doubt = recipe.function.as_ref().is_none_or(|function| function.is_assumed)
            || scaffolding.iter().any(|part| part.stage == Stage::Loading);
        is_in_doubt && self.source.language.finds_function_on_loading
    }

    /// The Compile Error, unless this machine is at fault.
    fn refusal(&self, Tried { recipe, mut errors }: Tried, directory: &Path) -> RunError {
        let (attempt, leetcode) =
            (self.attempt(&recipe, directory), &self.source.language.leetcode);
        if let Some(advice) = self.lack(&errors, attempt) {
            return self.source.unusable(&advice);
        }
        if errors.iter().any(|error| error.line().is_some()) {
            errors.retain(|error| error.line().is_some());
        } else if let Err(fault) = self.check_toolchain() {
            return fault;
        }
        // With no call, what stands in its place fails only after an unfinished file.
        for error in errors.iter_mut().filter(|error| error.place == ErrorPlace::Call) {
            error.place = ErrorPlace::Line { line: usize::MAX, column: None };
        }
        let mut notes = self.compiler.notes_on_errors(&errors, attempt);
        // An error with no line in the file may be in a library that needs a newer toolchain.
        notes.extend(self.compiler.version(self.builder).and_then(|own| leetcode.note_on_age(own)));
        compile_error(&errors, &notes, &recipe, self.source)
    }

    /// The advice for one of LeetCode's libraries that the file asks for in vain. Any of the errors
    /// may then be due to that, since a library can add methods to other types.
    fn lack(&self, errors: &[Message], attempt: Attempt) -> Option<String> {
        let leetcode = &self.source.language.leetcode;
        let lack_of = |path: &str, line| {
            let library = leetcode.library_of(path)?;
            (!self.compiler.has_library(path, attempt)).then(|| leetcode.advice(library, line))
        };
        for part in attempt.recipe.excluded.iter().map(|excluded| &excluded.part) {
            if let Some(imported) = &part.imported
                && let Some(lack) = lack_of(&imported.path, Some(*part.lines.start()))
            {
                return Some(lack);
            }
        }
        errors.iter().find_map(|error| {
            lack_of(&self.compiler.used_unimported(error, attempt)?, error.line())
        })
    }

    /// Builds the starter afresh. If that fails too, the toolchain is at fault and not the solution.
    fn check_toolchain(&self) -> Result<(), RunError> {
        if let Some(fault) = self.builder.cache.likely_fault() {
            return Err(fault);
        }
        let language = self.source.language;
        let starter = language.starter(Question::Length);
        let text = format!("{starter}\n{} {:?}\n", language.comment, SystemTime::now());
        let source = Source { text, question: None, ..self.source.clone() };
        let (file, builder) = (source.submitted(), self.builder.for_own_code());
        let directory = builder.directory_for_a_build()?;
        let finder = RecipeFinder::new(&source, &file, &builder, self.compiler);
        let errors = finder.settle(finder.first_recipe(&[]), directory.path())?.errors;
        if errors.is_empty() {
            return Ok(());
        }
        Err(language.tools[0].broken(&quoted(&errors, &source).to_string()))
    }
}
