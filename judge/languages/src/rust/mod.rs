//! Rust: the user's file becomes the root of a program, whose `main` is the driver's.

mod call;
mod compiler;
mod crates;
pub mod driver;
mod errors;
mod file;
mod launch;
mod lints;
mod node_kinds;
mod outside;
mod package;
mod paths;
mod vocabulary;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use problem::Question;
use runner::build::{
    Answers, Built, Choice, Function, Language, LeetCode, Library, Recipe, RefusedTypes, Source,
    Starter, ToolVersion,
};

use self::compiler::{RUSTC, Rustc};
use self::launch::Executable;
use self::package::Package;

pub const RUST: Language = Language {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    time_limit: Duration::from_secs(2),
    warm_up: Duration::ZERO,
    approaches: || {
        &[
            ("substitution", include_str!("approaches/substitution.rs")),
            ("pairwise", include_str!("approaches/pairwise.rs")),
            ("buckets", include_str!("approaches/buckets.rs")),
            ("two-way", include_str!("approaches/two-way.rs")),
            ("one-parent", include_str!("approaches/one-parent.rs")),
            ("all-parents", include_str!("approaches/all-parents.rs")),
        ]
    },
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function_in_snake_case,
        returned: ["i32", "Vec<String>", "Vec<Vec<String>>"],
        nothing: ["0", "Vec::new()", "Vec::new()"],
        printing: [""; 3],
    },
    comment: "//",
    grammar: tree_sitter_rust::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    screen_rules: &outside::SCREEN_RULES,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[RUSTC],
    leetcode: LeetCode {
        toolchain: "Rust",
        version: ToolVersion::new(1, 88),
        refused_types: RefusedTypes {
            word: &["&"],
            list: &["&", "VecDeque", "HashSet", "BTreeSet"],
            length: &[
                "i8", "i16", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize",
            ],
            ladders: &["&", "VecDeque"],
        },
        libraries: &[
            Library { name: "itertools", version: "0.14", supplied: &["itertools"] },
            Library { name: "rand", version: "0.8", supplied: &["rand"] },
            Library { name: "regex", version: "1", supplied: &["regex"] },
        ],
        install: |Library { name, version, .. }| {
            format!(
                "run `cargo add {name}@{version}` in the file's Cargo package or, if it has none, \
                 in the one where you run the judge"
            )
        },
    },
    source_name: "ladder_solution.rs",
    usual_owner: Some("Solution"),
    finds_function_on_loading: false,
    functions: file::functions,
    scaffolding: file::scaffolding,
    find_compiler: |source, builder| {
        Ok(Box::new(Rustc { tool: RUSTC.find(builder)?, package: Package::around(source) }))
    },
};

/// A program that Cargo built from `source`, and that serves calls when given `arguments`.
pub fn built_by_cargo(
    program: PathBuf,
    arguments: Vec<OsString>,
    question: Question,
    source: &Source,
) -> Built {
    let name = question.function_in_snake_case();
    let shown = file::functions(RUST.parse(&source.text).root());
    let is_called = |one: &Function| one.name == name && one.owner.as_deref() == RUST.usual_owner;
    let function =
        shown.into_iter().find(is_called).unwrap_or(Function::assumed(name, RUST.usual_owner));
    let file = source.path.to_string_lossy().into_owned();
    Built {
        runner: Box::new(Executable { program, arguments, file, line: function.line }),
        recipe: Recipe { function: Some(function.clone()), ..Recipe::default() },
        choice: Choice { function, question, note: None },
        notes: Vec::new(),
        _entry: None,
    }
}

/// Whether the file defines the question's function, public or not, as more than a helper.
pub fn defines_function(source: &Source, question: Question) -> bool {
    let file = RUST.parse(&source.text);
    let leaves = file.root().leaves();
    let name = question.function_in_snake_case();
    leaves.windows(2).any(|pair| pair[0].text() == "fn" && pair[1].text() == name)
        && !Answers::of(source).helpers.contains(&question)
}

/// Whether the file names one of the crates that LeetCode has.
pub fn uses_leetcodes_crates(source: &Source) -> bool {
    let paths = paths::outer_paths(RUST.parse(&source.text).root());
    paths.iter().any(|path| RUST.leetcode.library_of(&path.first).is_some())
}
