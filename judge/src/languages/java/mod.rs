//! Java: the user's classes are compiled on their own, and the driver calls them by reflection.

mod adapt;
mod errors;
mod jdk;
mod traps;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use self::adapt::Method;
use self::jdk::{ENVIRONMENT, JAVAC, JDB, JVM, Jdk};
use super::{Build, Language};
use crate::build::cache::{Entry, Key};
use crate::build::function::Choice;
use crate::build::toolchain::{hand_over_terminal, write_files};
use crate::build::{Builder, Mode, Source};
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{Crash, CrashKind, Limits, Prints, Response, RunError};

const PAIR: &str = include_str!("Pair.java");
const DRIVER: [(&str, &str); 4] = [
    ("LadderDriver.java", include_str!("LadderDriver.java")),
    ("LadderHeap.java", include_str!("LadderHeap.java")),
    ("LadderValue.java", include_str!("LadderValue.java")),
    ("Pair.java", PAIR),
];
/// The serial collector keeps memory, and CPU time on other cores, low and steady.
const RUN_FLAGS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8";

pub const JAVA: Language = Language {
    name: "Java",
    key: "java",
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.java")),
        ("buckets", include_str!("approaches/buckets.java")),
        ("two-way", include_str!("approaches/two-way.java")),
        ("one-parent", include_str!("approaches/one-parent.java")),
        ("all-parents", include_str!("approaches/all-parents.java")),
    ],
    extensions: &["java"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::from_millis(400),
    starter,
    comment: "//",
    tools: &[JAVAC, JVM],
    source_name: "LadderSolution.java",
    traps: traps::find,
    build,
};

fn starter(question: Question) -> String {
    let (returned, nothing) = match question {
        Question::Length => ("int", "0"),
        Question::One => ("List<String>", "new ArrayList<>()"),
        Question::All => ("List<List<String>>", "new ArrayList<>()"),
    };
    include_str!("Starter.java")
        .replace("public int", &format!("public {returned}"))
        .replace("return 0", &format!("return {nothing}"))
        .replace("ladderLength", question.function())
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let jdk = Jdk::find(builder)?;
    let key = Key::of(&[&[&*jdk.identity], &DRIVER.map(|(_, text)| text)[..]].concat());
    let driver = builder.cache.get_or_build(&key, |folder| {
        write_files(folder, &DRIVER)?;
        builder.for_own_code().compile(jdk.javac().args(DRIVER.map(|(name, _)| name)), folder)
    })?;

    let (text, name) = (source.submitted(), file_name(source));
    let key = Key::of(&[&jdk.identity, PAIR, adapt::IMPORTS, &name, &text]);
    let classes = builder.cache.get_or_build(&key, |folder| {
        compile(&text, jdk.version, source, |text| {
            write_files(folder, &[(&name, text)])?;
            let mut javac = jdk.javac();
            javac.args(["-sourcepath", "", "-cp"]).arg(&driver.path).arg(format!("./{name}"));
            let finished = builder.run(&mut javac, folder)?;
            let messages = finished.messages.replace(&format!(".\\{name}"), JAVA.source_name);
            let messages = messages.replace(&format!("./{name}"), JAVA.source_name);
            Ok((!finished.succeeded).then_some(messages))
        })
    })?;

    let candidates = adapt::candidates(&text, name.trim_end_matches(".java"));
    let (chosen, choice) = source.choose(&candidates)?;
    let class_path = std::env::join_paths([&classes.path, &driver.path]).map_err(|error| {
        RunError::Fault(format!("cannot use the cache's path for Java: {error}"))
    })?;
    let method = chosen.call.clone();
    Ok(Box::new(Classes { jvm: jdk.jvm, class_path, method, choice, _in_use: [classes, driver] }))
}

/// A class records its file's name, which the debugger shows.
fn file_name(source: &Source) -> String {
    match source.path.file_stem() {
        Some(stem) if source.mode == Mode::Debug => format!("{}.java", stem.to_string_lossy()),
        _ => JAVA.source_name.into(),
    }
}

/// Tries the file as it is, and then with less if the errors call for that. `errors_in` compiles a
/// text, and gives `None` on success.
fn compile(
    text: &str,
    version: u32,
    source: &Source,
    errors_in: impl Fn(&str) -> Result<Option<String>, RunError>,
) -> Result<(), RunError> {
    let Some(mut messages) = errors_in(&adapt::as_it_is(text, adapt::IMPORTS))? else {
        return Ok(());
    };
    // One of our imports may clash with one of the user's.
    if messages.contains("is ambiguous") && errors_in(&adapt::as_it_is(text, ""))?.is_none() {
        return Ok(());
    }
    let mut imports = Vec::new();
    if let Some((less, dropped)) = adapt::set_aside(text, &source.lines_named(&messages)) {
        let Some(remaining) = errors_in(&adapt::as_it_is(&less, adapt::IMPORTS))? else {
            return Ok(());
        };
        (messages, imports) = (remaining, dropped);
    }
    Err(errors::compile_error(&messages, &imports, version, source))
}

struct Classes {
    jvm: PathBuf,
    class_path: OsString,
    method: Method,
    choice: Choice,
    _in_use: [Entry; 2],
}

impl Classes {
    fn driver_and_method(&self) -> [&str; 4] {
        ["LadderDriver", &self.method.class, &self.method.name, self.method.list]
    }
}

impl Build for Classes {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, limits: &Limits) -> Launch {
        let heap = (limits.memory >> 20).max(16);
        // A small young generation leaves nearly all of the limit for what the solution keeps.
        let young = (heap / 16).clamp(2, 32);
        let flags = format!("{RUN_FLAGS} -Xms{heap}m -Xmx{heap}m -Xmn{young}m -cp");
        let mut launch = Launch::of(self.jvm.clone());
        launch.arguments.extend(flags.split(' ').map(OsString::from));
        launch.arguments.push(self.class_path.clone());
        launch.arguments.extend(self.driver_and_method().map(OsString::from));
        launch.environment.extend(ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())));
        launch
    }

    fn crash(&self, kind: CrashKind, report: &str, _: &mut Prints, source: &Source) -> Response {
        Response::Crash(Crash {
            explanation: errors::explain(report),
            ..source.crash(kind, report)
        })
    }

    /// The JVM enforces the limit on its heap, and needs room of its own beside that.
    fn resident_memory_allowed(&self, limit: u64) -> u64 {
        limit + (256 << 20)
    }

    fn debug(
        &self,
        arguments: &[OsString],
        scratch: &Path,
        source: &Source,
        builder: &Builder,
    ) -> Result<(), RunError> {
        let Method { class, name, list } = &self.method;
        let mut jdb = Command::new(JDB.find(builder)?.path);
        // jdb runs the commands in `jdb.ini`, and lists source from the package's folder.
        let commands =
            format!("stop in {class}.{name}(java.lang.String,java.lang.String,{list})\nrun\n");
        write_files(scratch, &[("jdb.ini", &commands)])?;
        let package = scratch.join(class.rsplit_once('.').unwrap_or_default().0.replace('.', "/"));
        std::fs::create_dir_all(&package)
            .map_err(RunError::cannot("write the debugger's files"))?;
        write_files(&package, &[(&file_name(source), &source.text)])?;

        jdb.current_dir(scratch).envs(ENVIRONMENT.iter().copied());
        jdb.env("CLASSPATH", &self.class_path).args(["-sourcepath", "."]);
        jdb.args(self.driver_and_method());
        // jdb splits its arguments again, so they must be free of the spaces in a full path.
        for argument in arguments.iter().map(Path::new) {
            jdb.arg::<&OsStr>(argument.strip_prefix(scratch).unwrap_or(argument).as_ref());
        }
        hand_over_terminal(&mut jdb)
    }
}
