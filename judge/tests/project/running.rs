//! `ladder run`, and the commands that a rejection suggests.

use serde_json::{Value, json};

use crate::support::{CLASSIC, Directory, Output, rust_with};

fn directory_with(prelude: &str) -> Directory {
    Directory::new().with("my.rs", rust_with(prelude))
}

fn rerun_arguments(output: &Output) -> &str {
    output.out.rsplit_once("Rerun: ladder ").unwrap().1.trim_end()
}

#[test]
fn the_examples_are_run_with_all_their_prints() {
    let directory = directory_with(
        "println!(\"{} words\", word_list.len()); if word_list.len() == 5 { return 5; }",
    );
    insta::assert_snapshot!(directory.ladder("run my.rs").exits(1).out);
    let lines = directory.ladder("run my.rs --json").exits(1).out;
    let fields = lines.lines().map(|line| {
        let line: Value = line.parse().unwrap();
        json!(["verdict", "expected", "actual", "printed"].map(|key| &line[key]))
    });
    assert!(fields.eq([json!(["AC", 5, 5, "6 words\n"]), json!(["WA", 0, 5, "5 words\n"])]));

    let talkative = directory_with("for line in 0..2_000 { println!(\"line {line}\"); }");
    assert_eq!(talkative.ladder("run my.rs a b b").exits(0).out.matches("│ line").count(), 2_000);
}

#[test]
fn an_input_is_words_a_list_or_a_case() {
    let directory =
        directory_with("").with("cases/mine.yaml", CLASSIC).with("far/away.yaml", CLASSIC);
    for input in [
        "hit cog hot dot dog cog",
        r#"hit cog '["hot","dot","dog","cog"]'"#,
        "--case mine",
        "--case examples/hit-to-cog",
        "--case far/away.yaml",
        "--cases far --case away",
    ] {
        assert_eq!(
            directory.ladder(&format!("run my.rs --json {input}")).exits(0).json()["actual"],
            5
        );
    }
    for (input, cause) in [
        ("hit cogs", "`cogs` has 4 letters"),
        ("hit hit hot", "the same word"),
        ("hit", "end word"),
        ("--case gone", "no case has that name"),
    ] {
        directory.ladder(&format!("run my.rs {input}")).exits(2).says(cause);
    }
}

#[test]
fn judge_takes_the_names_that_reports_print() {
    let directory = directory_with("").with("cases/mine.yaml", CLASSIC);
    for (names, total) in [
        ("mine", 1),
        ("traps/close-rivals/5", 1),
        ("examples --cases stress", 6),
        ("bench/chain/312", 1),
    ] {
        let report =
            directory.ladder(&format!("judge my.rs --json --cases {names}")).exits(0).json();
        assert_eq!(report["total"], total, "{names}");
    }
}

#[test]
#[ignore = "slow"]
fn every_suggested_command_and_saved_case_repeats_the_failure() {
    let remembers = "thread_local!(static LAST: std::cell::Cell<usize> = 0.into());";
    let larger_first =
        "- {begin: aa, end: bb, word_list: [ab, bb]}\n- {begin: a, end: b, word_list: [b]}\n";
    for (prelude, flags, command) in [
        ("if word_list.len() > 2 { return 9; }".into(), "--time-limit 5", "run my.rs a"),
        (
            "if word_list.len() > 200 { return 1; }".into(),
            "--cases stress --seed 5",
            "run my.rs --case stress",
        ),
        (format!("{remembers} if LAST.replace(1) == 1 {{ return 1; }}"), "", "judge my.rs"),
        (
            format!(
                "{remembers} if LAST.replace(word_list.len()) > word_list.len() {{ return 1; }}"
            ),
            "--cases two.yaml",
            "judge my.rs",
        ),
    ] {
        let directory = directory_with(&prelude).with("two.yaml", larger_first);
        let output = directory.ladder(&format!("judge my.rs --save kept {flags}")).exits(1);
        assert!(rerun_arguments(&output).starts_with(command), "{}", output.out);
        directory.ladder(rerun_arguments(&output)).exits(1).prints("Wrong Answer");
        directory.ladder("judge my.rs --cases kept").exits(1).prints("Wrong Answer");
    }
}
