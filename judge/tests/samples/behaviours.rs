//! The same misbehaviours and oddities, in each language.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::Folder;
use crate::trial_for;

const FILES: [&str; 4] = ["my.rs", "my.cpp", "my.py", "my.java"];
/// Each answers 2, after the code that replaces `@`, and has a return type that replaces `$`.
const TEMPLATES: [(&str, &str); 4] = [
    (
        "impl Solution {\n    pub fn ladder_length(b: String, e: String, w: Vec<String>) -> $ {\n        @\n        2\n    }\n}\n",
        "i32",
    ),
    (
        "class Solution {\npublic: $ ladderLength(string b, string e, vector<string>& w) {\n        @\n        return 2;\n    }\n};\n",
        "int",
    ),
    (
        "class Solution:\n    def ladderLength(self, b, e, w) -> $:\n        @\n        return 2\n",
        "int",
    ),
    (
        "class Solution {\n    public $ ladderLength(String b, String e, List<String> w) throws Exception {\n        @\n        return 2;\n    }\n}\n",
        "int",
    ),
];

/// What may stand around a solution, which replaces `@`, beyond the forms in `tests/solutions`.
const SURROUNDINGS: [&str; 4] = [
    "use {crate::Solution, std::collections::{HashSet}};\n@fn f(a: Option<HashSet<u8>>) { if let Some(a) = a && a.is_empty() {} }",
    "#include <gtest/gtest.h>\n@mt19937 rarely_used;\nTEST(Ladder, Example) { EXPECT_EQ(1, 1); }",
    "@if __name__ == '__main__':\n\n    print 'Python 2'\n",
    "import org.junit.Test;\n@class Tests { @Test void example() { assertEquals(1, 1); } }",
];

struct Behaviour {
    name: &'static str,
    /// In the order of `FILES`. A leading `TYPE=>` changes the return type.
    code: [&'static str; 4],
    flags: &'static str,
    /// Parts of the report. The first is the verdict.
    shows: &'static [&'static str],
}

const BEHAVIOURS: [Behaviour; 11] = [
    Behaviour {
        name: "prints that look like answers, and an empty standard input",
        code: [
            r#"print!("answer 0 7\nready"); eprintln!("7"); assert_eq!(std::io::stdin().lines().count(), 0);"#,
            r#"cout << "answer 0 7\nready"; puts("7"); assert(getchar() == EOF);"#,
            r#"print("answer 0 7\nready", end=""); __import__("os").write(1, b"7"); assert sys.stdin.read() == """#,
            r#"System.out.print("answer 0 7\nready"); System.err.println(7); if (System.in.read() != -1) return 0;"#,
        ],
        flags: "",
        shows: &["Accepted"],
    },
    Behaviour {
        name: "prints go with the case that made them",
        code: [
            r#"print!("from {b}"); if b == "c" { return 0; }"#,
            r#"ios::sync_with_stdio(false); cout << "from " << b; if (b == "c") return 0;"#,
            "print('from', b, end='')\n        if b == 'c': return 0",
            r#"System.out.print("from " + b); if (b.equals("c")) return 0;"#,
        ],
        flags: "",
        shows: &["Wrong Answer", "It printed:\n  │ from c\n"],
    },
    Behaviour {
        name: "spinning after a print",
        code: [
            r#"println!("here"); while !b.is_empty() { std::hint::black_box(0); }"#,
            r#"puts("here"); while (!b.empty()) {}"#,
            "print('here')\n        while b: pass",
            r#"System.out.println("here"); while (!b.isEmpty()) {}"#,
        ],
        flags: "--time-limit 0.3",
        shows: &["Time Limit Exceeded", "│ here"],
    },
    Behaviour {
        name: "sleeping",
        code: [
            "std::thread::park();",
            "this_thread::sleep_for(300s);",
            "__import__('time').sleep(300)",
            "Thread.sleep(300000);",
        ],
        flags: "--time-limit 0.3",
        shows: &["Time Limit Exceeded", "of waiting"],
    },
    Behaviour {
        name: "printing without end",
        code: [
            r#"while !b.is_empty() { println!("{b:>200}"); }"#,
            "while (!b.empty()) cout << string(200, 'x') << endl;",
            "while b: print(b * 200)",
            "while (!b.isEmpty()) System.out.println(b.repeat(200));",
        ],
        flags: "--time-limit 0.5",
        shows: &["Time Limit Exceeded", "truncated"],
    },
    Behaviour {
        name: "filling memory",
        code: [
            "std::hint::black_box(vec![1u8; 100 << 20]);",
            "static vector<char> kept; kept.assign(100 << 20, b[0]);",
            "kept = b * (100 << 20)",
            "if (new byte[100 << 20].hashCode() == 0) return 0;",
        ],
        flags: "--memory-limit 64",
        shows: &["Memory Limit Exceeded", "64 MiB"],
    },
    Behaviour {
        name: "asking for absurd memory",
        code: [
            "std::hint::black_box(vec![1u8; 1 << 44]);",
            "static vector<char> kept; kept.assign(1ULL << 44, b[0]);",
            "kept = b * (1 << 44)",
            "if (new long[2000000000].hashCode() == 0) return 0;",
        ],
        flags: "",
        shows: &["Memory Limit Exceeded"],
    },
    Behaviour {
        name: "exiting with success",
        code: ["std::process::exit(0);", "exit(0);", "sys.exit(0)", "System.exit(0);"],
        flags: "",
        shows: &["Runtime Error", "exit(0)"],
    },
    Behaviour {
        name: "an index out of range",
        code: [
            "println!(\"{}\", w[5]);",
            "cout << w[5];",
            "print(w[5])",
            "System.out.println(w.get(5));",
        ],
        flags: "",
        shows: &["Runtime Error", "   3 | "],
    },
    Behaviour {
        name: "returning nothing",
        code: [
            "()=>}\nfn unused() -> i32 {",
            "void=>}\nint unused() {",
            "None=>return",
            "void=>}\nint unused() {",
        ],
        flags: "",
        shows: &["Wrong Answer", "You return nothing"],
    },
    Behaviour {
        name: "returning another type",
        code: [
            "Option<i32>=>Some(2) }\nfn unused() -> i32 {",
            "bool=>",
            "float=>return 2.0",
            "double=>",
        ],
        flags: "",
        shows: &["Wrong Answer", "instead of an integer"],
    },
];

/// The name of a file in each language, and a source that passes the two cases of [`folder`].
pub fn right_solutions() -> impl Iterator<Item = (&'static str, String)> {
    let right =
        |(template, usual_type): (&str, &str)| template.replace('$', usual_type).replace('@', "");
    FILES.into_iter().zip(TEMPLATES.map(right))
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (index, file) in FILES.into_iter().enumerate() {
        let mut add = |name: &str, test: Box<dyn FnOnce() + Send>| {
            trials.push(trial_for(Path::new(file), format!("{file}/{name}"), test))
        };
        let (template, usual_type) = TEMPLATES[index];
        for Behaviour { name, code, flags, shows } in BEHAVIOURS {
            let (returned, code) =
                code[index].split_once("=>").unwrap_or((usual_type, code[index]));
            let source = template.replace('$', returned).replace('@', code);
            add(name, Box::new(move || check(file, &source, flags, shows)));
        }
        let right = template.replace('$', usual_type).replace('@', "");
        let surrounded = SURROUNDINGS[index].replacen('@', &right, 1);
        add(
            "code around the solution",
            Box::new(move || check(file, &surrounded, "", &["Accepted"])),
        );
    }
    trials
}

pub fn folder(file: &str, source: &str) -> Folder {
    Folder::new().with(file, source).with(
        "mine.yaml",
        "- {begin: a, end: b, word_list: [b]}\n- {begin: c, end: d, word_list: [d]}\n",
    )
}

fn check(file: &str, source: &str, flags: &str, shows: &[&str]) {
    let output = folder(file, source)
        .ladder(&format!("judge {file} --cases mine.yaml {flags}"))
        .exits(i32::from(shows[0] != "Accepted"));
    assert!(output.out.starts_with(shows[0]) && output.out.len() < 8_000, "{}", output.out);
    for part in shows {
        output.prints(part);
    }
}
