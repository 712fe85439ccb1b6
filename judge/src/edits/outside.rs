//! Finds code that may write a file or start a program, for systems that cannot confine a copy.

use std::ops::Range;

use super::used_code::{UsedCode, lies_in};
use crate::build::{Import, Language};
use crate::syntax::Node;

/// The first such name or import, apart from those that only the file's own tests lead to. `judged`
/// is the name of the judged function.
pub fn first_way<'a>(root: Node<'a>, language: &Language, judged: &'a str) -> Option<Node<'a>> {
    all_ways(root, language, judged).into_iter().next()
}

/// The functions that have one, and that the judged function does not lead to.
pub fn unused_functions_with_ways(
    root: Node,
    language: &Language,
    judged: &str,
) -> Vec<Range<usize>> {
    let ways = all_ways(root, language, judged);
    let mut unused = UsedCode::new(root, language.node_kinds).unreached_from(judged);
    unused.retain(|function| ways.iter().any(|way| function.contains(&way.range().start)));
    unused
}

fn all_ways<'a>(root: Node<'a>, language: &Language, judged: &'a str) -> Vec<Node<'a>> {
    let only_for_tests = UsedCode::new(root, language.node_kinds).only_for_tests(judged);
    let mut names = language.ways_outside.names.to_vec();
    let (mut found, mut leaves) = (Vec::new(), Vec::new());
    let mut last_import: Option<Node> = None;
    for node in root.descendants() {
        if lies_in(&only_for_tests, node) || last_import.is_some_and(|import| import.holds(node)) {
            continue;
        }
        let import = (language.ways_outside.import)(node);
        match import {
            Some(Import::Known) => {}
            Some(Import::Unknown) => names.extend(names_brought_in(node)),
            Some(Import::Wildcard) => found.push(node),
            None if node.is_leaf() => leaves.push(node),
            None => {}
        }
        if import.is_some() {
            last_import = Some(node);
        }
    }
    leaves.retain(|leaf| names.contains(&leaf.text()) && !leaf.is_text());
    found.extend(leaves);
    found.sort_by_key(|node| node.range().start);
    found
}

/// The names in an import, without those that only lead to others, as `std` does in `use std::fs`
/// and `os` in `import "os/exec"`.
fn names_brought_in(import: Node<'_>) -> Vec<&str> {
    let mut names = Vec::new();
    for leaf in import.leaves().into_iter().filter(|leaf| leaf.is_named()) {
        let follows = &import.text()[leaf.range().end - import.range().start..];
        if !follows.starts_with("::") {
            names.extend(leaf.text().rsplit('/').next());
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In each file, the line that is found has the mark `HERE`.
    fn assert_found(language: &str, files: &[&str]) {
        let language: &Language = language.parse().unwrap();
        for text in files {
            let marked = text.lines().position(|line| line.contains("HERE")).map(|index| index + 1);
            let file = language.parse(text);
            assert_eq!(first_way(file.root(), language, "f").map(Node::line), marked, "{text}");
        }
    }

    #[test]
    fn in_rust() {
        assert_found(
            "rust",
            &[
                "fn f() {\n std::fs::write(a, b); // HERE\n}",
                "use std::fs::remove_file as forget;\nfn f() {\n forget(a); // HERE\n}",
                "use std::process::*; // HERE\nfn f() {}",
                "fn f() {\n other_crate::tidy(); // HERE\n}",
                "fn f() { log() }\nfn log() { File::create(a); } // HERE\nfn main() { log() }",
                "impl Drop for A { fn drop(&mut self) { fs::remove_file(a); } } // HERE\nfn f() {}",
                "use std::fs;\nfn f() { std::mem::swap(a, b); HashSet::new(); \"fs\"; }\n\
                 fn load() { fs::read(a); }\nfn main() { load(); f(); }\n\
                 #[cfg(test)]\nmod checks { use super::*; fn g() { fs::read(a); } }",
            ],
        );
    }

    #[test]
    fn in_python() {
        assert_found(
            "python",
            &[
                "def f():\n if False:\n  open(a, 'w') # HERE",
                "from pathlib import Path as P\ndef f():\n P(a).unlink() # HERE",
                "import os.path\ndef f():\n os.remove(a) # HERE",
                "import helper\ndef f():\n helper.save() # HERE",
                "from shutil import * # HERE\ndef f(): pass",
                "def f(): main()\ndef main():\n open(a) # HERE",
                "import os\nfrom collections import *\ndef f(): s.remove('open')\n\
                 def load(): return open(a)\nif __name__ == '__main__':\n f(load(), os.sep)",
            ],
        );
    }

    #[test]
    fn in_the_other_languages() {
        assert_found(
            "cpp",
            &[
                "int f() {\n std::ofstream out(a); // HERE\n}",
                "#include \"log.h\" // HERE\nint f() {}",
                "#define TIDY system(a) /* HERE */\nint f() {}",
                "#include <fstream>\nint f() {}\nint main() { freopen(a, b, stdin); }",
            ],
        );
        assert_found(
            "java",
            &[
                "class A { int f() {\n new File(a).delete(); // HERE\n} }",
                "class A { int f() {\n java.nio.file.Files.delete(a); // HERE\n} }",
                "import java.nio.file.*;\nimport java.io.File;\nclass A { int f() {}\n\
                 public static void main(String[] a) { Files.readString(new File(a)); } }",
            ],
        );
        assert_found(
            "javascript",
            &[
                "const { rmSync } = require('fs');\nfunction f() {\n rmSync(a); // HERE\n}",
                "function f() {\n require('child_process').execSync(a); // HERE\n}",
                "const fs = require('fs');\nconst f = () => 1;\nfunction main() { fs.readFileSync(a) }",
            ],
        );
        assert_found(
            "typescript",
            &["import * as fs from 'fs';\nconst f = () => fs.rmSync(a); // HERE"],
        );
        assert_found(
            "go",
            &[
                "func f() {\n os.Remove(a) // HERE\n}",
                "import \"os/exec\"\nfunc f() {\n exec.Command(a) // HERE\n}",
                "import (\"fmt\"; \"os\")\nfunc f() { fmt.Print() }\nfunc main() { os.Open(a) }",
            ],
        );
    }

    #[test]
    fn no_model_answer_or_starter_has_one() {
        for language in Language::ALL {
            let starter = language.starter(crate::problem::Question::Length);
            for (name, text) in language.approaches.iter().chain([&("starter", &*starter)]) {
                let file = language.parse(text);
                let found = first_way(file.root(), language, "f").map(Node::text);
                assert_eq!(found, None, "{name} in {}", language.name);
            }
        }
    }
}
