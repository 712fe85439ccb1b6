//! Lists the mutants of a learner's source, in the same way for every language.
//!
//! [`Outline`] and `Variables` read the tree, and a [`Mutator`] lists the mutants: `changes` within a
//! statement, `rearrangements` of whole statements, `additions` and `wrappers`. [`ranking`] puts them
//! in order. `slots` finds where each can be switched on, and a [`Schema`] holds many of them in one
//! copy of the file. Nothing here runs any code.

mod additions;
mod changes;
pub mod counting;
mod mutant;
mod mutator;
mod outline;
mod ownership;
mod ranking;
mod rearrangements;
mod schema;
mod slots;
#[cfg(test)]
mod tests;
mod usage;
mod variables;
mod wrappers;

use runner::process::Crash;

pub use self::mutant::{Effect, Likelihood, Mutant, MutantKind, Mutation};
pub use self::mutator::Mutator;
pub use self::outline::Outline;
pub use self::schema::{Counted, Schema, Switched, schemata};
#[cfg(test)]
pub use self::tests::by_template;
pub use self::usage::{Surroundings, Usage};
pub use self::wrappers::speedups;
use crate::Kind;

/// Every mutant of a file, in the order in which to try them for a failure of this kind.
pub fn ranked(mutator: &Mutator, kind: Kind, crash: Option<&Crash>) -> Vec<Mutant> {
    let line = crash.and_then(|crash| crash.line);
    let mut mutants = Vec::new();
    if let Some((crash, line)) = crash.filter(|crash| crash.cause.is_some()).zip(line) {
        mutants = changes::renames(mutator, line, &crash.headline);
    }
    for list in
        [changes::traps, changes::list, rearrangements::list, additions::list, wrappers::list]
    {
        mutants.extend(list(mutator));
    }
    ranking::rank(&mut mutants, mutator, kind.subject(), line);
    mutants
}
