//! Python's logical lines, which brackets and backslashes may stretch over several rows.

use crate::languages::tokens::Token;

pub struct Line<'a> {
    /// Never empty.
    pub tokens: &'a [Token<'a>],
    /// Of its first row, counted from 1.
    pub number: usize,
    pub indent: usize,
}

pub fn lines<'a>(text: &str, tokens: &'a [Token<'a>]) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let (mut first, mut depth) = (0, 0);
    let (mut number, mut counted) = (1, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += nesting(token);
        let ends_row =
            tokens.get(index + 1).is_none_or(|next| text[token.end()..next.start].contains('\n'));
        if ends_row && depth <= 0 && *token != "\\" {
            let start = tokens[first].start;
            number += text[counted..start].matches('\n').count();
            counted = start;
            let indent = start - text[..start].rfind('\n').map_or(0, |newline| newline + 1);
            lines.push(Line { tokens: &tokens[first..=index], number, indent });
            (first, depth) = (index + 1, 0);
        }
    }
    lines
}

/// For tokens that start with a bracket, its comma-separated parts and what follows its partner.
pub fn bracketed<'a>(tokens: &'a [Token<'a>]) -> Option<(Vec<&'a [Token<'a>]>, &'a [Token<'a>])> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 1, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += nesting(token);
        if depth <= 0 && index == 0 {
            return None;
        }
        if depth == 0 || (depth == 1 && *token == ",") {
            if start < index {
                parts.push(&tokens[start..index]);
            }
            start = index + 1;
        }
        if depth == 0 {
            return Some((parts, &tokens[start..]));
        }
    }
    None
}

fn nesting(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
