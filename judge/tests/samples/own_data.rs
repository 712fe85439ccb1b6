//! Judging never destroys a file that the solution writes, in any language.

use std::path::Path;

use libtest_mimic::Trial;
use serde_json::json;

use crate::support::{Directory, eventually};
use crate::{quick_if, trial_for};

/// Each is wrong, and rewrites `DATA` a letter at a time, in far more steps than a trace holds. It
/// also leaves `LOG` for its runtime to flush on exit, where the language has a way to.
const SAMPLES: [(&str, &str); 7] = [
    (
        "my.rs",
        "use std::io::Write;\npub struct Solution;\n\
         impl Solution { pub fn ladder_length(b: String, e: String, w: Vec<String>) -> i32 {\n\
         let data = std::fs::read(DATA).unwrap();\n\
         let mut file = std::io::BufWriter::with_capacity(1 << 20, std::fs::File::create(DATA).unwrap());\n\
         for letter in data { file.write_all(&[letter]).unwrap(); }\n\
         file.flush().unwrap();\n70 } }\n",
    ),
    (
        "my.py",
        "def save():\n    data = open(DATA).read()\n    with open(DATA, 'w') as file:\n        \
         for letter in data:\n            file.write(letter)\nsave()\n\
         log = open(LOG, 'w')\nlog.write('flushed')\n\
         def ladderLength(b, e, w):\n    save()\n    return 70\n",
    ),
    (
        "my.cpp",
        "#include <fstream>\nofstream own_log(LOG);\nauto &logged = own_log << \"flushed\";\n\
         int ladderLength(string b, string e, vector<string>& w) {\n\
         string data, copy; ifstream(DATA) >> data;\nofstream file(DATA);\n\
         for (char letter : data) { copy += letter; }\nfile << copy;\nreturn 70; }\n",
    ),
    (
        "my.java",
        "class Solution { public int ladderLength(String b, String e, List<String> w) throws Exception {\n\
         byte[] data = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(DATA));\n\
         OutputStream file = new BufferedOutputStream(new FileOutputStream(DATA), 1 << 20);\n\
         for (byte letter : data) { file.write(letter); }\nfile.close();\nreturn 70; } }\n",
    ),
    ("my.js", JAVASCRIPT),
    ("my.ts", JAVASCRIPT),
    (
        "my.go",
        "func ladderLength(b, e string, w []string) int {\ndata, _ := os.ReadFile(DATA)\n\
         file, _ := os.Create(DATA)\nwriter := bufio.NewWriterSize(file, 1<<20)\n\
         for _, letter := range data { writer.WriteByte(letter) }\nwriter.Flush()\nfile.Close()\n\
         return 70 }\n",
    ),
];
const JAVASCRIPT: &str = "// @ts-nocheck\nconst fs = require('fs');\nfs.writeFile(LOG, 'flushed', () => {});\n\
    function ladderLength(b, e, w) {\nconst data = fs.readFileSync(DATA, 'utf8');\n\
    const file = fs.openSync(DATA, 'w');\nlet copy = '';\nfor (const letter of data) { copy += letter; }\n\
    fs.writeSync(file, copy);\nfs.closeSync(file);\nreturn 70; }\n";
const LETTERS: usize = 60_000;

/// A call that takes longer than an experiment usually gets, with its file truncated all that time.
const SLOW: &str = "import time\ndef ladderLength(b, e, w):\n    data = open(DATA).read()\n    \
    with open(DATA, 'w') as file:\n        time.sleep(0.3)\n        file.write(data)\n    return None\n";

/// Each rewrites its data in a loop that takes longer than the time limit only when traced, and is then too
/// slow: one on every input, and one on long lists.
const SAVE: &str = "def ladderLength(b, e, w):\n    data = open(DATA).read()\n    \
    with open(DATA, 'w') as file:\n        for _ in range(2_000_000):\n            copy = data\n        \
    file.write(copy)\n";
const ENDLESS: &str = "    while True:\n        pass\n";
const SLOW_ON_LONG_LISTS: &str = "    while len(w) > 100:\n        pass\n    return 0\n";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (file, source) in SAMPLES {
        let name = format!("confinement/own data survives every command in {file}");
        let trial = trial_for(Path::new(file), name, move || every_command(file, source));
        trials.push(quick_if(file == "my.rs", trial));
    }
    let name = "confinement/own data survives a slow call, and a save during it".into();
    trials.push(trial_for(Path::new("my.py"), name, slow_calls));
    let name = "confinement/own data survives the traces of a timeout".into();
    trials.push(trial_for(Path::new("my.py"), name, timeouts));
    trials
}

fn with_data(file: &str, source: &str) -> Directory {
    let directory = Directory::new().with("data", "x".repeat(LETTERS));
    let quoted = |name| json!(directory.path(name)).to_string();
    directory.write(file, source.replace("DATA", &quoted("data")).replace("LOG", &quoted("log")));
    directory
}

fn every_command(file: &str, source: &str) {
    let directory = with_data(file, source);
    let assert_whole = |after: &str| {
        assert_eq!(directory.read("data").len(), LETTERS, "after {after}");
        assert!(!source.contains("LOG") || directory.read("log") == "flushed", "after {after}");
    };
    for command in [format!("run {file} a b b --trace"), format!("locate {file}")] {
        directory.ladder(&command).exits(1).prints("You return 70");
        assert_whole(&command);
    }
    let watch = directory.ladder(&format!("judge {file} --watch --json")).start();
    assert_eq!(watch.next_json()["verdict"], "WA");
    assert_whole("a watch's verdict");
}

fn slow_calls() {
    let directory = with_data("my.py", SLOW);
    let watch = directory.ladder("judge my.py --watch --json").start();
    eventually("a call is under way", || directory.read("data").is_empty());
    directory.write("my.py", directory.read("my.py") + "# saved\n");
    assert_eq!(watch.next_json()["verdict"], "WA");
    assert_eq!(directory.read("data").len(), LETTERS);
}

fn timeouts() {
    let directory = with_data("my.py", &format!("{SAVE}{ENDLESS}"));
    let run = directory.ladder("run my.py a b b --trace --time-limit 0.3");
    run.exits(1).prints("There is no trace");
    assert_eq!(directory.read("data").len(), LETTERS);

    let directory = with_data("my.py", &format!("{SAVE}{SLOW_ON_LONG_LISTS}"));
    directory
        .ladder("judge my.py --cases large/chain --time-limit 0.3")
        .exits(1)
        .prints("Time Limit");
    assert_eq!(directory.read("data").len(), LETTERS);
}
