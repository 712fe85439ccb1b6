//! The reports that only the command prints. Everything here returns a string and prints nothing.

mod attempts;
mod bench;
mod dot;
mod history;
pub mod json;
mod location;
mod page;
mod patch;
mod score;
mod table;
mod trace;

pub use attempts::attempts;
pub use bench::{race, timings};
pub use dot::dot;
pub use harness::report::*;
pub use history::history;
pub use location::location;
pub use page::page;
pub use patch::patch;
pub use score::{added_to_score, score};
pub use table::Table;
pub use trace::trace;
