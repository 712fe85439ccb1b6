//! Each example in the README and the docs that starts with `$ ladder` shows real output.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::support::terminal::Terminal;
use crate::support::{CLASSIC, Directory, in_checkout, steady, trial_unless};
use crate::trial_for;

const PAGES: [&str; 5] =
    ["README.md", "docs/cases.md", "docs/practising.md", "docs/debugging.md", "docs/diagnosis.md"];
/// The files that the examples judge, and the samples that stand for them.
const FILES: [(&str, &str); 4] = [
    ("bug.py", "wrong_answer/stale-variable.py"),
    ("my.rs", "wrong_answer/never-tries-z.rs"),
    ("right.py", "accepted/a-star.py"),
    ("levels.py", "wrong_answer/level-per-word.py"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for page in PAGES {
        let text = fs::read_to_string(in_checkout(page)).unwrap().replace("\r\n", "\n");
        for block in text.split("```text\n$ ladder ").skip(1) {
            let (arguments, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let name = format!("examples/{page}/{arguments}");
            let (arguments, shown) = (arguments.to_owned(), shown.to_owned());
            let test = move || assert_eq!(steady(&output_of(&arguments)), steady(&shown));
            trials.push(match Terminal::missing() {
                None => trial_for(Path::new("my.py"), name, test),
                missing => trial_unless(missing, name, test),
            });
        }
    }
    assert!(trials.len() >= PAGES.len());
    trials
}

fn output_of(arguments: &str) -> String {
    let directory = Directory::new();
    for (name, sample) in FILES {
        directory.write(
            name,
            fs::read(in_checkout(&format!("judge/tests/solutions/{sample}"))).unwrap(),
        );
    }
    if arguments.starts_with("check") {
        directory.write("cases/mine.yaml", CLASSIC);
    }
    let shown = Terminal::start(directory.ladder(arguments)).wait_for("exit status");
    // A carriage return erases the progress line.
    let rows = shown.split('\n').map(|row| row.rsplit('\r').next().unwrap());
    Vec::from_iter(rows).join("\n").trim_end_matches("exit status").to_owned()
}
