//! A bad case file gets its file, line and cause, and hides no other.

use crate::support::{CLASSIC, Folder};

#[track_caller]
pub fn assert_refused(contents: impl AsRef<[u8]>, line: usize, cause: &str) {
    let folder = Folder::new().with("cases/bad.yaml", contents).with("cases/good.yaml", CLASSIC);
    let report = folder.ladder("check --json").exits(1).json();
    let error = &report["errors"][0];
    assert!(error["file"].as_str().unwrap().ends_with("bad.yaml"), "{error}");
    assert!(error["line"] == line && error["message"].as_str().unwrap().contains(cause), "{error}");
    assert_eq!(report["cases"].as_array().unwrap().last().unwrap()["name"], "good");
}

#[test]
fn keys() {
    assert_refused(CLASSIC.replace("expected", "expceted"), 4, "did you mean `expected`?");
    assert_refused(CLASSIC.replace("word_list", "wordlist"), 3, "did you mean `word_list`?");
    assert_refused(CLASSIC.replace("end", "edn"), 2, "did you mean `end`?");
    assert_refused(CLASSIC.replace("begin", "start"), 1, "did you mean `begin`?");
    assert_refused(format!("{CLASSIC}zzz: 1\n"), 5, "the keys are name, description");
    assert_refused(format!("{CLASSIC}endWord: dog\n"), 5, "`end` is repeated");
    assert_refused(format!("{CLASSIC}---\n\nbegin: a\nword_list: [b]\n"), 7, "`end` is missing");
    assert_refused("begin: a\nend: b\n", 1, "`word_list` is missing");
    assert_refused(format!("{CLASSIC}word_list_file: a.txt\n"), 5, "not both");
}

#[test]
fn words() {
    assert_refused(
        "word_list:\n  - hot\n  - hoot\nbegin: hit\nend: hot\n",
        3,
        "`hoot` has 4 letters",
    );
    assert_refused(CLASSIC.replace("end: cog", "end: cogs"), 2, "`cogs` has 4 letters");
    assert_refused(CLASSIC.replace("dot", "d0t"), 3, "only the letters a-z");
    assert_refused(CLASSIC.replace("dot", "dót"), 3, "only the letters a-z");
    assert_refused(CLASSIC.replace("dot", "\"\\e[2J\""), 3, "`\\u{1b}[2J`");
    assert_refused(CLASSIC.replace(" hit", ""), 1, "empty");
    assert_refused(CLASSIC.replace("hit", "cog"), 2, "the same word");
    assert_refused(CLASSIC.replace("dot", "[dot]"), 3, "found a list");
}

#[test]
fn values() {
    assert_refused("begin: a\nend: b\nword_list:\n", 3, "write `[]`");
    assert_refused("begin: a\nend: b\nword_list: b, c\n", 3, "must be a list");
    assert_refused("begin: a\nend: b\nword_list_file: gone.txt\n", 3, "gone.txt: cannot read it");
    assert_refused(CLASSIC.replace('5', "five"), 4, "must be a number");
    assert_refused(CLASSIC.replace('5', "-1"), 4, "or 0 for no ladder");
    assert_refused(format!("{CLASSIC}rules: hackerrank\n"), 5, "`leetcode` or `lintcode`");
}

#[test]
fn syntax() {
    assert_refused(CLASSIC.replace("dot,", "dot"), 3, "is a comma missing?");
    assert_refused(CLASSIC.replace("dot,", "dot\n "), 3, "is a comma missing?");
    assert_refused(CLASSIC.replace("dot, dog", "\"dot\" \"dog\""), 3, "a comma is missing");
    assert_refused(CLASSIC.replace(']', ""), 3, "`]`");
    assert_refused(CLASSIC.replace("end: ", "end: \""), 2, "never closed");
    assert_refused(CLASSIC.replace("end: ", "end:"), 2, "a colon and a space");
    assert_refused("begin: a\nend: b\nword_list:\n\t- b\n", 4, "a tab");
    assert_refused(CLASSIC.replace("end", "\tend"), 2, "a tab");
    assert_refused(format!("```yaml\n{CLASSIC}zzz: 1\n```\n"), 6, "unknown key `zzz`");
    assert_refused("begin: a\nend: b\nword_list:\n- c\n-b\n- d\n", 5, "a space after its `-`");
    assert_refused(format!("description: `end` is listed\n{CLASSIC}"), 1, "needs quotes");
    assert_refused(CLASSIC.replace("dot,", "dot,,"), 3, "doubled comma");
    assert_refused("begin: a\nend: b\nword_list_file: \"C:\\Users\"\n", 3, "use single quotes");
    assert_refused(CLASSIC.replace("dot", "*dot"), 3, "no earlier anchor");
    assert_refused(
        "begin: a\nend: b\nword_list: [&x c, &x d,\n &y b, *x]\n",
        4,
        "defined more than once",
    );
}

#[test]
fn files_that_hold_no_case() {
    assert_refused("", 1, "empty");
    assert_refused("# to do\n---\n", 1, "empty");
    assert_refused("[]", 1, "empty");
    assert_refused("some notes\n", 1, "where a case should be");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 3, "binary");
    assert_refused(b"b\0e\0g\0i\0n\0", 1, "UTF-16 without its mark");
    assert_refused(format!("{CLASSIC}\x07"), 5, "control character");
}

#[test]
fn a_wrong_expected_shows_the_right_one_and_the_likely_reason() {
    assert_refused(CLASSIC.replace('5', "7"), 4, "`expected` is 7, but the right answer is 5");
    assert_refused(CLASSIC.replace('5', "4"), 4, "4 counts changes");
    assert_refused(CLASSIC.replace(", cog]", "]"), 4, "5 is right under `rules: lintcode`");
    assert_refused(
        "begin: a\nend: b\nword_list: [c]\nexpected: 0\nrules: lintcode\n",
        4,
        "0 is right under `rules: leetcode`",
    );
}

#[test]
fn wrong_expected_ladders_show_the_ladder_at_fault() {
    let (upper, lower) = ("[hit, hot, dot, dog, cog]", "[hit, hot, lot, log, cog]");
    let case = |second: &str| format!("{CLASSIC}expected_ladders:\n- {upper}\n{second}");
    assert_refused(case(""), 5, &format!("`expected_ladders` lacks the shortest ladder {lower}"));
    for (second, cause) in [
        (upper, "twice"),
        ("[hit, hot, lot, dog, cog]", "`lot` and `dog` are not one letter apart"),
        ("[hit, hot, cot, cog]", "`cot` is not in the word list"),
        ("[hit, hot, dot, lot, log, cog]", "the shortest has 5 words"),
        ("[cog, log, lot, hot, hit]", "does not start at `hit`"),
        ("hit", "must be a list"),
    ] {
        assert_refused(case(&format!("- {second}")), 7, cause);
    }
    assert_refused(format!("{CLASSIC}expected_ladders: [[]]"), 5, "no ladder is written `[]`");
    assert_refused(CLASSIC.replace('5', &format!("[{upper}]")), 4, "under `expected_ladders`");
}

#[test]
fn a_dictionary_without_words_is_an_error_unless_the_case_states_its_answer() {
    let case = "begin: aa\nend: bb\nword_list_file: words.txt\n";
    let folder = Folder::new().with("cases/words.txt", "cat\ndog\n");
    for ending in ["", "expected: 3"] {
        folder.write("cases/a.yaml", format!("{case}{ending}"));
        folder.ladder("check").exits(1).prints("a.yaml:3: ").prints("no word that is 2 letters");
    }
    folder.write("cases/a.yaml", format!("{case}expected: 0"));
    folder.ladder("check").exits(0).says("using 0 words");
}

#[test]
fn nothing_to_check_is_no_success() {
    let folder = Folder::new().with("empty/notes.txt", "");
    folder.ladder("check empty").exits(1).prints("no cases");
    folder.ladder("check").exits(2).says("cases: cannot read it");
}
