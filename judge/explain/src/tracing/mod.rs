//! Records what a solution does on one input, in the same way for every language.
//!
//! The [`planner`] chooses the places and variables to record, and [`instrument`] adds a call for each
//! to an otherwise unchanged copy. That copy's prints become a [`Trace`]. [`main_loop`] finds the
//! search in it, and [`table`] lays it out for a person to read.

mod instrument;
mod main_loop;
mod plan;
mod planner;
pub mod table;
#[cfg(test)]
mod tests;
mod trace;
mod value;

pub(crate) use self::instrument::Instrumented;
pub(crate) use self::plan::{Site, SiteKind, VariableId, Way};
pub use self::table::Table;
pub(crate) use self::trace::{Change, Step, Trace};
pub(crate) use self::value::{Item, Value};
