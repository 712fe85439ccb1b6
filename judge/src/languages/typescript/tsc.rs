//! Checks types and writes JavaScript with the user's `tsc`, at the least cost.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::json;

use super::{SOURCE_NAME, TYPESCRIPT, can_strip_types};
use crate::build::Builder;
use crate::build::cache::{Entry, Key};
use crate::build::toolchain::{Install, Installed, Tool, write_files};
use crate::languages::javascript::{PACKAGE, version};
use crate::languages::statements::{Dialect, every_token, outermost, texts};
use crate::process::RunError;

pub const TSC: Tool = Tool {
    names: &["tsc"],
    variable: "LADDER_TSC",
    version_arguments: &["--version"],
    is_recent: |printed| version(printed) >= (4, 6),
    description: "Node.js 22.13 or later, or TypeScript",
    install: Install { linux: INSTALL, macos: INSTALL, windows: INSTALL },
};
const INSTALL: &str = "`npm install --global typescript`";
const CODE_CACHE: &str = include_str!("code-cache.cjs");
const LIBRARY: &str = include_str!("library.d.ts");
const TYPED_NAMES: &str = "Queue PriorityQueue MinPriorityQueue MaxPriorityQueue console";
/// Lodash, and what a file's own tests use of Node and of test runners.
const UNTYPED_NAMES: &str = "_ require module exports process global performance structuredClone \
    setTimeout Buffer TextEncoder TextDecoder __dirname __filename describe it test expect";
/// Reading the whole standard library would double the cost, so it is read only if these fall short.
const USUAL_LIBRARIES: &str = "es2016 es2017.object es2017.string es2019.array es2019.object \
    es2021.string es2022.array es2022.object es2022.string";
/// A function defined twice, `export =`, `await` outside a module, and type arguments for an
/// untyped module.
const ALLOWED_ERRORS: [&str; 5] = ["TS2393:", "TS2323:", "TS1203:", "TS1375:", "TS2347:"];

pub struct Tsc {
    path: PathBuf,
    version: String,
    /// Holds the code that Node compiled for it.
    prepared: Entry,
}

impl Tsc {
    /// None if there is no `tsc` that works and Node can do without one.
    pub fn find(node: &Installed, builder: &Builder) -> Result<Option<Self>, RunError> {
        let chosen = env::var_os(TSC.variable).filter(|name| !name.is_empty());
        // Even asking for its version is slow, so the answer is kept while its file stays the same.
        let path = which::which(chosen.clone().unwrap_or("tsc".into())).unwrap_or_default();
        let stamp = Installed { path, version: node.identity() }.identity();
        let key = Key::of(&[&stamp, CODE_CACHE]);
        let prepared = match builder.cache.get_or_build(&key, |folder| prepare(folder, builder)) {
            Err(RunError::Fault(_)) if chosen.is_none() && can_strip_types(node) => {
                return Ok(None);
            }
            prepared => prepared?,
        };
        let found = fs::read_to_string(prepared.path.join("found"));
        let found = found.map_err(RunError::cannot("read the cache"))?;
        let (path, version) = found.split_once('\n').unwrap_or_default();
        Ok(Some(Self { path: path.into(), version: version.into(), prepared }))
    }

    pub fn identity(&self) -> String {
        format!("{:?} {LIBRARY} {TYPED_NAMES} {UNTYPED_NAMES}", self.prepared.path)
    }

    /// Of the source in `folder`, whose text this is.
    pub fn compile(&self, text: &str, folder: &Path, builder: &Builder) -> Result<(), RunError> {
        let mut errors = String::new();
        for libraries in [USUAL_LIBRARIES, "esnext"] {
            write_project(folder, text, &self.version, libraries)?;
            let finished = builder.run(&mut command(&self.path, &self.prepared.path), folder)?;
            errors = real_errors(&finished.messages);
            if finished.succeeded || (errors.is_empty() && !finished.messages.is_empty()) {
                return Ok(());
            }
        }
        Err(RunError::CompileError(errors))
    }
}

/// Runs `tsc` once on a model answer, and saves the code that Node compiled for it.
fn prepare(folder: &Path, builder: &Builder) -> Result<(), RunError> {
    let Installed { path, version } = TSC.find(builder)?;
    let (found, text) = (format!("{}\n{version}", path.display()), TYPESCRIPT.approaches[0].1);
    write_files(
        folder,
        &[("code-cache.cjs", CODE_CACHE), ("found", &found), (SOURCE_NAME, text), PACKAGE],
    )?;
    write_project(folder, text, &version, USUAL_LIBRARIES)?;
    let mut command = command(&path, folder);
    let finished = builder.for_own_code().run(command.env("LADDER_SAVE_CODE", "1"), folder)?;
    if finished.succeeded { Ok(()) } else { Err(TSC.broken(&finished.messages)) }
}

fn command(tsc: &Path, prepared: &Path) -> Command {
    let preloaded = json!(prepared.join("code-cache.cjs").to_string_lossy());
    let mut command = Command::new(tsc);
    command.args(["--project", "."]).env("NODE_OPTIONS", format!("--require {preloaded}"));
    command
}

fn write_project(folder: &Path, text: &str, tsc: &str, libraries: &str) -> Result<(), RunError> {
    let project = json!({
        "files": [SOURCE_NAME, "library.d.ts"],
        "compilerOptions": {
            // These four are how LeetCode checks.
            "strict": false, "alwaysStrict": true,
            "strictBindCallApply": true, "strictFunctionTypes": true,
            "target": "es2022", "lib": libraries.split(' ').collect::<Vec<_>>(),
            "module": if version(tsc) >= (5, 4) { "preserve" } else { "esnext" },
            "types": [], "noResolve": true, "skipLibCheck": true,
            "sourceMap": true, "removeComments": true, "newLine": "lf", "pretty": false,
        },
    });
    let library = LIBRARY.to_owned() + &globals(text);
    write_files(folder, &[("tsconfig.json", &project.to_string()), ("library.d.ts", &library)])
}

/// Declares each supplied name that the file does not declare itself.
fn globals(text: &str) -> String {
    let keywords = ["class", "const", "enum", "function", "interface", "let", "type", "var", ","];
    let mut own = Vec::new();
    for pair in outermost(text, Dialect::JavaScript).windows(2) {
        if keywords.contains(&pair[0].text) {
            own.extend(texts(&every_token(pair[1].text, Dialect::JavaScript)));
        }
    }
    let free = |names: &'static str| names.split(' ').filter(|name| !own.contains(name));
    let typed = free(TYPED_NAMES).map(|name| format!("import {name} = LadderLibrary.{name};\n"));
    typed.chain(free(UNTYPED_NAMES).map(|name| format!("declare var {name}: any;\n"))).collect()
}

/// With places as `NAME:LINE:COLUMN`, where tsc writes `NAME(LINE,COLUMN)`.
fn real_errors(messages: &str) -> String {
    let mut errors = String::new();
    for line in messages.replace("LadderLibrary.", "").lines() {
        if ALLOWED_ERRORS.iter().any(|code| line.contains(code)) {
            continue;
        }
        errors += &match line.strip_prefix(SOURCE_NAME).and_then(|rest| rest.split_once(')')) {
            Some((place, rest)) => {
                format!("{SOURCE_NAME}{}{rest}\n", place.replace(['(', ','], ":"))
            }
            None => format!("{line}\n"),
        };
    }
    errors
}
