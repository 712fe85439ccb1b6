//! The README's first two commands in a fresh clone of the latest commit, with nothing built.

use std::process::Command;

use crate::baselines::{bare_package, cargo_in};
use crate::seconds;
use crate::support::{Directory, in_checkout};

const FOUR_CRATES: &str = r#"
serde_yaml = "0.9"
similar = "3"
walkdir = "3"
libtest-mimic = "0.8"
"#;

pub fn run() {
    let (clone, bare) = (fresh_clone(), bare_package(FOUR_CRATES).with("src/lib.rs", ""));
    let ours = seconds(|| {
        cargo_in(&clone, "ladder new src/solution.rs --force").exits(0);
        cargo_in(&clone, "test").exits(101).prints("Wrong Answer");
    });
    let theirs = seconds(|| drop(cargo_in(&bare, "test").exits(0)));
    println!("`cargo ladder new` and `cargo test`, from a fresh clone: {ours:.0} s");
    println!(
        "  {:.2} times a bare package of four crates, which takes {theirs:.0} s",
        ours / theirs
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
