//! Small edits of a learner's source, written once for every language.
//!
//! [`Outline`] and [`Variables`] read the tree, and an [`Editor`] lists the edits: of what is within a
//! statement, of whole statements, and of the language's traps. Nothing here runs any code.

mod additions;
mod candidate;
mod changes;
pub mod counting;
mod editor;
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

pub use self::candidate::{Candidate, EditKind, Likelihood};
pub use self::editor::Editor;
pub use self::outline::Outline;
pub use self::traps::list as traps;
pub use self::usage::{Surroundings, Usage};
pub use self::wrappers::speedups;

/// Every edit of a file that might mend it, with the likeliest first.
pub fn all_edits(editor: &Editor) -> Vec<Candidate> {
    let lists = [traps::list, changes::list, rearrangements::list, additions::list, wrappers::list];
    let mut candidates: Vec<Candidate> = lists.iter().flat_map(|list| list(editor)).collect();
    candidates.sort_by_key(|candidate| candidate.likelihood);
    candidates
}
