//! Prepares scripts for the driver, and starts Node on them.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;

use problem::Rules;
use runner::build::{
    Attempt, Builder, Compiler, ErrorPlace, Function, Install, Installed, Message, Recipe, Runner,
    Scaffolding, Source, Tool, ToolVersion, write_files,
};
use runner::process::os::Launch;
use runner::process::{CrashKind, CrashReport, Limits, Prints, RunError};
use runner::syntax::{Edit, Parsed, edited};
use serde_json::json;

use super::libraries::LEETCODE;
use super::{modules, scaffolding};

pub const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: "LADDER_NODE",
    version_arguments: &["--version"],
    oldest: Some(("v", ToolVersion::major(18))),
    description: "Node.js 18 or later",
    install: Install {
        linux: "`apt install nodejs`",
        macos: "`brew install node`",
        windows: "https://nodejs.org",
    },
    // The user's own options could load other code first, or colour what is printed.
    environment: &[
        ("NODE_OPTIONS", None),
        ("NODE_NO_WARNINGS", Some("1")),
        ("FORCE_COLOR", Some("0")),
    ],
};
/// Goes in each directory where Node runs, and stops it from reading one above the cache.
pub const PACKAGE: (&str, &str) = ("package.json", "{}");
const FILES: [(&str, &str); 5] = [
    ("show.cjs", include_str!("show.cjs")),
    ("queues.cjs", include_str!("queues.cjs")),
    ("driver.cjs", include_str!("driver.cjs")),
    ("library.cjs", include_str!("library.cjs")),
    PACKAGE,
];
/// How Node's last words begin when it cannot allocate.
const OUT_OF_MEMORY: &[&str] = &["\n<--- Last few GCs", "FATAL ERROR: ", "#\n# Fatal "];

pub struct NodeCompiler(pub Installed);

impl Compiler for NodeCompiler {
    fn identity(&self, _: &Source, _: &Parsed) -> String {
        format!("{} {}", self.0.identity(), FILES.map(|(_, text)| text).concat())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        // Markdown's fences read as a template, with all the code inside it.
        let fence = attempt.file.text.lines().position(|line| line.starts_with("```"));
        if let Some(index) = fence.filter(|_| attempt.recipe.function.is_none()) {
            let place = ErrorPlace::Line { line: index + 1, column: None };
            return Ok(vec![Message::new(place, "this is not code")]);
        }
        let files = attempt.files();
        write_scripts(files.iter().map(|file| (file.number, file.code)), attempt)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let Attempt { source, directory, builder, .. } = attempt;
        let mut node = self.0.clone();
        // A launcher such as snap's must write, so it fails when it is confined.
        if builder.confines {
            let asked = builder
                .run(node.command().args(["-p", "process.execPath"]), builder.cache.root())?;
            node = Installed { printed: asked.messages, ..node }.behind_launcher();
        }
        let driver = directory.join("driver.cjs");
        Ok(Box::new(NodeScript { node, driver, user_path: source.absolute_path() }))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(ToolVersion::major(self.0.version.major))
    }
}

/// Each copy is JavaScript whose lines are those of the user's file. Its errors show on loading.
pub fn write_scripts<'a>(
    copies: impl Iterator<Item = (usize, &'a Parsed)>,
    attempt: Attempt,
) -> Result<Vec<Message>, RunError> {
    let Attempt { source, recipe, .. } = attempt;
    let function = recipe.function.clone().unwrap_or_default();
    let in_file = scaffolding::scaffolding(attempt.file.root(), recipe.function.as_ref());
    let scripts =
        copies.map(|(number, copy)| (number.to_string(), script(copy, &in_file, recipe).into()));
    let libraries = LEETCODE.libraries.iter().map(|one| (one.name.into(), one.supplied.into()));
    let solution = json!({
        "name": source.language.source_name,
        "lines": source.text.lines().count(),
        "scripts": serde_json::Map::from_iter(scripts),
        "path": ([function.path(), vec![&function.name]].concat()),
        "libraries": serde_json::Map::from_iter(libraries),
        "isAssumed": function.is_assumed,
        "takesSet": function.list().is_set,
        // LintCode passes a set. Under LeetCode's rules, treating the list as one is a mistake.
        "mayNeedSet": source.rules == Rules::LintCode,
    });
    write_files(attempt.directory, &FILES)?;
    attempt.write("solution.json", &solution.to_string())?;
    Ok(Vec::new())
}

/// Each statement of scaffolding that is not excluded tells the driver when it starts and ends. `in_file` are
/// those statements as they stand in the user's file, of which `code` may be a translation.
fn script(code: &Parsed, in_file: &[Scaffolding], recipe: &Recipe) -> String {
    let mut edits = modules::edits(code.root(), &code.text);
    // The function was found in another text, so its place there says nothing here.
    let judged = recipe.function.clone().map(|function| Function { line: 0, ..function });
    let parts = scaffolding::scaffolding(code.root(), judged.as_ref());
    for (index, part) in parts.iter().enumerate() {
        let line = part.lines.start();
        let earlier = parts[..index].iter().filter(|other| other.lines.start() == line).count();
        let on_line = in_file.iter().enumerate().filter(|(_, own)| own.lines.contains(line));
        let Some((number, own)) = on_line.take(earlier + 1).last() else { continue };
        if recipe.is_excluded(own) {
            edits.push(Edit::in_place(&code.text, part.range.clone(), ";"));
        } else {
            edits.push(Edit::insert(part.range.start, format!(";ladderLoading({number});")));
            edits.push(Edit::insert(part.range.end, ";ladderLoading('over');"));
        }
    }
    edited(&code.text, &edits)
}

struct NodeScript {
    node: Installed,
    driver: PathBuf,
    /// A library may be installed near it.
    user_path: PathBuf,
}

impl NodeScript {
    fn arguments(&self, mode: &str, memory: u64) -> Vec<OsString> {
        vec![
            self.driver.clone().into(),
            mode.into(),
            self.user_path.clone().into(),
            memory.to_string().into(),
        ]
    }
}

impl Runner for NodeScript {
    fn launch(&self, limits: &Limits) -> Launch {
        Launch {
            // Node takes about this much before it has loaded anything.
            own_memory: 64 << 20,
            reserves_address_space: true,
            last_words: OUT_OF_MEMORY,
            ..self.node.launch(self.arguments("judge", limits.memory))
        }
    }

    fn debugger(&self, _: &Path, _: &Builder) -> Result<Command, RunError> {
        // An editor's debugger may hold the usual port.
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|one| one.local_addr());
        let port = free.map_err(RunError::cannot("find a port for the debugger"))?.port();
        let mut command = self.node.command();
        command.args(["inspect", &format!("--port={port}")]).args(self.arguments("debug", 0));
        command.env("NODE_INSPECT_RESUME_ON_START", "1");
        Ok(command)
    }

    fn read_crash(&self, report: CrashReport, _: &mut Prints) -> Option<CrashReport> {
        let is_abort = ["SIGABRT", "SIGTRAP"].iter().any(|signal| report.error.contains(signal));
        let has_aborted = report.kind == CrashKind::Signal && is_abort;
        (report.last_words.is_empty() && !has_aborted).then_some(report)
    }

    fn note_on_age(&self) -> Option<String> {
        LEETCODE.note_on_age(ToolVersion::major(self.node.version.major))
    }
}
