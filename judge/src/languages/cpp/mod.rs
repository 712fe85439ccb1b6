//! C++: the user's file is compiled between a prelude and a call, and linked with the driver.

mod adapt;
mod compiler;
mod crash;
mod errors;
mod traps;

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use self::compiler::{COMPILER, Compiler, ENVIRONMENT, Sanitizers};
use super::native_debugger::{self, Breakpoint, GDB_OR_LLDB};
use super::{Build, Language};
use crate::build::cache::Entry;
use crate::build::function::Choice;
use crate::build::toolchain::{hand_over_terminal, write_files};
use crate::build::{Builder, Mode, Source};
use crate::problem::Question;
use crate::process::os::Launch;
use crate::process::{Crash, CrashKind, Limits, Prints, Response, RunError};

pub const CPP: Language = Language {
    name: "C++",
    key: "cpp",
    can_trace: false,
    approaches: &[
        ("substitution", include_str!("approaches/substitution.cpp")),
        ("buckets", include_str!("approaches/buckets.cpp")),
        ("two-way", include_str!("approaches/two-way.cpp")),
        ("one-parent", include_str!("approaches/one-parent.cpp")),
        ("all-parents", include_str!("approaches/all-parents.cpp")),
    ],
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    // More than Rust has, because the sanitizers slow a solution down.
    time_limit: Duration::from_secs(3),
    warm_up: Duration::ZERO,
    starter,
    comment: "//",
    tools: &[COMPILER],
    source_name: "ladder_solution.cpp",
    traps: traps::find,
    build,
};

fn starter(question: Question) -> String {
    let call = format!("Solution().{}(\"hit\", \"cog\", words)", question.function());
    let (returned, printing) = match question {
        Question::Length => return include_str!("starter.cpp").into(),
        Question::One => {
            ("vector<string>", format!("for (const string& word : {call}) cout << word << '\\n';"))
        }
        Question::All => (
            "vector<vector<string>>",
            format!(
                "for (const vector<string>& ladder : {call}) {{
        for (const string& word : ladder) cout << word << ' ';
        cout << '\\n';
    }}"
            ),
        ),
    };
    let above_printing = include_str!("starter.cpp").split("cout").next().unwrap_or_default();
    format!("{above_printing}{printing}\n}}\n")
        .replace("int ladderLength", &format!("{returned} {}", question.function()))
        .replace("return 0", "return {}")
}

fn build(source: &Source, builder: &Builder) -> Result<Box<dyn Build>, RunError> {
    let compiler = Compiler::find(source.mode, builder)?;
    let text = adapt::with_class_declared(&source.submitted());
    let candidates = adapt::candidates(&text);
    // A file with no function is still compiled, since a syntax error may be why.
    let chosen = source.choose(&candidates);
    let function = chosen.as_ref().ok().map(|(chosen, _)| &chosen.call);
    let call = function.map_or("void ladder_judge::call(Call&) {}".into(), |function| {
        format!("LADDER_CALL(::std::{}, {})", function.list, function.callee)
    });
    let file = match std::path::absolute(&source.path) {
        Ok(path) if source.mode == Mode::Debug => path.to_string_lossy().into_owned(),
        _ => CPP.source_name.into(),
    };
    let (unit, program) =
        (format!("#include \"{}\"\n{call}\n", CPP.source_name), format!("solution{EXE_SUFFIX}"));

    let entry = builder.cache.get_or_build(&compiler.key(&[&unit, &file, &text]), |folder| {
        let support = compiler.support(source.mode, builder)?;
        let errors_in = |text: &str, variant: Option<&str>| {
            let text = named(text, &file);
            write_files(folder, &[("ladder_call.cpp", &unit), (CPP.source_name, &text)])?;
            let mut command = compiler.command();
            command.args(support.prelude(variant)).arg("ladder_call.cpp");
            command.arg(support.driver.path.join("driver.o")).args(["-o", &program]);
            let finished = builder.run(&mut command, folder)?;
            let messages = finished.messages.replace(&file, CPP.source_name);
            let messages = messages.replace(&format!("./{}", CPP.source_name), CPP.source_name);
            Ok((!finished.succeeded).then_some(messages))
        };
        let library = || compiler.whole_library(&support, builder);
        let Some((messages, headers)) = compile(&text, errors_in, library)? else { return Ok(()) };
        let function_line = function.map_or(1, |function| function.line);
        let failed = errors::Failed { messages, headers: &headers, function_line };
        Err(failed.into_error(&compiler, source, builder))
    })?;
    let (chosen, choice) = chosen?;
    Ok(Box::new(Executable {
        program: entry.path.join(program),
        function: chosen.call.name.clone(),
        file,
        choice,
        sanitizers: compiler.sanitizers,
        located: Mutex::default(),
        _in_use: entry,
    }))
}

/// The text as the compiler gets it. A debugger then reads its lines from `file`.
fn named(text: &str, file: &str) -> String {
    let escaped = file.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let name =
        if file == CPP.source_name { String::new() } else { format!("#line 1 \"{escaped}\"\n") };
    // Code after a class that lacks its `;` makes the compiler say so, at the user's line.
    format!("{name}{text}static_assert(true);")
}

/// The compiler's messages, and the headers that were set aside, each with its line.
type Failure = (String, Vec<(usize, String)>);

/// Tries the file as it is, and then whatever the errors call for. `errors_in` compiles a text with
/// a variant of the prelude, and gives `None` on success.
fn compile(
    text: &str,
    errors_in: impl Fn(&str, Option<&str>) -> Result<Option<String>, RunError>,
    library: impl FnOnce() -> Option<String>,
) -> Result<Option<Failure>, RunError> {
    let usual = adapt::without_main(text, false);
    let Some(mut messages) = errors_in(&usual, None)? else { return Ok(None) };
    if text.contains("include")
        && errors::may_clash(&messages)
        && errors_in(&adapt::without_main(text, true), Some("LADDER_AS_IT_IS"))?.is_none()
    {
        return Ok(None);
    }
    let (less, headers) = adapt::set_aside(&usual);
    if less != usual {
        let Some(remaining) = errors_in(&less, None)? else { return Ok(None) };
        messages = remaining;
    }
    if errors::may_lack_a_header(&messages, library) {
        let Some(remaining) = errors_in(&less, Some("LADDER_WHOLE_LIBRARY"))? else {
            return Ok(None);
        };
        messages = remaining;
    }
    Ok(Some((messages, headers)))
}

struct Executable {
    program: PathBuf,
    function: String,
    /// The user's file, as the program's line tables name it.
    file: String,
    choice: Choice,
    sanitizers: Sanitizers,
    /// Probing repeats one crash hundreds of times, and each look-up starts a process.
    located: Mutex<HashMap<String, Option<usize>>>,
    _in_use: Entry,
}

impl Build for Executable {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn launch(&self, _: &Limits) -> Launch {
        Launch {
            environment: ENVIRONMENT.map(|(name, value)| (name, value.into())).into(),
            reserves_address_space: self.sanitizers == Sanitizers::On,
            ..Launch::of(self.program.clone())
        }
    }

    fn crash(
        &self,
        kind: CrashKind,
        report: &str,
        prints: &mut Prints,
        source: &Source,
    ) -> Response {
        if crash::is_out_of_memory(report) {
            return Response::MemoryLimit;
        }
        let (cause, addresses) = report.rsplit_once("\n@").unwrap_or((report, ""));
        let mut located = self.located.lock().unwrap_or_else(PoisonError::into_inner);
        let locate = || crash::locate(&self.program, addresses, &self.file);
        let (mut error, explanation) = crash::describe(cause, prints);
        if let Some(line) = located.entry(addresses.into()).or_insert_with(locate) {
            error.push_str(&format!("\n    at {}:{line}", CPP.source_name));
        }
        Response::Crash(Crash { explanation, ..source.crash(kind, &error) })
    }

    /// The sanitizer adds an eighth for its shadow, a margin round each block, and its quarantine.
    fn resident_memory_allowed(&self, limit: u64) -> u64 {
        if self.sanitizers == Sanitizers::On { limit + limit / 4 + (24 << 20) } else { limit }
    }

    fn notes(&self) -> Vec<String> {
        let cause = match self.sanitizers {
            Sanitizers::On => return Vec::new(),
            Sanitizers::TurnedOff => "LADDER_SANITIZERS is off",
            Sanitizers::Missing => "your C++ compiler has no sanitizers that work here",
        };
        vec![format!("{cause}, so a use after free or an overflow may pass, unlike on LeetCode")]
    }

    fn debug(
        &self,
        arguments: &[OsString],
        _: &Path,
        _: &Source,
        builder: &Builder,
    ) -> Result<(), RunError> {
        // The driver calls the second on a crash, with the faulty line still on the stack.
        let stops = [&self.function, "ladder_crashed"].map(Breakpoint::Function);
        let mut debugger = native_debugger::command(&GDB_OR_LLDB, &self.program, &stops, builder)?;
        hand_over_terminal(debugger.args(arguments).envs(ENVIRONMENT))
    }
}
