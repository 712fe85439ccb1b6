//! The catalogue against the docs, and advice against the syntax tree.

use crate::diagnosis::Kind;
use crate::diagnosis::code::{Code, Construct};
use crate::test_languages::language_named;

/// For a message to code that has no special construct.
pub fn assert_is_plain(message: &str) {
    for construct in ["queue", "heap", "`break`", "early return", "A recursion"] {
        assert!(!message.contains(construct), "{message}");
    }
    assert!(textwrap::wrap(message, 75).len() <= 4, "{message}");
}

#[test]
fn the_docs_list_every_kind_with_its_sentence() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scripting.md");
    let docs = std::fs::read_to_string(docs).unwrap();
    let (_, table) = docs.split_once("| Kind |").unwrap();
    let listed: Vec<&str> = table.lines().skip(2).take_while(|row| row.starts_with('|')).collect();
    let row = |kind: &Kind| format!("| `{}` | {} |", kind.name(), kind.sentence());
    assert_eq!(listed, Kind::ALL.iter().map(row).collect::<Vec<_>>());
    assert!(Kind::ALL.iter().all(|&kind| Kind::from_name(kind.name()) == Some(kind)));
}

fn code(language: &str, text: &str) -> Code {
    let language = language_named(language);
    Code::new(language.parse(text).root(), language)
}

#[test]
fn a_recursion_is_seen_in_every_language() {
    for (language, template) in [
        ("python", "class A:\n  def go(self, w):\n    self.NAME(w)"),
        ("rust", "impl A { fn go(w: u8) { Self::NAME(w) } }"),
        ("cpp", "struct A { int go(int w) { return NAME(w); } };"),
        ("cpp", "int f() { function<int(int)> go = [&](int w) { return NAME(w); }; }"),
        ("java", "class A { int go(int w) { return NAME(w); } }"),
        ("javascript", "function f() { const go = (w) => NAME(w); go(1); }"),
        ("typescript", "function go(w: string): number { return NAME(w); }"),
        ("go", "package main\nfunc f() { var go_ func(); go_ = func() { NAME_() } }"),
    ] {
        for (name, calls_itself) in [("go", true), ("other", false)] {
            let text = template.replace("NAME", name);
            assert_eq!(code(language, &text).has(Construct::Recursion), calls_itself, "{text}");
        }
    }
}

#[test]
fn a_queue_is_seen_by_its_use_and_not_by_a_name_or_a_comment() {
    let has_queue = |language, text| code(language, text).has(Construct::Queue);
    assert!(has_queue("python", "w = todo.popleft()"));
    assert!(has_queue("cpp", "void f() { auto w = q.front(); }"));
    assert!(!has_queue("python", "from collections import deque\nfront = {a}  # q.popleft()"));
    assert!(!has_queue(
        "java",
        "class A { void f() { var q = new PriorityQueue<>(); q.poll(); } }"
    ));
}
