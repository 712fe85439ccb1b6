//! The line at which a run first goes wrong, in every language, where no mutant is a fix.

use std::path::Path;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::{Directory, in_checkout};
use crate::{quick_if, trial_for};

/// Each `near`, on line 2, looks only at the first letters. Its search is the language's own.
const HELPERS: [(&str, &str); 7] = [
    (
        "my.rs",
        "fn near(a: &str, b: &str) -> bool {\n a[..1] != b[..1]\n}\n\
         fn ladder_length(b: String, e: String, mut w: Vec<String>) -> i32 {\nlet mut q = vec![(b, 1)];\n\
         while !q.is_empty() {\nlet (at, n) = q.remove(0);\nif at == e { return n; }\n\
         for x in w.clone() {\nif near(&at, &x) {\nw.retain(|o| *o != x);\nq.push((x, n + 1));\n}}}\n0 }\n",
    ),
    (
        "my.py",
        "def near(a, b):\n return a[0] != b[0]\ndef ladderLength(b, e, w):\n q = [(b, 1)]\n while q:\n  \
         at, n = q.pop(0)\n  if at == e: return n\n  for x in list(w):\n   if near(at, x):\n    \
         w.remove(x)\n    q.append((x, n + 1))\n return 0\n",
    ),
    (
        "my.cpp",
        "bool near(const string& a, const string& b) {\n return a[0] != b[0];\n}\n\
         int ladderLength(string b, string e, vector<string>& w) {\ndeque<string> q{b};\nmap<string, int> n{{b, 1}};\n\
         while (!q.empty()) {\nstring at = q.front();\nq.pop_front();\nif (at == e) return n[at];\n\
         for (string x : w) {\nif (!n.count(x) && near(at, x)) {\nn[x] = n[at] + 1;\nq.push_back(x);\n}}}\nreturn 0; }\n",
    ),
    (
        "my.java",
        "class Solution { boolean near(String a, String b) {\n return a.charAt(0) != b.charAt(0);\n}\n\
         public int ladderLength(String b, String e, List<String> w) {\nDeque<String> q = new ArrayDeque<>(List.of(b));\n\
         Map<String, Integer> n = new HashMap<>(Map.of(b, 1));\nwhile (!q.isEmpty()) {\nString at = q.poll();\n\
         if (at.equals(e)) return n.get(at);\nfor (String x : w) {\nif (!n.containsKey(x) && near(at, x)) {\n\
         n.put(x, n.get(at) + 1);\nq.add(x);\n}}}\nreturn 0; } }\n",
    ),
    ("my.js", JAVASCRIPT),
    ("my.ts", JAVASCRIPT),
    (
        "my.go",
        "func near(a, b string) bool {\n return a[0] != b[0]\n}\nfunc ladderLength(b, e string, w []string) int {\n\
         q := []string{b}\nn := map[string]int{b: 1}\nfor len(q) > 0 {\nat := q[0]\nq = q[1:]\nif at == e { return n[at] }\n\
         for _, x := range w {\nif n[x] == 0 && near(at, x) {\nn[x] = n[at] + 1\nq = append(q, x)\n}}}\nreturn 0 }\n",
    ),
];
const JAVASCRIPT: &str = "function near(a, b) {\n return a[0] !== b[0];\n}\nfunction ladderLength(b, e, w) {\n\
    const q = [b];\nconst n = new Map([[b, 1]]);\nwhile (q.length) {\nconst at = q.shift();\nif (at === e) return n.get(at);\n\
    for (const x of w) {\nif (!n.has(x) && near(at, x)) {\nn.set(x, n.get(at) + 1);\nq.push(x);\n}}}\nreturn 0; }\n";

/// A solution of the sets for measuring accuracy, its line, and what is said of it.
const OTHERS: [(&str, u64, &str); 15] = [
    ("first/recursive-option-min.rs", 20, "follows one neighbour to its end"),
    ("first/all-path-queue.rs", 24, "`dict` no longer holds"),
    ("first/plain-vectors.rs", 19, "scans `visited`"),
    ("first/searcher-struct.rs", 25, "Trying every path is the wrong method"),
    ("first/all-paths-by-word.py", 19, "35 times for 16 words, 329 for 32"),
    ("first/toward-target.py", 14, "but never"),
    ("first/node-class-builder.java", 29, "scans `wordList`"),
    ("first/recursive-closure.js", 12, "follows one neighbour to its end"),
    ("first/adjacency-dist.cpp", 41, "where there is no ladder"),
    ("second/flat-map-frontier.rs", 5, "changing this line"),
    ("second/char-vec-pairs.rs", 25, "adding code here"),
    ("second/word-graph-struct.rs", 56, "a check is missing"),
    ("third/dictionary-struct.rs", 20, "but never"),
    ("third/layer-list-rebuild.rs", 30, "keeps [b, a]"),
    ("third/growing-limit.py", 29, "recurses"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (file, source) in HELPERS {
        let test = move || assert_blames(file, source, 2, "which are neighbours");
        trials.push(quick_if(
            file == "my.rs",
            trial_for(Path::new(file), format!("wrong step/a helper in {file}"), test),
        ));
    }
    for (file, line, said) in OTHERS {
        trials.push(trial_for(Path::new(file), format!("wrong step/{file}"), move || {
            let source = std::fs::read_to_string(in_checkout("judge/tests/accuracy").join(file));
            assert_blames(file.split_once('/').unwrap().1, &source.unwrap(), line, said);
        }));
    }
    trials.push(trial_for(
        Path::new("my.py"),
        "wrong step/a trace that lost its stream has no labels".into(),
        lost_stream,
    ));
    let name = "wrong step/a trace that fills up after the search has its labels".into();
    trials.push(trial_for(Path::new("my.py"), name, full_after_the_search));
    trials
}

fn judged(file: &str, source: &str, flags: &str) -> Value {
    Directory::new()
        .with(file, source)
        .with("near.yaml", "begin: aa\nend: ab\nword_list: [ab]\n")
        .ladder(&format!("judge {file} --json {flags}"))
        .exits(1)
        .json()
}

fn assert_blames(file: &str, source: &str, line: u64, said: &str) {
    let report =
        judged(file, source, if file.starts_with("my.") { "--cases near.yaml" } else { "" });
    let message = report["failure"]["diagnosis"]["message"].as_str().unwrap();
    assert!(report["line"] == line && message.contains(said), "{message}");
}

fn full_after_the_search() {
    let saving = "def ladderLength(b, e, w):\n answer = search(b, e, w)\n with open('log', 'w') as log:\n  \
        for line in range(99_999):\n   log.write(str(line))\n return answer\n";
    let source = HELPERS[1].1.replace("ladderLength", "search") + saving;
    assert_blames("my.py", &source, 2, "which are neighbours");
}

fn lost_stream() {
    let redirecting = "ladderLength(b, e, w):\n os.dup2(os.open(os.devnull, os.O_WRONLY), 2)";
    let report = judged(
        "my.py",
        &HELPERS[1].1.replace("ladderLength(b, e, w):", redirecting),
        "--cases near.yaml",
    );
    assert!(
        report["line"].is_null()
            && report["failure"]["diagnosis"]["labels"] == serde_json::json!([]),
        "{report}"
    );
}
