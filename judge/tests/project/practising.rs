//! Starters, hints, help and completions.

use crate::support::Folder;

#[test]
fn a_starter_replaces_a_file_only_by_force_and_keeps_every_backup() {
    let folder = Folder::new().with("my.py", "first");
    folder.ladder("new my.py").exits(2).says("--force");
    assert_eq!(folder.read("my.py"), "first");
    folder.ladder("new my.py --force").exits(0).prints("my.py.bak");
    assert!(folder.read("my.py").contains("def ladderLength"));
    folder.write("my.py", "second");
    folder.ladder("new my.py --force").exits(0);
    assert_eq!(
        (folder.read("my.py.bak"), folder.read("my.py.bak.2")),
        ("first".into(), "second".into())
    );
    assert_eq!(folder.names_in(""), ["data", "my.py", "my.py.bak", "my.py.bak.2"]);
}

#[test]
fn a_starter_needs_a_known_extension() {
    Folder::new().ladder("new my.rb").exits(2).says("must end in .rs, .cpp, .py, .java");
}

#[test]
fn the_next_command_is_quoted_for_the_shell() {
    Folder::new()
        .ladder("new 'new folder/my $x.rs'")
        .exits(0)
        .prints("ladder judge 'new folder/my $x.rs' --watch");
}

#[test]
fn each_hint_leads_to_the_next_and_the_last_to_the_approaches() {
    let folder = Folder::new();
    let mut arguments = "hint".to_owned();
    for number in 1..=5 {
        let output = folder.ladder(&arguments).exits(0);
        output.prints(&format!("Hint {number} of 5"));
        arguments = output.out.rsplit_once(": ladder ").unwrap().1.into();
    }
    let list = folder.ladder(&arguments).exits(0);
    for name in ["substitution", "pairwise", "buckets", "two-way"] {
        list.prints(name);
        folder
            .ladder(&format!("approaches {name}"))
            .exits(0)
            .prints("fn ladder_length")
            .prints("O(");
    }
    folder.ladder("hint 6").exits(2);
}

#[test]
fn a_follow_ups_hints_lead_to_its_answer() {
    let folder = Folder::new();
    for (question, hints, function) in
        [("one", 3, "fn find_ladder("), ("all", 4, "fn find_ladders(")]
    {
        let mut arguments = format!("hint --question {question}");
        for _ in 0..hints {
            let output = folder.ladder(&arguments).exits(0).out;
            arguments = output.rsplit_once(": ladder ").unwrap().1.into();
        }
        folder.ladder(&arguments).exits(0).prints(function);
    }
}

#[test]
fn the_help_is_one_screen() {
    let help = Folder::new().ladder("--help").exits(0).out;
    assert!(help.lines().count() < 25 && help.lines().all(|line| line.len() <= 80), "{help}");
    insta::assert_snapshot!(help);
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let folder = Folder::new();
    let [bash, zsh, fish] = ["bash", "zsh", "fish"]
        .map(|shell| folder.ladder(&format!("completions {shell}")).exits(0));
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
        let help = folder.ladder(&format!("{command} --help")).exits(0).out;
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("ladder {command}")),
            "{help}"
        );
        bash.prints(&format!("ladder,{command})"));
        zsh.prints(&format!("({command})\n"));
        fish.prints(&format!(" -a \"{command}\""));
    }
}
