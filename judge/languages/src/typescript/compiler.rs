//! Turns TypeScript into JavaScript, with `tsc` or else with Node alone.

use std::fs;
use std::path::Path;

use runner::build::{
    Attempt, Builder, Compiler, ErrorPlace, Message, Mode, Runner, Source, ToolVersion, write_files,
};
use runner::process::RunError;
use runner::syntax::Parsed;

use super::lines;
use super::tsc::{TSC, Tsc, es2024};
use crate::javascript::JAVASCRIPT;
use crate::javascript::node::{NODE, NodeCompiler, PACKAGE, write_scripts};

const STRIP_TYPES: &str = include_str!("strip-types.cjs");
/// A function defined twice, `export =`, `await` outside a module, and type arguments for or a type
/// from an untyped module.
const ALLOWED_ERRORS: [&str; 6] =
    ["TS2393:", "TS2323:", "TS1203:", "TS1375:", "TS2347:", "TS2709:"];

pub struct Translator {
    node: NodeCompiler,
    tsc: Option<Tsc>,
}

impl Translator {
    pub fn find(builder: &Builder) -> Result<Self, RunError> {
        let node = NODE.find(builder)?;
        let first = if node.version.major == 23 {
            ToolVersion::new(23, 2)
        } else {
            ToolVersion::new(22, 13)
        };
        let can_strip_types = node.version >= first;
        let tsc = match Tsc::find(&node, builder) {
            Err(RunError::Fault(_)) if can_strip_types && TSC.chosen().is_none() => None,
            tsc => Some(tsc?),
        };
        Ok(Self { node: NodeCompiler(node), tsc })
    }

    /// Writes each of the attempt's files, and a `.js` file beside it.
    fn translate(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { directory, builder, source, .. } = attempt;
        // Checking types would take longer than trying the copies that it rules out.
        let header = if source.mode == Mode::Copies { "// @ts-nocheck\n" } else { "" };
        let mut names = Vec::new();
        for file in attempt.files() {
            attempt.write(&file.name, &format!("{header}{}", file.code.text))?;
            names.push(file.name);
        }
        write_files(directory, &[PACKAGE, ("strip-types.cjs", STRIP_TYPES)])?;
        let finished = match &self.tsc {
            Some(tsc) => tsc.compile(&names, attempt)?,
            None => {
                attempt.write("types-unchecked", "")?;
                builder.run(self.node.0.command().arg("strip-types.cjs").args(names), directory)?
            }
        };
        if let Ok(cause) = fs::read_to_string(directory.join("needs-tsc")) {
            return Err(source.unusable(&format!(
                "this version of Node cannot run it without tsc ({cause}); run `npm install --global typescript`"
            )));
        }
        let mut errors = finished.errors(|output| read_errors(output, source));
        errors.retain(|error| !ALLOWED_ERRORS.iter().any(|code| error.text.contains(code)));
        // Each copy has one more line, above its own.
        for error in &mut errors {
            if let ErrorPlace::Copy { line, .. } = &mut error.place {
                *line -= 1;
            }
        }
        Ok(errors)
    }
}

impl Compiler for Translator {
    fn identity(&self, source: &Source, file: &Parsed) -> String {
        let translator = self.tsc.as_ref().map_or(STRIP_TYPES.into(), Tsc::identity);
        self.node.identity(source, file) + &translator
    }

    /// Statements are excluded only in the JavaScript, so one translation serves every attempt.
    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        if !attempt.directory.join("solution.json").exists() {
            let errors = self.translate(attempt)?;
            if !errors.is_empty() {
                return Ok(errors);
            }
        }
        let mut scripts = Vec::new();
        for file in attempt.files() {
            scripts.push((file.number, translated(attempt.directory, &file.name)?));
        }
        write_scripts(scripts.iter().map(|(number, script)| (*number, script)), attempt)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        self.node.runner(attempt)
    }

    /// Reading the whole standard library would double the cost, so it is read only after an error.
    fn lacking(&self, errors: &[Message], _: Attempt) -> Vec<String> {
        let is_of_tsc = errors.iter().any(|error| error.text.starts_with("error TS"));
        self.tsc.iter().filter(|_| is_of_tsc).map(|tsc| es2024(tsc.version).into()).collect()
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(self.tsc.as_ref()?.version)
    }

    fn notes(&self, _: Attempt) -> Vec<String> {
        let note = "types were not checked, unlike on LeetCode; to check them, run `npm install \
                    --global typescript`";
        Vec::from_iter(self.tsc.is_none().then(|| note.into()))
    }
}

/// The JavaScript that was written for the file of this name, on that file's lines.
fn translated(directory: &Path, name: &str) -> Result<Parsed, RunError> {
    let path = directory.join(name).with_extension("js");
    let script = JAVASCRIPT
        .parse(&fs::read_to_string(&path).map_err(RunError::cannot("read tsc's output"))?);
    Ok(match fs::read_to_string(path.with_extension("js.map")) {
        Ok(map) => JAVASCRIPT.parse(&lines::restored(&script, &map)),
        Err(_) => script,
    })
}

/// Each starts with `FILE(LINE,COLUMN): `, and its further lines are indented.
fn read_errors(output: &str, source: &Source) -> Vec<Message> {
    let error = |row: &str| {
        let (place, text) = row.split_once("): ")?;
        let (file, numbers) = place.rsplit_once('(')?;
        let (line, column) = numbers.split_once(',')?;
        let place = ErrorPlace::of(file, line.parse().ok()?, column.parse().ok(), source);
        Some(Message::new(place.in_characters(char::len_utf16, source), text))
    };
    let mut errors: Vec<Message> = Vec::new();
    for row in output.replace("LadderLibrary.", "").lines() {
        match errors.last_mut() {
            Some(last) if row.starts_with(' ') => last.details.push(row.trim().into()),
            _ => errors.extend(error(row)),
        }
    }
    errors
}
