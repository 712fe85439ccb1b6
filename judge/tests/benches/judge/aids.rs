//! A trace against an Accepted verdict in the same language.

use crate::languages::{edited, installed, judge_edited};
use crate::{at_most, medians};

pub fn run() {
    for language in installed() {
        let verdict = || judge_edited(language, "substitution", "");
        let trace = || {
            let (directory, judging) = edited(language, language.approach("substitution").unwrap());
            directory.ladder(&format!("{} --trace", judging.replace("judge", "run"))).exits(0);
        };
        let times = medians(5, &[&verdict, &trace]);
        let trace = times[1] / times[0];
        println!(
            "{:12} Accepted {:.1} s, a trace {trace:.2} times {}",
            language.name,
            times[0],
            at_most(1.0, trace)
        );
    }
}
