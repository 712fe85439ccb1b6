//! Reads a Rust call or `assert_eq!`, and rewrites it as the tokens of a labelled paste.

use foldhash::HashMap;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::tokens::{Label, Token, TokenKind};
use super::unclear;
use crate::Question;
use crate::files::FileMessage;

/// Methods that change a value's type and keep its words, and the types that `collect` may name.
const CONVERSIONS: &str = "to_string to_owned to_vec into clone cloned copied iter into_iter map \
                           collect as_str Vec String _";
/// The reader is recursive, so deep nesting would overflow the stack.
const MOST_NESTING: usize = 64;

pub const NO_WHOLE_CALL: &str = "this looks like Rust, but has no complete call; paste all of \
                                 `Solution::ladder_length(...)`, with its closing brackets";

#[derive(Clone)]
enum Value {
    /// A word, a number, or a list with its brackets.
    Literal(Vec<Token>),
    /// What the call with this index returns.
    Answer(usize),
}

#[derive(Default)]
struct Reader {
    /// The tokens of each call's case.
    cases: Vec<Vec<Token>>,
    variables: HashMap<String, Value>,
}

/// There are no tokens if the text is not Rust, or does not call a solution.
pub fn calls_in(text: &str) -> Result<Vec<Token>, FileMessage> {
    let mut reader = Reader::default();
    if (text.contains("Solution::") || text.contains("assert_eq!") || has_rust_strings(text))
        && nesting(text) <= MOST_NESTING
        && let Ok(stream) = text.parse()
    {
        reader.block(stream)?;
    }
    Ok(reader.cases.concat())
}

pub fn has_rust_strings(text: &str) -> bool {
    ["![", "String::from", ".into()", ".to_string()", ".to_owned()"]
        .iter()
        .any(|sign| text.contains(sign))
}

impl Reader {
    fn block(&mut self, stream: TokenStream) -> Result<(), FileMessage> {
        let mut statement = Vec::new();
        for tree in stream {
            match tree {
                TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => {
                    statement.clear();
                    self.block(body.stream())?;
                }
                _ if is(&tree, ";") => self.statement(&std::mem::take(&mut statement))?,
                _ => statement.push(tree),
            }
        }
        self.statement(&statement)
    }

    fn statement(&mut self, trees: &[TokenTree]) -> Result<(), FileMessage> {
        match trees {
            [keyword, rest @ ..] if is(keyword, "let") => {
                let Some(name) = rest.iter().find(|tree| !is(tree, "mut")) else { return Ok(()) };
                let start = rest.iter().position(|tree| is(tree, "=")).map_or(0, |at| at + 1);
                match self.value(&rest[start..])? {
                    Some(value) => self.variables.insert(name.to_string(), value),
                    None => self.variables.remove(&name.to_string()),
                };
            }
            [.., name, _, TokenTree::Group(sides)] if is(name, "assert_eq") => {
                if let [Some(Value::Answer(call)), Some(Value::Literal(expected)), ..]
                | [Some(Value::Literal(expected)), Some(Value::Answer(call)), ..] =
                    &self.items(sides)?[..]
                {
                    let label =
                        Token { kind: TokenKind::Label(Label::Expected), line: line_of(name) };
                    self.cases[*call].push(label);
                    self.cases[*call].extend_from_slice(expected);
                }
            }
            [first, ..] => {
                self.value(trees)?;
                // A statement such as `words.push(word)` leaves the variable unknown.
                self.variables.remove(&first.to_string());
            }
            [] => {}
        }
        Ok(())
    }

    /// The first value in an expression, if the rest only converts it. The names before it are those
    /// of constructors, macros and helpers, such as `String::from` and `vec!`.
    fn value(&mut self, mut trees: &[TokenTree]) -> Result<Option<Value>, FileMessage> {
        let (value, rest) = loop {
            break match trees {
                [] => return Ok(None),
                [sign, ..] if is(sign, "-") => return Ok(None),
                [name, TokenTree::Group(arguments), rest @ ..] if is_solution(name) => {
                    (Some(self.call(arguments)?), rest)
                }
                [name, TokenTree::Group(items), rest @ ..] if is(name, "new") => {
                    (self.list(items)?, rest)
                }
                [TokenTree::Ident(name), rest @ ..]
                    if self.variables.contains_key(&name.to_string()) =>
                {
                    (self.variables.get(&name.to_string()).cloned(), rest)
                }
                [first @ TokenTree::Literal(_), rest @ ..] => (literal(first), rest),
                [TokenTree::Group(group), rest @ ..] if group.delimiter() == Delimiter::Bracket => {
                    (self.list(group)?, rest)
                }
                [TokenTree::Group(group), rest @ ..] => match &self.items(group)?[..] {
                    [only] => (only.clone(), rest),
                    _ => return Ok(None),
                },
                [_, rest @ ..] => {
                    trees = rest;
                    continue;
                }
            };
        };
        Ok(value.filter(|_| rest.iter().all(is_part_of_conversion)))
    }

    fn call(&mut self, arguments: &Group) -> Result<Value, FileMessage> {
        let line = arguments.span().start().line;
        let label = |label| vec![Token { kind: TokenKind::Label(label), line }];
        let [Some(Value::Literal(begin)), Some(Value::Literal(end)), Some(Value::Literal(list))] =
            &self.items(arguments)?[..]
        else {
            let cause = "cannot read this call's arguments; write two words and a list as literals";
            return Err(unclear(line, cause));
        };
        let mut case = label(Label::Input);
        for (name, value) in [(Label::Begin, begin), (Label::End, end), (Label::List, list)] {
            case.extend(label(name));
            case.extend_from_slice(value);
        }
        self.cases.push(case);
        Ok(Value::Answer(self.cases.len() - 1))
    }

    fn list(&mut self, group: &Group) -> Result<Option<Value>, FileMessage> {
        let line = group.span().start().line;
        let mut tokens = vec![Token { kind: TokenKind::Open, line }];
        for item in self.items(group)? {
            let Some(Value::Literal(item)) = item else { return Ok(None) };
            tokens.extend(item);
        }
        tokens.push(Token { kind: TokenKind::Close, line });
        Ok(Some(Value::Literal(tokens)))
    }

    /// The values between the commas.
    fn items(&mut self, group: &Group) -> Result<Vec<Option<Value>>, FileMessage> {
        let trees = Vec::from_iter(group.stream());
        let items = trees.split(|tree| is(tree, ",")).filter(|item| !item.is_empty());
        items.map(|item| self.value(item)).collect()
    }
}

fn literal(tree: &TokenTree) -> Option<Value> {
    let text = tree.to_string();
    let kind = match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(word) => TokenKind::Quoted(word.into()),
        None => TokenKind::Number(text.split(['i', 'u']).next()?.replace('_', "").parse().ok()?),
    };
    Some(Value::Literal(vec![Token { kind, line: line_of(tree) }]))
}

fn is_solution(name: &TokenTree) -> bool {
    Question::ALL.iter().any(|question| is(name, question.function_in_snake_case()))
}

fn is_part_of_conversion(tree: &TokenTree) -> bool {
    match tree {
        TokenTree::Ident(name) => CONVERSIONS.split(' ').any(|known| name == known),
        TokenTree::Punct(mark) => ".:<>".contains(mark.as_char()),
        TokenTree::Group(group) => group.delimiter() == Delimiter::Parenthesis,
        TokenTree::Literal(_) => false,
    }
}

fn is(tree: &TokenTree, text: &str) -> bool {
    !matches!(tree, TokenTree::Group(_)) && tree.to_string() == text
}

fn line_of(tree: &TokenTree) -> usize {
    tree.span().start().line
}

fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for character in text.chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
