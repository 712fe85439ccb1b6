//! TypeScript: the file is turned into JavaScript with the same lines, and judged as that.

mod compiler;
mod lines;
mod tsc;

use runner::build::{Language, LeetCode, Starter, ToolVersion};

use self::compiler::Translator;
use self::tsc::TSC;
use super::javascript::JAVASCRIPT;
use super::javascript::libraries::LEETCODE;
use super::javascript::node::NODE;

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    key: "typescript",
    extensions: &["ts", "mts", "cts"],
    approaches: usual_approaches!("ts"),
    drills: include_str!("drills.yaml"),
    starter: Starter { template: include_str!("starter.template"), ..JAVASCRIPT.starter },
    grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
    tools: &[TSC, NODE],
    leetcode: LeetCode { toolchain: "TypeScript", version: ToolVersion::new(5, 7), ..LEETCODE },
    source_name: "ladder_solution.ts",
    find_compiler: |_, builder| Ok(Box::new(Translator::find(builder)?)),
    ..JAVASCRIPT
};
