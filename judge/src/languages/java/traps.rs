//! Code that compiles in Java, and does not do what it seems to.

use std::ops::Range;

use super::super::Trap;
use super::super::signature::closer;
use super::super::tokens::{self, Dialect, Token};
use crate::text::{line_at, quoted};

/// Methods that give a string, and methods that give an object from a collection.
const GIVE_STRINGS: [&str; 3] = ["substring", "toString", "valueOf"];
const GIVE_OBJECTS: [&str; 8] =
    ["get", "getOrDefault", "getKey", "getValue", "peek", "poll", "pop", "remove"];
/// Methods that take any object, and so never find one of the wrong class.
const LOOK_UPS: [&str; 5] = ["equals", "contains", "containsKey", "remove", "get"];

struct Code<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

pub fn find(text: &str) -> Vec<Trap> {
    let code = Code { text, tokens: tokens::split(text, Dialect::Java) };
    let mut traps = Vec::new();
    for check in [identity, letters_as_object, letter_as_number, shared_list] {
        traps.extend((1..code.tokens.len()).filter_map(|at| check(&code, at)));
    }
    traps
}

/// `word == end`, between strings or boxed numbers.
fn identity(code: &Code, at: usize) -> Option<Trap> {
    let is_negated = code.is(at, &["!", "="]);
    if !is_negated && !code.is(at, &["=", "="]) {
        return None;
    }
    let (left, right) = (code.operand_before(at)?, code.operand_from(at + 2)?);
    let (a, b) = (code.slice(&left), code.slice(&right));
    let is_string = |operand: &Range<usize>| {
        let text = code.slice(operand);
        code.is_declared(text, &["String"])
            || (operand.len() == 1 && text.starts_with('"'))
            || text.starts_with("new String")
            || code.ends_in_call(operand, &GIVE_STRINGS)
    };
    let is_object = |operand: &Range<usize>| {
        code.is_declared(code.slice(operand), &["Integer"])
            || code.ends_in_call(operand, &GIVE_OBJECTS)
    };
    let which = match () {
        () if a == "null" || b == "null" => return None,
        () if is_string(&left) || is_string(&right) => "equal strings need not be",
        () if is_object(&left) && is_object(&right) => {
            "equal strings, or Integers over 127, need not be"
        }
        () => return None,
    };
    let not = if is_negated { "!" } else { "" };
    let mended = format!("{not}java.util.Objects.equals({a}, {b})");
    let advice = format!("asks whether two objects are the same one, and {which}. Use `equals`.");
    Some(code.trap(left.start..right.end, &mended, &advice))
}

/// `letters.toString()` of a `char[]`, and `words.contains(letters)` of that or a `StringBuilder`.
fn letters_as_object(code: &Code, at: usize) -> Option<Trap> {
    let name = code.tokens[at].text;
    let is_looked_up =
        at >= 2 && LOOK_UPS.iter().any(|method| code.is(at - 2, &[method, "(", name, ")"]));
    let is_compared = code.is(at + 1, &[".", "equals"]);
    let is_printed = code.is(at + 1, &[".", "toString", "(", ")"]);
    if !is_looked_up && !is_compared && !is_printed {
        return None;
    }
    let string = format!("String.valueOf({name})");
    let is_array = code.is_declared(name, &["char", "[", "]"]);
    if is_array && is_printed {
        let advice = format!("gives an array's address, not its letters. Write `{string}`.");
        return Some(code.trap(at..at + 5, &string, &advice));
    }
    let class = if is_array { "char[]" } else { "StringBuilder" };
    let advice = format!("is a {class}, which never equals a String. Write `{string}`.");
    (!is_printed && (is_array || code.is_declared(name, &["StringBuilder"])))
        .then(|| code.trap(at..at + 1, &string, &advice))
}

/// `prefix + ('a' + i)`, and `append('a' + i)`.
fn letter_as_number(code: &Code, at: usize) -> Option<Trap> {
    let is_joined = code.is(at - 1, &["+", "("]);
    if !is_joined && !code.is(at - 1, &["append", "("]) {
        return None;
    }
    let end = closer(&code.tokens, at)?;
    let [a, plus, b] = code.tokens[at + 1..end] else { return None };
    let is_letter = |token: Token| token.text.starts_with('\'');
    let sum = if is_joined { at..end + 1 } else { at + 1..end };
    let cast = format!("(char) ({})", code.slice(&(at + 1..end)));
    let advice = format!("is an int, so it joins the string as digits. Write `{cast}`.");
    (plus == "+" && (is_letter(a) || is_letter(b))).then(|| code.trap(sum, &cast, &advice))
}

/// `ladders.add(path)`, where `path` changes later.
fn shared_list(code: &Code, at: usize) -> Option<Trap> {
    let name = code.tokens.get(at + 2)?.text;
    let is_list = |class| code.is_declared(name, &[class, "<", "String", ">"]);
    if !code.is(at, &["add", "(", name, ")"]) {
        return None;
    }
    let class = ["List", "ArrayList", "LinkedList"].into_iter().find(|class| is_list(class))?;
    let class = if class == "List" { "ArrayList" } else { class };
    let advice = format!(
        "stores the list itself, so later changes to it show there too. Store a copy: \
         `new {class}<>({name})`."
    );
    Some(code.trap(at..at + 4, &format!("add(new java.util.{class}<>({name}))"), &advice))
}

impl Code<'_> {
    fn is(&self, at: usize, texts: &[&str]) -> bool {
        self.tokens.get(at..at + texts.len()).is_some_and(|tokens| tokens == texts)
    }

    fn slice(&self, range: &Range<usize>) -> &str {
        &self.text[self.tokens[range.start].start..self.tokens[range.end - 1].end()]
    }

    fn is_declared(&self, name: &str, class: &[&str]) -> bool {
        (0..self.tokens.len()).any(|at| self.is(at, class) && self.is(at + class.len(), &[name]))
    }

    fn ends_in_call(&self, operand: &Range<usize>, methods: &[&str]) -> bool {
        operand.clone().any(|at| {
            methods.iter().any(|method| self.is(at, &[".", method, "("]))
                && closer(&self.tokens, at + 2) == Some(operand.end - 1)
        })
    }

    /// A name or a literal, with the fields, calls and indexes that follow it.
    fn operand_from(&self, start: usize) -> Option<Range<usize>> {
        let first = self.tokens.get(start)?;
        if !first.is_word() && !first.text.starts_with('"') {
            return None;
        }
        let mut end = start + if *first == "new" { 2 } else { 1 };
        loop {
            match self.tokens.get(end)?.text {
                "." => end += 2,
                "(" | "[" => end = closer(&self.tokens, end)? + 1,
                "+" | "-" | "*" | "/" | "%" => return None,
                _ => return Some(start..end),
            }
        }
    }

    fn operand_before(&self, end: usize) -> Option<Range<usize>> {
        const MOST_TOKENS: usize = 40;
        let opens = |start: &usize| {
            ["(", "&", "|", "=", ",", ">", "return"].contains(&self.tokens[start - 1].text)
        };
        let starts = (end.saturating_sub(MOST_TOKENS).max(1)..end).filter(opens);
        starts.filter_map(|start| self.operand_from(start)).find(|operand| operand.end == end)
    }

    fn trap(&self, range: Range<usize>, replacement: &str, advice: &str) -> Trap {
        let (start, code) = (self.tokens[range.start].start, self.slice(&range));
        Trap {
            line: line_at(self.text, start),
            mended: [&self.text[..start], replacement, &self.text[start + code.len()..]].concat(),
            advice: format!("{} {advice}", quoted(code)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: &str =
        "String w; Integer n; int i; char[] a; StringBuilder b; List<String> path;\n";

    fn mended(code: &str) -> Vec<String> {
        let traps = find(&format!("{NAMES}{code}"));
        assert!(traps.iter().all(|trap| trap.line == 2 && trap.advice.starts_with('`')));
        traps.iter().map(|trap| trap.mended[NAMES.len()..].replace("java.util.", "")).collect()
    }

    #[test]
    fn each_trap_is_mended() {
        for (code, expected) in [
            ("if (w==e) f();", "if (Objects.equals(w, e)) f();"),
            ("x = i > 0 && p.word != w;", "x = i > 0 && !Objects.equals(p.word, w);"),
            ("if (new String(a) == e) {}", "if (Objects.equals(new String(a), e)) {}"),
            ("if (d.get(f(x)) == n) {}", "if (Objects.equals(d.get(f(x)), n)) {}"),
            ("x = a.toString();", "x = String.valueOf(a);"),
            ("s.contains(b);", "s.contains(String.valueOf(b));"),
            ("b.equals(w);", "String.valueOf(b).equals(w);"),
            ("x = w + ('a' + i) + w;", "x = w + (char) ('a' + i) + w;"),
            ("b.append(i + 'a');", "b.append((char) (i + 'a'));"),
            ("all.add(path);", "all.add(new ArrayList<>(path));"),
        ] {
            assert_eq!(mended(code), [expected]);
        }
    }

    #[test]
    fn sound_code_and_broken_code_have_none() {
        for code in [
            "if (w == null || i == 0 || w.charAt(i) != w.charAt(0)) {}",
            "if (d.get(w) == d.get(e) + 1 || d.get(w) == i) {}",
            "x = b.toString() + (char) ('a' + i); // w == e",
            "all.add(w); if (w ==",
        ] {
            assert_eq!(mended(code), [""; 0], "{code}");
        }
    }
}
