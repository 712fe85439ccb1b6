//! The project's own tests that need nothing but Rust. One file a feature.

mod adding;
mod advice;
mod answers;
mod attempts;
mod bad_case_files;
mod caching;
mod cargo_testing;
mod case_files;
mod coverage;
mod drawing;
mod drills;
mod follow_ups;
mod generated;
mod judging;
mod limits;
mod many_files;
mod mock_rounds;
mod outsize_sources;
mod practising;
#[cfg(unix)]
mod privacy;
#[cfg(unix)]
mod processes;
mod reviewing;
mod rounds;
mod running;
mod schema;
mod scoring;
mod several_questions;
mod shipped_solutions;
mod shrinking;
mod solving;
#[path = "../support/mod.rs"]
mod support;
mod watching;
