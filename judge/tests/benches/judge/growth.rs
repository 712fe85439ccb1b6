//! How a verdict's cost grows with the number of files, and with the length of the history.

use languages::RUST;
use serde_json::json;

use crate::case_files::peak_mebibytes;
use crate::rejections::wrong_samples;
use crate::support::Directory;
use crate::{medians, shipped_solution};

pub fn run() {
    many_files();
    long_history();
}

/// Every other file is wrong. Each is a build of its own, which is made before the timing starts.
fn many_files() {
    let directory = Directory::new();
    let solutions = [shipped_solution(), wrong_samples(&RUST).remove(0)];
    let sizes = [4, 40];
    for files in sizes {
        for number in 0..files {
            let solution = format!("{}// Attempt {number}.\n", solutions[number % 2]);
            directory.write(&format!("{files}/{number}.rs"), solution);
        }
    }
    let commands = sizes.map(|files| format!("judge {files}"));
    let judge = |index: usize| drop(directory.ladder(&commands[index]).exits(1));
    judge(1);
    let times = medians(3, &[&|| judge(0), &|| judge(1)]);
    let peaks = commands.each_ref().map(|command| peak_mebibytes(&directory, command));
    for ((files, time), peak) in sizes.iter().zip(&times).zip(peaks) {
        println!("{files} files: {time:.1} s, {peak:.0} MiB");
    }
    let (time, memory) = (times[1] / times[0], peaks[1] / peaks[0]);
    println!("Ten times the files: {time:.1} times the time",);
    println!("Ten times the files: {memory:.2} times the memory",);
}

/// Each earlier round is on a file of its own, and has one rejection before it is accepted.
fn long_history() {
    let sizes = [0, 5_000, 50_000];
    let directories = sizes.map(|rounds| {
        let mut store = String::new();
        for number in 0..rounds {
            let events =
                [("start", json!("length")), ("accepted", json!(false)), ("accepted", json!(true))];
            for (step, (key, value)) in events.into_iter().enumerate() {
                let (time, file) = (3 * number + step, format!("/practice/{number}.rs"));
                let source = format!("{step:016x}");
                let line =
                    json!({"version": 1, "time": time, "file": file, "source": source, key: value});
                store += &format!("{line}\n");
            }
        }
        let directory = Directory::new().with("data/history.jsonl", store);
        directory.ladder("new my.rs").exits(0);
        directory.with("my.rs", shipped_solution())
    });
    let judge = |index: usize| {
        directories[index].ladder("judge my.rs --cases examples").exits(0).prints("Round:");
    };
    judge(0);
    let times = medians(15, &[&|| judge(0), &|| judge(1), &|| judge(2)]);
    let [short, long] = [times[1] - times[0], times[2] - times[0]];
    println!(
        "5,000 rounds add {:.0} ms to a verdict, and 50,000 add {:.0} ms: {:.1} times as much",
        short * 1e3,
        long * 1e3,
        long / short,
    );
}
