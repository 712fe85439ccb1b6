//! A function's declaration in C++ or Java, where the return type comes before the name.

use super::tokens::Token;
use crate::problem::Question;

/// These take brackets, and are not functions.
const SPECIFIERS: [&str; 4] = ["__attribute__", "__declspec", "alignas", "decltype"];

pub struct Signature<'a> {
    /// Modifiers, the return type and any qualifier of the name.
    pub before: &'a [Token<'a>],
    pub name: Token<'a>,
    pub parameters: Vec<&'a [Token<'a>]>,
    pub after: &'a [Token<'a>],
}

impl<'a> Signature<'a> {
    /// `head` is a declaration without its block.
    pub fn of(head: &'a [Token<'a>]) -> Option<Self> {
        let mut at = 0;
        loop {
            let token = head.get(at)?;
            if *token == "=" {
                return None;
            }
            if *token != "(" && *token != "[" {
                at += 1;
                continue;
            }
            let closer = closer(head, at)?;
            if let [before @ .., name] = &head[..at]
                && *token == "("
                && name.is_word()
                && !SPECIFIERS.contains(&name.text)
                && before.last().is_none_or(|last| *last != "@")
            {
                let parameters = parameters(&head[at + 1..closer]);
                return Some(Self { before, name: *name, parameters, after: &head[closer + 1..] });
            }
            at = closer + 1;
        }
    }

    /// The question that the return type suits, if the type is spelt out.
    pub fn returns(&self) -> Option<Question> {
        let trailing = self.after.iter().position(|token| *token == "->");
        let tokens = trailing.map_or(self.before, |arrow| &self.after[arrow..]);
        let count = |texts: &[&str]| tokens.iter().filter(|one| texts.contains(&one.text)).count();
        match (count(&["<", "["]), count(&["string", "String"])) {
            (0, 0) if count(&["int", "long", "size_t", "Integer"]) > 0 => Some(Question::Length),
            (1, 1) => Some(Question::One),
            (2, 1) => Some(Question::All),
            _ => None,
        }
    }
}

/// The position of the bracket that closes the one at `opener`.
pub fn closer(tokens: &[Token], opener: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(opener) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 1 => return Some(at),
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    None
}

pub fn parameters<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        match token.text {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        depth == 0 && *token == ","
    };
    tokens.split(is_separator).filter(|parameter| !parameter.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::tokens::{Dialect, split};
    use super::*;

    fn read(head: &str) -> Option<(String, usize, Option<Question>)> {
        let tokens = split(head, Dialect::Java);
        let signature = Signature::of(&tokens)?;
        Some((signature.name.text.into(), signature.parameters.len(), signature.returns()))
    }

    #[test]
    fn the_name_parameters_and_return_type_are_found() {
        for (head, parameters, returns) in [
            ("int f(map<int, int> a, vector<int> b = {1, 2})", 2, Some(Question::Length)),
            ("@SuppressWarnings(\"all\") String[] f()", 0, Some(Question::One)),
            ("auto f(int a) -> vector<vector<string>>", 1, Some(Question::All)),
            ("__attribute__((hot)) void f(int a)", 1, None),
        ] {
            assert_eq!(read(head), Some(("f".into(), parameters, returns)), "{head}");
        }
        for head in ["int a = f(1, 2, 3);", "class A", "int f(", "(", "int a[f(1)];"] {
            assert_eq!(read(head), None, "{head}");
        }
    }
}
