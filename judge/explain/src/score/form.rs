//! The ways in which one mistake can be written, which fail on different inputs.

use problem::case::Case;
use problem::text::series;

use super::solved::Solved;
use crate::known_bugs::{Count, Follow, Neighbours, Order, Simulation, Traversal, Turn};

/// Simulations compare all pairs of words, which on a longer list would no longer feel instant.
pub const LONGEST_SCORED_LIST: usize = 300;
const MOST_HABITS_NAMED: usize = 2;

pub struct Form {
    behaviour: Behaviour,
    /// What tells it from the mistake's other forms. Each completes "a solution that".
    habits: Vec<String>,
}

enum Behaviour {
    Simulation(Simulation),
    /// Its failure can be read off the right answer.
    FailsIf(fn(&Solved) -> bool),
}

impl Form {
    pub fn failing_if(test: fn(&Solved) -> bool) -> Self {
        Self { behaviour: Behaviour::FailsIf(test), habits: Vec::new() }
    }

    pub fn with_neighbours(neighbours: Neighbours) -> Self {
        let simulation = Simulation { neighbours, ..Simulation::default() };
        Self { behaviour: Behaviour::Simulation(simulation), habits: Vec::new() }
    }

    pub fn with_traversal(traversal: Traversal) -> Self {
        let simulation = Simulation { traversal, ..Simulation::default() };
        let habits = habits_of(&traversal).into_iter().map(String::from).collect();
        Self { behaviour: Behaviour::Simulation(simulation), habits }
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
            Behaviour::Simulation(simulation) => {
                input.words.len() <= LONGEST_SCORED_LIST
                    && simulation.run(input, *rules).length() != *expected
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

fn habits_of(traversal: &Traversal) -> Vec<&'static str> {
    let mut habits = vec![match traversal.style.order {
        Order::AsListed => "compares a word with each listed word",
        Order::ByPositionThenLetter => "tries each letter at each position",
        Order::ByPositionThenAsListed => "looks up wildcard patterns",
        Order::ByLetterThenPosition => "tries each position for each letter",
    }];
    habits.extend(traversal.turn.map(|turn| match turn {
        Turn::Stay => "stays on one side",
        Turn::Alternate => "alternates sides",
        Turn::ShorterQueue => "switches sides when the other queue is shorter",
        Turn::ShorterQueueOrBegin => "takes the side with the shorter queue",
        Turn::FewerSeen => "takes the side that has seen fewer words",
    }));
    match traversal.follow {
        Follow::SkippingInList => habits.push("removes them from the whole list"),
        Follow::SkippingInBuckets { removes_seen_words: true } => {
            habits.push("removes every word that it meets from a pattern's list");
        }
        Follow::SkippingInBuckets { removes_seen_words: false } => {
            habits.push("removes new words from a pattern's list");
        }
        _ => {}
    }
    match traversal.count {
        Count::Carried => habits.push("keeps each word with its distance"),
        Count::Levels => habits.push("counts levels"),
        Count::WordsTaken => habits.push("counts the words that it pops"),
        Count::WordsFound => habits.push("counts the words that it finds"),
        _ => {}
    }
    if traversal.marks_late {
        habits.push("marks a word when it pops it");
    } else {
        habits.push("marks a word when it finds it");
    }
    if traversal.style.checks_early {
        habits.push("tests each word that it finds");
    } else {
        habits.push("tests each word that it pops");
    }
    habits
}
