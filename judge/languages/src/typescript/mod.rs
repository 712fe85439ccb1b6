//! TypeScript: the file is turned into JavaScript with the same lines, and judged as that.

mod compiler;
mod lines;
mod tsc;

use std::time::Duration;

use runner::build::{Language, LeetCode, Starter, ToolVersion};

use self::compiler::Translator;
use self::tsc::TSC;
use super::javascript::libraries::LEETCODE;
use super::javascript::node::NODE;
use super::javascript::{file, fillings, node_kinds, scaffolding, vocabulary};

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    key: "typescript",
    extensions: &["ts", "mts", "cts"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(200),
    approaches: &[
        ("substitution", include_str!("approaches/substitution.ts")),
        ("buckets", include_str!("approaches/buckets.ts")),
        ("two-way", include_str!("approaches/two-way.ts")),
        ("one-parent", include_str!("approaches/one-parent.ts")),
        ("all-parents", include_str!("approaches/all-parents.ts")),
    ],
    drills: include_str!("drills.yaml"),
    starter: Starter { template: include_str!("starter.template"), fillings },
    comment: "//",
    grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
    node_kinds: &node_kinds::NODE_KINDS,
    ways_outside: &super::javascript::outside::WAYS_OUTSIDE,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[TSC, NODE],
    leetcode: LeetCode { toolchain: "TypeScript", version: ToolVersion::new(5, 7), ..LEETCODE },
    source_name: "ladder_solution.ts",
    usual_owner: None,
    finds_function_on_loading: true,
    functions: file::functions,
    scaffolding: scaffolding::scaffolding,
    find_compiler: |source, builder| Ok(Box::new(Translator::find(source.language, builder)?)),
};
