//! A bad case file gets its file, line and cause, and hides no other.

use serde_json::Value;

use crate::support::{CLASSIC, Directory};

#[track_caller]
pub fn assert_refused(contents: impl AsRef<[u8]>, line: usize, cause: &str) {
    let directory =
        Directory::new().with("cases/bad.yaml", contents).with("cases/good.yaml", CLASSIC);
    let report = directory.ladder("check --json").exits(1).json();
    let error = &report["errors"][0];
    assert!(error["file"].as_str().unwrap().ends_with("bad.yaml"), "{error}");
    assert!(error["line"] == line && error["message"].as_str().unwrap().contains(cause), "{error}");
    assert_eq!(report["cases"].as_array().unwrap().last().unwrap()["name"], "good");
}

/// Every error of one file, as `LINE: MESSAGE`.
fn errors_in(contents: &str) -> Vec<String> {
    let report =
        Directory::new().with("a.yaml", contents).ladder("check a.yaml --json").exits(1).json();
    let shown =
        |error: &Value| format!("{}: {}", error["line"], error["message"].as_str().unwrap());
    report["errors"].as_array().unwrap().iter().map(shown).collect()
}

#[track_caller]
fn assert_errors(contents: &str, starts: &[&str]) {
    let errors = errors_in(contents);
    assert_eq!(errors.len(), starts.len(), "{errors:#?}");
    assert!(
        errors.iter().zip(starts).all(|(error, start)| error.starts_with(start)),
        "{errors:#?}"
    );
}

#[test]
fn one_mistake_gets_one_error() {
    for (rest, error) in [
        (
            "[hot, dot]\nexpected_ladders: [hit, hot, dot]",
            "4: `expected_ladders` must be a list of",
        ),
        ("[hot, dot]\nexpected_ladders:\n- hit\n- hot\n- dot", "4: `expected_ladders` must be a"),
        ("[[hot], [dot]]", "3: found a list, expected a word"),
        ("\n- word: hot\n- word: dot", "4: found a `key: value` pair, expected a word"),
        ("[hot, dot, d0t, d0t]", "3: `d0t` contains '0'"),
        ("[hto, dot]\nexpected: 3\nexpected_ladders: [[hit, hot, dot]]", "4: `expected` is 3"),
    ] {
        assert_errors(&format!("begin: hit\nend: dot\nword_list: {rest}\n"), &[error]);
    }
}

const THREE_MISTAKES: &str =
    "begin: hit\nend: cog\nword_list: [hot, do, cog]\nexpected: five\ndescripton: Mine.\n";

#[test]
fn all_of_a_files_errors_come_at_once_and_count_as_one_bad_case() {
    assert_errors(
        THREE_MISTAKES,
        &["3: `do` has 2 letters", "4: `expected` is `five`", "5: unknown key `descripton`"],
    );
    let directory =
        Directory::new().with("cases/a.yaml", THREE_MISTAKES).with("my.rs", "fn f() {}");
    directory
        .ladder("check")
        .exits(1)
        .prints("a.yaml:3:")
        .prints("a.yaml:5:")
        .prints("1 bad case,");
    directory
        .ladder("judge my.rs")
        .exits(2)
        .says("1 bad case:")
        .says("a.yaml:3:")
        .says("a.yaml:5:");
}

#[test]
fn a_bad_value_hides_nothing_after_it() {
    assert_errors(
        "begin: hit\nend: cog\nword_list:\n- hot\n-\n- d0g\n- lot\n  log\n\
         rules: x\nexpected_ladders: two\nzzz: [[a], b]\n",
        &[
            "5: a word is empty",
            "6: `d0g` contains '0'",
            "7: `lot log` is not one word",
            "9: unknown rules `x`",
            "10: `expected_ladders` must be a list",
            "11: unknown key `zzz`",
        ],
    );
}

#[test]
fn a_value_of_the_wrong_type_is_one_error() {
    assert_errors(
        &format!("{CLASSIC}expected_ladders: 2"),
        &["5: found integer `2`, expected a list of"],
    );
    assert_errors(&CLASSIC.replace("hit", "[hit]"), &["1: found a list, expected a word"]);
    assert_errors(&format!("{CLASSIC}name: [a]"), &["5: found a list, expected a single value"]);
}

#[test]
fn one_mistake_is_one_error() {
    assert_errors(&CLASSIC.replace("word_list", "wordlist"), &["3: unknown key `wordlist`"]);
    assert_errors(&CLASSIC.replace("hit", "hi"), &["1: `hi` has 2 letters, but `cog` has 3"]);
    // Without the word or the rules that were meant, the right answer is unknown.
    assert_errors(&CLASSIC.replace("hot", "h0t"), &["3: `h0t` contains"]);
    assert_errors(
        "begin: a\nend: a\nword_list: []\nexpected: 1\nrules: lint",
        &["5: unknown rules"],
    );
    assert_errors(&format!("{CLASSIC}expected_ladders: [[hit, h0t]]"), &["5: `h0t` contains"]);
    assert_errors(
        "- &a {begin: a, end: b, word_list: [b, 1]}\n- {<<: *a, end: c}",
        &["1: `1` contains"],
    );
}

#[test]
fn a_misspelt_key_is_one_error() {
    assert_errors(&CLASSIC.replace("expected: 5", "expceted: 7"), &["4: unknown key `expceted`"]);
    assert_errors(&CLASSIC.replace("word_list", "word_list_fil"), &["3: unknown key"]);
    assert_errors(&format!("answer: 7\n{CLASSIC}"), &["1: unknown key `answer`"]);
}

#[test]
fn every_case_of_a_file_is_checked_up_to_any_bad_syntax() {
    let text = format!("{THREE_MISTAKES}---\n{CLASSIC}---\nname: last\n");
    let directory = Directory::new().with("cases/a.yaml", &text);
    directory.ladder("check").exits(1).prints("2 bad cases, 1 good case.");
    let three = ["3: ", "4: ", "5: "];
    let missing = ["12: the key `begin`", "12: the key `end`", "12: the key `word_list`"];
    assert_errors(&text, &[three, missing].concat());
    assert_errors(
        &format!("{THREE_MISTAKES}---\nbegin: 'a\n"),
        &["3: ", "4: ", "5: ", "7: the string that starts here"],
    );
}

#[test]
fn a_flood_of_errors_is_counted() {
    let errors = errors_in(&format!("begin: a\nend: b\nword_list:\n{}", "- 1\n".repeat(2_000)));
    assert_eq!((errors.len(), errors[19].as_str()), (20, "23: 1,981 more errors not shown"));
    let nested = format!("begin: a\nend: b\nword_list:\n{}", "- [b]\n".repeat(2_000));
    assert_errors(&nested, &["4: found a list"]);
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
    assert_refused(CLASSIC.replace("end: ", "end: \""), 2, "no closing quote");
    assert_refused(CLASSIC.replace("end: ", "end:"), 2, "a colon and a space");
    assert_refused("begin: a\nend: b\nword_list:\n\t- b\n", 4, "a tab");
    assert_refused(CLASSIC.replace("end", "\tend"), 2, "a tab");
    assert_refused(format!("```yaml\n{CLASSIC}zzz: 1\n```\n"), 6, "unknown key `zzz`");
    assert_refused("begin: a\nend: b\nword_list:\n- c\n-b\n- d\n", 5, "a space after its `-`");
    assert_refused(format!("description: `end` is listed\n{CLASSIC}"), 1, "needs quotes");
    assert_refused(CLASSIC.replace("dot,", "dot,,"), 3, "doubled comma");
    assert_refused("begin: a\nend: b\nword_list_file: \"C:\\Users\"\n", 3, "use single quotes");
    assert_refused(CLASSIC.replace("dot", "*dot"), 3, "unknown alias");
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
    assert_refused(b"b\0e\0g\0i\0n\0", 1, "UTF-16 with no byte-order mark");
    assert_refused(format!("{CLASSIC}\x07"), 5, "control character");
    assert_refused(format!("\x07{CLASSIC}"), 1, "control character");
    assert_refused(CLASSIC.replace("dot", "d\x1bt"), 3, "control character");
    let far_down = format!("{CLASSIC}---\n{}{CLASSIC}# \x7f\n\n", "# é\n".repeat(20_000));
    assert_refused(far_down, 20_010, "control character");
}

#[test]
fn a_wrong_expected_shows_the_right_one_and_the_likely_reason() {
    assert_refused(CLASSIC.replace('5', "7"), 4, "`expected` is 7, but the right answer is 5");
    assert_refused(CLASSIC.replace('5', "4"), 4, "4 counts the changes");
    assert_refused(CLASSIC.replace(", cog]", "]"), 4, "5 would be right with `rules: lintcode`");
    assert_refused(
        "begin: a\nend: b\nword_list: [c]\nexpected: 0\nrules: lintcode\n",
        4,
        "0 would be right with `rules: leetcode`",
    );
}

#[test]
fn a_wrong_expected_shows_a_shortest_ladder_or_where_it_breaks() {
    assert_refused(CLASSIC.replace('5', "6"), 4, "a shortest ladder is [hit, hot, dot, dog, cog]");
    let case = |list: &str| format!("{{begin: cold, end: warm, word_list: [{list}], expected: 5}}");
    for (list, cause) in [
        (
            "cord, crad, ward, warm",
            "between `cord` and `ward`, which differ in 2 letters, and `crad` has no neighbours",
        ),
        ("card, ward, warm", "between `cold` and `card`"),
        ("cord, card, warm", "between `card` and `warm`"),
        ("cord, card", "`warm` is not in the word list"),
    ] {
        assert_refused(case(list), 1, cause);
    }
}

#[test]
fn a_case_that_is_appended_to_another_is_one_error() {
    let flow = "{begin: a, end: b, word_list: [b]}\n";
    let block = "begin: a\nend: b\nword_list: [b]\n";
    for first in [flow, block] {
        for second in [flow, CLASSIC] {
            let errors = errors_in(&format!("{first}{second}"));
            let line = format!("{}: ", first.lines().count() + 1);
            assert_eq!(errors.len(), 1, "{errors:?}");
            assert!(errors[0].starts_with(&line) && errors[0].contains("put `---`"), "{errors:?}");
        }
    }
}

#[test]
fn cases_under_a_key_are_one_error_that_shows_how_to_write_several() {
    let case = "{begin: a, end: b, word_list: [b]}";
    for text in [
        format!("cases:\n  - {case}"),
        format!("tests: [{case}]\nname: mine"),
        format!("first: {case}\nsecond: {case}"),
    ] {
        let errors = errors_in(&text);
        assert!(errors.len() == 1 && errors[0].contains("`- {begin: hit,"), "{errors:?}");
    }
}

#[test]
fn a_paste_saved_as_a_case_is_one_error_that_names_add() {
    let input = r#"beginWord = "hit", endWord = "hot", wordList = ["hot"]"#;
    for paste in [
        input,
        &format!("Input: {input}\nOutput: 2"),
        &format!("Example 1:\n\nInput: {input}\nOutput: 2\nExplanation: \"hit\" -> \"hot\""),
        "\"hit\"\n\"hot\"\n[\"hot\"]",
    ] {
        let errors = errors_in(paste);
        assert!(errors.len() == 1 && errors[0].contains("`ladder add NAME`"), "{errors:?}");
    }
    assert_refused("start: a\ntarget: b\nwords: [b]", 1, "did you mean `begin`?");
}

#[test]
fn wrong_expected_ladders_show_the_ladder_at_fault() {
    let (upper, lower) = ("[hit, hot, dot, dog, cog]", "[hit, hot, lot, log, cog]");
    let case = |second: &str| format!("{CLASSIC}expected_ladders:\n- {upper}\n{second}");
    assert_refused(
        case(""),
        5,
        &format!("`expected_ladders` is missing the shortest ladder {lower}"),
    );
    for (second, cause) in [
        (upper, "twice"),
        ("[hit, hot, lot, dog, cog]", "from `lot` to `dog`, changes 2 letters"),
        ("[hit, hot, cot, cog]", "`cot`, which is not listed"),
        ("[hit, hot, dot, lot, log, cog]", "a shortest has 5"),
        ("[cog, log, lot, hot, hit]", "must start with `hit`"),
        ("hit", "must be a list"),
    ] {
        assert_refused(case(&format!("- {second}")), 7, cause);
    }
    assert_refused(
        format!("{CLASSIC}expected_ladders: [[]]"),
        5,
        "write `[]` if there is no ladder",
    );
    assert_refused(CLASSIC.replace('5', &format!("[{upper}]")), 4, "under `expected_ladders`");
}

#[test]
fn a_dictionary_without_words_is_an_error_unless_the_case_states_its_answer() {
    let case = "begin: aa\nend: bb\nword_list_file: words.txt\n";
    let directory = Directory::new().with("cases/words.txt", "cat\ndog\n");
    for ending in ["", "expected: 3"] {
        directory.write("cases/a.yaml", format!("{case}{ending}"));
        directory.ladder("check").exits(1).prints("a.yaml:3: ").prints("no word made of 2 letters");
    }
    directory.write("cases/a.yaml", format!("{case}expected: 0"));
    directory.ladder("check").exits(0).says("using 0 words");
}

#[test]
fn nothing_to_check_is_no_success() {
    let directory = Directory::new().with("empty/notes.txt", "");
    directory.ladder("check empty").exits(1).prints("no cases");
    directory.ladder("check").exits(2).says("cases: cannot read it");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_refused_and_never_waited_for() {
    let directory =
        Directory::new().with("cases/a.yaml", "{begin: a, end: b, word_list_file: words}");
    for pipe in ["cases/pipe.yaml", "cases/words", "cases/notes", "my.rs"] {
        let made = std::process::Command::new("mkfifo").arg(directory.path(pipe)).status().unwrap();
        assert!(made.success());
    }
    let refusal = "cannot read it: it is a pipe";
    let checked = directory.ladder("check").exits(1);
    checked.prints(&format!("pipe.yaml: {refusal}")).prints("words: a word list must be a regular");
    checked.prints("2 bad cases");
    directory.ladder("check cases/pipe.yaml").exits(1).prints(refusal);
    for command in ["solve a b --words cases/words", "judge my.rs", "new my.rs --force"] {
        directory.ladder(command).exits(2).says(refusal);
    }
    directory.ladder("solve a b --words /dev/stdin").input("b").exits(0).prints("a -> b");
}
