//! A line that an explanation names, as an editor or a script finds it.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::Directory;
use crate::trial_for;

const FILE: &str = "my dir/my.py";
const SOURCE: &str = "\
def ladderLength(begin, end, words):
    unused, length = set(words), 1
    level = set(begin)
    while level and end not in level:
        level = {b for a in level for b in unused if sum(x != y for x, y in zip(a, b)) == 1}
        unused -= level
        length += 1
    return length if level else 0
";

pub fn trials() -> Vec<Trial> {
    let name = "named lines/have a row and a field, except in a mock round";
    vec![trial_for(Path::new(FILE), name.into(), row_and_field)]
}

fn row_and_field() {
    let directory = Directory::new().with(FILE, SOURCE);
    let judge = |flags: &str| directory.ladder(&format!("judge '{FILE}' {flags}")).exits(1);
    let report = judge("--json").json();
    assert_eq!(report["file"], FILE);
    assert_eq!([&report["line"], &report["failure"]["line"]], [3; 2]);
    judge("").prints(&format!("\n{FILE}:3: changing this line fixes every small input tried\n"));

    directory.ladder(&format!("new '{FILE}' --force --mock")).exits(0);
    directory.write(FILE, SOURCE);
    let report = judge("--json").json();
    assert!(report["line"].is_null() && report["failure"]["line"].is_null(), "{report}");
    judge("").never_prints(".py:").never_prints("set(begin)");
}
