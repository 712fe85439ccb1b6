//! Checks types and writes JavaScript with the user's `tsc`, at the least cost.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use runner::build::cache::CachedBuild;
use runner::build::{
    Attempt, Builder, Install, Installed, Tool, ToolOutput, ToolVersion, write_files,
};
use runner::process::RunError;
use runner::process::os::set_environment;
use runner::syntax::Parsed;
use serde_json::json;

use super::TYPESCRIPT;
use crate::javascript::file::defined_names;
use crate::javascript::libraries::LEETCODE;
use crate::javascript::node::{NODE, PACKAGE};

pub const TSC: Tool = Tool {
    names: &["tsc"],
    variable: "LADDER_TSC",
    version_arguments: &["--version"],
    oldest: Some(("Version ", ToolVersion::new(4, 6))),
    description: "Node.js 22.13 or later, or TypeScript",
    install: Install { linux: INSTALL, macos: INSTALL, windows: INSTALL },
    environment: NODE.environment,
};
const INSTALL: &str = "`npm install --global typescript`";
const CODE_CACHE: &str = include_str!("code-cache.cjs");
const LIBRARY: &str = include_str!("library.d.ts");
const TYPED_NAMES: &str = "Queue Deque PriorityQueue MinPriorityQueue MaxPriorityQueue console";
/// Node's globals, and what a file's own tests use of test runners.
const UNTYPED_NAMES: &str = "require module exports __dirname __filename process global Buffer \
    performance structuredClone queueMicrotask setTimeout clearTimeout setInterval clearInterval \
    setImmediate clearImmediate TextEncoder TextDecoder URL URLSearchParams AbortController \
    AbortSignal Event EventTarget MessageChannel Blob atob btoa crypto fetch navigator WebAssembly \
    describe it test expect beforeEach afterEach";
const USUAL_LIBRARIES: &str = "es2016 es2017.object es2017.string es2019.array es2019.object \
    es2021.string es2022.array es2022.object es2022.string";

pub struct Tsc {
    pub version: ToolVersion,
    path: PathBuf,
    /// Holds the code that Node compiled for it.
    prepared: CachedBuild,
}

impl Tsc {
    pub fn find(node: &Installed, builder: &Builder) -> Result<Self, RunError> {
        // Even asking for its version is slow, so the answer is kept while its file stays the same.
        let path = which::which(TSC.chosen().unwrap_or("tsc".into())).unwrap_or_default();
        let stamp = Installed { path, printed: node.identity(), ..node.clone() }.identity();
        let prepared = builder
            .cache
            .get_or_build(&[&stamp, CODE_CACHE], |directory| prepare(directory, builder))?;
        let found = fs::read_to_string(prepared.path.join("found"));
        let found = found.map_err(RunError::cannot("read the cache"))?;
        let (path, printed) = found.split_once('\n').unwrap_or_default();
        Ok(Self { path: path.into(), version: ToolVersion::after("Version ", printed), prepared })
    }

    pub fn identity(&self) -> String {
        format!("{:?} {LIBRARY} {TYPED_NAMES} {UNTYPED_NAMES}", self.prepared.path)
    }

    /// Compiles the files of these `names`, which are the attempt's file or copies of it.
    pub fn compile(&self, names: &[String], attempt: Attempt) -> Result<ToolOutput, RunError> {
        let Attempt { file, recipe, directory, builder, .. } = attempt;
        let libraries = recipe.supplied.first().map_or(USUAL_LIBRARIES, String::as_str);
        write_project(directory, names, file, self.version, libraries)?;
        builder.run(&mut command(&self.path, &self.prepared.path), directory)
    }
}

/// LeetCode's library, or as much of it as an older `tsc` has.
pub fn es2024(tsc: ToolVersion) -> &'static str {
    if tsc >= ToolVersion::new(5, 7) {
        "es2024"
    } else if tsc >= ToolVersion::new(5, 5) {
        // Here `esnext` already has the later methods of `Set`.
        "es2023 esnext.object esnext.promise esnext.regexp esnext.string"
    } else {
        "esnext"
    }
}

/// Runs `tsc` once on a reference solution, and saves the code that Node compiled for it.
fn prepare(directory: &Path, builder: &Builder) -> Result<(), RunError> {
    let tsc = TSC.find(builder)?;
    let (name, text) = (TYPESCRIPT.source_name, (TYPESCRIPT.approaches)()[0].1);
    let found = format!("{}\n{}", tsc.path.display(), tsc.printed);
    write_files(
        directory,
        &[("code-cache.cjs", CODE_CACHE), ("found", &found), (name, text), PACKAGE],
    )?;
    write_project(
        directory,
        &[name.into()],
        &TYPESCRIPT.parse(text),
        tsc.version,
        USUAL_LIBRARIES,
    )?;
    TSC.build_own_code(
        command(&tsc.path, directory).env("LADDER_SAVE_CODE", "1"),
        directory,
        builder,
    )
}

fn command(tsc: &Path, prepared: &Path) -> Command {
    let preloaded = json!(prepared.join("code-cache.cjs").to_string_lossy());
    let mut command = Command::new(tsc);
    set_environment(&mut command, TSC.environment).args(["--project", "."]);
    command.env("NODE_OPTIONS", format!("--require {preloaded}"));
    command
}

fn write_project(
    directory: &Path,
    names: &[String],
    file: &Parsed,
    tsc: ToolVersion,
    libraries: &str,
) -> Result<(), RunError> {
    let project = json!({
        "files": ([names, &["library.d.ts".into()]].concat()),
        "compilerOptions": {
            // These four are how LeetCode checks.
            "strict": false, "alwaysStrict": true,
            "strictBindCallApply": true, "strictFunctionTypes": true,
            "target": "es2022", "lib": libraries.split(' ').collect::<Vec<_>>(),
            "module": if tsc >= ToolVersion::new(5, 4) { "preserve" } else { "esnext" },
            "types": [], "noResolve": true, "skipLibCheck": true,
            // Only a single file is the user's own, whose lines matter.
            "sourceMap": names.len() == 1, "removeComments": true, "newLine": "lf", "pretty": false,
        },
    });
    let library = LIBRARY.to_owned() + &globals(file);
    write_files(directory, &[("tsconfig.json", &project.to_string()), ("library.d.ts", &library)])
}

/// Declares each supplied name that the file does not declare itself.
fn globals(file: &Parsed) -> String {
    let mut statements = file.root().children();
    statements.retain(|statement| statement.part("assignment_expression").is_none());
    let declarations = statements.into_iter().flat_map(|one| match one.kind() {
        "ambient_declaration" => one.children(),
        _ => vec![one],
    });
    let own: Vec<&str> = declarations.flat_map(defined_names).collect();
    let mut globals = String::new();
    for name in TYPED_NAMES.split(' ').filter(|name| !own.contains(name)) {
        globals += &format!("import {name} = LadderLibrary.{name};\n");
    }
    let of_libraries = LEETCODE.libraries.iter().flat_map(|library| library.supplied);
    for name in UNTYPED_NAMES.split(' ').chain(of_libraries.copied()) {
        if own.contains(&name) || TYPED_NAMES.split(' ').any(|typed| typed == name) {
            continue;
        }
        globals += &format!("declare var {name}: any;\n");
        // A class is also a type.
        if name.starts_with(char::is_uppercase) {
            globals += &format!("type {name}<T = any> = any;\n");
        }
    }
    globals
}
