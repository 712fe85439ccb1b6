//! `ladder run --trace`, and the facts that a watched call gives the Why.

use std::path::Path;

use cli::LANGUAGES;
use libtest_mimic::Trial;

use crate::explanations::assert_fits_four_lines;
use crate::support::Directory;
use crate::{quick_if, trial_for};

/// It has ties, a dead end, a longer way that comes first, and a word that cannot be reached.
const VARIED_INPUT: &str = "aaa bbb caa cca ccb cbb aab aba zzz abb bab aad bbb";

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

/// Edits of [`QUEUE`], an input, and what the trace must then say.
#[rustfmt::skip]
const FACTS: &[(&str, &str, &str)] = &[
    ("== 1 => >= 1", "aa bb bb", "Line 10 reaches `bb`, which is not one letter away from `aa`, the only word before it. The test on line 8, which relies on `near` (line 14), lets it through."),
    ("if end not in listed: return 0 => listed.append(end)", "aa ab cc", "Line 10 reaches the end word `ab`, though it is not in the list."),
    ("popleft => pop", "aaa bbb aab abb caa cca ccb cbb bbb", "Line 5 takes `cca`, of level 3, while `aab`, of level 2, is waiting. Going on from the newest word is depth-first"),
    ("    while queue =>     unused.remove(end)\n    while queue", "aa bb ab bb", "Line 4 removes `bb` from `unused`, and the search never goes on to it"),
    ("while queue => while queue and len(unused) > 1", "aaa bbb aab abb bbb", "The search ends at line 4 while `abb` is still waiting in `queue`"),
    ("in unused and => in unused and other > word and", "bb aa ab aa", "line 7 comes to its neighbour `ab`, but the search never goes on to that. The last test that it meets is on line 8"),
    ("for other in listed: => for c in 'cdefghijk':\n            other = word[0] + c", "aa ab ab", "never its neighbour `ab`. Line 8 makes strings such as `ac`, `ad` and `ae`"),
    ("for other in listed: => for other in listed[1:]:", "aa ab ab", "Line 10 would add that to `queue`, but the loop on line 7 then makes no pass."),
    ("end not in listed => begin not in listed", "aa ab ab", "The test on line 2 holds, so you return 0 before the search starts."),
    ("word == end => word[0] == end[0]", "aa ab cc ab", "Line 6 returns 1, though the search has not reached `ab`."),
    ("return length => pass", "aa ab ab", "You reach `ab` on line 10, and yet return 0 from line 11."),
    ("length + 1 => length + 2", "aa ab ab", "and yet return 3 from line 6. The counts in `queue` come from lines 3 and 10."),
    ("    return 0\n\n => \n", "aa zz zz", "runs off its end below line 10"),
    ("unused.remove(other) => pass", "aa zz aa ab zz --time-limit 0.3", "Mark each word as soon as you find it"),
    ("queue.popleft() => queue[0]", "aa zz zz --time-limit 0.3", "The loop on line 4 is still going"),
];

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
        for (approach, source) in language.approaches {
            let (name, path) = (format!("trace/{approach} in {}", language.name), file.clone());
            let trial =
                trial_for(Path::new(&file), name, move || reference_solution(&path, source));
            trials.push(quick_if(language.key == "rust" && *approach == "two-way", trial));
        }
    }
    for (index, &(edits, input, fact)) in FACTS.iter().enumerate() {
        let test = move || states(edits, input, fact);
        trials.push(trial_for(Path::new("my.py"), format!("trace/fact {}", index + 1), test));
    }
    let mut add = |file: &str, name: &str, test: fn()| {
        trials.push(trial_for(Path::new(file), format!("trace/{name}"), test));
    };
    add("my.py", "the table marks the pass at which the searches part", whole_table);
    add("my.py", "a recursion is followed, and its dropped result is the Why", recursion);
    add("my.py", "endless recursion and large values are bounded", bounded);
    add("my.rs", "a value that cannot be printed is left out", awkward_values);
    trials
}

/// No fact may hold for a right solution. It must also be traced, or that would show nothing.
pub fn assert_no_fact_holds(directory: &Directory, file: &str, flags: &str) -> String {
    let output = directory.ladder(&format!("run {file} {VARIED_INPUT} --trace {flags}")).exits(0);
    let table = table_in(&output.out);
    assert!(!table.lines().any(|row| row.trim_start().starts_with('>')), "{table}");
    assert!(!table.contains("There is no trace"), "{table}");
    table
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
    let table = assert_no_fact_holds(&Directory::new().with(file, source), file, "");
    assert!(table.contains("level 2: ") && table.contains("\n    2  "), "{table}");
}

fn states(edit: &str, input: &str, fact: &str) {
    let (old, new) = edit.split_once(" => ").unwrap();
    assert!(QUEUE.contains(old), "{old}");
    let table = trace("my.py", &QUEUE.replacen(old, new, 1), input);
    let (_, said) = table.rsplit_once("\n> ").unwrap_or_else(|| panic!("{table}"));
    assert!(said.contains(fact), "{table}");
    assert_fits_four_lines(said);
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
       return on line 6                                 │
> Line 5 takes `cc`, of level 3, while `ab`, of level 2, is waiting.";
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
    let why = report["failure"]["diagnosis"]["message"].as_str().unwrap();
    assert!(why.contains("the call on line 7 drops it") && why.contains("`ladder hint`"), "{why}");
    assert_eq!(report["line"], 7);
}

fn bounded() {
    let head = "def ladderLength(b, e, w):\n";
    let endless = format!("{head} def go(word, n): return go(word, n + 1)\n return go(b, 1)\n");
    let table = trace("my.py", &endless, "--memory-limit 64");
    assert!(table.contains("n = 12") && table.contains("and so on"), "{table}");
    assert!(!table.contains("depth-first"), "a recursion on one word is no search:\n{table}");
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
