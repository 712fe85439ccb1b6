//! What a verdict costs under Wine, against Linux in the same run. It fails above the target.

#[path = "../support/mod.rs"]
mod support;

use std::io::Read;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use support::{Directory, in_checkout};

const ROUNDS: usize = 5;
const MOST_TIMES_LINUX: f64 = 4.0;

fn main() -> ExitCode {
    if !cfg!(target_os = "linux") || which::which("wine").is_err() {
        println!("Wine is not installed, so nothing was measured. `.ci/release wine` installs it.");
        return ExitCode::SUCCESS;
    }
    let is_benchmark = std::env::args().any(|argument| argument == "--bench");
    let (profile, built_in) = if is_benchmark { ("release", "release") } else { ("dev", "debug") };
    let build = format!("build --quiet --bin ladder --profile {profile}");
    let variables = bash(&format!(
        ". .ci/systems/wine-env
        .ci/systems/cargo-for x86_64-pc-windows-gnu {build} --features word-ladder-cli/wine
        cargo {build} --target-dir target
        env | grep '^WINE'"
    ));
    let variables: Vec<_> = variables.lines().filter_map(|line| line.split_once('=')).collect();
    let linux = in_checkout(&format!("target/{built_in}/ladder"));
    let windows = in_checkout(&format!("target/cross/x86_64-pc-windows-gnu/{built_in}/ladder.exe"));

    // Windows is running before a user's command starts, so Wine's services are kept running too.
    let mut services = Command::new("wine");
    services.arg("cmd").envs(variables.clone()).stdin(Stdio::piped());
    let mut services = services.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    services.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();

    let directory = Directory::new();
    let source = directory.call(&linux, "approaches substitution --language python").exits(0).out;
    directory.write("my.py", source);
    let under_wine = format!("{} judge my.py", shell_words::quote(windows.to_str().unwrap()));
    let seconds = |program: &Path, arguments: &str| {
        let mut call = directory.call(program, arguments);
        call.command.envs(variables.clone());
        let started = Instant::now();
        call.exits(0).prints("Accepted");
        started.elapsed().as_secs_f64()
    };
    let round = |_| [seconds(&linux, "judge my.py"), seconds("wine".as_ref(), &under_wine)];
    // The first round fills the caches.
    let rounds = (0..=ROUNDS).map(round).collect::<Vec<_>>().split_off(1);
    services.wait().unwrap();

    let [on_linux, on_wine] = [0, 1].map(|system| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[system]).collect();
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    let ratio = on_wine / on_linux;
    println!(
        "Accepted for Python's substitution: {on_linux:.2} s on Linux, {on_wine:.2} s under Wine \
         = {ratio:.2}x (at most {MOST_TIMES_LINUX}x)"
    );
    if ratio <= MOST_TIMES_LINUX { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs a script in the checkout, and gives what it printed.
fn bash(script: &str) -> String {
    let mut bash = Command::new("bash");
    bash.args(["-euc", script]).current_dir(in_checkout("")).stderr(Stdio::inherit());
    let finished = bash.output().unwrap();
    assert!(finished.status.success(), "{script}");
    String::from_utf8(finished.stdout).unwrap()
}
