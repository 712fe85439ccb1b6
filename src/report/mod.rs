//! Turns results into text, pictures and JSON. Everything here returns a string and prints nothing.

mod bench;
mod dot;
mod failure;
pub mod json;
mod outcome;
mod picture;
mod style;
mod words;

pub use bench::timings;
pub use dot::dot;
pub use failure::{bad_case, failure, lesson, repeated_failure};
pub use outcome::outcome;
pub use picture::picture;
pub use style::{BAD, BOLD, DIM, GOOD, Page, paint};
pub use words::{ladder, why_no_ladder};
