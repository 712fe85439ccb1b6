//! The ways in which one mistake can be written, which fail on different inputs.

use problem::case::Case;
use problem::text::series;

use super::search::{Order, Style};
use super::simulation::Simulation;
use super::solved::Solved;

/// Simulations compare all pairs of words, which on a longer list would no longer feel instant.
pub const LONGEST_SCORED_LIST: usize = 300;

pub struct Form {
    /// Whether it is known to give a wrong answer.
    pub fails_on: Box<dyn Fn(&Solved) -> bool>,
    /// What tells it from the mistake's other forms. Each completes "a solution that".
    pub habits: Vec<String>,
}

impl Form {
    pub fn simulated(simulation: Simulation) -> Self {
        let fails_on = move |solved: &Solved| {
            let Case { input, rules, expected, .. } = solved.case;
            input.words.len() <= LONGEST_SCORED_LIST
                && simulation.run(input, *rules).length() != *expected
        };
        let habits = habits_of(simulation.traversal.style).map(String::from).into();
        Self { fails_on: Box::new(fails_on), habits }
    }
}

/// Describes a form that survives, unless they all do, as "a solution that" goes on.
pub fn describe_survivor(survivors: &[&Form], all: &[Form]) -> Option<String> {
    let mut habits = survivors.first().filter(|_| survivors.len() < all.len())?.habits.clone();
    habits.retain(|habit| !all.iter().all(|form| form.habits.contains(habit)));
    Some(series(&habits, "and"))
}

fn habits_of(style: Style) -> [&'static str; 2] {
    let finding = match style.order {
        Order::AsListed => "compares a word with each listed word",
        Order::ByPositionThenLetter => "tries each letter at each position",
        Order::ByPositionThenAsListed => "looks up wildcard patterns",
        Order::ByLetterThenPosition => "tries each position for each letter",
    };
    let testing = match style.checks_early {
        true => "tests each word that it finds",
        false => "tests each word that it pops",
    };
    [finding, testing]
}
