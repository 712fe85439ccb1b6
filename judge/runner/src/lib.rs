//! Builds a solution, calls it within limits, and gives the verdict on one call.
//!
//! This crate knows no language: [`build::Language`] says what each must provide. A file is parsed by
//! [`syntax`] and compiled by [`build`]. The result is a [`program`], which runs as a child
//! [`process`], and [`verdict`] compares its answer with the right one.
//!
//! The limits guard against accidents. This is no sandbox.

pub mod build;
pub mod process;
pub mod program;
pub mod syntax;
pub mod verdict;
