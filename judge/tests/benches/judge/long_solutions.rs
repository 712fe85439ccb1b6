//! A rejection and `ladder locate` on a long file against a short one, where no edit fixes either.

use crate::case_files::peak_mebibytes;
use crate::seconds;
use crate::support::Directory;

const HELPERS: [usize; 2] = [1_000, 8_000];
const LINES: [usize; 2] = [200, 2_000];

pub fn run() {
    for (name, solution) in
        [("one long function", long_function as fn(_) -> _), ("many helpers", helpers)]
    {
        let mut times = Vec::new();
        let mut peak = 0.0;
        for lines in LINES {
            let directory = Directory::new().with("my.py", solution(lines));
            let time = seconds(|| peak = peak_mebibytes(&directory, "locate my.py"));
            println!("{name}, {lines} lines: {time:.1} s, {peak:.0} MiB");
            times.push(time);
        }
        println!("Ten times the lines: {:.1} times the time", times[1] / times[0]);
    }
    let times = HELPERS.map(|count| {
        let helpers = (0..count).map(|n| format!("def h{n}(x):\n    return x + {n}\n"));
        let text =
            helpers.collect::<String>() + "def ladderLength(b, e, w):\n    return h1(len(w))\n";
        seconds(|| _ = Directory::new().with("my.py", text).ladder("judge my.py").exits(1))
    });
    println!(
        "Rejecting {HELPERS:?} helpers: {times:.1?} s, {:.1} times the time",
        times[1] / times[0]
    );
}

fn long_function(lines: usize) -> String {
    let mut text = String::from("def ladderLength(begin, end, words):\n    total0 = 0\n");
    for line in 1..lines - 2 {
        text += &format!("    total{line} = total{} + len(words) - len(begin)\n", line - 1);
    }
    text + "    return len(set(begin) ^ set(end))\n"
}

fn helpers(lines: usize) -> String {
    let mut text = String::new();
    for number in 0..lines / 5 {
        text += &format!(
            "def helper{number}(words, total):\n    for word in words:\n        if len(word) > {number}:\n            total += 1\n    return total\n"
        );
    }
    text + "def ladderLength(begin, end, words):\n    return helper0(words, 0) + helper1(words, 1)\n"
}
