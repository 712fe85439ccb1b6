//! The description of one known bug, which serves both diagnosis and scoring.

use super::form::Form;
use super::neighbours::Neighbours;
use super::search::{Order, Style, Traversal};
use super::simulation::Simulation;
use super::solved::Solved;
use crate::Kind;
use crate::diagnosis::Cause;

/// What is said about a bug that a set of cases misses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub kind: Kind,
    /// It completes "a solution that".
    pub mistake: &'static str,
    /// It leaves the words to the user, but any case that follows it catches every form of the bug.
    pub advice: &'static str,
}

pub struct KnownBug {
    pub lesson: Lesson,
    /// Cases must catch all of these to score the bug.
    pub forms: Vec<Form>,
    /// A solution gets this cause if it answers like one of the bug's `neighbours` or `searches`.
    /// Without it, the bug is left to an experiment in `cause`.
    pub cause: Option<Cause>,
    pub neighbours: Vec<Neighbours>,
    pub searches: Vec<Traversal>,
}

pub fn bug(kind: Kind, mistake: &'static str, advice: &'static str) -> KnownBug {
    KnownBug {
        lesson: Lesson { kind, mistake, advice },
        forms: Vec::new(),
        cause: None,
        neighbours: Vec::new(),
        searches: Vec::new(),
    }
}

impl KnownBug {
    /// Adds a form whose failure can be read off the right answer.
    pub fn fails_if(mut self, test: fn(&Solved) -> bool) -> Self {
        self.forms.push(Form { fails_on: Box::new(test), habits: Vec::new() });
        self
    }

    /// Adds a form that takes the wrong words for neighbours.
    pub fn neighbours(mut self, idea: Neighbours) -> Self {
        self.forms.push(Form::simulated(Simulation { neighbours: idea, ..Simulation::default() }));
        self.neighbours.push(idea);
        self
    }

    /// Says how the last form differs from the others. It completes "a solution that".
    pub fn that(mut self, habit: &str) -> Self {
        self.forms.last_mut().expect("a form comes first").habits.push(habit.into());
        self
    }

    /// Adds each search as it is written with pairs of words, substitution and wildcard patterns,
    /// and with the test for the end word in either place.
    pub fn searches(mut self, searches: impl IntoIterator<Item = Traversal>) -> Self {
        let orders = [Order::AsListed, Order::ByPositionThenLetter, Order::ByPositionThenAsListed];
        for search in searches {
            for order in orders {
                for checks_early in [false, true] {
                    let style = Style { order, checks_early, ..search.style };
                    let traversal = Traversal { style, ..search };
                    self.forms
                        .push(Form::simulated(Simulation { traversal, ..Simulation::default() }));
                }
            }
            self.searches.push(search);
        }
        self
    }

    pub fn explained(self, text: &str, help: &str) -> Self {
        Self { cause: Some(Cause::new(self.lesson.kind, text, help)), ..self }
    }

    /// For a cause that an experiment gives too.
    pub fn explained_as(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }
}
