//! What the judge and a driver say to each other.
//!
//! A driver is started with the paths of two channels and a stack size. It reads one request a line,
//! `begin end word word …`, and writes one reply a line, with `\x1e` for a line break inside one:
//!
//! | Reply | Meaning |
//! |---|---|
//! | `hello PID` | The toolchain works. From here on, failures are the solution's. |
//! | `ready` | The solution is loaded. |
//! | `syntax TEXT`, `unusable TEXT` | It does not compile, or cannot be called. |
//! | `trace TEXT` | One step of a traced call, which goes on. |
//! | `answer NANOSECONDS VALUE` | It returned. |
//! | `thrown TEXT`, `overflow TEXT` | It threw, or ran out of stack. The driver can go on. |
//! | `fatal TEXT`, `memory` | A signal, or an allocation failed. |
//!
//! A driver does not know the question. `VALUE` is an integer; or in JSON, a list of strings or a
//! list of such lists; or `enormous`, once that JSON would pass 4 MiB; or else words that describe
//! the value, such as `nothing (None)`.

use std::process::ExitStatus;
use std::time::Duration;

use crate::problem::{Answer, Input};
use crate::process::{Call, CrashKind, Prints, Response, RunError, os};
use crate::program::Program;
use crate::text::{clipped, one_line, quoted};

/// One wait for a driver.
pub struct Exchange {
    pub event: Event,
    pub cpu_time: Duration,
    pub waiting: Duration,
    pub prints: Prints,
    pub trace: Vec<String>,
}

/// What ends the wait.
pub enum Event {
    Reply(String),
    Exited(ExitStatus),
    Over(Response),
}

pub fn request(input: &Input) -> String {
    let mut request = format!("{} {}", input.begin, input.end);
    for word in input.words.iter() {
        request.push(' ');
        request.push_str(word);
    }
    request.push('\n');
    request
}

/// Removes the first reply from what has arrived, if it is whole.
pub fn take_reply(arrived: &mut Vec<u8>) -> Option<String> {
    let end = arrived.iter().position(|&byte| byte == b'\n')?;
    let reply = String::from_utf8_lossy(&arrived[..end]).replace('\x1e', "\n");
    arrived.drain(..=end);
    Some(reply)
}

impl Program {
    pub(crate) fn interpret(&self, exchange: Exchange) -> Result<Call, RunError> {
        let Exchange { event, cpu_time, waiting, mut prints, trace } = exchange;
        let mut clock_time = Duration::ZERO;
        let mut crash =
            |kind, report: &str| self.build.crash(kind, report, &mut prints, &self.source);
        let response = match event {
            Event::Over(response) => response,
            Event::Exited(status) => match os::fatal_signal(status) {
                Some(signal) => crash(CrashKind::Signal, &format!("killed by signal {signal}")),
                None => {
                    let code = status.code().unwrap_or_default();
                    let report = format!("the process called exit({code}) instead of returning");
                    crash(CrashKind::Exit, &report)
                }
            },
            Event::Reply(reply) => match reply.split_once(' ').unwrap_or((&reply, "")) {
                ("answer", rest) => {
                    let (nanoseconds, value) = rest.split_once(' ').unwrap_or_default();
                    clock_time = Duration::from_nanos(nanoseconds.parse().unwrap_or_default());
                    Response::Returned(answer(value))
                }
                ("thrown", text) => crash(CrashKind::Thrown, text),
                ("overflow", text) => crash(CrashKind::StackOverflow, text),
                ("fatal", text) => crash(CrashKind::Signal, text),
                ("memory", _) => Response::MemoryLimit,
                ("syntax", text) => return Err(self.source.compile_error(text, &[])),
                ("unusable", cause) => return Err(self.source.unusable(cause)),
                _ => {
                    let reply = quoted(&reply);
                    return Err(RunError::Fault(format!(
                        "the driver sent a garbled reply: {reply}"
                    )));
                }
            },
        };
        prints.text = self.source.renamed(&prints.text);
        Ok(Call { response, cpu_time, waiting, clock_time, prints, trace })
    }
}

fn answer(value: &str) -> Answer {
    if value == "enormous" {
        return Answer::TooLarge;
    }
    (value.parse().map(Answer::Number).ok())
        .or_else(|| serde_json::from_str(value).map(Answer::Words).ok())
        .or_else(|| serde_json::from_str(value).map(Answer::Ladders).ok())
        .unwrap_or_else(|| Answer::Other(one_line(&clipped(value, 100))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_each_shape_are_told_apart() {
        assert_eq!(answer("-1"), Answer::Number(-1));
        assert_eq!(answer("[]"), Answer::Words(Vec::new()));
        assert_eq!(answer(r#"["a\n"]"#), Answer::Words(vec!["a\n".into()]));
        assert_eq!(answer(r#"[["a"],[]]"#), Answer::Ladders(vec![vec!["a".into()], Vec::new()]));
        assert_eq!(answer("enormous"), Answer::TooLarge);
        for other in ["2.0", r#"["a",["b"]]"#, "[1]", "nothing"] {
            assert_eq!(answer(other), Answer::Other(other.into()));
        }
    }
}
