//! Refuses YAML that would cost the parser too much, before the parser sees it.
//!
//! serde_yaml holds all of a document's events in memory before it yields one, and takes quadratic
//! time on nested brackets. This pass splits tokens as it does, but only counts them.

use foldhash::HashSet;

use super::Mistake;
use crate::case::{MAX_WORDS_IN_FILE, TOO_MANY_WORDS};

const MAX_DEPTH: usize = 32;
/// Keys, collections and values that are not list items.
pub const MAX_OTHER_NODES: usize = 1_000_000;
pub const TOO_MANY_NODES: &str = "the file is over the limit of 1,000,000 keys and values";

/// A refusal stands at the byte at which the limit was passed.
pub fn check(text: &str) -> Result<(), Mistake> {
    let mut scan = Scan { text: text.as_bytes(), ..Scan::default() };
    while scan.at < text.len() {
        if let Err(cause) = scan.token().and_then(|()| scan.check_limits()) {
            return Err(Mistake { offset: scan.at - 1, cause });
        }
    }
    Ok(())
}

#[derive(Default)]
struct Scan<'a> {
    text: &'a [u8],
    at: usize,
    line_start: usize,
    /// The column of the latest key or dash. Lines indented further continue its text.
    indent: Option<usize>,
    brackets: usize,
    dashes_on_line: usize,
    /// The last mark was `-`, `[` or `,`, so a scalar that is no key is a list item.
    awaits_item: bool,
    words: usize,
    other_nodes: usize,
    anchors: HashSet<&'a [u8]>,
    repeated_anchor: Option<&'a [u8]>,
}

impl Scan<'_> {
    fn check_limits(&self) -> Result<(), String> {
        if self.brackets + self.dashes_on_line > MAX_DEPTH {
            Err(format!(
                "lists and mappings are nested deeper than the limit of {MAX_DEPTH} levels"
            ))
        } else if self.words > MAX_WORDS_IN_FILE {
            Err(TOO_MANY_WORDS.into())
        } else if self.other_nodes > MAX_OTHER_NODES {
            Err(TOO_MANY_NODES.into())
        } else {
            Ok(())
        }
    }

    fn token(&mut self) -> Result<(), String> {
        let start = self.at;
        let column = start - self.line_start;
        self.at += 1;
        match self.text[start] {
            b' ' | b'\t' => {}
            b'\n' => (self.line_start, self.dashes_on_line) = (self.at, 0),
            b'#' => self.skip_until(|byte| byte == b'\n'),
            b'-' if column == 0 && self.starts_document(start) => {
                self.at = start + 3;
                self.other_nodes += 1;
                self.anchors.clear();
                (self.indent, self.repeated_anchor) = (None, None);
            }
            b'[' | b'{' => {
                self.brackets += 1;
                self.other_nodes += 1;
                self.awaits_item = true;
            }
            b']' | b'}' => self.brackets = self.brackets.saturating_sub(1),
            b',' => self.begin_item(),
            b'-' | b'?' if self.is_blank(self.at) => {
                if self.brackets == 0 {
                    self.dashes_on_line += 1;
                }
                self.indent = Some(column);
                self.begin_item();
            }
            b':' if self.brackets > 0 || self.is_blank(self.at) => {
                self.other_nodes += 1;
                self.awaits_item = false;
            }
            b'!' => self.skip_name(),
            b'&' => {
                self.skip_name();
                return self.anchor(start);
            }
            b'*' => {
                self.skip_name();
                if self.awaits_item {
                    self.words += 1;
                } else {
                    self.other_nodes += 1;
                }
                self.awaits_item = false;
            }
            quote @ (b'"' | b'\'') => {
                self.skip_quoted(quote);
                self.scalar(column);
            }
            b'|' | b'>' if self.brackets == 0 => self.skip_indented_lines(),
            _ => {
                self.skip_plain();
                self.scalar(column);
            }
        }
        Ok(())
    }

    /// If the previous item was left blank, the parser stores an empty value for it.
    fn begin_item(&mut self) {
        if self.awaits_item {
            self.other_nodes += 1;
        }
        self.awaits_item = true;
    }

    fn scalar(&mut self, column: usize) {
        self.skip_until(|byte| byte != b' ');
        let is_key = self.text.get(self.at) == Some(&b':');
        if is_key && self.brackets == 0 {
            self.indent = Some(column);
        }
        if is_key {
            self.other_nodes += 1;
        } else if self.awaits_item {
            self.words += 1;
        }
        self.awaits_item = false;
    }

    /// serde_yaml misnumbers the anchors that follow a repeated one, and then gives aliases the
    /// wrong values without an error.
    fn anchor(&mut self, start: usize) -> Result<(), String> {
        if let Some(name) = self.repeated_anchor {
            let name = crate::text::quoted(&String::from_utf8_lossy(name));
            return Err(format!(
                "the anchor {name} is defined more than once; give each its own name"
            ));
        }
        let name = &self.text[start..self.at];
        if !self.anchors.insert(name) {
            self.repeated_anchor = Some(name);
        }
        Ok(())
    }

    /// The rest of a tag, an anchor or an alias.
    fn skip_name(&mut self) {
        self.skip_until(|byte| b" \t\n,[]{}".contains(&byte));
    }

    fn skip_quoted(&mut self, quote: u8) {
        while let Some(&byte) = self.text.get(self.at) {
            self.at += if byte == b'\\' && quote == b'"' { 2 } else { 1 };
            if byte == quote {
                break;
            }
        }
        self.at = self.at.min(self.text.len());
    }

    fn skip_plain(&mut self) {
        while let Some(&byte) = self.text.get(self.at) {
            match byte {
                b':' if self.is_blank(self.at + 1) => return,
                b'#' if self.is_blank(self.at - 1) => return,
                b',' | b'[' | b']' | b'{' | b'}' if self.brackets > 0 => return,
                b'\n' if self.brackets == 0 => return self.skip_indented_lines(),
                _ => self.at += 1,
            }
        }
    }

    /// Moves to the end of the last line that continues the current text.
    fn skip_indented_lines(&mut self) {
        loop {
            self.skip_until(|byte| byte == b'\n');
            let end = self.at;
            self.skip_until(|byte| byte != b' ' && byte != b'\n');
            let column =
                self.text[end..self.at].iter().rev().take_while(|&&byte| byte == b' ').count();
            if self.at == self.text.len() {
                return;
            }
            if Some(column) <= self.indent || (column == 0 && self.starts_document(self.at)) {
                self.at = end;
                return;
            }
        }
    }

    fn skip_until(&mut self, stops: impl Fn(u8) -> bool) {
        self.at += self.text[self.at..].iter().take_while(|&&byte| !stops(byte)).count();
    }

    fn starts_document(&self, at: usize) -> bool {
        self.text[at..].starts_with(b"---") && self.is_blank(at + 3)
    }

    fn is_blank(&self, at: usize) -> bool {
        matches!(self.text.get(at), None | Some(b' ' | b'\t' | b'\n'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words_in(text: &str) -> usize {
        let mut scan = Scan { text: text.as_bytes(), ..Scan::default() };
        while scan.at < text.len() {
            scan.token().unwrap();
        }
        scan.words
    }

    #[test]
    fn only_list_items_count_as_words() {
        assert_eq!(words_in("begin: a\nword_list: [b, \"c, d\", *e] # [f, g]"), 3);
        assert_eq!(words_in("- description: a, b\n  word_list:\n  - c\n  - d\n"), 2);
        assert_eq!(words_in("description: |\n  - a\n  - b\n"), 0);
    }

    #[test]
    fn nesting_is_refused_at_the_bracket_that_passes_the_limit() {
        assert!(check(&"[".repeat(MAX_DEPTH)).is_ok());
        assert_eq!(check(&"[".repeat(100)).unwrap_err().offset, MAX_DEPTH);
        assert!(check(&format!("a: '{}'", "[".repeat(100))).is_ok());
    }

    #[test]
    fn an_anchor_may_be_used_again_in_another_document() {
        assert!(check("[&a x, &a y, &b z]").is_err());
        assert!(check("[&a x]\n---\n[&a y, &b z]").is_ok());
    }
}
