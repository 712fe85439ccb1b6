//! What the judge and a driver say to each other.
//!
//! A driver is started with the paths of two channels and a stack size. It reads one request a line,
//! `COPY STEPS begin end word word …`. An empty line makes it exit as any program does.
//!
//! A build may hold several copies of a solution. `COPY` is the number of one, followed by the arms
//! of its switches that are on, as in `2,17,45`. A copy counts how often it reaches each of its
//! numbered places. Place 0 is a pass of any loop or a call of any function, and `STEPS` is how many
//! of those it may make. When the call ends, the driver prints `\x1dcounts N N …\x1c`, in the order
//! of the places. An ordinary build has only copy 0, gets 0 for `STEPS`, and counts nothing.
//!
//! It writes one reply a line, with `\x1e` for a line break inside one:
//!
//! | Reply | Meaning |
//! |---|---|
//! | `hello PID` | The toolchain works. From here on, failures are the solution's. |
//! | `ready` | The solution is loaded. |
//! | `syntax LINE COLUMN TEXT` | It does not compile. A column of 0 is unknown. |
//! | `uncallable TEXT` | Our own call of it failed, before any of its code ran. |
//! | `lacks LINE MODULE` | It uses a module that is not installed. A line of 0 is unknown. |
//! | `unusable TEXT` | It cannot be judged on this machine, for another reason. |
//! | `loading TEXT` | One step of loading, which goes on. |
//! | `answer NANOSECONDS VALUE` | It returned. |
//! | `exhausted` | It used up its `STEPS`. |
//! | `thrown CRASH`, `overflow CRASH` | It threw, or ran out of stack. The driver can go on. |
//! | `fatal CRASH`, `memory` | A signal, or an allocation failed. |
//!
//! `CRASH` is the error's text, and then for each call in the user's file, innermost first, `\x1f`
//! and `LINE FUNCTION`.
//!
//! A driver does not know the question. `VALUE` is an integer; or in JSON, a list of strings or a
//! list of such lists; or `enormous`, once that JSON would pass 4 MiB; or else words that describe
//! the value, such as `nothing (None)`.

use std::time::Duration;

use problem::text::{clipped, one_line};
use problem::{Answer, Input};

use super::{CrashKind, CrashReport, Frame};

#[derive(Debug, PartialEq)]
pub enum Reply {
    Hello { process_id: u32 },
    Ready,
    Syntax { line: usize, column: Option<usize>, text: String },
    Uncallable(String),
    Lacks { line: Option<usize>, module: String },
    Unusable(String),
    Loading(String),
    Answer { clock_time: Duration, answer: Answer },
    Exhausted,
    Crash(CrashReport),
    Memory,
    Garbled(String),
}

pub const REQUEST_TO_EXIT: &str = "\n";

pub fn request(input: &Input) -> String {
    request_of_copy(0, &[], 0, input)
}

pub fn request_of_copy(copy: usize, arms: &[usize], steps: usize, input: &Input) -> String {
    let arms: String = arms.iter().map(|arm| format!(",{arm}")).collect();
    let mut request = format!("{copy}{arms} {steps} {} {}", input.begin, input.end);
    for word in input.words.iter() {
        request.push(' ');
        request.push_str(word);
    }
    request.push('\n');
    request
}

/// How often a copy reached each place, unless its call was killed or its prints were lost.
pub fn counts(printed: &str) -> Option<Vec<usize>> {
    let (counts, _) = printed.rsplit_once("\x1dcounts")?.1.split_once('\x1c')?;
    counts.split_ascii_whitespace().map(|count| count.parse().ok()).collect()
}

/// Removes the first reply from what has arrived, if it is whole.
pub fn take_reply(arrived: &mut Vec<u8>) -> Option<Reply> {
    let end = arrived.iter().position(|&byte| byte == b'\n')?;
    let line = String::from_utf8_lossy(&arrived[..end]).replace('\x1e', "\n");
    arrived.drain(..=end);
    Some(parse(&line).unwrap_or(Reply::Garbled(line)))
}

fn parse(line: &str) -> Option<Reply> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    Some(match word {
        "hello" => Reply::Hello { process_id: rest.parse().ok()? },
        "ready" => Reply::Ready,
        "syntax" => {
            let (line, rest) = rest.split_once(' ')?;
            let (column, text) = rest.split_once(' ')?;
            let column = column.parse().ok().filter(|&column| column > 0);
            Reply::Syntax { line: line.parse().ok()?, column, text: text.into() }
        }
        "uncallable" => Reply::Uncallable(rest.into()),
        "lacks" => {
            let (line, module) = rest.split_once(' ')?;
            Reply::Lacks { line: line.parse().ok().filter(|&line| line > 0), module: module.into() }
        }
        "unusable" => Reply::Unusable(rest.into()),
        "loading" => Reply::Loading(rest.into()),
        "answer" => {
            let (nanoseconds, value) = rest.split_once(' ')?;
            let clock_time = Duration::from_nanos(nanoseconds.parse().unwrap_or_default());
            Reply::Answer { clock_time, answer: answer(value) }
        }
        "exhausted" => Reply::Exhausted,
        "thrown" => crash(CrashKind::Thrown, rest),
        "overflow" => crash(CrashKind::StackOverflow, rest),
        "fatal" => crash(CrashKind::Signal, rest),
        "memory" => Reply::Memory,
        _ => return None,
    })
}

fn crash(kind: CrashKind, text: &str) -> Reply {
    let mut parts = text.split('\x1f');
    let mut report = CrashReport::new(kind, parts.next().unwrap_or_default());
    for part in parts {
        if let Some((line, function)) = part.split_once(' ')
            && let Ok(line) = line.parse()
        {
            report.frames.push(Frame { line, function: function.into() });
        }
    }
    Reply::Crash(report)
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

    #[test]
    fn a_crash_keeps_its_lines_and_an_unknown_reply_is_garbled() {
        let mut arrived = b"thrown bad\x1ekey\x1f7 near\x1f3 \nhello there\nrea".to_vec();
        let Some(Reply::Crash(report)) = take_reply(&mut arrived) else { panic!("no crash") };
        assert_eq!(report.error, "bad\nkey");
        assert_eq!(Vec::from_iter(report.frames.iter().map(|frame| frame.line)), [7, 3]);
        assert_eq!(take_reply(&mut arrived), Some(Reply::Garbled("hello there".into())));
        assert_eq!(take_reply(&mut arrived), None);
    }
}
