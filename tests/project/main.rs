//! The project's own tests that need nothing but Rust. One file a feature.

mod generated;
#[path = "../support/mod.rs"]
mod support;
