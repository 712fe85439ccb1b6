//! TypeScript: the file is turned into JavaScript with the same lines, and judged as that.

mod lines;
mod tsc;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use self::tsc::{TSC, Tsc};
use super::javascript::{self, ENVIRONMENT, NODE, PACKAGE, Script};
use super::quote::with_code;
use super::statements::{Dialect, Token, every_level, texts};
use super::{Build, Language};
use crate::build::cache::Key;
use crate::build::toolchain::{Installed, write_files};
use crate::build::{Builder, Source};
use crate::problem::Question;
use crate::process::RunError;

const SOURCE_NAME: &str = "ladder_solution.ts";
const STRIP_TYPES: &str = include_str!("strip-types.cjs");
const UNCHECKED: &str = "types were not checked, as they are on LeetCode; for that, run \
    `npm install --global typescript`";

pub const TYPESCRIPT: Language = Language {
    name: "TypeScript",
    key: "typescript",
    extensions: &["ts", "mts", "cts"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(200),
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.ts")),
        ("buckets", include_str!("approaches/buckets.ts")),
        ("two-way", include_str!("approaches/two-way.ts")),
        ("one-parent", include_str!("approaches/one-parent.ts")),
        ("all-parents", include_str!("approaches/all-parents.ts")),
    ],
    starter: |question| javascript::starter(include_str!("starter.ts"), question),
    comment: "//",
    tools: &[TSC, NODE],
    source_name: SOURCE_NAME,
    traps: javascript::traps,
    build,
};

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let (text, node) = (source.submitted(), NODE.find(builder)?);
    let tsc = Tsc::find(&node, builder)?;
    let translator = tsc.as_ref().map_or_else(|| node.identity() + STRIP_TYPES, Tsc::identity);
    let translate = |folder: &Path| {
        write_files(folder, &[(SOURCE_NAME, &text), PACKAGE])?;
        match &tsc {
            Some(tsc) => tsc.compile(&text, folder, builder),
            None => strip_types(&node, folder, builder),
        }
    };
    let entry = match builder.cache.get_or_build(&Key::of(&[&translator, &text]), translate) {
        Err(RunError::CompileError(messages)) => {
            return Err(source.compile_error(&with_code(&messages, source), &[]));
        }
        built => built?,
    };

    let read = |name: &str| fs::read_to_string(entry.path.join(name));
    let mut written = read("ladder_solution.js").map_err(RunError::cannot("read tsc's output"))?;
    if let Ok(map) = read("ladder_solution.js.map") {
        written = lines::restored(&written, &map);
    }
    let mut script = Script::of(&written);
    read_types(&text, &mut script);
    if tsc.is_none() {
        script.notes.push(UNCHECKED.into());
    }
    script.build(node.path, source, builder)
}

fn can_strip_types(node: &Installed) -> bool {
    let version = javascript::version(&node.version);
    version >= (23, 2) || ((22, 13)..(23, 0)).contains(&version)
}

fn strip_types(node: &Installed, folder: &Path, builder: &Builder) -> Result<(), RunError> {
    write_files(folder, &[("strip-types.cjs", STRIP_TYPES)])?;
    let mut command = Command::new(&node.path);
    builder.compile(command.args(["strip-types.cjs", SOURCE_NAME]).envs(ENVIRONMENT), folder)
}

/// Tells the script what only the types show: what a function returns, and whether it takes a set.
fn read_types(text: &str, script: &mut Script) {
    for level in every_level(text, Dialect::JavaScript) {
        let words = texts(&level);
        for start in 0..words.len() {
            let (name, rest) = match &words[start..] {
                [name, "=", "function", rest @ ..] | [name, "=", rest @ ..] | [name, rest @ ..] => {
                    (name, rest)
                }
                [] => continue,
            };
            let Some(candidate) = script.candidates.iter_mut().find(|one| one.name == *name) else {
                continue;
            };
            if let [_, ":", returned @ ..] = rest {
                candidate.returns = match returned {
                    ["string", "[]", "[]", ..] => Some(Question::All),
                    ["string", "[]", ..] => Some(Question::One),
                    _ => None,
                };
            }
            if let Some(parameters) = level.get(words.len() - rest.len()).map(Token::inside) {
                let set = [candidate.call.list.as_str(), ":", "Set"];
                candidate.call.takes_set |= texts(&parameters).windows(3).any(|three| three == set);
            }
        }
    }
}
