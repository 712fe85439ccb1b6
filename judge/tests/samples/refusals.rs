//! Files that cannot be judged or compiled are told why, truly, in each language.

use std::path::Path;

use libtest_mimic::Trial;

use crate::behaviours::{directory, right_solutions};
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
    for helper in &HELPERS {
        let name = format!("{}/a name outside the markers is said to be", helper.file);
        trials.push(trial_for(Path::new(helper.file), name, move || outside_markers(helper)));
    }
    trials
}

/// Code that stands on line 1, above the markers, and an expression that uses it.
struct Helper {
    file: &'static str,
    definitions: &'static str,
    call: &'static str,
    /// An expression that fails for another reason.
    other_error: &'static str,
}

const HELPERS: [Helper; 7] = [
    Helper {
        file: "my.rs",
        definitions: "fn two() -> i32 { 2 }",
        call: "two()",
        other_error: "(1 +)",
    },
    Helper {
        file: "my.cpp",
        definitions: "int two() { return 2; }",
        call: "two()",
        other_error: "absent",
    },
    Helper {
        file: "my.py",
        definitions: "def two(): return 2",
        call: "two()",
        other_error: "w[5]",
    },
    Helper {
        file: "my.java",
        definitions: "class two { static int get() { return 2; } }",
        call: "two.get()",
        other_error: "(1 +)",
    },
    Helper {
        file: "my.js",
        definitions: "const two = () => 2;",
        call: "two()",
        other_error: "w[5].length",
    },
    Helper { file: "my.ts", definitions: "const two = 2;", call: "two", other_error: "absent" },
    Helper {
        file: "my.go",
        definitions: "func two() int { return 2 }",
        call: "two()",
        other_error: "absent",
    },
];

fn outside_markers(&Helper { file, definitions, call, other_error }: &Helper) {
    let (_, right) = right_solutions().find(|(name, _)| *name == file).unwrap();
    let comment = if file == "my.py" { "#" } else { "//" };
    let is_told = |answer: &str, status| {
        let (before, after) = right.rsplit_once('2').unwrap();
        let source = format!("{definitions}\n{comment} @lc code=start\n{before}{answer}{after}");
        let output = judge(file, &source, status);
        (output.out + &output.err).contains("`two` on line 1 is outside the plug-in's markers")
    };
    assert!(is_told(call, 1));
    assert!(!is_told(other_error, 1));
}

#[track_caller]
fn judge(file: &str, source: &str, status: i32) -> Output {
    directory(file, source).ladder(&format!("judge {file} --cases mine.yaml")).exits(status)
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
        .prints(&format!("{file}:1:"));
    if file == "my.cpp" {
        judge(file, &right.replace("};", "}"), 1).prints("my.cpp:6:2: error: expected ';'");
    }
    if file == "my.py" {
        judge(file, &format!("import no_such_module\n{right}"), 1).prints("my.py:1");
    } else {
        let twice = if file == "my.cpp" { "redefinition of" } else { "duplicate" };
        judge(file, &right.repeat(2), 1).prints(twice);
        judge(file, &right.replacen('}', "", 1), 1)
            .prints(&format!("{file}:"))
            .never_prints("ladder_main");
    }
}
