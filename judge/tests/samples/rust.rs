//! What is peculiar to Rust: files from a larger crate, editions, overflow and the debugger.

use std::path::Path;

use languages::RUST;
use libtest_mimic::Trial;
use problem::Question;

use crate::support::terminal::Terminal;
use crate::support::{Directory, Output, rust_with, trial_unless};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 11] = [
        ("a file that compiles as it is", compiles_as_it_is),
        ("modules in other files", other_files),
        ("ladders that borrow their words", borrowed_ladders),
        ("errors and their notes", errors),
        ("overflow", overflow),
        ("arithmetic that is right when it wraps", wrapping),
        ("the crates and modules of a package", package),
        ("one of LeetCode's crates", leetcodes_crates),
        ("a package's profile and dev-dependencies", profile_and_dev_dependencies),
        ("lints that the author denies", denied_lints),
        ("the starter runs on its own", starter_runs),
    ];
    let trial = |(name, test)| trial_for(Path::new("my.rs"), format!("my.rs/{name}"), test);
    let mut trials = Vec::from(tests.map(trial));
    let lacks_gdb = which::which("gdb").is_err().then(|| "gdb is not installed".into());
    trials.push(trial_unless(Terminal::missing().or(lacks_gdb), "my.rs/gdb", debugger));
    trials
}

/// The body starts on line 3.
fn solution(body: &str) -> String {
    format!(
        "impl Solution {{
    pub fn ladder_length(b: String, e: String, w: Vec<String>) -> i32 {{
        {body}
    }}
}}
"
    )
}

/// Runs it where the right length is 2.
#[track_caller]
fn run(source: &str, status: i32) -> Output {
    Directory::new().with("my.rs", source).ladder("run my.rs a b b").exits(status)
}

fn compiles_as_it_is() {
    let around = "#![allow(unused)]
        mod tests { pub fn one() -> i32 { 1 } }
        #[macro_export] macro_rules! one { () => { $crate::tests::one() } }
        fn ones(a: &str) -> impl Iterator<Item = i32> + use<'_> { a.bytes().map(|_| 1) }";
    let inner = solution("crate::one!() + crate::ones(&b).sum::<i32>()").replace("pub ", "");
    run(&format!("{around} mod a {{ mod b {{ struct Solution; {inner} }} }}"), 0);
    let module =
        |name, length| format!("mod {name} {{ pub struct Solution; {} }}", solution(length));
    let two = module("slow", "3") + &module("fast", "2");
    run(&two, 1).says("judging `slow.Solution.ladder_length`");
    run(&format!("{two} use fast::Solution;"), 0).says("judging `Solution.ladder_length`");
    run(&solution("let gen = 2; gen"), 0).says("LeetCode's edition, 2024, rejects it");
}

fn other_files() {
    let directory = Directory::new().with("my.rs", solution("helper::N") + "mod helper;");
    for (length, status) in [(2, 0), (3, 1)] {
        directory.write("my/helper.rs", format!("pub const N: i32 = {length};"));
        directory.ladder("run my.rs a b b").exits(status);
    }
}

fn borrowed_ladders() {
    let ladders = "fn all<'a>(b: &'a str, _: &str, w: &[&'a str]) -> Vec<Vec<&'a str>> {
        vec![vec![b, w[0]]]
    }";
    run(ladders, 0).says("judging `all` on the question `all`");
}

fn errors() {
    let with_import = |body| format!("use maplit::hashset;\n{}", solution(body));
    run(&with_import("hashset![1, 2].len() as i32"), 1).prints("line 1 imports from `maplit`");
    run(&with_import("printn!(); 2"), 1).prints("my.rs:4:9").never_prints("maplit");
    run(&solution("Self::absent()"), 1).prints("my.rs:3:15").never_prints("ladder_struct");
    let output = run(&solution("2").replace("Vec<String>", "Vec<u8>"), 2);
    assert!(!output.says("my.rs:2: `ladder_length` cannot be called").err.contains("ladder_call"));
    run(&with_import("2"), 0).says("line 1, `use maplit::hashset;`, does not compile here");
}

fn overflow() {
    let source =
        solution("if b == \"a\" { i32::MAX * (w.len() + 1) as i32 } else { (w.len() - 2) as i32 }");
    let directory = Directory::new().with("my.rs", source);
    directory.ladder("run my.rs a b b").exits(1).prints("wrap silently").prints("`wrapping_mul`");
    directory
        .ladder("run my.rs c b b")
        .exits(1)
        .prints("would wrap silently")
        .prints("`wrapping_sub`");
}

const HASH: &str = "std::hint::black_box(begin_word.bytes().fold(7u8, |sum, c| sum * 131 + c));";

fn wrapping() {
    let in_a_thread = format!("std::thread::scope(|s| _ = s.spawn(|| {{ {HASH} }}));");
    for prelude in [HASH, &in_a_thread] {
        let directory = Directory::new().with("my.rs", rust_with(prelude));
        let output = directory.ladder("judge my.rs --cases edges").exits(0);
        output.prints("Line 3 overflows").prints("`wrapping_mul`");
    }
    let lacks_z = format!("{HASH} if end_word == \"z\" {{ return 0; }}");
    let directory = Directory::new().with("my.rs", rust_with(&lacks_z));
    directory.ladder("run my.rs a b b").exits(0).says("Line 3 overflows");
    directory.ladder("run my.rs a z z").exits(1).prints("my.rs:3: panicked: attempt to multiply");
}

/// A package that has the crate `itertools` in a directory of its own, so that nothing is downloaded.
fn package_with_a_crate() -> Directory {
    let manifest = |name| format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
    let dependency = "[dependencies]\nitertools = { path = \"tools\" }\n";
    Directory::new()
        .with("Cargo.toml", manifest("my-ladders") + dependency)
        .with("src/lib.rs", "")
        .with("tools/Cargo.toml", manifest("itertools"))
        .with("tools/src/lib.rs", "pub fn one() -> i32 { 1 }")
}

fn package() {
    let root = "mod broken; pub mod helper; pub mod solution; const ZERO: i32 = 0;";
    let own = "mod graph; use crate::helper; pub const ONE: i32 = 1;";
    let body = "if graph::one() + helper::one() + crate::ZERO != 2 { return 0; }";
    let right = rust_with(body) + own;
    let directory = package_with_a_crate()
        .with("src/lib.rs", root)
        .with("src/broken.rs", "fn (")
        .with("src/helper.rs", "mod inner; pub use inner::one;")
        .with("src/helper/inner.rs", "pub fn one() -> i32 { itertools::one() }")
        .with("src/solution/graph.rs", "pub fn one() -> i32 { crate::solution::ONE }")
        .with("src/solution.rs", &right)
        .with("attempts/a.rs", solution("my_ladders::helper::one() + itertools::one()"));
    for file in ["src/solution.rs", "attempts/a.rs"] {
        let notes = directory.ladder(&format!("run {file} a b b")).exits(0).err;
        assert!(!notes.contains("excluded"), "{notes}");
    }
    directory.write("src/solution.rs", right.replace("!= 2", "== 2"));
    directory.ladder("locate src/solution.rs").exits(1).prints("solution.rs:3");

    directory.write("src/helper/inner.rs", "pub fn one() -> i32 { absent }");
    directory.ladder("run attempts/a.rs a b b").exits(1).prints("a.rs:3").prints("inner.rs");
    directory.write("tools/src/lib.rs", "fn (");
    directory.ladder("run attempts/a.rs a b b").exits(2).says("Cargo cannot build the crates");
}

fn leetcodes_crates() {
    let outside = Directory::new().with("my.rs", solution("1 + itertools::one()"));
    outside.ladder("run my.rs a b b").exits(2).says("`cargo add itertools@0.14`");
    let package = package_with_a_crate().with("my.rs", solution("1 + itertools::two()"));
    let mut from_package = package.ladder("run");
    from_package.command.arg(outside.path("my.rs")).args(["a", "b", "b"]);
    from_package.exits(0);
    package.ladder("run my.rs a b b").exits(1).prints("cannot find function `two`");
}

fn profile_and_dev_dependencies() {
    let package = package_with_a_crate().with(
        "tools/src/lib.rs",
        "pub fn two() -> i32 { if cfg!(debug_assertions) { 0 } else { 2 } }",
    );
    let manifest = package.read("Cargo.toml");
    let profiles =
        "[profile.dev]\npanic = \"abort\"\n[profile.release]\npanic = \"abort\"\nlto = true\n";
    package.write("Cargo.toml", manifest.clone() + profiles);
    for body in
        ["::itertools::two()", "use ::itertools::two; two()", "use ::itertools as i; i::two()"]
    {
        package.write("my.rs", solution(body));
        package.ladder("run my.rs a b b").exits(0);
    }
    package.write("Cargo.toml", manifest.replace("[dependencies]", "[dev-dependencies]"));
    package.ladder("run my.rs a b b").exits(2).says("`cargo add itertools@0.14`");
}

fn denied_lints() {
    let only_for_main = "#![deny(warnings, unused)]\nuse std::env;\nfn main() { env::args(); }\n";
    run(&(only_for_main.to_owned() + &solution("2")), 0);
    run(&solution("static mut N: i32 = 2; unsafe { *&N }"), 0);
}

fn starter_runs() {
    let directory = Directory::new().with("my.rs", RUST.starter(Question::One));
    directory.call(Path::new("rustc"), "-D warnings my.rs").exits(0);
    directory.call(&directory.path("my"), "").exits(0).prints("[]");
}

fn debugger() {
    let directory = Directory::new()
        .with("my own.rs", solution("let n = w.len() as i32;\nw[9].len() as i32 + n"));
    let mut terminal = Terminal::start(directory.ladder("run 'my own.rs' a b b --debug"));
    let stop = terminal.wait_for("(gdb)");
    assert!(stop.contains("my own.rs:3") && stop.contains("let n = w.len()"), "{stop}");
    terminal.press("until 4\nprint n * 111\n").wait_for("= 111");
    terminal.press("continue\nquit\n").wait_for("a crash on line 4");
}
