//! A solution, built and ready to start.

mod calibration;
mod session;
mod wrapping;

use std::fs;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use problem::text::quoted;
use problem::{Input, Question};
use tempfile::TempDir;

pub use self::session::{Session, reference_solution};
use self::wrapping::Wrapping;
use crate::build::{self, Builder, Built, ErrorPlace, Message, Source};
use crate::process::protocol::{self, Reply};
use crate::process::{
    Call, CrashKind, CrashReport, Event, Exchange, Prints, Response, RunError, os,
};

pub struct Program {
    pub source: Source,
    pub builder: Builder,
    pub built: Built,
    /// Its code may write a file, so no call of it is cut short, and no two run at once.
    pub reaches_outside: bool,
    /// An empty directory in the cache, made before the build. It is gone if the cache was cleared.
    cache_marker: Option<TempDir>,
    /// It writes a profile of its coverage as it exits, and so must not be killed.
    pub is_profiled: bool,
    /// Set at the first overflow, to `None` if there can be no such build.
    wrapping: OnceLock<Option<Arc<Wrapping>>>,
}

impl Program {
    pub fn build(source: Source, builder: &Builder) -> Result<Self, RunError> {
        let mut cache_marker = builder.cache.scratch().ok();
        let mut built = build::build(&source, builder);
        if built.is_err() && is_gone(&cache_marker) {
            cache_marker = builder.cache.scratch().ok();
            built = build::build(&source, builder);
        }
        Ok(Self { cache_marker, ..Self::built_elsewhere(built?, &source, builder) })
    }

    /// For a build that is not in our cache, such as Cargo's.
    pub fn built_elsewhere(built: Built, source: &Source, builder: &Builder) -> Self {
        let (source, builder) = (source.clone(), builder.clone());
        Self {
            reaches_outside: build::screen::reaches_outside(&source, &built.recipe),
            source,
            builder,
            built,
            cache_marker: None,
            is_profiled: false,
            wrapping: OnceLock::new(),
        }
    }

    /// Whether someone has cleared the cache, and this program's files with it.
    fn was_deleted(&self) -> bool {
        is_gone(&self.cache_marker)
    }

    pub fn question(&self) -> Question {
        self.built.choice.question
    }

    /// What the user should know about how the file is judged.
    pub fn notes(&self) -> &[String] {
        &self.built.notes
    }

    /// Hands the terminal to the language's debugger, stopped in the solution, with no limits. It
    /// gives the call's result, unless the user left before there was one.
    pub fn debug(&self, input: &Input) -> Result<Option<Call>, RunError> {
        let cannot_prepare = RunError::cannot("prepare the debugger's files");
        let directory = self.builder.cache.scratch().map_err(&cannot_prepare)?;
        let [requests, replies] = ["requests", "replies"].map(|name| directory.path().join(name));
        fs::write(&requests, protocol::request(input)).map_err(&cannot_prepare)?;
        let stack = self.source.language.limits().stack().to_string();
        let mut debugger = self.built.runner.debugger(directory.path(), &self.builder)?;
        // jdb splits its arguments again, so it runs beside the files and is spared their full paths.
        let start = debugger.get_current_dir().unwrap_or(Path::new("")).to_owned();
        debugger.args([&requests, &replies].map(|file| file.strip_prefix(&start).unwrap_or(file)));
        debugger.arg(stack).status().map_err(RunError::cannot("start the debugger"))?;

        let mut arrived = fs::read(replies).unwrap_or_default();
        match std::iter::from_fn(|| protocol::take_reply(&mut arrived)).last() {
            None => Err(RunError::Fault("the debugger could not start your solution".into())),
            Some(Reply::Hello { .. } | Reply::Ready | Reply::Loading(_)) => Ok(None),
            Some(reply) => self
                .interpret(Exchange {
                    event: Event::Reply(reply),
                    cpu_time: Duration::ZERO,
                    waiting: Duration::ZERO,
                    prints: Prints::default(),
                    last_words: String::new(),
                    loading_steps: Vec::new(),
                })
                .map(Some),
        }
    }

    /// For a module that the solution asked for as it ran.
    fn lacks(&self, module: &str, line: Option<usize>) -> RunError {
        let language = self.source.language;
        let Some(library) = language.leetcode.library_of(module) else {
            let user = line.map_or("it".into(), |line| format!("line {line}"));
            let cause = format!("{user} uses {}, which the judge does not have", quoted(module));
            return self.source.unusable(&cause);
        };
        let interpreter = self.built.runner.launch(&language.limits()).program;
        let advice = language.leetcode.advice(library, line);
        self.source.unusable(&advice.replace("$PROGRAM", &interpreter.to_string_lossy()))
    }

    /// Puts what a driver did in terms of the user's file.
    pub fn interpret(&self, exchange: Exchange) -> Result<Call, RunError> {
        let Exchange { event, cpu_time, waiting, mut prints, last_words, .. } = exchange;
        let (source, Built { runner, choice, recipe, .. }) = (&self.source, &self.built);
        let mut clock_time = Duration::ZERO;
        let crash =
            |report| match runner.read_crash(CrashReport { last_words, ..report }, &mut prints) {
                Some(report) => {
                    Response::Crash(source.crash(report, &choice.function, runner.note_on_age()))
                }
                None => Response::MemoryLimit,
            };
        let response = match event {
            Event::Over(response) => response,
            Event::Exited(status) => crash(match os::fatal_signal(status) {
                Some(signal) => {
                    CrashReport::new(CrashKind::Signal, format!("killed by signal {signal}"))
                }
                None => {
                    let code = status.code().unwrap_or_default();
                    let error = format!("the process called exit({code}) instead of returning");
                    CrashReport::new(CrashKind::Exit, error)
                }
            }),
            Event::Reply(Reply::Answer { clock_time: measured, answer }) => {
                clock_time = measured;
                Response::Returned(answer)
            }
            Event::Reply(Reply::Crash(report)) => crash(report),
            Event::Reply(Reply::Memory) => Response::MemoryLimit,
            Event::Reply(Reply::Syntax { line, column, text }) => {
                let error = Message::new(ErrorPlace::Line { line: line.max(1), column }, text);
                let notes = Vec::from_iter(runner.note_on_age());
                return Err(build::compile_error(&[error], &notes, recipe, source));
            }
            Event::Reply(Reply::Uncallable(cause)) => {
                return Err(source.uncallable(&choice.function, &cause));
            }
            Event::Reply(Reply::Lacks { line, module }) => return Err(self.lacks(&module, line)),
            Event::Reply(Reply::Unusable(cause)) => return Err(source.unusable(&cause)),
            Event::Reply(reply) => {
                let reply = quoted(&format!("{reply:?}"));
                return Err(RunError::Fault(format!(
                    "the driver sent an unexpected reply: {reply}"
                )));
            }
        };
        prints.text = source.renamed(&prints.text);
        Ok(Call { response, cpu_time, waiting, clock_time, prints })
    }
}

fn is_gone(marker: &Option<TempDir>) -> bool {
    marker.as_ref().is_some_and(|directory| !directory.path().exists())
}
