//! Case files as people save them give the same result as a clean one.

use std::sync::Arc;

use problem::case::Suite;
use serde_json::{Value, json};

use crate::support::{CLASSIC, Directory, in_checkout};

fn cases_in(contents: impl AsRef<[u8]>) -> Value {
    Directory::new().with("cases/a.yaml", contents).ladder("check --json").exits(0).json()["cases"]
        .take()
}

fn names_in(directory: &Directory) -> Vec<String> {
    let report = directory.ladder("check --json").exits(0).json();
    report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_clean_file_is_read_whole() {
    let expected = json!([{"name": "a", "description": null, "begin": "hit", "end": "cog", "expected": 5, "rules": "leetcode", "word_list": ["hot", "dot", "dog", "lot", "log", "cog"]}]);
    assert_eq!(cases_in(CLASSIC), expected);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{}", CLASSIC.replace('\n', "\r\n"));
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        CLASSIC.replace('\n', "\r").into(),
        CLASSIC.replace(' ', "\u{a0}").into(),
        CLASSIC.trim_end().into(),
        [b"# caf\xe9 \x93quoted\x94\n", CLASSIC.as_bytes()].concat(),
    ] {
        assert_eq!(cases_in(&bytes), cases_in(CLASSIC), "{bytes:?}");
    }
}

#[test]
fn a_description_reads_the_same_in_each_encoding() {
    for (description, windows_1252) in [
        ("naïve", &b"na\xefve"[..]),
        ("café", b"caf\xe9"),
        ("It’s “hit” – £5, €6…", b"It\x92s \x93hit\x94 \x96 \xa35, \x806\x85"),
        ("Größe ½ µs", b"Gr\xf6\xdfe \xbd \xb5s"),
        ("¿São Ærø?", b"\xbfS\xe3o \xc6r\xf8?"),
    ] {
        // The description comes last, far down, with no line end after it.
        let start = format!("{CLASSIC}#{}\ndescription: ", "-".repeat(100_000));
        let text = format!("{start}{description}");
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), utf16, [start.as_bytes(), windows_1252].concat()] {
            assert_eq!(cases_in(bytes)[0]["description"], description);
        }
    }
}

#[test]
fn a_long_text_in_utf8_is_not_misread_where_the_detectors_sample_ends() {
    for padding in ["", "a", "aa"] {
        let description = format!("{padding}{}", "词".repeat(25_000));
        let cases = cases_in(format!("{CLASSIC}description: {description}"));
        assert!(cases[0]["description"] == description);
    }
}

#[test]
fn spellings_make_no_difference() {
    for text in [
        "begin: hit\nend: cog\nword_list:\n- hot\n- dot\n- dog\n- lot\n- log\n- cog\n".into(),
        "{\n\t\"beginWord\":\"hit\",\n\t\"endWord\":\"cog\",\n\t\"wordList\":[\"hot\",\"dot\",\"dog\",\"lot\",\"log\",\"cog\"]\n}".into(),
        format!("# it's [[[ a comment\n---\n---\n{CLASSIC}---\n# nothing\n---\n"),
        format!("%YAML 1.2\n---\n{CLASSIC}...\n"),
        format!("- {}", CLASSIC.replace('\n', "\n  ")),
        CLASSIC.replace("end: cog", "end: &goal cog").replace("cog]", "*goal]"),
        CLASSIC.replace('5', "'5'"),
        CLASSIC.replace(" 5", ""),
        format!("{CLASSIC}rules:\n"),
        "begin:\thit\n\t\nend: cog\nword_list:\n-\thot\n- dot\n- dog\n- lot\n- log\n- cog\t\n".into(),
        CLASSIC.replace("cog]", "hot, cog, cog,]"),
        CLASSIC.replace("begin", "begin_word").replace("end", "end_word"),
        format!("{CLASSIC}rules: LeetCode # the default\n"),
        format!("```yaml\n{CLASSIC}```\n"),
        format!("Here is one:\n\n~~~\n{CLASSIC}~~~\n\nRun it with: `cargo test`."),
        CLASSIC.replace("hit", "ｈｉｔ").replace("end: ", "ｅｎｄ：").replace(", ", "，").replace('5', "５"),
        CLASSIC.replace("dot", "“dot”"),
        format!("{CLASSIC}expected_ladders: [[hit, hot, lot, log, cog], [hit, hot, dot, dog, cog]]"),
        format!("{CLASSIC}expected_ladders:\n"),
    ] {
        assert_eq!(cases_in(&text), cases_in(CLASSIC), "{text}");
    }
}

#[test]
fn upper_case_is_folded_with_a_note() {
    let text = CLASSIC.replace("cog", "COG").replace("dot", "Dot");
    assert_eq!(cases_in(&text), cases_in(CLASSIC));
    Directory::new()
        .with("a.yaml", text)
        .ladder("check a.yaml")
        .exits(0)
        .says("a.yaml:2: uppercase letters");
}

#[test]
fn words_that_yaml_gives_a_meaning_stay_words() {
    let cases = cases_in(
        "begin: null\nend: true\nword_list: [true, Null, NULL, none]\n---\nbegin: no\nend: on\nword_list: [on, no]\n",
    );
    assert_eq!(
        (&cases[0]["begin"], &cases[0]["word_list"]),
        (&json!("null"), &json!(["true", "null", "none"]))
    );
    assert_eq!(cases[1]["word_list"], json!(["on", "no"]));
}

#[test]
fn cases_share_keys_through_anchors_and_merges() {
    let cases = cases_in(
        "- &base {begin: aa, end: bb, word_list: &words [ab, bb]}\n- {<<: *base, end: ab}\n- {begin: ab, end: bb, word_list: *words}\n",
    );
    assert_eq!([0, 1, 2].map(|index| cases[index]["expected"].clone()), [3, 2, 2].map(Value::from));
}

#[test]
fn brackets_and_quotes_in_text_are_not_structure() {
    let brackets = "[".repeat(100);
    for description in [
        format!("it's {brackets}"),
        format!("\"\\\" {brackets}\""),
        format!("|\n  \"\n  {brackets}"),
        format!("two\n  lines {brackets}\n  {brackets}"),
    ] {
        let cases = cases_in(format!("description: {description}\n{CLASSIC}"));
        assert!(cases[0]["description"].as_str().unwrap().contains(&brackets));
    }
}

#[test]
fn every_case_has_a_name_of_its_own() {
    let several = format!("name: first\n{CLASSIC}---\n{CLASSIC}---\nname: first\n{CLASSIC}");
    let directory = Directory::new()
        .with("cases/a.yaml", CLASSIC)
        .with("cases/a.yml", CLASSIC)
        .with("cases/deep/er/b.c.YAML", several)
        .with("cases/stress.yaml", CLASSIC);
    assert_eq!(
        names_in(&directory),
        ["a", "a~2", "deep/er/b.c/first", "deep/er/b.c/2", "deep/er/b.c/first~2", "stress~2"]
    );
}

#[test]
fn litter_is_ignored_and_links_are_followed() {
    let directory = Directory::new().with("cases/a.yaml", CLASSIC).with("elsewhere.yaml", CLASSIC);
    for litter in [
        "._a.yaml",
        "#a.yaml#",
        "a.yaml~",
        ".a.yaml.swp",
        "a.yaml.bak",
        "notes.txt",
        ".git/b.yaml",
        "__MACOSX/a.yaml",
    ] {
        directory.write(&format!("cases/{litter}"), "\0");
    }
    assert_eq!(names_in(&directory), ["a"]);
    #[cfg(unix)]
    {
        for (target, link) in
            [("../elsewhere.yaml", "linked.yaml"), ("editor@host.123", ".#a.yaml"), (".", "loop")]
        {
            std::os::unix::fs::symlink(target, directory.path("cases").join(link)).unwrap();
        }
        assert_eq!(names_in(&directory), ["a", "linked"]);
        std::os::unix::fs::symlink("gone", directory.path("cases/broken.yaml")).unwrap();
        directory.ladder("check").exits(1).prints("broken.yaml: cannot read it");
    }
}

#[test]
fn a_misnamed_case_gets_a_note_and_other_files_get_none() {
    let directory = Directory::new();
    for other in ["a.yaml~", "a.yaml.bak", "a.yml.orig", "README.md"] {
        directory.write(&format!("cases/{other}"), CLASSIC);
    }
    directory.write("cases/solution.py", "def ladderLength(begin: str, end: str, words): pass");
    directory.write("cases/words.txt", "begin\nend\n");
    directory.write("cases/words.json", r#"["begin", "end"]"#);
    assert_eq!(directory.ladder("check").exits(1).err, "");

    let misnamed = ["a", "a.json", "a.yaml.txt", "a.ymal", "deep/b.txt"];
    for name in misnamed {
        let contents = match name {
            "a.json" => r#"{"beginWord":"a","endWord":"b","wordList":[]}"#,
            "a.ymal" => "",
            _ => CLASSIC,
        };
        directory.write(&format!("cases/{name}"), contents);
    }
    let report = directory.ladder("check --json").exits(1).says("a.ymal: this looks like").json();
    assert_eq!(report["notes"].as_array().unwrap().len(), misnamed.len());
    let suite = Suite::built_in_and(&[], &directory.path("cases"));
    assert_eq!(suite.notes.len(), misnamed.len());
}

/// `tests/stored-cases` holds every form of the first case format, and what each must read as.
#[test]
fn stored_files_read_as_they_always_did() {
    let stored = in_checkout("judge/tests/stored-cases");
    let expected = std::fs::read_to_string(stored.join("cases.jsonl")).unwrap();
    let expected: Vec<Value> = expected.lines().map(|line| line.parse().unwrap()).collect();
    let check = format!("check --json {}", shell_words::quote(&stored.to_string_lossy()));
    assert_eq!(Directory::new().ladder(&check).exits(0).json()["cases"], json!(expected));
}

#[test]
fn a_dictionary_is_read_once_for_all_the_cases_that_name_it() {
    let case = "begin: a\nend: b\nword_list_file: words.txt\n";
    let directory = Directory::new()
        .with("cases/a.yaml", case)
        .with("cases/deep/b.yaml", case.replace("words", "../words"))
        .with("cases/words.txt", "b\nlong\n");
    assert_eq!(directory.ladder("check").exits(0).prints("2 good").err.lines().count(), 1);
    let suite = Suite::from_paths(&[directory.path("cases")]);
    let lists: Vec<_> = suite.cases().map(|case| &case.input.words).collect();
    assert!(Arc::ptr_eq(lists[0], lists[1]));
}

#[test]
fn a_dictionary_is_found_beside_its_case_and_may_be_untidy() {
    let directory = Directory::new()
        .with("cases/deep/a.yaml", "begin: hit\nend: dot\nword_list_file: ../words.txt\n")
        .with(
            "cases/words.txt",
            "\u{feff}hot\r\nHut\r\n\r\nh's\r\nété\r\nhot dog\r\nhots\r\n dot \r\nhot\r\n",
        );
    let output = directory.ladder("check --json").exits(0);
    assert_eq!(output.json()["cases"][0]["word_list"], json!(["hot", "dot"]));
    output.says("skipped 5 ");
}

#[test]
fn the_example_in_the_readme_of_the_cases_is_good_and_its_directories_are_the_shipped_ones() {
    let readme = std::fs::read_to_string(crate::support::in_checkout("cases/README.md")).unwrap();
    let example = readme.split("```yaml").nth(1).unwrap().split("```").next().unwrap();
    let directory = Directory::new().with("cases/a.yaml", example).with("cases/README.md", &readme);
    let checked = directory.ladder("check").exits(0);
    assert_eq!((checked.out.as_str(), checked.err.as_str()), ("2 good cases.\n", ""));
    for shipped in problem::case::BUILT_IN_DIRECTORIES {
        assert!(readme.contains(&format!("`{shipped}`")), "{shipped}");
    }
}

#[test]
fn the_build_script_embeds_the_built_in_directories() {
    let script = std::fs::read_to_string(in_checkout("build.rs")).unwrap();
    assert!(script.contains(&format!("{:?}", problem::case::BUILT_IN_DIRECTORIES)));
}

#[test]
fn json_stays_on_one_line_whatever_a_description_holds() {
    let case = r#"{description: "a\x7f\x85\u2028b", begin: a, end: b, word_list: [b]}"#;
    let directory = Directory::new().with("odd.yaml", case);
    let output = directory.ladder("check odd.yaml --json").exits(0);
    assert!(output.out.is_ascii() && output.out.lines().count() == 1, "{}", output.out);
    assert_eq!(output.json()["cases"][0]["description"], "a\x7f\u{85}\u{2028}b");
}
