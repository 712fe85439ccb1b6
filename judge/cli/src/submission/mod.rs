//! One file, from reading it to the record of its verdict. Each command that judges a file calls
//! this, and only words what comes back.

mod conclusion;
mod judging;
mod save;

pub use self::conclusion::Conclusion;
pub use self::judging::{Judged, good_cases};
pub use self::save::{Saved, save};
