//! Rust: the user's file becomes the root of a program, whose `main` is the driver's.

mod adapt;
mod compile;
pub mod driver;
mod errors;
mod functions;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

use self::compile::{Compiler, RUSTC};
use super::native_debugger::{self, Breakpoint, GDB_OR_LLDB};
use super::tokens::{self, Dialect};
use super::{Build, Language};
use crate::build::cache::{Entry, Key};
use crate::build::function::Choice;
use crate::build::toolchain::{Tool, hand_over_terminal, write_files};
use crate::build::{Builder, Mode, Source};
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{CrashKind, Limits, Prints, Response, RunError};
use crate::program::Program;
use crate::text::line_at;

const MAIN: &str = "mod ladder_driver;
trait LadderCall {
    fn ladder_call(_: &str, _: &str, _: ::std::vec::Vec<&str>) -> ::std::string::String {
        ::std::string::String::new()
    }
}
fn main() -> ::std::io::Result<()> {
    let arguments: ::std::vec::Vec<_> = ::std::env::args().skip(1).collect();
    ladder_driver::serve(&arguments, <() as LadderCall>::ladder_call)
}";
/// Lets a file without the function be compiled for its errors.
const NO_CALL: &str = "impl crate::LadderCall for () {}";
const FLAGS: &str = "--crate-name=solution -Coverflow-checks=on -Cdebug-assertions=off \
                     --cap-lints=allow --color=never";
/// Link-time optimisation adds half to the time to compile, and does little for one small file.
const OPTIMISED: &str = "-Copt-level=2 -Clto=off -Ccodegen-units=4 -Cstrip=symbols";
/// Rust's own wrappers print a `Vec` or a `HashMap` by its contents.
const DEBUGGER: Tool = Tool {
    names: if cfg!(target_os = "macos") {
        &["rust-lldb", "lldb"]
    } else {
        &["rust-gdb", "gdb", "rust-lldb", "lldb"]
    },
    ..GDB_OR_LLDB
};

pub const RUST: Language = Language {
    name: "Rust",
    key: "rust",
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.rs")),
        ("pairwise", include_str!("approaches/pairwise.rs")),
        ("buckets", include_str!("approaches/buckets.rs")),
        ("two-way", include_str!("approaches/two-way.rs")),
        ("one-parent", include_str!("approaches/one-parent.rs")),
        ("all-parents", include_str!("approaches/all-parents.rs")),
    ],
    extensions: &["rs"],
    time_limit: Duration::from_secs(2),
    warm_up: Duration::ZERO,
    starter,
    comment: "//",
    tools: &[RUSTC],
    source_name: "ladder_solution.rs",
    traps: |_| Vec::new(),
    build,
};

fn starter(question: Question) -> String {
    let (returned, nothing) = match question {
        Question::Length => ("i32", "0"),
        Question::One => ("Vec<String>", "Vec::new()"),
        Question::All => ("Vec<Vec<String>>", "Vec::new()"),
    };
    include_str!("starter.rs")
        .replace("ladder_length", question.function_in_snake_case())
        .replace("-> i32", &format!("-> {returned}"))
        .replace("        0", &format!("        {nothing}"))
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let rustc = RUSTC.find(builder)?;
    let text = source.submitted();
    let tokens = tokens::split(&text, Dialect::Rust);
    let file = adapt::File::new(&text, &tokens);
    let candidates = functions::candidates(&file.top_level);
    // A file without the function is compiled all the same, since a syntax error may hide it.
    let chosen = source.choose(&candidates);
    let function = chosen.as_ref().ok().map(|(candidate, _)| &candidate.call);
    let place = function.map(|one| (one.name.text, line_at(&text, one.name.start)));
    let call = function.map_or(NO_CALL.into(), |function| function.call());

    // Most files compile alone. If one does not, what was set aside may be what it needs.
    let (alone, dropped) = file.alone(function);
    let (whole, uses_other_files) = file.as_it_is(function, &source.path);
    let mut versions = if uses_other_files { vec![whole, alone] } else { vec![alone, whole] };
    versions.dedup();

    let mut flags: Vec<String> = FLAGS.split(' ').map(String::from).collect();
    let mut compiled_name = RUST.source_name.to_owned();
    if source.mode == Mode::Debug {
        compiled_name = name_for_debugger(&source.path);
        flags.extend([
            "-g".into(),
            format!("--remap-path-prefix={}={compiled_name}", RUST.source_name),
        ]);
    } else {
        flags.extend(OPTIMISED.split(' ').map(String::from));
    }
    let files = [
        ("ladder_main.rs", MAIN),
        ("ladder_driver.rs", include_str!("driver.rs")),
        ("ladder_struct.rs", "pub struct Solution;"),
        ("ladder_call.rs", &call),
    ];
    // The key cannot tell when other files change, so a build that uses them is never used again.
    let moment = if uses_other_files { format!("{:?}", SystemTime::now()) } else { String::new() };
    let settings = format!("{} {flags:?} {moment}", rustc.identity());
    let mut parts = vec![&*settings];
    parts.extend(files.map(|(_, text)| text));
    parts.extend(versions.iter().flat_map(|version| [&*version.text, &version.ending]));
    let key = Key::of(&parts);

    let compiler = Compiler { rustc: &rustc, flags: &flags, builder };
    let entry = builder.cache.get_or_build(&key, |folder| {
        write_files(folder, &files)?;
        let Some(messages) = compiler.compile(&versions, folder)? else { return Ok(()) };
        let messages = messages.replace(&compiled_name, RUST.source_name);
        let dropped = if uses_other_files { &[] } else { &dropped[..] };
        let notes = [errors::import_note(&messages, dropped), compiler.age_note(&messages)];
        let notes: Vec<String> = notes.into_iter().flatten().collect();
        Err(source.compile_error(&errors::shown(&messages, place), &notes))
    })?;
    Ok(Box::new(Executable {
        program: entry.path.join(format!("solution{EXE_SUFFIX}")),
        arguments: Vec::new(),
        choice: chosen?.1,
        start: place.map(|(_, line)| (compiled_name, line)),
        entry: Some(entry),
    }))
}

/// The name under which the program knows its source: the user's own, unless rustc or a debugger
/// would read part of that as syntax.
fn name_for_debugger(path: &Path) -> String {
    let path = path::absolute(path).unwrap_or_default();
    let name = path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
    let is_syntax = |c: char| c.is_control() || "='\"`\\".contains(c);
    if path.is_file() && !name.contains(is_syntax) { name } else { RUST.source_name.into() }
}

/// A program that Cargo built from `source`, and that serves calls when given `arguments`.
pub fn built_by_cargo(
    program: PathBuf,
    arguments: Vec<OsString>,
    question: Question,
    source: &Source,
    builder: &Builder,
) -> Program {
    let choice = Choice { question, site: None, note: None };
    let build = Box::new(Executable { program, arguments, choice, start: None, entry: None });
    let source = Source { name_for_tools: source.path.display().to_string(), ..source.clone() };
    Program { source, builder: builder.clone(), build, cache_marker: None }
}

/// Whether the file defines the question's function, whether or not it is public.
pub fn defines_function(source: &Source, question: Question) -> bool {
    let tokens = tokens::split(&source.text, Dialect::Rust);
    tokens.windows(2).any(|pair| pair[0] == "fn" && pair[1] == question.function_in_snake_case())
}

struct Executable {
    program: PathBuf,
    arguments: Vec<OsString>,
    choice: Choice,
    /// The file's name in the program, and the function's line. Cargo's builds have neither this
    /// nor an entry.
    start: Option<(String, usize)>,
    entry: Option<Entry>,
}

impl Build for Executable {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        Launch { arguments: self.arguments.clone(), ..Launch::of(self.program.clone()) }
    }

    fn debug(
        &self,
        arguments: &[OsString],
        _: &Path,
        _: &Source,
        builder: &Builder,
    ) -> Result<(), RunError> {
        let Some((file, line)) = &self.start else {
            return Err(RunError::Fault("a program that Cargo built cannot be debugged".into()));
        };
        let stops = [Breakpoint::Line { file, line: *line }];
        let mut debugger = native_debugger::command(&DEBUGGER, &self.program, &stops, builder)?;
        hand_over_terminal(debugger.args(arguments))
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.entry.as_ref().and_then(|entry| compile::note_of_build(&entry.path)))
    }

    /// Rust aborts on a stack overflow and on a failed allocation, and says which only in its last
    /// words.
    fn crash(
        &self,
        kind: CrashKind,
        report: &str,
        prints: &mut Prints,
        source: &Source,
    ) -> Response {
        if kind == CrashKind::Signal {
            if take_last_words(prints, "\nthread '", "has overflowed its stack") {
                return Response::Crash(source.crash(CrashKind::StackOverflow, "stack overflow"));
            }
            if take_last_words(prints, "memory allocation of ", " bytes failed") {
                return Response::MemoryLimit;
            }
        }
        let report = match &self.start {
            Some((file, _)) => report.replace(file, RUST.source_name),
            None => report.into(),
        };
        let mut crash = source.crash(kind, &report);
        crash.explanation = errors::overflow(&report);
        Response::Crash(crash)
    }
}

/// Removes the prints from the last `start` on, if they hold `sign`.
fn take_last_words(prints: &mut Prints, start: &str, sign: &str) -> bool {
    let found = prints.text.rfind(start).filter(|&at| prints.text[at..].contains(sign));
    if let Some(at) = found {
        prints.text.truncate(at);
    }
    found.is_some()
}
