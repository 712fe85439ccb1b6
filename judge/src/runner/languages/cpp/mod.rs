//! C++: the user's file is included between the driver and the call.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::outline::{Edits, Item, MAX_NESTING, items};
use super::tokens::{self, Dialect};
use super::{Build, Language};
use crate::runner::cache::{Entry, Key};
use crate::runner::function::{Candidate, Choice};
use crate::runner::os::Launch;
use crate::runner::toolchain::{Install, Tool, write_files};
use crate::runner::{Builder, CrashKind, Limits, Prints, Response, RunError, Source};

const DRIVER: &str = include_str!("driver.cpp");
const PRELUDE: &str = include_str!("prelude.hpp");
const COMPILER: Tool = Tool {
    names: &["c++", "g++", "clang++"],
    variable: "LADDER_CXX",
    version_arguments: &["--version"],
    is_recent: |_| true,
    description: "a C++20 compiler",
    install: Install {
        linux: "`apt install g++`",
        macos: "`xcode-select --install`",
        windows: "https://www.msys2.org",
    },
};
/// Like LeetCode, this refuses a missing `return` and checks indexes. The two `-fno` flags keep
/// endless loops and recursion from being optimised into something else.
const FLAGS: &str = "-std=gnu++20 -O2 -g1 -pthread -Werror=return-type -D_GLIBCXX_ASSERTIONS \
                     -fno-finite-loops -fno-optimize-sibling-calls -fdiagnostics-color=never";

/// Test libraries, and what is included to keep a console window open.
const NOT_SUPPLIED: [&str; 5] = ["gtest", "catch", "doctest", "conio.h", "windows.h"];
const TEST_MACROS: [&str; 3] = ["TEST", "TEST_F", "TEST_CASE"];

pub const CPP: Language = Language {
    name: "C++",
    key: "cpp",
    can_trace: false,
    approaches: &[],
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    time_limit: Duration::from_secs(2),
    warm_up: Duration::ZERO,
    starter: |_| include_str!("starter.cpp").into(),
    comment: "//",
    tools: &[COMPILER],
    source_name: "ladder_solution.cpp",
    traps: |_| Vec::new(),
    build,
};

fn adapt(text: &str) -> (String, Vec<Candidate<String>>, Vec<String>) {
    let tokens = tokens::split(text, Dialect::Cpp);
    let mut edits = Edits::new(text);
    for token in &tokens {
        let header =
            token.text.strip_prefix('#').and_then(|line| line.trim_start().strip_prefix("include"));
        match header.map(str::trim) {
            // The prelude has it all, and only GCC has this header.
            Some(header) if header.contains("bits/stdc++.h") => edits.blank(&[*token]),
            Some(header)
                if header.starts_with('"')
                    || NOT_SUPPLIED.iter().any(|name| header.contains(name)) =>
            {
                edits.drop_import(
                    &[*token],
                    header.split(['"', '<', '>']).nth(1).unwrap_or_default(),
                )
            }
            _ => {}
        }
    }
    let top_level = items(&tokens);
    for main in top_level.iter().filter(|item| item.declares("main") && item.body.is_some()) {
        let start = main.head.iter().position(|token| *token == "main").unwrap_or_default();
        edits.blank(&main.tokens[start.saturating_sub(1)..]);
    }
    for test in top_level.iter().filter(|item| {
        TEST_MACROS.iter().any(|name| item.head.first().is_some_and(|first| first == name))
    }) {
        edits.blank(test.tokens);
    }
    let mut candidates = Vec::new();
    find_calls(&top_level, "", "", &mut candidates);
    // Code after a class that lacks its `;` makes the compiler say so, at the user's line.
    (edits.apply() + "static_assert(true);", candidates, edits.notes)
}

/// Collects each solution's class, and the code that calls it.
fn find_calls<'a>(
    scope: &[Item<'a>],
    path: &str,
    owner: &'a str,
    found: &mut Vec<Candidate<String>>,
) {
    for item in scope {
        if let Some((name, parameters)) = item.solution_signature() {
            let required = parameters
                .iter()
                .filter(|parameter| !parameter.iter().any(|token| *token == "="))
                .count();
            let is_defined_outside_class =
                item.head.windows(2).any(|pair| pair[0] == "::" && pair[1] == name);
            if required == 3 && !is_defined_outside_class {
                let collection = parameters[2]
                    .iter()
                    .find(|token| ["set", "unordered_set"].contains(&token.text));
                let collection = collection.map_or("vector", |token| token.text);
                let function = if owner.is_empty() {
                    format!("{path}{name}")
                } else {
                    format!("{}().{name}", path.trim_end_matches("::"))
                };
                found.push(Candidate {
                    name: name.into(),
                    owner: owner.into(),
                    returns: None,
                    call: format!("LADDER_CALL(::std::{collection}, ::{function})"),
                });
            }
        } else if let (Some(body), true) = (item.body, path.matches("::").count() < MAX_NESTING) {
            if let Some(class) = item.named_after(&["class", "struct"]) {
                find_calls(&items(body), &format!("{path}{class}::"), class, found);
            } else if let Some(keyword) = item.head.iter().rposition(|token| *token == "namespace")
            {
                let names: String = item.head[keyword + 1..]
                    .iter()
                    .filter(|token| token.is_word())
                    .map(|token| format!("{}::", token.text))
                    .collect();
                find_calls(&items(body), &format!("{path}{names}"), "", found);
            }
        }
    }
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let installed = COMPILER.find(builder)?;
    let identity = installed.identity();
    let (text, candidates, notes) = adapt(&source.submitted());
    let chosen = source.choose(&candidates);
    let call = chosen
        .as_ref()
        .map_or("std::string ladder_judge::call(const Words&) { return {}; }", |(chosen, _)| {
            &chosen.call
        });
    let unit = format!("#include \"{}\"\n{call}\n", CPP.source_name);
    let executable = format!("solution{EXE_SUFFIX}");
    let key = Key::of(&[&identity, FLAGS, PRELUDE, DRIVER, &unit, &text]);
    let entry = builder.cache.get_or_build(&key, |folder| {
        let (driver, precompiled) = support(&identity, &installed.path, builder)?;
        write_files(folder, &[("ladder_call.cpp", &unit), (CPP.source_name, &text)])?;
        let compile = |headers: &Entry, flags: &[&str]| {
            let mut compiler = compiler(&installed.path);
            compiler.args(flags).arg("-include").arg(headers.path.join("prelude.hpp"));
            compiler.arg(driver.path.join("driver.o")).args(["ladder_call.cpp", "-o", &executable]);
            builder.compile(&mut compiler, folder).map_err(without_scaffolding)
        };
        match compile(precompiled.as_ref().unwrap_or(&driver), &[]) {
            Err(RunError::CompileError(messages)) if may_lack_a_header(&messages) => {
                compile(&driver, &["-DLADDER_WHOLE_LIBRARY"])
            }
            compiled => compiled,
        }
    });
    let entry = entry.map_err(|error| match error {
        RunError::CompileError(messages) => source.compile_error(&messages, &notes),
        error => error,
    })?;
    let program = entry.path.join(executable);
    Ok(Box::new(Executable {
        program,
        choice: chosen?.1,
        located: Mutex::default(),
        _in_use: entry,
    }))
}

struct Executable {
    program: std::path::PathBuf,
    choice: Choice,
    /// Probing repeats one crash hundreds of times, and each look-up starts a process.
    located: Mutex<HashMap<String, String>>,
    _in_use: Entry,
}

impl Build for Executable {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        Launch::of(self.program.clone())
    }

    fn crash(&self, kind: CrashKind, report: &str, _: &mut Prints, source: &Source) -> Response {
        let mut located = self.located.lock().unwrap_or_else(PoisonError::into_inner);
        let report = located.entry(report.into()).or_insert_with(|| locate(&self.program, report));
        Response::Crash(source.crash(kind, report))
    }

    fn debug(&self, _: &[OsString], _: &Path, _: &Source, _: &Builder) -> Result<(), RunError> {
        crate::runner::toolchain::hand_over_terminal(&mut std::process::Command::new("false"))
    }
}

fn compiler(path: &Path) -> Command {
    let mut command = Command::new(path);
    // Messages in English, which `may_lack_a_header` reads.
    command.args(FLAGS.split_whitespace()).env("LC_ALL", "C");
    command
}

/// The compiled driver, and the precompiled prelude, which more than halves every later build. Only
/// GCC can use that after the cache has moved it.
fn support(
    identity: &str,
    path: &Path,
    builder: &Builder,
) -> Result<(Entry, Option<Entry>), RunError> {
    let build = |product, arguments: &[&str]| {
        builder.cache.get_or_build(
            &Key::of(&[identity, FLAGS, PRELUDE, DRIVER, product]),
            |folder| {
                write_files(folder, &[("prelude.hpp", PRELUDE), ("driver.cpp", DRIVER)])?;
                builder
                    .for_own_code()
                    .compile(compiler(path).args(arguments).args(["-o", product]), folder)
            },
        )
    };
    let is_gcc = identity.contains("Free Software Foundation");
    thread::scope(|scope| {
        let precompiled = is_gcc.then(|| {
            scope.spawn(|| build("prelude.hpp.gch", &["-x", "c++-header", "prelude.hpp"]))
        });
        Ok((
            build("driver.o", &["-c", "driver.cpp"])?,
            precompiled.and_then(|thread| thread.join().ok()?.ok()),
        ))
    })
}

fn may_lack_a_header(messages: &str) -> bool {
    ["declar", "type", "member", "template", "namespace", "no match"]
        .iter()
        .any(|sign| messages.contains(sign))
}

fn without_scaffolding(error: RunError) -> RunError {
    let RunError::CompileError(messages) = error else { return error };
    let is_scaffolding = |line: &&str| {
        let line = line.trim_start();
        line.starts_with("In file included from ")
            || line.starts_with("from ")
            || line.starts_with("cc1plus: ")
    };
    let lines: Vec<_> = messages.lines().filter(|line| !is_scaffolding(line)).collect();
    RunError::CompileError(if lines.is_empty() { messages } else { lines.join("\n") })
}

/// A crash report ends in `@` and the stack's addresses. Without binutils it gets no line.
fn locate(program: &Path, report: &str) -> String {
    let Some((cause, addresses)) = report.rsplit_once("\n@") else { return report.into() };
    let resolved = Command::new("addr2line")
        .arg("-ie")
        .arg(program)
        .args(addresses.split_whitespace())
        .stdin(std::process::Stdio::null())
        .output();
    let places = resolved
        .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
        .unwrap_or_default();
    let place =
        places.lines().find_map(|line| line[line.find(CPP.source_name)?..].split(' ').next());
    place.map_or(cause.into(), |place| format!("{cause}\n    at {place}"))
}
