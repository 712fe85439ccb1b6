//! What needs a real terminal: the keys of `--watch`, and reports that must fit one screen.

use libtest_mimic::Trial;

use crate::support::terminal::Terminal;
use crate::support::{CLASSIC, Folder, rust_with, trial_unless};

const KEYS_LINE: &str = "q quit";

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 3] = [
        ("terminal/watch takes keys", keys),
        ("terminal/its settings are put back after Ctrl-C", interrupted),
        ("terminal/a rejection fits 24 rows of 80 columns", one_screen),
    ];
    tests.map(|(name, test)| trial_unless(Terminal::missing(), name, test)).into()
}

fn watch(folder: &Folder) -> Terminal {
    folder.write("my.rs", rust_with("println!(\"from {begin_word}\"); if true { return 9; }"));
    folder.write("a.yaml", CLASSIC);
    let mut terminal = Terminal::start(folder.ladder("judge my.rs --cases a.yaml --watch"));
    assert!(terminal.wait_for(KEYS_LINE).contains("Wrong Answer"));
    terminal
}

fn assert_restored(terminal: &mut Terminal) {
    assert!(terminal.wait_for("echoe").contains(" icanon iexten echo "));
}

fn keys() {
    let folder = Folder::new();
    let mut terminal = watch(&folder);
    for (key, shows) in [("h", "Hint 1 of"), ("h", "Hint 2 of"), ("r", "│ from a"), ("j", "Why:")]
    {
        let shown = terminal.press(key).wait_for(KEYS_LINE);
        assert!(shown.contains(shows), "{shown}");
    }
    folder.write("my.rs", rust_with(""));
    terminal.wait_for("Accepted");
    terminal.press("q").wait_for("exit status 0");
    assert_restored(&mut terminal);
}

fn interrupted() {
    let folder = Folder::new();
    let mut terminal = watch(&folder);
    terminal.press("\x03").wait_for("exit status 130");
    assert_restored(&mut terminal);
}

fn one_screen() {
    let floods = "for line in 0..99 { println!(\"{}\", line.to_string().repeat(99)); }";
    let needs_long_words = "begin_word.len() == 10 && word_list.len() > 5";
    for mistake in ["return 99;", "panic!(\"{}\", \"many lines\\n\".repeat(99));"] {
        let folder = Folder::new();
        folder.ladder("new my.rs").exits(0);
        folder
            .write("my.rs", rust_with(&format!("if {needs_long_words} {{ {floods} {mistake} }}")));
        let shown = Terminal::start(folder.ladder("judge my.rs")).wait_for("exit status 1");
        // What is before the verdict is the progress line, which has been erased.
        let report = &shown[shown.find("Wrong Answer").or(shown.find("Runtime Error")).unwrap()..];
        let rows: usize = report.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 24 && report.contains("Rerun:") && report.contains("Round:"), "{report}");
    }
}
