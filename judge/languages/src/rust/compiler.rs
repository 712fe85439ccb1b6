//! Runs rustc.

use std::path::MAIN_SEPARATOR;
use std::time::SystemTime;

use problem::Rules;
use runner::build::{
    Attempt, Builder, Compiler, Function, Installed, Message, Mode, Runner, Source, SourceFile,
    Tool, ToolVersion, write_files,
};
use runner::process::RunError;
use runner::syntax::{Edit, Parsed};

use super::crates::{FROM_RUSTUP, host_of};
use super::launch::Executable;
use super::package::{Borrowed, Package};
use super::{call, errors, file, lints};

pub const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "LADDER_RUSTC",
    version_arguments: &["-vV"],
    oldest: Some(("rustc ", ToolVersion::major(1))),
    description: "Rust",
    install: FROM_RUSTUP,
    environment: &[],
};
const DRIVER: &str = include_str!("driver.rs");
const COPIES: &str = include_str!("copies.rs");
/// LeetCode allows this lint, which so many solutions break that it should not cost a second build.
const FLAGS: &str = "--crate-name=solution -Cdebug-assertions=off -Astatic_mut_refs \
                     --error-format=json --json=diagnostic-short";
/// Rust 1.85 brought edition 2024, which is LeetCode's.
const FIRST_WITH_2024: ToolVersion = ToolVersion::new(1, 85);

pub struct Rustc {
    pub tool: Installed,
    pub package: Option<Package>,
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
        let borrowed = match &self.package {
            Some(package) => package.lend(&self.tool, attempt)?,
            None => Borrowed::default(),
        };
        attempt.write("ladder_driver.rs", DRIVER)?;
        let inputs = match (&attempt.recipe.function, attempt.source.mode) {
            (Some(function), Mode::Copies) => write_copies(function, &borrowed, attempt)?,
            _ => write_file(&borrowed, attempt)?,
        };
        let is_2024 = attempt.recipe.fallback.is_none() && self.tool.version >= FIRST_WITH_2024;
        let mut rustc = self.tool.command();
        rustc
            .args(FLAGS.split(' '))
            .args(&borrowed.flags)
            .args(["--edition", if is_2024 { "2024" } else { "2021" }]);
        // A check serves only to name the line. Whether a copy is right is for LeetCode's way to say.
        let is_checked = attempt.source.mode == Mode::Judge && !attempt.source.wraps;
        rustc.arg(if is_checked { "-Coverflow-checks=on" } else { "-Coverflow-checks=off" });
        let renaming =
            format!("--remap-path-prefix={}={}", inputs[0], name_in_program(attempt.source));
        match attempt.source.mode {
            Mode::Debug => rustc.args(["-Awarnings", "-g", &renaming]),
            Mode::Copies => {
                rustc.args(["-Ccodegen-units=4", "-Cstrip=symbols", "--cap-lints=allow"])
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
        rustc.args(inputs);
        loop {
            let finished = attempt.builder.run(&mut rustc, attempt.directory)?;
            let errors = finished.errors(|output| errors::read(output, borrowed.line, attempt));
            // A lint that the file itself denies comes back, and stays an error.
            let lints = errors.iter().filter_map(lints::allowed_on_leetcode);
            let mut allowing: Vec<String> = lints.map(|lint| format!("-A{lint}")).collect();
            allowing.retain(|flag| rustc.get_args().all(|given| given != flag.as_str()));
            if allowing.is_empty() {
                return Ok(errors);
            }
            rustc.args(allowing);
        }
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
        self.tool.version >= FIRST_WITH_2024
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(self.tool.version)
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

/// Makes the file the root of a program, and gives rustc's arguments for it, its name first.
fn write_file(borrowed: &Borrowed, attempt: Attempt) -> Result<Vec<&'static str>, RunError> {
    let Attempt { file, source, .. } = attempt;
    let mut edits = call::edits(file.root(), &file.text, "crate", source);
    let mut main = call::main(&[]);
    if let Some(function) = &attempt.recipe.function {
        main = call::main(&[0]);
        attempt.write("ladder_call.rs", &call::call(file.root(), function, 0))?;
        let place = call::place(file.root(), function, &file.text);
        edits.push(Edit::insert(place, r#"include!("ladder_call.rs");"#));
    }
    attempt.write("ladder_main.rs", &(main + &borrowed.code + &borrowed.alias_of("crate")))?;
    let mut text = attempt.text_of(file, edits);
    let mut inputs = vec![source.language.source_name];
    // After an unfinished item, the error would be about the code that we add.
    if attempt.recipe.function.is_some() || !file.root().has_error() {
        text += &format!(r#"{} include!("ladder_main.rs");"#, call::SUPPLY_SOLUTION);
    } else {
        inputs.push("--crate-type=lib");
    }
    attempt.write(source.language.source_name, &text)?;
    Ok(inputs)
}

/// As [`write_file`], but each copy is a module.
fn write_copies(
    function: &Function,
    borrowed: &Borrowed,
    attempt: Attempt,
) -> Result<Vec<&'static str>, RunError> {
    let original = attempt.source.submitted();
    let numbers: Vec<usize> = attempt.copies.iter().map(|(number, _)| *number).collect();
    let mut main = call::main(&numbers) + "#[macro_use] mod ladder_copies;\n";
    for SourceFile { number, name, code } in attempt.files() {
        let module = format!("crate::copy_{number}");
        let mut edits = call::edits(code.root(), &code.text, &module, attempt.source);
        let call = call::call(original.root(), function, number);
        edits.push(Edit::insert(call::place(code.root(), function, &code.text), call));
        let mut text = attempt.text_of(code, edits) + call::SUPPLY_SOLUTION;
        text += "use crate::{ladder_copies, ladder_driver};";
        attempt.write(&name, &(text + &borrowed.imports_of_copy(&module)))?;
        main += &format!("mod copy_{number};\n");
    }
    main += &(borrowed.code.clone() + &borrowed.alias_of("crate::copy_0"));
    write_files(attempt.directory, &[("ladder_main.rs", &main), ("ladder_copies.rs", COPIES)])?;
    Ok(vec!["ladder_main.rs"])
}

/// The name under which the program knows its source. It is the user's own for a debugger, unless
/// rustc or the debugger would read part of that as syntax.
fn name_in_program(source: &Source) -> String {
    let name = source.name_in_build().replace(MAIN_SEPARATOR, "/");
    let is_syntax = |c: char| c.is_control() || "='\"`\\".contains(c);
    if name.contains(is_syntax) { source.language.source_name.into() } else { name }
}
