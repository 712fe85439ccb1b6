//! Rust: the user's file becomes a module of the driver.

mod adapt;
pub mod driver;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Build, Language};
use crate::problem::Question;
use crate::runner::cache::{Entry, Key};
use crate::runner::function::Choice;
use crate::runner::os::Launch;
use crate::runner::toolchain::{Install, Tool, write_files};
use crate::runner::{Builder, CrashKind, Limits, Prints, Program, Response, RunError, Source};

const DRIVER: &str = include_str!("driver.rs");
const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "LADDER_RUSTC",
    version_arguments: &["-vV"],
    is_recent: |_| true,
    description: "Rust",
    install: Install {
        linux: "https://rustup.rs",
        macos: "https://rustup.rs",
        windows: "https://rustup.rs",
    },
};
const MAIN: &str = "mod driver;
mod ladder_solution;
fn main() -> std::io::Result<()> {
    driver::serve(&std::env::args().skip(1).collect::<Vec<_>>(), ladder_solution::ladder_call::call)
}";
/// Link-time optimisation adds half to the time to compile, and does little for one small file.
const FLAGS: &str = "-Copt-level=2 -Coverflow-checks=on -Clto=off -Ccodegen-units=4 \
                     -Cstrip=symbols --cap-lints=allow --color=never";

pub const RUST: Language = Language {
    name: "Rust",
    key: "rust",
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.rs")),
        ("pairwise", include_str!("approaches/pairwise.rs")),
        ("buckets", include_str!("approaches/buckets.rs")),
        ("two-way", include_str!("approaches/two-way.rs")),
    ],
    extensions: &["rs"],
    time_limit: Duration::from_secs(2),
    warm_up: Duration::ZERO,
    starter: |_| include_str!("starter.rs").into(),
    comment: "//",
    tools: &[RUSTC],
    source_name: "ladder_solution.rs",
    traps: |_| Vec::new(),
    build,
};

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let rustc = RUSTC.find(builder)?;
    let adapted = adapt::adapt(source);
    // A file without the function is compiled all the same, since a syntax error may hide it.
    let call = adapted.call.as_ref().map_or(adapt::NO_CALL, |(call, _)| call);
    let executable = format!("solution{EXE_SUFFIX}");
    let key = Key::of(&[&rustc.identity(), FLAGS, MAIN, DRIVER, call, &adapted.text]);
    let entry = builder.cache.get_or_build(&key, |folder| {
        write_files(
            folder,
            &[
                ("main.rs", MAIN),
                ("driver.rs", DRIVER),
                ("ladder_call.rs", call),
                (RUST.source_name, &adapted.text),
            ],
        )?;
        let compile = |edition| {
            let mut rustc = Command::new(&rustc.path);
            builder.compile(
                rustc.args(FLAGS.split(' ')).args([edition, "main.rs", "-o", &executable]),
                folder,
            )
        };
        // Solutions have been written for both editions, and each refuses some of the other's code.
        let older = match compile("--edition=2021") {
            Err(RunError::CompileError(older)) if older.contains(RUST.source_name) => older,
            built => return built,
        };
        match compile("--edition=2024") {
            // The edition that the author meant is the one with less to complain of.
            Err(RunError::CompileError(newer))
                if newer.len() > older.len() || !newer.contains(RUST.source_name) =>
            {
                Err(RunError::CompileError(older))
            }
            built => built,
        }
    });
    let entry = entry.map_err(|error| match error {
        RunError::CompileError(messages) => source.compile_error(&messages, &adapted.notes),
        error => error,
    })?;
    let (program, (_, choice)) = (entry.path.join(executable), adapted.call?);
    Ok(Box::new(Executable { program, arguments: Vec::new(), choice, _in_use: Some(entry) }))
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
    let build = Box::new(Executable { program, arguments, choice, _in_use: None });
    let source = Source { name_for_tools: source.path.display().to_string(), ..source.clone() };
    Program { source, builder: builder.clone(), build }
}

/// Whether the file defines the question's function, whether or not it is public.
pub fn defines_function(source: &Source, question: Question) -> bool {
    let tokens = super::tokens::split(&source.text, super::tokens::Dialect::Rust);
    tokens.windows(2).any(|pair| pair[0] == "fn" && pair[1] == question.function_in_snake_case())
}

struct Executable {
    program: PathBuf,
    arguments: Vec<OsString>,
    choice: Choice,
    _in_use: Option<Entry>,
}

impl Build for Executable {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        Launch { arguments: self.arguments.clone(), ..Launch::of(self.program.clone()) }
    }

    fn debug(&self, _: &[OsString], _: &Path, _: &Source, _: &Builder) -> Result<(), RunError> {
        crate::runner::toolchain::hand_over_terminal(&mut std::process::Command::new("false"))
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
        let mut take_last_words = |start: &str, sign: &str| {
            let at = prints.text.rfind(start);
            let at = at.filter(|&at| kind == CrashKind::Signal && prints.text[at..].contains(sign));
            at.map(|at| prints.text.truncate(at)).is_some()
        };
        if take_last_words("\nthread '", "has overflowed its stack") {
            Response::Crash(source.crash(CrashKind::StackOverflow, "stack overflow"))
        } else if take_last_words("memory allocation of ", " bytes failed") {
            Response::MemoryLimit
        } else {
            Response::Crash(source.crash(kind, report))
        }
    }
}
