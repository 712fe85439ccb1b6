//! The edits that are offered, with no toolchain.

use problem::Question;
use runner::build::vocabulary::Rewrite;
use runner::build::{Choice, Language};
use runner::syntax::edited;

use super::mutant::Likelihood::Likely;
use super::mutant::Mutant;
use super::mutator::Mutator;
use super::{additions, changes, rearrangements, wrappers};
use crate::test_languages::{LANGUAGES, language_named};

/// A function whose names say nothing. Its body replaces `@`, and starts on line 2.
fn frame(language: &Language) -> &'static str {
    match language.key {
        "rust" => "fn f(x: String, y: String, z: Vec<String>) -> i32 {\n@\n}",
        "cpp" => "int f(string x, string y, vector<string>& z) {\n@\n}",
        "python" => "def f(x, y, z):\n @\n",
        "java" => "class A { int f(String x, String y, List<String> z) {\n@\n} }",
        "go" => "func f(x, y string, z []string) int {\n@\n}",
        _ => "function f(x, y, z) {\n@\n}",
    }
}

/// Each edited file, without its spaces, and the edit's line.
fn offered(
    language: &'static Language,
    text: &str,
    list: fn(&Mutator) -> Vec<Mutant>,
) -> Vec<(String, usize)> {
    let file = language.parse(text);
    let function = (language.functions)(file.root()).into_iter().find(|one| one.fits()).unwrap();
    let choice = Choice { function, question: Question::Length, note: None };
    let mutants = list(&Mutator::new(&file, language, &choice));
    mutants.iter().map(|one| (squeezed(&edited(text, &one.edits())), one.line)).collect()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn assert_offers(rows: &[(&str, &str, &str)], list: fn(&Mutator) -> Vec<Mutant>) {
    for (language, wrong, right) in rows {
        let language = language_named(language);
        let [wrong, right] = [wrong, right].map(|body| frame(language).replace('@', body));
        let texts = offered(language, &wrong, list);
        assert!(texts.iter().any(|(text, _)| *text == squeezed(&right)), "{wrong}\n{texts:#?}");
    }
}

#[test]
fn each_trap_is_fixed_whatever_the_names() {
    let rows = [
        ("python", "q = collections.deque(x)", "q = collections.deque([x])"),
        ("python", "a, b = set(x), set(y)", "a, b = {x}, {y}"),
        ("python", "q = deque((x, 1))", "q = deque([(x, 1)])"),
        (
            "python",
            "n = g()\n if n in z: q.extend(n)\n if y in z: pass",
            "n = g()\n if n in z: q.append(n)\n if y in z: pass",
        ),
        ("python", "n = g()\n if n is y: pass", "n = g()\n if n == y: pass"),
        ("python", "c = list(x); d = str(c)", "c = list(x); d = \"\".join(c)"),
        ("python", "return p.reverse()", "return p[::-1]"),
        ("python", "o.append(p); p.pop()", "o.append(p[:]); p.pop()"),
        ("python", "g = dict.fromkeys(z, [])", "g = {key: [] for key in z}"),
        ("python", "g = [[]] * len(z)", "g = [[] for _ in range(len(z))]"),
        ("python", "for w in z:\n  z.remove(w)", "for w in list(z):\n  z.remove(w)"),
        ("rust", "for c in b'a'..b'z' {}", "for c in b'a'..=b'z' {}"),
        ("rust", "let mut n = 1; loop { let n = n + 1; }", "let mut n = 1; loop { n = n + 1; }"),
        ("rust", "s.clone().remove(&x);", "s.remove(&x);"),
        ("cpp", "auto& [a, b] = q.top(); q.pop();", "auto [a, b] = q.top(); q.pop();"),
        ("cpp", "for (char c : x) { c = 'a'; }", "for (char& c : x) { c = 'a'; }"),
        ("cpp", "g(t); } int g(set<S> s) { s.erase(w);", "g(t); } int g(set<S>& s) { s.erase(w);"),
        ("java", "if (q.poll() == y) g();", "if (q.poll().equals(y)) g();"),
        (
            "java",
            "char[] a = x.toCharArray(); g(a.toString());",
            "char[] a = x.toCharArray(); g(String.valueOf(a));",
        ),
        (
            "java",
            "var b = new StringBuilder(x); s.contains(b);",
            "var b = new StringBuilder(x); s.contains(String.valueOf(b));",
        ),
        ("java", "b.append('a' + i);", "b.append((char) ('a' + i));"),
        ("java", "o.add(p); p.remove(0);", "o.add(new java.util.ArrayList<>(p)); p.remove(0);"),
        ("javascript", "g(new Set(x))", "g(new Set([x]))"),
        ("javascript", "for (const w in z) {}", "for (const w of z) {}"),
        ("typescript", "const s = new Set(); g(s.length)", "const s = new Set(); g(s.size)"),
        ("javascript", "if (y in z) {}", "if (z.includes(y)) {}"),
        ("javascript", "while (q) { q.push(1) }", "while (q.length > 0) { q.push(1) }"),
        (
            "javascript",
            "const w = x; w[i] = c;",
            "let w = x; w = w.slice(0, i) + (c) + w.slice(i + 1);",
        ),
        ("go", "n := append(p, v)", "n := append(p[:len(p):len(p)], v)"),
        (
            "go",
            "p = append(p, v); o = append(o, p)",
            "p = append(p, v); o = append(o, append(p[:0:0], p...))",
        ),
        ("go", "q := z\nfor { q := q[1:] }", "q := z\nfor { q = q[1:] }"),
    ];
    assert_offers(&rows, changes::traps);
}

#[test]
fn the_reference_solutions_have_no_trap() {
    for language in LANGUAGES {
        for (name, text) in (language.approaches)() {
            let lines = Vec::from_iter(
                offered(language, text, changes::traps).into_iter().map(|(_, line)| line),
            );
            assert_eq!(lines, [0; 0], "{name} in {}", language.name);
        }
    }
}

#[test]
fn bugs_within_a_statement_are_undone() {
    let rows = [
        ("python", "for i in range(1, len(x)): pass", "for i in range(0, len(x)): pass"),
        ("python", "return q.pop()", "return q.popleft()"),
        ("rust", "let n = 1; if n < 2 { return n; } 0", "let n = 1; if n < 2 { return n + 1; } 0"),
        ("rust", "let n = 1; n + 1", "let n = 1; 0"),
        ("go", "return n", "return 0"),
        ("cpp", "string w = y; w[0] = x[0];", "string w = y; w[0] = y[0];"),
        ("java", "if (a && b) break;", "if (a && b) continue;"),
        ("javascript", "if (a && b) g()", "if (a) g()"),
        ("go", "for c := 'a'; c <= 'y'; c++ {}", "for c := 'a'; c <= 'z'; c++ {}"),
    ];
    assert_offers(&rows, changes::list);
}

#[test]
fn statements_are_moved_and_missing_ones_are_added() {
    let rows = [
        (
            "python",
            "while q:\n  if w not in s:\n   q.append(w)",
            "while q:\n  if w not in s:\n   s.add(w)\n   q.append(w)",
        ),
        ("python", "n = 1\n while q:\n  g(n)", "n = 1\n while q:\n  g(n)\n  n += 1"),
        (
            "rust",
            "let s = g(); if s.contains(&x) { h(); } 0",
            "let mut s = g(); if s.contains(&x) { s.remove(&x); h(); } 0",
        ),
        (
            "cpp",
            "for (;;) { x[i] = c; }",
            "auto savedLetter = x[i]; for (;;) { x[i] = c; } x[i] = savedLetter;",
        ),
        ("cpp", "while (a) { if (b) g(); h(); }", "while (a) { if (b) { g(); h(); } }"),
        ("java", "int d = 0; for (;;) { g(d); }", "for (;;) { int d = 0; g(d); }"),
        ("javascript", "const o = c[i]; for (;k;) {}", "const o = c[i]; for (;k;) {} c[i] = o;"),
        ("go", "for {\nfor a {\ng()\nh()\n}\n}", "for {\nfor a {\ng()\n}\nh()\n}"),
    ];
    assert_offers(&rows, |mutator| {
        [rearrangements::list(mutator), additions::list(mutator)].concat()
    });
}

#[test]
fn a_count_for_each_word_gets_a_loop_over_the_level() {
    let rows = [
        (
            "python",
            "q, n = g(), 0\n while q:\n  h(q)\n  n += 1",
            "q, n = g(), 0\n while q:\n  for _ in range(len(q)):\n   h(q)\n  n += 1",
        ),
        (
            "rust",
            "let q = g(); while let Some(w) = q.pop_front() { n += 1; h(w); } 0",
            "let q = g(); while !q.is_empty() { n += 1;
             for _ in 0..q.len() { let w = q.pop_front().unwrap(); h(w); } } 0",
        ),
        (
            "cpp",
            "Q q; while (!q.empty()) { h(); n++; }",
            "Q q; while (!q.empty()) { n++;
             for (int waiting = q.size(); waiting > 0; waiting--) { h(); } }",
        ),
        (
            "java",
            "Q q; while (!q.isEmpty()) { ++n; h(); }",
            "Q q; while (!q.isEmpty()) { ++n;
             for (int waiting = q.size(); waiting > 0; waiting--) { h(); } }",
        ),
        (
            "typescript",
            "let q; while (q.length) { n++; h(); }",
            "let q; while (q.length) { n++;
             for (let waiting = q.length; waiting > 0; waiting--) { h(); } }",
        ),
        (
            "go",
            "q := z\nfor len(q) > 0 {\nh()\nn++\n}",
            "q := z\nfor len(q) > 0 { for waiting := len(q); waiting > 0; waiting-- { h() } n++ }",
        ),
    ];
    assert_offers(&rows, wrappers::list);
}

#[test]
fn a_heap_is_reversed_in_every_place_at_once() {
    let wrong = "h.push(a); v.push(b); while let Some(c) = h.pop() { h.push(c); } 0";
    let right = "h.push(std::cmp::Reverse(a)); v.push(b);
        while let Some(c) = h.pop().map(|std::cmp::Reverse(least)| least) {
        h.push(std::cmp::Reverse(c)); } 0";
    assert_offers(&[("rust", wrong, right)], wrappers::list);
}

#[test]
fn a_search_of_the_list_becomes_one_of_a_set() {
    let rows = [
        ("python", "if w not in z: pass", "z = set(z)\n if w not in z: pass"),
        (
            "rust",
            "g(z.contains(&w)); 0",
            "let listed_words = std::collections::HashSet::<String>::from_iter(z.clone());
             g(listed_words.contains(&w)); 0",
        ),
        (
            "cpp",
            "g(find(z.begin(), z.end(), w) != z.end());",
            "std::unordered_set<std::string> listedWords(z.begin(), z.end());
             g(listedWords.count(w) != 0);",
        ),
        (
            "java",
            "if (z.contains(w)) z.remove(w);",
            "var listedWords = new java.util.HashSet<>(z);
             if (listedWords.contains(w)) listedWords.remove(w);",
        ),
        (
            "javascript",
            "g(z.includes(w));",
            "const listedWords = new Set(z); g(listedWords.has(w));",
        ),
    ];
    assert_offers(&rows, wrappers::speedups);
}

#[test]
fn a_missing_return_and_a_wider_type_are_offered() {
    let rows = [
        ("python", "while q:\n  g()", "while q:\n  g()\n return 0"),
        ("javascript", "while (q) { g(); }", "while (q) { g(); } return 0;"),
        ("rust", "let n: u8 = 1; 0", "let n: u32 = 1; 0"),
        ("java", "byte n = 1;", "int n = 1;"),
    ];
    assert_offers(&rows, |mutator| super::ranked(mutator, crate::Kind::TooLong, None));
}

#[test]
fn no_edit_is_one_that_nobody_would_write() {
    let python = language_named("python");
    let body = "m = 10**9 + 7\n h = 0\n if z: h = (h * 131 + 5) % m\n return h";
    for (text, _) in offered(python, &frame(python).replace('@', body), |mutator| {
        super::ranked(mutator, crate::Kind::TooLong, None)
    }) {
        for part in ["11**", "**10", "**5001", "9+8", "132", "&=", "1==1"] {
            assert!(!text.contains(part), "{text}");
        }
    }
}

#[test]
fn every_kind_that_a_language_names_is_in_its_grammar() {
    for language in LANGUAGES {
        let kinds = language.node_kinds;
        let parts =
            [kinds.bare_bodies, kinds.calls, kinds.declarations, kinds.assignments, kinds.binders];
        let names = [
            kinds.functions,
            kinds.loops,
            kinds.branches,
            kinds.blocks,
            kinds.not_statements,
            kinds.parentheses,
            kinds.argument_lists,
            kinds.signs_as_syntax,
            kinds.bound_names,
            kinds.scopes,
            kinds.comprehensions,
        ];
        // JavaScript shares TypeScript's table, which names a few more.
        let owner = language_named(&language.key.replace("javascript", "typescript"));
        let grammar = tree_sitter::Language::from(owner.grammar);
        for kind in
            names.concat().into_iter().chain(parts.into_iter().flatten().map(|part| part.kind))
        {
            assert_ne!(grammar.id_for_node_kind(kind, true), 0, "{kind} in {}", language.name);
        }
    }
}

/// The mutants that each of the language's own rewrites, additions and traps makes.
pub fn by_template(mutator: &Mutator) -> Vec<(&'static str, Mutant)> {
    let vocabulary = mutator.vocabulary;
    let of_traps = vocabulary.traps.iter().flat_map(|trap| trap.rewrites);
    let mut found = Vec::new();
    for &Rewrite { pattern, template } in vocabulary.rewrites.iter().chain(of_traps) {
        let mutants = mutator
            .matches(pattern)
            .into_iter()
            .map(|matched| mutator.rewritten(&matched, template, Likely));
        found.extend(mutants.map(|mutant| (template, mutant)));
    }
    for addition in vocabulary.additions {
        let mut mutants = Vec::new();
        for anchor in mutator.matches(addition.pattern) {
            additions::statements_near(mutator, &anchor, addition.template, &mut mutants);
        }
        found.extend(mutants.into_iter().map(|mutant| (addition.template, mutant)));
    }
    found
}
