//! Starters, hints, help and completions.

use crate::support::Directory;

#[test]
fn a_starter_replaces_a_file_only_by_force_and_keeps_every_backup() {
    let directory = Directory::new().with("my.py", "first");
    directory.ladder("new my.py").exits(2).says("--force");
    assert_eq!(directory.read("my.py"), "first");
    directory.ladder("new my.py --force").exits(0).prints("my.py.bak");
    assert!(directory.read("my.py").contains("def ladderLength"));
    directory.write("my.py", "second");
    directory.ladder("new my.py --force").exits(0);
    assert_eq!(
        (directory.read("my.py.bak"), directory.read("my.py.bak.2")),
        ("first".into(), "second".into())
    );
    assert_eq!(directory.names_in(""), ["data", "my.py", "my.py.bak", "my.py.bak.2"]);
}

#[test]
fn a_starter_needs_a_known_extension() {
    Directory::new().ladder("new my.rb").exits(2).says("must end in .rs, .cpp, .py, .java");
}

#[test]
fn the_next_command_is_quoted_for_the_shell() {
    Directory::new()
        .ladder("new 'new directory/my $x.rs'")
        .exits(0)
        .prints("ladder judge 'new directory/my $x.rs' --watch");
}

#[test]
fn each_hint_leads_to_the_next_and_the_last_to_the_approaches() {
    let directory = Directory::new();
    let mut arguments = "hint".to_owned();
    for number in 1..=5 {
        let output = directory.ladder(&arguments).exits(0);
        output.prints(&format!("Hint {number} of 5"));
        arguments = output.out.rsplit_once(": ladder ").unwrap().1.into();
    }
    let list = directory.ladder(&arguments).exits(0);
    for name in ["substitution", "pairwise", "buckets", "two-way"] {
        list.prints(name);
        directory
            .ladder(&format!("approaches {name}"))
            .exits(0)
            .prints("fn ladder_length")
            .prints("O(");
    }
    directory.ladder("hint 6").exits(2);
}

#[test]
fn a_follow_ups_hints_lead_to_its_answer() {
    let directory = Directory::new();
    for (question, hints, function) in
        [("one", 3, "fn find_ladder("), ("all", 4, "fn find_ladders(")]
    {
        let mut arguments = format!("hint --question {question}");
        for _ in 0..hints {
            let output = directory.ladder(&arguments).exits(0).out;
            arguments = output.rsplit_once(": ladder ").unwrap().1.into();
        }
        directory.ladder(&arguments).exits(0).prints(function);
    }
}

#[test]
fn the_help_is_one_screen() {
    let help = Directory::new().ladder("--help").exits(0).out;
    assert!(help.lines().count() < 25 && help.lines().all(|line| line.len() <= 80), "{help}");
    insta::assert_snapshot!(help);
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let directory = Directory::new();
    let [bash, zsh, fish] = ["bash", "zsh", "fish"]
        .map(|shell| directory.ladder(&format!("completions {shell}")).exits(0));
    for command in [
        "new",
        "judge",
        "run",
        "locate",
        "history",
        "hint",
        "approaches",
        "review",
        "add",
        "check",
        "solve",
        "bench",
        "completions",
    ] {
        let help = directory.ladder(&format!("{command} --help")).exits(0).out;
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("ladder {command}")),
            "{help}"
        );
        bash.prints(&format!("ladder,{command})"));
        zsh.prints(&format!("({command})\n"));
        fish.prints(&format!(" -a \"{command}\""));
    }
}
