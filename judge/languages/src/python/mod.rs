//! Python: the driver loads the user's file as a module, so nothing is rewritten.

mod file;
mod interpreter;
mod node_kinds;
mod outside;
mod vocabulary;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use problem::Question;
use runner::build::{
    Attempt, Builder, Compiler, Installed, Language, LeetCode, Library, Message, Mode,
    RefusedTypes, Runner, Source, Starter, ToolVersion, write_files,
};
use runner::process::os::Launch;
use runner::process::{CrashCause, CrashReport, Limits, Prints, RunError};
use runner::syntax::Parsed;

const DRIVER: &[(&str, &str)] = &[
    ("driver.py", include_str!("driver.py")),
    ("ladder_loading.py", include_str!("ladder_loading.py")),
    ("ladder_sets.py", include_str!("ladder_sets.py")),
    ("ladder_replies.py", include_str!("ladder_replies.py")),
    ("ladder_show.py", include_str!("ladder_show.py")),
    ("ladder_steps.py", include_str!("ladder_steps.py")),
    ("ladder_debugger.py", include_str!("ladder_debugger.py")),
    // A file of this name stops Python from adding to the build, which would then look damaged.
    ("__pycache__", ""),
];
/// The driver ends an error with this when the list that it passed was used as a set.
const LIST_AS_SET: &str = "\n@list as set";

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
    screen_rules: &outside::SCREEN_RULES,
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
    find_compiler: |source, builder| Ok(Box::new(Interpreter(interpreter::find(source, builder)?))),
};

struct Interpreter(Installed);

impl Compiler for Interpreter {
    fn identity(&self, _: &Source, _: &Parsed) -> String {
        format!("{} {DRIVER:?}", self.0.identity())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        write_files(attempt.directory, DRIVER)?;
        let libraries = PYTHON.leetcode.libraries.iter();
        let rows =
            libraries.map(|library| format!("{} {}\n", library.name, library.supplied.join(" ")));
        attempt.write("libraries.txt", &String::from_iter(rows))?;
        for file in attempt.files() {
            let name = if file.number == 0 { PYTHON.source_name } else { &file.name };
            attempt.write(name, &attempt.text_of(file.code, Vec::new()))?;
        }
        Ok(Vec::new())
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let Attempt { source, recipe, directory, .. } = attempt;
        let mode = match source.mode {
            Mode::Judge | Mode::Copies => "judge",
            Mode::Debug => "debug",
        };
        let function = recipe.function.clone().unwrap_or_default();
        let collection = if file::takes_a_set(&function, source.rules) { "set" } else { "list" };
        let arguments = vec![
            directory.join("driver.py").into(),
            mode.into(),
            source.absolute_path().into(),
            collection.into(),
            format!("{}.{}", function.owner.unwrap_or_default(), function.name).into(),
        ];
        Ok(Box::new(PythonScript { interpreter: self.0.clone(), arguments }))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(self.0.version)
    }
}

struct PythonScript {
    interpreter: Installed,
    arguments: Vec<OsString>,
}

impl Runner for PythonScript {
    fn launch(&self, _: &Limits) -> Launch {
        self.interpreter.launch(self.arguments.clone())
    }

    fn debugger(&self, _: &Path, _: &Builder) -> Result<Command, RunError> {
        let mut command = self.interpreter.command();
        command.args(&self.arguments);
        Ok(command)
    }

    fn read_crash(&self, report: CrashReport, _: &mut Prints) -> Option<CrashReport> {
        let Some(error) = report.error.strip_suffix(LIST_AS_SET) else { return Some(report) };
        Some(CrashReport { error: error.into(), cause: Some(CrashCause::ListUsedAsSet), ..report })
    }

    fn note_on_age(&self) -> Option<String> {
        PYTHON.leetcode.note_on_age(self.interpreter.version)
    }
}

#[cfg(test)]
mod tests {
    use runner::build::Function;
    use runner::process::CrashKind;

    use super::*;

    #[test]
    fn a_version_is_mentioned_only_where_it_could_be_the_cause() {
        let source = Source::new(Path::new("my.py"), "", &crate::PYTHON);
        let told = |error, minor| {
            let age = PYTHON.leetcode.note_on_age(ToolVersion::new(3, minor));
            let report = CrashReport::new(CrashKind::Thrown, error);
            source.crash(report, &Function::default(), age).message
        };
        let lacks_pairwise = "NameError: name 'pairwise' is not defined";
        assert!(told(lacks_pairwise, 9).contains("Python 3.9 and LeetCode has Python 3.11"));
        assert_eq!(told(lacks_pairwise, 11), lacks_pairwise);
        assert_eq!(told("KeyError: 'unicode'", 9), "KeyError: 'unicode'");
    }
}
