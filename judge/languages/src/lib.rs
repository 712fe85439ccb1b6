//! What differs between the seven languages, one directory each.
//!
//! A directory has its table in `mod.rs`, its queries over the syntax tree in `file.rs`, its
//! `Compiler` and `Runner`, its driver, its starter and its reference solutions. `node_kinds.rs` has
//! its grammar's names, and `vocabulary.rs` its mutations. Only this crate has the grammars.

/// The reference solutions that most languages have, from the `approaches` directory beside the file
/// that uses this.
macro_rules! usual_approaches {
    ($extension:literal) => {
        || {
            &[
                ("substitution", include_str!(concat!("approaches/substitution.", $extension))),
                ("buckets", include_str!(concat!("approaches/buckets.", $extension))),
                ("two-way", include_str!(concat!("approaches/two-way.", $extension))),
                ("one-parent", include_str!(concat!("approaches/one-parent.", $extension))),
                ("all-parents", include_str!(concat!("approaches/all-parents.", $extension))),
            ]
        }
    };
}

mod cpp;
mod go;
mod java;
mod javascript;
mod native_debugger;
mod python;
pub mod rust;
mod typescript;

use runner::build::Language;

pub static RUST: Language = rust::RUST;
pub static CPP: Language = cpp::CPP;
pub static PYTHON: Language = python::PYTHON;
pub static JAVA: Language = java::JAVA;
pub static JAVASCRIPT: Language = javascript::JAVASCRIPT;
pub static TYPESCRIPT: Language = typescript::TYPESCRIPT;
pub static GO: Language = go::GO;

#[cfg(test)]
mod tests;
