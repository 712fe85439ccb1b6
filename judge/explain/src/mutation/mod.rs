//! Lists the mutants of a learner's source, in the same way for every language.
//!
//! [`Outline`] and `Variables` read the tree, and a [`Mutator`] lists the mutants: `changes` within a
//! statement, `rearrangements` of whole statements, `additions` and `wrappers`. [`ranking`] puts them
//! in order, and the [`screen`] says whether any may run. Nothing here runs any code.

mod additions;
mod changes;
pub mod counting;
mod mutant;
mod mutator;
mod outline;
mod ranking;
mod rearrangements;
pub mod screen;
#[cfg(test)]
mod tests;
mod usage;
mod used_code;
mod variables;
mod wrappers;

pub use self::mutant::{Likelihood, Mutant, MutationKind};
pub use self::mutator::Mutator;
pub use self::outline::Outline;
pub use self::ranking::move_nearby_forward;
pub use self::usage::{Surroundings, Usage};
pub use self::wrappers::speedups;
use crate::Kind;

/// Every mutant of a file, in the order in which to try them for a failure of this kind.
pub fn ranked(mutator: &Mutator, kind: Option<Kind>, suspected: Option<usize>) -> Vec<Mutant> {
    let lists =
        [changes::traps, changes::list, rearrangements::list, additions::list, wrappers::list];
    let mut mutants: Vec<Mutant> = lists.iter().flat_map(|list| list(mutator)).collect();
    ranking::rank(&mut mutants, mutator, kind, suspected);
    mutants
}
