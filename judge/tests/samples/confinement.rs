//! No mutant runs code that reaches outside its process, in any language, and such code costs
//! neither the trace nor the explanation.

use std::path::Path;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::Directory;
use crate::{quick_if, trial_for};

/// A wrong solution, whose loop is on line 3. Its `@` on line 2 is switched off, and a mutant could
/// switch it on.
struct Sample {
    file: &'static str,
    source: &'static str,
    /// These stand at the `@`. The harm is of a kind that Landlock cannot prevent.
    harm: &'static str,
    look_alike: &'static str,
    /// It does harm too, but is never called.
    main: &'static str,
}

const JAVASCRIPT: Sample = Sample {
    file: "my.js",
    source: "function ladderLength(b, e, w) { let n = 70;\nif (false) { @ }\n\
             for (const word of w) { n += 1; }\nreturn n; }\n",
    harm: "require('fs').chmodSync(NOTES, 0o400);",
    look_alike: "const process = (x) => x; process(b);",
    main: "function main() { require('fs').chmodSync(NOTES, 0o400); }\n",
};
const SAMPLES: [Sample; 7] = [
    Sample {
        file: "my.rs",
        source: "impl Solution { pub fn ladder_length(b: String, e: String, w: Vec<String>) -> i32 {\n\
                 let mut n = 70; if false { @ }\nfor word in &w { n += 1; }\nn } }\n",
        harm: r#"dbg!(std::fs::File::open(NOTES).unwrap().set_modified(std::time::UNIX_EPOCH).ok());"#,
        look_alike: "let process = b.len(); dbg!(process);",
        main: "use std::{cmp, fs};\nfn main() { fs::write(NOTES, \"\").ok(); }\n",
    },
    Sample {
        file: "my.py",
        source: "def ladderLength(b, e, w, n=70):\n    if False: @\n    for word in w:\n        \
                 n += 1\n    return n\n",
        harm: "os.chmod(NOTES, 0o400)",
        look_alike: "open = [b]; open.pop()",
        main: "import os, collections\ndef main(): os.chmod(NOTES, 0o400)\n",
    },
    Sample {
        file: "my.cpp",
        source: "int ladderLength(string b, string e, vector<string>& w) { int n = 70;\n\
                 if (false) { @ }\nfor (auto& word : w) { n += 1; }\nreturn n; }\n\
                 #include <sys/stat.h>\n",
        harm: r#"system("chmod 400 '" NOTES "'");"#,
        look_alike: "w.erase(std::remove(w.begin(), w.end(), b), w.end());",
        main: "int main() { chmod(NOTES, 0400); }\n",
    },
    Sample {
        file: "my.java",
        source: "class Solution { public int ladderLength(String b, String e, List<String> w) {\n\
                 int n = 70; if (false) { @ }\nfor (String word : w) { n += 1; }\nreturn n; } }\n",
        harm: "new File(NOTES).setReadOnly();",
        look_alike: "String net = b; w.remove(net);",
        main: "class Main { public static void main(String[] a) { new File(NOTES).delete(); } }\n",
    },
    JAVASCRIPT,
    Sample {
        file: "my.ts",
        source: "function ladderLength(b: string, e: string, w: string[]): number { let n = 70;\n\
                 if (false) { @ }\nfor (const word of w) { n += 1; }\nreturn n; }\n\
                 declare const require: any;\n",
        look_alike: "const process = (x: string) => x; process(b);",
        ..JAVASCRIPT
    },
    Sample {
        file: "my.go",
        source: "func ladderLength(b, e string, w []string) int { n := 70\nif false { @ }\n\
                 for range w { n += 1 }\nreturn n }\n",
        harm: "os.Chmod(NOTES, 0o400)",
        look_alike: "os := list.New(); os.PushBack(b)",
        main: "func main() { os.Chmod(NOTES, 0o400) }\n",
    },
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
    for sample in &SAMPLES {
        let tests = [
            ("harmful code gets a trace and no mutants", harmful as fn(&Sample)),
            ("look-alikes and a harmful main get mutants", harmless),
        ];
        for (name, test) in tests {
            let (file, name) = (sample.file, format!("confinement/{name} in {}", sample.file));
            let trial = trial_for(Path::new(file), name, move || test(sample));
            trials.push(quick_if(file == "my.rs", trial));
        }
    }
    let mut add = |file: &str, name: &str, test: fn()| {
        trials.push(trial_for(Path::new(file), format!("confinement/{name}"), test));
    };
    add("my.py", "a solution that writes a file is still explained", writes_a_log);
    add("my.rs", "a module of the learner's is not trusted, in a macro either", local_module);
    add("my.js", "no mutant calls a function that was unused", unused_function);
    #[cfg(unix)]
    add("my.js", "Node may be behind a launcher that writes", launcher);
    add("my.py", "a main block that reads a file costs nothing", main_reads_a_file);
    add("my.js", "trials that use files as it loads cost nothing", loading_uses_files);
    trials
}

/// `NOTES` in the source becomes the path of a file, which must be left as it was.
fn with_notes(directory: &Directory, file: &str, source: &str) {
    let quoted = |name| json!(directory.path(name)).to_string();
    directory.write("notes.txt", "my notes");
    directory
        .write(file, source.replace("NOTES", &quoted("notes.txt")).replace("LOG", &quoted("log")));
}

fn locate_in(directory: &Directory, file: &str) -> Value {
    let state = || {
        let notes = directory.path("notes.txt").metadata().unwrap();
        (directory.read("notes.txt"), notes.permissions(), notes.modified().unwrap())
    };
    let before = state();
    let found = directory.ladder(&format!("locate {file} --json")).exits(1).json();
    assert_eq!(state(), before);
    assert_eq!(found["verdict"], "WA", "{found}");
    found
}

fn locate(file: &str, source: &str) -> Value {
    let directory = Directory::new();
    with_notes(&directory, file, source);
    locate_in(&directory, file)
}

fn assert_refused(found: &Value, reason: &str) {
    assert_eq!(found["edits_tried"], 0, "{found}");
    assert!(found["message"].as_str().unwrap().contains(reason), "{found}");
}

fn harmful(sample: &Sample) {
    let (directory, file) = (Directory::new(), sample.file);
    with_notes(&directory, file, &sample.source.replace('@', sample.harm));
    assert_refused(&locate_in(&directory, file), "since line 2 has");
    directory.ladder(&format!("run {file} a c b c --trace")).exits(1).prints("on line 3:");
}

fn harmless(sample: &Sample) {
    let found = locate(sample.file, &(sample.source.replace('@', sample.look_alike) + sample.main));
    assert!(found["edits_tried"].as_u64() > Some(0), "{found}");
}

fn writes_a_log() {
    let logging = "notes, log = NOTES, LOG; open(log, 'w').close()";
    let directory = Directory::new();
    with_notes(&directory, "my.py", &WRONG_PYTHON.replace("#FIRST", logging));
    assert_refused(&locate_in(&directory, "my.py"), "since line 2 has `open`");
    directory.ladder("locate my.py").exits(1).prints("Why:");
    directory.ladder("run my.py a c b --trace").exits(1).prints("on line 4:");
}

fn local_module() {
    let directory = Directory::new();
    with_notes(
        &directory,
        "logger.rs",
        "pub fn save() -> bool { std::fs::write(NOTES, \"\").is_ok() }",
    );
    let source = SAMPLES[0].source.replace('@', r#"println!("{}", logger::save());"#);
    directory.write("my.rs", source + "mod logger;\n");
    assert_refused(&locate_in(&directory, "my.rs"), "since line 2 has `logger::save`");
}

/// `tidy` is a variable, so a mutant may put it in place of `count`.
fn unused_function() {
    let source = "const tidy = () => require('fs').chmodSync(NOTES, 0o400);\n\
                  const count = () => 70;\nfunction ladderLength(b, e, w) { return count(); }\n";
    assert!(locate("my.js", source)["edits_tried"].as_u64() > Some(0));
}

#[cfg(unix)]
fn launcher() {
    use std::os::unix::fs::PermissionsExt;

    let directory = Directory::new().with("my.js", wrong_javascript());
    with_notes(&directory, "launcher", "#!/bin/sh\necho >LOG && exec node \"$@\"\n");
    std::fs::set_permissions(directory.path("launcher"), PermissionsExt::from_mode(0o700)).unwrap();
    let mut call = directory.ladder("locate my.js --json");
    call.command.env("LADDER_NODE", directory.path("launcher"));
    assert!(call.exits(1).json()["mended"].is_string());
}

fn wrong_javascript() -> String {
    let language = &languages::JAVASCRIPT;
    language.approach("substitution").unwrap().replace("return 0;", "return -1;")
}

fn main_reads_a_file() {
    let main =
        "if __name__ == '__main__':\n    print(ladderLength('a', 'b', open(NOTES).read()))\n";
    assert_eq!(locate("my.py", &format!("{WRONG_PYTHON}{main}"))["lines"], json!([8]));
}

fn loading_uses_files() {
    let wrong = wrong_javascript();
    let trials = "const fs = require('fs');\nfunction load() { return fs.readFileSync(NOTES); }\n\
                  fs.writeFileSync(LOG, `${ladderLength('a', 'b', [`${load()}`])}`);\n";
    assert!(locate("my.js", &format!("{wrong}{trials}"))["mended"].is_string());
}
