//! What a script defines, and which of its statements only try the solution out.

use std::collections::HashSet;

use crate::build::function::Candidate;
use crate::languages::statements::{
    Dialect, Token, between_commas, edited, every_token, outermost, span, statements, texts,
};
use crate::problem::Question;

/// The function is `holder[key]`, where `holder` is an expression that is evaluated for each call.
#[derive(Default)]
pub struct Call {
    pub holder: String,
    pub key: String,
    /// The name of its third parameter.
    pub list: String,
    /// Whether that is declared to be a set.
    pub takes_set: bool,
}

/// `a.b = value`, or a declaration, or a member of a class or an object.
struct Definition<'a, 'b> {
    path: Vec<&'a str>,
    value: &'b [Token<'a>],
}

impl<'a> Definition<'a, '_> {
    fn name(&self) -> &'a str {
        self.path[self.path.len() - 1]
    }
}

pub fn candidates(script: &str) -> Vec<Candidate<Call>> {
    let mut found = Vec::new();
    for statement in statements(&outermost(script, Dialect::JavaScript)) {
        for Definition { path, value } in definitions(statement) {
            let owner = |path: &[&str]| match path.last() {
                None | Some(&"exports") => String::new(),
                Some(name) => (*name).to_owned(),
            };
            let (key, prefix) = (path[path.len() - 1], &path[..path.len() - 1]);
            found.extend(match prefix {
                [] => candidate("", format!("{{ {key} }}"), key, value),
                [class @ .., "prototype"] => {
                    candidate(&owner(class), format!("new {}()", class.join(".")), key, value)
                }
                _ => candidate(&owner(prefix), prefix.join("."), key, value),
            });

            let body = value[value.len() - 1].inside();
            let members = match value {
                [first, ..] if first.text == "class" => statements(&body),
                [object] if object.opens('{') => between_commas(&body),
                _ => Vec::new(),
            };
            for member in members {
                let mut holder = path.join(".");
                if value[0].text == "class" && member[0].text != "static" {
                    holder = format!("new {holder}()");
                }
                let modifiers = ["static", "async", "*"];
                let start = member.iter().take_while(|token| modifiers.contains(&token.text));
                let (key, value) = match &member[start.count()..] {
                    [key, sign, value @ ..] if matches!(sign.text, "=" | ":") => (key, value),
                    [key, value @ ..] if value.len() == 2 => (key, value),
                    _ => continue,
                };
                if key.is_word() && key.text != "constructor" {
                    found.extend(candidate(&owner(&path), holder, key.text, value));
                }
            }
        }
    }
    found
}

fn candidate(owner: &str, holder: String, key: &str, value: &[Token]) -> Option<Candidate<Call>> {
    let inside = parameters(value).map(|group| group.inside()).unwrap_or_default();
    let listed = between_commas(&inside);
    let is_optional = |parameter: &&[Token]| parameter.len() > 1;
    let takes_three = listed.len() >= 3 && listed[3..].iter().all(is_optional);
    let name = match texts(value)[..] {
        ["function", name, _, _] if key == "exports" => name,
        _ if key == "exports" => "default",
        _ => key,
    };
    let owner = if key == "exports" { "" } else { owner };
    let list = listed.get(2).map_or("", |parameter| parameter[0].text);
    let call = Call { holder, key: key.into(), list: list.into(), takes_set: false };
    let candidate = Candidate { name: name.into(), owner: owner.into(), returns: None, call };
    // Under a known name it may be anything that can be called, such as `memoize(search)`.
    (takes_three || candidate.has_known_name()).then_some(candidate)
}

/// If the value is a function, an arrow function or what follows a method's name.
fn parameters<'a>(value: &[Token<'a>]) -> Option<Token<'a>> {
    match value {
        [first, rest @ ..] if first.text == "async" => parameters(rest),
        [parameters, arrow, ..] if arrow.text == "=>" => Some(*parameters),
        [first, .., parameters, body] if first.text == "function" && body.opens('{') => {
            Some(*parameters)
        }
        [parameters, body] if parameters.opens('(') && body.opens('{') => Some(*parameters),
        _ => None,
    }
}

fn definitions<'a, 'b>(statement: &'b [Token<'a>]) -> Vec<Definition<'a, 'b>> {
    let assignments = match texts(statement)[..] {
        ["async", "function", name, ..]
        | ["function", "*", name, ..]
        | ["function" | "class", name, ..] => {
            return vec![Definition { path: vec![name], value: statement }];
        }
        ["var" | "let" | "const", ..] => between_commas(&statement[1..]),
        _ => vec![statement],
    };
    let mut found = Vec::new();
    for assignment in assignments {
        let sides: Vec<_> = assignment.split(|token| token.text == "=").collect();
        let is_path = |side: &[Token]| {
            let fits = |(index, token): (usize, &Token)| match index % 2 {
                0 => token.is_word(),
                _ => token.text == ".",
            };
            side.len() % 2 == 1 && side.iter().enumerate().all(fits)
        };
        let value = sides[sides.len() - 1];
        if sides.len() > 1 && is_path(sides[0]) && !value.is_empty() {
            let path = sides[0].iter().step_by(2).map(|token| token.text).collect();
            found.push(Definition { path, value });
        }
    }
    found
}

/// Keeps the file's own calls of the solution from running, and the reading of input for them. They
/// would crash or spin before any case had been tried, and leave their state behind.
pub fn without_trials(script: &str, call: &Call) -> String {
    let tokens = outermost(script, Dialect::JavaScript);
    let statements = statements(&tokens);
    let is_inert = |value: &[Token]| parameters(value).is_some() || value[0].text == "class";
    let is_solution =
        |name: &str| name == call.key || words_of(&call.holder).any(|word| word == name);
    let is_version = |name: &str| {
        name == call.key || Question::ALL.iter().any(|one| name.starts_with(one.function()))
    };
    // A property such as `.test` is not the file's own function of that name.
    let words = |tokens: &[Token]| {
        let (mut words, mut last) = (code_tokens(&script[span(tokens)]), "");
        words.retain(|&word| std::mem::replace(&mut last, word) != "." || is_version(word));
        words
    };

    // The solution, its other versions, and the functions that lead to them, such as a `main`.
    let all: Vec<_> = statements.iter().flat_map(|statement| definitions(statement)).collect();
    let mut callers = HashSet::from([call.key.as_str()]);
    loop {
        let known = callers.len();
        for definition in all.iter().filter(|one| is_inert(one.value)) {
            let name = definition.name();
            let is_caller = words(definition.value).iter().any(|word| callers.contains(word));
            if is_version(name) || (is_caller && !is_solution(name)) {
                callers.insert(name);
            }
        }
        if callers.len() == known {
            break;
        }
    }

    // Variables that were to hold its results, and those that hold it, such as a list of versions.
    let (mut results, mut holders) = (HashSet::new(), HashSet::new());
    let mut changes = Vec::new();
    for statement in statements {
        let (defined, used) = (definitions(statement), words(statement));
        let must_stay = |one: &Definition| is_inert(one.value) || is_solution(one.name());
        let mentions = |names: &HashSet<&str>| used.iter().any(|word| names.contains(word));
        let calls = used.windows(2).any(|pair| callers.contains(pair[0]) && pair[1] == "(");
        let code = &script[span(statement)];
        let reads_input = code.contains("readFileSync(") || code.contains("createInterface(");
        let is_plain = defined.is_empty();
        let is_trial = calls
            || reads_input
            || mentions(&results)
            || (is_plain && (mentions(&callers) || mentions(&holders)));
        if mentions(&callers) && !defined.iter().any(must_stay) {
            holders.extend(defined.iter().map(Definition::name));
        }
        // An object's methods may call the solution, which defining them does not.
        let is_trial = is_trial && !defined.iter().any(|one| one.value[0].opens('{'));
        if is_trial && !defined.iter().any(must_stay) {
            if matches!(statement[0].text, "var" | "let" | "const") {
                let declared = between_commas(&statement[1..]).into_iter();
                results.extend(declared.flat_map(|one| words_of(one[0].text)));
            }
            changes.push((span(statement), format!("if (false) {{ {code} }}")));
        }
    }
    edited(script, changes)
}

/// With those of the code that templates hold.
fn code_tokens(code: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for token in every_token(code, Dialect::JavaScript) {
        found.push(token.text);
        for (at, _) in token.text.match_indices("${").filter(|_| token.opens('`')) {
            let held = token.text[at + 2..].split('}').next().unwrap_or_default();
            found.extend(texts(&every_token(held, Dialect::JavaScript)));
        }
    }
    found
}

fn words_of(code: &str) -> impl Iterator<Item = &str> {
    every_token(code, Dialect::JavaScript).into_iter().filter(Token::is_word).map(|word| word.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_found_however_it_is_defined() {
        for (script, expected) in [
            ("function f(a, b, c) {} function g(a, b) {}", "f is { f }.f"),
            ("let n = 1, f = async (a, b, c, d = [1, 2]) => 0", "f is { f }.f"),
            ("f = function (a, b, c) {}\ng = function (a, b, c, d) {}", "f is { f }.f"),
            ("const findLadder = memoize(g)", "findLadder is { findLadder }.findLadder"),
            ("class A { n = 1\n constructor(a, b, c) {} f(a, b, c) {} }", "Af is new A().f"),
            ("const A = class { static f = (a, b, c) => 0; }", "Af is A.f"),
            ("A.prototype.f = function (a, b, c) {}", "Af is new A().f"),
            ("module.exports = { n: 1, f(a, b, c) {} }", "f is module.exports.f"),
            ("module.exports = function f(a, b, c) {}", "f is module.exports"),
            ("// function f(a, b, c) {}\n'function g(a, b, c) {}'", ""),
        ] {
            let found =
                candidates(script).into_iter().map(|Candidate { name, owner, call, .. }| {
                    format!("{owner}{name} is {}.{}", call.holder, call.key)
                });
            assert_eq!(found.collect::<String>(), expected, "{script}");
        }
    }

    #[test]
    fn only_statements_that_lead_to_the_solution_are_kept_from_running() {
        let kept = "function letters() { const result = []; return result }\n\
            const ALL = letters(); var f = (a, b, c) => f(a, b, c); f.cache = new Map()\n\
            function main() { f() }\nconst all = [f], n = a.main()\nfor (const c of ALL) note(c)\nmodule.exports = f\n";
        let trials = [
            "main()",
            "const lines = fs.readFileSync(0)",
            "const list = lines[1].split(' ')",
            "const result = f()",
            "for (const g of all) g()",
            "log(`is ${result}`)",
            "test('f', () => { expect(f()) })",
        ];
        let skipped = trials.map(|trial| format!("if (false) {{ {trial} }}"));
        let script = kept.to_owned() + &trials.join("\n");
        let call = &candidates(&script)[0].call;
        assert_eq!(without_trials(&script, call), kept.to_owned() + &skipped.join("\n"));
    }
}
