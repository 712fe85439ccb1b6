//! `ladder judge --watch`.

use std::fs;

use crate::support::{CLASSIC, Directory, rust_with};

#[test]
fn saves_of_every_kind_are_judged_and_the_last_failure_goes_first() {
    let directory = Directory::new().with("my.rs", rust_with("")).with("mine/a.yaml", CLASSIC);
    directory.write("mine/b.yaml", "begin: a\nend: b\nword_list_file: words.txt\n");
    directory.write("mine/words.txt", "b\n");
    let watch = directory.ladder("judge my.rs --cases mine --watch --json").start();
    assert_eq!(watch.next_json()["verdict"], "AC");

    directory.write("mine/c.yaml", CLASSIC);
    assert_eq!(watch.next_json()["total"], 3);
    directory.write("mine/words.txt", "b\nc\n");
    assert_eq!(watch.next_json()["total"], 3);

    let save_by_renaming = |source: &str| {
        directory.write("draft", source);
        fs::rename(directory.path("draft"), directory.path("my.rs")).unwrap();
        watch.next_json()
    };
    assert_eq!(
        save_by_renaming(&rust_with("if word_list.len() > 4 { return 99; }"))["failure"]["case"],
        "a"
    );
    assert_eq!(save_by_renaming(&rust_with("let"))["verdict"], "CE");
    // Case `b` is smaller, and would otherwise be the first to fail.
    assert_eq!(
        save_by_renaming(&rust_with("if !word_list.is_empty() { return 99; }"))["failure"]["case"],
        "a"
    );
    directory.write("my.rs", rust_with(""));
    assert_eq!(watch.next_json()["passed"], 3);
}

#[test]
#[cfg(unix)]
fn a_save_cancels_the_run_and_ctrl_c_ends_the_watch() {
    use crate::support::{assert_all_die, family_in, spinning_family};

    let directory = Directory::new().with("a.yaml", CLASSIC);
    directory.write("my.rs", rust_with(""));
    let mut watch =
        directory.ladder("judge my.rs --cases a.yaml --watch --json --time-limit 300").start();
    assert_eq!(watch.next_json()["verdict"], "AC");
    directory.write("my.rs", rust_with("while !begin_word.is_empty() {}"));
    std::thread::sleep(std::time::Duration::from_secs(2));
    directory.write("my.rs", rust_with(""));
    assert_eq!(watch.next_json()["verdict"], "AC");

    // A save would not stop this one, since it reaches outside.
    directory.write("my.rs", spinning_family(&directory.path("ids")));
    let family = family_in(&directory.path("ids"));
    watch.signal("INT");
    assert_all_die(&family);
    assert_eq!(watch.child.wait().unwrap().code(), Some(130));
}

#[test]
fn the_judges_own_save_starts_no_run_and_a_retried_failure_counts_once() {
    let wrong =
        |answer: usize| rust_with(&format!("if !word_list.is_empty() {{ return {answer}; }}"));
    let directory = Directory::new().with("my.rs", wrong(98)).with("mine/a.yaml", CLASSIC);
    let watch =
        directory.ladder("judge my.rs --cases mine --save ./mine --watch --all --json").start();
    assert_eq!(watch.next_json()["total"], 1);
    // Long enough for a run that should not happen to show itself.
    std::thread::sleep(std::time::Duration::from_millis(700));
    directory.write("my.rs", wrong(99));
    let second = watch.next_json();
    assert_eq!((&second["failure"]["actual"], &second["total"]), (&99.into(), &2.into()));
    assert_eq!(second["failures"].as_array().unwrap().len(), 2);
}

#[test]
#[cfg(unix)]
fn the_watch_ends_when_its_reader_has_gone() {
    let directory = Directory::new().with("my.rs", rust_with("")).with("a.yaml", CLASSIC);
    let mut call = directory.ladder("judge my.rs --cases a.yaml --watch");
    let mut watch = call.command.spawn().unwrap();
    let mut first_word = [0; 6];
    std::io::Read::read_exact(&mut watch.stdout.take().unwrap(), &mut first_word).unwrap();
    assert_eq!(&first_word, b"Passed");
    crate::support::eventually("it ends", || watch.try_wait().unwrap().is_some());
    assert!(watch.wait().unwrap().success());
}

#[test]
fn a_file_that_is_not_there_is_not_watched() {
    Directory::new().ladder("judge gone.py --watch").exits(2).says("gone.py: cannot read it");
}
