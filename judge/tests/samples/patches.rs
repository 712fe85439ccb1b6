//! The commands and the patch that lead from a verdict to its fix work as they are printed.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::support::{Directory, rust_with, trial_unless};

const BUG: &str = "if end_word.len() >= 1 { return 0; } // déjà vu, à côté";

pub fn trials() -> Vec<Trial> {
    let lacks_git = which::which("git").is_err().then(|| "git is not installed".to_owned());
    vec![
        trial_unless(lacks_git.clone(), "patches/encodings and line ends", encodings),
        trial_unless(lacks_git, "patches/paths", paths),
        trial_unless(None, "patches/commands keep their flags", flags),
    ]
}

/// Applies the patch that `locate` prints for `file`, with Git's own flags.
fn apply(directory: &Directory, from: &str, file: &str, git_flags: &str) {
    let mut locate = directory.ladder("locate --fix");
    let located = locate.command.current_dir(directory.path(from)).arg(file).output().unwrap();
    let mut git = directory.call(Path::new("git"), &format!("{git_flags} apply"));
    git.command.current_dir(directory.path(from));
    git.input(located.stdout).exits(0);
}

fn wrong() -> String {
    rust_with(&format!("let _ = 0;\n{BUG}\nlet _ = 1; // naïve\x0c"))
}

fn encodings() {
    let savers: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replacen('\n', "\r\n", 2).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let directory = Directory::new().with("my.rs", wrong());
    let fixed = directory.ladder("locate my.rs --json").exits(1).json()["mended"].clone();
    for save in savers {
        directory.write("my.rs", save(&wrong()));
        apply(&directory, "", "my.rs", "");
        assert_eq!(fs::read(directory.path("my.rs")).unwrap(), save(fixed.as_str().unwrap()));
    }
}

fn paths() {
    let directory = Directory::new().with("sub/other", "");
    let absolute = directory.path("my own.rs").to_string_lossy().into_owned();
    for (from, file, git_flags) in
        [("", &*absolute, ""), ("", "sub/../my own.rs", ""), ("sub", "../my own.rs", "-C ..")]
    {
        directory.write("my own.rs", wrong());
        apply(&directory, from, file, git_flags);
        directory.ladder("run 'my own.rs' a b b").exits(0);
    }
    directory.write("my own.rs", wrong());
    let mut from_below = directory.ladder("locate '../my own.rs' --fix");
    from_below.command.current_dir(directory.path("sub"));
    from_below.exits(1).prints("Apply this with `git -C ");
}

fn flags() {
    let counts_changes = rust_with("").replace(
        "Right::ladder_length(begin_word, end_word, word_list)",
        "(Right::ladder_length(begin_word, end_word, word_list) - 1).max(0)",
    );
    let flags = "--cases stress --seed 9 --time-limit 5 --memory-limit 300 --compile-limit 90";
    let directory = Directory::new().with("my.rs", counts_changes).with("other.rs", wrong());
    let locate = format!("locate my.rs {flags}");
    directory.ladder(&format!("judge my.rs {flags}")).exits(1).prints(&format!("{locate} --fix\n"));
    directory.ladder(&locate).exits(1).prints("on stress").prints(&format!("{locate} --fix\n"));
    let table = directory.ladder(&format!("judge my.rs other.rs {flags}")).exits(1);
    table.prints(&format!("judge FILE {flags}\n"));
}
