//! Compiles a C++ file.

use std::env::consts::EXE_SUFFIX;

use problem::text::columns_of;
use runner::build::{
    Attempt, Builder, Compiler, Function, Message, Mode, Runner, Source, SourceFile, ToolVersion,
};
use runner::process::RunError;
use runner::syntax::{Node, Parsed};

use super::launch::CppExecutable;
use super::toolchain::{Sanitizers, Toolchain};
use super::{errors, file, long};

/// The macros that change the prelude.
const WHOLE_LIBRARY: &str = "LADDER_WHOLE_LIBRARY";
const AS_IT_IS: &str = "LADDER_AS_IT_IS";
/// Static objects of one file start in order on every system, so the greeting comes before the
/// user's, and their faults count as the solution's. A `main` that the tree missed is renamed.
const ABOVE: &str =
    "static const bool ladder_greeted = ladder_judge::greet();\n#define main ladder_own_main\n";
/// Parts of GCC's library that are not standard C++.
const GCC_EXTENSIONS: [&str; 6] =
    ["__gcd", "__lg", "_Find_first", "_Find_next", "__gnu_pbds", "ext/pb_ds"];

impl Compiler for Toolchain {
    fn identity(&self, source: &Source, _: &Parsed) -> String {
        format!("{} {}", self.settings(), source.name_in_build())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { recipe, directory, builder, source, .. } = attempt;
        attempt.write("ladder_call.cpp", &format!("{ABOVE}{}\n", write_sources(attempt)?))?;
        let support = self.support(source.mode, builder)?;
        let variant = recipe.fallback.as_ref().map(|_| AS_IT_IS);
        let mut command = self.command();
        command.args(support.prelude(variant.or(recipe.supplied.first().map(String::as_str))));
        if source.mode == Mode::Copies {
            command.arg(if self.is_clang() {
                "-ferror-limit=0"
            } else {
                "-fno-diagnostics-show-caret"
            });
        }
        command.arg("ladder_call.cpp").arg(support.driver.path.join("driver.o"));
        let finished =
            builder.run(command.args(["-o", &format!("solution{EXE_SUFFIX}")]), directory)?;
        let function_line = recipe.function.as_ref().map_or(1, |function| function.line);
        let mut errors = finished.errors(|output| errors::read(output, function_line, source));
        let length_of = if self.is_clang() { char::len_utf8 } else { columns_of };
        for error in &mut errors {
            error.place = error.place.in_characters(length_of, source);
        }
        Ok(errors)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        // An inherited function is defined under another class's name, so a line is surer.
        let line = attempt.recipe.function.as_ref().map_or(0, |function| function.line);
        Ok(Box::new(CppExecutable {
            program: attempt.executable(),
            file: attempt.source.name_in_build(),
            line,
            is_sanitized: self.sanitizers == Sanitizers::On,
            located: Default::default(),
        }))
    }

    fn lacking(&self, errors: &[Message], attempt: Attempt) -> Vec<String> {
        let may_help = attempt.recipe.fallback.is_none()
            && attempt.recipe.supplied.is_empty()
            && errors::may_lack_a_header(errors, || self.whole_library(attempt));
        Vec::from_iter(may_help.then(|| WHOLE_LIBRARY.into()))
    }

    /// A whole program may use names that clash with the prelude's.
    fn may_fall_back(&self, errors: &[Message]) -> bool {
        errors::may_clash(errors)
    }

    fn notes_on_errors(&self, errors: &[Message], attempt: Attempt) -> Vec<String> {
        let is_used =
            |name: &&str| errors.iter().any(|one| one.code(attempt.source).contains(name));
        let is_of_gcc =
            || self.whole_library(attempt).is_none_or(|all| all.contains("__GLIBCXX__"));
        let note = |name| {
            format!(
                "`{name}` is part of GCC's library, which LeetCode has; set LADDER_CXX to a g++"
            )
        };
        GCC_EXTENSIONS
            .into_iter()
            .find(is_used)
            .filter(|_| !is_of_gcc())
            .map(note)
            .into_iter()
            .collect()
    }

    fn version(&self, builder: &Builder) -> Option<ToolVersion> {
        self.whole_standard(builder).map(ToolVersion::major)
    }

    fn notes(&self, _: Attempt) -> Vec<String> {
        let cause = match self.sanitizers {
            Sanitizers::On => return Vec::new(),
            Sanitizers::TurnedOff => "LADDER_SANITIZERS is off",
            Sanitizers::Missing => "your C++ compiler has no sanitizers that work here",
        };
        vec![format!("{cause}, so a use after free or an overflow may pass, unlike on LeetCode")]
    }
}

impl Toolchain {
    /// Every header of the standard library, as one text.
    fn whole_library(&self, attempt: Attempt) -> Option<String> {
        let Attempt { source, builder, .. } = attempt;
        let (support, directory) =
            (self.support(source.mode, builder).ok()?, builder.cache.scratch().ok()?);
        let mut command = self.command();
        command.args([
            &format!("-D{WHOLE_LIBRARY}"),
            "-E",
            "-P",
            "-dD",
            "-o",
            "library",
            "-x",
            "c++",
        ]);
        builder.run(command.arg(support.driver.path.join("prelude.hpp")), directory.path()).ok()?;
        std::fs::read_to_string(directory.path().join("library")).ok()
    }
}

/// Writes the attempt's files, and gives the code that includes and calls them.
fn write_sources(attempt: Attempt) -> Result<String, RunError> {
    let source = attempt.source;
    let mut unit = String::new();
    // Each copy has a namespace. Their headers come first, and so are skipped inside it.
    if source.mode == Mode::Copies {
        unit.extend(file::includes(attempt.file.root()).into_iter().map(Node::text));
    }
    for SourceFile { number, name, code } in attempt.files() {
        let text = attempt.text_of(code, file::edits(code));
        let text = if cfg!(windows) { long::widened(&text) } else { text };
        let call_in = |namespace: &str| {
            let function = attempt.recipe.function.as_ref();
            function.map_or(String::new(), |function| call(function, namespace, number))
        };
        unit += &format!("#include \"{name}\"\n");
        if source.mode == Mode::Copies {
            let call = call_in(&format!("::copy_{number}"));
            attempt.write(
                &name,
                &format!("namespace copy_{number} {{\n#line 1\n{text}\n}}\n{call}"),
            )?;
        } else {
            let shown = serde_json::json!(source.name_in_build());
            let start = if source.mode == Mode::Debug {
                format!("#line 1 {shown}\n")
            } else {
                String::new()
            };
            // Code after a class that lacks its `;` makes the compiler say so, at the user's line.
            attempt.write(&name, &format!("{start}{text}static_assert(true);"))?;
            unit += &call_in("");
        }
    }
    Ok(unit)
}

fn call(function: &Function, namespace: &str, copy: usize) -> String {
    let callee = match function.owner {
        None => function.full_name("::"),
        Some(_) => format!("{}().{}", function.path().join("::"), function.name),
    };
    format!("LADDER_CALL({copy}, {namespace}::{callee})\n")
}
