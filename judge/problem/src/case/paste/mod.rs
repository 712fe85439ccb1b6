//! Reads test cases as they are copied from a judge's site, or from a Rust test.

mod parts;
mod rust;
mod tidy;
mod tokens;

use std::path::Path;

pub use self::tidy::tidy;
use self::tokens::Token;
use crate::files::FileMessage;
use crate::{Input, Ladder, Rules};

pub struct Paste {
    pub input: Input,
    /// `lintcode` when the paste says so, or uses LintCode's names.
    pub rules: Rules,
    /// The answer that the paste calls right. A rejected submission's `Output` is not that.
    pub stated: Option<Stated>,
    pub folded: bool,
}

#[derive(Debug, PartialEq)]
pub enum Stated {
    Length(i128),
    Ladders(Vec<Ladder>),
}

/// Why a paste cannot be read.
fn unclear(line: usize, cause: impl Into<String>) -> FileMessage {
    FileMessage::at(Path::new(Paste::SOURCE), line, cause)
}

impl Paste {
    /// What an error calls the pasted text.
    pub const SOURCE: &str = "standard input";

    /// The cases in the order pasted. There is at least one.
    pub fn parse(text: &str) -> Result<Vec<Self>, FileMessage> {
        let was_rejected = text.contains("Wrong Answer") || text.contains("解答错误");
        let tidied = tidy(text);
        let text = tidy::without_surroundings(&tidied);
        // A call in a comment counts only if the code around it has none.
        for code in [&tidied, &text] {
            let calls = rust::calls_in(code)?;
            if !calls.is_empty() {
                return cases_in(calls, false);
            }
        }
        match cases_in(tokens::split(&tidy::without_tracebacks(&text)), was_rejected) {
            Err(_) if rust::has_rust_strings(&text) => Err(unclear(1, rust::NO_WHOLE_CALL)),
            read => read,
        }
    }
}

fn cases_in(tokens: Vec<Token>, was_rejected: bool) -> Result<Vec<Paste>, FileMessage> {
    parts::gather(tokens)?.into_iter().map(|parts| parts.finish(was_rejected)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = r#"beginWord = "aa", endWord = "bb", wordList = ["ab","bb"]"#;
    const SECOND: &str = r#"beginWord = "cc", endWord = "cd", wordList = ["cd"]"#;
    const CONSOLE: [&str; 2] = ["\"aa\"\n\"bb\"\n[\"ab\",\"bb\"]", "\"cc\"\n\"cd\"\n[\"cd\"]"];

    #[track_caller]
    fn inputs(text: &str) -> Vec<Input> {
        let pastes = Paste::parse(text).unwrap_or_else(|refusal| panic!("{refusal:?}\n{text}"));
        pastes.into_iter().map(|paste| paste.input).collect()
    }

    #[test]
    fn several_cases_are_told_apart() {
        let [first, second] = CONSOLE;
        for text in [
            format!("{FIRST}\n{SECOND}"),
            format!("{first}\n{second}"),
            format!("{first}\n3\n\n{second}\n2"),
            format!("{FIRST}\n{second}"),
            format!("{first}\n{SECOND}"),
            format!("{FIRST}\nOutput: 3\nExplanation: \"aa\" -> \"ab\"\n{SECOND}"),
            format!("Go from beginWord to endWord, as [beginWord, s1, ..., sk]. Given beginWord and so on.\nExample 1:\nInput: {FIRST}\nExample 2:\nInput: {SECOND}\nConstraints:\nwordList[i].length == 2"),
            format!("Runtime Error\nq[0\nLast Executed Input\n{first}\nRuntime Error\n  end = \"x\"\nLast Executed Input\n{second}"),
            "Case 1\naa\nbb\n[ab, bb]\nCase 2\ncc\ncd\n[cd]".into(),
            "aa bb [ab, bb] cc cd [cd]".into(),
            "wordList = {ab, bb}, startWord = aa, targetWord = bb\nwordList = {cd}, startWord = cc, targetWord = cd".into(),
            "begin: aa\nend: bb\nword_list: [ab, bb]\n---\nbegin: cc\nend: cd\nword_list: [cd]".into(),
        ] {
            let expected = [Input::of("aa", "bb", "ab bb"), Input::of("cc", "cd", "cd")];
            assert_eq!(inputs(&text), expected, "{text}");
        }
    }

    #[test]
    fn a_case_that_is_cut_short_is_refused_at_its_line() {
        for second in ["\"cc\"\n\"cd\"", "beginWord = \"cc\", endWord = \"cd\""] {
            let FileMessage { line, message: cause, .. } =
                Paste::parse(&format!("{}\n{second}", CONSOLE[0])).err().unwrap();
            assert!(line == Some(4) && cause.contains("no word list"), "{line:?}: {cause}");
        }
        assert!(Paste::parse(&format!("beginWord = \"x\"\n{FIRST}")).is_err());
    }

    #[test]
    fn comment_marks_are_dropped_unless_they_take_words_out_of_a_list() {
        for mark in ["# ", "// ", " * ", "/// ", "-- ", "> ", "//! "] {
            let wrapped = FIRST.replace("\",\"", &format!("\",\n{mark}\""));
            assert_eq!(inputs(&format!("{mark}{wrapped}")), inputs(FIRST));
            assert_eq!(inputs(&wrapped), inputs(FIRST));
        }
        assert!(Paste::parse(&FIRST.replace("\",\"", "\",\n# \"cc\",\n\"")).is_err());
    }

    #[test]
    fn a_traceback_is_no_part_of_the_input() {
        for report in [
            "Traceback (most recent call last):\n  File \"a.py\", line 3\n    end = wordList[i]\nKeyError: 'ab'",
            "Runtime Error\njava.lang.NullPointerException: \"<local4>\" is null\n  at Solution.f(Solution.java:9)",
            "Stderr\n==22==ERROR: AddressSanitizer: 0 bytes after region [0x10,0x18)",
            "IndexError: list index out of range\n    start = queue[0]\nLine 9 in ladderLength (Solution.py)",
        ] {
            for case in [FIRST, CONSOLE[0]] {
                for text in [
                    format!("{report}\nLast Executed Input\n{case}"),
                    format!("{report}\n最后执行的输入\n{case}"),
                    format!("Runtime Error\n{report}\nInput\n{case}"),
                    format!("Input\n{case}\nStderr\n{report}\nExpected\n3"),
                ] {
                    assert_eq!(inputs(&text), inputs(FIRST), "{text}");
                }
            }
        }
    }

    #[test]
    fn a_rust_call_is_read_however_its_strings_are_made() {
        for arguments in [
            r#""aa".to_string(), "bb".to_owned(), vec!["ab".into(), String::from("bb"),]"#,
            r#"String::from("aa"), s("bb"), ["ab", "bb"].map(String::from).to_vec()"#,
            r#""aa", "bb", vec!["ab", "bb"].iter().map(|w| w.to_string()).collect::<Vec<_>>()"#,
            r#""aa".into(), "bb".into(), strings(&["ab", /* "cc", */ "bb"])"#,
            r#""aa".into(), "bb".into(), Vec::from(["ab", "bb"].map(str::to_owned))"#,
            "begin.clone(), end, words",
        ] {
            let call = format!("Solution::ladder_length({arguments})");
            let variables = r#"let begin = "aa".to_string(); let mut end: String = "bb".into();
                               let words: Vec<String> = vec_string!["ab", "bb"];"#;
            for (code, expected) in [
                (call.clone(), None),
                (format!("assert_eq!({call}, 3);"), Some(3)),
                (format!(r#"assert_eq!(7i32, {call}, "not {{}}", 5)"#), Some(7)),
                (format!("#[test]\nfn a() {{ let got = {call}; assert_eq!(got, 3); }}"), Some(3)),
                (format!("assert_eq!({call} + 1, 4);"), None),
            ] {
                let pastes = Paste::parse(&format!("{variables}\n{code}")).unwrap();
                let [Paste { input, stated, .. }] = &pastes[..] else { panic!("{code}") };
                assert_eq!(*input, Input::of("aa", "bb", "ab bb"), "{code}");
                assert_eq!(*stated, expected.map(Stated::Length), "{code}");
            }
        }
    }

    #[test]
    fn each_rust_assertion_is_a_case() {
        let code = r#"/// assert_eq!(Solution::ladder_length("a".into(), "b".into(), Vec::new()), 0);
            /// assert_eq!(Solution::find_ladders("a", "c", vec!["c"]), vec![vec!["a", "c"]]);"#;
        let pastes = Paste::parse(code).unwrap();
        assert_eq!(inputs(code), [Input::of("a", "b", ""), Input::of("a", "c", "c")]);
        assert_eq!(pastes[0].stated, Some(Stated::Length(0)));
        assert_eq!(pastes[1].stated, Some(Stated::Ladders(vec![vec!["a".into(), "c".into()]])));
    }

    #[test]
    fn a_rust_call_whose_words_are_computed_is_refused_at_its_line() {
        for list in ["unknown", "grown", r#"vec!["b"; 2]"#, r#""b c".split(' ').collect()"#] {
            let code = format!(
                "let mut grown = vec![\"b\"]; grown.push(\"c\");\nladder_length(\"a\", \"b\", {list})"
            );
            let FileMessage { line, message: cause, .. } = Paste::parse(&code).err().unwrap();
            assert!(
                line == Some(2) && cause.contains("cannot read this call"),
                "{line:?}: {cause}"
            );
        }
    }

    #[test]
    fn an_answer_may_be_a_list() {
        let ladder = || vec!["aa".to_owned(), "ab".into(), "bb".into()];
        for (answer, stated) in [
            (r#"Output: [["aa","ab","bb"]]"#, Some(Stated::Ladders(vec![ladder()]))),
            ("Output: []", Some(Stated::Ladders(Vec::new()))),
            (r#"Output: ["aa","ab","bb"]"#, Some(Stated::Length(3))),
            (r#"Output: [["aa","ab","bb"],["aa",..."#, None),
            ("Output\n[[\"aa\"...\nExpected\n[[aa,ab,bb]]", Some(Stated::Ladders(vec![ladder()]))),
        ] {
            for case in [FIRST, CONSOLE[0]] {
                let pastes = Paste::parse(&format!("{case}\n{answer}\nInput: {SECOND}")).unwrap();
                assert_eq!((&pastes[0].stated, pastes.len()), (&stated, 2), "{answer}");
            }
        }
    }
}
