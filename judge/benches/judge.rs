//! What the judge costs, as ratios within one run. It drives the real binary.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use support::{CLASSIC, Folder, in_checkout};
use word_ladder_judge::internal::{Case, Language, Rules, shapes, to_yaml};

const ROUNDS: usize = 5;

fn main() {
    one_more_case();
    against_compilers();
    share_of_time_limit();
    case_file_growth();
    refusals();
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Takes the jobs in turn, so that a slow spell of the machine falls on all of them.
fn medians<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| jobs.map(seconds)).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

/// The `ladder` process's own peak in MiB, read from Linux's `/proc` until it exits.
fn peak_mebibytes(folder: &Folder, arguments: &str) -> f64 {
    let mut child = folder
        .ladder(arguments)
        .command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status
            .split_once("VmHWM:")
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<f64>().ok());
        peak = kibibytes.map_or(peak, |kibibytes| kibibytes / 1024.0);
        thread::sleep(Duration::from_micros(200));
    }
    peak
}

fn one_more_case() {
    const CASES: usize = 3_000;
    const STARTS: usize = 300;
    let folder = Folder::new().with("my.rs", fs::read(in_checkout("src/solution.rs")).unwrap());
    (0..=CASES).for_each(|number| folder.write(&format!("many/{number}.yaml"), CLASSIC));
    let judge = |cases| drop(folder.ladder(&format!("judge my.rs --cases {cases}")).exits(0));
    judge("many/0.yaml");
    let trivial = which::which("true").unwrap();
    let start =
        || (0..STARTS).for_each(|_| assert!(Command::new(&trivial).status().unwrap().success()));
    let [one, many, starts] = medians([&|| judge("many/0.yaml"), &|| judge("many"), &start]);
    let (case, start) = ((many - one) / CASES as f64, starts / STARTS as f64);
    println!(
        "One more case: {:.0} µs, which is {:.2} of a process start ({:.0} µs)",
        case * 1e6,
        case / start,
        start * 1e6
    );
    println!(
        "The judge's peak on the built-in suite: {:.0} MiB\n",
        peak_mebibytes(&folder, "judge my.rs")
    );
}

fn against_compilers() {
    let sample = |extension| format!("judge/tests/solutions/accepted/substitution.{extension}");
    // The file, what it needs in order to compile alone, and the bare compiler.
    let languages = [
        ("src/solution.rs".into(), "", "rustc", "-O --edition 2021 --crate-type lib alone.rs"),
        (
            sample("rs"),
            "pub struct Solution;\n",
            "rustc",
            "-O --edition 2021 --crate-type lib alone.rs",
        ),
        (
            sample("cpp"),
            "#include <bits/stdc++.h>\nusing namespace std;\n",
            "c++",
            "-O2 -std=c++20 -c alone.cpp",
        ),
        (sample("java"), "import java.util.*;\n", "javac", "alone.java"),
        (sample("py"), "", "python3", "-m py_compile alone.py"),
    ];
    println!("{:20} {:>9} {:>20} {:>20}", "Whole verdict", "compile", "unchanged", "after an edit");
    for (file, prelude, compiler, arguments) in languages {
        let (name, extension) =
            (file.rsplit('/').next().unwrap(), file.rsplit('.').next().unwrap());
        if !Language::of(Path::new(name)).unwrap().is_installed() {
            println!("{name:20} not installed");
            continue;
        }
        let source = fs::read_to_string(in_checkout(&file)).unwrap();
        // Inner comments must come first, and a struct may come last.
        let alone = if extension == "rs" {
            format!("{source}{prelude}")
        } else {
            format!("{prelude}{source}")
        };
        let folder = Folder::new().with(name, &source).with(&format!("alone.{extension}"), alone);
        let judge = || drop(folder.ladder(&format!("judge {name}")).exits(0));
        let edit_and_judge = || {
            let comment = if extension == "py" { "#" } else { "//" };
            folder.write(name, format!("{source}{comment} {:?}\n", std::time::SystemTime::now()));
            judge();
        };
        judge();
        let compile = || drop(folder.call(Path::new(compiler), arguments).exits(0));
        let [compile, edited, unchanged] = medians([&compile, &edit_and_judge, &judge]);
        let cell = |time: f64| format!("{time:.2} s = {:.2}x", time / compile);
        println!("{name:20} {compile:>7.2} s {:>20} {:>20}", cell(unchanged), cell(edited));
    }
}

fn share_of_time_limit() {
    println!("\n{:20} {:>12} {:>12}", "Slowest case / limit", "substitution", "all pairs");
    for extension in ["rs", "cpp", "java", "py"] {
        let all_pairs = if extension == "py" {
            "time_limit/all-pairs-early-exit"
        } else {
            "accepted/all-pairs"
        };
        let files = ["accepted/substitution", all_pairs]
            .map(|name| in_checkout(&format!("judge/tests/solutions/{name}.{extension}")));
        let language = Language::of(&files[0]).unwrap();
        if language.is_installed() {
            let [ordinary, all_pairs] = files.map(|file| {
                let folder =
                    Folder::new().with(&format!("my.{extension}"), fs::read(file).unwrap());
                let report = folder
                    .ladder(&format!("judge my.{extension} --time-limit 100 --json"))
                    .exits(0)
                    .json();
                report["slowest"]["seconds"].as_f64().unwrap() / language.time_limit.as_secs_f64()
            });
            println!("{:20} {ordinary:>12.2} {all_pairs:>12.2}", language.name);
        }
    }
}

fn case_file_growth() {
    let folder = Folder::new();
    let sizes = [5_000, 50_000, 500_000];
    for words in sizes {
        folder.write(
            &format!("{words}.yaml"),
            to_yaml(&Case::made_up("", shapes::chain(words), Rules::LeetCode)),
        );
    }
    let checks = sizes.map(|words| format!("check {words}.yaml"));
    let check = |index: usize| drop(folder.ladder(&checks[index]).exits(0));
    let times = medians([&|| check(0), &|| check(1), &|| check(2)]);
    println!("\n{:20} {:>9} {:>12} {:>9}", "ladder check", "time", "per word", "peak");
    for ((words, time), check) in sizes.into_iter().zip(times).zip(&checks) {
        let (per_word, peak) = (time / words as f64 * 1e6, peak_mebibytes(&folder, check));
        println!(
            "{:20} {time:>7.3} s {per_word:>9.2} µs {peak:>5.0} MiB",
            format!("{words} words")
        );
    }
}

fn refusals() {
    let case = |list: &str| format!("- {{begin: a, end: b, word_list: {list}}}\n");
    let files = [
        ("over 16 MiB", "#".repeat(17 << 20)),
        ("8,000,000 words", case(&format!("[{}]", "b,".repeat(8_000_000)))),
        ("aliases", case(&format!("&w [{}]", "b,".repeat(20_000))) + &case("*w").repeat(5_000)),
        ("a 15 MiB word", case(&format!("[{}]", "b".repeat(15 << 20)))),
        ("15 MiB of [", "[".repeat(15 << 20)),
    ];
    println!("\n{:20} {:>9} {:>9}", "Refusing", "time", "peak");
    for (name, text) in files {
        let folder = Folder::new().with("a.yaml", text);
        let [time] = medians([&|| drop(folder.ladder("check a.yaml").exits(1))]);
        println!("{name:20} {time:>7.3} s {:>5.0} MiB", peak_mebibytes(&folder, "check a.yaml"));
    }
}
