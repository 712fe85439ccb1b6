//! `ladder run --trace`, and the labels that a traced call gives an explanation.

use std::path::Path;

use cli::LANGUAGES;
use libtest_mimic::Trial;
use problem::case::{Case, to_yaml};
use problem::{Input, Random, Rules, stress};

use crate::support::Directory;
use crate::{quick_if, trial_for};

const VARIED_INPUTS: usize = 20;

const QUEUE: &str = "\
def ladderLength(begin, end, listed):
    if end not in listed: return 0
    unused, queue = set(listed), deque([(begin, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end: return length
        for other in listed:
            if other in unused and near(word, other):
                unused.remove(other)
                queue.append((other, length + 1))
    return 0

def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1
";

/// An edit of [`QUEUE`], an input, and the label that a line must then have.
#[rustfmt::skip]
const LABELS: &[(&str, &str, usize, &str)] = &[
    ("== 1 => >= 1", "aa bb bb", 14, "True for `aa` and `bb`, 2 letters apart"),
    ("popleft => pop", "aaa bbb aab abb caa cca ccb cbb bbb", 5, "`queue` yields (cca, 3) before (aab, 2)"),
    ("    while queue =>     unused.remove(end)\n    while queue", "aa bb ab bb", 4, "`unused` no longer holds `bb`"),
    ("in unused and => in unused and other > word and", "bb aa ab aa", 8, "false when `word` is `bb` and `other` is `ab`"),
    ("for other in listed: => for c in 'cdefghijk':\n            other = word[0] + c", "aa ab ab", 8, "`other` is `ac`, `ad`… but never `ab`"),
    ("for other in listed: => for other in listed[1:]:", "aa ab ab", 5, "but never `ab`"),
    ("end not in listed => begin not in listed", "aa ab ab", 2, "true when `begin` is `aa`"),
    ("length + 1 => length + 2", "aa ab ab", 10, "`queue` becomes [(ab, 3)]"),
    ("    unused, queue = set(listed), deque([(begin, 1)]) =>     length = 0\n    unused, queue = set(listed), deque([(begin, 0)])", "aa ab ab", 4, "`queue` starts as [(aa, 0)]"),
    ("unused.remove(other) => pass", "aa zz aa ab zz --time-limit 0.3", 10, "`queue` gains `ab` again and again"),
    ("queue.popleft() => queue[0]", "aa zz zz --time-limit 0.3", 4, "this loop goes on and on"),
];

/// Its count is the value of a chain of calls, and a closure has a value too.
const CHAIN_RUST: &str = "\
use std::collections::HashSet;
impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let mut unseen: HashSet<String> = list.into_iter().collect();
        let is_near = |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        std::iter::successors(Some(vec![begin]), |level| {
            let next: Vec<String> = unseen.iter().filter(|b| level.iter().any(|a| is_near(a, b))).cloned().collect();
            next.iter().for_each(|word| _ = unseen.remove(word));
            (!next.is_empty()).then_some(next)
        })
        .position(|level| level.contains(&end))
        .map_or(0, |changes| changes as i32)
    }
}
";

/// It numbers its words, and returns from an arm of a `match`.
const NUMBERED_RUST: &str = "\
impl Solution {
    pub fn ladder_length(begin: String, end: String, mut list: Vec<String>) -> i32 {
        list.push(begin);
        let mut edges = vec![Vec::new(); list.len()];
        for (a, one) in list.iter().enumerate() {
            for (b, other) in list.iter().enumerate() {
                if one.bytes().zip(other.bytes()).filter(|(x, y)| x != y).count() == 1 {
                    edges[a].push(b);
                }
            }
        }
        let mut dist = vec![None; list.len()];
        dist[list.len() - 1] = Some(0);
        let mut queue = std::collections::VecDeque::from([list.len() - 1]);
        while let Some(at) = queue.pop_front() {
            for &next in &edges[at] {
                match dist[next] {
                    Some(_) => continue,
                    None => dist[next] = dist[at].map(|steps| steps + 1),
                }
                queue.push_back(next);
            }
        }
        match list.iter().position(|word| *word == end) {
            Some(place) => dist[place].unwrap_or(0),
            None => 0,
        }
    }
}
";

const RECURSION: &str = "\
def ladderLength(begin, end, listed):
    def go(word, length):
        if word == end: return length
        for other in listed[:]:
            if other in listed and sum(x != y for x, y in zip(word, other)) == 1:
                listed.remove(other)
                go(other, length + 1)
        return 0
    return go(begin, 1)
";

/// It keeps its words as bytes, in a struct that cannot be printed and in a set that it lends out.
const AWKWARD_RUST: &str = "\
struct Entry(Vec<u8>, i32);
impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let mut left: Vec<Vec<u8>> = list.into_iter().map(String::into_bytes).collect();
        let mut level = Vec::new();
        level.push(Entry(begin.into_bytes(), 1));
        let mut steps;
        steps = 0;
        while !level.is_empty() {
            for Entry(word, length) in level.drain(..).collect::<Vec<_>>() {
                if word == end.as_bytes() { return length + steps }
                left.retain(|other| {
                    let is_near = word.iter().zip(other).filter(|(a, b)| a != b).count() == 1;
                    if is_near { level.push(Entry(other.clone(), length + 1)) }
                    !is_near
                });
            }
            steps += 1
        }
        0
    }
}
";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for language in LANGUAGES {
        let file = format!("my.{}", language.extensions[0]);
        for (approach, source) in (language.approaches)() {
            let (name, path) = (format!("trace/{approach} in {}", language.name), file.clone());
            let trial =
                trial_for(Path::new(&file), name, move || reference_solution(&path, source));
            trials.push(quick_if(language.key == "rust" && *approach == "two-way", trial));
        }
    }
    for (index, &(edit, input, line, label)) in LABELS.iter().enumerate() {
        let test = move || has_label(edit, input, line, label);
        trials.push(trial_for(Path::new("my.py"), format!("trace/label {}", index + 1), test));
    }
    let mut add = |file: &str, name: &str, test: fn()| {
        trials.push(trial_for(Path::new(file), format!("trace/{name}"), test));
    };
    add("my.py", "the table marks the pass of the first label", whole_table);
    add("my.py", "a recursion is followed", recursion);
    add("my.py", "endless recursion and large values are bounded", bounded);
    add("my.rs", "a value that cannot be printed is left out", awkward_values);
    add("my.rs", "the closures of a chain are followed, and give no answer", closures);
    add("my.rs", "numbered words show by index, and `match` arms are followed", numbered_words);
    add("my.py", "a `match` statement is followed", python_match);
    trials
}

/// A right solution gets a table for each of many varied inputs, and neither a mark nor a remark.
pub fn assert_traces_are_clean(directory: &Directory, file: &str, flags: &str) -> String {
    // It has ties, a dead end, a longer way that comes first, and a word that cannot be reached.
    let mut inputs = vec![Input::of("aaa", "bbb", "caa cca ccb cbb aab aba zzz abb bab aad bbb")];
    let mut random = Random::new(5);
    while inputs.len() < VARIED_INPUTS {
        let input = stress::random_input(&mut random, 2 + inputs.len() / 2);
        inputs.extend(Some(input).filter(|input| input.letters() <= 4));
    }
    let yaml = inputs.into_iter().map(|input| to_yaml(&Case::made_up("", input, Rules::LeetCode)));
    let cases = Directory::new().with("varied.yaml", Vec::from_iter(yaml).join("---\n"));
    let path = cases.path("varied.yaml");
    let path = shell_words::quote(path.to_str().unwrap());
    let printed =
        directory.ladder(&format!("run {file} --cases {path} --trace {flags}")).exits(0).out;
    assert_eq!(printed.matches("Right answer on").count(), VARIED_INPUTS, "{printed}");
    for row in printed.lines().map(str::trim_start) {
        let is_criticism = ["> ", "Why:", "= help", "There is no trace"]
            .iter()
            .any(|start| row.starts_with(start));
        assert!(!is_criticism && !row.contains(&format!("{file}:")), "{row} in:\n{printed}");
    }
    table_in(&printed)
}

/// What comes before the verdict, whose table must fit the screen.
fn table_in(printed: &str) -> String {
    let table = printed.split("\n\n").next().unwrap();
    let mut rows = table.lines().filter(|row| row.contains('│'));
    assert!(table.lines().count() <= 45 && rows.all(|row| row.chars().count() <= 80), "{table}");
    table.into()
}

fn trace(file: &str, source: &str, input: &str) -> String {
    let output =
        Directory::new().with(file, source).ladder(&format!("run {file} {input} --trace")).exits(1);
    table_in(&output.out)
}

fn reference_solution(file: &str, source: &str) {
    let table = assert_traces_are_clean(&Directory::new().with(file, source), file, "");
    assert!(table.contains("level 2: ") && table.contains("\n    2  "), "{table}");
}

fn whole_output(file: &str, source: &str, input: &str) -> String {
    let directory = Directory::new().with(file, source);
    directory.ladder(&format!("run {file} {input} --trace")).env("COLUMNS", "110").exits(1).out
}

/// Whether a label stands below this line of the code.
fn is_labelled(printed: &str, line: usize, label: &str) -> bool {
    let rows = Vec::from_iter(printed.lines().map(str::trim_start));
    rows.windows(2).any(|pair| pair[0].starts_with(&format!("{line} |")) && pair[1].contains(label))
}

fn has_label(edit: &str, input: &str, line: usize, label: &str) {
    let (old, new) = edit.split_once(" => ").unwrap();
    assert!(QUEUE.contains(old), "{old}");
    let printed = whole_output("my.py", &QUEUE.replacen(old, new, 1), input);
    assert!(is_labelled(&printed, line, label), "{printed}");
}

fn closures() {
    let printed = whole_output("my.rs", CHAIN_RUST, "aa bb ab bb");
    assert!(printed.contains("each pass of `|level|` on line 6"), "{printed}");
    assert!(
        printed.contains("level = [ab]") && printed.contains("my.rs:12: changing"),
        "{printed}"
    );
    assert!(!printed.contains("return on line"), "{printed}");
}

fn numbered_words() {
    let printed = whole_output("my.rs", NUMBERED_RUST, "aa bb ab bb");
    for shown in ["list = [ab, bb, aa]", "edges = [[1, 2], [0], [0]]", "dist[0] = Some(1)"] {
        assert!(printed.contains(shown), "no {shown} in:\n{printed}");
    }
    assert!(is_labelled(&printed, 13, "`dist[2]` becomes Some(0)"), "{printed}");
}

fn python_match() {
    let test = "match word == end:\n            case True: return length\n            case _: pass";
    let source = QUEUE.replace("if word == end: return length", test);
    let table = assert_traces_are_clean(&Directory::new().with("my.py", source), "my.py", "");
    assert!(table.contains("return on line 7"), "{table}");
}

fn whole_table() {
    let table = trace("my.py", &QUEUE.replace("popleft", "pop"), "aa bb ab ac cc cb bb");
    let expected = "\
Variables after each pass of `while queue` on line 4:
 pass  what changed                                     │ a right search
start  unused = {ab, ac, bb, cb, cc}                    │ level 1: aa
       queue = [(aa, 1)]                                │
    1  word = aa   length = 1                           │ level 2: ab ac
       queue = [(ab, 2), (ac, 2)]   unused loses ab, ac │
    2  word = ac   length = 2                           │ level 3: cc cb bb
       queue = [(ab, 2), (cc, 3)]   unused loses cc     │
  > 3  word = cc   length = 3                           │
       queue = [(ab, 2), (cb, 4)]   unused loses cb     │
    4  word = cb   length = 4                           │
       queue = [(ab, 2), (bb, 5)]   unused = {}         │
    5  word = bb   length = 5   queue = [(ab, 2)]       │
       return on line 6                                 │";
    assert!(table.starts_with(expected), "{table}");
}

fn recursion() {
    let table = trace("my.py", RECURSION, "aa bb ab bb");
    assert!(
        table.contains("each call of `go` on line 2") && table.contains("word = bb"),
        "{table}"
    );
    let report =
        Directory::new().with("my.py", RECURSION).ladder("judge my.py --json").exits(1).json();
    assert_eq!(report["line"], 7, "{report}");
}

fn bounded() {
    let head = "def ladderLength(b, e, w):\n";
    let endless = format!("{head} def go(word, n): return go(word, n + 1)\n return go(b, 1)\n");
    let table = trace("my.py", &endless, "--memory-limit 64");
    assert!(table.contains("n = 12") && table.contains("and so on"), "{table}");
    assert!(table.contains("reached its size limit"), "{table}");
    let setup = format!("{head} for _ in range(99_999): pass\n while b: b = b[1:]\n return 0\n");
    assert!(!trace("my.py", &setup, "").contains("never entered"));
    let large = format!("{head} q = list(range(5000))\n while q: q.append(q.pop(0))\n");
    assert!(trace("my.py", &large, "--time-limit 1").contains("and so on"));
    let early = format!("{head} if w: return 0\n while True: pass\n");
    assert!(trace("my.py", &early, "").contains("never entered `while True`"));
}

fn awkward_values() {
    let table = trace("my.rs", AWKWARD_RUST, "aa bb ab bb");
    assert!(table.contains("left = [bb]") && table.contains("steps = 2"), "{table}");
    assert!(!table.contains("level = "), "{table}");
}
