//! The same misbehaviours and oddities, in each language.

use std::path::Path;

use libtest_mimic::Trial;

use crate::support::Directory;
use crate::{quick, trial_for};

struct Form {
    file: &'static str,
    /// Answers 2, after the code that replaces `@`, and has a return type that replaces `$`.
    template: &'static str,
    usual_type: &'static str,
    /// What may stand around a solution, which replaces `@`, beyond the forms in `tests/solutions`.
    surroundings: &'static str,
    /// Which of a behaviour's pieces of code is its own.
    column: usize,
}

const FORMS: [Form; 7] = [
    Form {
        file: "my.rs",
        template: "impl Solution {\n    pub fn ladder_length(b: String, e: String, w: Vec<String>) -> $ {\n        @\n        2\n    }\n}\n",
        usual_type: "i32",
        surroundings: "use {crate::Solution, std::collections::{HashSet}};\n@fn f(a: Option<HashSet<u8>>) { if let Some(a) = a && a.is_empty() {} }",
        column: 0,
    },
    Form {
        file: "my.cpp",
        template: "class Solution {\npublic: $ ladderLength(string b, string e, vector<string>& w) {\n        @\n        return 2;\n    }\n};\n",
        usual_type: "int",
        surroundings: "#include <gtest/gtest.h>\n@mt19937 rarely_used;\nTEST(Ladder, Example) { EXPECT_EQ(1, 1); }",
        column: 1,
    },
    Form {
        file: "my.py",
        template: "class Solution:\n    def ladderLength(self, b, e, w) -> $:\n        @\n        return 2\n",
        usual_type: "int",
        surroundings: "@if __name__ == '__main__':\n\n    print 'Python 2'\n",
        column: 2,
    },
    Form {
        file: "my.java",
        template: "class Solution {\n    public $ ladderLength(String b, String e, List<String> w) throws Exception {\n        @\n        return 2;\n    }\n}\n",
        usual_type: "int",
        surroundings: "import org.junit.Test;\n@class Tests { @Test void example() { assertEquals(1, 1); } }",
        column: 3,
    },
    Form {
        file: "my.js",
        template: "/** Returns a $. */\nvar ladderLength = function (b, e, w) {\n    @\n    return 2;\n};\n",
        usual_type: "number",
        surroundings: "const { expect } = require('chai');\n@describe('ladder', () => it('works', () => expect(ladderLength()).to.equal(1)));",
        column: 4,
    },
    Form {
        file: "my.ts",
        template: "function ladderLength(b: string, e: string, w: string[]): $\n{\n    @\n    return 2;\n}\n",
        usual_type: "any",
        surroundings: "import { test } from 'vitest';\nexport default @test('ladder', () => expect(ladderLength('', '', [])).toBe(1));",
        column: 4,
    },
    Form {
        file: "my.go",
        template: "\nfunc ladderLength(b, e string, w []string) $ {\n\t@\n\treturn 2\n}\n",
        usual_type: "int",
        surroundings: "package leetcode\nimport (\"testing\"; \"github.com/stretchr/testify/assert\")\n@func TestLadder(t *testing.T) { assert.True(t, helper()) }",
        column: 5,
    },
];

impl Form {
    fn source(&self, code: &str) -> String {
        let (returned, code) = code.split_once("==>").unwrap_or((self.usual_type, code));
        self.template.replace('$', returned).replace('@', code)
    }
}

struct Behaviour {
    name: &'static str,
    /// In Rust, C++, Python, Java, JavaScript and Go. A leading `TYPE==>` changes the return type.
    code: [&'static str; 6],
    flags: &'static str,
    /// Parts of the report. The first is the verdict.
    shows: &'static [&'static str],
}

const CRASH: Behaviour = Behaviour {
    name: "an index out of range",
    code: [
        "println!(\"{}\", w[5]);",
        "cout << w[5];",
        "print(w[5])",
        "System.out.println(w.get(5));",
        "console.log(w[5].length);",
        "fmt.Println(w[5])",
    ],
    flags: "",
    shows: &["Runtime Error", "3 | "],
};

const BEHAVIOURS: [Behaviour; 10] = [
    Behaviour {
        name: "prints that look like answers, and an empty standard input",
        code: [
            r#"print!("answer 0 7\nready"); eprintln!("7"); assert_eq!(std::io::stdin().lines().count(), 0);"#,
            r#"cout << "answer 0 7\nready"; puts("7"); assert(getchar() == EOF);"#,
            r#"print("answer 0 7\nready", end=""); __import__("os").write(1, b"7"); assert sys.stdin.read() == """#,
            r#"System.out.print("answer 0 7\nready"); System.err.println(7); if (System.in.read() != -1) return 0;"#,
            r#"process.stdout.write("answer 0 7\nready"); console.error(7); if (require("fs").readFileSync(0).length) return 0;"#,
            r#"fmt.Print("answer 0 7\nready"); println(7); if n, _ := os.Stdin.Read([]byte{0}); n > 0 { return 0 }"#,
        ],
        flags: "",
        shows: &["Passed"],
    },
    Behaviour {
        name: "prints go with the case that made them",
        code: [
            r#"print!("from {b}"); if b == "c" { return 0; }"#,
            r#"ios::sync_with_stdio(false); cout << "from " << b; if (b == "c") return 0;"#,
            "print('from', b, end='')\n        if b == 'c': return 0",
            r#"System.out.print("from " + b); if (b.equals("c")) return 0;"#,
            r#"console.log("from", b); if (b === "c") return 0;"#,
            r#"print("from ", b); if b == "c" { return 0 }"#,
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
            r#"console.log("here"); while (b) {}"#,
            r#"fmt.Println("here"); for b != "" {}"#,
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
            "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
            "time.Sleep(time.Hour)",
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
            "while (b) console.log(b.repeat(200));",
            "for len(b) > 0 { fmt.Println(strings.Repeat(b, 200)) }",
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
            "for (const kept = []; b; ) kept.push(new Array(1000).fill(b));",
            "w[0] = strings.Repeat(b, 100<<20)",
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
            "w[0] = b.repeat(2 ** 44);",
            "w[0] = string(make([]byte, 1<<44))",
        ],
        flags: "",
        shows: &["Memory Limit Exceeded"],
    },
    Behaviour {
        name: "exiting with success",
        code: [
            "std::process::exit(0);",
            "exit(0);",
            "sys.exit(0)",
            "System.exit(0);",
            "process.exit(0);",
            "os.Exit(0)",
        ],
        flags: "",
        shows: &["Runtime Error", "exit(0)"],
    },
    Behaviour {
        name: "returning nothing",
        code: [
            "()==>}\nfn unused() -> i32 {",
            "void==>}\nint unused() {",
            "None==>return",
            "void==>}\nint unused() {",
            "return;",
            "==>}\nfunc unused() int {",
        ],
        flags: "",
        shows: &["Wrong Answer", "You return nothing"],
    },
    Behaviour {
        name: "returning another type",
        code: [
            "Option<i32>==>Some(2) }\nfn unused() -> i32 {",
            "bool==>",
            "float==>return 2.0",
            "double==>",
            "return '2';",
            "float64==>",
        ],
        flags: "",
        shows: &["Wrong Answer", "instead of an integer"],
    },
];

/// The name of a file in each language, and a source that passes the two cases of [`directory`].
pub fn right_solutions() -> impl Iterator<Item = (&'static str, String)> {
    FORMS.iter().map(|form| (form.file, form.source("")))
}

/// As [`right_solutions`], for sources that crash on line 3.
pub fn crashing_solutions() -> impl Iterator<Item = (&'static str, String)> {
    FORMS.iter().map(|form| (form.file, form.source(CRASH.code[form.column])))
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for form in &FORMS {
        let file = form.file;
        let trial = |name: &str, source: String, flags, shows| {
            let test = move || check(file, &source, flags, shows);
            trial_for(Path::new(file), format!("{file}/{name}"), test)
        };
        let trial_of = |Behaviour { name, code, flags, shows }| {
            trial(name, form.source(code[form.column]), flags, shows)
        };
        trials.push(quick(trial_of(CRASH)));
        trials.extend(BEHAVIOURS.map(trial_of));
        let surrounded = form.surroundings.replacen('@', &form.source(""), 1);
        trials.push(trial("code around the solution", surrounded, "", &["Passed"]));
    }
    trials
}

pub fn directory(file: &str, source: &str) -> Directory {
    Directory::new().with(file, source).with(
        "mine.yaml",
        "- {begin: a, end: b, word_list: [b]}\n- {begin: c, end: d, word_list: [d]}\n",
    )
}

fn check(file: &str, source: &str, flags: &str, shows: &[&str]) {
    let output = directory(file, source)
        .ladder(&format!("judge {file} --cases mine.yaml {flags}"))
        .exits(i32::from(shows[0] != "Passed"));
    assert!(output.out.starts_with(shows[0]) && output.out.len() < 8_000, "{}", output.out);
    for part in shows {
        output.prints(part);
    }
}
