//! Go: the user's file is built as package `main` of a module of ours.

mod file;
mod module;
mod traps;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use self::file::File;
use self::module::Module;
use super::{Build, Language};
use crate::build::cache::{Entry, Key};
use crate::build::function::Choice;
use crate::build::toolchain::{Install, Tool, hand_over_terminal, write_files};
use crate::build::{Builder, Mode, Source};
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{Limits, RunError};

const DRIVER: &str = include_str!("driver.go");
const SOURCE_NAME: &str = "ladder_solution.go";
const PROGRAM: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
const COMPILER: Tool = Tool {
    names: &["go"],
    variable: "LADDER_GO",
    version_arguments: &["version"],
    is_recent: |printed| minor_version(printed) >= 19,
    description: "Go 1.19 or later",
    install: Install {
        linux: "`apt install golang-go`",
        macos: "`brew install go`",
        windows: "https://go.dev/dl",
    },
};
const DELVE: Tool = Tool {
    names: &["dlv"],
    variable: "LADDER_DLV",
    version_arguments: &["version"],
    is_recent: |_| true,
    description: "the debugger Delve",
    install: Install {
        linux: "`apt install delve`",
        macos: "`brew install delve`",
        windows: "`go install github.com/go-delve/delve/cmd/dlv@latest`",
    },
};
/// With more than one thread, the collector spends CPU time on cores that are idle.
const RUN_ENVIRONMENT: [(&str, &str); 5] = [
    ("GOMAXPROCS", "1"),
    ("GOGC", "100"),
    ("GOMEMLIMIT", "off"),
    ("GODEBUG", ""),
    ("GOTRACEBACK", "single"),
];

pub const GO: Language = Language {
    name: "Go",
    key: "go",
    extensions: &["go"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.go")),
        ("buckets", include_str!("approaches/buckets.go")),
        ("two-way", include_str!("approaches/two-way.go")),
        ("one-parent", include_str!("approaches/one-parent.go")),
        ("all-parents", include_str!("approaches/all-parents.go")),
    ],
    starter,
    comment: "//",
    tools: &[COMPILER],
    source_name: SOURCE_NAME,
    traps: traps::traps,
    build,
};

fn starter(question: Question) -> String {
    let returned = match question {
        Question::Length => "int {\n\treturn 0",
        Question::One => "[]string {\n\treturn nil",
        Question::All => "[][]string {\n\treturn nil",
    };
    let named = include_str!("starter.go").replace("ladderLength", question.function());
    named.replace("\r\n", "\n").replace("int {\n\treturn 0", returned)
}

/// 19, for `go version go1.19.8 linux/amd64`.
fn minor_version(printed: &str) -> u32 {
    let after = printed.split_once("go1.").unwrap_or_default().1;
    after.split(|c: char| !c.is_ascii_digit()).next().and_then(|one| one.parse().ok()).unwrap_or(0)
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    // A `go.mod` or a `go.work` further up could make even `go version` fetch another Go.
    let apart = builder.cache.scratch().map_err(RunError::cannot("make a folder for Go"))?;
    write_files(apart.path(), &[("go.work", "go 1.19\n")])?;
    let go = COMPILER.find_from(apart.path(), builder)?;

    let text = source.submitted();
    let mut file = File::new(&text);
    let candidates = file.candidates();
    let chosen = source.choose(&candidates);
    // With no function to call, it is still compiled, since an error may be why none was found.
    let call = chosen.as_ref().map_or("return nil", |(candidate, _)| &candidate.call.code);
    let main = main_file(&file, call);
    let mut name = SOURCE_NAME.to_owned();
    if source.mode == Mode::Debug {
        name = std::path::absolute(&source.path).unwrap_or_default().display().to_string();
    }
    let key = Key::of(&[&go.identity(), DRIVER, &main, &name, &text]);
    let entry = builder.cache.get_or_build(&key, |folder| {
        let module = Module::new(&go, &main, builder)?;
        module.compile(&mut file, &name, source, &folder.join(PROGRAM))
    })?;
    let (candidate, choice) = chosen?;
    Ok(Box::new(Binary { symbol: candidate.call.symbol.clone(), choice, entry }))
}

fn main_file(file: &File, call: &str) -> String {
    let mut main = format!(
        "package main\nimport ladderDriver \"ladder/driver\"\n\
         func main() {{ ladderDriver.Serve(func(begin, end string, words []string) []interface{{}} {{ {call} }}) }}\n"
    );
    for (built_in, ours) in [("print", "Print"), ("println", "Println")] {
        if !file.declares(built_in) {
            main += &format!("var {built_in} = ladderDriver.{ours}\n");
        }
    }
    main
}

struct Binary {
    symbol: String,
    choice: Choice,
    entry: Entry,
}

impl Binary {
    fn path(&self) -> PathBuf {
        self.entry.path.join(PROGRAM)
    }
}

impl Build for Binary {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        let environment = RUN_ENVIRONMENT.map(|(name, value)| (name, value.into())).to_vec();
        Launch { environment, ..Launch::of(self.path()) }
    }

    fn debug(
        &self,
        arguments: &[OsString],
        scratch: &Path,
        _: &Source,
        builder: &Builder,
    ) -> Result<(), RunError> {
        let mut command = Command::new(DELVE.find(builder)?.path);
        write_files(scratch, &[("start", &format!("break main.{}\ncontinue\n", self.symbol))])?;
        command.args(["exec", "--check-go-version=false", "--init"]).arg(scratch.join("start"));
        command.arg(self.path()).arg("--").args(arguments).env("LADDER_GO_SERVES", "1");
        hand_over_terminal(&mut command)
    }
}
