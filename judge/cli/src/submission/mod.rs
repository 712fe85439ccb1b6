//! One file, from reading it to the record of its verdict. Each command that judges a file calls
//! this, and only words what comes back.

mod conclusion;
mod judging;
mod save;
mod setup;

pub use self::conclusion::Conclusion;
pub use self::judging::{Judged, Judging, good_cases};
pub use self::save::{Saved, save};
pub use self::setup::Setup;

/// Hears what happens while a file is built and judged.
pub trait Listener {
    /// Something that the user should know, though it decides no verdict.
    fn note(&self, text: &str);

    /// `next` is the name of the step that is about to run.
    fn step(&self, done: usize, total: usize, next: &str);
}
