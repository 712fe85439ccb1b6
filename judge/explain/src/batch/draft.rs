//! The learner's file, as it stands or with a fix.

use runner::build::Stage;
use runner::build::screen::{self, SideEffect};
use runner::program::Program;
use runner::syntax::{Edit, Node, edited};

/// The two texts have every byte at the same place, so one edit serves both.
#[derive(Clone)]
pub struct Draft {
    /// As the user would save it.
    pub whole: String,
    /// What a copy is made from. It lacks what is outside a plug-in's markers, or was excluded.
    pub judged: String,
    /// What forbids running any mutant of it.
    pub side_effect: Option<SideEffect>,
}

impl Draft {
    pub fn of(program: &Program) -> Self {
        let judged = program.built.recipe.judged_text(&program.source.text);
        let draft = Self { whole: program.source.text.clone(), judged, side_effect: None };
        // A file may try itself out as it loads, and a copy does without those calls.
        let language = program.source.language;
        let function = &program.built.choice.function;
        let file = language.parse(&draft.judged);
        let mut parts = (language.scaffolding)(file.root(), Some(function));
        parts.retain(|part| part.stage == Stage::Loading);
        let is_a_trial = |statement: &Node| {
            let is_a_call =
                statement.children().first().is_some_and(|first| first.kind() == "call");
            (is_a_call || statement.kind() == "assert_statement")
                && statement.mentions(&[&function.name])
        };
        let trials = file.root().children().into_iter().filter(is_a_trial).map(Node::range);
        let ranges = parts.into_iter().map(|part| part.range).chain(trials);
        // A function that the tree does not show may be defined by any of them.
        let ranges = ranges.filter(|_| !function.is_assumed);
        let blanks: Vec<Edit> = ranges.map(|range| Edit::blank(&draft.judged, range)).collect();
        if blanks.is_empty() && !program.reaches_outside {
            return draft;
        }
        Self { whole: draft.whole.clone(), ..draft.with(&blanks, program) }
    }

    pub fn with(&self, edits: &[Edit], program: &Program) -> Self {
        let language = program.source.language;
        let judged = edited(&self.judged, edits);
        let name = &program.built.choice.function.name;
        let side_effect = screen::side_effect(language.parse(&judged).root(), language, name);
        Self { whole: edited(&self.whole, edits), judged, side_effect }
    }
}
