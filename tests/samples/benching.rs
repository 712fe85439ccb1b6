//! `ladder bench`. The fit is tested on made-up times, since real ones depend on the machine.

use std::path::Path;
use std::time::Duration;

use libtest_mimic::Trial;
use word_ladder::internal::{Growth, steady_times};

use crate::support::{Folder, rust_with, trial_unless};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let rust = Path::new("my.rs");
    vec![
        trial_unless(None, "bench/a class is named only when the fit supports it", classes),
        trial_unless(None, "bench/drift and spikes do not bend the line", drift),
        trial_for(
            rust,
            "bench/an accepted solution is timed beside the approaches".into(),
            accepted,
        ),
        trial_for(rust, "bench/a wrong solution gets its verdict and no timing".into(), wrong),
    ]
}

fn classes() {
    let fit = |times: [u64; 4]| {
        Growth::fit(
            "",
            [625, 1_250, 2_500, 5_000].into_iter().zip(times.map(Duration::from_micros)).collect(),
        )
    };
    assert!((fit([10, 40, 160, 640]).exponent - 2.0).abs() < 1e-9);
    assert_eq!(fit([100, 215, 390, 860]).class(), Some("linear"));
    assert_eq!(fit([110, 400, 1_700, 6_300]).class(), Some("quadratic"));
    for unclear in
        [[100, 280, 800, 2_260], [100, 600, 200, 1_400], [100, 100, 100, 100], [1, 8, 64, 512]]
    {
        assert_eq!(fit(unclear).class(), None, "{unclear:?}");
    }
}

fn drift() {
    let rounds =
        [[200, 400, 800], [100, 200, 400], [170, 340, 9_000], [900, 300, 600], [130, 260, 520]];
    let steady = steady_times(&rounds.map(|round| round.map(Duration::from_millis).to_vec()));
    assert_eq!(
        steady.iter().map(|time| (time.as_secs_f64() * 1e3).round()).collect::<Vec<_>>(),
        [100.0, 200.0, 400.0]
    );
}

fn accepted() {
    let folder = Folder::new().with("my.rs", rust_with(""));
    let report = folder.ladder("bench my.rs --json").exits(0).json();
    assert!(report["growth"].is_f64(), "{report}");
    let shapes = report["shapes"].as_array().unwrap();
    assert_eq!(shapes.len(), 6);
    assert!(
        shapes.iter().all(|shape| shape["costs"][4]["solution"] == "two-way"
            && shape["costs"][0]["seconds"].as_f64() > Some(0.0)),
        "{report}"
    );
    folder
        .ladder("bench my.rs")
        .exits(0)
        .prints("the standard approaches are Rust")
        .prints("█")
        .prints("N^");
}

fn wrong() {
    let folder = Folder::new().with("my.rs", rust_with("if word_list.len() == 1 { return 9; }"));
    folder.ladder("bench my.rs").exits(1).prints("Wrong Answer").never_prints("█");
    let report = folder.ladder("bench my.rs --json").exits(1).json();
    assert!(report["verdict"] == "WA" && report["growth"].is_null(), "{report}");
}
