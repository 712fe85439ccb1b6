//! Splits source code into tokens, so that comments and strings are never taken for code.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Rust,
    Cpp,
    Java,
    Python,
}

/// A word, a whole literal, a whole preprocessor line, `::`, `->`, or one other character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.chars().all(is_word_character)
    }
}

impl PartialEq<&str> for Token<'_> {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

pub fn split(text: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        if first.is_whitespace() {
            start += first.len_utf8();
        } else if let Some(length) = comment_length(rest, dialect) {
            start += length;
        } else {
            let length = token_length(rest, first, dialect);
            tokens.push(Token { text: &rest[..length], start });
            start += length;
        }
    }
    tokens
}

fn comment_length(text: &str, dialect: Dialect) -> Option<usize> {
    if dialect == Dialect::Python {
        return text.starts_with('#').then(|| through(text, 1, "\n"));
    }
    if text.starts_with("//") {
        return Some(through(text, 2, "\n"));
    }
    if !text.starts_with("/*") {
        return None;
    }
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        let change = match &text.as_bytes()[at..] {
            [b'*', b'/', ..] => -1,
            [b'/', b'*', ..] if dialect == Dialect::Rust => 1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    Some(at)
}

fn token_length(text: &str, first: char, dialect: Dialect) -> usize {
    match (first, dialect) {
        ('#', Dialect::Cpp) => directive_length(text),
        ('"', Dialect::Java | Dialect::Python) if text.starts_with(r#"""""#) => {
            quoted_length(text, r#"""""#, true)
        }
        ('\'', Dialect::Python) if text.starts_with("'''") => quoted_length(text, "'''", true),
        // An apostrophe that opens no character starts a lifetime or a label.
        ('\'', Dialect::Rust)
            if !text[1..].starts_with('\\') && text.chars().nth(2) != Some('\'') =>
        {
            1 + word_length(&text[1..])
        }
        ('"' | '\'', _) => {
            quoted_length(text, &text[..1], dialect == Dialect::Rust && first == '"')
        }
        // C++ may separate digits with apostrophes.
        ('0'..='9', Dialect::Cpp) => {
            text.find(|c| !is_word_character(c) && c != '\'').unwrap_or(text.len())
        }
        _ if is_word_character(first) => {
            raw_string_length(text, dialect).unwrap_or_else(|| word_length(text))
        }
        _ if text.starts_with("::") || text.starts_with("->") => 2,
        _ => first.len_utf8(),
    }
}

/// A directive runs to the end of its line, or of the next after a backslash.
fn directive_length(text: &str) -> usize {
    let mut line_ends = text.match_indices('\n').map(|(end, _)| end);
    let end = line_ends.find(|&end| !text[..end].ends_with('\\')).unwrap_or(text.len());
    // A comment that starts on the line may end on a later one.
    match text[..end].rfind("/*") {
        Some(at) if !text[at..end].contains("*/") && !text[..at].contains("//") => at,
        _ => end,
    }
}

fn quoted_length(text: &str, quote: &str, spans_lines: bool) -> usize {
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if c == '\n' && !spans_lines {
            return at + 1;
        }
    }
    text.len()
}

fn raw_string_length(text: &str, dialect: Dialect) -> Option<usize> {
    let (prefix, rest) = text.split_at(word_length(text));
    let closer = match (dialect, prefix) {
        (Dialect::Rust, "r" | "br" | "cr") => {
            let hashes = rest.len() - rest.trim_start_matches('#').len();
            rest[hashes..].starts_with('"').then(|| format!("\"{}", &rest[..hashes]))?
        }
        (Dialect::Cpp, "R" | "LR" | "uR" | "UR" | "u8R") => {
            format!("){}\"", rest.strip_prefix('"')?.split_once('(')?.0)
        }
        _ => return None,
    };
    Some(through(text, prefix.len() + closer.len(), &closer))
}

/// The length up to and including the first `closer` at or after `from`, or else all of it.
fn through(text: &str, from: usize, closer: &str) -> usize {
    text[from..].find(closer).map_or(text.len(), |at| from + at + closer.len())
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_word_character(c)).unwrap_or(text.len())
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLES: [(Dialect, &str, &[&str]); 8] = [
        (Dialect::Rust, "a::b /* /* c */ d */ -> é // f", &["a", "::", "b", "->", "é"]),
        (Dialect::Rust, r"&'a 'b' '\''", &["&", "'a", "'b'", r"'\''"]),
        (Dialect::Rust, "r#\"a\"b\"# \"c\nd\"", &["r#\"a\"b\"#", "\"c\nd\""]),
        (Dialect::Cpp, "#define A \\\n1 /* b\n*/ 1'000", &["#define A \\\n1 ", "1'000"]),
        (Dialect::Cpp, r#"R"x(a)")x" /* /* */ b"#, &[r#"R"x(a)")x""#, "b"]),
        (Dialect::Java, "\"\"\"\na\"b\"\"\" \"open\nc", &["\"\"\"\na\"b\"\"\"", "\"open\n", "c"]),
        (Dialect::Python, "a // b # c\n'#'", &["a", "/", "/", "b", "'#'"]),
        (Dialect::Python, "'''a\n\\'''b''' ''", &["'''a\n\\'''b'''", "''"]),
    ];

    #[test]
    fn comments_are_dropped_and_literals_stay_whole() {
        for (dialect, text, expected) in SAMPLES {
            let found: Vec<&str> = split(text, dialect).iter().map(|token| token.text).collect();
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn a_text_cut_anywhere_gives_tokens_that_lie_in_it() {
        for (dialect, text, _) in SAMPLES {
            for (at, _) in text.char_indices() {
                for part in [&text[..at], &text[at..]] {
                    let is_in_place = |token: &Token| *token == &part[token.start..token.end()];
                    assert!(split(part, dialect).iter().all(is_in_place), "{part}");
                }
            }
        }
    }
}
