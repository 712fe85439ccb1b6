//! What needs a real terminal: the keys of `--watch`, and reports that must fit one screen.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::terminal::Terminal;
use crate::support::{CLASSIC, Directory, rust_with, trial_unless};
use crate::trial_for;

const KEYS_LINE: &str = "q quit";

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 9] = [
        ("terminal/watch takes keys", keys),
        ("terminal/each run of a watch replaces the last", clean_screen),
        ("terminal/a watch keeps to a mock round", mock_round),
        ("terminal/a long debrief leaves the verdict in view", long_debrief),
        ("terminal/a watch wraps rows between words", whole_words),
        ("terminal/a few lines of prints are never cut", few_prints),
        ("terminal/many files show their progress", many_files),
        ("terminal/its settings are put back after Ctrl-C", interrupted),
        ("terminal/a rejection fits 24 rows of 80 columns", one_screen),
    ];
    let mut trials =
        Vec::from(tests.map(|(name, test)| trial_unless(Terminal::missing(), name, test)));
    let name = "terminal/a key traces the failing input";
    trials.push(match Terminal::missing() {
        None => trial_for(Path::new("my.py"), name.into(), trace_key),
        missing => trial_unless(missing, name, trace_key),
    });
    trials
}

fn watch(directory: &Directory) -> Terminal {
    directory.write("my.rs", rust_with("println!(\"from {begin_word}\"); if true { return 9; }"));
    directory.write("a.yaml", CLASSIC);
    let mut terminal = Terminal::start(directory.ladder("judge my.rs --cases a.yaml --watch"));
    assert!(terminal.wait_for(KEYS_LINE).contains("Wrong Answer"));
    terminal
}

fn assert_restored(terminal: &mut Terminal) {
    assert!(terminal.wait_for("echoe").contains(" icanon iexten echo "));
}

fn keys() {
    let directory = Directory::new();
    let mut terminal = watch(&directory);
    for (key, shows) in [("h", "Hint 1 of"), ("h", "Hint 2 of"), ("r", "│ from a"), ("j", "Why:")]
    {
        let shown = terminal.press(key).wait_for(KEYS_LINE);
        assert!(shown.contains(shows), "{shown}");
    }
    directory.write("my.rs", rust_with(""));
    terminal.wait_for("Passed");
    terminal.press("q").wait_for("exit status 0");
    assert_restored(&mut terminal);
}

fn clean_screen() {
    let floods = "for line in 0..99 { println!(\"{}\", line.to_string().repeat(99)); }";
    let crash = format!("{floods} if true {{ panic!(\"{{}}\", \"many lines\\n\".repeat(99)); }}");
    let directory = Directory::new().with("my.rs", rust_with(&crash)).with("a.yaml", CLASSIC);
    let watch = directory.ladder("judge my.rs --cases a.yaml --watch").env("NO_COLOR", "1");
    let mut terminal = Terminal::start(watch);
    terminal.screen_with(&["Runtime Error", "word_list", "Rerun:", KEYS_LINE]);
    for number in 1..=5 {
        let hint = format!("Hint {number} of");
        let screen = terminal.press("h").screen_with(&[&hint, KEYS_LINE]);
        assert!(screen.starts_with("Runtime Error") && screen.contains("+ actual"), "{screen}");
        assert_eq!(screen.matches("Hint ").count(), 1, "{screen}");
    }
    terminal.press("t").screen_with(&["Variables after each pass", ": Runtime Error", KEYS_LINE]);

    directory.write("my.rs", rust_with(&"let _: u8 = \"a long row of text\"; ".repeat(30)));
    let screen = terminal.screen_with(&["Compile Error", KEYS_LINE]);
    assert!(screen.starts_with("Compile Error"), "{screen}");
    directory.write("my.rs", rust_with(""));
    let screen = terminal.screen_with(&["Passed", KEYS_LINE]);
    assert!(!screen.contains("Error") && !screen.contains("Hint"), "{screen}");
}

fn mock_round() {
    let directory = Directory::new();
    directory.ladder("new my.rs --mock").exits(0);
    directory.ladder("hint").exits(0);
    let mut terminal = watch(&directory);
    assert!(!terminal.screen_with(&["Mock round", "counts as helped", KEYS_LINE]).contains("Why:"));
    assert!(!terminal.press("h").screen_with(&["word_list", "Hint 2", KEYS_LINE]).contains("Why:"));
    directory.ladder("hint").exits(0).prints("Hint 3");
    terminal.press("l").screen_with(&["Why:", "my.rs:", KEYS_LINE]);
}

fn long_debrief() {
    let directory = Directory::new();
    directory.ladder("new my.rs --mock").exits(0);
    for answer in ["0", "-1", "9", "end_word.len() as i32"] {
        directory.write("my.rs", rust_with(&format!("if true {{ return {answer}; }}")));
        directory.ladder("judge").exits(1);
    }
    directory.write("my.rs", rust_with(""));
    let mut terminal = Terminal::start(directory.ladder("judge --watch"));
    let screen = terminal.screen_with(&["my.rs: Accepted", "Next question", KEYS_LINE]);
    assert!(!screen.contains("round over"), "the debrief is not long:\n{screen}");
}

fn whole_words() {
    let file = format!("{}.rs", "a".repeat(70));
    let directory = Directory::new().with(&file, rust_with("if true { return 9; }"));
    let watch = directory.ladder(&format!("judge {file} --cases examples --watch"));
    let screen = Terminal::start(watch).screen_with(&["Wrong Answer on", KEYS_LINE]);
    // A command is still one line, in which the file's name starts the second row.
    assert!(screen.lines().any(|line| line.find(&file) == Some(80)), "{screen}");
}

fn few_prints() {
    let prints = "for line in 1..=5 { println!(\"line {line}\"); } if true { return 9; }";
    let directory = Directory::new().with("my.rs", rust_with(prints));
    let mut terminal = Terminal::start(directory.ladder("judge my.rs --watch"));
    let screen = terminal.screen_with(&["Wrong Answer on", "Why:", KEYS_LINE]);
    assert_eq!(screen.matches("│ line ").count(), 5, "{screen}");
}

fn trace_key() {
    let directory = Directory::new().with("a.yaml", CLASSIC);
    directory.ladder("new my.py --mock").exits(0);
    directory.write("my.py", include_str!("../solutions/wrong_answer/counts-changes.py"));
    let mut terminal = Terminal::start(directory.ladder("judge --cases a.yaml --watch"));
    terminal.screen_with(&["t trace", KEYS_LINE]);
    terminal.press("t").screen_with(&["a right search", "word_list", KEYS_LINE]);
    assert_eq!(directory.ladder("history --json").exits(0).json()["rounds"][0]["helped"], true);
}

fn many_files() {
    let directory = Directory::new().with("a.rs", rust_with("")).with("b.rs", rust_with("let"));
    let mut terminal = Terminal::start(directory.ladder("judge a.rs b.rs --cases examples"));
    terminal.wait_for("2/2 b.rs: compiling");
    let screen = terminal.screen_with(&["Of 2 files"]);
    assert!(!screen.contains("compiling"), "{screen}");
}

fn interrupted() {
    let directory = Directory::new();
    let mut terminal = watch(&directory);
    terminal.press("\x03").wait_for("exit status 130");
    assert_restored(&mut terminal);
}

fn one_screen() {
    let floods = "for line in 0..99 { println!(\"{}\", line.to_string().repeat(99)); }";
    let needs_long_words = "begin_word.len() == 10 && word_list.len() > 5";
    for mistake in ["return 99;", "panic!(\"{}\", \"many lines\\n\".repeat(99));"] {
        let directory = Directory::new();
        directory.ladder("new my.rs").exits(0);
        directory
            .write("my.rs", rust_with(&format!("if {needs_long_words} {{ {floods} {mistake} }}")));
        let shown = Terminal::start(directory.ladder("judge my.rs")).wait_for("exit status 1");
        // What is before the verdict is the progress line, which has been erased.
        let report = &shown[shown.find("Wrong Answer").or(shown.find("Runtime Error")).unwrap()..];
        let rows: usize = report.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 24 && report.contains("Rerun:") && report.contains("Round:"), "{report}");
    }
}
