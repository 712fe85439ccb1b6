//! Java: the user's classes are compiled into the unnamed package, where the driver finds them.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;
use std::{env, slice};

use super::outline::{Edits, items, mentions};
use super::tokens::{self, Dialect};
use super::{Built, Language, Source};
use crate::problem::Rules;
use crate::runner::cache::Key;
use crate::runner::os::Launch;
use crate::runner::toolchain::{Tool, file_identity, write_files};
use crate::runner::{Halt, Limits, Workshop};

const DRIVER: &str = include_str!("../drivers/LadderDriver.java");
const PAIR: &str = include_str!("../drivers/Pair.java");
const JDK: &str = "a JDK, version 11 or later (`apt install default-jdk`, or https://adoptium.net)";
const JAVAC: Tool = Tool { names: &["javac"], variable: "LADDER_JAVAC", what_to_install: JDK };
const JVM: Tool = Tool { names: &["java"], variable: "LADDER_JAVA", what_to_install: JDK };
const PRELUDE: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*;\n";
/// Inline concatenation spares the first call the cost of linking it.
const COMPILE_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
    -encoding UTF-8 -proc:none -nowarn -XDsuppressNotes -XDstringConcat=inline -d .";
/// The serial collector keeps memory, and CPU time on other cores, low and steady.
const RUN_FLAGS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8";

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(400),
    starter: include_str!("../starters/Starter.java"),
    comment: "//",
    tools: &[JAVAC, JVM],
    source_name: "LadderSolution.java",
    prelude_lines: 1,
    runtime_memory: 256 << 20,
    adapt,
    build,
};

fn adapt(text: &str, _: Rules) -> Source {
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
    Source {
        text: PRELUDE.to_owned() + &edits.apply(),
        call: Ok(String::new()),
        notes: edits.notes,
    }
}

fn build(source: &Source, workshop: &Workshop) -> Result<Built, Halt> {
    let (javac, jvm) = (JAVAC.find()?, JVM.find()?);
    // Asking `javac` for its version would take longer than judging does.
    let identity =
        format!("{}{}{:?}", file_identity(&javac), file_identity(&jvm), env::var_os("JAVA_HOME"));
    let key = Key::of(&[&identity, COMPILE_FLAGS, DRIVER, PAIR, &source.text]);
    let driver = workshop.cache.get_or_build(
        &Key::of(&[&identity, COMPILE_FLAGS, DRIVER, PAIR]),
        |folder| {
            write_files(folder, &[("LadderDriver.java", DRIVER), ("Pair.java", PAIR)])?;
            let mut command = Command::new(&javac);

            workshop.patient().compile(
                command
                    .args(COMPILE_FLAGS.split_whitespace())
                    .args(["LadderDriver.java", "Pair.java"]),
                folder,
            )
        },
    )?;
    let entry = workshop.cache.get_or_build(&key, |folder| {
        write_files(folder, &[(JAVA.source_name, &source.text)])?;
        let mut command = Command::new(&javac);
        command
            .args(COMPILE_FLAGS.split_whitespace())
            .args(["-sourcepath", "", "-cp"])
            .arg(&driver.path);
        workshop.compile(command.arg(JAVA.source_name), folder)
    })?;

    // The user's classes come first, so that a `Pair` of their own is the one they get.
    let class_path = env::join_paths([&entry.path, &driver.path])
        .map_err(|error| Halt::Fault(format!("cannot use the cache's path for Java: {error}")))?;
    let classes = entry.path.clone();
    let launch = move |limits: &Limits| {
        let heap = (limits.memory >> 20).max(16);
        // A small young generation leaves nearly all of the limit for what the solution keeps.
        let flags = format!("{RUN_FLAGS} -Xmx{heap}m -Xmn{}m -cp", (heap / 16).clamp(2, 32));
        let mut arguments: Vec<OsString> = flags.split(' ').map(Into::into).collect();
        arguments.extend([class_path.clone(), "LadderDriver".into(), classes.clone().into()]);
        Launch { arguments, ..Launch::of(jvm.clone()) }
    };
    Ok(Built { launch: Box::new(launch), locate: None, _in_use: vec![entry, driver] })
}
