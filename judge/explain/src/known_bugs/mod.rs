//! The common bugs, each of which is described once, in the `catalogue`.
//!
//! Most run inside the judge, as a [`Simulation`]. `cause` looks for one that gives a solution's
//! answers, and `score` tries them all on a learner's cases.

mod bug;
mod catalogue;
mod form;
mod neighbours;
mod search;
mod simulation;
mod solved;

pub use self::bug::{KnownBug, Lesson};
pub use self::catalogue::{depth_first, known_bugs};
pub use self::form::{LONGEST_SCORED_LIST, describe_survivor};
pub use self::neighbours::{Neighbours, positions};
pub use self::search::{Count, Style, Traversal, Turn};
pub use self::simulation::{Outcome, Precondition, Simulation};
pub use self::solved::Solved;
