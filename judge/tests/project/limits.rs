//! Case files past the stated limits are refused, and those just inside them are read.

use crate::bad_case_files::assert_refused;
use crate::support::{CLASSIC, Directory};

#[test]
fn file_size() {
    assert_refused(format!("{CLASSIC}#{}", "x".repeat(16 << 20)), 1, "16 MiB");
}

#[test]
fn letters_in_a_word() {
    let case = |letters: usize| {
        format!("begin: {0}a\nend: {0}b\nword_list: [{0}b]\nexpected: 2\n", "x".repeat(letters - 1))
    };
    Directory::new().with("cases/a.yaml", case(64)).ladder("check").exits(0);
    assert_refused(case(65), 1, "the limit is 64");
}

#[test]
fn words_in_a_file() {
    let case = |words: usize| {
        format!("begin: a\nend: b\nword_list: [{}b]\nexpected: 2\n", "c,".repeat(words - 1))
    };
    Directory::new().with("cases/a.yaml", case(1_000_000)).ladder("check").exits(0);
    assert_refused(case(1_000_001), 3, "1,000,000 words");
    assert_refused(
        format!("begin: a\nend: b\nword_list:\n{}", "- b\n".repeat(1_000_001)),
        1_000_004,
        "1,000,000 words",
    );
}

#[test]
fn words_once_aliases_are_expanded() {
    let first = format!("- {{begin: a, end: b, word_list: &words [{}b]}}\n", "c,".repeat(20_000));
    assert_refused(
        first + &"- {begin: a, end: b, word_list: *words}\n".repeat(5_000),
        1,
        "aliases are expanded",
    );
}

#[test]
fn aliases_of_aliases() {
    let mut text = "- &m0 {begin: a, end: b, word_list: []}\n".to_owned();
    for level in 1..30 {
        text +=
            &format!("- &m{level} {{<<: [{}]}}\n", vec![format!("*m{}", level - 1); 9].join(", "));
    }
    let directory = Directory::new().with("cases/a.yaml", text);
    directory.ladder("check").exits(1).prints("a.yaml:").prints("nested too deeply");
}

#[test]
fn nesting() {
    let nested =
        |opener: &str| format!("description: it's deep\nword_list:\n  {}", opener.repeat(100_000));
    for opener in ["[", "{a: ", "[\"]\", "] {
        assert_refused(nested(opener), 3, "nested deeper");
    }
    for opener in ["- ", "? "] {
        assert_refused(nested(opener), 3, "found a");
    }
}
