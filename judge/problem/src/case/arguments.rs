//! An input typed on the command line.

use super::paste::{Paste, tidy};
use super::{SAME_ENDS, checked_word};
use crate::{Input, Rules};

const USAGE: &str = "give the begin word, the end word, and then the list";

/// As [`paste_from_arguments`], if these rules allow the input.
pub fn input_from_arguments(arguments: &[String], rules: Rules) -> Result<Paste, String> {
    let paste = paste_from_arguments(arguments)?;
    if !rules.allows(&paste.input.begin, &paste.input.end) {
        return Err(SAME_ENDS.into());
    }
    Ok(paste)
}

/// From `BEGIN END WORD...`, LeetCode's form of it, or a Rust call.
///
/// A shell may have split the text at its spaces, and removed or kept its quotes.
pub fn paste_from_arguments(arguments: &[String]) -> Result<Paste, String> {
    let arguments: Vec<String> = arguments.iter().map(|argument| tidy(argument)).collect();
    let text = arguments.join(" ");
    if text.contains(['[', '{', '(']) {
        let mut pastes = Paste::parse(&text).map_err(|unclear| unclear.message)?;
        if pastes.len() > 1 {
            return Err("give one input at a time".into());
        }
        return Ok(pastes.remove(0));
    }
    let mut words = Vec::new();
    for argument in &arguments {
        if argument.is_empty() && words.len() < 2 {
            words.push("");
        }
        let typed = argument.split_terminator(',');
        words.extend(typed.map(|word| word.trim().trim_matches(['"', '\'', '\\'])));
    }
    let [first, last, list @ ..] = &words[..] else { return Err(USAGE.into()) };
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
        input_from_arguments(&arguments, Rules::LeetCode).map(|paste| paste.input)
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
        assert_eq!(read("input|start|[words]"), Ok(Input::of("input", "start", "words")));
        assert_eq!(read("hit|dot|[]"), Ok(Input::of("hit", "dot", "")));
    }

    #[test]
    fn a_bad_input_gets_the_error_of_a_bad_case() {
        for (arguments, cause) in [
            ("hit", USAGE),
            ("hit|[hot]", "found no end word"),
            ("hit|dot|[hot]|dot", "cannot tell which"),
            ("|hit|dot", "a word is empty"),
            (r#"hit|dot|["hot",""]"#, "a word is empty"),
            ("hit|dot|[hot,dot", "no closing bracket"),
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
