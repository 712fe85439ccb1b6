//! What the judge and a driver say to each other.
//!
//! A driver is started with the paths of two channels and a stack size. It reads one request a line,
//! `begin end word word …`, and writes one reply a line, with `\x1e` for a line break inside one:
//!
//! | Reply | Meaning |
//! |---|---|
//! | `hello PID` | The toolchain works. From here on, failures are the solution's. |
//! | `ready` | The solution is loaded. |
//! | `syntax TEXT`, `unusable TEXT` | It does not compile, or has no one function to call. |
//! | `answer NANOSECONDS VALUE` | It returned. `VALUE` is an integer, or describes something else. |
//! | `thrown TEXT`, `overflow TEXT` | It threw, or ran out of stack. The driver can go on. |
//! | `fatal TEXT`, `memory` | A signal, or an allocation failed. |

use std::process::ExitStatus;
use std::time::Duration;

use super::{Crash, CrashKind, Ending, Halt, Prints, Program, Run, os};
use crate::problem::Input;
use crate::text::{clipped, printable, quoted};

/// What ends the wait for a driver.
pub enum Event {
    Reply(String),
    Exited(ExitStatus),
    Over(Ending),
}

pub fn request(input: &Input) -> String {
    let mut request = format!("{} {}", input.begin, input.end);
    for word in &input.words {
        request.push(' ');
        request.push_str(word);
    }
    request.push('\n');
    request
}

impl Program {
    pub(super) fn interpret(&self, event: Event, mut prints: Prints) -> Result<Run, Halt> {
        let origin = &self.origin;
        let mut time = Duration::ZERO;
        let ending = match event {
            Event::Over(ending) => ending,
            Event::Exited(status) => self.death(status, &mut prints),
            Event::Reply(reply) => match reply.split_once(' ').unwrap_or((&reply, "")) {
                ("answer", rest) => {
                    let (nanoseconds, value) = rest.split_once(' ').unwrap_or_default();
                    time = Duration::from_nanos(nanoseconds.parse().unwrap_or_default());
                    value
                        .parse()
                        .map_or_else(|_| Ending::NotAnInteger(printable(value)), Ending::Answer)
                }
                ("thrown", text) => self.crash(CrashKind::Thrown, text),
                ("overflow", text) => self.crash(CrashKind::StackOverflow, text),
                ("fatal", text) => self.crash(CrashKind::Signal, text),
                ("memory", _) => Ending::MemoryLimit,
                ("syntax", text) => return Err(origin.compile_error(text)),
                ("unusable", cause) => return Err(origin.unusable(cause)),
                _ => {
                    return Err(Halt::Fault(format!(
                        "the driver sent a garbled reply: {}",
                        quoted(&reply)
                    )));
                }
            },
        };
        prints.text = origin.renamed(&prints.text);
        Ok(Run { ending, time, prints })
    }

    /// Rust's runtime aborts on these two, and says which only in its last words.
    fn death(&self, status: ExitStatus, prints: &mut Prints) -> Ending {
        let mut take_last_words = |start: &str, sign: &str| {
            let at = prints.text.rfind(start).filter(|&at| {
                os::fatal_signal(status).is_some() && prints.text[at..].contains(sign)
            });
            at.map(|at| prints.text.truncate(at)).is_some()
        };
        if take_last_words("\nthread '", "has overflowed its stack") {
            self.crash(CrashKind::StackOverflow, "stack overflow")
        } else if take_last_words("memory allocation of ", " bytes failed") {
            Ending::MemoryLimit
        } else if let Some(signal) = os::fatal_signal(status) {
            self.crash(CrashKind::Signal, &format!("killed by signal {signal}"))
        } else {
            let code = status.code().unwrap_or_default();
            self.crash(
                CrashKind::Exit,
                &format!("the process called exit({code}) instead of returning an answer"),
            )
        }
    }

    fn crash(&self, kind: CrashKind, report: &str) -> Ending {
        let Program { built, origin, .. } = self;
        let report =
            built.locate.as_ref().map_or_else(|| report.to_owned(), |locate| locate(report));
        let line = origin.lines_named(&report).first().copied();
        let mut message = origin.renamed(report.trim_end());
        if let Some((line, code)) = line.and_then(|line| Some((line, origin.line(line)?))) {
            message.push_str(&format!("\n{line:>4} | {}", clipped(code, 200)));
        }
        if report.starts_with("NameError") {
            message.extend(origin.notes.iter().map(|note| format!("\nnote: {note}")));
        }
        Ending::Crash(Crash { kind, message: printable(&message), line })
    }
}
