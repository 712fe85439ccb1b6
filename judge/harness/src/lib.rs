//! A whole run of one solution, and all that `cargo test` needs for it.
//!
//! [`judge`] runs the cases and the stress test, and shrinks what fails. [`history`] records the
//! verdict in the learner's round, and [`report`] turns it into text. [`cargo_test`] offers all that
//! to `tests/cases.rs` as libtest-mimic's tests.

pub mod cargo_test;
pub mod history;
pub mod judge;
pub mod report;

// `tests/cases.rs` must use the same version as this crate.
pub use libtest_mimic;
