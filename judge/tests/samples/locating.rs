//! `ladder locate`, in each language and for each question.

use std::path::Path;

use cli::language_of;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Directory, in_checkout};
use crate::{quick, trial_for};

/// A sample, and the line at which one edit fixes it.
const BUGS: [(&str, usize); 14] = [
    ("wrong_answer/never-tries-z.rs", 15),
    ("wrong_answer/wrong-frontier.rs", 35),
    ("wrong_answer/all/backtrack-never-unmarks.rs", 47),
    ("wrong_answer/restores-from-begin.cpp", 23),
    ("wrong_answer/all/missing-pop-after-ladder.cpp", 15),
    ("wrong_answer/stale-variable.py", 22),
    ("wrong_answer/one/parent-overwritten.py", 27),
    ("time_limit/never-marks-words.py", 16),
    ("wrong_answer/counter-never-reset.java", 13),
    ("memory_limit/begin-gets-a-parent.java", 8),
    ("wrong_answer/all/reverses-path-in-place.js", 27),
    ("wrong_answer/one/shared-path-array.js", 12),
    ("wrong_answer/minus-one-for-no-ladder.ts", 33),
    ("wrong_answer/counts-changes.go", 14),
];

const PYTHON: &str = "\
def ladderLength(begin, end, words):
    unused, level, length = set(words), {begin}, 1
    while level:
        if end in level:
            return length
        found = set()
        for word in level:
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    other = word[:i] + letter + word[i + 1:]
                    if other in unused:
                        unused.remove(other)
                        found.add(other)
        level = found
        length += 1
    return 0
";

pub fn trials() -> Vec<Trial> {
    let python =
        |name: &str, test: fn()| trial_for(Path::new("my.py"), format!("locate/{name}"), test);
    let mut trials = vec![
        quick(python("one hint at a time, and the file is never changed", hints)),
        python("a second edit goes on from the first", two_mistakes),
        python("of three mistakes, the one that matters most is named", three_mistakes),
        python("a fix that is too slow says so", too_slow),
        python("a search of the list is found to be what is slow", searches_the_list),
        python("with no fix, a run's own facts are given", observations),
        python("a slow search with no fix is told where its work goes", slow_with_no_fix),
        python("git applies the edit, whatever the line ends", patch_applies),
        python("a fix that only switches a part off ranks last", switching_off),
        python("it is help, and needs no file in a round", in_a_round),
    ];
    for (sample, line) in BUGS {
        trials.push(trial_for(Path::new(sample), format!("locate/{sample}"), move || {
            fixes(sample, line)
        }));
    }
    trials
}

fn locate(file: &str, source: &str) -> Value {
    Directory::new().with(file, source).ladder(&format!("locate {file} --json")).exits(1).json()
}

fn fixes(sample: &str, line: usize) {
    let path = in_checkout("judge/tests/solutions").join(sample);
    let file = format!("my.{}", language_of(&path).unwrap().extensions[0]);
    let found = locate(&file, &std::fs::read_to_string(path).unwrap());
    assert_eq!(found["lines"], json!([line]), "{}", found["message"]);
    let fixed = Directory::new().with(&file, found["mended"].as_str().unwrap());
    fixed.ladder(&format!("judge {file}")).exits(0);
}

fn hints() {
    let wrong = PYTHON.replace("range(len(word))", "range(1, len(word))");
    let directory = Directory::new().with("my.py", &wrong);
    let verdict = directory.ladder("judge my.py").exits(1);
    verdict.prints("\nmy.py:8: changing this line fixes every small input tried\n");
    verdict.prints("To look for a fix: ladder locate my.py --fix\n").never_prints("range(0");
    let first = directory.ladder("locate my.py").exits(1);
    first
        .prints("\nmy.py:8: changing this line passes every test\n")
        .prints("  word_list  ")
        .prints("locate my.py --fix")
        .never_prints("range(0");
    directory
        .ladder("locate my.py --fix")
        .exits(1)
        .prints("\n+            for i in range(0, len(word)):\n");
    assert_eq!(directory.read("my.py"), wrong);
    directory.write("my.py", PYTHON);
    let right = directory.ladder("locate my.py --json").exits(0).json();
    assert_eq!(
        [&right["verdict"], &right["lines"], &right["mended"]],
        [&json!("AC"), &json!([]), &Value::Null]
    );
}

fn two_mistakes() {
    let wrong = PYTHON.replace("return 0", "return -1").replace("{begin}, 1", "{begin}, 0");
    assert_eq!(locate("my.py", &wrong)["lines"], json!([2, 16]));
}

fn three_mistakes() {
    let wrong = PYTHON.replace("return 0", "return -1").replace("{begin}, 1", "{begin}, 0");
    let found = locate("my.py", &wrong.replace("ascii_lowercase", "ascii_lowercase[:25]"));
    assert!(found["mended"].is_null(), "{found}");
    assert!(
        found["message"].as_str().unwrap().contains("fixes this input, but not all"),
        "{found}"
    );
}

fn too_slow() {
    let wrong = PYTHON.replace("set(words)", "list(words)").replace("return 0", "return -1");
    let found = locate("my.py", &wrong);
    assert_eq!([&found["lines"], &found["too_slow"]], [&json!([16]), &json!(true)]);
    assert!(found["message"].as_str().unwrap().contains("exceeds a limit"));
}

fn searches_the_list() {
    let slow = PYTHON.replace("set(words)", "None").replace("in unused", "in words");
    let slow = slow.replace("unused.remove", "words.remove");
    let found = locate("my.py", &slow);
    assert_eq!([&found["verdict"], &found["lines"]], [&json!("TLE"), &json!([11])]);
}

fn observations() {
    let head = "def ladderLength(begin, end, words):\n";
    for (body, lines, said) in [
        ("    x = {}\n    return x[begin]\n", json!([3]), "Line 3: crashes here."),
        (
            "    for w in words: pass\n    while True:\n        begin += ''\n",
            json!([]),
            "Line 3: this loop goes on and on",
        ),
        ("    return len(words) + 7\n", json!([]), "Line 2: your answer comes from here"),
    ] {
        let found = locate("my.py", &format!("{head}{body}"));
        assert_eq!([&found["lines"], &found["mended"]], [&lines, &Value::Null], "{body}");
        assert!(found["message"].as_str().unwrap().contains(said), "{found}");
    }
}

fn slow_with_no_fix() {
    let slow = "\
def ladderLength(begin, end, words):
    unused, level, length = set(words), {begin}, 1
    while level and end not in level:
        found = set()
        for word in level:
            for other in words:
                if sum(a != b for a, b in zip(word, other)) == 1 and other in unused:
                    found.add(other)
        unused, level, length = unused - found, found, length + 1
    return length if level else 0
";
    let directory = Directory::new().with("my.py", slow);
    let found = directory.ladder("locate my.py --json --time-limit 0.5").exits(1).json();
    assert_eq!(found["lines"], json!([6]), "{found}");
    assert!(found["message"].as_str().unwrap().contains("times for 16 words"), "{found}");
}

fn patch_applies() {
    let wrong = PYTHON.replace("return 0", "return -1");
    let saved: [fn(&str) -> String; 3] =
        [str::to_owned, |text| text.replace('\n', "\r\n"), |text| text.trim_end().into()];
    for saved in saved {
        let directory = Directory::new().with("my try.py", saved(&wrong));
        directory.write("fix.patch", directory.ladder("locate 'my try.py' --fix").exits(1).out);
        directory.call(Path::new("git"), "-c core.autocrlf=false apply fix.patch").exits(0);
        assert_eq!(directory.read("my try.py"), saved(PYTHON));
    }
}

fn switching_off() {
    // Removing the block passes too, but the bug is the number that it returns.
    let shortcut = "    if end not in words:\n        return -1\n    while level:";
    let found = locate("my.py", &PYTHON.replace("    while level:", shortcut));
    assert!(
        found["mended"].as_str().unwrap().contains("if end not in words:\n        return 0"),
        "{found}"
    );
}

fn in_a_round() {
    let directory = Directory::new();
    directory.ladder("new my.py --mock").exits(0);
    directory.write("my.py", PYTHON.replace("return 0", "return -1"));
    directory.ladder("judge").exits(1).never_prints("locate");
    let output = directory.ladder("locate").exits(1);
    output.prints("my.py:16: changing this line").says("counts as helped");
    output.prints("To see the fix (counts as help):");
}
