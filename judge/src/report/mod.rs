//! Turns results into text, pictures and JSON. Everything here returns a string and prints nothing.

mod attempts;
mod bench;
mod call;
mod command;
mod diff;
mod dot;
mod failure;
mod follow_up;
mod history;
pub mod json;
mod location;
mod next_step;
mod own_cases;
mod page;
mod patch;
mod picture;
mod rounds;
mod score;
mod style;
mod summary;
mod table;
mod trace;
mod words;

pub use attempts::attempts;
pub use bench::{race, timings};
pub use call::{printed, single_call};
pub use command::{as_argument, path_as_argument, with_variable};
pub use diff::unified;
pub use dot::dot;
pub use failure::{
    Detail, bad_case, case_as_written, failure, failure_in_a_line, failure_in_brief,
};
pub use history::history;
pub use location::{lead, location};
pub use own_cases::own_cases;
pub use page::page;
pub use patch::patch;
pub use picture::picture;
pub use rounds::{given_up, next_round, round_line, standing};
pub use score::{added_to_score, score};
pub use style::{BAD, BOLD, DIM, GOOD, Layout, paint};
pub use summary::{ending, summary, tally};
pub use table::Table;
pub use trace::trace;
pub use words::{ladder, why_no_ladder};
