//! Python: the driver loads the user's file as a module, so nothing is rewritten.

mod functions;
mod interpreter;
mod lines;
mod traps;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Build, Language};
use crate::build::cache::{Entry, Key};
use crate::build::function::{self, Choice};
use crate::build::toolchain::{hand_over_terminal, write_files};
use crate::build::{Builder, Mode, Source, notes};
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{CrashKind, Explanation, Limits, Prints, Response, RunError};

const DRIVER: &[(&str, &str)] = &[
    ("driver.py", include_str!("driver.py")),
    ("ladder_loading.py", include_str!("ladder_loading.py")),
    ("ladder_replies.py", include_str!("ladder_replies.py")),
    ("ladder_main_loop.py", include_str!("ladder_main_loop.py")),
    ("ladder_tracer.py", include_str!("ladder_tracer.py")),
    ("ladder_values.py", include_str!("ladder_values.py")),
    ("ladder_debugger.py", include_str!("ladder_debugger.py")),
    // A file of this name stops Python from adding to the build, which would then look damaged.
    ("__pycache__", ""),
];
/// A fixed hash seed makes sets iterate, and so verdicts come out, the same way on every run. The
/// user's own module path could hide the standard library, and a safe path would hide the driver's.
const ENVIRONMENT: &[(&str, &str)] = &[
    ("PYTHONHASHSEED", "0"),
    ("PYTHONPATH", ""),
    ("PYTHONSAFEPATH", ""),
    ("PYTHONOPTIMIZE", ""),
    ("PYTHONIOENCODING", "utf-8:backslashreplace"),
];
const BREAKPOINT: &str = "A breakpoint needs a terminal, which a judged solution does not have. To \
    stop there, use `ladder run FILE --debug`. Remove it before judging.";

pub const PYTHON: Language = Language {
    name: "Python",
    key: "python",
    can_trace: true,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.py")),
        ("buckets", include_str!("approaches/buckets.py")),
        ("two-way", include_str!("approaches/two-way.py")),
        ("one-parent", include_str!("approaches/one-parent.py")),
        ("all-parents", include_str!("approaches/all-parents.py")),
    ],
    extensions: &["py", "py3"],
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    starter,
    comment: "#",
    tools: &[interpreter::INTERPRETER],
    source_name: "ladder_solution.py",
    traps: traps::traps,
    build,
};

fn starter(question: Question) -> String {
    let (returned, nothing) = match question {
        Question::Length => ("int", "0"),
        Question::One => ("list[str]", "[]"),
        Question::All => ("list[list[str]]", "[]"),
    };
    include_str!("starter.py")
        .replace("ladderLength", question.function())
        .replace("-> int", &format!("-> {returned}"))
        .replace("return 0", &format!("return {nothing}"))
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let program = interpreter::find(&source.path, builder)?;
    let text = source.submitted();
    let mut files = DRIVER.to_vec();
    files.push((PYTHON.source_name, &text));
    let contents: Vec<&str> = files.iter().map(|(_, text)| *text).collect();
    let entry =
        builder.cache.get_or_build(&Key::of(&contents), |folder| write_files(folder, &files))?;

    let (function, refusal, choice) = choose(&text, source.question);
    let mode = match source.mode {
        Mode::Judge => "judge",
        Mode::Debug => "debug",
        Mode::Trace => "trace",
    };
    let arguments = vec![
        entry.path.join("driver.py").into(),
        mode.into(),
        path::absolute(&source.path).unwrap_or_default().into(),
        source.rules.to_string().into(),
        function.into(),
        refusal.into(),
    ];
    // A function that a marker cuts short still runs, unless the cut leaves a block empty.
    let note = notes::cut_by_markers(source).filter(|_| !text.trim_end().ends_with(':'));
    Ok(Box::new(Script { program, arguments, choice, note, _in_use: entry }))
}

/// The function as `OWNER.NAME.LINE`, or else why there is none. The driver gives that refusal, because
/// a syntax error may be what hides the function, and the file may yet make one as it runs.
fn choose(text: &str, asked: Option<Question>) -> (String, String, Choice) {
    match function::choose(&functions::candidates(text), asked) {
        Ok((chosen, mut choice)) => {
            if let Some(earlier) = chosen.call.replaces {
                let (name, line) = (&chosen.name, chosen.call.line);
                let note =
                    format!("the `{name}` on line {line} replaces the one on line {earlier}");
                choice.note = Some(match choice.note {
                    Some(first) => format!("{first}; {note}"),
                    None => note,
                });
            }
            (
                format!("{}.{}.{}", chosen.owner, chosen.name, chosen.call.line),
                String::new(),
                choice,
            )
        }
        Err(refusal) => {
            let question = asked.unwrap_or_default();
            let usual = format!("Solution.{}.0", question.function());
            (usual, refusal, Choice { question, site: None, note: None })
        }
    }
}

struct Script {
    program: PathBuf,
    arguments: Vec<OsString>,
    choice: Choice,
    note: Option<String>,
    _in_use: Entry,
}

impl Build for Script {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        let environment = ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect();
        Launch {
            arguments: self.arguments.clone(),
            environment,
            ..Launch::of(self.program.clone())
        }
    }

    fn debug(
        &self,
        channels: &[OsString],
        _: &Path,
        _: &Source,
        _: &Builder,
    ) -> Result<(), RunError> {
        let mut python = Command::new(&self.program);
        hand_over_terminal(
            python.args(&self.arguments).args(channels).envs(ENVIRONMENT.iter().copied()),
        )
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.note.clone())
    }

    /// Where an error tells its cause, the driver adds that to the report after `\x1f`.
    fn crash(&self, kind: CrashKind, report: &str, _: &mut Prints, source: &Source) -> Response {
        let (report, why) = report.split_once('\x1f').unwrap_or((report, ""));
        let mut crash = source.crash(kind, report);
        crash.explanation = match why.strip_prefix("old-toolchain ") {
            Some(advice) => Some(Explanation::new("old-toolchain", advice)),
            None if why == "breakpoint" => Some(Explanation::new("breakpoint", BREAKPOINT)),
            None => left_out(report, source),
        };
        Response::Crash(crash)
    }
}

/// Explains a `NameError` for something that the plug-in's markers leave out.
fn left_out(report: &str, source: &Source) -> Option<Explanation> {
    let name = report.strip_prefix("NameError: name '")?.split('\'').next()?;
    let note = notes::left_out(source, name)?;
    Some(Explanation::new("outside-markers", format!("{}.", note.replacen("the", "The", 1))))
}
