//! No edited copy changes a file of the user's, in any language.

use std::path::Path;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::Folder;
use crate::{quick_if, trial_for};

/// A file, a wrong solution, and what stands at its `@`: code that is switched off,
/// and that an edit may switch on.
const SOLUTIONS: [(&str, &str, &str); 7] = [
    (
        "my.rs",
        "impl Solution { pub fn ladder_length(b: String, e: String, w: Vec<String>) -> i32 {\n\
         if false { @ }\n7 } }\n",
        r#"std::fs::write(NOTES, "lost").ok();"#,
    ),
    (
        "my.py",
        "def ladderLength(b, e, w):\n    if False: @\n    return 7\n",
        "import os; os.remove(NOTES)",
    ),
    (
        "my.cpp",
        "int ladderLength(string b, string e, vector<string>& w) {\nif (false) { @ }\nreturn 7; }\n",
        r#"system("rm '" NOTES "'");"#,
    ),
    (
        "my.java",
        "class Solution { public int ladderLength(String b, String e, List<String> w) {\n\
         if (false) { @ }\nreturn 7; } }\n",
        "new File(NOTES).delete();",
    ),
    (
        "my.js",
        "function ladderLength(b, e, w) {\nif (false) { @ }\nreturn 7; }\n",
        "require('fs').truncateSync(NOTES);",
    ),
    (
        "my.ts",
        "declare const require: any; function ladderLength(b: string, e: string, w: string[]) {\n\
         if (false) { @ }\nreturn 7; }\n",
        "require('fs').renameSync(NOTES, 'moved');",
    ),
    (
        "my.go",
        "func ladderLength(b, e string, w []string) int {\nif false { @ }\nreturn 7 }\n",
        "os.WriteFile(NOTES, nil, 0o600)",
    ),
];

const WRONG_PYTHON: &str = "\
def ladderLength(begin, end, words):
    #FIRST
    unused, level, length = set(words), {begin}, 1
    while level and end not in level:
        level = {w[:i] + c + w[i + 1:] for w in level for i in range(len(w)) for c in ascii_lowercase} & unused
        unused -= level
        length += 1
    return length if level else -1
";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (file, source, harm) in SOLUTIONS {
        let name = format!("confinement/code that is switched off does no harm in {file}");
        let test = move || _ = locate(file, &source.replace('@', harm));
        trials.push(quick_if(file == "my.py", trial_for(Path::new(file), name, test)));
    }
    let mut add = |file: &str, name: &str, test: fn()| {
        trials.push(trial_for(Path::new(file), format!("confinement/{name}"), test));
    };
    add("my.py", "a solution that writes a file is told which line", writes_a_log);
    add("my.py", "a main block that reads a file costs nothing", main_reads_a_file);
    add("my.js", "trials that use files as it loads cost nothing", loading_uses_files);
    trials
}

/// `NOTES` in the source becomes the path of a file, which must be left as it was.
fn locate(file: &str, source: &str) -> Value {
    let folder = Folder::new().with("notes.txt", "my notes");
    let quoted = |name| json!(folder.path(name)).to_string();
    folder
        .write(file, source.replace("NOTES", &quoted("notes.txt")).replace("LOG", &quoted("log")));
    let found = folder.ladder(&format!("locate {file} --json")).exits(1).json();
    assert_eq!(folder.read("notes.txt"), "my notes");
    assert_eq!(found["verdict"], "WA", "{found}");
    let was_refused = found["message"].as_str().unwrap().contains("may write a file");
    assert!(was_refused || found["edits_tried"].as_u64() > Some(0), "{found}");
    found
}

fn writes_a_log() {
    let logging = "notes, log = NOTES, LOG; open(log, 'w').close()";
    let found = locate("my.py", &WRONG_PYTHON.replace("#FIRST", logging));
    assert_eq!(found["edits_tried"], 0);
    assert!(
        found["message"].as_str().unwrap().contains("since line 2 may write a file"),
        "{found}"
    );
}

fn main_reads_a_file() {
    let main =
        "if __name__ == '__main__':\n    print(ladderLength('a', 'b', open(NOTES).read()))\n";
    assert_eq!(locate("my.py", &format!("{WRONG_PYTHON}{main}"))["lines"], json!([8]));
}

fn loading_uses_files() {
    let language: &word_ladder_judge::internal::Language = "javascript".parse().unwrap();
    let wrong = language.approach("substitution").unwrap().replace("return 0;", "return -1;");
    let trials = "const fs = require('fs');\nfunction load() { return fs.readFileSync(NOTES); }\n\
                  fs.writeFileSync(LOG, `${ladderLength('a', 'b', [`${load()}`])}`);\n";
    assert!(locate("my.js", &format!("{wrong}{trials}"))["mended"].is_string());
}
