//! `cargo test`, run for real in a copy of the root package.

use std::collections::BTreeSet;

use crate::support::checkout::Checkout;
use crate::support::{CLASSIC, Directory, Output, in_checkout, rust_with, steady};

const FAILED: i32 = 101;
const ONE_STEP: &str = "begin: a\nend: b\nword_list: [b]\n";
const COUNTS_CHANGES: &str =
    "if true { return (Right::ladder_length(begin_word, end_word, word_list) - 1).max(0); }";

fn checkout(prelude: &str) -> Checkout {
    Checkout::with_solution(&solution(prelude))
}

/// The prelude is on line 3.
fn solution(prelude: &str) -> String {
    rust_with(prelude).replace("impl Solution", "pub struct Solution; impl Solution")
}

/// The arguments of the last `cargo` command that was suggested.
fn rerun_arguments(output: &Output) -> &str {
    output.out.rsplit_once("Rerun: cargo ").unwrap().1.lines().next().unwrap()
}

#[test]
fn a_file_that_the_solution_rewrites_is_left_whole() {
    let directory = Directory::new().with("data", "x".repeat(60_000));
    let rewriting = format!(
        "let (path, mut copy) = ({:?}, Vec::new()); let data = std::fs::read(path).unwrap(); \
         std::fs::write(path, \"\").unwrap(); for letter in data {{ copy.push(letter); }} \
         std::fs::write(path, copy).unwrap(); {COUNTS_CHANGES}",
        directory.path("data")
    );
    checkout(&rewriting).with("cases/a.yaml", CLASSIC).cargo("test").exits(FAILED).prints("Why:");
    assert_eq!(directory.read("data").len(), 60_000);
}

#[test]
fn each_case_is_a_test_that_can_be_listed_and_filtered() {
    let checkout = checkout("print!(\"from {begin_word}\");")
        .with("cases/b.yml", CLASSIC.replace("hit", "HIT"))
        .with("cases/mine.ymal", CLASSIC)
        .with("cases/a/two.yaml", format!("{CLASSIC}---\n{ONE_STEP}"));
    let listing = checkout.cargo("test -q --test cases -- --list --format terse").exits(0);
    assert_eq!(listing.out, "a/two/1: test\na/two/2: test\nb: test\nstress: test\n");

    let whole = checkout.cargo("test").exits(0);
    whole.prints("Accepted: 4 of 4").never_prints("from hit").says("uppercase").says("mine.ymal");
    assert!(whole.out.rfind("Accepted") > whole.out.rfind("test result"), "{}", whole.out);
    checkout.cargo("test two").exits(0).prints("2 passed").never_prints("Accepted");
    for flag in ["--nocapture", "--no-capture", "--show-output"] {
        checkout.cargo(&format!("test -- {flag} --exact a/two/2")).exits(0).prints("│ from a\n");
    }
    let variable = checkout.cargo("test two/2").env("RUST_TEST_NOCAPTURE", "1");
    variable.exits(0).prints("│ from a\n");

    let misspelt = checkout.cargo("test tow").exits(0);
    misspelt.says("no case matches `tow`; the closest names are a/two/1, a/two/2");

    for (filters, chosen) in [
        ("two/1 b", vec!["a/two/1", "b"]),
        ("two b --skip two/1", vec!["a/two/2", "b"]),
        ("--exact two a/two/2 b", vec!["a/two/2", "b"]),
    ] {
        let output = checkout.cargo(&format!("test -- {filters}")).exits(0);
        output.prints("2 passed; 0 failed; 0 ignored; 0 measured; 2 filtered out");
        output.never_prints("Accepted");
        let results = output.out.lines().filter(|line| line.ends_with("... ok"));
        let mut names: Vec<_> = results.filter_map(|line| line.split(' ').nth(1)).collect();
        names.sort_unstable();
        assert_eq!(names, chosen, "{filters}");
    }
}

#[test]
fn the_users_own_tests_run_and_can_fail_the_run() {
    let with_test = |answer: i32| {
        let call = r#"Solution::ladder_length("a".into(), "b".into(), vec!["b".into()])"#;
        format!("{}\n#[test] fn mine() {{ assert_eq!({call}, {answer}); }}", solution(""))
    };
    let checkout = Checkout::with_solution(&with_test(2)).with("cases/a.yaml", CLASSIC);
    checkout.cargo("test").exits(0).prints("test solution::mine ").prints("Accepted");
    for command in ["test mine", "test -- mine", "test --test cases mine"] {
        let runs = checkout.cargo(command).exits(0).out.matches("test solution::mine ").count();
        assert_eq!(runs, 1, "{command}");
    }
    let checkout = checkout.with("src/solution.rs", with_test(3));
    checkout
        .cargo("test")
        .env("RUST_TEST_NOCAPTURE", "1")
        .exits(FAILED)
        .never_prints("running 1 test");
    let output = checkout.cargo("test").exits(FAILED);
    output
        .prints("---- solution::mine ----\nYour own test failed")
        .prints("left: 2")
        .never_prints("Accepted");
    checkout.cargo("test -- --skip mine").exits(0);
    checkout
        .cargo("test -- --format json")
        .exits(FAILED)
        .prints(r#""name": "solution::mine", "event": "failed""#);
}

#[test]
#[ignore = "slow"]
fn the_users_own_tests_are_built_with_the_flags_that_cargo_was_given() {
    let test = "#[test] fn mine() { assert!(cfg!(debug_assertions)); }";
    let checkout = Checkout::with_solution(&(solution("") + test)).with("cases/a.yaml", CLASSIC);
    checkout.cargo("test").exits(FAILED).prints("Your own test failed");
    let flag = "--config profile.dev.package.word-ladder-copy.debug-assertions=true";
    checkout.cargo(&format!("test {flag}")).exits(0).prints("test solution::mine ");
}

#[test]
fn own_cases_that_fail_in_the_same_way_get_three_diffs_and_then_a_row_each() {
    let checkout = checkout(COUNTS_CHANGES)
        .with("cases/edges/first.yaml", ONE_STEP)
        .with("cases/mine.yaml", [CLASSIC; 12].join("---\n"));
    let by_ladder =
        checkout.directory.ladder("judge src/solution.rs --all --cases cases/mine.yaml");
    for call in [checkout.cargo("test"), checkout.cargo("test -q"), by_ladder] {
        let is_cargo = call.command.get_args().next().unwrap() == "test";
        let output = call.exits(if is_cargo { FAILED } else { 1 });
        output.prints("mine.yaml:11)\n").prints("12 of your own cases failed");
        output.prints("mine.yaml:56): expected 5, actual 4\n");
        assert_eq!(output.out.matches("- expected   5\n+ actual     4").count(), 3);
        assert_eq!(output.out.matches("expected 5, actual 4").count(), 9);
    }
}

#[test]
fn a_path_under_cases_is_a_filter() {
    let checkout = checkout("")
        .with("cases/a/two.yaml", format!("{CLASSIC}---\n{ONE_STEP}"))
        .with("cases/a/two-more.yaml", CLASSIC)
        .with("cases/b.yml", CLASSIC);
    for (arguments, passed) in [
        ("cases/a/two.yaml", 2),
        ("./cases/a/", 3),
        ("cases/b", 1),
        ("--exact cases/b.yml", 1),
        ("cases/b.yml stress", 2),
        ("--skip cases/a", 2),
    ] {
        let output = checkout.cargo(&format!("test -- {arguments}")).exits(0);
        output.prints(&format!("ok. {passed} passed; 0 failed"));
    }
    checkout.cargo("test -- cases/c.yaml").exits(0).says("no case matches `cases/c.yaml`");
}

#[test]
fn several_bugs_get_a_report_each_and_the_first_comes_last() {
    let no_ladder = "if !word_list.contains(&end_word) { return -1; }";
    let checkout = checkout(&format!("{no_ladder} {COUNTS_CHANGES}"))
        .with("cases/edges/one-step.yaml", ONE_STEP)
        .with("cases/examples/classic.yaml", CLASSIC)
        .with("cases/no-path/none.yaml", "begin: aa\nend: bb\nword_list: [ab, cc]\n")
        .with("cases/mine.yaml", [CLASSIC; 4].join("---\n"));
    insta::assert_snapshot!(steady(&checkout.cargo("test").exits(FAILED).out));
}

#[test]
fn each_follow_up_gets_its_report_and_each_function_one_line() {
    let follow_ups = "impl Solution {
        pub fn find_ladder(_: String, _: String, _: Vec<String>) -> Vec<String> { vec![] }
        pub fn find_ladders(_: String, _: String, _: Vec<String>) -> Vec<Vec<String>> { vec![] }
    }";
    let checkout = Checkout::with_solution(&(solution("") + follow_ups));
    let checkout = checkout.with("cases/edges/a.yaml", ONE_STEP);
    insta::assert_snapshot!(steady(&checkout.cargo("test").exits(FAILED).out));
    let lines = "ladder_length: Accepted\nfind_ladder: Wrong Answer\nfind_ladders: Wrong Answer\n";
    checkout.cargo("test -q").exits(FAILED).prints(lines);
}

#[test]
fn a_solution_without_its_struct_is_told_to_add_it_and_not_to_import_ours() {
    for start in ["", "// pub struct Solution;\n"] {
        let checkout = Checkout::with_solution(&format!("{start}{}", rust_with("")));
        let output = checkout.cargo("test").exits(FAILED);
        output.says("needs the line `pub struct Solution;`");
        assert!(!output.err.contains("tuned"), "{}", output.err);
    }
}

#[test]
fn a_function_that_takes_self_is_told_what_to_change() {
    for function in ["ladder_length", "find_ladders"] {
        let solution = format!(
            "pub struct Solution; impl Solution {{
                pub fn {function}(&self, _: String, _: String, _: Vec<String>) -> i32 {{ 0 }}
            }}"
        );
        let output = Checkout::with_solution(&solution).cargo("test").exits(FAILED);
        output.says("must have LeetCode's parameters, and no `self`");
    }
}

/// A profile is written on the way out of a process, as this destructor's file is.
#[test]
#[ignore = "slow"]
fn under_a_coverage_tool_the_solutions_process_ends_by_itself() {
    let prelude = r#"struct Profile;
        impl Drop for Profile {
            fn drop(&mut self) {
                std::fs::write(std::env::var("LLVM_PROFILE_FILE").unwrap(), "written").unwrap();
            }
        }
        thread_local!(static PROFILE: Profile = const { Profile });
        PROFILE.with(|_| {});
        assert!(begin_word != "a");"#;
    let checkout = checkout(prelude).with("cases/a.yaml", CLASSIC).with("cases/b.yaml", ONE_STEP);
    for (case, status) in [("a", 0), ("b", FAILED)] {
        let call = checkout.cargo(&format!("test -- --exact {case}"));
        call.env("LLVM_PROFILE_FILE", checkout.directory.path(case)).exits(status);
        assert_eq!(checkout.directory.read(case), "written");
    }
}

#[test]
#[ignore = "slow"]
fn arithmetic_wraps_under_cargo_test_too() {
    let hash = "std::hint::black_box(begin_word.bytes().fold(7u8, |sum, c| sum * 131 + c));";
    let output = checkout(hash).with("cases/a.yaml", CLASSIC).cargo("test").exits(0);
    output.prints("Accepted").prints("Line 3 overflows");
}

/// Cargo builds a crate again for each set of features, and with it all that depends on it.
#[test]
fn cargo_ladder_and_cargo_test_share_one_build_of_the_judge() {
    let checkout = checkout("");
    let features = |package: &str| {
        let tree = format!("tree -p {package} --prefix none --no-dedupe --format '{{p}} {{f}}'");
        BTreeSet::from_iter(checkout.cargo(&tree).exits(0).out.lines().map(String::from))
    };
    let (of_test, of_ladder) = (features("word-ladder-copy"), features("word-ladder-cli"));
    let name = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    let shared = BTreeSet::from_iter(of_test.iter().map(|line| name(line)));
    assert!(shared.iter().any(|name| name.starts_with("word-ladder-cli ")));
    let differing: Vec<_> =
        of_ladder.difference(&of_test).filter(|line| shared.contains(&name(line))).collect();
    assert!(differing.is_empty(), "a dev-dependency adds features: {differing:?}");
}

#[test]
#[ignore = "slow"]
fn no_cases_and_bad_cases_fail_without_a_verdict() {
    let checkout = checkout("");
    checkout.cargo("test").exits(FAILED).prints("cases: cannot read it").never_prints("Accepted");
    let checkout = checkout
        .with("cases/a.yaml", "begin: [")
        .with("cases/b.yaml", CLASSIC)
        .with("cases/c.yaml", CLASSIC.replace(", cog]", "]"));
    let output = checkout.cargo("test").exits(FAILED);
    output.prints("2 passed; 2 failed").prints("Bad case").prints("the right answer is 0");
    output.never_prints("Wrong Answer").never_prints("Accepted");
    assert_eq!(output.out.matches("Bad case").count(), 2, "{}", output.out);
}

#[test]
fn a_bug_is_reported_once_and_its_command_repeats_it() {
    let checkout = checkout(COUNTS_CHANGES)
        .with("cases/my case.yaml", format!("description: The classic.\n{CLASSIC}"))
        .with("cases/none.yaml", "begin: a\nend: b\nword_list: [c]\n");
    let output = checkout.cargo("test").exits(FAILED);
    // On Windows, a suggested command has double quotes.
    insta::assert_snapshot!(steady(&output.out).replace("\"my case\"", "'my case'"));
    let again = checkout.cargo(rerun_arguments(&output)).exits(FAILED);
    again.prints("0 passed; 1 failed").prints("The classic.").prints("The same failure, shrunk");
    assert_eq!(again.out.matches("Why:").count(), 1, "{}", again.out);
}

#[test]
fn the_starters_first_run_is_short_and_quiet_makes_it_dots() {
    let checkout = checkout("").with_shipped_cases();
    checkout.directory.ladder("new src/solution.rs --force").exits(0);
    // Cargo's own lines vary with what it has to build, and are fewer than ten after an edit.
    let lines = |output: &Output| output.out.lines().count() + 10;

    let classics = checkout.cargo("test hit").exits(FAILED);
    classics
        .prints("2 passed; 3 failed")
        .prints("failures:\n\nWrong Answer on examples/hit-to-cog\n");
    let passed = classics.out.lines().filter(|line| line.ends_with("... ok"));
    assert_eq!(passed.filter(|line| line.contains("no-ladder")).count(), 2);

    let output = checkout.cargo("test").exits(FAILED);
    assert!(lines(&output) <= 200, "{}", output.out);
    let failed = output.out.matches("... FAILED").count();
    output.prints(&format!("{} more tests fail in the same way.", failed - 1));
    assert_eq!(output.out.matches("Why:").count(), 1, "{}", output.out);

    for quietly in ["test -q", "--quiet test", "test -- -q", "test -- --format terse"] {
        let output = checkout.cargo(quietly).exits(FAILED);
        assert!(lines(&output) <= 50, "{quietly}\n{}", output.out);
        output.prints("FFF").prints(&format!(" {failed} failed")).never_prints("... FAILED");
        assert_eq!(output.out.matches("Why:").count(), 1, "{}", output.out);
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_that_is_wrong_on_every_case_stays_short_and_ends_on_its_lesson() {
    let output =
        checkout("if true { return -7; }").with_shipped_cases().cargo("test").exits(FAILED);
    let lines: Vec<&str> = output.prints("0 passed;").out.lines().collect();
    assert!(lines.len() < 260 && output.out.matches("Why:").count() <= 3, "{}", output.out);
    let last_screen = lines[lines.len() - 22..].join("\n");
    for part in ["Wrong Answer on", "word_list", "Why:", "Rerun: cargo test"] {
        assert!(last_screen.contains(part), "{last_screen}");
    }
}

#[test]
#[ignore = "slow"]
fn other_cases_go_on_after_every_kind_of_death() {
    let prelude = r#"fn dive(depth: u64) -> u64 { if depth == u64::MAX { 0 } else { std::hint::black_box(dive(depth + 1)) + 1 } }
        match begin_word.as_str() {
            "aaaa" => return i32::MAX - 3 + begin_word.len() as i32,
            "dive" => _ = std::hint::black_box(dive(0)),
            "exit" => std::process::exit(0),
            "halt" => std::process::abort(),
            "vast" => drop(std::hint::black_box(vec![1u8; 1 << 40])),
            _ => {}
        }"#;
    let mut checkout = checkout(prelude).with("cases/z.yaml", CLASSIC);
    for word in ["aaaa", "dive", "exit", "halt", "vast"] {
        let case = format!("begin: {word}\nend: zzzz\nword_list: [zzzz]\n");
        checkout = checkout.with(&format!("cases/{word}.yaml"), case);
    }
    let output = checkout.cargo("test -- --skip stress").exits(FAILED);
    for part in [
        "1 passed; 5 failed",
        "a crash on line 5",
        "add with overflow",
        "stack overflow",
        "exit(0)",
        "Runtime Error on halt",
        "no answer within 512 MiB",
    ] {
        output.prints(part);
    }
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_is_not_waited_for_on_every_case() {
    let checkout = checkout("while begin_word == \"hit\" { std::hint::black_box(0); }")
        .with("cases/z.yaml", ONE_STEP)
        .with("cases/loops.yaml", [CLASSIC; 20].join("---\n"));
    let output = checkout.cargo("test -- --skip stress").exits(FAILED);
    output.prints("Time Limit Exceeded on loops/1").prints("1 passed; 1 failed; 19 ignored");
    output.prints("Skipped 19 cases: fix the slow failing case first.").never_prints("ignored (");
}

#[test]
#[ignore = "slow"]
fn the_command_for_kept_state_repeats_the_calls_before_it() {
    let prelude = "thread_local!(static CALLED: std::cell::Cell<bool> = false.into()); if CALLED.replace(true) { return 0; }";
    let checkout = checkout(prelude).with("cases/a.yaml", ONE_STEP).with("cases/b.yaml", CLASSIC);
    let output = checkout.cargo("test -- --skip stress").exits(FAILED);
    output.prints("1 passed; 1 failed").prints("keeps state");
    checkout.cargo(rerun_arguments(&output)).exits(FAILED).prints("1 passed; 1 failed");
}

#[test]
#[ignore = "slow"]
fn a_solution_may_use_a_sibling_module_and_a_crate() {
    let uses_both = "assert!(crate::helper::two() < word_ladder_cli::LANGUAGES.len());";
    let checkout = checkout(uses_both).with("src/helper.rs", "pub fn two() -> usize { 2 }");
    let library = checkout.directory.read("src/lib.rs") + "\nmod helper;\n";
    checkout.with("src/lib.rs", library).with("cases/a.yaml", CLASSIC).cargo("test").exits(0);
}

#[test]
#[ignore = "slow"]
fn adding_a_follow_up_adds_its_tests_and_a_private_one_is_not_passed_over() {
    let with_follow_up = |visibility: &str| {
        let function =
            "fn find_ladders(_: String, _: String, _: Vec<String>) -> Vec<Vec<String>> { vec![] }";
        format!("{}\nimpl Solution {{ {visibility} {function} }}", solution(""))
    };
    let checkout = Checkout::with_solution(&with_follow_up("pub")).with("cases/a.yaml", CLASSIC);
    let output = checkout.cargo("test").exits(FAILED);
    output.prints("2 passed; 2 failed").prints("test find_ladders::a").prints("- missing");
    checkout.cargo(rerun_arguments(&output)).exits(FAILED).prints("0 passed; 1 failed");
    let checkout = checkout.with("src/solution.rs", with_follow_up(""));
    checkout
        .cargo("test")
        .exits(FAILED)
        .prints("needs `pub fn find_ladders`")
        .never_prints("Accepted");
}

#[test]
#[ignore = "slow"]
fn a_round_runs_from_the_starter_to_accepted_and_a_new_built_in_case_is_embedded() {
    let checkout = checkout("").with("cases/edges/a.yaml", CLASSIC);
    let starter = checkout.directory.ladder("new src/solution.rs --force").exits(0);
    starter.prints("  cargo test\n");
    let output = checkout.cargo("test").exits(FAILED);
    output.prints("starter code not counted").prints("`cargo ladder hint`");
    assert!(!output.err.contains("solution.rs"), "the starter has warnings:\n{}", output.err);

    let checkout = checkout.with("src/solution.rs", solution(""));
    checkout.cargo("test edges").exits(0).prints("attempt 1").never_prints("Round over");
    let output = checkout.cargo("test").exits(0);
    output.prints("Round over").prints("1 attempt.").never_prints("--force");

    // The signature that it shows is all that the follow-up needs.
    let signature = output.prints("Add `find_ladder` to").out.lines().last().unwrap();
    let both = format!("{}\nimpl Solution {{ {signature} {{ vec![] }} }}", solution(""));
    let checkout = checkout.with("src/solution.rs", both);
    let output = checkout.cargo("test").exits(FAILED);
    output.prints("ladder_length: Accepted\n").prints("find_ladder::edges/a ... FAILED");
    output.never_prints("Next question");

    let checkout =
        checkout.with("cases/edges/b.yaml", ONE_STEP).with("elsewhere/my.rs", solution(""));
    let mut judge = checkout.cargo("run -q -- judge my.rs");
    judge.command.current_dir(checkout.directory.path("elsewhere"));
    judge.exits(0).prints("3 of 3 cases");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn ctrl_c_leaves_no_process() {
    use crate::support::{assert_all_die, family_in, spinning_family};

    let checkout = checkout("").with("cases/a.yaml", CLASSIC);
    let ids = checkout.directory.path("ids");
    let checkout = checkout.with("src/solution.rs", spinning_family(&ids) + "pub struct Solution;");
    let built = checkout.cargo("test --test cases --no-run").exits(0).err;
    let program = built.rsplit_once('(').unwrap().1.trim_end().trim_end_matches(')');
    let mut tests = checkout.directory.call(program.as_ref(), "").start();
    let family = family_in(&ids);
    tests.signal("INT");
    assert!(!tests.child.wait().unwrap().success());
    assert_all_die(&family);
}

#[test]
fn the_diff_in_the_readme_is_what_a_failing_case_gets() {
    let read = |path| std::fs::read_to_string(in_checkout(path)).unwrap().replace("\r\n", "\n");
    let readme = read("README.md");
    let diff = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let checkout = checkout("if end_word.contains('z') { return 0; }")
        .with("cases/edges/to-z.yaml", "begin: a\nend: z\nword_list: [z]\n");
    checkout.directory.ladder("add mine cat zap cap zap").exits(0);
    checkout.cargo("test").exits(FAILED).prints(&diff.replace('/', std::path::MAIN_SEPARATOR_STR));
}
