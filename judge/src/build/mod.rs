//! Turns a user's file into something that can be started.

pub mod cache;
pub mod function;
pub mod notes;
mod source;
pub mod toolchain;

pub use function::Site;
pub use source::{Mode, Source};
pub use toolchain::Builder;
