//! Sorts a paste's tokens into the parts of its cases.

use std::iter::Peekable;
use std::mem::take;
use std::vec::IntoIter;

use super::tokens::{Label, Token, TokenKind};
use super::{Paste, Stated, unclear};
use crate::case::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS, checked_word};
use crate::files::FileMessage;
use crate::{Input, Rules};

struct PastedWord {
    text: String,
    line: usize,
}

type Tokens = Peekable<IntoIter<Token>>;

#[derive(Default)]
pub struct Parts {
    /// Where the first word or list stands.
    line: Option<usize>,
    begin: Option<PastedWord>,
    end: Option<PastedWord>,
    list: Option<Vec<PastedWord>>,
    /// Words without labels, which are `begin` and `end` in that order.
    quoted: Vec<PastedWord>,
    bare: Vec<PastedWord>,
    quoted_before_list: usize,
    bare_before_list: usize,
    /// Where an end was labelled again with no list in between.
    repeated_label: Option<usize>,
    output: Option<Stated>,
    expected: Option<Stated>,
    names_dict: bool,
    rules: Option<Rules>,
}

/// A part that the current case already has starts the next case.
pub fn gather(tokens: Vec<Token>) -> Result<Vec<Parts>, FileMessage> {
    let is_list_label = |label| matches!(label, Label::List | Label::Dict);
    let lists_have_labels = tokens.windows(2).any(|pair| {
        matches!((&pair[0].kind, &pair[1].kind), (TokenKind::Label(label), TokenKind::Open) if is_list_label(*label))
    });
    let mut tokens = tokens.into_iter().peekable();
    let (mut cases, mut case) = (Vec::new(), Parts::default());
    let (mut next_label, mut quoted_in_a_row) = (None, 0);
    while let Some(Token { kind, line }) = tokens.next() {
        let label = next_label.take();
        // Where lists have labels, other brackets belong to code or prose, unless they follow two
        // quoted words as in LeetCode's console.
        let may_open_list = !lists_have_labels
            || label.is_some_and(is_list_label)
            || (quoted_in_a_row == 2
                && tokens.peek().is_some_and(|next| matches!(next.kind, TokenKind::Quoted(_))));
        let is_unlabelled_word = matches!((&kind, label), (TokenKind::Quoted(_), None));
        quoted_in_a_row = if is_unlabelled_word { quoted_in_a_row + 1 } else { 0 };
        match (kind, label) {
            (TokenKind::Label(Label::Input), _) if case.list.is_some() => {
                cases.push(take(&mut case))
            }
            // Whatever came before this heading was prose.
            (TokenKind::Label(Label::Input), _) => {
                case = Parts { rules: case.rules, ..Parts::default() }
            }
            (TokenKind::Label(label), _) => next_label = Some(label),
            (
                TokenKind::Quoted(word) | TokenKind::Bare(word),
                Some(end @ (Label::Begin | Label::End)),
            ) => {
                if case.list.is_some()
                    && (case.end_named(end).is_some() || case.has_unlabelled_ends())
                {
                    cases.push(take(&mut case));
                }
                case.line.get_or_insert(line);
                if case.end_named(end).replace(PastedWord { text: word, line }).is_some() {
                    case.repeated_label.get_or_insert(line);
                }
            }
            (TokenKind::Quoted(word) | TokenKind::Bare(word), Some(Label::Rules)) => {
                case.rules = Some(word.parse().map_err(|cause| unclear(line, cause))?);
            }
            (TokenKind::Number(number), Some(Label::Output)) => {
                case.output = Some(Stated::Length(number))
            }
            (TokenKind::Number(number), Some(Label::Expected)) => {
                case.expected = Some(Stated::Length(number));
            }
            (TokenKind::Open, Some(Label::Output)) => case.output = listed_answer(&mut tokens),
            (TokenKind::Open, Some(Label::Expected)) => case.expected = listed_answer(&mut tokens),
            (TokenKind::Open, _) if !may_open_list => {
                tokens.find(|token| matches!(token.kind, TokenKind::Close));
            }
            (TokenKind::Open, _) => {
                if case.list.is_some() {
                    let next = case.split_off_next();
                    cases.push(std::mem::replace(&mut case, next));
                }
                case.line.get_or_insert(line);
                case.names_dict = label == Some(Label::Dict);
                case.quoted_before_list = case.quoted.len();
                case.bare_before_list = case.bare.len();
                case.list = Some(list(&mut tokens, line)?);
            }
            (TokenKind::Quoted(word), _) => case.quoted.push(PastedWord { text: word, line }),
            (TokenKind::Bare(word), _) => case.bare.push(PastedWord { text: word, line }),
            _ => {}
        }
    }

    // Quoted words that are left over are the start of a case that was cut short.
    let unfinished =
        if case.has_unlabelled_ends() { case.split_off_next() } else { Parts::default() };
    if cases.is_empty() || case.line.is_some() || !case.quoted.is_empty() {
        cases.push(case);
    }
    if !unfinished.quoted.is_empty() {
        cases.push(unfinished);
    }
    Ok(cases)
}

impl Parts {
    fn end_named(&mut self, label: Label) -> &mut Option<PastedWord> {
        if label == Label::Begin { &mut self.begin } else { &mut self.end }
    }

    /// Whether both ends came before the list, in quotes and without labels.
    fn has_unlabelled_ends(&self) -> bool {
        self.begin.is_none() && self.end.is_none() && self.quoted_before_list == 2
    }

    /// Takes the words that came after the list, unless this case needs them.
    fn split_off_next(&mut self) -> Self {
        let labelled = usize::from(self.begin.is_some()) + usize::from(self.end.is_some());
        let (quoted, bare) = (self.quoted_before_list, self.bare_before_list);
        if labelled + quoted.max(bare) < 2 {
            return Self::default();
        }
        let (quoted, bare) = (self.quoted.split_off(quoted), self.bare.split_off(bare));
        Self { quoted, bare, ..Self::default() }
    }

    pub fn finish(self, was_rejected: bool) -> Result<Paste, FileMessage> {
        let unlabelled = if self.quoted.is_empty() { self.bare } else { self.quoted };
        let line = self.line.or(unlabelled.first().map(|word| word.line)).unwrap_or(1);
        let missing = |part| {
            let example = r#"beginWord = "hit", endWord = "cog", wordList = ["hot","cog"]"#;
            unclear(line, format!("found no {part}; a case looks like\n  {example}"))
        };
        let list = self.list.ok_or_else(|| missing("word list in brackets"))?;
        if let Some(line) = self.repeated_label {
            return Err(unclear(
                line,
                "a case starts here, but the one before it has no word list",
            ));
        }
        let needed = usize::from(self.begin.is_none()) + usize::from(self.end.is_none());
        if needed > 0
            && let Some(extra) = unlabelled.get(needed)
        {
            let cause =
                "cannot tell which are the begin and end words; label them `begin =` and `end =`";
            return Err(unclear(extra.line, cause));
        }
        let mut unlabelled = unlabelled.into_iter();
        let begin =
            self.begin.or_else(|| unlabelled.next()).ok_or_else(|| missing("begin word"))?;
        let end = self.end.or_else(|| unlabelled.next()).ok_or_else(|| missing("end word"))?;

        let mut folded = false;
        let mut checked = |PastedWord { text, line }: &PastedWord| {
            checked_word(text, &begin.text, &mut folded).map_err(|cause| unclear(*line, cause))
        };
        let input = Input::new(
            checked(&begin)?,
            checked(&end)?,
            list.iter().map(checked).collect::<Result<_, _>>()?,
        );
        let rules_by_names = if self.names_dict { Rules::LintCode } else { Rules::LeetCode };
        Ok(Paste {
            input,
            rules: self.rules.unwrap_or(rules_by_names),
            stated: self.expected.or(self.output.filter(|_| !was_rejected)),
            folded,
        })
    }
}

/// The words up to the closing bracket.
fn list(tokens: &mut Tokens, opened: usize) -> Result<Vec<PastedWord>, FileMessage> {
    let mut words = Vec::new();
    for Token { kind, line } in tokens {
        match kind {
            TokenKind::Close => return Ok(words),
            _ if words.len() == MAX_WORDS_IN_FILE => return Err(unclear(line, TOO_MANY_WORDS)),
            TokenKind::Quoted(word) | TokenKind::Bare(word) => {
                words.push(PastedWord { text: word, line })
            }
            TokenKind::Number(number) => words.push(PastedWord { text: number.to_string(), line }),
            TokenKind::Ellipsis => {
                let cause = "the word list is truncated with `...`; open the whole test case on \
                             the site, and copy that";
                return Err(unclear(line, cause));
            }
            TokenKind::Open | TokenKind::Label(_) => break,
        }
    }
    Err(unclear(
        opened,
        "the word list that starts here has no closing bracket; is the paste incomplete?",
    ))
}

/// One ladder or a list of them, after its opening bracket. Sites cut a long answer short, which
/// gives `None` and leaves the case usable.
fn listed_answer(tokens: &mut Tokens) -> Option<Stated> {
    let (mut ladders, mut words) = (Vec::new(), Vec::new());
    let (mut depth, mut is_whole) = (1, true);
    while depth > 0 {
        match tokens.next_if(|token| !matches!(token.kind, TokenKind::Label(_)))?.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => {
                depth -= 1;
                if depth > 0 {
                    ladders.push(take(&mut words));
                }
            }
            TokenKind::Quoted(word) | TokenKind::Bare(word) => {
                words.push(word.to_ascii_lowercase())
            }
            _ => is_whole = false,
        }
    }
    let stated = if words.is_empty() {
        Stated::Ladders(ladders)
    } else {
        Stated::Length(words.len() as i128)
    };
    is_whole.then_some(stated)
}
