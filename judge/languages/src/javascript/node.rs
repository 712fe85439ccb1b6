//! Prepares scripts for the driver, and starts Node on them.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use problem::Rules;
use runner::build::{
    Attempt, Builder, Compiler, ErrorPlace, Function, Install, Installed, Message, Recipe, Runner,
    Scaffolding, Source, Tool, ToolVersion, hand_over_terminal, line_left_out, write_files,
};
use runner::process::os::Launch;
use runner::process::{CrashCause, CrashKind, CrashReport, Limits, Prints, RunError};
use runner::syntax::{Edit, Parsed, edited};
use serde_json::json;

use super::file::{GivenList, given_list};
use super::libraries::LEETCODE;
use super::{modules, scaffolding};

pub const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: "LADDER_NODE",
    version_arguments: &["--version"],
    is_recent: |printed| version(printed) >= (18, 0),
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
const OUT_OF_MEMORY: [&str; 3] = ["<--- Last few GCs", "FATAL ERROR: ", "#\n# Fatal "];

/// The first two numbers of a text such as `v20.1.0` or `Version 5.9.3`.
pub fn version(printed: &str) -> (u32, u32) {
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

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
        write_scripts(&[(0, attempt.file)], attempt)
    }

    fn compile_copies(
        &self,
        attempt: Attempt,
        copies: &[(usize, &Parsed)],
    ) -> Result<Vec<Message>, RunError> {
        write_scripts(copies, attempt)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let (driver, user_path) =
            (attempt.directory.join("driver.cjs"), attempt.source.absolute_path());
        let judged = attempt.recipe.function.as_ref();
        let given_list = judged.and_then(|judged| given_list(attempt.file.root(), judged));
        let node = if attempt.builder.confines {
            behind_launcher(&self.0, attempt)?
        } else {
            self.0.clone()
        };
        Ok(Box::new(NodeScript { node, driver, user_path, given_list }))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(major_version(&self.0))
    }
}

/// Node's own program. A launcher such as snap's must write, so it fails when it is confined.
fn behind_launcher(node: &Installed, attempt: Attempt) -> Result<Installed, RunError> {
    let mut command = node.command();
    let builder = attempt.builder;
    let printed = builder.run(command.args(["-p", "process.execPath"]), builder.cache.root())?;
    let path = printed.messages.lines().map(PathBuf::from).rfind(|path| path.is_file());
    Ok(Installed { path: path.unwrap_or_else(|| node.path.clone()), ..node.clone() })
}

fn major_version(node: &Installed) -> ToolVersion {
    ToolVersion::major(version(&node.version).0)
}

/// Each copy is JavaScript whose lines are those of the user's file. Its errors show on loading.
pub fn write_scripts(
    copies: &[(usize, &Parsed)],
    attempt: Attempt,
) -> Result<Vec<Message>, RunError> {
    let Attempt { source, recipe, .. } = attempt;
    let function = recipe.function.clone().unwrap_or_default();
    let in_file = scaffolding::scaffolding(attempt.file.root(), recipe.function.as_ref());
    let scripts = copies
        .iter()
        .map(|(number, copy)| (number.to_string(), script(copy, &in_file, recipe).into()));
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
    given_list: Option<GivenList>,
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
            ..self.node.launch(self.arguments("judge", limits.memory))
        }
    }

    fn debug(&self, arguments: &[OsString], _: &Path, _: &Builder) -> Result<(), RunError> {
        // An editor's debugger may hold the usual port.
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|one| one.local_addr());
        let port = free.map_err(RunError::cannot("find a port for the debugger"))?.port();
        let mut command = self.node.command();
        command.args(["inspect", &format!("--port={port}")]).args(self.arguments("debug", 0));
        hand_over_terminal(command.args(arguments).env("NODE_INSPECT_RESUME_ON_START", "1"))
    }

    fn read_crash(
        &self,
        mut report: CrashReport,
        prints: &mut Prints,
        source: &Source,
    ) -> Option<CrashReport> {
        let last_words = OUT_OF_MEMORY.iter().filter_map(|words| prints.text.find(words)).min();
        // After many prints, only the end of Node's own stack trace is left.
        let is_abort = report.error.contains("SIGABRT") || report.error.contains("SIGTRAP");
        let has_died = matches!(report.kind, CrashKind::Signal | CrashKind::Exit);
        if has_died && (last_words.is_some() || is_abort) {
            let cut =
                last_words.or_else(|| prints.text.rfind("\n…\n")).unwrap_or(prints.text.len());
            prints.remove_from(prints.text[..cut].trim_end().len());
            return None;
        }
        if let (Some(list), Some(frame)) = (&self.given_list, report.frames.first())
            && list.is_used_as_set(&report.error, frame.line)
        {
            report.cause = Some(CrashCause::ListUsedAsSet);
            return Some(report);
        }
        if let Some(name) = undefined_name(&report.error)
            && let Some(line) = line_left_out(source, name)
        {
            report.cause = Some(CrashCause::OutsideMarkers { name: name.into(), line });
            return Some(report);
        }
        let is_about_a_name =
            ["is not a function", "is not defined"].iter().any(|end| report.error.contains(end));
        if is_about_a_name && let Some(note) = LEETCODE.note_on_age(major_version(&self.node)) {
            report.error += &format!("\nnote: {note}");
        }
        Some(report)
    }

    fn notes_on_syntax_error(&self, _: &Message, _: &Source) -> Vec<String> {
        Vec::from_iter(LEETCODE.note_on_age(major_version(&self.node)))
    }
}

fn undefined_name(error: &str) -> Option<&str> {
    error.strip_prefix("ReferenceError: ")?.strip_suffix(" is not defined")
}
