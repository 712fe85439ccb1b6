//! Small edits of a learner's source, written once for every language.
//!
//! [`Outline`] and [`Variables`] read the tree, and a [`Mutator`] lists the edits: of what is within a
//! statement, of whole statements, and of the language's traps. Nothing here runs any code.

mod additions;
mod changes;
pub mod counting;
mod mutant;
mod mutator;
mod outline;
mod rearrangements;
pub mod screen;
#[cfg(test)]
mod tests;
mod traps;
mod usage;
mod used_code;
mod variables;
mod wrappers;

pub use self::mutant::{Likelihood, Mutant, MutationKind};
pub use self::mutator::Mutator;
pub use self::outline::Outline;
pub use self::traps::list as traps;
pub use self::usage::{Surroundings, Usage};
pub use self::wrappers::speedups;

/// Every edit of a file that might fix it, with the likeliest first.
pub fn all_mutants(mutator: &Mutator) -> Vec<Mutant> {
    let lists = [traps::list, changes::list, rearrangements::list, additions::list, wrappers::list];
    let mut mutants: Vec<Mutant> = lists.iter().flat_map(|list| list(mutator)).collect();
    mutants.sort_by_key(|mutant| mutant.likelihood);
    mutants
}
