//! Tokens and statements of JavaScript, TypeScript and Go, in which a line break can end a statement.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    JavaScript,
    Go,
}

/// A word, a literal or an operator. From [`outermost`], it may also be a whole bracketed group.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub starts_line: bool,
    file: &'a str,
    dialect: Dialect,
}

const OPERATORS: [&str; 13] =
    ["===", "!==", "...", "==", "!=", "<=", ">=", "=>", ":=", "++", "--", "+=", "-="];
/// JavaScript's words that cannot end an expression.
const LEADING_WORDS: [&str; 18] = [
    "await",
    "class",
    "const",
    "default",
    "do",
    "else",
    "export",
    "extends",
    "function",
    "import",
    "in",
    "instanceof",
    "let",
    "new",
    "of",
    "return",
    "typeof",
    "var",
];

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_word_character)
    }

    pub fn opens(&self, bracket: char) -> bool {
        self.text.starts_with(bracket)
    }

    /// The outermost tokens between a group's brackets, and none for any other token.
    pub fn inside(&self) -> Vec<Self> {
        if !self.text.starts_with(['(', '[', '{']) {
            return Vec::new();
        }
        let end = self.end() - usize::from(self.text.ends_with([')', ']', '}']));
        grouped(&split(self.file, self.start + 1..end, self.dialect))
    }

    fn ends_expression(&self) -> bool {
        let is_keyword = self.dialect == Dialect::JavaScript && LEADING_WORDS.contains(&self.text);
        let is_literal = self.text.len() > 1 && self.text.starts_with(['"', '\'', '`', '/']);
        (self.is_word() && !is_keyword)
            || is_literal
            || self.text.ends_with([')', ']', '}'])
            || matches!(self.text, "++" | "--")
    }
}

/// Every token, with each bracket as one of them.
pub fn every_token(text: &str, dialect: Dialect) -> Vec<Token<'_>> {
    split(text, 0..text.len(), dialect)
}

pub fn outermost(text: &str, dialect: Dialect) -> Vec<Token<'_>> {
    grouped(&every_token(text, dialect))
}

/// The outermost tokens of the file, and of each group in it.
pub fn every_level(text: &str, dialect: Dialect) -> Vec<Vec<Token<'_>>> {
    const MAX_DEPTH: usize = 40;
    let (mut levels, mut done) = (vec![outermost(text, dialect)], 0);
    for _ in 0..MAX_DEPTH {
        let inner: Vec<_> = levels[done..].iter().flatten().map(Token::inside).collect();
        done = levels.len();
        levels.extend(inner.into_iter().filter(|level| !level.is_empty()));
    }
    levels
}

/// Divides outermost tokens into statements, or a class's into members, without their semicolons.
pub fn statements<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let (mut found, mut start) = (Vec::new(), 0);
    for end in 1..=tokens.len() {
        let so_far = &tokens[start..end];
        if tokens.get(end).is_none_or(|next| ends_before(so_far, next)) {
            found.push(&so_far[..so_far.len() - usize::from(tokens[end - 1].text == ";")]);
            start = end;
        }
    }
    found.retain(|statement| !statement.is_empty());
    found
}

fn ends_before(statement: &[Token], next: &Token) -> bool {
    let last = statement[statement.len() - 1];
    if last.dialect == Dialect::Go {
        return last.text == ";" || (next.starts_line && last.ends_expression());
    }
    let is_heading = matches!(statement, [.., keyword, group]
        if matches!(keyword.text, "if" | "for" | "while") && group.opens('('));
    let goes_on = matches!(next.text, "else" | "catch" | "finally" | "in" | "instanceof")
        || (next.text == "from" && matches!(statement[0].text, "import" | "export"))
        || (next.text == "while" && statement.len() == 2 && statement[0].text == "do");
    let declares = |token: &Token| matches!(token.text, "function" | "class");
    let is_declaration = statement.iter().take_while(|token| token.is_word()).any(declares);
    let is_after_break = last.opens('{') || (next.starts_line && last.ends_expression());
    !goes_on
        && (last.text == ";"
            || (last.opens('{') && is_declaration)
            || (is_after_break && next.is_word() && !is_heading))
}

pub fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

pub fn between_commas<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    tokens.split(|token| token.text == ",").filter(|part| !part.is_empty()).collect()
}

/// The part of the file that a row of tokens covers.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |first| first.start)..tokens.last().map_or(0, Token::end)
}

/// Replaces parts of a file, and leaves every line where it was. Of two that overlap, the first wins.
pub fn edited(text: &str, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(range, _)| range.start);
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in changes {
        if range.start >= done {
            let breaks = |text: &str| text.matches('\n').count();
            let lost = breaks(&text[range.clone()]).saturating_sub(breaks(&replacement));
            result.extend([&text[done..range.start], &replacement, &"\n".repeat(lost)]);
            done = range.end;
        }
    }
    result + &text[done..]
}

fn grouped<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut groups, mut depth) = (Vec::<Token>::new(), 0usize);
    for token in tokens {
        match groups.last_mut() {
            Some(group) if depth > 0 => group.text = &token.file[group.start..token.end()],
            _ => groups.push(*token),
        }
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    groups
}

fn split(file: &str, Range { mut start, end }: Range<usize>, dialect: Dialect) -> Vec<Token<'_>> {
    let (mut tokens, mut starts_line) = (Vec::<Token>::new(), true);
    while let Some(first) = file[start..end].chars().next() {
        let rest = &file[start..end];
        let through = |closer: &str, from: usize| {
            rest[from..].find(closer).map_or(rest.len(), |at| from + at + closer.len())
        };
        let is_comment = rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with("#!");
        let length = match first {
            _ if rest.starts_with("/*") => through("*/", 2),
            _ if is_comment => through("\n", 2),
            '`' if dialect == Dialect::Go => through("`", 1),
            '"' | '\'' | '`' => literal_length(rest).unwrap_or(1),
            // Where an operand is due, a slash opens a regular expression.
            '/' if !tokens.last().is_some_and(Token::ends_expression) => {
                literal_length(rest).unwrap_or(1)
            }
            _ if is_word_character(first) => {
                rest.find(|c| !is_word_character(c)).unwrap_or(rest.len())
            }
            _ => {
                let operator = OPERATORS.iter().find(|operator| rest.starts_with(**operator));
                operator.map_or(first.len_utf8(), |operator| operator.len())
            }
        };
        let text = &rest[..length];
        if is_comment || first.is_whitespace() {
            starts_line |= text.contains('\n');
        } else {
            tokens.push(Token { text, start, starts_line, file, dialect });
            starts_line = false;
        }
        start += length;
    }
    tokens
}

/// Of the string, template or regular expression that starts the text, if it is closed.
fn literal_length(text: &str) -> Option<usize> {
    let mut characters = text.char_indices();
    let mut open = vec![characters.next()?.1];
    while let Some((at, c)) = characters.next() {
        match (*open.last()?, c) {
            (_, '\\') => drop(characters.next()),
            ('`', '{') if text[..at].ends_with('$') => open.push(c),
            ('{', '{' | '"' | '\'' | '`') | ('/', '[') => open.push(c),
            ('{', '}') | ('[', ']') => drop(open.pop()),
            ('"' | '\'' | '/' | '[', '\n') => return None,
            (opener, _) if opener == c && c != '[' => drop(open.pop()),
            _ => {}
        }
        if open.is_empty() {
            return Some(at + 1);
        }
    }
    None
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn statements_of(text: &str, dialect: Dialect) -> Vec<&str> {
        let tokens = outermost(text, dialect);
        statements(&tokens).into_iter().map(|statement| &text[span(statement)]).collect()
    }

    #[test]
    fn brackets_in_literals_and_comments_are_not_code() {
        let parts = [r"a = /[/}]\//g", "b = `${ {c: `}`}['c'] }{`", "c = (d) / 2 / '('", "é"];
        let text = format!("#!/bin/node {{\n{} /* ( */ // {{", parts.join("\n"));
        assert_eq!(statements_of(&text, Dialect::JavaScript), parts);
        let parts = [r"var a = `\`", "var b = '{'", "func f() {\n}"];
        assert_eq!(statements_of(&parts.join("\n"), Dialect::Go), parts);
    }

    #[test]
    fn a_line_break_ends_only_a_finished_statement() {
        let parts = [
            "const\na =\nb\n.c(1) +\nd",
            "if (a)\nb();\nelse\nc()",
            "function f()\n{}",
            "(() => {})()",
            "do {}\nwhile (a)",
        ];
        let text = parts.join("\n") + ";";
        assert_eq!(statements_of(&text, Dialect::JavaScript), parts);
    }

    #[test]
    fn a_file_cut_anywhere_can_be_read() {
        let text = "f(`é${[\"\\é\"]}`, /[é]/, {a: 'é'}) /* é */";
        for (end, _) in text.char_indices().skip(1) {
            assert_eq!(every_level(&text[..end], Dialect::JavaScript)[0][0].text, "f");
        }
    }
}
