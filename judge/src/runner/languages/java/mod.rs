//! Java: the user's classes are compiled into the unnamed package, where the driver finds them.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, slice};

use super::outline::{Edits, items, mentions};
use super::tokens::{self, Dialect};
use super::{Build, Language};
use crate::runner::cache::{Entry, Key};
use crate::runner::function::{Candidate, Choice};
use crate::runner::os::Launch;
use crate::runner::toolchain::{Install, Tool, write_files};
use crate::runner::{Builder, Limits, RunError, Source};

const DRIVER: &str = include_str!("LadderDriver.java");
const PAIR: &str = include_str!("Pair.java");
const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: "LADDER_JAVAC",
    version_arguments: &["-version"],
    is_recent: |_| true,
    description: "a JDK, version 11 or later",
    install: Install {
        linux: "`apt install default-jdk`",
        macos: "https://adoptium.net",
        windows: "https://adoptium.net",
    },
};
const JVM: Tool = Tool {
    names: &["java"],
    variable: "LADDER_JAVA",
    version_arguments: &["-version"],
    is_recent: |_| true,
    description: "a JDK, version 11 or later",
    install: Install {
        linux: "`apt install default-jdk`",
        macos: "https://adoptium.net",
        windows: "https://adoptium.net",
    },
};
const PRELUDE: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";
/// Inline concatenation spares the first call the cost of linking it.
const COMPILE_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
    -encoding UTF-8 -proc:none -nowarn -XDsuppressNotes -XDstringConcat=inline -d .";
/// The serial collector keeps memory, and CPU time on other cores, low and steady.
const RUN_FLAGS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8";

pub const JAVA: Language = Language {
    name: "Java",
    key: "java",
    can_trace: false,
    approaches: &[],
    extensions: &["java"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(400),
    starter: |_| include_str!("Starter.java").into(),
    comment: "//",
    tools: &[JAVAC, JVM],
    source_name: "LadderSolution.java",
    traps: |_| Vec::new(),
    build,
};

fn adapt(text: &str) -> (String, Vec<String>) {
    let tokens = tokens::split(text, Dialect::Java);
    let mut edits = Edits::new(text);
    for item in items(&tokens) {
        let words: Vec<&str> = item
            .head
            .iter()
            .filter(|token| token.is_word() && **token != "static")
            .map(|token| token.text)
            .collect();
        match words[..] {
            ["package", ..] | ["import", "javafx", "util", ..] if item.body.is_none() => {
                edits.blank(item.tokens)
            }
            [
                "import",
                "java" | "javax",
                "util" | "io" | "math" | "lang" | "text" | "time" | "nio",
                ..,
            ] => {}
            ["import", ref path @ ..] if item.body.is_none() => {
                edits.drop_import(item.tokens, &path.join("."))
            }
            _ => {}
        }
        // A public class would have to be in a file of its own name.
        for public in item.head.iter().filter(|token| **token == "public") {
            edits.blank(slice::from_ref(public));
        }
        // The author's `main` and tests may use classes from the rest of their project.
        for member in items(item.body.unwrap_or_default()) {
            let is_test = member.head.windows(2).any(|pair| pair[0] == "@" && pair[1] == "Test");
            if is_test
                || (member.declares("main")
                    && mentions(member.head, "void")
                    && mentions(member.head, "static"))
            {
                edits.blank(member.tokens);
            }
        }
    }
    (PRELUDE.to_owned() + &edits.apply(), edits.notes)
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let (text, notes) = adapt(&source.submitted());
    let jvm = JVM.find(builder)?;
    let (identity, javac, jvm) = (jvm.identity(), JAVAC.find(builder)?.path, jvm.path);
    let key = Key::of(&[&identity, COMPILE_FLAGS, DRIVER, PAIR, &text]);
    let driver = builder.cache.get_or_build(
        &Key::of(&[&identity, COMPILE_FLAGS, DRIVER, PAIR]),
        |folder| {
            write_files(folder, &[("LadderDriver.java", DRIVER), ("Pair.java", PAIR)])?;
            let mut command = Command::new(&javac);

            builder.for_own_code().compile(
                command
                    .args(COMPILE_FLAGS.split_whitespace())
                    .args(["LadderDriver.java", "Pair.java"]),
                folder,
            )
        },
    )?;
    let entry = builder
        .cache
        .get_or_build(&key, |folder| {
            write_files(folder, &[(JAVA.source_name, &text)])?;
            let mut command = Command::new(&javac);
            command
                .args(COMPILE_FLAGS.split_whitespace())
                .args(["-sourcepath", "", "-cp"])
                .arg(&driver.path);
            builder.compile(command.arg(JAVA.source_name), folder)
        })
        .map_err(|error| match error {
            RunError::CompileError(messages) => source.compile_error(&messages, &notes),
            error => error,
        })?;

    // The user's classes come first, so that a `Pair` of their own is the one they get.
    let class_path = env::join_paths([&entry.path, &driver.path]).map_err(|error| {
        RunError::Fault(format!("cannot use the cache's path for Java: {error}"))
    })?;
    let only =
        [Candidate { name: "ladderLength".into(), owner: String::new(), returns: None, call: () }];
    let choice = source.choose(&only)?.1;
    Ok(Box::new(Classes { jvm, class_path, choice, entry, _driver: driver }))
}

struct Classes {
    jvm: std::path::PathBuf,
    class_path: OsString,
    choice: Choice,
    entry: Entry,
    _driver: Entry,
}

impl Build for Classes {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, limits: &Limits) -> Launch {
        let heap = (limits.memory >> 20).max(16);
        // A small young generation leaves nearly all of the limit for what the solution keeps.
        let flags = format!("{RUN_FLAGS} -Xmx{heap}m -Xmn{}m -cp", (heap / 16).clamp(2, 32));
        let mut arguments: Vec<OsString> = flags.split(' ').map(Into::into).collect();
        arguments.extend([
            self.class_path.clone(),
            "LadderDriver".into(),
            self.entry.path.clone().into(),
        ]);
        Launch { arguments, ..Launch::of(self.jvm.clone()) }
    }

    /// The JVM enforces the limit on its heap, and needs room of its own beside that.
    fn resident_memory_allowed(&self, limit: u64) -> u64 {
        limit + (256 << 20)
    }

    fn debug(&self, _: &[OsString], _: &Path, _: &Source, _: &Builder) -> Result<(), RunError> {
        crate::runner::toolchain::hand_over_terminal(&mut std::process::Command::new("false"))
    }
}
