//! Each example in the README and the docs that starts with `$ ladder` shows real output.
//!
//! With `INSTA_UPDATE=always`, the pages are rewritten to show it.

use std::path::Path;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::support::terminal::Terminal;
use crate::support::{Directory, in_checkout, steady, trial_unless};
use crate::trial_for;

const EXAMPLE_START: &str = "```text\n$ ladder ";
/// The files that the examples judge, and the samples that stand for them.
const SAMPLES: [(&str, &str); 3] = [
    ("my.rs", "wrong_answer/never-tries-z.rs"),
    ("right.py", "accepted/a-star.py"),
    ("all.rs", "wrong_answer/all/marks-when-found.rs"),
];
const CASE_WITH_A_TYPO: &str =
    "begin: cold\nend: warm\nword_list: [cord, crad, ward, warm]\nexpected: 5\n";

pub fn trials() -> Vec<Trial> {
    let mut pages = vec!["README.md".to_owned()];
    for entry in fs::read_dir(in_checkout("docs")).unwrap() {
        pages.push(format!("docs/{}", entry.unwrap().file_name().display()));
    }
    pages.retain(|page| page.ends_with(".md") && read(page).contains(EXAMPLE_START));
    assert!(pages.len() > 1);

    let mut trials = Vec::new();
    for page in pages {
        let name = format!("examples/{page}");
        let test = move || check(&page);
        trials.push(match Terminal::missing() {
            None => trial_for(Path::new("my.py"), name, test),
            missing => trial_unless(missing, name, test),
        });
    }
    trials
}

/// A page's examples run in order in one directory, so each can build on those before it.
fn check(page: &str) {
    let text = read(page);
    let directory = directory_for(&text);
    let is_updating = env::var("INSTA_UPDATE").is_ok_and(|value| value == "always");
    let mut updated = text.clone();
    for block in text.split(EXAMPLE_START).skip(1) {
        let (arguments, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let output = output_of(&directory, arguments);
        if !is_updating {
            assert_eq!(steady(&output), steady(shown), "ladder {arguments}");
        } else if steady(&output) != steady(shown) {
            let example = |output| format!("{EXAMPLE_START}{arguments}\n{output}```");
            updated = updated.replace(&example(shown), &example(&output));
        }
    }
    if updated != text {
        fs::write(in_checkout(page), updated).unwrap();
    }
}

/// The first block of Rust on the page is its `src/solution.rs`.
fn directory_for(text: &str) -> Directory {
    let directory = Directory::new().with("typo.yaml", CASE_WITH_A_TYPO);
    for (name, sample) in SAMPLES {
        directory.write(name, read(&format!("judge/tests/solutions/{sample}")));
    }
    if let Some((_, block)) = text.split_once("```rust\n") {
        directory.write("src/solution.rs", block.split_once("```").unwrap().0);
    }
    directory
}

fn read(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap().replace("\r\n", "\n")
}

fn output_of(directory: &Directory, arguments: &str) -> String {
    let shown = Terminal::start(directory.ladder(arguments)).wait_for("exit status");
    // A carriage return erases the progress line.
    let rows = shown.split('\n').map(|row| row.rsplit('\r').next().unwrap());
    Vec::from_iter(rows).join("\n").trim_end_matches("exit status").to_owned()
}
