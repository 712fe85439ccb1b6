//! What rests on the operating system: finding tools, suspension, and measuring a solution.
//!
//! `.ci/macos` runs these again with the meter and the limits that macOS has.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use libtest_mimic::Trial;

use crate::support::{CLASSIC, Directory, assert_all_die, eventually, family_in, state_of};
use crate::trial_for;

const BRIEF_LIMIT: Duration = Duration::from_millis(400);

pub fn trials() -> Vec<Trial> {
    let python: [(&str, fn()); 7] = [
        ("tools that do not work are passed over", broken_tools_are_passed_over),
        ("the first broken tool is named", the_first_broken_tool_is_named),
        ("memory is limited with no help from the system", memory_is_limited),
        ("sleeping between prints is waiting", sleeping_between_prints_is_waiting),
        ("a child's computing is not waiting", a_childs_computing_is_not_waiting),
        ("suspension is not the solution's time", suspension_is_not_the_solutions_time),
        ("a tool that hangs is passed over", a_hung_tool_is_passed_over),
    ];
    let mut trials = Vec::new();
    for (name, test) in python {
        trials.push(trial_for(Path::new("my.py"), format!("systems: {name}"), test));
    }
    let name = "systems: suspension is not the compiler's time".into();
    trials.push(trial_for(Path::new("my.rs"), name, suspension_is_not_the_compilers_time));
    trials
}

/// A case, and a Python solution that runs `body` and then gives that case's answer.
fn directory_with(body: &str) -> Directory {
    let head = "import os, signal, subprocess, sys, time\ndef ladderLength(b, e, w):";
    Directory::new()
        .with("a.yaml", CLASSIC)
        .with("my.py", format!("{head}\n    {body}\n    return 5\n"))
}

fn judge_briefly() -> String {
    format!("judge my.py --cases a.yaml --time-limit {}", BRIEF_LIMIT.as_secs_f64())
}

fn write_program(directory: &Directory, path: &str, text: &str) -> PathBuf {
    // Another test's new process could inherit a file that is open here, which could then not run.
    directory.write(&format!("{path}.text"), text);
    let (text, program) = (directory.path(&format!("{path}.text")), directory.path(path));
    assert!(Command::new("install").args([&text, &program]).status().unwrap().success());
    program
}

/// `PATH`, with these subdirectories first.
fn path_with(directory: &Directory, first: &[&str]) -> std::ffi::OsString {
    let usual = env::var_os("PATH").unwrap();
    let first = first.iter().map(|name| directory.path(name));
    env::join_paths(first.chain(env::split_paths(&usual))).unwrap()
}

fn signal(name: &str, id: &str) {
    let kill = format!("kill -s {name} {id}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn broken_tools_are_passed_over() {
    let directory = directory_with("pass");
    let tries = directory.path("tries");
    let alias = format!("#!/bin/sh\necho tried >>{tries:?}\necho Python was not found\nexit 49\n");
    write_program(&directory, "alias/python3", &alias);
    write_program(&directory, "silent/python3", "#!/bin/sh\n");
    write_program(&directory, "orphan/python3", "#!/no/such/interpreter\n");
    write_program(&directory, "old/python3", "#!/bin/sh\necho Python 2.7\n");
    let path = path_with(&directory, &["alias", "silent", "orphan", "alias", "old"]);
    directory.ladder("judge my.py --cases a.yaml").env("PATH", path).exits(0);
    assert_eq!(directory.read("tries"), "tried\n");
}

fn the_first_broken_tool_is_named() {
    let directory = directory_with("pass");
    write_program(&directory, "only/python3", "#!/no/such/interpreter\n");
    write_program(&directory, "only/python", "#!/bin/sh\nexit 1\n");
    let refused = directory.ladder("judge my.py").env("PATH", directory.path("only")).exits(2);
    refused.says("only/python3 does not work").says("Install Python");
}

fn a_hung_tool_is_passed_over() {
    let directory = directory_with("pass");
    write_program(&directory, "hung/python3", "#!/bin/sh\nexec sleep 600\n");
    directory
        .ladder("judge my.py --cases a.yaml")
        .env("PATH", path_with(&directory, &["hung"]))
        .exits(0);
}

fn memory_is_limited() {
    // It stops far short of any limit on its address space, so only the judge's meter can catch it.
    let directory =
        directory_with("for _ in range(150): w.append(b'x' * (1 << 20)); time.sleep(0.001)");
    let judge = |mebibytes| format!("judge my.py --cases a.yaml --json --memory-limit {mebibytes}");
    assert_eq!(directory.ladder(&judge(100)).exits(1).json()["verdict"], "MLE");
    let peak = directory.ladder(&judge(300)).exits(0).json()["peak_memory_bytes"].as_u64().unwrap();
    assert!((140 << 20..300 << 20).contains(&peak), "{peak}");

    // The backstop for a limit of 256 MiB is 3 GiB.
    let directory =
        directory_with("import resource as r; print(r.getrlimit(r.RLIMIT_DATA)[0] == 3 << 30)");
    let run =
        directory.ladder("run my.py --json --memory-limit 256 hit cog hot dot dog cog").exits(0);
    let has_backstop = cfg!(all(target_os = "linux", not(feature = "as-on-macos")));
    assert_eq!(run.json()["printed"], if has_backstop { "True\n" } else { "False\n" });
}

fn sleeping_between_prints_is_waiting() {
    let directory = directory_with("while b: print('.'); time.sleep(0.004)");
    directory.ladder(&judge_briefly()).exits(1).prints("of waiting");
}

fn a_childs_computing_is_not_waiting() {
    let directory = directory_with("subprocess.run(['sh', '-c', 'while :; do :; done'])");
    directory.ladder(&judge_briefly()).exits(1).prints("of CPU time").never_prints("waiting");
}

fn suspension_is_not_the_solutions_time() {
    for stops_judge in [false, true] {
        let directory = directory_with(
            "open(os.environ['IDS'], 'w').write(f'{os.getpid()}\\n'); \
             signal.raise_signal(signal.SIGSTOP)",
        );
        let ids = directory.path("ids");
        let judge = directory.ladder(&(judge_briefly() + " --json")).env("IDS", &ids).start();
        let solution = &family_in(&ids)[0];
        eventually("the solution stops", || state_of(solution) == Some(b'T'));
        if stops_judge {
            // The solution then answers, and sleeps until the judge is back.
            judge.signal("STOP");
            signal("CONT", solution);
        }
        sleep(2 * BRIEF_LIMIT);
        signal("CONT", solution);
        judge.signal("CONT");
        assert_eq!(judge.next_json()["verdict"], "AC");
    }
}

fn suspension_is_not_the_compilers_time() {
    let right = "fn ladder_length(_: String, _: String, _: Vec<String>) -> i32 { 5 }\n";
    let directory = Directory::new().with("a.yaml", CLASSIC).with("my.rs", right);
    let ids = directory.path("ids");
    let stops_in_builds = format!(
        r#"#!/bin/sh
        case $* in *.rs*) echo $$ >{ids:?}; kill -s STOP $$;; esac
        exec rustc "$@""#
    );
    let judge = directory
        .ladder("judge my.rs --cases a.yaml --compile-limit 0.4 --json")
        .env("LADDER_RUSTC", write_program(&directory, "compiler", &stops_in_builds))
        .start();
    let compiler = &family_in(&ids)[0];
    eventually("the compiler stops", || state_of(compiler) == Some(b'T'));
    sleep(3 * BRIEF_LIMIT);
    // Had the limit been passed, the judge would have killed it.
    assert_eq!(state_of(compiler), Some(b'T'));
    judge.signal("INT");
    assert_all_die(std::slice::from_ref(compiler));
}
