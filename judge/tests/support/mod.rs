//! Drives the real binary in a directory of its own.

// Each test program uses a different part of this.
#![allow(dead_code)]

pub mod checkout;
pub mod shipped;
pub mod terminal;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use languages::RUST;
use serde_json::Value;
use tempfile::TempDir;

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub const CLASSIC: &str =
    "begin: hit\nend: cog\nword_list: [hot, dot, dog, lot, log, cog]\nexpected: 5\n";

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

/// This package can have no binary of its own, so the tests have Cargo build an example.
pub fn ladder_program() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(build_ladder)
}

fn build_ladder() -> PathBuf {
    let is_benchmark = env::args().any(|argument| argument == "--bench");
    let built = Command::new(env!("CARGO"))
        .current_dir(in_checkout("judge/tests"))
        .args(["build", "--example", "ladder-under-test", "--message-format", "json", "--quiet"])
        .args(["--profile", if is_benchmark { "bench" } else { "dev" }])
        .args(["--features", if cfg!(feature = "as-on-macos") { "as-on-macos" } else { "" }])
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    messages.flatten().find_map(|message| Some(message["executable"].as_str()?.into())).unwrap()
}

/// A right Rust solution that runs `prelude` first. `begin_word`, `end_word` and `word_list` are in
/// scope, and the prelude is on line 3.
pub fn rust_with(prelude: &str) -> String {
    let right =
        RUST.approach("substitution").unwrap().replace("Solution", "Right").replace("//!", "//");
    format!(
        "impl Solution {{
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {{
        {prelude}
        Right::ladder_length(begin_word, end_word, word_list)
    }}
}}
{right}"
    )
}

/// The text without its times and sizes, which differ from run to run.
pub fn steady(text: &str) -> String {
    let steady_line = |line: &str| {
        let labels = ["  slowest case", "  peak memory", "; finished in"];
        let end = labels.iter().find_map(|label| Some(line.find(label)? + label.len()));
        end.map_or(line.into(), |end| format!("{} …", &line[..end])).replace('\\', "/") + "\n"
    };
    text.lines().map(steady_line).collect()
}

pub struct Directory(TempDir);

impl Directory {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(path, contents);
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn names_in(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(path)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `ladder`, with arguments split as a shell would.
    pub fn ladder(&self, arguments: &str) -> Call {
        self.call(ladder_program(), arguments)
    }

    pub fn call(&self, program: &Path, arguments: &str) -> Call {
        let mut command = Command::new(program);
        command.args(shell_words::split(arguments).unwrap()).current_dir(&self.0);
        command.env("LADDER_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        // No test may touch the user's own history.
        command.env("LADDER_DATA_DIR", self.path("data"));
        for variable in
            ["NO_COLOR", "CLICOLOR_FORCE", "COLUMNS", "LADDER_SEED", "RUST_TEST_NOCAPTURE"]
        {
            command.env_remove(variable);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Call { command, input: Vec::new() }
    }
}

pub struct Call {
    pub command: Command,
    input: Vec<u8>,
}

impl Call {
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn input(self, input: impl AsRef<[u8]>) -> Self {
        Self { input: input.as_ref().into(), ..self }
    }

    /// Runs it to its end, which must have this exit status.
    #[track_caller]
    pub fn exits(mut self, status: i32) -> Output {
        let mut child = self.command.spawn().unwrap();
        // A command that refuses its arguments never reads its input.
        let _ = child.stdin.take().unwrap().write_all(&self.input);
        let finished = child.wait_with_output().unwrap();
        let [out, err] =
            [finished.stdout, finished.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(finished.status.code(), Some(status), "{:?}\n{out}{err}", self.command);
        Output { out, err }
    }

    pub fn start(mut self) -> Running {
        let mut child = self.command.stderr(Stdio::null()).spawn().unwrap();
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Running { child, lines }
    }
}

pub struct Output {
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn never_prints(&self, text: &str) -> &Self {
        assert!(!self.out.contains(text), "{text:?} is in:\n{}", self.out);
        self
    }

    /// On standard error.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }
}

pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn next_json(&self) -> Value {
        serde_json::from_str(&self.lines.recv_timeout(PATIENCE).unwrap()).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "still waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Rust that starts a grandchild, writes both process ids to `file`, and spins.
pub fn spinning_family(file: &Path) -> String {
    rust_with(&format!(
        r#"let child = std::process::Command::new("sleep").arg("300").spawn().unwrap();
        std::fs::write({file:?}, format!("{{}} {{}}\n", std::process::id(), child.id())).unwrap();
        while !begin_word.is_empty() {{ std::hint::black_box(0); }}"#
    ))
}

/// Waits for the ids that [`spinning_family`] writes.
pub fn family_in(file: &Path) -> Vec<String> {
    eventually("the solution runs", || {
        fs::read_to_string(file).is_ok_and(|ids| ids.ends_with('\n'))
    });
    fs::read_to_string(file).unwrap().split_whitespace().map(String::from).collect()
}

/// The letter for a process's state, or `None` once it is gone.
pub fn state_of(id: &str) -> Option<u8> {
    // A minimal Linux has no `ps`.
    if cfg!(target_os = "linux") {
        return fs::read_to_string(format!("/proc/{id}/stat"))
            .ok()?
            .rsplit_once(") ")?
            .1
            .bytes()
            .next();
    }
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    state.trim_ascii().first().copied()
}

#[track_caller]
pub fn assert_all_die(ids: &[String]) {
    for id in ids {
        eventually(&format!("process {id} is gone"), || matches!(state_of(id), None | Some(b'Z')));
    }
}

/// Relaxes every pair of words until nothing improves. It shares no code with the reference, and
/// takes any strings.
pub fn brute_force(begin: &str, end: &str, list: &[String]) -> usize {
    let touch = |a: &str, b: &str| {
        a.chars().count() == b.chars().count()
            && a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
    };
    let mut lengths: Vec<Option<usize>> =
        list.iter().map(|word| touch(begin, word).then_some(2)).collect();
    loop {
        let before = lengths.clone();
        for (from, length) in list.iter().zip(&before) {
            for (_, best) in list.iter().zip(&mut lengths).filter(|(to, _)| touch(from, to)) {
                *best = [*best, length.map(|length| length + 1)].into_iter().flatten().min();
            }
        }
        if lengths == before {
            return list
                .iter()
                .position(|word| word == end)
                .and_then(|end| lengths[end])
                .unwrap_or(0);
        }
    }
}

/// Runs a test, or reports it as ignored for lack of `missing`.
pub fn trial_unless(
    missing: Option<String>,
    name: impl Into<String>,
    test: impl FnOnce() + Send + 'static,
) -> libtest_mimic::Trial {
    libtest_mimic::Trial::ignorable_test(name, move || match missing {
        // CI sets this, so that nothing there is quietly ignored.
        Some(reason) if env::var_os("LADDER_IGNORE_NOTHING").is_some() => Err(reason.into()),
        Some(reason) => Ok(libtest_mimic::Completion::ignored_with(reason)),
        None => {
            test();
            Ok(libtest_mimic::Completion::Completed)
        }
    })
}
