//! An input typed on the command line.

use super::paste::{Paste, tidy};
use super::{SAME_ENDS, checked_word};
use crate::{Input, Rules};

const USAGE: &str = "give the begin word, the end word, and then the list";

/// As [`paste_from_arguments`], under these rules. It also says whether capitals were folded.
pub fn input_from_arguments(arguments: &[String], rules: Rules) -> Result<(Input, bool), String> {
    let Paste { input, folded, .. } = paste_from_arguments(arguments)?;
    if !rules.allows(&input.begin, &input.end) {
        return Err(SAME_ENDS.into());
    }
    Ok((input, folded))
}

/// From `BEGIN END WORD...`, LeetCode's form of it, or a Rust call.
///
/// A shell may have split the text at its spaces, and removed or kept its quotes.
pub fn paste_from_arguments(arguments: &[String]) -> Result<Paste, String> {
    let text = tidy(&arguments.join(" "));
    let has_labels = text.contains(['[', '{']) && text.contains(['=', ':']);
    if has_labels || text.contains('(') {
        let mut pastes = Paste::parse(&text).map_err(|unclear| unclear.cause)?;
        if pastes.len() > 1 {
            return Err("give one input at a time".into());
        }
        return Ok(pastes.remove(0));
    }
    match text.split_once(['[', '{']) {
        Some((ends, rest)) => {
            let Some((list, after)) = rest.split_once([']', '}']) else {
                return Err("the list's closing `]` is missing".into());
            };
            let (ends, list) = (split_words(ends), split_words(list));
            if ends.len() != 2 || after.contains(char::is_alphanumeric) {
                return Err(USAGE.into());
            }
            checked_paste(&[ends, list].concat())
        }
        None => {
            let arguments: Vec<String> = arguments.iter().map(|argument| tidy(argument)).collect();
            let mut words = Vec::new();
            for argument in &arguments {
                if argument.is_empty() && words.len() < 2 {
                    words.push("");
                }
                words.extend(argument.split_terminator(',').map(unquoted));
            }
            checked_paste(&words)
        }
    }
}

fn split_words(text: &str) -> Vec<&str> {
    // Windows' `cmd` passes on the single quotes around a list.
    let words = text.split([',', ' ', '\n']).filter(|word| !matches!(*word, "" | "'"));
    words.map(unquoted).collect()
}

fn unquoted(word: &str) -> &str {
    word.trim().trim_matches(['"', '\'', '\\'])
}

fn checked_paste(words: &[&str]) -> Result<Paste, String> {
    let [first, last, list @ ..] = words else { return Err(USAGE.into()) };
    let mut folded = false;
    let mut checked = |text: &&str| checked_word(text, first, &mut folded);
    let (begin, end) = (checked(first)?, checked(last)?);
    let list = list.iter().map(checked).collect::<Result<_, _>>()?;
    Ok(Paste { input: Input::new(begin, end, list), rules: Rules::default(), stated: None, folded })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `|` separates the arguments.
    fn read(arguments: &str) -> Result<Input, String> {
        let arguments: Vec<String> = arguments.split('|').map(String::from).collect();
        input_from_arguments(&arguments, Rules::LeetCode).map(|(input, _)| input)
    }

    #[test]
    fn every_way_that_a_shell_delivers_a_list_reads_the_same() {
        for arguments in [
            "hit|dot|hot|dot",
            "hit|dot|hot,dot",
            "hit,|dot,|hot,|dot",
            "ｈｉｔ|dot|hot，dot",
            r#"hit|dot|["hot","dot"]"#,
            r#""hit"|"dot"|["hot",|"dot"]"#,
            r#"hit|dot|[\"hot\",\"dot\"]"#,
            "hit|dot|[hot,dot]",
            "hit|dot|[|hot,|dot|]",
            "hit|dot|'[hot,dot]'",
            "hit|dot|['hot', 'dot']",
            "\"hit\"\n\"dot\"\n[\"hot\",\"dot\"]",
            r#"beginWord = "hit", endWord = "dot", wordList = ["hot","dot"]"#,
            "Input:|beginWord|=|hit,|endWord|=|dot,|wordList|=|[hot,dot]",
            "hit|dot|wordList=[hot,dot]",
            r#"assert_eq!(ladder_length("hit".into(), "dot".into(), vec!["hot", "dot"]), 3)"#,
        ] {
            assert_eq!(read(arguments), Ok(Input::of("hit", "dot", "hot dot")), "{arguments}");
        }
        assert_eq!(read("Input|inputs|[]").unwrap_err(), read("Input|inputs").unwrap_err());
        assert_eq!(read("hit|dot|[]"), Ok(Input::of("hit", "dot", "")));
    }

    #[test]
    fn a_bad_input_gets_the_error_of_a_bad_case() {
        for (arguments, cause) in [
            ("hit", USAGE),
            ("hit|[hot]", USAGE),
            ("hit|dot|[hot]|dot", USAGE),
            ("|hit|dot", "a word is empty"),
            (r#"hit|dot|["hot",""]"#, "a word is empty"),
            ("hit|dot|[hot,dot", "`]` is missing"),
            ("hit|dot|[hoot]", "`hoot` has 4 letters"),
            ("hit|dot|[h0t]", "only the letters a-z"),
            ("hit|dot|hot dot", "is a comma missing?"),
            ("begin=hit|end=hit|list=[hot]", "the same word"),
            ("begin=a|end=b|list=[b]|begin=a|end=c|list=[c]", "one input"),
        ] {
            assert!(read(arguments).unwrap_err().contains(cause), "{arguments}");
        }
    }
}
