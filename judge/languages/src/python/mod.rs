//! Python: the driver loads the user's file as a module, so nothing is rewritten.

mod errors;
mod file;
mod interpreter;
mod node_kinds;
mod outside;
mod vocabulary;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use problem::Question;
use runner::build::output::name_of_copy;
use runner::build::{
    Attempt, Builder, Compiler, Language, LeetCode, Library, Message, Mode, RefusedTypes, Runner,
    Source, Starter, ToolVersion, hand_over_terminal, write_files,
};
use runner::process::os::Launch;
use runner::process::{CrashReport, Limits, Prints, RunError};
use runner::syntax::Parsed;

use self::interpreter::Interpreter;

const DRIVER: &[(&str, &str)] = &[
    ("driver.py", include_str!("driver.py")),
    ("ladder_loading.py", include_str!("ladder_loading.py")),
    ("ladder_sets.py", include_str!("ladder_sets.py")),
    ("ladder_replies.py", include_str!("ladder_replies.py")),
    ("ladder_show.py", include_str!("ladder_show.py")),
    ("ladder_debugger.py", include_str!("ladder_debugger.py")),
    // A file of this name stops Python from adding to the build, which would then look damaged.
    ("__pycache__", ""),
];

pub const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    extensions: &["py", "py3"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    approaches: usual_approaches!("py"),
    drills: include_str!("drills.yaml"),
    starter: Starter {
        template: include_str!("starter.template"),
        function: Question::function,
        returned: ["int", "list[str]", "list[list[str]]"],
        nothing: ["0", "[]", "[]"],
        printing: [""; 3],
    },
    comment: "#",
    grammar: tree_sitter_python::LANGUAGE,
    node_kinds: &node_kinds::NODE_KINDS,
    ways_outside: &outside::WAYS_OUTSIDE,
    vocabulary: &vocabulary::VOCABULARY,
    tools: &[interpreter::INTERPRETER],
    leetcode: LeetCode {
        toolchain: "Python",
        version: ToolVersion::new(3, 11),
        refused_types: RefusedTypes::NONE,
        libraries: &[Library {
            name: "sortedcontainers",
            version: "2.4",
            supplied: &["SortedDict", "SortedKeyList", "SortedList", "SortedSet"],
        }],
        install: |library| format!("run `$PROGRAM -m pip install {}`", library.name),
    },
    source_name: "ladder_solution.py",
    usual_owner: Some("Solution"),
    finds_function_on_loading: true,
    functions: file::functions,
    scaffolding: file::scaffolding,
    find_compiler: |source, builder| Ok(Box::new(Interpreter::find(source, builder)?)),
};

impl Compiler for Interpreter {
    fn identity(&self, _: &Source, _: &Parsed) -> String {
        format!("{} {DRIVER:?}", self.installed.identity())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        write_files(attempt.directory, DRIVER)?;
        let libraries = PYTHON.leetcode.libraries.iter();
        let rows =
            libraries.map(|library| format!("{} {}\n", library.name, library.supplied.join(" ")));
        attempt.write("libraries.txt", &String::from_iter(rows))?;
        attempt.write(PYTHON.source_name, &attempt.text_with(Vec::new()))?;
        Ok(Vec::new())
    }

    fn compile_copies(
        &self,
        attempt: Attempt,
        copies: &[(usize, &Parsed)],
    ) -> Result<Vec<Message>, RunError> {
        for (number, copy) in copies {
            attempt.write(&name_of_copy(*number, attempt.source), &copy.text)?;
        }
        self.compile(attempt)
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let Attempt { source, recipe, directory, .. } = attempt;
        let mode = match source.mode {
            Mode::Judge | Mode::Copies => "judge",
            Mode::Debug => "debug",
        };
        let function = recipe.function.clone().unwrap_or_default();
        let collection = if file::asks_for_a_set(&function, source) { "set" } else { "list" };
        let arguments = vec![
            directory.join("driver.py").into(),
            mode.into(),
            source.absolute_path().into(),
            collection.into(),
            format!("{}.{}", function.owner.unwrap_or_default(), function.name).into(),
        ];
        Ok(Box::new(PythonScript { interpreter: self.clone(), arguments }))
    }

    fn notes_on_errors(&self, errors: &[Message], attempt: Attempt) -> Vec<String> {
        Vec::from_iter(errors::note_on_python_2(&errors[0], attempt.source))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(self.version)
    }

    fn notes(&self, attempt: Attempt) -> Vec<String> {
        let judged = attempt.recipe.function.as_ref();
        Vec::from_iter(
            judged.and_then(|judged| file::note_on_replacing(attempt.file.root(), judged)),
        )
    }
}

struct PythonScript {
    interpreter: Interpreter,
    arguments: Vec<OsString>,
}

impl Runner for PythonScript {
    fn launch(&self, _: &Limits) -> Launch {
        self.interpreter.installed.launch(self.arguments.clone())
    }

    fn debug(&self, channels: &[OsString], _: &Path, _: &Builder) -> Result<(), RunError> {
        hand_over_terminal(
            self.interpreter.installed.command().args(&self.arguments).args(channels),
        )
    }

    fn read_crash(
        &self,
        report: CrashReport,
        _: &mut Prints,
        source: &Source,
    ) -> Option<CrashReport> {
        Some(errors::explained(report, source, self.interpreter.version))
    }

    fn notes_on_syntax_error(&self, error: &Message, source: &Source) -> Vec<String> {
        let mut notes = Vec::from_iter(errors::note_on_python_2(error, source));
        notes.extend(PYTHON.leetcode.note_on_age(self.interpreter.version));
        notes
    }
}
