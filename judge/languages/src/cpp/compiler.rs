//! Compiles a C++ file.

use std::env::consts::EXE_SUFFIX;

use runner::build::output::name_of_copy;
use runner::build::{
    Attempt, Builder, Compiler, Function, Message, Mode, Runner, Source, Supplied, ToolVersion,
};
use runner::process::RunError;
use runner::syntax::{Parsed, edited};

use super::launch::CppExecutable;
use super::toolchain::{Sanitizers, Toolchain};
use super::{errors, file};

/// The macros that change the prelude.
const WHOLE_LIBRARY: &str = "LADDER_WHOLE_LIBRARY";
const AS_IT_IS: &str = "LADDER_AS_IT_IS";
/// Static objects of one file start in order on every system, so the greeting comes before the
/// user's, and their faults count as the solution's. A `main` that the tree missed is renamed.
const ABOVE: &str =
    "static const bool ladder_greeted = ladder_judge::greet();\n#define main ladder_own_main\n";

impl Compiler for Toolchain {
    fn identity(&self, source: &Source, _: &Parsed) -> String {
        format!("{} {}", self.settings(), source.name_in_build())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { source, file, .. } = attempt;
        let mut text = attempt.text_with(file::edits(file));
        if source.mode == Mode::Debug {
            text.insert_str(0, &format!("#line 1 {}\n", serde_json::json!(source.name_in_build())));
        }
        let name = source.language.source_name;
        // Code after a class that lacks its `;` makes the compiler say so, at the user's line.
        attempt.write(name, &(text + "static_assert(true);"))?;
        let call = attempt.recipe.function.as_ref().map(|function| call(function, "", 0));
        self.link(&format!("#include \"{name}\"\n{}", call.unwrap_or_default()), attempt)
    }

    /// Each copy has a namespace. Their headers come first, and so are skipped inside it.
    fn compile_copies(
        &self,
        attempt: Attempt,
        copies: &[(usize, &Parsed)],
    ) -> Result<Vec<Message>, RunError> {
        let Some(function) = &attempt.recipe.function else { return Ok(Vec::new()) };
        let includes = file::includes(attempt.file.root());
        let mut unit: String = includes.iter().map(|include| include.text()).collect();
        for (number, copy) in copies {
            let (name, namespace) =
                (name_of_copy(*number, attempt.source), format!("copy_{number}"));
            let text = edited(&copy.text, &file::edits(copy));
            let call = call(function, &format!("::{namespace}"), *number);
            let code = format!("namespace {namespace} {{\n#line 1\n{text}\n}}\n{call}");
            attempt.write(&name, &code)?;
            unit += &format!("#include \"{name}\"\n");
        }
        self.link(&unit, attempt)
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

    fn lacking(&self, errors: &[Message], attempt: Attempt) -> Vec<Supplied> {
        let may_help = attempt.recipe.fallback.is_none()
            && !attempt.recipe.has_whole_library()
            && errors::may_lack_a_header(errors, || self.whole_library(attempt));
        Vec::from_iter(may_help.then_some(Supplied::WholeLibrary))
    }

    /// A whole program may use names that clash with the prelude's.
    fn may_fall_back(&self, errors: &[Message]) -> bool {
        errors::may_clash(errors)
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
    /// Builds the program from `unit`, which includes the user's code and calls it.
    fn link(&self, unit: &str, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { recipe, directory, builder, source, .. } = attempt;
        let support = self.support(source.mode, builder)?;
        attempt.write("ladder_call.cpp", &format!("{ABOVE}{unit}\n"))?;
        let variant = recipe.fallback.as_ref().map(|_| AS_IT_IS);
        let mut command = self.command();
        command
            .args(support.prelude(variant.or(recipe.has_whole_library().then_some(WHOLE_LIBRARY))));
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
        Ok(finished.errors(|output| errors::read(output, function_line, source)))
    }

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

fn call(function: &Function, namespace: &str, copy: usize) -> String {
    let callee = match function.owner {
        None => function.full_name("::"),
        Some(_) => format!("{}().{}", function.path().join("::"), function.name),
    };
    format!("LADDER_CALL({copy}, {namespace}::{callee})\n")
}
