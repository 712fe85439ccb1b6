//! What is peculiar to Python: its forms, its interpreter and its debugger.

use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;
use problem::Question;
use runner::build::Language;

use crate::support::terminal::Terminal;
use crate::support::{Directory, Output, trial_unless};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let tests: &[(&str, fn())] = &[
        ("forms of the function", forms),
        ("a list is never made a set", list_or_set),
        ("supplied names", supplied_names),
        ("returned values", returned_values),
        ("errors and their notes", errors),
        ("the user's settings change nothing", settings),
        ("the starter runs on its own", starter_runs),
        #[cfg(unix)]
        ("the directory selects the interpreter", selected_interpreter),
    ];
    let trial = |&(name, test)| trial_for(Path::new("my.py"), format!("my.py/{name}"), test);
    let mut trials: Vec<Trial> = tests.iter().map(trial).collect();
    let lacks_python = (!python().is_installed()).then(|| "Python is not installed".into());
    trials.push(trial_unless(Terminal::missing().or(lacks_python), "my.py/pdb", debugger));
    trials
}

fn python() -> &'static Language {
    &languages::PYTHON
}

/// The statements start on line 3.
fn method(name: &str, statements: &str) -> String {
    let statements = statements.replace('\n', "\n        ");
    format!("class Solution:\n    def {name}(self, b, e, w):\n        {statements}\n")
}

/// Runs it where the right length is 2.
#[track_caller]
fn run(source: &str, status: i32) -> Output {
    Directory::new().with("my.py", source).ladder("run my.py a b b").exits(status)
}

fn forms() {
    let base = method("ladderLength", "return 2").replace("Solution", "Base");
    for source in [
        format!("{base}class Solution(Base): pass"),
        method("bfs", "return len(w + [b])") + "    ladderLength = bfs",
        "class Solution:\n @staticmethod\n def ladder_length(b, e, w: set): return len(w + [b])"
            .into(),
        "def wordLadderLength(b, e, w, seen: set = None): return len(w + [b])".into(),
        "class Solution: pass\nsetattr(Solution, 'ladderLength', lambda *_: 2)".into(),
    ] {
        run(&source, 0);
    }
    let twice = method("ladderLength", "return 0") + &method("ladderLength", "return 2");
    run(&twice, 0);
    run("def helper(word): pass", 2).says("my.py: there is no function `ladderLength`");
}

fn list_or_set() {
    let why = "LeetCode passes the words as a list";
    for misuse in [
        "w.discard(b)",
        "w -= {b}",
        "self.left = w\nnear = {b} & self.left",
        "(lambda left: left.add(b))(w)",
    ] {
        let source = method("ladderLength", &format!("{misuse}\nreturn 2"));
        run(&source, 1).prints("Runtime Error").prints(why).never_prints("@");
        for asks_for_a_set in ["e, w: Set[str]):", "e, w):\n        ':type w: Set[str]'"] {
            run(&source.replace("e, w):", asks_for_a_set), 1).prints(why).prints("Make a set");
        }
        let directory = Directory::new().with("my.py", &source);
        directory.ladder("run my.py a b b --rules lintcode").exits(0);
    }
    for other_mistake in ["seen = []\nseen.add(w[0])", "w.push(b)", "set(w) - [b]"] {
        run(&method("ladderLength", other_mistake), 1).prints("Runtime Error").never_prints(why);
    }
}

fn supplied_names() {
    let uses = "open(__file__).close(), os.sep, TreeNode().left, randint(1, 2), mean([1])\n\
                return ListNode(array('i', [2])).val[0]";
    run(&method("ladderLength", uses), 0);
    // A module that cannot be imported stands in for one that is not installed.
    let without = "sys.modules['sortedcontainers'] = None\nimport sortedcontainers\n";
    run(&(without.to_owned() + &method("ladderLength", "return 2")), 2)
        .says("pip install sortedcontainers");
}

fn returned_values() {
    run(&method("findLadder", "return deque([b, e])"), 0);
    run(&method("findLadders", "return [(b, e)]"), 0);
    run(&method("findLadders", "w[0] = w\nreturn w"), 1).prints("(type list)");
    run(&method("findLadders", "return [[b * 9999] * 9999] * 9999"), 1).prints("4 MiB");
}

fn errors() {
    let wrong = |statements| run(&method("ladderLength", statements), 1);
    wrong("if b: pass\nelse if e not in w:")
        .prints("my.py:4:14: SyntaxError")
        .never_prints("note:");
    for stop in ["breakpoint()", "import pdb; pdb.set_trace()"] {
        wrong(stop).prints("my.py:3").prints("--debug").never_prints("(Pdb)");
    }
    let cut = format!("# @lc code=start\n{}", method("ladderLength", "# @lc code=end\nreturn 2"));
    run(&cut, 1).prints("Compile Error");
    wrong("print 'here'").prints("my.py:3").prints("SyntaxError");
    wrong("return {}.has_key(b)").prints("my.py:3").prints("no attribute 'has_key'");
    wrong("seen = []\nseen.add(b)").prints("my.py:4: AttributeError: 'list' object");
    run("class Solution:\n def ladderLength(b, e, w): return 2", 2)
        .says("my.py:2: `ladderLength` cannot be called")
        .says("start with `self`");
}

fn settings() {
    let directory =
        Directory::new().with("my.py", method("ladderLength", "return 2 if b is not '' else 0"));
    directory.ladder("run my.py a b b").env("PYTHONWARNINGS", "error").exits(0);
    // Only Linux tells a process's memory as often as this needs.
    if cfg!(target_os = "linux") {
        directory.ladder("run my.py a b b --memory-limit 2").exits(2).says("memory limit of 2 MiB");
    }
}

fn starter_runs() {
    let program = which::which("python3").or_else(|_| which::which("python")).unwrap();
    let printed = Command::new(program).args(["-c", &python().starter(Question::All)]).output();
    assert_eq!(printed.unwrap().stdout.trim_ascii(), b"[]");
}

#[cfg(unix)]
fn selected_interpreter() {
    use std::os::unix::fs::PermissionsExt;

    let launcher = "#!/bin/sh\nread version < .python-version; echo Python $version\n";
    let directory = Directory::new()
        .with("old/my.py", "syntax error")
        .with("old/.python-version", "3.7.16\n")
        .with("launcher", launcher);
    std::fs::set_permissions(directory.path("launcher"), PermissionsExt::from_mode(0o755)).unwrap();
    let judge =
        directory.ladder("judge old/my.py").env("LADDER_PYTHON", directory.path("launcher"));
    judge.exits(2).says("too old (Python 3.7.16)");
}

fn debugger() {
    let directory =
        Directory::new().with("my.py", method("ladderLength", "n = len(w)\nreturn n + 1"));
    let mut terminal = Terminal::start(directory.ladder("run my.py a b b --debug"));
    assert!(terminal.wait_for("(Pdb)").contains("my.py(3)ladderLength()"));
    terminal.press("n\np n * 111 * 2\n").wait_for("222");
    assert!(!terminal.press("where\nc\n").wait_for("Right answer").contains("driver.py"));

    let mut terminal = Terminal::start(directory.ladder("run my.py a b b --debug"));
    terminal.wait_for("(Pdb)");
    assert!(!terminal.press("q\n").wait_for("exit status 0").contains("nswer"));
}
