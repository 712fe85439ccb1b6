//! `ladder add`.

use crate::support::Directory;

const PASTE: &str = r#"beginWord = "red", endWord = "tax", wordList = ["ted","tex","tax"]"#;
const STORED: &str = "begin: red\nend: tax\nword_list: [ted, tex, tax]\nexpected: 4\n";

/// The file and the notes.
#[track_caller]
fn add(paste: &str) -> (String, String) {
    let directory = Directory::new();
    let notes = directory.ladder("add mine/a").input(paste).exits(0).err;
    directory.ladder("check").exits(0);
    (directory.read("cases/mine/a.yaml"), notes)
}

#[track_caller]
fn assert_refused(paste: &str, cause: &str) {
    let directory = Directory::new();
    directory.ladder("add a").input(paste).exits(2).says(cause);
    assert!(directory.names_in("").is_empty());
}

#[test]
fn a_forgotten_name_shows_in_what_was_taken() {
    let output = Directory::new().ladder("add hit cog hot dot").exits(0);
    output.prints("named `hit` to").prints("begin word `cog`, end word `hot`, 1 listed word,");
}

#[test]
fn a_rust_assertion_gives_the_input_and_the_expected_answer() {
    let call =
        r#"Solution::ladder_length("red".into(), "tax".into(), words!["ted", "tex", "tax"])"#;
    assert_eq!(add(&format!("assert_eq!({call}, 4);")), (STORED.into(), String::new()));
    assert!(add(&format!("assert_eq!({call}, 3);")).1.contains("the paste says 3"));
    assert_refused(&call[..60], "has no complete call");
}

#[test]
fn every_form_and_its_relatives_give_the_same_file() {
    let list = r#"["ted","tex","tax"]"#;
    for form in [
        format!("Example 1:\n\nInput: {PASTE}\nOutput: 4\nExplanation: it's \"red\" -> \"ted\" -> ... [4 words]."),
        format!("Input:\nbeginWord = \"red\",\nendWord = \"tax\"\nwordList = {list}\n\nOutput: 4"),
        format!("输入：beginWord = \"red\"，endWord = \"tax\", wordList = {list}\n输出：4\n解释：最短"),
        format!("\"red\"\n\"tax\"\n{list}"),
        "red\ntax\n[ted, tex, tax]".into(),
        format!(" * Total Accepted: 1.2M\n * Testcase Example:  '\"red\"\\n\"tax\"\\n{list}'\n * Given \"words\" [sic]"),
        "wordList = {\"ted\",\"tex\",\"tax\"}\nstartWord = \"red\", targetWord= \"tax\",\nOutput:\n4".into(),
        format!("Input: \"red\", \"tax\", {list}\nOutput: 3\nExpected: 4"),
        format!("Wrong Answer\n7 / 51 testcases passed\nInput\nbeginWord =\n\"red\"\nendWord =\n\"tax\"\nwordList =\n{list}\nUse Testcase\nStdout\nqueue = [\"ted\"] end = \"x\"...\nOutput\n3\nExpected\n4"),
        format!(r#"{{"beginWord": "red", "endWord": "tax", "wordList": {list}}}"#),
        STORED.into(),
        format!("Runtime Error\nIndexError\n  w = q[0] + \"x\"\nLast Executed Input\n\"red\"\n\"tax\"\n{list}"),
        "String beginWord = \"red\", endWord = \"tax\";\nString[] wordList = {\"ted\",\"tex\",\"tax\"};\nint n = w[0];".into(),
        format!("{PASTE}\nStdout\noutput = 7\nOutput\n3\nExpected Answer\n4"),
        format!(r#"{{"begin" : "red", "end" : "tax", "word_list" : {list}}}"#),
        format!("\x1b[32m{PASTE}\x1b[0m"),
    ] {
        let mut opens = [true, false].into_iter().cycle();
        let curly: String = form.chars().map(|c| if c != '"' { c } else if opens.next() == Some(true) { '“' } else { '”' }).collect();
        for paste in [curly, form.replace('"', "'"), form.replace(' ', "\u{a0}"), form.replace('\n', "\r\n"), form.replace("\",\"", "\",\n  \""), form.replace("\"tex", "\"te\nx"), form] {
            assert_eq!(add(&paste), (STORED.into(), String::new()), "{paste}");
        }
    }
}

#[test]
fn lintcodes_names_mean_lintcodes_rules() {
    let stored = "begin: red\nend: tax\nword_list: [ted, tex]\nexpected: 4\nrules: lintcode\n";
    let paste: Vec<char> =
        "输入：start = \"red\"，end = \"tax\"，dict =[\"ted\",\"tex\"] 输出：4".chars().collect();
    for width in 8..paste.len() {
        let wrapped: String =
            paste.chunks(width).map(|line| String::from_iter(line) + "\n").collect();
        assert_eq!(add(&wrapped), (stored.into(), String::new()), "{wrapped}");
    }
    assert_eq!(add(stored).0, stored);
}

#[test]
fn another_stated_answer_is_noted_and_never_stored() {
    for (paste, cause) in [
        (format!("{PASTE}\nOutput: 3"), "counts the changes"),
        (format!("{PASTE}\nOutput: 4\nExpected answer: 9"), "not copied"),
    ] {
        let (file, notes) = add(&paste);
        assert!(file == STORED && notes.contains(cause), "{notes}");
    }
    let (file, notes) = add(r#""red" "tax" ["ted","tex"] Output: 4"#);
    assert!(file.ends_with("expected: 0\n") && notes.contains("--rules lintcode"), "{notes}");
}

#[test]
fn words_that_are_labels_or_yaml_values_stay_words() {
    assert_eq!(
        add(r#""no" "on" ["nn","on"]"#).0,
        "begin: \"no\"\nend: \"on\"\nword_list: [nn, \"on\"]\nexpected: 3\n"
    );
    assert_eq!(
        add("null dict [list, true]").0,
        "begin: \"null\"\nend: dict\nword_list: [list, \"true\"]\nexpected: 0\n"
    );
}

#[test]
fn several_cases_become_the_documents_of_one_file() {
    let (file, notes) = add(&format!("# {PASTE}\n\"a\"\n\"b\"\n[\"c\"]\nOutput: 2"));
    assert_eq!(file, format!("{STORED}---\nbegin: a\nend: b\nword_list: [c]\nexpected: 0\n"));
    assert!(notes.contains("case 2: the paste says 2"), "{notes}");
}

#[test]
fn an_example_that_lists_its_ladders_keeps_them() {
    let stored = format!("{STORED}expected_ladders:\n  - [red, ted, tex, tax]\n");
    let right = format!(r#"Input: {PASTE} Output: [["red","ted","tex","tax"]]"#);
    assert_eq!(add(&right), (stored.clone(), String::new()));
    let (file, notes) = add(&format!("Input: {PASTE}\nOutput: []"));
    assert!(
        file == stored && notes.contains("is missing the shortest ladder [red, ted"),
        "{notes}"
    );
    let (file, notes) = add(r#""a" "b" ["c"] Output: []"#);
    assert!(file.ends_with("expected: 0\nexpected_ladders: []\n") && notes.is_empty(), "{file}");
}

#[test]
fn a_long_list_is_wrapped_and_read_back() {
    let input = problem::shapes::chain(500);
    let (file, _) = add(&format!("{:?} {:?} {:?}", input.begin, input.end, input.words));
    assert!(file.lines().all(|line| line.len() <= 100) && file.ends_with("expected: 501\n"));
}

#[test]
fn broken_pastes_are_refused() {
    for cut in [",...]", ",…]", ",\"ta...", ",\"...\"]", " ... 40 more", ", ⋯]", ", . . . ]"] {
        assert_refused(&PASTE.replace(",\"tax\"]", cut), "truncated with `...`");
    }
    assert_refused(&PASTE.replace(']', ""), "no closing bracket");
    assert_refused(&format!("{PASTE}\n{}", PASTE.replace("tex", "t")), "standard input:2: `t` has");
    assert_refused(&PASTE.replace("tex", "text"), "`text` has 4 letters");
    assert_refused("\"red\" [\"ted\"]", "no end word");
    assert_refused(&PASTE.replace("\"tex\"", "<truncated>"), "a-z");
    assert_refused("", "no word list");
}

#[test]
fn names_stay_inside_the_directory_and_files_are_kept() {
    let directory = Directory::new().with("mine/kept.yaml", "precious");
    for name in ["../out", "/tmp/out", "a/../../out", "a/", ".hidden", "kept", "kept.yaml"] {
        directory.ladder(&format!("add {name} --dir mine")).input(PASTE).exits(2);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", directory.path("mine/up")).unwrap();
        directory.ladder("add up/out --dir mine").input(PASTE).exits(2).says("symlink out");
    }
    assert_eq!(
        (directory.names_in(""), directory.read("mine/kept.yaml")),
        (vec!["mine".into()], "precious".into())
    );
    directory.ladder("add 127.v2 --dir mine").input(PASTE).exits(0);
    assert_eq!(directory.read("mine/127.v2.yaml"), STORED);
}

#[test]
fn a_name_may_be_the_files_path_but_not_in_a_built_in_directory() {
    let directory = Directory::new();
    for name in ["cases/a.yaml", "./cases/b", "c.yaml", "cases", "edges"] {
        directory.ladder(&format!("add {name}")).input(PASTE).exits(0);
    }
    for arguments in ["edges/d", "cases/large/more/d.yaml", "d --dir cases/traps"] {
        let output = directory.ladder(&format!("add {arguments}")).input(PASTE).exits(2);
        output.says("holds built-in cases").says("use cases/d.yaml instead");
    }
    let written = ["a.yaml", "b.yaml", "c.yaml", "cases.yaml", "edges.yaml"];
    assert_eq!(directory.names_in("cases"), written);
}

#[test]
fn a_case_may_be_given_as_arguments_in_each_form_that_solve_takes() {
    let directory = Directory::new();
    let forms =
        ["red tax ted tex tax", "Red tax '[\"ted\",\"tex\",\"tax\"]'", &format!("'{PASTE}'")];
    for (number, form) in forms.iter().enumerate() {
        directory.ladder(&format!("add {number} {form}")).exits(0).prints("expected 4");
        assert_eq!(directory.read(&format!("cases/{number}.yaml")), STORED);
    }
    directory.ladder("add same a a --rules lintcode").exits(0).prints("expected 1");
    for (words, cause) in
        [("red", "give the begin word"), ("red red", "same"), ("a b cc", "`cc` has")]
    {
        directory.ladder(&format!("add bad {words}")).exits(2).says(cause);
    }
    assert!(!directory.path("cases/bad.yaml").exists());
}
