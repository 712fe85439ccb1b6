//! Runs `javac`.

use std::env;

use runner::build::output::name_of_copy;
use runner::build::{Attempt, Builder, Compiler, Message, Mode, Runner, Source, ToolVersion};
use runner::process::RunError;
use runner::syntax::{Parsed, edited};

use super::jdk::Jdk;
use super::launch::Classes;
use super::{errors, file};

/// What LeetCode imports.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

impl Compiler for Jdk {
    fn identity(&self, source: &Source, _: &Parsed) -> String {
        let driver = self.driver.path.file_name();
        format!("{driver:?} {IMPORTS} {} {}", self.has_previews, file_name(source))
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let text = attempt.text_with(file::edits(attempt.file, imports(attempt)));
        let name = file_name(attempt.source);
        attempt.write(&name, &text)?;
        self.run(&[format!("./{name}")], attempt)
    }

    /// Each copy has a package.
    fn compile_copies(
        &self,
        attempt: Attempt,
        copies: &[(usize, &Parsed)],
    ) -> Result<Vec<Message>, RunError> {
        let mut arguments =
            ["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"].map(String::from).to_vec();
        for (number, copy) in copies {
            // Written in full at each step, the package would be hidden by a variable `ladder`.
            let header = format!(
                "package copy_{number}; import ladder.LadderShow; import ladder.LadderSteps; {}",
                imports(attempt)
            );
            let name = name_of_copy(*number, attempt.source);
            let text = edited(&copy.text, &file::edits(copy, &header));
            attempt.write(&name, &text)?;
            arguments.push(name);
        }
        self.run(&arguments, attempt)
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

impl Jdk {
    fn run(&self, arguments: &[String], attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let mut javac = self.javac();
        javac.args(["-sourcepath", "", "-cp"]).arg(&self.driver.path).args(arguments);
        let Attempt { source, builder, directory, .. } = attempt;
        let mut finished = builder.run(&mut javac, directory)?;
        finished.messages =
            finished.messages.replace(&file_name(source), source.language.source_name);
        Ok(finished.errors(|output| errors::read(output, IMPORTS, source)))
    }
}

fn imports(attempt: Attempt) -> &'static str {
    if attempt.recipe.fallback.is_some() { "" } else { IMPORTS }
}

/// A class records its file's name, which the debugger shows.
fn file_name(source: &Source) -> String {
    match source.path.file_stem() {
        Some(stem) if source.mode == Mode::Debug => format!("{}.java", stem.to_string_lossy()),
        _ => source.language.source_name.into(),
    }
}
