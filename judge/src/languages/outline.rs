//! Just enough of a file's structure to find its solution and set the rest aside.

use std::cmp::Reverse;
use std::ops::Range;

use super::tokens::Token;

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
}

pub fn mentions(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| *token == word)
}

/// Changes to a file that leave every line where it was.
pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, Option<String>)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    pub fn blank(&mut self, tokens: &[Token]) {
        if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
            self.changes.push((first.start..last.end(), None));
        }
    }

    pub fn replace(&mut self, token: &Token, text: &str) {
        self.changes.push((token.start..token.end(), Some(text.into())));
    }

    /// A change inside an earlier or wider one is dropped.
    pub fn apply(&mut self) -> String {
        self.changes.sort_by_key(|(range, replacement)| {
            (range.start, Reverse(range.end), replacement.is_some())
        });
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in &self.changes {
            if range.start < done {
                continue;
            }
            edited.push_str(&self.text[done..range.start]);
            match replacement {
                Some(text) => edited.push_str(text),
                None => edited.push_str(&self.text[range.clone()].replace(|c| c != '\n', " ")),
            }
            done = range.end;
        }
        edited + &self.text[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::super::tokens::{Dialect, split};
    use super::*;

    fn outline(text: &str, dialect: Dialect) -> Vec<&str> {
        let tokens = split(text, dialect);
        let code = |item: &Item| &text[item.tokens[0].start..item.tokens.last().unwrap().end()];
        items(&tokens).iter().map(code).collect()
    }

    #[test]
    fn an_item_ends_at_a_semicolon_or_with_its_block() {
        let rust =
            ["#![a]", "use a::{b};", "#[c] fn f(x: [u8; 2]) { {} }", "struct S;", "impl S {"];
        assert_eq!(outline(&rust.join("\n"), Dialect::Rust), rust);
        let cpp = ["#include <a>", "class A { int b; };", "TEST(a)", "#endif", "} int c;"];
        assert_eq!(outline(&cpp.join("\n"), Dialect::Cpp), cpp);
    }

    #[test]
    fn only_the_head_names_an_item() {
        let tokens = split("pub mod a { fn b() {} }", Dialect::Rust);
        let module = items(&tokens)[0];
        assert_eq!((module.named_after(&["mod"]), module.named_after(&["fn"])), (Some("a"), None));
        assert!(!module.declares("b") && items(module.body.unwrap())[0].declares("b"));
    }

    #[test]
    fn edits_keep_lines_and_the_wider_of_two_wins() {
        let text = "a é\nc d";
        let tokens = split(text, Dialect::Rust);
        let mut edits = Edits::new(text);
        edits.replace(&tokens[3], "last");
        edits.replace(&tokens[1], "lost");
        edits.blank(&tokens[1..3]);
        assert_eq!(edits.apply(), "a  \n  last");
    }
}
