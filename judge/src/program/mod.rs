//! A solution, built and ready to start.

mod session;
mod yardstick;

use std::fs;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

pub use self::session::Session;
pub use self::yardstick::model_answer;
use crate::build::function::Site;
use crate::build::{Builder, Mode, Source};
use crate::languages::Build;
use crate::problem::{Input, Question};
use crate::process::protocol::{self, Event, Exchange};
use crate::process::{Call, Limits, Prints, RunError};
use crate::text::shown_path;

pub struct Program {
    pub source: Source,
    pub builder: Builder,
    pub(crate) build: Box<dyn Build>,
    /// An empty folder in the cache, made before the build. It is gone if the cache was cleared.
    pub(crate) cache_marker: Option<TempDir>,
}

impl Program {
    pub fn build(source: Source, builder: &Builder) -> Result<Self, RunError> {
        let mut cache_marker = builder.cache.scratch().ok();
        let mut built = (source.language.build)(&source, builder);
        if built.is_err() && is_gone(&cache_marker) {
            cache_marker = builder.cache.scratch().ok();
            built = (source.language.build)(&source, builder);
        }
        match built {
            Ok(build) => Ok(Self { source, builder: builder.clone(), build, cache_marker }),
            Err(RunError::CompileError(message))
                if !message.contains(&shown_path(&source.path)) =>
            {
                if let Some(fault) = builder.cache.likely_fault() {
                    return Err(fault);
                }
                check_toolchain(&source, builder)?;
                Err(RunError::CompileError(message))
            }
            Err(error) => Err(error),
        }
    }

    /// Whether someone has cleared the cache, and this program's files with it.
    pub(crate) fn was_deleted(&self) -> bool {
        is_gone(&self.cache_marker)
    }

    pub fn question(&self) -> Question {
        self.build.choice().question
    }

    /// The site whose name the function has, if that site's rules are not LeetCode's.
    pub fn site(&self) -> Option<Site> {
        self.build.choice().site
    }

    /// What the user should know about how the file is judged.
    pub fn notes(&self) -> Vec<String> {
        self.build.choice().note.iter().cloned().chain(self.build.notes()).collect()
    }

    /// Hands the terminal to the language's debugger, stopped in the solution, with no limits. It
    /// gives the call's result, unless the user left before there was one.
    pub fn debug(&self, input: &Input) -> Result<Option<Call>, RunError> {
        let cannot_prepare = RunError::cannot("prepare the debugger's files");
        let folder = self.builder.cache.scratch().map_err(&cannot_prepare)?;
        let [requests, replies] = ["requests", "replies"].map(|name| folder.path().join(name));
        fs::write(&requests, protocol::request(input)).map_err(&cannot_prepare)?;
        let stack = Limits::of(self.source.language).stack().to_string();
        let arguments = [requests.into(), replies.clone().into(), stack.into()];
        self.build.debug(&arguments, folder.path(), &self.source, &self.builder)?;

        let mut arrived = fs::read(replies).unwrap_or_default();
        let last = std::iter::from_fn(|| protocol::take_reply(&mut arrived)).last();
        let exchange = |reply| Exchange {
            event: Event::Reply(reply),
            cpu_time: Duration::ZERO,
            waiting: Duration::ZERO,
            prints: Prints::default(),
            trace: Vec::new(),
        };
        let result = last.filter(|reply| reply != "ready" && !reply.starts_with("hello"));
        result.map(|reply| self.interpret(exchange(reply))).transpose()
    }

    /// For a driver that never greeted the judge, and printed this.
    pub(crate) fn cannot_start(&self, printed: &str) -> RunError {
        let tools = self.source.language.tools;
        self.builder.cache.likely_fault().unwrap_or_else(|| tools[tools.len() - 1].broken(printed))
    }
}

fn is_gone(marker: &Option<TempDir>) -> bool {
    marker.as_ref().is_some_and(|folder| !folder.path().exists())
}

/// Builds the starter afresh. If that fails too, the toolchain is at fault and not the solution.
fn check_toolchain(source: &Source, builder: &Builder) -> Result<(), RunError> {
    let language = source.language;
    let starter = language.starter(Question::Length);
    let text = format!("{starter}\n{} {:?}\n", language.comment, SystemTime::now());
    let never_cached = Source { text, question: None, mode: Mode::Judge, ..source.clone() };
    match (language.build)(&never_cached, &builder.for_own_code()) {
        Err(RunError::CompileError(messages)) => Err(language.tools[0].broken(&messages)),
        built => built.map(drop),
    }
}
