//! A right solution with one or two edits gets a Why that points to them.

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

/// Edits as `old => new`, one to a line; then flags, the kind, and words that the Why must have.
type Row = (&'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const LENGTH_ROWS: &[Row] = &[
    ("ascii_lowercase => ascii_lowercase[:10]", "", "letter-never-tried", "letters k to z"),
    ("ascii_lowercase => ascii_lowercase[1:]\nwords = => import time; time.sleep(0.008); words =", "", "letter-never-tried", "letter a."),
    ("new in words and => ", "", "letter-difference", "look each candidate up"),
    ("words = => vars(ladderLength).setdefault('kept', []).append(b'x' * (40 << 20)); words =", "--memory-limit 128", "keeps-state", "Memory builds up"),
    ("return level => return level + 2", "", "count-offset", "2 too long"),
    ("return level => return level - 1\nascii_lowercase => ascii_lowercase[:25]", "", "counts-changes", "Besides, you never try the letter z"),
    ("set(listed) => set(listed) | {end}\n    return 0 =>     return -1", "--cases no-path/only-begin-listed", "end-not-checked", "Besides"),
    ("level += 1 => return 0\nseen.add(new) => if new == end: return 2", "", "stops-early", "The search ends at line 15 while"),
    ("level += 1 => pass", "", "too-short", "`level` gets its last value on line 4"),
    ("while queue => while queue and level <= len(listed)", "", "stops-early", "makes the list longer"),
    ("in ascii_lowercase => in ascii_lowercase[ord(word[i]) - 97:]", "", "depends-on-letters", "Line 11 makes strings such as"),
    ("word[i + 1:] => word[i:]", "", "always-zero", "Line 11 makes strings such as"),
    ("deque([begin]) => deque(begin)", "", "ladder-missed", "Line 4: `deque(begin)`"),
    ("for letter in ascii_lowercase => for new in words\nnew = word[:i] + letter + word[i + 1:] => pass\nnew in words and => len(set(word) - set(new)) == 1 and", "", "ignores-positions", "position"),
    ("set(listed) => set(listed) | {end}\nif word == end => if word == end and level > 1", "--rules lintcode --cases same.yaml", "equal-ends", "are equal"),
    ("set(listed) => set(listed); words.remove(begin)", "", "begin-required", "Line 2 crashes. Of the inputs tried, that happens only where"),
    ("seen.add(new) => sen.add(new)", "", "undefined-name", "Nothing is called `sen` there. The nearest name is `seen`."),
    ("seen.add(new) => seen.append(new)", "", "misuse", "Line 13 crashes. The error above names its own cause"),
    ("set(listed) => set(words)", "", "always-crashes", "Line 2 crashes"),
    ("    return 0 =>     return queue[0]", "", "no-ladder-value", "cannot be reached"),
    ("while queue => while True", "--time-limit 0.3 --cases no-path", "time-limit", "even when the begin word has no neighbour"),
    ("seen.add(new) => pass", "--time-limit 0.3 --cases no-path/cycle", "time-limit", "Line 14 reaches `bb` at least"),
    ("seen.add(new) => seen.add(word)", "--time-limit 0.3 --cases large/diamonds", "time-limit", "into the queue only once"),
    ("new in words => new in listed", "--time-limit 0.3 --cases large/chain", "time-limit", "quadratic"),
];

#[rustfmt::skip]
const ALL_ROWS: &[Row] = &[
    ("parents[new].append(word) => parents[new] = [word]", "", "keeps-one-parent", "only the last"),
    ("path[::-1] => path", "", "shares-one-path", "Save a copy"),
    ("path.pop() => pass", "", "shares-one-path", "other branches"),
    ("path[::-1] => path[:]", "", "ladder-reversed", "from the end word"),
    ("path[::-1] => path[:0:-1]", "", "leaves-out-an-end", "the end word"),
    ("level and end not in level => level\nunused -= set(following) => following.pop(end, None); unused -= set(following)", "", "past-last-level", "after the end word is first reached"),
    ("ascii_lowercase => ascii_lowercase[:25]", "", "letter-never-tried", "letter z"),
    ("ladders.append(path[::-1]) => path.reverse(); ladders.append(path[:])\nfor parent in parents[path[-1]] => for parent in parents[last]\nif path[-1] == => if (last := path[-1]) ==", "", "ladder-broken", "spoil the next"),
    ("findLadders => findLadder\nreturn ladders => return ladders[0] if ladders else []", "--time-limit 0.3 --cases large/diamonds", "time-limit", "number of shortest ladders"),
    ("findLadders => paths", "", "not-an-integer", "`--question all`"),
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
    assert_fits_four_lines(why);
}

pub fn assert_fits_four_lines(why: &str) {
    let (mut lines, mut width) = (1, 0);
    for word in why.split(' ').map(|word| word.chars().count()) {
        if width + word > 75 {
            (lines, width) = (lines + 1, 0);
        }
        width += word + 1;
    }
    assert!(lines <= 4, "{why}");
}
