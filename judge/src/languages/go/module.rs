//! Runs `go build` in a module of ours, and reads its errors.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::file::File;
use super::{COMPILER, DRIVER, SOURCE_NAME, minor_version};
use crate::build::toolchain::{Finished, Installed, write_files};
use crate::build::{Builder, Mode, Source};
use crate::languages::quote::with_code;
use crate::process::RunError;

/// Nothing is downloaded, and no workspace, repository or flag of the user's has a say.
const BUILD_ENVIRONMENT: [(&str, &str); 5] = [
    ("GOPROXY", "off"),
    ("GOWORK", "off"),
    ("GO111MODULE", "on"),
    ("GOFLAGS", "-buildvcs=false"),
    ("CGO_ENABLED", "0"),
];
/// What LeetCode's Go has: the version that brought it, and the errors that older ones give.
const NEWER_FEATURES: [(u32, &str, &[&str]); 4] = [
    (21, "`min`, `max` and `clear`", &["undefined: min", "undefined: max", "undefined: clear"]),
    (21, "`slices`, `maps` and `cmp`", &["undefined: slices", "undefined: maps", "undefined: cmp"]),
    (22, "`range` over a number", &["range over int"]),
    (23, "`range` over a function", &["range over func"]),
];

/// A folder in which to build.
pub struct Module<'a> {
    go: &'a Installed,
    builder: &'a Builder,
    folder: tempfile::TempDir,
}

impl<'a> Module<'a> {
    pub fn new(go: &'a Installed, main: &str, builder: &'a Builder) -> Result<Self, RunError> {
        let cannot_make = RunError::cannot("make a folder for Go");
        let folder = builder.cache.scratch().map_err(&cannot_make)?;
        fs::create_dir(folder.path().join("driver")).map_err(&cannot_make)?;
        let manifest = format!("module ladder\ngo 1.{}\n", minor_version(&go.version));
        let files = [("go.mod", &*manifest), ("main.go", main), ("driver/driver.go", DRIVER)];
        write_files(folder.path(), &files)?;
        let module = Self { go, builder, folder };
        // Go compiles its standard library when its own cache is cold, which is not the solution's doing.
        match module.go_build(&["./driver".into()], &builder.for_own_code())? {
            Finished { succeeded: true, .. } => Ok(module),
            Finished { messages, .. } => Err(COMPILER.broken(&messages)),
        }
    }

    /// Builds again for as long as the errors are ones that LeetCode would not have had.
    pub fn compile(
        &self,
        file: &mut File,
        name: &str,
        source: &Source,
        program: &Path,
    ) -> Result<(), RunError> {
        let flags = match source.mode {
            Mode::Debug => ["-gcflags=-e -N -l", "-ldflags="],
            _ => ["-gcflags=-e", "-ldflags=-s -w"],
        };
        let arguments = [flags[0].into(), flags[1].into(), "-o".into(), program.into()];
        loop {
            write_files(self.folder.path(), &[(SOURCE_NAME, &file.adapted(name))])?;
            let Finished { succeeded, messages } = self.go_build(&arguments, self.builder)?;
            if succeeded {
                return Ok(());
            }
            let errors = errors(&messages, name);
            let mut is_mended = file.withdraw_import(&messages);
            for (line, _, error) in &errors {
                is_mended |= file.mend(*line, error);
            }
            if !is_mended {
                return Err(self.compile_error(&messages, &errors, file, source));
            }
        }
    }

    fn go_build(&self, arguments: &[OsString], builder: &Builder) -> Result<Finished, RunError> {
        let platform = self.go.version.split_whitespace().last().unwrap_or_default();
        let (system, processor) = platform.split_once('/').unwrap_or_default();
        let mut command = Command::new(&self.go.path);
        command.arg("build").args(arguments).envs(BUILD_ENVIRONMENT);
        command.env("GOOS", system).env("GOARCH", processor);
        let finished = builder.run(&mut command, self.folder.path())?;
        if finished.succeeded || !finished.messages.contains("build cache") {
            return Ok(finished);
        }
        // Go's own cache is turned off, or cannot be written.
        command.env("GOCACHE", builder.cache.root().join("go"));
        builder.for_own_code().run(&mut command, self.folder.path())
    }

    fn compile_error(
        &self,
        messages: &str,
        errors: &[Error],
        file: &File,
        source: &Source,
    ) -> RunError {
        let mut shown = String::new();
        for (line, column, error) in errors {
            shown += &format!("{SOURCE_NAME}:{line}:{column}: {error}\n");
        }
        let has = |error: &str| errors.iter().any(|(_, _, found)| kind_of(found) == error);
        let (mut notes, version) = (Vec::new(), minor_version(&self.go.version));
        for (since, feature, signs) in NEWER_FEATURES {
            if version < since && signs.iter().any(|sign| has(sign)) {
                notes.push(format!(
                    "LeetCode's Go has {feature}, and your Go 1.{version} does not; install 1.{since} or later"
                ));
            }
        }
        for (path, name) in &file.missing_imports {
            if path.contains('/') && has(&format!("undefined: {name}")) {
                notes.push(format!(
                    "`{path}` is not in your Go's standard library, and nothing else is available"
                ));
            }
        }
        let shown = with_code(&shown, source);
        source.compile_error(if errors.is_empty() { messages } else { &shown }, &notes)
    }
}

/// Its line, its column and its message.
type Error = (usize, usize, String);

/// The errors in the user's file, which the compiler calls `name`.
fn errors(messages: &str, name: &str) -> Vec<Error> {
    let file_name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
    let parse = |message: &str| {
        let (_, rest) = message.split_once(&format!("{file_name}:"))?;
        let (place, error) = rest.split_once(": ")?;
        let mut numbers = place.split(':').flat_map(str::parse);
        Some((numbers.next()?, numbers.next().unwrap_or(1), error.to_owned()))
    };
    let mut errors: Vec<Error> = Vec::new();
    for message in messages.lines() {
        match errors.last_mut() {
            Some((_, _, error)) if message.starts_with('\t') => *error += &format!("\n{message}"),
            _ => errors.extend(parse(message)),
        }
    }
    errors
}

/// The error, without the code that a complaint about `range` quotes.
fn kind_of(error: &str) -> &str {
    match error.strip_prefix("cannot range over ") {
        Some(rest) if rest.contains("type func(") => "range over func",
        Some(rest) if rest.ends_with("type int)") || rest.contains("untyped int") => {
            "range over int"
        }
        _ => error,
    }
}
