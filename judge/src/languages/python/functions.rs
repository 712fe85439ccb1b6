//! Lists a Python file's functions from its text, since starting an interpreter for that is slow.

use super::lines::{Line, bracketed, lines};
use crate::build::function::{Candidate, keep_fitting};
use crate::languages::outline::mentions;
use crate::languages::tokens::{self, Dialect, Token};
use crate::problem::Question;

/// What is bound to a name at the top level or in a class.
#[derive(Clone)]
pub struct Definition {
    pub line: usize,
    /// The line of an earlier definition that this one, or its class, replaces.
    pub replaces: Option<usize>,
    takes_input: bool,
}

type Function = Candidate<Definition>;

pub fn candidates(text: &str) -> Vec<Function> {
    let mut functions = definitions(text);
    keep_fitting(&mut functions, |definition| definition.takes_input);
    functions
}

fn definitions(text: &str) -> Vec<Function> {
    let tokens = tokens::split(text, Dialect::Python);
    let mut file = File::default();
    // The class being read, and the block being passed over, with the indent of each one's head.
    let (mut class, mut skipped): (Option<(&str, usize)>, Option<usize>) = (None, None);
    let mut is_static = false;
    for line in lines(text, &tokens) {
        skipped = skipped.filter(|&indent| line.indent > indent);
        class = class.filter(|&(_, indent)| line.indent > indent);
        if skipped.is_some() {
            continue;
        }
        let owner = class.map_or("", |(name, _)| name);
        match line.tokens {
            [at, ..] if *at == "@" => {
                is_static |= mentions(line.tokens, "staticmethod");
                continue;
            }
            [keyword, name, bases @ ..] if *keyword == "class" && class.is_none() => {
                file.define_class(name.text, bases);
                class = Some((name.text, line.indent));
            }
            [keyword, name, rest @ ..] | [_, keyword, name, rest @ ..] if *keyword == "def" => {
                let has_receiver = class.is_some() && !is_static;
                let (takes_input, returns) = signature(rest, has_receiver).unwrap_or_default();
                let takes_input = takes_input && !name.text.ends_with("__");
                file.define(owner, name.text, &line, takes_input, returns);
                skipped = Some(line.indent);
            }
            [keyword, ..] if *keyword == "class" || is_main_guard(line.tokens) => {
                skipped = Some(line.indent);
            }
            [name, equals, value @ ..] if *equals == "=" => file.assign(owner, name, value, &line),
            [class, dot, name, equals, value @ ..] if *dot == "." && *equals == "=" => {
                file.assign(class.text, name, value, &line);
            }
            _ => {}
        }
        is_static = false;
    }
    file.functions.sort_by(|a, b| a.owner.cmp(&b.owner));
    file.functions
}

#[derive(Default)]
struct File {
    functions: Vec<Function>,
    /// The functions of classes that a later class of the same name has replaced.
    replaced: Vec<Function>,
}

impl File {
    fn define(
        &mut self,
        owner: &str,
        name: &str,
        line: &Line,
        takes_input: bool,
        returns: Option<Question>,
    ) {
        let is_same = |other: &Function| other.owner == owner && other.name == name;
        let earlier = self.replaced.iter().chain(&self.functions).rfind(|other| is_same(other));
        // A method that is inherited is overridden on purpose.
        let is_inherited = |line| {
            self.functions.iter().any(|other| other.owner != owner && other.call.line == line)
        };
        let replaces = earlier.map(|other| other.call.line).filter(|&line| !is_inherited(line));
        self.functions.retain(|other| !is_same(other));
        let call = Definition { line: line.number, replaces, takes_input };
        self.functions.push(Candidate { name: name.into(), owner: owner.into(), returns, call });
    }

    /// The class starts with the functions of the classes that `bases` names.
    fn define_class(&mut self, name: &str, bases: &[Token]) {
        let mut inherited: Vec<Function> = Vec::new();
        for base in bases {
            for function in self.functions.iter().filter(|function| function.owner == base.text) {
                if inherited.iter().all(|other| other.name != function.name) {
                    inherited.push(Candidate { owner: name.into(), ..function.clone() });
                }
            }
        }
        self.replaced.extend(self.functions.extract_if(.., |function| function.owner == name));
        self.functions.extend(inherited);
    }

    /// Any value may be a function, so only a question's name makes it a candidate.
    fn assign(&mut self, owner: &str, name: &Token, value: &[Token], line: &Line) {
        let is_class = |token: &Token| self.functions.iter().any(|one| one.owner == token.text);
        if owner.is_empty() && matches!(value, [only] if is_class(only)) {
            return self.define_class(name.text, value);
        }
        let named =
            Candidate { name: name.text.into(), owner: owner.into(), returns: None, call: () };
        if named.has_known_name() {
            self.define(owner, name.text, line, true, None);
            // `f = cache(f)` wraps the function rather than replacing it.
            if let Some(added) = self.functions.last_mut() {
                added.call.replaces = None;
            }
        }
    }
}

fn is_main_guard(line: &[Token]) -> bool {
    line[0] == "if" && mentions(line, "__name__") && !mentions(line, "!")
}

/// Whether it can be given two words and a list, and the question that its return type suits.
fn signature(after_name: &[Token], has_receiver: bool) -> Option<(bool, Option<Question>)> {
    let open = after_name.iter().position(|token| *token == "(")?;
    let (parameters, rest) = bracketed(&after_name[open..])?;
    let named: Vec<_> = parameters
        .iter()
        .take_while(|parameter| parameter[0] != "*")
        .filter(|parameter| parameter[0] != "/")
        .skip(usize::from(has_receiver))
        .collect();
    let takes_any = parameters
        .iter()
        .any(|one| matches!(one, [star, name, ..] if *star == "*" && name.is_word()));
    let has_type = |parameter: &[Token], types: &[&str]| matches!(parameter, [_, colon, name, ..] if *colon == ":" && types.contains(&name.text));
    let takes_input = match &named[..] {
        [begin, end, list, further @ ..] => {
            let not_words = ["int", "bool", "List", "list", "Set", "set", "Dict", "dict"];
            !has_type(begin, &not_words)
                && !has_type(end, &not_words)
                && !has_type(list, &["int", "bool"])
                && further.iter().all(|parameter| mentions(parameter, "="))
        }
        _ => takes_any,
    };

    let returned = rest.split(|token| *token == ":").next()?;
    let returns =
        match returned.iter().filter(|token| **token == "List" || **token == "list").count() {
            0 => None,
            1 => Some(Question::One),
            _ => Some(Question::All),
        };
    Some((takes_input, returns))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str) -> String {
        let name = |one: &Function| format!("{}.{}", one.owner, one.name);
        candidates(text).iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn functions_that_can_take_two_words_and_a_list_are_listed() {
        for (text, expected) in [
            ("def f(a, b, c): pass\ndef g(a, b): pass\ndef h(a, b, c, d): pass", ".f"),
            ("def f(a, b,\n  c: Dict[str, int], d=(1, 2),\n): pass", ".f"),
            ("def f(a: int, b, c): pass\ndef g(*words): pass", ".g"),
            ("class A:\n def f(self, a, b, c):\n  def g(a, b, c): pass", "A.f"),
            (
                "class A:\n @staticmethod\n @cache\n def f(a, b, c): pass\n def g(a, b, c): pass",
                "A.f",
            ),
            ("class A:\n def __init__(self, a, b, c): pass\ndef f(a, b, c): pass", ".f"),
            ("class A:\n def f(s, a, b, c): pass\nclass B(A): pass\nC = B", "A.f B.f C.f"),
            ("class A:\n def f(s, a, b, c): pass\nclass A:\n def g(s, a, b, c): pass", "A.g"),
            (
                "class A:\n ladderLength = f\n size = 3\nA.findLadder = g",
                "A.ladderLength A.findLadder",
            ),
            ("try:\n def f(a, b, c): pass\nexcept E: pass", ".f"),
            ("if __name__ == '__main__':\n def f(a, b, c): pass", ""),
            ("'''\\'''\ndef f(a, b, c): pass\n'''\n# def g(a, b, c):", ""),
            ("class A:\n def ladderLength(a, b, c): pass", "A.ladderLength"),
            ("def findLadder(path): pass\ndef findLadders(a, b, c): pass", ".findLadders"),
            ("def f(a, b, c", ""),
        ] {
            assert_eq!(listed(text), expected, "{text}");
        }
    }

    #[test]
    fn the_return_type_suggests_the_question() {
        let returns =
            |annotation| candidates(&format!("def f(a, b, c){annotation}: list"))[0].returns;
        assert_eq!(returns(""), None);
        assert_eq!(returns(" -> list[str]"), Some(Question::One));
        assert_eq!(returns(" -> List[List[str]]"), Some(Question::All));
    }

    #[test]
    fn a_second_definition_replaces_the_first_but_an_override_does_not() {
        let replaces = |head| {
            let method = " def f(s, a, b, c): pass";
            candidates(&format!("class A:\n{method}\n{head}\n{method}"))
                .pop()
                .unwrap()
                .call
                .replaces
        };
        assert_eq!(
            [replaces("class A:"), replaces(""), replaces("class B(A):")],
            [Some(2), Some(2), None]
        );
    }
}
