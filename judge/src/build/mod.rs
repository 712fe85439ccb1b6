//! Turns a user's file into something that can be started, in one way for every language.

mod builder;
pub mod cache;
mod choice;
mod copies;
mod function;
mod language;
mod leetcode;
pub mod markers;
pub mod messages;
mod node_kinds;
mod outside;
mod pipeline;
mod prose;
mod recipe;
mod source;
mod toolchain;
pub mod vocabulary;

pub use builder::{Builder, Ending, Finished, hand_over_terminal, write_files};
pub use choice::{Choice, Site};
pub use copies::Copies;
pub use function::{Function, Type};
pub use language::{Attempt, Compiler, Language, Runner, Starter};
pub use leetcode::{Lack, LeetCode, Library, Version};
pub use messages::{Message, Place};
pub use node_kinds::{NodeKinds, Part};
pub use outside::{Import, WaysOutside};
pub use pipeline::{Built, build, start};
pub use recipe::{Recipe, Spare, Stage};
pub use source::{Mode, Source};
pub use toolchain::{Install, Installed, Tool};
