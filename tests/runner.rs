//! Tests the `cargo test` runner, by starting this program again as that runner in another folder.

#[path = "cases.rs"]
mod cases;
mod support;

use std::process::ExitCode;
use std::{env, io};

use libtest_mimic::Arguments;
use support::{CLASSIC, Call, Folder, rust_with, trial_unless};

const ACT_AS_RUNNER: &str = "LADDER_ACT_AS_RUNNER";
const FAILED: i32 = 101;
const ONE_STEP: &str = "begin: a\nend: b\nword_list: [b]\n";

fn main() -> io::Result<ExitCode> {
    if env::var_os(ACT_AS_RUNNER).is_some() {
        return cases::main();
    }
    let tests: [(&str, fn()); 8] = [
        ("each_case_is_a_test_that_can_be_listed_and_filtered", listing_and_filtering),
        ("no_cases_is_a_failure", no_cases),
        ("a_bad_file_fails_alone_and_is_not_the_solutions_fault", bad_files),
        ("a_failure_shows_its_diff_lesson_and_rerun_command", failure_report),
        ("other_cases_go_on_after_every_kind_of_death", deaths),
        ("an_endless_loop_is_not_waited_for_on_every_case", endless_loop),
        ("kept_state_is_named", kept_state),
        ("ctrl_c_leaves_no_process", ctrl_c),
    ];
    let needs_signals = |name: &str| {
        (name.starts_with("ctrl_c") && !cfg!(unix)).then(|| "needs Unix signals".into())
    };
    let trials = tests.map(|(name, test)| trial_unless(needs_signals(name), name, test));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code())
}

fn checkout(prelude: &str) -> Folder {
    Folder::new().with("src/solution.rs", rust_with(prelude))
}

fn run(folder: &Folder, arguments: &str) -> Call {
    folder.call(&env::current_exe().unwrap(), arguments).env(ACT_AS_RUNNER, "1")
}

fn listing_and_filtering() {
    let folder = checkout("")
        .with("cases/b.yml", CLASSIC.replace("hit", "HIT"))
        .with("cases/a/two.yaml", format!("{CLASSIC}---\n{ONE_STEP}"));
    let listing = run(&folder, "--list --format terse").exits(0);
    assert_eq!(
        (listing.out.as_str(), listing.err.as_str()),
        ("a/two/1: test\na/two/2: test\nb: test\nstress: test\n", "")
    );
    run(&folder, "").exits(0).prints("4 passed").says("upper-case");
    run(&folder, "two").exits(0).prints("2 passed");
    run(&folder, "--exact a/two/2").exits(0).prints("1 passed");
}

fn no_cases() {
    run(&checkout(""), "").exits(FAILED).prints("cases: cannot read it");
    run(&checkout("").with("cases/notes.txt", ""), "").exits(FAILED).prints("no cases");
}

fn bad_files() {
    let folder = checkout("")
        .with("cases/a.yaml", "begin: [")
        .with("cases/b.yaml", CLASSIC)
        .with("cases/c.yaml", CLASSIC.replace(", cog]", "]"));
    let output = run(&folder, "").exits(FAILED);
    output
        .prints("2 passed; 2 failed")
        .prints("Bad case")
        .prints("the right answer is 0")
        .prints("rules: lintcode")
        .never_prints("Wrong Answer");
}

fn failure_report() {
    let counts_changes = "eprintln!(\"{} words\", word_list.len());
        if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";
    let folder = checkout(counts_changes).with("cases/my case.yaml", CLASSIC);
    let output = run(&folder, "").exits(FAILED);
    for part in [
        "Wrong Answer on my case",
        "my case.yaml:1",
        "- expected   5\n+ actual     4",
        "hit -> hot -> dot -> dog -> cog",
        "│ 6 words",
        "word_list  [b]",
        "You count changes",
        "Rerun: cargo test --test cases -- --exact 'my case'",
        "Start here",
        "It shrinks to the same input as my case.",
        "2 │ [b]",
    ] {
        output.prints(part).never_prints("\x1b");
    }
    run(&folder, "--exact 'my case'").exits(FAILED).prints("0 passed; 1 failed");
}

fn deaths() {
    let prelude = r#"fn dive(depth: u64) -> u64 { if depth == u64::MAX { 0 } else { std::hint::black_box(dive(depth + 1)) + 1 } }
        match begin_word.as_str() {
            "exit" => std::process::exit(0),
            "halt" => std::process::abort(),
            "dive" => drop(std::hint::black_box(dive(0))),
            "wrap" => drop(std::hint::black_box(i32::MAX - 3 + begin_word.len() as i32)),
            "fill" => drop(std::hint::black_box(vec![1u8; 1 << 40])),
            _ => {}
        }"#;
    let folder = checkout(prelude).with("cases/z.yaml", CLASSIC);
    for word in ["exit", "halt", "dive", "wrap", "fill"] {
        folder.write(
            &format!("cases/{word}.yaml"),
            format!("begin: {word}\nend: zzzz\nword_list: [zzzz]\n"),
        );
    }
    let output = run(&folder, "--skip stress").exits(FAILED);
    for part in [
        "1 passed; 5 failed",
        "exit(0)",
        "killed by signal",
        "stack overflow",
        "src/solution.rs:8:",
        "add with overflow",
        "Memory Limit Exceeded on fill",
    ] {
        output.prints(part);
    }
}

fn endless_loop() {
    let folder = checkout("while begin_word == \"hit\" { std::hint::black_box(0); }")
        .with("cases/z.yaml", ONE_STEP);
    folder.write("cases/loops.yaml", [CLASSIC; 20].join("---\n"));
    let output = run(&folder, "--skip stress").exits(FAILED);
    output
        .prints("Time Limit Exceeded on loops/1")
        .prints("cut short")
        .prints("1 passed;")
        .never_prints("Exceeded on loops/9");
}

fn kept_state() {
    let prelude = "thread_local!(static CALLED: std::cell::Cell<bool> = false.into()); if CALLED.replace(true) { return 0; }";
    let folder = checkout(prelude).with("cases/a.yaml", ONE_STEP).with("cases/b.yaml", CLASSIC);
    run(&folder, "--skip stress")
        .exits(FAILED)
        .prints("1 passed; 1 failed")
        .prints("keeps state between calls");
}

fn ctrl_c() {
    let folder = Folder::new().with("cases/a.yaml", CLASSIC);
    folder.write("src/solution.rs", support::spinning_family(&folder.path("ids")));
    let mut runner = run(&folder, "").start();
    let family = support::family_in(&folder.path("ids"));
    runner.signal("INT");
    assert!(!runner.child.wait().unwrap().success());
    support::assert_all_die(&family);
}
