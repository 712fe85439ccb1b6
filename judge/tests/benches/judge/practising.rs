//! The `cargo test` loop, against a crate that holds only the solution and one test.

use std::cell::Cell;

use cli::language_of;
use languages::RUST;

use crate::baselines::{bare_package, cargo_in};
use crate::locating::wrong_samples;
use crate::support::Directory;
use crate::support::checkout::Checkout;
use crate::{at_most, medians, sample, seconds, shipped_solution};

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
    after_an_edit("A new file", 4.5, &checkout, &bare, &files);
    let line_changed = shipped.replace("near.len() > far.len()", "near.len() >= far.len()");
    assert_ne!(line_changed, shipped);
    after_an_edit("One changed line", 6.0, &checkout, &bare, &[shipped, line_changed]);
    wrong_against_right(&checkout, &files);
    too_slow();
    rejections(&checkout);
}

/// Each edit puts the next of `solutions` in the file.
fn after_an_edit(
    label: &str,
    goal: f64,
    checkout: &Checkout,
    bare: &Directory,
    solutions: &[String],
) {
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
    println!(
        "{label} to the verdict: {time:.2} s, {ratio:.1} times a bare crate's test {}",
        at_most(goal, ratio)
    );
}

/// Every wrong answer and crash among the samples in Rust, each beside a right solution.
fn wrong_against_right(checkout: &Checkout, right: &[String]) {
    let test = |source: &str, status| {
        let supplied = if source.contains("struct Solution") { "" } else { "pub struct Solution;" };
        checkout.directory.write("src/solution.rs", format!("{source}{supplied}"));
        seconds(|| drop(checkout.cargo("test").exits(status)))
    };
    let (mut of_wrong, mut of_right) = (Vec::new(), Vec::new());
    for (index, wrong) in wrong_samples(&RUST).iter().enumerate() {
        of_right.push(test(&right[index % right.len()], 0));
        of_wrong.push(test(wrong, 101));
    }
    let count = of_wrong.len();
    let [wrong, right] = [of_wrong, of_right]
        .map(|mut times| *times.select_nth_unstable_by(count / 2, f64::total_cmp).1);
    let ratio = wrong / right;
    println!(
        "{count} wrong solutions: {wrong:.2} s at the median, {ratio:.2} times a right one {}",
        at_most(1.25, ratio)
    );
}

/// The build is in the cache by the time that these are timed.
fn too_slow() {
    for name in ["marks-when-dequeued.py", "all-pairs.py"] {
        let directory = Directory::new().with(name, sample(&format!("time_limit/{name}")));
        directory.ladder(&format!("run {name}")).exits(0);
        let time = seconds(|| {
            _ = directory.ladder(&format!("judge {name}")).exits(1).prints("Time Limit")
        });
        let limits = time / language_of(name.as_ref()).unwrap().time_limit.as_secs_f64();
        println!("{name} is told in {limits:.2} time limits {}", at_most(2.0, limits));
    }
}

fn rejections(checkout: &Checkout) {
    let build = |body: &str| {
        let function = format!(
            "pub fn ladder_length(_: String, _: String, _: Vec<String>) -> i32 {{ {body} }}"
        );
        checkout.directory.write(
            "src/solution.rs",
            format!("pub struct Solution; impl Solution {{ {function} }}"),
        );
    };
    build("-1");
    let output = checkout.cargo("test").exits(101);
    println!("Wrong on every case: {} lines", (output.out + &output.err).lines().count());
    build("loop { std::hint::black_box(0); }");
    let time = seconds(|| drop(checkout.cargo("test").exits(101)));
    let limits = time / RUST.time_limit.as_secs_f64();
    println!("Never returns: {limits:.1} time limits, with the build {}", at_most(4.0, limits));
}
