//! Runs `javac`.

use std::env;

use runner::build::{
    Attempt, Builder, Compiler, Message, Mode, Runner, Source, SourceFile, ToolVersion,
};
use runner::process::RunError;
use runner::syntax::Parsed;

use super::jdk::Jdk;
use super::launch::Classes;
use super::{errors, file};

/// What LeetCode imports.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
/// Written in full at each step, the package would be hidden by a variable `ladder`.
const FOR_COPIES: &str = "import ladder.LadderShow; import ladder.LadderSteps;";

impl Compiler for Jdk {
    fn identity(&self, source: &Source, _: &Parsed) -> String {
        let driver = self.driver.path.file_name();
        format!("{driver:?} {IMPORTS} {} {}", self.has_previews, file_name(source))
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { source, recipe, builder, directory, .. } = attempt;
        let imports = if recipe.fallback.is_some() { "" } else { IMPORTS };
        let mut javac = self.javac();
        javac.args(["-sourcepath", "", "-cp"]).arg(&self.driver.path);
        if source.mode == Mode::Copies {
            javac.args(["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"]);
        }
        for SourceFile { number, name, code } in attempt.files() {
            let (name, header) = match source.mode {
                Mode::Copies => (name, format!("package copy_{number}; {FOR_COPIES} {imports}")),
                Mode::Judge | Mode::Debug => (format!("./{}", file_name(source)), imports.into()),
            };
            attempt.write(&name, &attempt.text_of(code, file::edits(code, &header)))?;
            javac.arg(name);
        }
        let mut finished = builder.run(&mut javac, directory)?;
        finished.messages =
            finished.messages.replace(&file_name(source), source.language.source_name);
        Ok(finished.errors(|output| errors::read(output, IMPORTS, source)))
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let Attempt { source, file, recipe, directory, .. } = attempt;
        let function = recipe.function.clone().unwrap_or_default();
        let mut class = function.path().join("$");
        if class.is_empty() {
            class = file_name(source).replace(".java", "");
        }
        let package = if source.mode == Mode::Copies {
            Some("copy_%d")
        } else {
            file::kept_package(file.root())
        };
        let in_package =
            |class: &str| package.map_or(class.into(), |package| format!("{package}.{class}"));

        // A debugger stops at the first statement, in the class that has the code.
        let definition = file.root().covering(function.range.clone());
        let body = definition.field("body").and_then(|body| body.children().first().copied());
        let holder =
            file::functions(file.root()).into_iter().find(|one| one.range == function.range);
        let holder = holder.map_or(class.clone(), |holder| holder.path().join("$"));
        Ok(Box::new(Classes {
            jdk: self.clone(),
            class_path: env::join_paths([directory, &self.driver.path]).map_err(|error| {
                RunError::Fault(format!("cannot use the cache's path for Java: {error}"))
            })?,
            class: in_package(&class),
            method: function.name,
            stop_class: in_package(&holder),
            stop_line: body.unwrap_or(definition).line(),
            file_name: file_name(source),
            text: source.text.clone(),
        }))
    }

    /// One of our imports may clash with one of the user's.
    fn may_fall_back(&self, errors: &[Message]) -> bool {
        errors.iter().any(|error| error.text.contains("is ambiguous"))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(ToolVersion::major(self.version))
    }
}

/// A class records its file's name, which the debugger shows.
fn file_name(source: &Source) -> String {
    match source.path.file_stem() {
        Some(stem) if source.mode == Mode::Debug => format!("{}.java", stem.to_string_lossy()),
        _ => source.language.source_name.into(),
    }
}
