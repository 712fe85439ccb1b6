//! Vim, with its default error format, jumps to each crash and compile error and nowhere else.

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

fn places_in(directory: &Directory, report: &str) -> Vec<String> {
    directory.write("report", report);
    directory.write("script", LIST_PLACES);
    directory.call(Path::new("vim"), "-u NONE -i NONE -N -es -S script").exits(0);
    directory.read("places").lines().map(String::from).collect()
}
