//! Files that cannot be judged or compiled are told why, truly, in each language.

use std::path::Path;

use libtest_mimic::Trial;

use crate::behaviours::{folder, right_solutions};
use crate::support::Output;
use crate::trial_for;

/// Takes a file's name and a right solution.
type Test = fn(&str, &str);

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    let tests: [(&str, Test); 2] =
        [("files without one solution", refused), ("notes on compile errors", noted)];
    for (file, right) in right_solutions().take(4) {
        for (name, test) in tests {
            let right = right.clone();
            trials.push(trial_for(Path::new(file), format!("{file}/{name}"), move || {
                test(file, &right)
            }));
        }
    }
    trials
}

#[track_caller]
fn judge(file: &str, source: &str, status: i32) -> Output {
    folder(file, source).ladder(&format!("judge {file} --cases mine.yaml")).exits(status)
}

fn refused(file: &str, right: &str) {
    let owned_by = |owner: &str| {
        let declaration =
            if file == "my.rs" { format!("struct {owner};\n") } else { String::new() };
        declaration + &right.replace("Solution", owner)
    };
    judge(file, &owned_by("Only").replace("ladder", "stair"), 0).says("judging `Only.stair");
    judge(file, &(owned_by("First") + &owned_by("Second")), 2)
        .says("several solutions, in `First` and `Second`");
    let other =
        right.replace("ladderLength", "minMutation").replace("ladder_length", "min_mutation");
    judge(file, &other, 2).says("Minimum Genetic Mutation");
}

fn noted(file: &str, right: &str) {
    judge(file, &format!("Here is my solution to the problem\n\n{right}"), 1)
        .prints("Compile Error")
        .prints("line 1 looks like prose");
    let comment = if file == "my.py" { "#" } else { "//" };
    let wants_import = right.replace("2\n", "absent\n").replace("2;", "absent;");
    judge(file, &format!("import absent\n{comment} @lc code=start\n{wants_import}"), 1)
        .prints("`absent` on line 1 is outside");
    if file == "my.cpp" {
        judge(file, &right.replace("};", "}"), 1).prints("my.cpp:6:2: error: expected ';'");
    }
    if file == "my.py" {
        judge(file, &format!("import no_such_module\n{right}"), 1).prints("my.py:1");
    } else {
        judge(file, &right.repeat(2), 1).prints("keep one, or rename the other");
        judge(file, &right.replacen('}', "", 1), 1)
            .prints(&format!("{file}:"))
            .never_prints("ladder_main");
    }
}
