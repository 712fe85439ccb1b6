//! The same reports on a quiet machine and on a busy one, and the cost of an endless loop.

use std::process::{Child, Command};
use std::thread::available_parallelism;

use cli::language_of;
use languages::RUST;
use serde_json::{Value, json};

use crate::support::{Directory, rust_with};
use crate::{at_most, goal, medians, sample};

const BUSY_PROCESSES_A_CORE: usize = 4;
const SAMPLES: [&str; 12] = [
    "accepted/a-star.py",
    "accepted/all-pairs.java",
    "accepted/all-pairs.cpp",
    "wrong_answer/two-way-by-word.py",
    "wrong_answer/removes-by-index.java",
    "wrong_answer/u8-counter.rs",
    "wrong_answer/static-state.rs",
    "time_limit/never-marks-words.py",
    "time_limit/all-pairs.py",
    "memory_limit/queue-of-whole-paths.cpp",
    "runtime_error/endless-recursion.java",
    "compile_error/use-after-move.rs",
];

pub fn run() {
    let mut files: Vec<(&str, String)> = SAMPLES.map(|path| (path, sample(path))).into();
    files.push(("sleeps-for-ever.rs", rust_with("std::thread::park();")));
    let naps = "std::thread::sleep(std::time::Duration::from_millis(8)); if end_word.contains('z') { return 0; }";
    files.push(("sleeps-8-ms-a-call.rs", rust_with(naps)));
    files.retain(|(path, _)| language_of(path.as_ref()).unwrap().is_installed());

    let quiet: Vec<Value> = files.iter().map(|(path, source)| report(path, source)).collect();
    let load = Load::start();
    for ((path, source), quiet) in files.iter().zip(quiet) {
        let busy = report(path, source);
        // A stack overflow may be shrunk to another input, which is shown and misses nothing.
        let is_alike = busy["outcome"] == quiet["outcome"];
        let verdict = quiet["outcome"]["verdict"].as_str().unwrap();
        println!("{path:40} {verdict:4} {}", goal("the same", is_alike));
        if busy != quiet {
            println!("  {quiet} became {busy}");
        }
    }
    drop(load);
    endless_loop();
}

/// The verdict, the case, the shrunk input and the Why.
fn report(path: &str, source: &str) -> Value {
    let file = path.rsplit('/').next().unwrap();
    let directory = Directory::new().with(file, source);
    let output = directory.ladder(&format!("judge {file} --json")).command.output().unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or(json!({"verdict": "none"}));
    let failure = &report["failure"];
    json!({
        "outcome": {
            "verdict": report["verdict"],
            "case": failure["case"],
            "why": failure["diagnosis"],
            "notes": report["notes"],
            "stress": report["stress"],
        },
        "input": [failure["begin"], failure["end"], failure["word_list"]],
    })
}

/// It passes the first cases, so that the judge also checks whether they matter.
fn endless_loop() {
    let directory = Directory::new()
        .with("my.rs", rust_with("while word_list.len() > 2 { std::hint::black_box(0); }"));
    let times = medians(3, &[&|| drop(directory.ladder("judge my.rs").exits(1))]);
    let limits = times[0] / RUST.time_limit.as_secs_f64();
    println!("\nAn endless loop: {limits:.2} time limits {}", at_most(2.0, limits));
}

struct Load(Vec<Child>);

impl Load {
    /// Each process also stops by itself once this program has gone.
    fn start() -> Self {
        let spin =
            || Command::new("sh").args(["-c", "while kill -0 $PPID; do :; done"]).spawn().unwrap();
        let processes = BUSY_PROCESSES_A_CORE * available_parallelism().unwrap().get();
        Self(std::iter::repeat_with(spin).take(processes).collect())
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        for process in &mut self.0 {
            let _ = (process.kill(), process.wait());
        }
    }
}
