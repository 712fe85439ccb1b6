//! The learner's file, as it stands or after some edits.

use runner::build::Stage;
use runner::program::Program;
use runner::syntax::{Edit, edited};

use crate::mutation::screen::{self, WayOutside};

/// The two texts have every byte at the same place, so one edit serves both.
#[derive(Clone)]
pub struct Version {
    /// As the user would save it.
    pub whole: String,
    /// What a copy is made from. It lacks what is outside a plug-in's markers, or was excluded.
    pub judged: String,
}

impl Version {
    pub fn of(program: &Program) -> Self {
        let submitted = program.source.submitted().text;
        let judged = edited(&submitted, &program.built.recipe.blanks(&submitted));
        Self { whole: program.source.text.clone(), judged: without_own_calls(judged, program) }
    }

    /// What forbids running any mutant of it.
    pub fn way_outside(&self, program: &Program) -> Option<WayOutside> {
        let (language, function) = (program.source.language, &program.built.choice.function);
        screen::way_outside(language.parse(&self.judged).root(), language, &function.name)
    }

    pub fn with(&self, edits: &[Edit]) -> Self {
        Self { whole: edited(&self.whole, edits), judged: edited(&self.judged, edits) }
    }
}

/// A file may try itself out as it loads. If it also uses files, a copy does without those calls.
fn without_own_calls(text: String, program: &Program) -> String {
    let (language, function) = (program.source.language, &program.built.choice.function);
    let file = language.parse(&text);
    let mut calls = (language.scaffolding)(file.root(), Some(function));
    calls.retain(|part| part.stage == Stage::Loading);
    // A function that the tree does not show may be defined by any of them.
    if calls.is_empty()
        || function.is_assumed
        || screen::way_outside(file.root(), language, &function.name).is_none()
    {
        return text;
    }
    let blanks = Vec::from_iter(calls.into_iter().map(|part| Edit::blank(&text, part.range)));
    edited(&text, &blanks)
}
