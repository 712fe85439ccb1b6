//! Reads a test case as it is copied from a judge's site.

mod tokens;

use std::path::Path;

use self::tokens::{Kind, Label, Token};
use super::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS, checked_word};
use crate::files::FileMessage;
use crate::problem::{Input, Rules};

pub struct Paste {
    pub input: Input,
    /// `lintcode` when the paste says so, or uses LintCode's names.
    pub rules: Rules,
    /// The answer that the paste calls right. A rejected submission's `Output` is not that.
    pub stated: Option<i128>,
    pub folded: bool,
}

/// A pasted word, and its line.
type Word = (String, usize);
type Refusal = (usize, String);

impl Paste {
    pub fn read(source: &Path, text: &str) -> Result<Self, FileMessage> {
        let text = &tokens::tidy(text);
        let mut parts = Parts::default();
        let paste = parts.gather(tokens::split(text)).and_then(|()| parts.finish(text));
        paste.map_err(|(line, cause)| FileMessage::at(source, line, cause))
    }
}

#[derive(Default)]
struct Parts {
    begin: Option<Word>,
    end: Option<Word>,
    list: Option<Vec<Word>>,
    /// Words without labels, which are `begin` and `end` in that order.
    quoted: Vec<Word>,
    bare: Vec<Word>,
    output: Option<i128>,
    expected: Option<i128>,
    names_dict: bool,
    rules: Option<Rules>,
}

impl Parts {
    fn gather(&mut self, tokens: Vec<Token>) -> Result<(), Refusal> {
        // Where the list has a label, other brackets belong to code or prose.
        let is_list_label = |label| matches!(label, Label::List | Label::Dict);
        let list_has_label = tokens.windows(2).any(|pair| matches!((&pair[0].kind, &pair[1].kind), (Kind::Label(label), Kind::Open) if is_list_label(*label)));
        let mut tokens = tokens.into_iter();
        let mut label = None;
        while let Some(Token { kind, line }) = tokens.next() {
            let is_repeat = match (kind, label) {
                (Kind::Label(next), _) => {
                    self.names_dict |= next == Label::Dict;
                    label = Some(next);
                    continue;
                }
                (Kind::Quoted(word) | Kind::Bare(word), Some(Label::Begin)) => {
                    self.begin.replace((word, line)).is_some()
                }
                (Kind::Quoted(word) | Kind::Bare(word), Some(Label::End)) => {
                    self.end.replace((word, line)).is_some()
                }
                (Kind::Quoted(word) | Kind::Bare(word), Some(Label::Rules)) => self
                    .rules
                    .replace(word.parse().map_err(|cause: &str| (line, cause.into()))?)
                    .is_some(),
                (Kind::Open, _) if list_has_label && !label.is_some_and(is_list_label) => {
                    tokens.find(|token| matches!(token.kind, Kind::Close));
                    false
                }
                (Kind::Open, _) => self.list.replace(list(&mut tokens, line)?).is_some(),
                (Kind::Number(number), Some(Label::Output)) => {
                    self.output.replace(number).is_some()
                }
                (Kind::Number(number), Some(Label::Expected)) => {
                    self.expected.replace(number).is_some()
                }
                (Kind::Quoted(word), _) => {
                    self.quoted.push((word, line));
                    false
                }
                (Kind::Bare(word), _) => {
                    self.bare.push((word, line));
                    false
                }
                _ => false,
            };
            if is_repeat {
                return Err((line, "a second case starts here; paste one case at a time".into()));
            }
            label = None;
        }
        Ok(())
    }

    fn finish(self, text: &str) -> Result<Paste, Refusal> {
        let missing = |part| {
            let example = r#"beginWord = "hit", endWord = "cog", wordList = ["hot","cog"]"#;
            (1, format!("found no {part}; paste something like\n  {example}"))
        };
        let list = self.list.ok_or_else(|| missing("word list in brackets"))?;
        let unlabelled = if self.quoted.is_empty() { self.bare } else { self.quoted };
        let needed = usize::from(self.begin.is_none()) + usize::from(self.end.is_none());
        if let Some((_, line)) = unlabelled.get(needed).filter(|_| needed > 0) {
            return Err((
                *line,
                "cannot tell which words are the ends; label them `begin =` and `end =`".into(),
            ));
        }
        let mut unlabelled = unlabelled.into_iter();
        let begin =
            self.begin.or_else(|| unlabelled.next()).ok_or_else(|| missing("begin word"))?;
        let end = self.end.or_else(|| unlabelled.next()).ok_or_else(|| missing("end word"))?;

        let mut folded = false;
        let mut checked = |(text, line): &Word| {
            checked_word(text, &begin.0, &mut folded).map_err(|cause| (*line, cause))
        };
        let input = Input::new(
            checked(&begin)?,
            checked(&end)?,
            list.iter().map(checked).collect::<Result<_, _>>()?,
        );
        let was_rejected = text.contains("Wrong Answer") || text.contains("解答错误");
        Ok(Paste {
            input,
            rules: self.rules.unwrap_or(if self.names_dict {
                Rules::LintCode
            } else {
                Rules::LeetCode
            }),
            stated: self.expected.or(self.output.filter(|_| !was_rejected)),
            folded,
        })
    }
}

/// The words up to the closing bracket.
fn list(tokens: &mut impl Iterator<Item = Token>, opened: usize) -> Result<Vec<Word>, Refusal> {
    let mut words = Vec::new();
    for Token { kind, line } in tokens {
        match kind {
            Kind::Close => return Ok(words),
            _ if words.len() == MAX_WORDS_IN_FILE => return Err((line, TOO_MANY_WORDS.into())),
            Kind::Quoted(word) | Kind::Bare(word) => words.push((word, line)),
            Kind::Number(number) => words.push((number.to_string(), line)),
            Kind::Ellipsis => {
                return Err((line, "the word list is cut short with `...`; open the whole test case on the site, and copy that".into()));
            }
            Kind::Open | Kind::Label(_) => break,
        }
    }
    Err((opened, "the word list that starts here is never closed; was the paste cut short?".into()))
}
