//! Peak memory, measured in a fresh process: a counting allocator would slow the timed calls.

use std::hint::black_box;
use std::io::{Write, stdin};
use std::process::{Command, Stdio};
use std::{env, fs};

use problem::Input;

const CHILD_FLAG: &str = "--measure-memory";

/// How far the list and one call on it raise resident memory. `None` where there is no `/proc`.
pub fn peak_bytes(input: &Input) -> Option<f64> {
    let mut child = Command::new(env::current_exe().expect("the benchmark's own path"))
        .arg(CHILD_FLAG)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the benchmark starts itself");
    let lines = format!("{}\n{}\n{}\n", input.begin, input.end, input.words.join("\n"));
    let mut pipe = child.stdin.take().expect("a pipe to the child");
    pipe.write_all(lines.as_bytes()).expect("the child reads its input");
    drop(pipe);
    let output = child.wait_with_output().expect("the child ends");
    assert!(output.status.success(), "the child failed: {}", output.status);
    String::from_utf8_lossy(&output.stdout).parse().ok()
}

pub fn is_child() -> bool {
    env::args().any(|argument| argument == CHILD_FLAG)
}

pub fn run_child() {
    let before = high_water_mark();
    let mut lines = stdin().lines().map(|line| line.expect("a word"));
    let (begin, end) = (lines.next().expect("begin"), lines.next().expect("end"));
    black_box(word_ladder::tuned::Solution::ladder_length(begin, end, lines.collect()));
    if let (Some(before), Some(after)) = (before, high_water_mark()) {
        print!("{}", after - before);
    }
}

fn high_water_mark() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = field.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024)
}
