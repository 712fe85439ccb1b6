//! The project's own tests that need nothing but Rust. One file a feature.

mod adding;
mod answers;
mod bad_case_files;
mod caching;
mod case_files;
mod coverage;
mod drawing;
mod generated;
mod judging;
mod layers;
mod limits;
mod practising;
#[cfg(unix)]
mod processes;
mod shipped_solutions;
mod shrinking;
mod solving;
#[path = "../support/mod.rs"]
mod support;
mod watching;
