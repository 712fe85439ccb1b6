//! The ways in which one mistake can be written, which fail on different inputs.

use problem::case::Case;
use problem::text::series;

use super::solved::Solved;
use crate::diagnosis::models::{Count, Follow, Model, Neighbours, Order, Turn, Walk};

/// Models compare all pairs of words, which on a longer list would no longer feel instant.
pub const LONGEST_MODELLED_LIST: usize = 300;
const MOST_HABITS_NAMED: usize = 2;

pub struct Form {
    behaviour: Behaviour,
    /// What tells it from the mistake's other forms. Each completes "a solution that".
    habits: Vec<String>,
}

enum Behaviour {
    Model(Model),
    /// Its failure can be read off the right answer.
    FailsIf(fn(&Solved) -> bool),
}

impl Form {
    pub fn failing_if(test: fn(&Solved) -> bool) -> Self {
        Self { behaviour: Behaviour::FailsIf(test), habits: Vec::new() }
    }

    pub fn with_neighbours(neighbours: Neighbours) -> Self {
        let model = Model { neighbours, ..Model::default() };
        Self { behaviour: Behaviour::Model(model), habits: Vec::new() }
    }

    pub fn with_walk(walk: Walk) -> Self {
        let model = Model { walk, ..Model::default() };
        let habits = habits_of(&walk).into_iter().map(String::from).collect();
        Self { behaviour: Behaviour::Model(model), habits }
    }

    pub fn that(mut self, habit: &str) -> Self {
        self.habits.push(habit.into());
        self
    }

    /// Whether it is known to give a wrong answer.
    pub fn fails_on(&self, solved: &Solved) -> bool {
        let Case { input, rules, expected, .. } = solved.case;
        match &self.behaviour {
            Behaviour::FailsIf(test) => test(solved),
            Behaviour::Model(model) => {
                input.words.len() <= LONGEST_MODELLED_LIST
                    && model.run(input, *rules).length() != *expected
            }
        }
    }
}

/// Describes a form that survives, as "a solution that" goes on. The habits that all the survivors
/// share say most, so they are preferred to those of the first.
pub fn describe_survivor(survivors: &[&Form], all: &[Form]) -> Option<String> {
    let mut own = survivors.first()?.habits.clone();
    own.retain(|habit| !all.iter().all(|form| form.habits.contains(habit)));
    let mut shared = own.clone();
    shared.retain(|habit| survivors.iter().all(|form| form.habits.contains(habit)));
    let mut named = if shared.is_empty() { own } else { shared };
    named.truncate(MOST_HABITS_NAMED);
    Some(series(&named, "and"))
}

fn habits_of(walk: &Walk) -> Vec<&'static str> {
    let mut habits = vec![match walk.style.order {
        Order::AsListed => "compares a word with each listed word",
        Order::ByPositionThenLetter => "tries each letter at each position",
        Order::ByPositionThenAsListed => "looks up wildcard patterns",
        Order::ByLetterThenPosition => "tries each position for each letter",
    }];
    habits.extend(walk.turn.map(|turn| match turn {
        Turn::Stay => "stays on one side",
        Turn::Alternate => "takes the two sides in turn",
        Turn::ShorterQueue => "stays on a side until the other's queue is shorter",
        Turn::ShorterQueueOrBegin => "takes the side with the shorter queue",
        Turn::FewerSeen => "takes the side that has seen fewer words",
    }));
    match walk.follow {
        Follow::SkippingInList => habits.push("removes them from the whole list"),
        Follow::SkippingInBuckets { removes_seen_words: true } => {
            habits.push("removes every word that it meets from a pattern's list");
        }
        Follow::SkippingInBuckets { removes_seen_words: false } => {
            habits.push("removes new words from a pattern's list");
        }
        _ => {}
    }
    match walk.count {
        Count::Carried => habits.push("keeps each word with its distance"),
        Count::Levels => habits.push("counts levels"),
        Count::WordsTaken => habits.push("counts the words that it takes"),
        Count::WordsFound => habits.push("counts the words that it finds"),
        _ => {}
    }
    if walk.marks_late {
        habits.push("marks a word when it takes it");
    } else {
        habits.push("marks a word when it finds it");
    }
    if walk.style.checks_early {
        habits.push("tests each word that it finds");
    } else {
        habits.push("tests each word that it takes");
    }
    habits
}
