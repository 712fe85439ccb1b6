//! Just enough of a file's structure to find its solution and set the rest aside.

use std::ops::Range;

use super::tokens::Token;
use crate::text::line_at;

/// Namespaces and classes deeper than this are not searched.
pub const MAX_NESTING: usize = 8;

/// A declaration: tokens up to a `;` or through a block in braces.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token<'a>],
    /// What comes before the block, or everything if there is none.
    pub head: &'a [Token<'a>],
    pub body: Option<&'a [Token<'a>]>,
}

pub fn items<'a>(mut tokens: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let item = first_item(tokens);
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

fn first_item<'a>(tokens: &'a [Token<'a>]) -> Item<'a> {
    let bodiless = |length| Item { tokens: &tokens[..length], head: &tokens[..length], body: None };
    let is_directive = |token: &Token| token.text.len() > 1 && token.text.starts_with('#');
    let is_inner_attribute = matches!(tokens, [hash, bang, ..] if *hash == "#" && *bang == "!");
    let (mut depth, mut opened) = (0usize, 0);
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            _ if depth == 0 && is_directive(token) => return bodiless(index.max(1)),
            "{" | "(" | "[" => {
                opened = if depth == 0 { index } else { opened };
                depth += 1;
            }
            "}" if depth == 1 => {
                let length =
                    index + 1 + usize::from(tokens.get(index + 1).is_some_and(|next| *next == ";"));
                return Item {
                    tokens: &tokens[..length],
                    head: &tokens[..opened],
                    body: Some(&tokens[opened + 1..index]),
                };
            }
            "]" if depth == 1 && is_inner_attribute => return bodiless(index + 1),
            "}" | ")" | "]" => depth = depth.saturating_sub(1),
            ";" if depth == 0 => return bodiless(index + 1),
            _ => {}
        }
    }
    bodiless(tokens.len())
}

impl<'a> Item<'a> {
    /// The word after the last of these keywords in the head.
    pub fn named_after(&self, keywords: &[&str]) -> Option<&'a str> {
        let pair = self
            .head
            .windows(2)
            .rfind(|pair| keywords.contains(&pair[0].text) && pair[1].is_word())?;
        Some(pair[1].text)
    }

    /// Whether the head has this name directly before a parenthesis.
    pub fn declares(&self, function: &str) -> bool {
        self.head.windows(2).any(|pair| pair[0] == function && pair[1] == "(")
    }

    /// The name and parameters, if this is a function .
    pub fn solution_signature(&self) -> Option<(&'a str, Vec<&'a [Token<'a>]>)> {
        let after_fn = self.head.iter().position(|token| *token == "fn").map(|at| at + 1);
        let name = after_fn
            .or_else(|| self.head.iter().position(|token| *token == "(")?.checked_sub(1))?;
        self.head.get(name)?;
        let after_name = &self.head[name + 1..];
        let (mut parameters, mut depth, mut start) = (Vec::new(), 0, 0);
        for (index, token) in after_name.iter().enumerate() {
            match (token.text, depth) {
                ("(", 0) => (depth, start) = (1, index + 1),
                ("(" | "[" | "<" | "{", _) => depth += 1,
                ("," | ")", 1) if start > 0 => {
                    parameters.extend(
                        Some(&after_name[start..index]).filter(|tokens| !tokens.is_empty()),
                    );
                    if *token == ")" {
                        return Some((self.head[name].text, parameters));
                    }
                    start = index + 1;
                }
                (")" | "]" | ">" | "}", _) => depth -= 1,
                _ => {}
            }
        }
        None
    }
}

pub fn mentions(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| *token == word)
}

/// Changes to a file that leave every line where it was.
pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, Option<&'static str>)>,
    pub notes: Vec<String>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new(), notes: Vec::new() }
    }

    pub fn blank(&mut self, tokens: &[Token]) {
        if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
            self.changes.push((first.start..last.end(), None));
        }
    }

    /// Removes an import of something that a judge does not have. It is mostly there for the file's
    /// own tests.
    pub fn drop_import(&mut self, tokens: &[Token], name: &str) {
        let line = line_at(self.text, tokens.first().map_or(0, |token| token.start));
        self.notes.push(format!(
            "line {line} imports `{name}`, but only the standard library is available"
        ));
        self.blank(tokens);
    }

    pub fn replace(&mut self, token: &Token, text: &'static str) {
        self.changes.push((token.start..token.end(), Some(text)));
    }

    /// A change inside an earlier or wider one is dropped.
    pub fn apply(&mut self) -> String {
        self.changes.sort_by_key(|(range, replacement)| {
            (range.start, std::cmp::Reverse(range.end), *replacement)
        });
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in &self.changes {
            if range.start >= done {
                edited.push_str(&self.text[done..range.start]);
                match replacement {
                    Some(text) => edited.push_str(text),
                    None => edited.extend(
                        self.text[range.clone()].chars().map(|c| if c == '\n' { c } else { ' ' }),
                    ),
                }
                done = range.end;
            }
        }
        edited + &self.text[done..]
    }
}
