//! `ladder bench`.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::{Directory, rust_with};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let rust = Path::new("my.rs");
    vec![
        trial_for(
            rust,
            "bench/an accepted solution is timed beside the approaches".into(),
            accepted,
        ),
        trial_for(rust, "bench/a wrong solution gets its verdict and no timing".into(), wrong),
        trial_for(rust, "bench/several files race each other".into(), race),
    ]
}

fn accepted() {
    let directory = Directory::new().with("my.rs", rust_with(""));
    let report = directory.ladder("bench my.rs --json").exits(0).json();
    // No time can be asserted, but the growth must be that of the times beside it.
    let points = report["growth_points"].as_array().unwrap();
    let logs = |key: &str| Vec::from_iter(points.iter().map(|one| one[key].as_f64().unwrap().ln()));
    let (words, seconds) = (logs("words"), logs("seconds"));
    assert!(words.len() >= 4 && words.is_sorted(), "{report}");
    let slope = covariance(&words, &seconds) / covariance(&words, &words);
    assert!((report["growth"].as_f64().unwrap() - slope).abs() < 0.01, "{slope}: {report}");
    let shapes = report["shapes"].as_array().unwrap();
    assert_eq!(shapes.len(), 6);
    assert!(
        shapes.iter().all(|shape| shape["costs"][4]["solution"] == "two-way"
            && shape["costs"][0]["seconds"].as_f64() > Some(0.0)),
        "{report}"
    );
    directory
        .ladder("bench my.rs")
        .exits(0)
        .prints("the fastest reference solution in Rust")
        .prints("█")
        .prints("N^");
}

fn covariance(xs: &[f64], ys: &[f64]) -> f64 {
    let mean_x = xs.iter().sum::<f64>() / xs.len() as f64;
    xs.iter().zip(ys).map(|(x, y)| (x - mean_x) * y).sum()
}

fn wrong() {
    let directory =
        Directory::new().with("my.rs", rust_with("if word_list.len() == 1 { return 9; }"));
    directory.ladder("bench my.rs").exits(1).prints("Wrong Answer").never_prints("█");
    let report = directory.ladder("bench my.rs --json").exits(1).json();
    assert!(report["verdict"] == "WA" && report["growth"].is_null(), "{report}");
}

fn race() {
    let directory = Directory::new().with("other.rs", rust_with("")).with("my.rs", rust_with(""));
    let output = directory.ladder("bench other.rs my.rs").exits(0);
    output.prints("File 1: other.rs").prints("File 2: my.rs").prints("is the fastest on average");

    directory.write("wrong.rs", rust_with("if word_list.len() == 1 { return 9; }"));
    directory.ladder("bench my.rs wrong.rs").exits(1).says("wrong.rs is not accepted");
    directory.write("one.rs", directory.ladder("approaches one-parent").exits(0).out);
    directory.ladder("bench my.rs one.rs").exits(2).says("one.rs answers `one`");
}
