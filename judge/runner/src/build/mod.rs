//! Turns a user's file into something that can be started, in one way for every language.

mod answers;
mod builder;
pub mod cache;
mod candidates;
mod choice;
mod compile_error;
mod copies;
mod function;
mod language;
mod leetcode;
mod left_out;
mod loading;
mod markers;
mod names;
mod node_kinds;
pub mod output;
pub mod outside;
mod pipeline;
mod recipe;
mod recipe_finder;
pub mod screen;
mod signature;
mod source;
mod toolchain;
pub mod used_code;
pub mod vocabulary;

pub use answers::Answers;
pub use builder::{Builder, ToolEnd, ToolOutput, write_files};
pub use choice::Choice;
pub use compile_error::compile_error;
pub use copies::Copies;
pub use function::{Function, Type, TypeNames};
pub use language::{Attempt, Compiler, Language, Mode, Runner, Source, SourceFile, Starter};
pub use leetcode::{LeetCode, Library, RefusedTypes, ToolVersion};
pub use loading::start;
pub use node_kinds::{NodeKinds, Part};
pub use pipeline::{Built, build};
pub use recipe::{Recipe, Scaffolding, Stage};
pub use toolchain::{Install, Installed, Tool};

pub use crate::process::{ErrorPlace, Message};
