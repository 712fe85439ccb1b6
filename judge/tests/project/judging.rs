//! `ladder judge`: which cases it runs, and what it says.

use serde_json::json;

use crate::support::{CLASSIC, Directory, rust_with, steady};

const NEVER_FINDS_ONE: &str = "if !begin_word.is_empty() { return 0; }";

fn directory_with(prelude: &str) -> Directory {
    Directory::new().with("my.rs", rust_with(prelude))
}

#[test]
fn own_cases_add_to_the_built_in_ones_and_copies_count_once() {
    let directory = directory_with("");
    let total = |arguments: &str| {
        directory.ladder(&format!("judge my.rs --json {arguments}")).exits(0).json()["total"]
            .as_u64()
            .unwrap()
    };
    let built_in = total("");
    directory.write("cases/mine.yaml", CLASSIC);
    directory.write(
        "cases/edges/ties.yaml",
        std::fs::read(crate::support::in_checkout("cases/edges/ties.yaml")).unwrap(),
    );
    assert_eq!(
        (total(""), total("--cases cases"), total("--cases cases/mine.yaml")),
        (built_in + 1, 2, 1)
    );
    assert_eq!(directory.names_in(""), ["cases", "my.rs"]);
}

#[test]
fn accepted_ends_in_a_summary() {
    let output = directory_with("").ladder("judge my.rs").exits(0);
    insta::assert_snapshot!(steady(&(output.err + &output.out)));
}

#[test]
fn a_rejection_is_reported_whole() {
    let directory =
        directory_with("println!(\"from {begin_word}\"); if end_word.contains('z') { return 0; }");
    directory.write(
        "mine/z.yaml",
        "description: Ends in z.\nbegin: fit\nend: fez\nword_list: [fiz, fez]\n",
    );
    for (name, flag) in [("rejection", ""), ("verbose_rejection", "--verbose")] {
        let report = directory.ladder(&format!("judge my.rs --cases mine {flag}")).exits(1).out;
        insta::assert_snapshot!(name, steady(&report));
    }
}

#[test]
fn three_mistakes_at_most_get_a_report_and_other_failures_a_line() {
    let prelude = r#"match begin_word.len() {
            1 => return 9,
            2 => panic!("two"),
            3 => return 0,
            4 => std::process::exit(3),
            _ => {}
        }"#;
    let case = |word: &str| format!("{{begin: {word}a, end: {word}b, word_list: [{word}b]}}\n");
    let cases = ["", "c", "d", "cc", "ccc", "cccc"].map(case).join("---\n");
    let directory = directory_with(prelude).with("mine.yaml", cases);
    insta::assert_snapshot!(directory.ladder("judge my.rs --cases mine.yaml --all").exits(1).out);
}

#[test]
#[ignore = "slow"]
fn a_leak_that_leetcode_would_bear_is_accepted_with_a_note() {
    let leaking = |bytes: usize| {
        let directory =
            directory_with(&format!("std::hint::black_box(vec![1u8; {bytes}].leak());"));
        (directory.ladder("judge my.rs --memory-limit 64"), directory)
    };
    let (slowly, _directory) = leaking(100_000);
    slowly.exits(0).prints("Memory builds up from call to call");
    let (quickly, _directory) = leaking(10_000_000);
    quickly.exits(1).prints("Memory Limit Exceeded").prints("builds up");
}

#[test]
#[ignore = "slow"]
fn a_quadratic_solution_is_told_so_and_a_linear_one_is_not() {
    let directory = directory_with("");
    directory.ladder("judge my.rs").exits(0).never_prints("quadratic");
    directory.write("my.rs", directory.ladder("approaches pairwise").exits(0).out);
    directory.ladder("judge my.rs").exits(0).prints("Your time is quadratic");
}

#[test]
#[ignore = "slow"]
fn a_crash_on_the_short_chain_is_no_sign_of_quadratic_time() {
    let linear_but_for_a_crash = "if word_list.len() == 500 && begin_word.len() == 10 { panic!(); }
    if word_list.len() > 500 {
        for step in 0..word_list.len() * 20_000 { std::hint::black_box(step); }
    }";
    directory_with(linear_but_for_a_crash).ladder("judge my.rs").exits(0).never_prints("quadratic");
}

#[test]
fn small_cases_go_first_and_the_first_failure_stops_the_run_unless_all() {
    let directory = directory_with(NEVER_FINDS_ONE)
        .with("mine/a.yaml", CLASSIC)
        .with("mine/b.yaml", "begin: a\nend: b\nword_list: [b]\n")
        .with("mine/c.yaml", "begin: a\nend: b\nword_list: [c, d]\n");
    let first = directory.ladder("judge my.rs --cases mine --json").exits(1).json();
    assert_eq!(
        (&first["passed"], &first["total"], &first["failure"]["case"]),
        (&json!(0), &json!(3), &json!("b"))
    );
    let all = directory.ladder("judge my.rs --cases mine --json --all").exits(1).json();
    assert_eq!((&all["passed"], &all["failures"][1]["case"]), (&json!(1), &json!("a")));
}

#[test]
fn cases_are_translated_between_rules_or_skipped_visibly() {
    let lintcode = "begin: aa\nend: bb\nword_list: [ab]\nexpected: 3\nrules: lintcode\n";
    let same_ends = "begin: a\nend: a\nword_list: [b]\nexpected: 1\nrules: lintcode\n";
    let directory = directory_with("")
        .with("mine/a.yaml", lintcode)
        .with("mine/same.yaml", same_ends)
        .with("plain.yaml", "begin: aa\nend: bb\nword_list: [ab]\nexpected: 0\n");
    directory
        .ladder("judge my.rs --cases mine")
        .exits(0)
        .prints("1 of 1 chosen case")
        .prints("Skipped same");
    directory.ladder("judge my.rs --cases mine/same.yaml").exits(2).says("no case can be judged");
    let failure =
        directory.ladder("judge my.rs --cases plain.yaml --rules lintcode --json").exits(1).json()
            ["failure"]
            .take();
    assert_eq!(
        (&failure["actual"], &failure["diagnosis"]["kind"]),
        (&json!(0), &json!("end-required"))
    );
}

#[test]
fn a_fault_that_is_not_the_solutions_gets_no_verdict() {
    let directory = directory_with("")
        .with("bad/a.yaml", CLASSIC.replace('5', "6"))
        .with("none/notes.txt", "")
        .with("empty.py", "\n")
        .with("my.txt", "text");
    for (arguments, cause) in [
        ("my.rs --cases bad", "a.yaml:4: `expected` is 6"),
        ("my.rs --cases none", "no cases"),
        ("my.rs --cases gone", "gone: cannot read it"),
        ("gone.rs", "gone.rs: cannot read it"),
        ("empty.py", "the file is empty"),
        ("my.txt", "cannot tell the language"),
        ("my.rs --time-limit 0", "seconds"),
        ("my.rs --time-limit nan", "seconds"),
    ] {
        let output = directory.ladder(&format!("judge {arguments}")).exits(2);
        assert_eq!(output.says(cause).out, "");
    }
}

#[test]
#[ignore = "slow"]
fn a_timeout_that_does_not_recur_is_forgiven_and_hurries_no_later_case() {
    let directory = Directory::new();
    let prelude = format!(
        r#"if word_list.len() == 2 && std::fs::File::create_new({:?}).is_ok() {{ std::thread::park(); }}
        if word_list.len() == 6 {{ std::thread::sleep(std::time::Duration::from_millis(500)); return 0; }}"#,
        directory.path("stalled")
    );
    directory.write("my.rs", rust_with(&prelude));
    directory.write("mine.yaml", format!("begin: a\nend: b\nword_list: [b]\n---\nbegin: a\nend: b\nword_list: [b, c]\n---\n{CLASSIC}"));
    let report =
        directory.ladder("judge my.rs --cases mine.yaml --time-limit 2.6 --json").exits(1).json();
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("WA"), &json!(2)));
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    for (file, advice) in [
        ("my.rs", "rustup"),
        ("my.cpp", "g++"),
        ("my.py", "Python 3"),
        ("my.java", "JDK"),
        ("my.js", "Node"),
        ("my.ts", "Node"),
        ("my.go", "Go"),
    ] {
        let directory = Directory::new();
        directory.ladder(&format!("new {file}")).exits(0);
        directory
            .ladder(&format!("judge {file}"))
            .env("PATH", directory.path(""))
            .exits(2)
            .says("Install")
            .says(advice);
    }
}

#[test]
#[ignore = "slow"]
fn a_timeout_on_a_large_case_leaves_time_for_the_other_large_ones() {
    let directory = directory_with("while begin_word.len() == 3 { std::hint::black_box(0); }");
    let judge = "judge my.rs --all --json --time-limit 4 --cases large/dense --cases large/chain";
    let report = directory.ladder(judge).exits(1).json();
    assert!(report["verdict"] == "TLE" && report["passed"] == 1, "{report}");
}

#[test]
fn stress_finds_what_no_case_does_and_its_seed_repeats() {
    let directory = directory_with(
        "if word_list.len() == 3 && word_list[0] == \"bb\" && word_list[1] == \"aa\" { return 9; }",
    );
    let judge =
        |seed: u64| directory.ladder(&format!("judge my.rs --json --seed {seed}")).exits(1).json();
    let (first, second) = (judge(5), judge(5));
    assert_eq!(
        (&first["failure"]["case"], &first["stress"]["seed"]),
        (&json!("stress"), &json!(5))
    );
    assert_eq!(first["failure"], second["failure"]);
}

#[test]
fn a_bug_that_needs_a_long_list_is_found() {
    let ends = "begin_word.bytes().zip(end_word.bytes())";
    let apart = format!("{ends}.filter(|(a, b)| a != b).count()");
    for bug in [
        "word_list.len() > 4_000 && !word_list.contains(&end_word)".to_owned(),
        format!("word_list.len() > 4_000 && {apart} == 1"),
        "word_list.len() > 200 && begin_word == \"salt\" && end_word == \"slat\"".to_owned(),
    ] {
        let directory = directory_with(&format!("if {bug} {{ return 1; }}"));
        directory.ladder("judge my.rs --cases stress").exits(1).prints("Wrong Answer on stress");
    }
}

#[test]
fn colour_is_for_terminals_and_prints_cannot_control_one() {
    let directory = directory_with(&format!("println!(\"\\x1b[2J\\u{{9b}}\"); {NEVER_FINDS_ONE}"));
    directory.ladder("judge my.rs").exits(1).never_prints("\x1b").prints("\\u{1b}[2J");
    directory.ladder("judge my.rs --json").exits(1).never_prints("\x1b").never_prints("\u{9b}");
    directory
        .ladder("judge my.rs")
        .env("CLICOLOR_FORCE", "1")
        .exits(1)
        .prints("\x1b[31mWrong Answer")
        .never_prints("\x1b[2J");
    directory
        .ladder("judge my.rs")
        .env("CLICOLOR_FORCE", "1")
        .env("NO_COLOR", "1")
        .exits(1)
        .never_prints("\x1b");
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let directory = directory_with(NEVER_FINDS_ONE).with("cases/a.yaml", CLASSIC);
    for (arguments, status) in [
        ("judge my.rs", 1),
        ("check --json", 0),
        ("hint", 0),
        ("completions bash", 0),
        ("solve a b b", 0),
    ] {
        let mut call = directory.ladder(arguments);
        call.command.stdout(std::io::pipe().unwrap().1);
        assert!(call.exits(status).err.lines().all(|line| line.starts_with("note: judging")));
    }
}

#[test]
fn counts_say_what_was_run() {
    let wrong = rust_with("if word_list.len() == 1 { return 9; }");
    let directory = Directory::new().with("wrong.rs", wrong).with("right.rs", rust_with("")).with(
        "a.yaml",
        "- {begin: a, end: b, word_list: [b]}\n- {begin: c, end: d, word_list: [d, e]}\n",
    );
    let stopped = directory.ladder("judge wrong.rs --cases a.yaml").exits(1);
    stopped.prints("Stopped at a failure: 0 passed, 1 not run").never_prints("0 of 2");
    let whole = directory.ladder("judge wrong.rs --cases a.yaml --all").exits(1);
    whole.prints("1 of 2 cases passed.").never_prints("Stopped");

    let chosen = directory.ladder("judge right.rs --cases a.yaml").exits(0);
    chosen.prints("2 of 2 chosen cases").never_prints("Accepted");
    assert_eq!(
        directory.ladder("judge right.rs --cases a.yaml --json").exits(0).json()["verdict"],
        "AC"
    );
}
