//! What case files cost: many small ones, large ones, shared dictionaries and refusals.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use problem::case::{Case, to_yaml};
use problem::{Rules, shapes};

use crate::support::{CLASSIC, Directory};
use crate::{medians, shipped_solution};

const ROUNDS: usize = 3;

pub fn run() {
    one_more_case();
    shared_dictionary();
    case_file_growth();
    refusals();
}

/// The `ladder` process's own peak in MiB, read from Linux's `/proc` until it exits.
pub fn peak_mebibytes(directory: &Directory, arguments: &str) -> f64 {
    let mut child = directory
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
    let directory = Directory::new().with("my.rs", shipped_solution());
    (0..=CASES).for_each(|number| directory.write(&format!("many/{number}.yaml"), CLASSIC));
    let judge = |cases| drop(directory.ladder(&format!("judge my.rs --cases {cases}")).exits(0));
    judge("many/0.yaml");
    let trivial = which::which("true").unwrap();
    let start =
        || (0..STARTS).for_each(|_| assert!(Command::new(&trivial).status().unwrap().success()));
    let times = medians(ROUNDS, &[&|| judge("many/0.yaml"), &|| judge("many"), &start]);
    let (case, start) = ((times[1] - times[0]) / CASES as f64, times[2] / STARTS as f64);
    println!(
        "One more case: {:.0} µs, which is {:.2} of a process start ({:.0} µs)",
        case * 1e6,
        case / start,
        start * 1e6,
    );
    println!(
        "The judge's peak on the built-in suite: {:.0} MiB",
        peak_mebibytes(&directory, "judge my.rs")
    );
}

fn shared_dictionary() {
    let input = shapes::chain(45_000);
    let case =
        format!("begin: {}\nend: {}\nword_list_file: ../words.txt\n", input.begin, input.end);
    let directory = Directory::new().with("words.txt", input.words.join("\n"));
    (0..100).for_each(|number| directory.write(&format!("cases/{number}.yaml"), &case));
    let [one, hundred] =
        ["check cases/0.yaml", "check"].map(|check| peak_mebibytes(&directory, check));
    println!(
        "100 files that name one dictionary: {hundred:.0} MiB, {:.1} times one file",
        hundred / one,
    );
}

fn case_file_growth() {
    let directory = Directory::new();
    let sizes = [5_000, 50_000, 500_000];
    for words in sizes {
        directory.write(
            &format!("{words}.yaml"),
            to_yaml(&Case::made_up("", shapes::chain(words), Rules::LeetCode)),
        );
    }
    let checks = sizes.map(|words| format!("check {words}.yaml"));
    let check = |index: usize| drop(directory.ladder(&checks[index]).exits(0));
    let times = medians(ROUNDS, &[&|| check(0), &|| check(1), &|| check(2)]);
    println!("\n{:20} {:>9} {:>12} {:>9}", "ladder check", "time", "per word", "peak");
    for ((words, time), check) in sizes.into_iter().zip(times).zip(&checks) {
        let (per_word, peak) = (time / words as f64 * 1e6, peak_mebibytes(&directory, check));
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
        let directory = Directory::new().with("a.yaml", text);
        let time = medians(ROUNDS, &[&|| drop(directory.ladder("check a.yaml").exits(1))])[0];
        println!("{name:20} {time:>7.3} s {:>5.0} MiB", peak_mebibytes(&directory, "check a.yaml"));
    }
}
