//! JavaScript: the driver loads the user's file as a script, whichever kind of module it is.

mod definitions;
mod modules;
mod traps;

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::json;

use self::definitions::Call;
pub(super) use self::traps::traps;
use super::{Build, Language};
use crate::build::cache::{Entry, Key};
use crate::build::function::{Candidate, Choice};
use crate::build::toolchain::{Install, Tool, hand_over_terminal, write_files};
use crate::build::{Builder, Source};
use crate::problem::{Question, Rules};
use crate::process::os::Launch;
use crate::process::{CrashKind, Limits, Prints, Response, RunError};

pub(super) const NODE: Tool = Tool {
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
};
/// The user's own options could load other code first, or colour what is printed.
pub(super) const ENVIRONMENT: [(&str, &str); 3] =
    [("NODE_OPTIONS", ""), ("NODE_NO_WARNINGS", "1"), ("FORCE_COLOR", "0")];
/// Goes in each folder where Node runs, and stops it from reading one above the cache.
pub(super) const PACKAGE: (&str, &str) = ("package.json", "{}");
const FILES: [(&str, &str); 3] = [
    ("driver.cjs", include_str!("driver.cjs")),
    ("library.cjs", include_str!("library.cjs")),
    PACKAGE,
];
/// How Node's last words begin when it cannot allocate.
const OUT_OF_MEMORY: [&str; 3] = ["<--- Last few GCs", "FATAL ERROR: ", "#\n# Fatal "];

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    key: "javascript",
    extensions: &["js", "mjs", "cjs"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(200),
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.js")),
        ("buckets", include_str!("approaches/buckets.js")),
        ("two-way", include_str!("approaches/two-way.js")),
        ("one-parent", include_str!("approaches/one-parent.js")),
        ("all-parents", include_str!("approaches/all-parents.js")),
    ],
    starter: |question| starter(include_str!("starter.js"), question),
    comment: "//",
    tools: &[NODE],
    source_name: "ladder_solution.js",
    traps,
    build: |source, builder| {
        let script = Script::of(&source.submitted());
        script.build(NODE.find(builder)?.path, source, builder)
    },
};

/// `template` is the starter for the length.
pub(super) fn starter(template: &str, question: Question) -> String {
    let (returned, value) = match question {
        Question::Length => ("number", "return 0"),
        Question::One => ("string[]", "return []"),
        Question::All => ("string[][]", "return []"),
    };
    let named = template.replace("ladderLength", question.function());
    named.replace("number", returned).replace("return 0", value)
}

/// The first two numbers of a text such as `v20.1.0` or `Version 5.9.3`.
pub(super) fn version(printed: &str) -> (u32, u32) {
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

/// JavaScript whose lines are those of the user's file.
pub(super) struct Script {
    text: String,
    pub candidates: Vec<Candidate<Call>>,
    pub notes: Vec<String>,
}

impl Script {
    pub fn of(javascript: &str) -> Self {
        let text = modules::as_script(javascript);
        let candidates = definitions::candidates(&text);
        Self { text, candidates, notes: Vec::new() }
    }

    pub fn build(
        self,
        node: PathBuf,
        source: &Source,
        builder: &Builder,
    ) -> Result<Box<dyn Build>, RunError> {
        let chosen = source.choose(&self.candidates);
        let nothing = Call::default();
        let call = chosen.as_ref().map_or(&nothing, |(candidate, _)| &candidate.call);
        // LintCode passes a set. Under LeetCode's rules, treating the list as one is a mistake.
        let is_used_as_set = ["has", "add", "delete"]
            .iter()
            .any(|method| self.text.contains(&format!("{}.{method}(", call.list)));
        let solution = json!({
            "name": source.name_for_tools,
            "original": source.text,
            "script": self.text,
            "withoutTrials": definitions::without_trials(&self.text, call),
            "holder": call.holder,
            "key": call.key,
            "takesSet": call.takes_set
                || (source.rules == Rules::LintCode && is_used_as_set),
        })
        .to_string();
        let key = Key::of(&[FILES[0].1, FILES[1].1, &solution]);
        let entry = builder.cache.get_or_build(&key, |folder| {
            write_files(folder, &FILES)?;
            write_files(folder, &[("solution.json", &solution)])
        })?;
        let path = std::path::absolute(&source.path).unwrap_or_else(|_| source.path.clone());
        match chosen {
            Ok((_, choice)) => {
                Ok(Box::new(Loaded { node, path, choice, notes: self.notes, entry }))
            }
            // A syntax error may be why no function was found.
            Err(no_function) => {
                // Markdown's fences read as a template, with all the code inside it.
                if let Some(index) = self.text.lines().position(|line| line.starts_with("```")) {
                    let place = format!("{}:{}", source.name_for_tools, index + 1);
                    return Err(source.compile_error(&format!("{place}: this is not code"), &[]));
                }
                let mut command = Command::new(node);
                command.args(["driver.cjs", "check"]).envs(ENVIRONMENT);
                let checked = builder.run(&mut command, &entry.path)?;
                let is_written =
                    |one: &Question| self.text.contains(&format!("function {}(", one.function()));
                Err(match no_function {
                    _ if !checked.succeeded => source.compile_error(&checked.messages, &[]),
                    RunError::Fault(cause)
                        if self.candidates.is_empty() && Question::ALL.iter().any(is_written) =>
                    {
                        let advice = "if it is inside a function or a namespace, move it out";
                        RunError::Fault(format!("{cause}; {advice}"))
                    }
                    error => error,
                })
            }
        }
    }
}

struct Loaded {
    node: PathBuf,
    /// The user's file, near which lodash may be installed.
    path: PathBuf,
    choice: Choice,
    notes: Vec<String>,
    entry: Entry,
}

impl Loaded {
    fn arguments(&self, mode: &str, memory: u64) -> Vec<OsString> {
        let driver = self.entry.path.join("driver.cjs");
        vec![driver.into(), mode.into(), self.path.clone().into(), memory.to_string().into()]
    }
}

impl Build for Loaded {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, limits: &Limits) -> Launch {
        Launch {
            arguments: self.arguments("judge", limits.memory),
            environment: ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect(),
            reserves_address_space: true,
            ..Launch::of(self.node.clone())
        }
    }

    fn debug(
        &self,
        arguments: &[OsString],
        _: &Path,
        _: &Source,
        _: &Builder,
    ) -> Result<(), RunError> {
        // An editor's debugger may hold the usual port.
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|one| one.local_addr());
        let port = free.map_err(RunError::cannot("find a port for the debugger"))?.port();
        let mut command = Command::new(&self.node);
        command.args(["inspect", &format!("--port={port}")]).args(self.arguments("debug", 0));
        command.args(arguments).envs(ENVIRONMENT).env("NODE_INSPECT_RESUME_ON_START", "1");
        hand_over_terminal(&mut command)
    }

    fn crash(
        &self,
        kind: CrashKind,
        report: &str,
        prints: &mut Prints,
        source: &Source,
    ) -> Response {
        let last_words = OUT_OF_MEMORY.iter().filter_map(|words| prints.text.find(words)).min();
        // After many prints, only the end of Node's own stack trace is left.
        let is_abort = report.contains("SIGABRT") || report.contains("SIGTRAP");
        let has_died = matches!(kind, CrashKind::Signal | CrashKind::Exit);
        if has_died && (last_words.is_some() || is_abort) {
            let cut = last_words.or_else(|| prints.text.rfind("\n…\n"));
            prints.text.truncate(cut.unwrap_or(prints.text.len()));
            prints.text.truncate(prints.text.trim_end().len());
            return Response::MemoryLimit;
        }
        Response::Crash(source.crash(kind, report))
    }

    /// Node takes about this much before it has loaded anything.
    fn resident_memory_allowed(&self, limit: u64) -> u64 {
        limit + (64 << 20)
    }

    fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }
}
