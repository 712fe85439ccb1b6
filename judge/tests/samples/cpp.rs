//! What is peculiar to C++. `LADDER_CXX` runs all of it with another compiler.

use std::env;
use std::path::Path;

use libtest_mimic::Trial;

use crate::support::terminal::Terminal;
use crate::support::{Directory, in_checkout, trial_unless};
use crate::trial_for;

/// Code that crashes, a part of the error, and the start of its cause. They share one build.
const CRASHES: [(&str, &str, &str); 14] = [
    (
        "queue<string> q({b, e}); auto& word = q.front(); q.pop(); return word == e;",
        "use after free",
        "You use an element",
    ),
    (
        "stack<pair<int, int>> s({{1, n}}); auto& [x, y] = s.top(); s.pop(); return y;",
        "use after free",
        "You use an element",
    ),
    (
        "vector<string> v{b}; auto& word = v[0]; v.push_back(e); return word.size();",
        "use after free",
        "You use a dangling",
    ),
    (
        "unordered_set<string> s{b, e}; for (auto& word : s) s.erase(word);",
        "use after free",
        "You use a dangling",
    ),
    ("static int table[10]; return table[n + 9];", "index 10 out of bounds", "You access an array"),
    ("int* table = new int[n](); return table[n];", "outside an array", "You access an array"),
    ("array<int, 3> table{}; return table[n + 2];", "index out of range", "You access an array"),
    ("w.reserve(9); return w[n].size();", "index out of range", "You access an array"),
    ("vector<int> v(n); v.pop_back(); return v.back();", "empty container", "You read or pop"),
    (
        "int most = INT_MAX; return most + n;",
        "signed integer overflow",
        "Your arithmetic overflows",
    ),
    ("int* volatile p = new int(n); delete p; delete p;", "bad delete", "You free memory twice"),
    ("return 4 / (n - 1);", "division by zero", "You divide"),
    (
        "unordered_map<int, int> m; return m.find(n)->second;",
        "a bad pointer",
        "You use an invalid pointer",
    ),
    ("assert(n == 0);", "n == 0", ""),
];

/// Every way of using a deque must still work with the allocator that checks it.
const DEQUES: &str = "deque<string> d{b, e}, copy;
    for (int i = 0; i < 3000; i++) { d.push_front(b); d.pop_back(); }
    d.insert(d.begin() + 1, 900, e); d.erase(d.begin(), d.begin() + 800);
    copy = d; d = {b}; d = {}; swap(copy, d); d.shrink_to_fit(); d.resize(999); erase(d, b);
    deque numbers{1, 2}; queue<int> q(numbers); q = queue<int>(); sort(d.begin(), d.end());
    vector<deque<char*>> many(3); many[0].resize(999); many.resize(99); many[0].clear();
    new int[9];";

/// Files that answer 2, each in a form that takes its own way through the build.
const FORMS: [(&str, &str); 8] = [
    (
        "an alias of a set",
        "using Words = set<string>;\nint ladderLength(string, string, const Words& w) { return w.size() + 1; }",
    ),
    (
        "a main that the tree misses",
        "#define PROGRAM int main()\nint ladderLength(string, string, vector<string>) { return 2; }\nPROGRAM { return 1; }",
    ),
    ("InterviewBit", "int Solution::solve(string a, string b, vector<string> &c) { return 2; }"),
    (
        "Coding Ninjas",
        "#include <bits/stdc++.h>\nint wordLadder(string, string, vector<string>&) { return 2; }",
    ),
    (
        "a main in a namespace",
        "namespace lc { struct Solution { int wordLadderLength(string, string, vector<string>) { \
         return 2; } };\nint main() { Tests::run(); } }",
    ),
    (
        "a whole program whose names clash with the library's",
        "#include <string>\n#include <vector>\nint count = 2; struct queue {}; queue waiting;\n\
         int ladderLength(std::string, std::string, std::vector<std::string>) { return count; }",
    ),
    (
        "its own TEST macro",
        "#define TEST(name) int name()\nTEST(two) { return 2; }\n\
         int ladderLength(string, string, vector<string>) { return two(); }",
    ),
    (
        "a contest template",
        "#define int long long\n#define list v\nusing vs = vector<string>;\n\
         int ladderLength(string, string, vs& list, int n = 2) { return n; }\nsigned main() {}",
    ),
];

pub fn trials() -> Vec<Trial> {
    let trial =
        |name: &str, test: fn()| trial_for(Path::new("my.cpp"), format!("C++/{name}"), test);
    let lacks_debugger = which::which("gdb").is_err().then(|| "gdb is not installed".into());
    let mut trials = vec![
        trial("undefined behaviour is an explained crash at its line", crashes),
        trial("the rest of the library is supplied or explained", rest_of_the_library),
        trial("odd lists are described", odd_lists),
        trial("compile errors name the user's lines", compile_errors),
        trial("without sanitizers it judges and says so", without_sanitizers),
        trial("a compiler without C++23 is named as the cause", without_cpp23),
        trial("each starter runs on its own", starters),
        trial_unless(Terminal::missing().or(lacks_debugger), "C++/debugging", debugging),
    ];
    if cfg!(unix) {
        trials.push(trial("Visual Studio alone is not supported", visual_studio));
        trials.push(trial("sanitizers that hang are noticed once", hanging_sanitizers));
        trials.push(trial("one slow start leaves the sanitizers on", slow_first_start));
        trials.push(trial("char is signed whatever the compiler's default", signed_char));
        trials.push(trial("a start that dies is tried again", dying_starts));
        trials.push(trial(
            "a static object's crash is the solution's in any order of linking",
            static_objects,
        ));
    }
    if cfg!(target_os = "linux") {
        let lacks_gcc = which::which("g++").is_err().then(|| "g++ is not installed".into());
        trials.push(trial_unless(lacks_gcc, "C++/GCC checks a vector of bools", vector_of_bools));
    }
    for (name, source) in FORMS {
        let test = move || {
            Directory::new().with("my.cpp", source).ladder("run my.cpp a b b").exits(0);
        };
        trials.push(trial_for(Path::new("my.cpp"), format!("C++/form: {name}"), test));
    }
    trials
}

/// `body` starts on line 3.
fn solution(returned: &str, function: &str, body: &str) -> Directory {
    let source = format!(
        "struct Solution {{\n{returned} {function}(string b, string e, vector<string>& w) {{\n\
         {body}\n}}\n}};\n"
    );
    Directory::new().with("my.cpp", source)
}

fn crashes() {
    let begins = || ('a'..).zip(CRASHES);
    let lines =
        begins().map(|(begin, (code, ..))| format!("if (b[0] == '{begin}') {{ {code} }}\n"));
    let body = format!("int n = w.size();\n{}{DEQUES} return 2;", lines.collect::<String>());
    let directory = solution("int", "ladderLength", &body);
    directory.ladder("run my.cpp y z z").exits(0);
    for (index, (begin, (code, error, cause))) in begins().enumerate() {
        let line = index + 4;
        let output = directory.ladder(&format!("run my.cpp {begin} z z")).exits(1);
        output.prints(error).prints(&format!("\nmy.cpp:{line}: ")).never_prints("Sanitizer");
        assert!(
            cause.is_empty() || output.out.contains(&format!("Why: {cause}")),
            "{code}: {}",
            output.out
        );
    }
}

fn vector_of_bools() {
    let body = "vector<bool> seen(1); seen[w.size()] = true; return 2;";
    let directory = solution("int", "ladderLength", body);
    let output = directory.ladder("run my.cpp a z z").env("LADDER_CXX", "g++").exits(1);
    output.prints("index out of range").prints("\nmy.cpp:3: ");
}

fn odd_lists() {
    let body = r#"if (b == "a") return {{"a", "z"}};
        if (b == "b") return {{"\"\n\xff"}};
        return vector<vector<string>>(500, vector<string>(10, string(1000, 'x')));"#;
    let directory = solution("vector<vector<string>>", "findLadders", body);
    directory.ladder("run my.cpp a z z").exits(0);
    let report = directory.ladder("run my.cpp b z z --json").exits(1).json();
    assert!(report.to_string().contains(r#"[["\"\nÿ"]]"#), "{report}");
    directory.ladder("run my.cpp c z z").exits(1).prints("MiB");
}

fn compile_errors() {
    let body = "struct Step {};\nset<Step> steps; steps.insert(Step());\nreturn 2;";
    let output = solution("int", "ladderLength", body).ladder("run my.cpp a b b").exits(1);
    output.prints("my.cpp:4: error: ").never_prints("/include").never_prints("required from");
    let private =
        "class Solution {\nint ladderLength(string, string, vector<string>) { return 2; }\n};";
    let output = Directory::new().with("my.cpp", private).ladder("run my.cpp a b b").exits(2);
    output.says("my.cpp:2: `ladderLength` cannot be called").says("private");
}

/// Writes a program that stands in for a tool. A child makes it, since a script that this process
/// has open cannot be run.
pub fn stand_in(directory: &Directory, name: &str, script: &str) -> std::path::PathBuf {
    directory.write("draft", format!("#!/bin/sh\n{script}\n"));
    directory.call("install".as_ref(), &format!("draft {name}")).exits(0);
    directory.path(name)
}

fn compiler() -> String {
    env::var("LADDER_CXX").unwrap_or("c++".into())
}

fn refusing(directory: &Directory, flag: &str) -> std::path::PathBuf {
    let script = format!("case \"$*\" in *{flag}*) exit 1;; esac; exec '{}' \"$@\"", compiler());
    stand_in(directory, "compiler", &script)
}

fn without_sanitizers() {
    let directory = solution("int", "ladderLength", "return w[b == \"a\" ? 0 : 1].size() + 1;");
    let run = |begin| directory.ladder(&format!("run my.cpp {begin} z z"));
    run("a").env("LADDER_SANITIZERS", "off").exits(0).says("LADDER_SANITIZERS is off");
    run("b").env("LADDER_SANITIZERS", "off").exits(1).prints("index out of range");
    let output = run("a").env("LADDER_CXX", refusing(&directory, "-fsanitize")).exits(0);
    assert_eq!(output.err.matches("has no sanitizers").count(), 1, "{}", output.err);
}

/// A compiler that links `code` into each sanitized program, to run before anything else.
fn starting_with(directory: &Directory, code: &str) -> std::path::PathBuf {
    let start = format!(
        "#include <signal.h>\n#include <unistd.h>\n__attribute__((constructor(101))) static void start() {{ {code} }}"
    );
    directory.write("start.cpp", start);
    directory.call(compiler().as_ref(), "-c start.cpp").exits(0);
    let script = format!(
        "case \"$*\" in *' -c '*|*c++-header*) ;; *-fsanitize=address*) set -- \"$@\" {:?};; esac; exec '{}' \"$@\"",
        directory.path("start.o"),
        compiler()
    );
    stand_in(directory, "compiler", &script)
}

fn hanging_sanitizers() {
    let directory = solution("int", "ladderLength", "return 2;");
    let log = directory.path("log");
    let hanging = starting_with(&directory, &format!("truncate({log:?}, 1); for (;;) pause();"));
    for has_hung in [true, false] {
        directory.write("log", "");
        directory
            .ladder("run my.cpp a b b")
            .env("LADDER_CXX", &hanging)
            .exits(0)
            .says("has no sanitizers");
        assert_eq!(directory.read("log").len(), usize::from(has_hung));
    }
}

fn slow_first_start() {
    let directory = solution("int", "ladderLength", "return 2;");
    let mark = directory.path("mark");
    let slow = starting_with(&directory, &format!("if (symlink(\"a\", {mark:?}) == 0) sleep(60);"));
    assert_eq!(directory.ladder("run my.cpp a b b").env("LADDER_CXX", slow).exits(0).err, "");
}

fn signed_char() {
    let directory = solution("int", "ladderLength", "char c = -1; return c < 0 ? 2 : 0;");
    let script = format!("exec '{}' -funsigned-char \"$@\"", compiler());
    let unsigned = stand_in(&directory, "compiler", &script);
    directory.ladder("run my.cpp a b b").env("LADDER_CXX", unsigned).exits(0);
}

/// `.ci/macos` runs this with libc++, which has no `<bits/stdc++.h>` and none of GCC's extensions.
fn rest_of_the_library() {
    let uses = "return valarray<int>{1, 1}.sum() * any_cast<int>(any(1));";
    solution("int", "ladderLength", uses).ladder("run my.cpp a b b").exits(0);

    let probe = Directory::new().with("probe.cpp", "#include <version>\n");
    let macros = probe.call(compiler().as_ref(), "-E -dM probe.cpp").exits(0).out;
    let directory = solution("int", "ladderLength", "return bitset<4>(4)._Find_first();");
    if macros.contains("__GLIBCXX__") {
        directory.ladder("run my.cpp a b b").exits(0);
    } else {
        directory.ladder("run my.cpp a b b").exits(1).prints("part of GCC's library");
    }
}

/// Every other start dies.
fn dying_starts() {
    let directory = solution("int", "ladderLength", "return 2;");
    let mark = directory.path("mark");
    let dying = starting_with(
        &directory,
        &format!("if (unlink({mark:?}) != 0) {{ symlink(\"a\", {mark:?}); raise(SIGKILL); }}"),
    );
    assert_eq!(directory.ladder("run my.cpp a b b").env("LADDER_CXX", dying).exits(0).err, "");
}

/// The stand-in drops priorities, as Apple's linker does.
fn static_objects() {
    let source =
        std::fs::read_to_string(in_checkout("judge/tests/toolchains/static-init.cpp")).unwrap();
    let directory = Directory::new().with("my.cpp", source);
    let script = format!("exec '{}' '-Dconstructor(priority)=constructor' \"$@\"", compiler());
    let run = directory
        .ladder("run my.cpp a b b")
        .env("LADDER_CXX", stand_in(&directory, "compiler", &script));
    run.exits(1).prints("Runtime Error").prints("my.cpp:2: ");
}

fn without_cpp23() {
    let directory = solution("int", "ladderLength", "return b.contains('a') + 1;");
    let older = refusing(&directory, "gnu++2b");
    let run = || directory.ladder("run my.cpp a z z");
    run().exits(0);
    run().env("LADDER_CXX", &older).exits(1).prints("you have C++ 20 and LeetCode has C++ 23");
}

fn visual_studio() {
    let directory = solution("int", "ladderLength", "return 2;");
    stand_in(&directory, "cl", "exit 2");
    let run =
        directory.ladder("run my.cpp a b b").env("PATH", directory.path("")).env("LADDER_CXX", "");
    run.exits(2).says("Install g++");
}

fn starters() {
    for (question, printed) in [("length", "0\n"), ("one", ""), ("all", "")] {
        let directory = Directory::new();
        directory.ladder(&format!("new my.cpp --question {question}")).exits(0);
        directory.call(compiler().as_ref(), "-std=c++11 my.cpp -o mine").exits(0);
        assert_eq!(directory.call(&directory.path("mine"), "").exits(0).out, printed);
    }
}

fn debugging() {
    let directory = solution("int", "ladderLength", "int length = w.size();\nreturn length + 1;");
    directory.write("my ladder.cpp", directory.read("my.cpp"));
    let mut terminal = Terminal::start(directory.ladder("run 'my ladder.cpp' a b b --debug"));
    terminal.wait_for("my ladder.cpp:");
    terminal.wait_for("(gdb)");
    terminal.press("advance 4\nprint length + 40\n").wait_for("= 41");
    terminal.press("continue\n").wait_for("exited normally");
    terminal.press("quit\n").wait_for("exit status 0");
}
