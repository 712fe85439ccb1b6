//! The line to suspect before any edit is tried, from what a run has shown.

use runner::process::{RunError, unless_broken};
use runner::program::Session;
use runner::verdict::{FailedCall, SMALL_LIST};

use super::screening::is_slow_on_a_large_case;
use crate::diagnosis::{Diagnosis, facts};
use crate::tracing::{Fact, Tracer};

pub struct Lead {
    pub line: usize,
    /// What was seen there.
    pub sentences: String,
    /// It says only where the answer came from, and is worth showing only if nothing better is found.
    pub is_faint: bool,
}

/// `diagnosis` is the verdict's own, which may have a line already.
pub fn lead(
    judged: &Session,
    failed: &FailedCall,
    diagnosis: Option<&Diagnosis>,
) -> Result<Option<Lead>, RunError> {
    if let Some(Diagnosis { line: Some(line), message, .. }) = diagnosis {
        return Ok(Some(Lead { line: *line, sentences: message.clone(), is_faint: false }));
    }
    let fact = unless_broken(watched(judged, failed))?.flatten();
    let response = &failed.call.response;
    if let Some(fact) = fact {
        let is_faint = !fact.is_telling();
        let sentences = facts::sentences(&fact, response.answer());
        return Ok(Some(Lead { line: fact.suspected_line(), sentences, is_faint }));
    }
    let sentences = "It crashes on this line.".into();
    Ok(response.crash_line().map(|line| Lead { line, sentences, is_faint: false }))
}

fn watched(judged: &Session, failed: &FailedCall) -> Result<Option<Fact>, RunError> {
    let is_too_slow = is_slow_on_a_large_case(failed);
    if !is_too_slow && !facts::may_show_in(failed) {
        return Ok(None);
    }
    let Some(mut tracer) = Tracer::build(judged, &[])? else { return Ok(None) };
    let is_small = failed.case.input.words.len() <= SMALL_LIST;
    if is_small && let Some(fact) = tracer.first_fact(failed)? {
        return Ok(Some(fact));
    }
    if failed.call.response.hit_a_limit() {
        tracer.cause_of_slowness(&failed.case)
    } else {
        Ok(None)
    }
}
