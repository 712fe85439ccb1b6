//! Runs rustc.

use std::fs;
use std::path::MAIN_SEPARATOR;
use std::time::SystemTime;

use problem::Rules;
use runner::build::output::name_of_copy;
use runner::build::{
    Attempt, Builder, Compiler, Function, Installed, Message, Mode, Runner, Source, Tool,
    ToolVersion, write_files,
};
use runner::process::RunError;
use runner::syntax::{Edit, Parsed, edited};

use super::crates::{FROM_RUSTUP, host_of};
use super::launch::Executable;
use super::package::{Borrowed, Package};
use super::{call, errors, file};

pub const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "LADDER_RUSTC",
    version_arguments: &["-vV"],
    is_recent: |_| true,
    description: "Rust",
    install: FROM_RUSTUP,
    environment: &[],
};
const DRIVER: &str = include_str!("driver.rs");
const SHOW: &str = include_str!("show.rs");
/// Where a build of copies keeps what rustc said.
const WARNINGS_FILE: &str = "warnings.json";
/// The lints that rustc denies by default stay errors, but for the one that LeetCode allows.
const FLAGS: &str = "--crate-name=solution -Cdebug-assertions=off -Astatic_mut_refs \
                     --error-format=json --json=diagnostic-short";
/// Rust 1.85 brought edition 2024, which is LeetCode's.
const FIRST_WITH_2024: u32 = 85;

pub struct Rustc {
    tool: Installed,
    package: Option<Package>,
}

impl Compiler for Rustc {
    fn identity(&self, source: &Source, file: &Parsed) -> String {
        // Nothing tells when other files change, so a build that uses them is never used again.
        let uses_other_files = !file::other_files(file.root(), &source.absolute_path()).is_empty()
            || self.package.as_ref().is_some_and(|package| package.may_lend_to(file, source));
        let moment = uses_other_files.then(SystemTime::now);
        let (tool, name, wraps) = (self.tool.identity(), name_in_program(source), source.wraps);
        format!("{tool} {name} {wraps} {moment:?} {FLAGS} {DRIVER}")
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { file, source, .. } = attempt;
        let mut edits = call::edits(file.root(), &file.text, "crate", source);
        let (mut main, mut call) = (call::main(&[]), String::new());
        if let Some(function) = &attempt.recipe.function {
            (main, call) = (call::main(&[0]), call::call(file.root(), function, 0));
            let place = call::place(file.root(), function, &file.text);
            edits.push(Edit::insert(place, r#"include!("ladder_call.rs");"#));
        }
        let borrowed = self.borrow(attempt)?;
        main += &(borrowed.code.clone() + &borrowed.alias_of("crate"));
        let mut text = attempt.text_with(edits);
        let mut flags = Vec::new();
        // After an unfinished item, the error would be about the code that we add.
        if attempt.recipe.function.is_some() || !file.root().has_error() {
            text += &format!(r#"{} include!("ladder_main.rs");"#, call::SUPPLY_SOLUTION);
        } else {
            flags.push("--crate-type=lib");
        }
        let files = [
            (source.language.source_name, &*text),
            ("ladder_main.rs", &main),
            ("ladder_call.rs", &call),
        ];
        write_files(attempt.directory, &files)?;
        self.run(source.language.source_name, &flags, &borrowed, attempt)
    }

    fn compile_copies(
        &self,
        attempt: Attempt,
        copies: &[(usize, &Parsed)],
    ) -> Result<Vec<Message>, RunError> {
        let Some(function) = &attempt.recipe.function else { return Ok(Vec::new()) };
        let original = attempt.source.submitted();
        let mut main = call::main(&Vec::from_iter(copies.iter().map(|(number, _)| *number)));
        main += "#[macro_use] mod ladder_show;\n";
        let borrowed = self.borrow(attempt)?;
        for (number, copy) in copies {
            let module = format!("crate::copy_{number}");
            let mut edits = call::edits(copy.root(), &copy.text, &module, attempt.source);
            let call = call::call(original.root(), function, *number);
            edits.push(Edit::insert(call::place(copy.root(), function, &copy.text), call));
            let mut text =
                edited(&copy.text, &edits) + call::SUPPLY_SOLUTION + "use crate::ladder_driver;";
            text += &borrowed.imports_of_copy(&module);
            attempt.write(&name_of_copy(*number, attempt.source), &text)?;
            let lints = if *number == copies[0].0 { "" } else { "#[allow(warnings)] " };
            main += &format!("{lints}mod copy_{number};\n");
        }
        main += &(borrowed.code.clone() + &borrowed.alias_of("crate::copy_0"));
        write_files(attempt.directory, &[("ladder_main.rs", &main), ("ladder_show.rs", SHOW)])?;
        self.run("ladder_main.rs", &[], &borrowed, attempt)
    }

    fn warnings_on_copies(&self, attempt: Attempt) -> Vec<Message> {
        let output = fs::read_to_string(attempt.directory.join(WARNINGS_FILE));
        errors::warnings(&output.unwrap_or_default(), attempt)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        Ok(Box::new(Executable {
            program: attempt.executable(),
            arguments: Vec::new(),
            file: name_in_program(attempt.source),
            line: attempt.recipe.function.as_ref().map_or(0, |function| function.line),
        }))
    }

    /// Solutions have been written for both editions, and each refuses some of the other's code.
    fn may_fall_back(&self, _: &[Message]) -> bool {
        self.has_edition_2024()
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(ToolVersion::new(1, self.minor_version()?))
    }

    fn used_unimported(&self, error: &Message, attempt: Attempt) -> Option<String> {
        let mut names =
            attempt.source.language.leetcode.libraries.iter().map(|library| library.name);
        let name = names.find(|name| {
            error.text.contains(&format!("`{name}`"))
                && error.code(attempt.source).contains(&format!("{name}::"))
        });
        name.map(String::from)
    }

    fn has_library(&self, path: &str, _: Attempt) -> bool {
        self.package.as_ref().is_some_and(|package| package.has_crate(path))
    }

    fn notes(&self, attempt: Attempt) -> Vec<String> {
        let mut notes = Vec::from_iter(attempt.recipe.fallback.as_ref().map(|error| {
            format!("judged as edition 2021; LeetCode's edition, 2024, rejects it with \"{error}\"")
        }));
        if let Some(Function { name, owner, .. }) = &attempt.recipe.function
            && owner.as_deref() != attempt.source.language.usual_owner
            && attempt.source.rules == Rules::LeetCode
        {
            notes.push(format!("LeetCode would not find `{name}` outside `impl Solution`"));
        }
        notes
    }
}

impl Rustc {
    pub fn find(source: &Source, builder: &Builder) -> Result<Self, RunError> {
        Ok(Self { tool: RUSTC.find(builder)?, package: Package::around(source) })
    }

    fn borrow(&self, attempt: Attempt) -> Result<Borrowed, RunError> {
        match &self.package {
            Some(package) => package.lend(&self.tool, attempt),
            None => Ok(Borrowed::default()),
        }
    }

    fn run(
        &self,
        root: &str,
        flags: &[&str],
        borrowed: &Borrowed,
        attempt: Attempt,
    ) -> Result<Vec<Message>, RunError> {
        attempt.write("ladder_driver.rs", DRIVER)?;
        let is_2024 = attempt.recipe.fallback.is_none() && self.has_edition_2024();
        let mut rustc = self.tool.command();
        rustc
            .args(FLAGS.split(' '))
            .args(flags)
            .args(&borrowed.flags)
            .args(["--edition", if is_2024 { "2024" } else { "2021" }]);
        // A check serves only to name the line. Whether a copy is right is for LeetCode's way to say.
        let is_checked = attempt.source.mode == Mode::Judge && !attempt.source.wraps;
        rustc.arg(if is_checked { "-Coverflow-checks=on" } else { "-Coverflow-checks=off" });
        let renaming = format!("--remap-path-prefix={root}={}", name_in_program(attempt.source));
        match attempt.source.mode {
            Mode::Debug => rustc.args(["-Awarnings", "-g", &renaming]),
            Mode::Copies => {
                rustc.args(["-Ccodegen-units=4", "-Cstrip=symbols", "--cap-lints=warn"])
            }
            // Link-time optimisation adds half to the time, and does little for one small file.
            Mode::Judge => rustc.args([
                "-Awarnings",
                "-Copt-level=2",
                "-Clto=off",
                "-Ccodegen-units=4",
                "-Cstrip=symbols",
            ]),
        };
        // MSVC's linker writes debug information even for a stripped program, through a server.
        if attempt.source.mode != Mode::Debug && host_of(&self.tool).ends_with("-msvc") {
            rustc.arg("-Clink-arg=/DEBUG:NONE");
        }
        let finished = attempt.builder.run(rustc.arg(root), attempt.directory)?;
        if attempt.source.mode == Mode::Copies {
            attempt.write(WARNINGS_FILE, &finished.messages)?;
        }
        Ok(finished.errors(|output| errors::read(output, borrowed.line, attempt)))
    }

    fn has_edition_2024(&self) -> bool {
        self.minor_version().is_none_or(|minor| minor >= FIRST_WITH_2024)
    }

    fn minor_version(&self) -> Option<u32> {
        self.tool.version.split_once("rustc 1.")?.1.split('.').next()?.parse().ok()
    }
}

/// The name under which the program knows its source. It is the user's own for a debugger, unless
/// rustc or the debugger would read part of that as syntax.
fn name_in_program(source: &Source) -> String {
    let name = source.name_in_build().replace(MAIN_SEPARATOR, "/");
    let is_syntax = |c: char| c.is_control() || "='\"`\\".contains(c);
    if name.contains(is_syntax) { source.language.source_name.into() } else { name }
}
