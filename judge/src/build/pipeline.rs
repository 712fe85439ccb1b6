//! Builds a file. It is compiled as it is, and changed only where an error shows the need.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::cache::{Entry, Key};
use super::choice::{self, Choice};
use super::messages::{self, Message, Place};
use super::{
    Attempt, Builder, Compiler, Function, Lack, Mode, Recipe, Runner, Source, Spare, Stage,
    markers, write_files,
};
use crate::problem::Question;
use crate::process::protocol::Reply;
use crate::process::{Driver, Event, Limits, NotStarted, RunError};
use crate::syntax::Parsed;

/// Where a build keeps its [`Stored`] recipe.
const RECIPE_FILE: &str = "recipe.json";

#[derive(Serialize, Deserialize)]
struct Stored {
    /// How many of the candidates could not be called.
    ruled_out: usize,
    /// Each part's index among the spare ones, and its error.
    set_aside: Vec<(usize, String)>,
    supplied: Vec<String>,
    fallback: Option<String>,
}

pub struct Built {
    pub runner: Box<dyn Runner>,
    pub choice: Choice,
    pub recipe: Recipe,
    /// What the user should know about how the file is judged.
    pub notes: Vec<String>,
    /// Keeps the build's files on disk.
    pub _entry: Option<Entry>,
}

/// The last recipe that was tried, and its errors.
struct Refusal(Recipe, Vec<Message>);

#[derive(Clone)]
struct Pipeline<'a> {
    source: &'a Source,
    file: &'a Parsed,
    builder: &'a Builder,
    compiler: &'a dyn Compiler,
    candidates: Vec<Function>,
}

pub fn build(source: &Source, builder: &Builder) -> Result<Built, RunError> {
    let compiler = (source.language.find_compiler)(source, builder)?;
    let file = source.submitted();
    let mut pipeline = Pipeline::new(source, &file, builder, &*compiler);

    let settings = format!(
        "{:?} {:?} {} {:?}",
        source.question, source.mode, source.rules, pipeline.candidates
    );
    let identity = compiler.identity(source, &file);
    let key = Key::of(&[env!("CARGO_PKG_VERSION"), &identity, &settings, &file.text]);
    let entry = builder.cache.get_or_build(&key, |folder| {
        let stored = pipeline.clone().find_recipe(folder)?;
        write_files(folder, &[(RECIPE_FILE, &serde_json::json!(stored).to_string())])
    })?;

    let stored = fs::read(entry.path.join(RECIPE_FILE))
        .and_then(|bytes| Ok(serde_json::from_slice(&bytes)?))
        .map_err(RunError::cannot("read a build from the cache"))?;
    let recipe = pipeline.restore(stored);
    let choice = pipeline.choose().map_err(|cause| no_function(&cause, source, &file))?;
    let attempt = pipeline.attempt(&recipe, &entry.path);
    let mut notes = Vec::from_iter(choice.note.clone());
    notes.extend(recipe.notes(&file.text));
    notes.extend(markers::note_on_a_cut(source));
    notes.extend(compiler.notes(attempt));
    Ok(Built { runner: compiler.runner(attempt)?, choice, recipe, notes, _entry: Some(entry) })
}

/// Starts a build's driver. If that fails, the solution is not at fault.
pub fn start(
    runner: &dyn Runner,
    limits: &Limits,
    source: &Source,
    builder: &Builder,
) -> Result<Driver, RunError> {
    let tools = source.language.tools;
    let mut launch = runner.launch(limits);
    launch.is_confined = builder.confines;
    match Driver::start(&launch, limits, &builder.cancel) {
        Ok(driver) => Ok(driver),
        Err(NotStarted::Error(error)) => Err(error),
        Err(NotStarted::Broken(printed)) => Err(builder
            .cache
            .likely_fault()
            .unwrap_or_else(|| tools[tools.len() - 1].broken(&printed))),
    }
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

impl<'a> Pipeline<'a> {
    fn new(
        source: &'a Source,
        file: &'a Parsed,
        builder: &'a Builder,
        compiler: &'a dyn Compiler,
    ) -> Self {
        let candidates = choice::candidates(file, source.language, source.question);
        Self { source, file, builder, compiler, candidates }
    }

    fn choose(&self) -> Result<Choice, String> {
        choice::choose(&self.candidates, self.source.question, self.source.language.usual_owner)
    }

    fn function(&self) -> Option<Function> {
        self.choose().ok().map(|choice| choice.function)
    }

    /// Drops the chosen function, which could not be called.
    fn rule_out(&mut self) {
        let chosen = self.function();
        self.candidates.retain(|candidate| Some(candidate) != chosen.as_ref());
    }

    /// Whether a failed call of it leaves another to try: the language did not find what was
    /// assumed, or a condition has left out one of two definitions.
    fn may_rule_out(&self, function: &Function) -> bool {
        let is_twin =
            |other: &Function| other != function && other.full_name(".") == function.full_name(".");
        function.is_assumed || self.candidates.iter().any(is_twin)
    }

    fn spare_parts(&self, recipe: &Recipe) -> Vec<Spare> {
        (self.source.language.spare_parts)(self.file.root(), recipe.function.as_ref())
    }

    fn attempt<'b>(&'b self, recipe: &'b Recipe, folder: &'b Path) -> Attempt<'b> {
        Attempt { source: self.source, file: self.file, recipe, folder, builder: self.builder }
    }

    fn restore(&mut self, Stored { ruled_out, set_aside, supplied, fallback }: Stored) -> Recipe {
        for _ in 0..ruled_out {
            self.rule_out();
        }
        let mut recipe =
            Recipe { function: self.function(), supplied, fallback, ..Recipe::default() };
        if !set_aside.is_empty() {
            let spare = self.spare_parts(&recipe);
            for (index, error) in set_aside {
                recipe.set_aside.extend(spare.get(index).map(|part| (part.clone(), error)));
            }
        }
        recipe
    }

    /// Leaves a finished build in `folder`. A file with no function to call is built all the same,
    /// since a syntax error may be what hides it.
    fn find_recipe(mut self, folder: &Path) -> Result<Stored, RunError> {
        let all_candidates = self.candidates.len();
        loop {
            let first = Recipe { function: self.function(), ..Recipe::default() };
            let Refusal(recipe, errors) = match self.compile_either_way(first, folder)? {
                Err(refusal) => refusal,
                Ok(recipe) => {
                    let spare = self.spare_parts(&recipe);
                    let indexed = recipe.set_aside.into_iter().filter_map(|(part, error)| {
                        Some((spare.iter().position(|one| one.range == part.range)?, error))
                    });
                    let ruled_out = all_candidates - self.candidates.len();
                    let Recipe { supplied, fallback, .. } = recipe;
                    return Ok(Stored {
                        ruled_out,
                        set_aside: indexed.collect(),
                        supplied,
                        fallback,
                    });
                }
            };
            let is_only_in_call = errors.iter().all(|error| error.place == Place::Call);
            match recipe.function.clone().filter(|_| is_only_in_call) {
                None => return Err(self.compile_error(&recipe, errors, folder)),
                Some(function) if self.may_rule_out(&function) => self.rule_out(),
                // An unfinished file swallows our call, so it is tried without one.
                Some(function) => {
                    return Err(
                        match self.compile(Recipe { function: None, ..recipe }, folder)? {
                            Ok(_) => self.source.uncallable(&function, &errors[0].text),
                            Err(Refusal(recipe, errors)) => {
                                self.compile_error(&recipe, errors, folder)
                            }
                        },
                    );
                }
            }
        }
    }

    /// The errors are those of the usual way, which is LeetCode's.
    fn compile_either_way(
        &self,
        first: Recipe,
        folder: &Path,
    ) -> Result<Result<Recipe, Refusal>, RunError> {
        let refusal = match self.compile(first.clone(), folder)? {
            Ok(recipe) => return Ok(Ok(recipe)),
            Err(refusal) => refusal,
        };
        let in_file: Vec<Message> =
            refusal.1.iter().filter(|one| one.line().is_some()).cloned().collect();
        if in_file.is_empty() || !self.compiler.may_fall_back(&in_file) {
            return Ok(Err(refusal));
        }
        let fallback = Some(in_file[0].text.clone());
        Ok(match self.compile(Recipe { fallback, ..first }, folder)? {
            Err(Refusal(_, errors)) if errors.iter().any(|one| one.place != Place::Call) => {
                Err(refusal)
            }
            outcome => outcome,
        })
    }

    /// Tries again for as long as the errors show something to supply or to set aside.
    fn compile(
        &self,
        mut recipe: Recipe,
        folder: &Path,
    ) -> Result<Result<Recipe, Refusal>, RunError> {
        let spare = self.spare_parts(&recipe);
        loop {
            let attempt = self.attempt(&recipe, folder);
            let (stage, errors) = self.errors_of(attempt, &spare)?;
            if errors.is_empty() {
                return Ok(Ok(recipe));
            }
            let mut lacking = self.compiler.lacking(&errors, attempt);
            lacking.retain(|name| !recipe.supplied.contains(name));
            if !lacking.is_empty() {
                recipe.supplied.extend(lacking);
            } else if recipe.set_aside_failing(&spare, &errors, stage, &self.file.text) {
                // What was supplied may have been for those parts alone.
                recipe.supplied.clear();
            } else {
                return Ok(Err(Refusal(recipe, errors)));
            }
        }
    }

    fn errors_of(
        &self,
        attempt: Attempt,
        spare: &[Spare],
    ) -> Result<(Stage, Vec<Message>), RunError> {
        let errors = match self.compiler.compile(attempt) {
            Err(RunError::CompileError(over_time)) => {
                vec![Message::new(Place::Elsewhere, over_time)]
            }
            compiled => compiled?,
        };
        let is_in_doubt =
            attempt.recipe.function.as_ref().is_none_or(|function| function.is_assumed)
                || spare.iter().any(|part| part.stage == Stage::Loading);
        if errors.is_empty() && is_in_doubt && self.source.language.finds_function_on_loading {
            return Ok((Stage::Loading, Vec::from_iter(self.error_on_loading(attempt, spare)?)));
        }
        Ok((Stage::Compiling, errors))
    }

    /// A driver traces the line of each spare statement as it starts it, and 0 once that is over. A
    /// failure in any other code is no error of the build's, and is left for the verdict.
    fn error_on_loading(
        &self,
        attempt: Attempt,
        spare: &[Spare],
    ) -> Result<Option<Message>, RunError> {
        let source = Source { mode: Mode::Judge, ..self.source.clone() };
        let runner = self.compiler.runner(Attempt { source: &source, ..attempt })?;
        let limits = source.language.limits();
        let loading = start(&*runner, &limits, &source, self.builder)?.load(limits.time)?;
        let is_spare = |line: &usize| {
            let mut set_aside = attempt.recipe.set_aside.iter();
            spare.iter().any(|part| part.lines.contains(line))
                && !set_aside.any(|(part, _)| part.lines.contains(line))
        };
        let running = loading.trace.last().and_then(|line| line.parse().ok()).filter(is_spare);
        Ok(match loading.event {
            Event::Reply(Reply::Ready) => None,
            Event::Reply(Reply::Syntax { line, column, text }) => {
                Some(Message::new(Place::Line { line: line.max(1), column }, text))
            }
            Event::Reply(Reply::Uncallable(cause)) => {
                attempt.recipe.function.as_ref().map(|_| Message::new(Place::Call, cause))
            }
            _ => running.map(|line| {
                Message::new(Place::Line { line, column: None }, "it fails on loading")
            }),
        })
    }

    fn compile_error(&self, recipe: &Recipe, mut errors: Vec<Message>, folder: &Path) -> RunError {
        let (attempt, leetcode) = (self.attempt(recipe, folder), &self.source.language.leetcode);
        if let Some(lack) = self.lack(&errors, attempt) {
            return self.source.unusable(&leetcode.advice(lack));
        }
        if errors.iter().any(|error| error.line().is_some()) {
            errors.retain(|error| error.line().is_some());
        } else if let Err(fault) = self.check_toolchain() {
            return fault;
        }
        // With no call, what stands in its place fails only after an unfinished file.
        for error in errors.iter_mut().filter(|error| error.place == Place::Call) {
            error.place = Place::Line { line: usize::MAX, column: None };
        }
        let mut notes = self.compiler.notes_on_errors(&errors, attempt);
        if errors.iter().any(|error| error.line().is_some()) {
            let own = self.compiler.version(self.builder);
            notes.extend(own.and_then(|own| leetcode.note_on_age(own)));
        }
        messages::compile_error(&errors, &notes, recipe, self.source)
    }

    /// One of LeetCode's libraries that the file asks for in vain. Any of the errors may then be due
    /// to that, since a library can add methods to other types.
    fn lack(&self, errors: &[Message], attempt: Attempt) -> Option<Lack<'static>> {
        let lack_of = |path: &str, line| {
            let library = self.source.language.leetcode.library_of(path)?;
            (!self.compiler.has_library(path, attempt)).then_some(Lack { library, line })
        };
        for (part, _) in &attempt.recipe.set_aside {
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
        let folder =
            builder.cache.scratch().map_err(RunError::cannot("make a folder for a build"))?;
        let pipeline = Pipeline::new(&source, &file, &builder, self.compiler);
        let recipe = Recipe { function: pipeline.function(), ..Recipe::default() };
        match pipeline.compile(recipe, folder.path())? {
            Ok(_) => Ok(()),
            Err(Refusal(_, errors)) => {
                Err(language.tools[0].broken(&messages::shown(&errors, &source).join("\n")))
            }
        }
    }
}
