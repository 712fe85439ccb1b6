//! The README's first two commands in a fresh clone of the latest commit, with nothing built.

use std::cell::RefCell;

use crate::baselines::{RELEASE, bare_package, cargo_in, clone_into};
use crate::medians;
use crate::support::Folder;

const ROUNDS: usize = 3;
const FOUR_CRATES: &str = r#"
serde_yaml = "0.9"
similar = "3"
walkdir = "3"
libtest-mimic = "0.8"
"#;

pub fn run() {
    let fresh_clones = |revision: &str| {
        let folders: Vec<Folder> = (0..ROUNDS).map(|_| Folder::new()).collect();
        folders.iter().for_each(|folder| clone_into(&folder.path(""), revision));
        RefCell::new(folders)
    };
    let first_two_commands = |clones: &RefCell<Vec<Folder>>| {
        let clone = clones.borrow_mut().pop().unwrap();
        cargo_in(&clone, "ladder new src/solution.rs --force").exits(0);
        cargo_in(&clone, "test").exits(101).prints("Wrong Answer");
    };
    let bare = || {
        cargo_in(&bare_package(FOUR_CRATES).with("src/lib.rs", ""), "test").exits(0);
    };

    let (ours, released) = (fresh_clones("HEAD"), fresh_clones(RELEASE));
    let times =
        medians(ROUNDS, &[&|| first_two_commands(&ours), &|| first_two_commands(&released), &bare]);
    println!("`cargo ladder new` and `cargo test`, from a fresh clone: {:.0} s", times[0]);
    for (baseline, time) in [(RELEASE, times[1]), ("a bare package of four crates", times[2])] {
        println!("  {:.2} times {baseline} ({time:.0} s)", times[0] / time);
    }
}
