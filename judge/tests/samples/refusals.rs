//! Files that cannot be judged or compiled are told why, truly, in each language.

use std::path::Path;

use libtest_mimic::Trial;

use crate::behaviours::{folder, right_solutions};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let first_four = right_solutions().take(4);
    let trial = |(file, right): (&'static str, String)| {
        trial_for(Path::new(file), format!("{file}/files that cannot be judged"), move || {
            unjudgeable(file, &right)
        })
    };
    first_four.map(trial).collect()
}

fn unjudgeable(file: &str, right: &str) {
    let judge = |source: &str, status| {
        folder(file, source).ladder(&format!("judge {file} --cases mine.yaml")).exits(status)
    };
    let owned_by = |owner: &str| {
        let declaration =
            if file == "my.rs" { format!("struct {owner};\n") } else { String::new() };
        declaration + &right.replace("Solution", owner)
    };
    judge(&owned_by("Only"), 0);
    judge(&(owned_by("First") + &owned_by("Second")), 2)
        .says("several solutions, in `First` and `Second`");
    judge(&right.replace("ladder", "stair"), 2).says(&format!("{file}: there is no"));
    judge(&format!("Here is my solution to the problem\n\n{right}"), 1)
        .prints("Compile Error")
        .prints("line 1 looks like prose");
    if file == "my.rs" {
        judge(
            &format!(
                "use maplit::hashset;\n{}",
                right.replace("2\n", "hashset![1, 2].len() as i32\n")
            ),
            1,
        )
        .prints("a macro from another crate")
        .prints("line 1 imports `maplit`");
    }
    let comment = if file == "my.py" { "#" } else { "//" };
    let marked = format!(
        "import x\n{comment} @lc code=start\n{}",
        right.replace("2\n", "x\n").replace("2;", "x;")
    );
    judge(&marked, 1).prints("the import on line 1 is outside");
    if file == "my.cpp" {
        judge(&right.replace("};", "}"), 1).prints("my.cpp:6:2: error: expected ';'");
    }
    if file == "my.py" {
        judge(&format!("import no_such_module\n{right}"), 1)
            .prints("my.py:1")
            .prints("fails as it loads");
    } else {
        judge(&right.repeat(2), 1).prints("several solutions of the same name");
        judge(&right.replacen('}', "", 1), 1).prints("Compile Error").prints(&format!("{file}:"));
    }
}
