//! Starts a build's driver, and finds the errors that show only as a file loads.

use super::{
    Attempt, Builder, Compiler, ErrorPlace, Message, Mode, Runner, Scaffolding, Source, screen,
};
use crate::process::protocol::Reply;
use crate::process::{Driver, Event, Limits, RunError};

/// Starts a build's driver. If that fails, the solution is not at fault. `reaches_outside` is what
/// the screen says of the code.
pub fn start(
    runner: &dyn Runner,
    reaches_outside: bool,
    limits: &Limits,
    source: &Source,
    builder: &Builder,
) -> Result<Driver, RunError> {
    let tools = source.language.tools;
    let mut launch = runner.launch(limits);
    launch.reaches_outside = reaches_outside;
    launch.is_confined = builder.confines;
    Driver::start(&launch, limits, &builder.cancel)?.map_err(|printed| {
        builder.cache.likely_fault().unwrap_or_else(|| tools[tools.len() - 1].broken(&printed))
    })
}

/// A driver reports the index in `scaffolding` of each statement as it starts it, and a word once that is
/// over. A failure in any other code is no error of the build's, and is left for the verdict.
pub fn error_on_loading(
    compiler: &dyn Compiler,
    attempt: Attempt,
    scaffolding: &[Scaffolding],
) -> Result<Option<Message>, RunError> {
    let source = Source { mode: Mode::Judge, ..attempt.source.clone() };
    let runner = compiler.runner(Attempt { source: &source, ..attempt })?;
    let limits = attempt.builder.limits.unwrap_or(source.language.limits());
    let reaches_outside = screen::reaches_outside(&source, attempt.recipe);
    let loading =
        start(&*runner, reaches_outside, &limits, &source, attempt.builder)?.load(limits.time)?;
    match loading.event {
        Event::Reply(Reply::Ready) => Ok(None),
        Event::Reply(Reply::Syntax { line, column, text }) => {
            Ok(Some(Message::new(ErrorPlace::Line { line: line.max(1), column }, text)))
        }
        Event::Reply(Reply::Uncallable(cause)) => {
            Ok(attempt.recipe.function.is_some().then(|| Message::new(ErrorPlace::Call, cause)))
        }
        _ => {
            let index = loading.loading_steps.last().and_then(|index| index.parse::<usize>().ok());
            let Some(running) = index.and_then(|index| scaffolding.get(index)) else {
                return Ok(None);
            };
            Ok(Some(Message::new(running.place(&attempt.file.text), "it fails on loading")))
        }
    }
}
