//! The `cargo test` loop, against crates that hold nothing of ours.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use word_ladder_judge::internal::Language;

use crate::support::checkout::Checkout;
use crate::support::{Folder, in_checkout};
use crate::{medians, sample, seconds};

const PACKAGE: &str = "[package]\nname = \"bare\"\nversion = \"0.1.0\"\nedition = \"2024\"\n";
const FOUR_CRATES: &str = "[dependencies]\nserde_yaml = \"0.9\"\nsimilar = \"3\"\nwalkdir = \"3\"\nlibtest-mimic = \"0.8\"\n";
const ONE_TEST: &str = "mod solution;\npub use solution::Solution;
#[test] fn one_step() { assert_eq!(Solution::ladder_length(\"a\".into(), \"b\".into(), vec![\"b\".into()]), 2); }";

pub fn run() {
    let checkout = Checkout::with_solution(&sample("accepted/shipped.rs")).with_shipped_cases();
    checkout.cargo("test").exits(0);
    after_an_edit(&checkout);
    cold_build(&checkout);
    rejections(&checkout);
}

fn cargo_in(folder: &Folder, arguments: &str) {
    let cargo = folder.call(Path::new(env!("CARGO")), arguments);
    cargo.env("CARGO_TARGET_DIR", folder.path("target")).env("CARGO_NET_OFFLINE", "true").exits(0);
}

/// Each edit replaces the whole file with another approach.
fn after_an_edit(checkout: &Checkout) {
    let mut solutions = vec![sample("accepted/shipped.rs")];
    solutions.extend(
        ["substitution", "buckets", "two-way"]
            .map(|name| Language::RUST.approach(name).unwrap().into()),
    );
    let bare = Folder::new().with("Cargo.toml", PACKAGE).with("src/lib.rs", ONE_TEST);
    let (our_edits, bare_edits) = (Cell::new(0), Cell::new(0));
    let edit = |folder: &Folder, edits: &Cell<usize>| {
        edits.set(edits.get() + 1);
        folder.write("src/solution.rs", &solutions[edits.get() % solutions.len()]);
    };
    let ours = || {
        edit(&checkout.folder, &our_edits);
        checkout.cargo("test").exits(0);
    };
    let theirs = || {
        edit(&bare, &bare_edits);
        cargo_in(&bare, "test");
    };
    let times = medians(9, &[&ours, &theirs]);
    println!(
        "A new file to the verdict: {:.2} s, {:.1} times a bare crate's test",
        times[0],
        times[0] / times[1]
    );
}

fn cold_build(checkout: &Checkout) {
    let ours = || {
        let target = Folder::new();
        checkout.cargo("test --no-run").env("CARGO_TARGET_DIR", target.path("")).exits(0);
    };
    let theirs = || {
        let bare = Folder::new()
            .with("Cargo.toml", format!("{PACKAGE}{FOUR_CRATES}"))
            .with("Cargo.lock", fs::read(in_checkout("Cargo.lock")).unwrap())
            .with("src/lib.rs", "");
        cargo_in(&bare, "test --no-run");
    };
    let times = medians(3, &[&ours, &theirs]);
    println!(
        "Cold build: {:.0} s, {:.2} times a bare package with the four crates",
        times[0],
        times[0] / times[1]
    );
}

fn rejections(checkout: &Checkout) {
    let build = |body: &str| {
        let function = format!(
            "pub fn ladder_length(_: String, _: String, _: Vec<String>) -> i32 {{ {body} }}"
        );
        checkout.folder.write(
            "src/solution.rs",
            format!("pub struct Solution; impl Solution {{ {function} }}"),
        );
    };
    build("-1");
    let output = checkout.cargo("test").exits(101);
    println!("Wrong on every case: {} lines", (output.out + &output.err).lines().count());
    build("loop { std::hint::black_box(0); }");
    let time = seconds(|| drop(checkout.cargo("test").exits(101)));
    println!(
        "Never returns: {:.1} time limits, with the build",
        time / Language::RUST.time_limit.as_secs_f64()
    );
}
