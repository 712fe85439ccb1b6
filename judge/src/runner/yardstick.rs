//! Measures how fast this machine is, by the model answer in the solution's own language.
//!
//! CPU time for the same work differs severalfold between machines, and grows while another program
//! shares the core. A fixed limit would then reject a sound solution.

use std::sync::Arc;
use std::time::Duration;

use super::{Limits, Program, RunError, Session, Source};
use crate::problem::{Approach, Input};

/// Sound solutions take up to about three times the model's time, and comparing all pairs in Python
/// takes twenty times.
const TIMES_THE_MODEL: f64 = 6.0;
/// On a shorter list the model takes next to no time on any machine.
const FEWEST_WORDS: usize = 200;

/// The least time limit that is fair on this input, in whole seconds. It is zero if nothing is known.
pub fn fair_time(judged: &Program, input: &Input) -> Result<Duration, RunError> {
    let approach = Approach::ALL.into_iter().find(|one| one.question == judged.question());
    let Some(approach) = approach.filter(|_| input.words.len() >= FEWEST_WORDS) else {
        return Ok(Duration::ZERO);
    };
    let timed = model_answer(approach.name, judged).and_then(|mut model| model.call(input));
    match timed {
        Ok(call) => {
            Ok(Duration::from_secs((call.cpu_time.as_secs_f64() * TIMES_THE_MODEL).round() as u64))
        }
        Err(RunError::Cancelled) => Err(RunError::Cancelled),
        Err(_) => Ok(Duration::ZERO),
    }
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
    Ok(Session::new(Arc::new(program), Limits { time_may_grow: false, ..Limits::of(language) }))
}
