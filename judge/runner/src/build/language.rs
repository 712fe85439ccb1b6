//! What a language must provide, and the [`Source`] that it is given. Each refers to the other.
//! Everything else about building is the pipeline's.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use problem::{Approach, Question, Rules};

use super::node_kinds::NodeKinds;
use super::outside::ScreenRules;
use super::vocabulary::Vocabulary;
use super::{
    Builder, Function, LeetCode, Message, Recipe, Scaffolding, Tool, ToolVersion, write_files,
};
use crate::process::os::Launch;
use crate::process::{Cancel, CrashReport, Limits, Prints, RunError};
use crate::syntax::{Edit, Grammar, Node, Parsed, edited};

pub struct Language {
    pub name: &'static str,
    /// The value of `--language`.
    pub key: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// How long a process must run before its speed is worth measuring.
    pub warm_up: Duration,
    /// Each [`Approach`]'s name, and its source.
    pub approaches: fn() -> &'static [(&'static str, &'static str)],
    /// The text of its `drills.yaml`, which holds patches that put bugs into the approaches.
    pub drills: &'static str,
    pub starter: Starter,
    pub comment: &'static str,
    pub grammar: Grammar,
    pub node_kinds: &'static NodeKinds,
    pub screen_rules: &'static ScreenRules,
    pub vocabulary: &'static Vocabulary,
    /// The compiler first, and what runs the result last.
    pub tools: &'static [Tool],
    pub leetcode: LeetCode,
    /// The name under which tools see the user's file.
    pub source_name: &'static str,
    /// The class through which LeetCode calls the function, unless that is a free one.
    pub usual_owner: Option<&'static str>,
    /// Whether only loading the program shows that the function is there.
    pub finds_function_on_loading: bool,
    /// The functions that a file defines. Of two with one name, the one to call comes first.
    pub functions: fn(Node) -> Vec<Function>,
    /// The parts of a file that the judged function can do without.
    pub scaffolding: fn(Node, Option<&Function>) -> Vec<Scaffolding>,
    pub find_compiler: FindCompiler,
}

type FindCompiler = fn(&Source, &Builder) -> Result<Box<dyn Compiler>, RunError>;

/// Code that runs on its own, compiles under the judge, and is wrong.
pub struct Starter {
    pub template: &'static str,
    /// What `$FUNCTION` stands for in it: the function's name, as LeetCode spells it.
    pub function: fn(Question) -> &'static str,
    /// What `$RETURNED` stands for. This and the rest have a text for each of [`Question::ALL`].
    pub returned: [&'static str; 3],
    /// `$NOTHING`, the answer when there is no ladder.
    pub nothing: [&'static str; 3],
    /// `$PRINTING`, code that prints an answer, where that depends on its type.
    pub printing: [&'static str; 3],
}

/// The user's file, and how it is to be built.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
    /// The file's own bytes, whatever their encoding and line ends.
    pub saved: Arc<[u8]>,
    pub language: &'static Language,
    pub rules: Rules,
    /// The question that the user named, if any.
    pub question: Option<Question>,
    pub mode: Mode,
    /// Arithmetic is left to wrap, where the judge would otherwise check it.
    pub wraps: bool,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Judge,
    /// Unoptimised, with the user's own file name and lines.
    Debug,
    /// The mutants and the traced copy in one program, which are asked too little to be worth optimising.
    Copies,
}

/// One try at building a file.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub source: &'a Source,
    /// The part of the source that would be submitted.
    pub file: &'a Parsed,
    /// In [`Mode::Copies`], what is compiled in its place, each with its number.
    pub copies: &'a [(usize, &'a Parsed)],
    pub recipe: &'a Recipe,
    pub directory: &'a Path,
    pub builder: &'a Builder,
}

/// One of the files that an attempt compiles. An ordinary build has only copy 0.
pub struct SourceFile<'a> {
    pub number: usize,
    /// [`super::ErrorPlace::of`] knows it by this.
    pub name: String,
    pub code: &'a Parsed,
}

/// A language's tools, as they were found on this machine.
pub trait Compiler {
    /// Everything besides the file that decides what is built.
    fn identity(&self, source: &Source, file: &Parsed) -> String;

    /// Builds the attempt's files as one program, and gives the errors. There are none on success.
    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError>;

    /// For an attempt that compiled.
    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError>;

    /// To be compared with [`LeetCode::version`]. It is asked for only after an error.
    fn version(&self, builder: &Builder) -> Option<ToolVersion>;

    /// The path in one of LeetCode's libraries that this error shows to be used with no import.
    fn used_unimported(&self, _error: &Message, _: Attempt) -> Option<String> {
        None
    }

    /// Whether an import of this path, which is in one of LeetCode's libraries, finds it here.
    fn has_library(&self, _path: &str, _: Attempt) -> bool {
        false
    }

    /// What LeetCode supplies and these errors lack, to be added to [`Recipe::supplied`].
    fn lacking(&self, _errors: &[Message], _: Attempt) -> Vec<String> {
        Vec::new()
    }

    /// Whether the language's second way of compiling might fix these errors.
    fn may_fall_back(&self, _errors: &[Message]) -> bool {
        false
    }

    /// What the user should know about these errors. Each note must be true of them.
    fn notes_on_errors(&self, _errors: &[Message], _: Attempt) -> Vec<String> {
        Vec::new()
    }

    /// What the user should know about a build, whatever the verdict.
    fn notes(&self, _: Attempt) -> Vec<String> {
        Vec::new()
    }
}

/// A finished build.
pub trait Runner: Send + Sync {
    fn launch(&self, limits: &Limits) -> Launch;

    /// The command that runs the driver under a debugger, but for the protocol's arguments.
    /// `scratch` is an empty directory for scripts.
    fn debugger(&self, scratch: &Path, builder: &Builder) -> Result<Command, RunError>;

    /// Completes the account of a crash, or gives `None` if the cause was a lack of memory.
    fn read_crash(&self, report: CrashReport, _: &mut Prints) -> Option<CrashReport> {
        Some(report)
    }

    /// For an error that a newer feature could cause, if the runtime is older than LeetCode's.
    fn note_on_age(&self) -> Option<String> {
        None
    }
}

impl Language {
    /// Whether a file has one of its extensions.
    pub fn has_file(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub fn is_installed(&self) -> bool {
        let builder = Builder::new(Cancel::default());
        builder.is_ok_and(|builder| self.tools.iter().all(|tool| tool.find(&builder).is_ok()))
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time_limit, time_may_grow: true, memory: Limits::MEMORY_MIB << 20 }
    }

    pub fn approach(&self, name: &str) -> Option<&'static str> {
        (self.approaches)().iter().find(|(known, _)| *known == name).map(|(_, source)| *source)
    }

    /// The name and source of each reference solution to a question that this language has.
    pub fn approaches_to(&self, question: Question) -> Vec<(&'static str, &'static str)> {
        let mut found = Vec::new();
        for approach in Approach::ALL.iter().filter(|approach| approach.question == question) {
            found.extend(self.approach(approach.name).map(|source| (approach.name, source)));
        }
        found
    }

    /// The problem in a comment, above the starting code.
    pub fn starter(&self, question: Question) -> String {
        let Starter { template, returned, printing, .. } = self.starter;
        let code = template
            .replace("$FUNCTION", self.function_name(question))
            .replace("$RETURNED", returned[question as usize])
            .replace("$NOTHING", self.answer_for_no_ladder(question))
            .replace("$PRINTING", printing[question as usize]);
        format!("{}\n{code}", self.as_comment(&question.statement()))
    }

    pub fn as_comment(&self, text: &str) -> String {
        let comment = |line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n";
        text.lines().map(comment).collect()
    }

    /// As LeetCode spells it in this language.
    pub fn function_name(&self, question: Question) -> &'static str {
        (self.starter.function)(question)
    }

    pub fn answer_for_no_ladder(&self, question: Question) -> &'static str {
        self.starter.nothing[question as usize]
    }

    pub fn parse(&self, text: &str) -> Parsed {
        Parsed::new(text, self.grammar)
    }
}

impl Attempt<'_> {
    pub fn files(&self) -> Vec<SourceFile<'_>> {
        let language = self.source.language;
        if self.source.mode != Mode::Copies {
            return vec![SourceFile {
                number: 0,
                name: language.source_name.into(),
                code: self.file,
            }];
        }
        let name = |number| format!("copy_{number}.{}", language.extensions[0]);
        let file = |&(number, code)| SourceFile { number, name: name(number), code };
        self.copies.iter().map(file).collect()
    }

    /// One of its files with these edits, and without the parts that are excluded.
    pub fn text_of(&self, code: &Parsed, mut edits: Vec<Edit>) -> String {
        edits.splice(..0, self.recipe.blanks(&code.text));
        edited(&code.text, &edits)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), RunError> {
        write_files(self.directory, &[(name, text)])
    }

    /// Where a compiler that makes an executable puts it.
    pub fn executable(&self) -> PathBuf {
        self.directory.join(format!("solution{EXE_SUFFIX}"))
    }
}
