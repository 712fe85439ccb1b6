//! Vim, with its default error format, jumps to each crash and compile error and nowhere else, and a
//! caret stands below its column.

use std::path::Path;

use libtest_mimic::Trial;

use crate::behaviours::{crashing_solutions, directory};
use crate::support::{Directory, trial_unless};
use crate::trial_for;

const LIST_PLACES: &str = "cfile report
call writefile(map(filter(getqflist(), 'v:val.valid'), 'bufname(v:val.bufnr) . \":\" . v:val.lnum'), 'places')
quitall!
";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (file, crashing) in crashing_solutions() {
        let source = crashing.clone();
        let name = format!("{file}/a compile error's caret counts columns");
        trials.push(trial_for(Path::new(file), name, move || caret_counts_columns(file, &source)));
        let (name, test) =
            (format!("{file}/Vim jumps to the line"), move || jumps(file, &crashing));
        trials.push(match which::which("vim") {
            Ok(_) => trial_for(Path::new(file), name, test),
            Err(_) => trial_unless(Some("Vim is not installed".into()), name, test),
        });
    }
    trials
}

/// `crashing` fails on line 3, at `w[5]` or its like.
fn jumps(file: &str, crashing: &str) {
    for (source, verdict) in
        [(crashing.into(), "Runtime Error"), (crashing.replace('5', "5 5"), "Compile Error")]
    {
        let directory = directory(file, &source);
        let report = directory.ladder(&format!("judge {file} --cases mine.yaml")).exits(1);
        let mut places = places_in(&directory, &report.prints(verdict).out);
        places.dedup();
        assert_eq!(places, [format!("{file}:3")], "{}", report.out);
    }
}

/// Compilers count these wide characters in bytes, in UTF-16, in characters or in columns.
fn caret_counts_columns(file: &str, crashing: &str) {
    let text = "梯😀".repeat(20);
    let directory = directory(file, &crashing.replace('5', &format!("\"{text}\"\t+ % 5")));
    let report = directory.ladder(&format!("run {file} a b b")).exits(1).out;
    let report = report.replace(['梯', '😀'], "WW").replace('…', ".");
    let rows: Vec<&str> = report.lines().filter(|row| row.get(4..6) == Some(" |")).collect();
    let caret = rows[1].find('^').unwrap();
    assert!(rows[0].len() <= 80 && rows[0][caret..].starts_with('%'), "{report}");
}

fn places_in(directory: &Directory, report: &str) -> Vec<String> {
    directory.write("report", report);
    directory.write("script", LIST_PLACES);
    directory.call(Path::new("vim"), "-u NONE -i NONE -N -es -S script").exits(0);
    directory.read("places").lines().map(String::from).collect()
}
