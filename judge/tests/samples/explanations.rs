//! A right solution with one or two edits gets an explanation that points to them.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::Directory;
use crate::{quick_if, trial_for};

const LENGTH: &str = "\
def ladderLength(begin, end, listed):
    words = set(listed)
    if end not in words: return 0
    queue, seen, level = deque([begin]), {begin}, 1
    while queue:
        for _ in range(len(queue)):
            word = queue.popleft()
            if word == end: return level
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    new = word[:i] + letter + word[i + 1:]
                    if new in words and new not in seen:
                        seen.add(new)
                        queue.append(new)
        level += 1
    return 0
";

const ALL: &str = "\
def findLadders(begin, end, listed):
    unused, parents, level = set(listed) - {begin}, defaultdict(list), [begin]
    while level and end not in level:
        following = {}
        for word in level:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    new = word[:i] + letter + word[i + 1:]
                    if new in unused:
                        parents[new].append(word)
                        following[new] = True
        unused -= set(following)
        level = list(following)
    ladders = []
    def back(path):
        if path[-1] == begin: ladders.append(path[::-1])
        for parent in parents[path[-1]]:
            path.append(parent)
            back(path)
            path.pop()
    back([end])
    return ladders
";

/// Edits as `old => new`, one to a line; then flags, the kind, and words of the explanation.
type Row = (&'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const LENGTH_ROWS: &[Row] = &[
    ("ascii_lowercase => ascii_lowercase[:10]", "", "letter-never-tried", "letters k to z"),
    ("ascii_lowercase => ascii_lowercase[1:]\nwords = => import time; time.sleep(0.008); words =", "", "letter-never-tried", "letter a."),
    ("new in words and => ", "", "letter-difference", "each word on the ladder is in the list"),
    ("words = => vars(ladderLength).setdefault('kept', []).append(b'x' * (40 << 20)); words =", "--memory-limit 128", "keeps-state", "Memory builds up"),
    ("words = set(listed) => raise NotImplementedError", "", "not-written", "not written yet"),
    ("return level => return level + 2", "", "count-offset", "2 too long"),
    ("return level => return level - 1\nascii_lowercase => ascii_lowercase[:25]", "", "counts-changes", "Also, you never try the letter z"),
    ("set(listed) => set(listed) | {end}\n    return 0 =>     return -1", "--cases no-path/only-begin-listed", "end-not-checked", "Also, you"),
    ("level += 1 => return 0\nseen.add(new) => if new == end: return 2", "", "ladder-missed", "but never `bb`"),
    ("level += 1 => pass", "", "too-short", "Line 15: a change to `level` is missing"),
    ("while queue => while queue and level <= len(listed)", "", "ladder-missed", "Line 5: changing this line"),
    ("in ascii_lowercase => in ascii_lowercase[ord(word[i]) - 97:]", "", "ladder-missed", "Line 11: `new` is"),
    ("word[i + 1:] => word[i:]", "", "always-zero", "Line 11: changing this line"),
    ("deque([begin]) => deque(begin)", "", "ladder-missed", "`deque(begin)` takes"),
    ("for letter in ascii_lowercase => for new in words\nnew = word[:i] + letter + word[i + 1:] => pass\nnew in words and => len(set(word) - set(new)) == 1 and", "", "ignores-positions", "position"),
    ("set(listed) => set(listed) | {end}\nif word == end => if word == end and level > 1", "--rules lintcode --cases same.yaml", "equal-ends", "are equal"),
    ("set(listed) => set(listed); words.remove(begin)", "", "begin-required", "you crash here only when"),
    ("seen.add(new) => sen.add(new)", "", "undefined-name", "Did you mean `seen`?"),
    ("seen.add(new) => seen.append(new)", "", "misuse", "in an unsupported way"),
    ("set(listed) => type('Solution', (), {})().unique(listed)", "", "undefined-name", "Define it"),
    ("set(listed) => set(words)", "", "always-crashes", "Line 2: crashes here"),
    ("    return 0 =>     return queue[0]", "", "no-ladder-value", "cannot be reached"),
    ("while queue => while True", "--time-limit 0.3 --cases no-path", "time-limit", "even when the begin word has no neighbour"),
    ("seen.add(new) => pass", "--time-limit 0.3 --cases no-path/cycle", "time-limit", "Line 14: a statement that uses `seen` is missing"),
    ("seen.add(new) => seen.add(word)", "--time-limit 0.3 --cases large/diamonds", "time-limit", "Line 14: a check is missing"),
    ("new in words => new in listed", "--time-limit 0.3 --cases large/chain", "time-limit", "quadratic"),
];

#[rustfmt::skip]
const ALL_ROWS: &[Row] = &[
    ("parents[new].append(word) => parents[new] = [word]", "", "keeps-one-parent", "only the last"),
    ("path[::-1] => path", "", "shares-one-path", "Save a copy"),
    ("unused -= set(following) => pass", "--time-limit 0.3 --cases no-path/cycle", "time-limit", "once that level is done"),
    ("path.pop() => pass", "", "shares-one-path", "other branches"),
    ("path[::-1] => path[:]", "", "ladder-reversed", "from the end word"),
    ("path[::-1] => path[:0:-1]", "", "leaves-out-an-end", "the end word"),
    ("level and end not in level => level\nunused -= set(following) => following.pop(end, None); unused -= set(following)", "", "past-last-level", "past the end word"),
    ("ascii_lowercase => ascii_lowercase[:25]", "", "letter-never-tried", "letter z"),
    ("ladders.append(path[::-1]) => path.reverse(); ladders.append(path[:])\nfor parent in parents[path[-1]] => for parent in parents[last]\nif path[-1] == => if (last := path[-1]) ==", "", "ladder-broken", "when there is a second one"),
    ("findLadders => findLadder\nreturn ladders => return ladders[0] if ladders else []", "--time-limit 0.3 --cases large/diamonds", "time-limit", "number of shortest ladders"),
    ("findLadders => paths", "", "not-an-integer", "--question all`"),
    ("return ladders => return ladders or [[]]", "", "wrong-shape", "return an empty list"),
    ("return ladders => return ladders * 500_000", "", "answer-too-large", "4.0 MiB"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (question, right, rows) in [("length", LENGTH, LENGTH_ROWS), ("all", ALL, ALL_ROWS)] {
        for &row in rows {
            let name = format!("explanations::{question}::{} ({})", row.2, row.3);
            let trial = trial_for(Path::new("my.py"), name, move || explains(right, row));
            trials.push(quick_if(rows == ALL_ROWS, trial));
        }
    }
    trials
}

fn explains(right: &str, (edits, flags, kind, words): Row) {
    let mut source = right.to_owned();
    for edit in edits.lines() {
        let (old, new) = edit.split_once(" => ").unwrap();
        assert!(source.contains(old), "{old}");
        source = source.replacen(old, new, 1);
    }
    let same_ends = "{begin: ab, end: ab, word_list: [ac], rules: lintcode}";
    let directory = Directory::new().with("my.py", source).with("same.yaml", same_ends);
    let report = directory.ladder(&format!("judge my.py --json {flags}")).exits(1).json();
    let diagnosis = &report["failure"]["diagnosis"];
    assert_eq!(diagnosis["kind"], kind, "{report}");
    let why = diagnosis["message"].as_str().unwrap();
    assert!(why.contains(words), "{why}");

    // The whole report fits the smallest usual terminal, with a row for the prompt.
    let printed = directory.ladder(&format!("judge my.py {flags}")).exits(1).out;
    let rows: usize = printed.lines().map(|row| row.chars().count().div_ceil(80).max(1)).sum();
    let mut code = printed.lines().filter(|row| row.contains(" | "));
    assert!(rows < 24 && code.all(|row| row.chars().count() <= 80), "{printed}");
}
