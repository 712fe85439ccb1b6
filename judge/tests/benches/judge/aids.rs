//! A trace and the making of a drill, each against an Accepted verdict in the same language.

use std::cell::Cell;

use crate::languages::{edited, installed, judge_edited};
use crate::support::Directory;
use crate::{at_most, medians};

pub fn run() {
    // A seed that was used in an earlier run would find its build in the cache.
    let seed = Cell::new(std::process::id());
    for language in installed() {
        let verdict = || judge_edited(language, "substitution", "");
        let trace = || {
            let (directory, judging) = edited(language, language.approach("substitution").unwrap());
            directory.ladder(&format!("{} --trace", judging.replace("judge", "run"))).exits(0);
        };
        let drill = || {
            seed.set(seed.get() + 1);
            let file = format!("my.{}", language.extensions[0]);
            Directory::new().ladder(&format!("new {file} --drill --seed {}", seed.get())).exits(0);
        };
        let times = medians(5, &[&verdict, &trace, &drill]);
        let [trace, drill] = [times[1], times[2]].map(|time| time / times[0]);
        println!(
            "{:12} Accepted {:.1} s, a trace {trace:.2} times {}, a drill {drill:.2} times {}",
            language.name,
            times[0],
            at_most(1.0, trace),
            at_most(3.0, drill)
        );
    }
}
