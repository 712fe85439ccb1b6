//! The `cargo test` loop, against a crate that holds only the solution and one test.

use std::cell::Cell;

use languages::RUST;

use crate::baselines::{bare_package, cargo_in};
use crate::rejections::wrong_samples;
use crate::support::Directory;
use crate::support::checkout::Checkout;
use crate::verdicts::edited;
use crate::{median, medians, seconds, shipped_solution};

const ONE_TEST: &str = r#"
mod solution;
pub use solution::Solution;

#[test]
fn one_step() {
    assert_eq!(Solution::ladder_length("a".into(), "b".into(), vec!["b".into()]), 2);
}"#;

pub fn run() {
    let shipped = shipped_solution();
    let checkout = Checkout::with_solution(&shipped).with_shipped_cases();
    let bare = bare_package("").with("src/lib.rs", ONE_TEST);

    let mut files = vec![shipped.clone()];
    for approach in ["substitution", "buckets"] {
        files.push(RUST.approach(approach).unwrap().into());
    }
    after_an_edit("A new file", &checkout, &bare, &files);
    let line_changed = shipped.replace("near.len() > far.len()", "near.len() >= far.len()");
    assert_ne!(line_changed, shipped);
    after_an_edit("One changed line", &checkout, &bare, &[shipped, line_changed]);
    wrong_against_right(&checkout, &files);
}

/// Each edit puts the next of `solutions` in the file.
fn after_an_edit(label: &str, checkout: &Checkout, bare: &Directory, solutions: &[String]) {
    let (our_edits, bare_edits) = (Cell::new(0), Cell::new(0));
    let edit = |directory: &Directory, edits: &Cell<usize>| {
        edits.set(edits.get() + 1);
        directory.write("src/solution.rs", &solutions[edits.get() % solutions.len()]);
    };
    let ours = || {
        edit(&checkout.directory, &our_edits);
        checkout.cargo("test").exits(0);
    };
    let theirs = || {
        edit(bare, &bare_edits);
        cargo_in(bare, "test").exits(0);
    };
    // The median passes over the first turn, which builds more than the edit.
    let times = medians(9, &[&ours, &theirs]);
    let (time, ratio) = (times[0], times[0] / times[1]);
    println!("{label} to the verdict: {time:.2} s, {ratio:.1} times a bare crate's test",);
}

/// Some wrong answers and crashes among the samples in Rust, each beside a right solution.
fn wrong_against_right(checkout: &Checkout, right: &[String]) {
    let run = |command: &str, source: &str, status| {
        let supplied = if source.contains("struct Solution") { "" } else { "pub struct Solution;" };
        checkout.directory.write("src/solution.rs", edited(&RUST, &format!("{source}{supplied}")));
        seconds(|| drop(checkout.cargo(command).exits(status)))
    };
    let (mut accepted, mut rejected, mut located) = (Vec::new(), Vec::new(), Vec::new());
    for (wrong, right) in wrong_samples(&RUST).iter().zip(right.iter().cycle()) {
        accepted.push(run("test", right, 0));
        rejected.push(run("test", wrong, 101));
        located.push(run("ladder locate src/solution.rs", wrong, 1));
    }
    let [accepted, rejected, located] = [accepted, rejected, located].map(median);
    println!("A rejection: {rejected:.2} s, {:.2} times an Accepted verdict", rejected / accepted);
    println!(
        "`cargo ladder locate`: {located:.2} s, {:.2} times an Accepted verdict",
        located / accepted
    );
}
