//! Turns results into text and pictures. Everything here returns a string and prints nothing.

mod call;
mod command;
mod diff;
mod explanation;
mod failure;
mod follow_up;
mod own_cases;
mod picture;
mod rounds;
mod style;
mod summary;
mod words;

pub use call::{printed, single_call};
pub use command::{as_argument, path_as_argument, with_variable};
pub use diff::{LINES_OF_CONTEXT, painted, unified};
pub use failure::{Detail, bad_case, command_for, failure, failure_in_a_line, failure_with};
pub use follow_up::follow_up;
pub use own_cases::{own_cases, own_cases_failed};
pub use picture::{drawn_levels, hidden_levels, picture, unreached, words_that_fit};
pub use rounds::{clock, debrief, given_up, mistake_put_in, next_round, round_line, time_of};
pub use style::{BAD, BOLD, DIM, GOOD, Layout, indented, paint};
pub use summary::{PASSED, accepted, also_failed, ending, notes, skipped, summary};
pub use words::{ladder, why_no_ladder};
