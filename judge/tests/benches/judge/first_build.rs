//! The README's first two commands in a fresh clone of the latest commit, with nothing built.

use std::cell::RefCell;
use std::process::Command;

use crate::baselines::{bare_package, cargo_in};
use crate::support::{Directory, in_checkout};
use crate::{at_most, medians};

const ROUNDS: usize = 3;
const MOST_TIMES_BARE: f64 = 4.0;
const FOUR_CRATES: &str = r#"
serde_yaml = "0.9"
similar = "3"
walkdir = "3"
libtest-mimic = "0.8"
"#;

pub fn run() {
    let clones = RefCell::new(Vec::from_iter((0..ROUNDS).map(|_| fresh_clone())));
    let first_two_commands = || {
        let clone = clones.borrow_mut().pop().unwrap();
        cargo_in(&clone, "ladder new src/solution.rs --force").exits(0);
        cargo_in(&clone, "test").exits(101).prints("Wrong Answer");
    };
    let bare = || {
        cargo_in(&bare_package(FOUR_CRATES).with("src/lib.rs", ""), "test").exits(0);
    };

    let times = medians(ROUNDS, &[&first_two_commands, &bare]);
    let ratio = times[0] / times[1];
    println!("`cargo ladder new` and `cargo test`, from a fresh clone: {:.0} s", times[0]);
    println!(
        "  {ratio:.2} times a bare package of four crates, which takes {:.0} s {}",
        times[1],
        at_most(MOST_TIMES_BARE, ratio)
    );
}

/// Also downloads the crates, so that no timed command does.
fn fresh_clone() -> Directory {
    let directory = Directory::new();
    let run = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
    run(Command::new("git")
        .args(["clone", "--quiet"])
        .arg(in_checkout(""))
        .arg(directory.path("")));
    let fetch = ["fetch", "--quiet", "--locked"];
    run(Command::new(env!("CARGO")).args(fetch).current_dir(directory.path("")));
    directory
}
