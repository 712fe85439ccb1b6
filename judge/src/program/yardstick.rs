//! Measures how fast this machine is, by the model answer in the solution's own language.
//!
//! CPU time for the same work differs severalfold between machines, and grows while another program
//! shares the core. A fixed limit would then reject a sound solution.

use std::sync::Arc;
use std::time::Duration;

use crate::build::Source;
use crate::problem::{MAX_WORDS, shapes};
use crate::process::{Limits, RunError, unless_broken};
use crate::program::{Program, Session};

/// On a quick machine this comes to just under Python's default limit, which is the tightest.
const TIMES_THE_MODEL: u32 = 9;
/// No machine is so slow that a sound solution times out on a shorter list.
pub const FEWEST_WORDS: usize = 200;

/// The least time limit that is fair here, in whole seconds. It is zero if nothing is known.
pub fn fair_time(judged: &Program) -> Result<Duration, RunError> {
    let longest_ladder = shapes::chain(MAX_WORDS);
    let timed =
        model_answer("substitution", judged).and_then(|mut model| model.call(&longest_ladder));
    let model_time = unless_broken(timed)?.map_or(Duration::ZERO, |call| call.cpu_time);
    Ok(Duration::from_secs((model_time * TIMES_THE_MODEL).as_secs()))
}

/// One of the language's approaches, with the same toolchain as `judged`.
pub fn model_answer(name: &str, judged: &Program) -> Result<Session, RunError> {
    let language = judged.source.language;
    let lacks_it = || RunError::Fault(format!("{} has no approach `{name}`", language.name));
    let text = language.approach(name).ok_or_else(lacks_it)?;
    // It stands beside the user's file, so that it gets the same version of the language.
    let path = judged.source.path.with_file_name(format!("{name}.{}", language.extensions[0]));
    let source = Source::new(&path, text, language);
    let program = Program::build(source, &judged.builder.for_own_code())?;
    Ok(Session::new(Arc::new(program), Limits { time_may_grow: false, ..language.limits() }))
}
