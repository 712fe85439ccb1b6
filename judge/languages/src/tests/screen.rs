use std::path::Path;

use runner::build::Language;
use runner::build::screen::{SideEffect, side_effect};

use crate::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST, TYPESCRIPT};

static LANGUAGES: [&Language; 7] = [&RUST, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &TYPESCRIPT, &GO];

/// In each file, the line that is found has the mark `HERE`. A file with no mark passes.
pub fn assert_found(language: &str, files: &[&str]) {
    let language = LANGUAGES.into_iter().find(|known| known.key == language).unwrap();
    let mut mistakes = Vec::new();
    for text in files {
        let marked = text.lines().position(|line| line.contains("HERE")).map(|index| index + 1);
        let found = side_effect(language.parse(text).root(), language, "f");
        if found.as_ref().map(|effect| effect.line) != marked {
            mistakes.push(format!("{found:?} in:\n{text}"));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n\n"));
}

#[test]
fn in_rust() {
    assert_found(
        "rust",
        &[
            "fn f() {\n std::fs::write(a, b); // HERE\n}",
            "fn f() {\n ::std::net::TcpStream::connect(a); // HERE\n}",
            "use std::fs::remove_file as forget;\nfn f() {\n forget(a); // HERE\n}",
            "use std::{fs as Disk};\nfn f() {\n dbg!(Disk::write(a)); // HERE\n}",
            "use std::process::*; // HERE\nfn f() {}",
            "use other::Save; // HERE\nfn f() { a.save() }",
            "use super::*; // HERE\nfn f() { save() }",
            "use crate::save;\nfn f() { save() } // HERE",
            "mod logger;\nfn f() {\n println!(\"{}\", logger::save(a)); // HERE\n}",
            "use crate::Solution;\nfn f() { Self::save() } // HERE",
            "mod methods; // HERE\nfn f() { Self::save() }",
            "mod own { pub use std::fs::write; }\nfn f() { own::write(a) } // HERE",
            "macro_rules! m { ($a:ident) => { std::$a::write(b) } } // HERE\nfn f() { m!(fs) }",
            "fn f() {\n include!(\"other.rs\"); // HERE\n}",
            "extern \"C\" { fn kill(); } // HERE\nfn f() {}",
            "fn f() { log() }\nfn log() { std::fs::write(a); } // HERE\nfn main() { log() }",
            "fn f() { main() }\nfn main() { std::fs::write(a); } // HERE",
            "impl Drop for A { fn drop(&mut self) { std::fs::write(a); } } // HERE\n\
         fn f() {}\nfn main() { drop(a) }",
            "use std::{collections::{hash_map, HashSet}, fs, process};\nuse super::Solution;\n\
         fn f() { let fs = process(\"fs::x\"); hash_map::Entry::Vacant(fs); a.sum::<u8>(); \
         Vec::<u8>::new(); assert!(a != b && !c); i32::MAX; process::exit(1) }\n\
         fn process() {}\nfn load() { fs::read(a); }\nfn main() { load(); f(); }\n\
         #[cfg(test)]\nmod checks { use super::*; fn g() { fs::read(a); } }",
            "mod own { use super::*; pub fn g() {} }\nenum Side { A }\nuse Side::*;\nuse own::g;\n\
         fn f() { own::g(); g(); crate::own::g() }",
        ],
    );
}

#[test]
fn in_python() {
    assert_found(
        "python",
        &[
            "def f():\n if False:\n  open(a, 'w') # HERE",
            "def f():\n a = os.path.expanduser(b)\n os.chmod(a, 0) # HERE",
            "def f():\n print(f'{os.kill(a, 9)}') # HERE",
            "from pathlib import Path as P\ndef f():\n P(a).unlink() # HERE",
            "import helper\ndef f():\n helper.save() # HERE",
            "from . import queue\ndef f():\n queue.save() # HERE",
            "def f():\n if False:\n  import helper # HERE",
            "from shutil import * # HERE\ndef f(): pass",
            "from io import open as o\ndef f(): o(a) # HERE",
            "def f(): sys.modules['os'] # HERE",
            "def f(): random._os.remove(a) # HERE",
            "def f(): __import__('os') # HERE",
            "def f(): main()\ndef main():\n open(a) # HERE",
            "def g(): open = []\ndef f(): open(a) # HERE",
            "class A:\n def open(self): pass\n def f(self): open(a) # HERE",
            "class Log(Thread):\n def run(self): open(a) # HERE\ndef f(): Log().start()",
            "class TestLog:\n def save(self): open(a) # HERE\ndef f(): TestLog().save()",
            "def f(): pass\nif __name__ == '__main__':\n pass\nelse:\n open(a) # HERE",
            "import os, collections\nfrom heapq import *\ndef f(): s.remove('open'); collections.deque()\n\
         def load(): return open(a)\nif __name__ == '__main__':\n f(load(), os.listdir())",
            "def f():\n open = deque()\n open.pop()\n return [vars for vars in open], misspelt",
            "def open(a): pass\nclass A:\n def f(self):\n  self.open = open(1)\n  g(open=self.open)",
        ],
    );
}

#[test]
fn in_cpp() {
    assert_found(
        "cpp",
        &[
            "int f() {\n std::ofstream out(a); // HERE\n}",
            "int f() {\n ofstream out; // HERE\n}",
            "int f() {\n chmod(a, 0); // HERE\n}",
            "int f() {\n std::remove(a); // HERE\n}",
            "int f() {\n auto g = unlink; // HERE\n}",
            "int kill(int, int);\nint f() {\n kill(1, 9); // HERE\n}",
            "struct A { void unlink() {\n ::unlink(a); } }; // HERE\nint f() {}",
            "struct A { void system() {} };\nint f() { system(a); } // HERE",
            "namespace fs = std::filesystem; // HERE\nint f() { fs::copy(a, b); }",
            "using std::filesystem::copy; // HERE\nint f() { copy(a, b); }",
            "#include \"log.h\" // HERE\nint f() {}",
            "#define TIDY tidy(1)\nvoid tidy(int a) { system(a); } // HERE\nint f() { TIDY; }",
            "int f() {\n asm(\"syscall\"); // HERE\n}",
            "#include <fstream>\nusing namespace std;\nusing std::ifstream;\nint f() {}\n\
         int main() { freopen(a, b, stdin); }",
            "#pragma GCC optimize(\"O3\")\n#define all(list) list.begin(), list.end() // both ends\n\
         typedef vector<int> Row;\ntemplate <class Item> void open(Item item) {}\n\
         struct Node { int cost; Node(int c) : cost(c) {} };\n\
         int f() { Row link(3); open(link); std::remove(a.begin(), a.end(), b); a.remove(b);\n\
         vector<int>::iterator it; auto [word, steps] = q.top(); return Node(steps).cost + INT_MAX; }",
        ],
    );
}

#[test]
fn in_java() {
    assert_found(
        "java",
        &[
            "class A { int f() {\n new File(a).setReadOnly(); // HERE\n} }",
            "class A { int f() {\n java.nio.file.Files.delete(a); // HERE\n} }",
            "class A { int f() {\n ProcessHandle.of(a); // HERE\n} }",
            "class A { int f() {\n Helper.save(a); // HERE\n} }",
            "class A { int f() {\n System.load(a); // HERE\n} }",
            "class A { int f() {\n a.getClass().forName(b); // HERE\n} }",
            "import other.Queue;\nclass A { int f() {\n new Queue(); // HERE\n} }",
            "import static java.nio.file.Files.*; // HERE\nclass A { int f() { delete(a); } }",
            "import java.nio.file.*;\nimport java.io.File;\nclass A { int f() {}\n\
         public static void main(String[] a) { Files.readString(new File(a)); } }",
            "package a.b;\nimport java.util.Map.Entry;\nclass A { static final int LIMIT = 1; class Process {}\n\
         <Key> int f() { OUTER: a.forEach(Word -> Word.length()); Process process = new Process(); System.out.println(LIMIT + Integer.MAX_VALUE);\n\
         Entry<Key, Key> net = new java.util.HashMap<>(); a.map(String::length); } }",
        ],
    );
}

#[test]
fn in_javascript_and_typescript() {
    for language in ["javascript", "typescript"] {
        assert_found(
            language,
            &[
                "const { rmSync } = require('fs');\nfunction f() {\n rmSync(a); // HERE\n}",
                "function f() {\n require('child_process').execSync(a); // HERE\n}",
                "function f() {\n require(a).rmSync(a); // HERE\n}",
                "function f() {\n import('fs'); // HERE\n}",
                "import * as fs from 'fs';\nconst f = () => fs.rmSync(a); // HERE",
                "import './patch'; // HERE\nfunction f() {}",
                "function f() {\n `${process.kill(a)}`; // HERE\n}",
                "function f() {\n fetch(a); // HERE\n}",
                "function f() {\n new WebSocket(a); // HERE\n}",
                "function f() {\n globalThis['process']; // HERE\n}",
                "function f() {\n f.constructor(a)(); // HERE\n}",
                "class A { process() {}\n f() { process.kill(a); } } // HERE",
                "function f() {}\n(function main() { process.kill(a); })(); // HERE",
                "const fs = require('fs');\nconst f = () => 1;\nfunction main() { fs.readFileSync(a) }\n\
             const load = () => fs.readFileSync(a);\nmodule.exports = { f };",
                "const { Queue } = require('@datastructures-js/queue');\nfunction process(a) {}\n\
             class A { constructor() {} process() { this.process() } }\n\
             function f() { for (i = 0; ; ) process(new Queue(), new A(), new Set(), misspelt); }",
            ],
        );
    }
    assert_found(
        "typescript",
        &["declare const process: any;\nconst f = () => process.kill(a); // HERE"],
    );
}

#[test]
fn in_go() {
    assert_found(
        "go",
        &[
            "func f() {\n os.Chtimes(a) // HERE\n}",
            "import run \"os/exec\"\nfunc f() {\n run.Command(a) // HERE\n}",
            "import \"log/syslog\"\nfunc f() {\n syslog.Dial(a) // HERE\n}",
            "import . \"os\" // HERE\nfunc f() { Remove(a) }",
            "import \"example.com/go-log\" // HERE\nfunc f() { logger.Save(a) }",
            "func f() {\n os := os.Remove(a) // HERE\n}",
            "func f() {}\nfunc init() { os.Remove(a) } // HERE",
            "import (\"fmt\"; \"os\")\nfunc f() { fmt.Fprint(os.Stderr) }\nfunc main() { os.Open(a) }",
            "func f() { os := list.New(); os.PushBack(a) }",
        ],
    );
}

#[test]
fn every_reference_solution_and_starter_passes() {
    for language in LANGUAGES {
        let starter = language.starter(problem::Question::Length);
        for (name, text) in (language.approaches)().iter().chain([&("starter", &*starter)]) {
            assert_eq!(side_effects_in(text, language), [], "{name} in {}", language.name);
        }
    }
}

#[test]
fn every_sample_of_a_bug_passes() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/solutions");
    let mut refused = Vec::new();
    for verdict in ["wrong_answer", "runtime_error", "time_limit", "memory_limit"] {
        for entry in walkdir::WalkDir::new(samples.join(verdict)) {
            let path = entry.unwrap().into_path();
            if let Some(language) = LANGUAGES.into_iter().find(|one| one.has_file(&path))
                && let Ok(text) = std::fs::read_to_string(&path)
            {
                refused.extend(
                    side_effects_in(&text, language)
                        .iter()
                        .map(|effect| format!("{path:?}: {effect:?}")),
                );
            }
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

/// With each function but `main` as the judged one.
fn side_effects_in(text: &str, language: &Language) -> Vec<SideEffect> {
    let file = language.parse(text);
    let functions = (language.functions)(file.root()).into_iter().filter(|one| one.name != "main");
    functions.filter_map(|one| side_effect(file.root(), language, &one.name)).collect()
}
