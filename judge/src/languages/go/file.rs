//! A Go file, and what must change for it to compile with the driver.

use std::ops::Range;

use crate::build::function::Candidate;
use crate::languages::statements::{
    Dialect, Token, between_commas, edited, outermost, span, statements, texts,
};
use crate::problem::Question;
use crate::text::line_at;

/// What LeetCode imports for a file that uses it.
const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring context errors \
    fmt hash/fnv io log maps math math/big math/bits math/rand os reflect regexp runtime slices sort \
    strconv strings sync sync/atomic time unicode unicode/utf8 unsafe";

pub struct File<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    added_imports: Vec<&'static str>,
    set_aside: Vec<Range<usize>>,
    /// The imports that were set aside because they cannot be had, and the name that each gives.
    pub missing_imports: Vec<(String, String)>,
}

pub struct Call {
    /// The function's name for the debugger.
    pub symbol: String,
    /// Statements that call it on `begin`, `end` and `words`, and return its results.
    pub code: String,
}

struct Function<'a> {
    name: &'a str,
    receiver: &'a str,
    parameters: Vec<String>,
    results: String,
}

impl<'a> File<'a> {
    pub fn new(text: &'a str) -> Self {
        let tokens = outermost(text, Dialect::Go);
        Self { text, tokens, added_imports: vec![], set_aside: vec![], missing_imports: vec![] }
    }

    /// The file as part of package `main`, with its places given as in a file of this name.
    pub fn adapted(&self, name: &str) -> String {
        let mut changes: Vec<_> =
            self.set_aside.iter().map(|one| (one.clone(), String::new())).collect();
        for statement in statements(&self.tokens) {
            match texts(statement)[..] {
                ["package", _] => changes.push((span(statement), String::new())),
                ["func", "main", ..] => changes.push((statement[1].range(), "_".into())),
                _ => {}
            }
        }
        let body = edited(self.text, changes).replace("//go:build", "//        ");
        let imports: String =
            self.added_imports.iter().map(|path| format!("; import {path:?}")).collect();
        format!("package main{imports}\n//line {name}:1:1\n{body}")
    }

    /// Acts on one of the compiler's errors, if LeetCode would not have had it, and says whether it did.
    pub fn mend(&mut self, line: usize, error: &str) -> bool {
        let undefined = error.strip_prefix("undefined: ");
        if let Some(path) = PACKAGES.split(' ').find(|path| path.rsplit('/').next() == undefined)
            && self.text.contains(&format!("{}.", undefined.unwrap_or_default()))
            && !self.added_imports.contains(&path)
            && !self.missing_imports.iter().any(|(_, name)| Some(name.as_str()) == undefined)
        {
            self.added_imports.push(path);
            return true;
        }
        let is_here = |tokens: &[Token]| {
            let Range { start, end } = span(tokens);
            (line_at(self.text, start)..=line_at(self.text, end)).contains(&line)
        };
        let mut needless = Vec::new();
        for statement in statements(&self.tokens).into_iter().filter(|one| is_here(one)) {
            let is_a_test = |name: &str| {
                ["Test", "Benchmark", "Example"].iter().any(|start| name.starts_with(start))
            };
            match texts(statement)[..] {
                ["import", ..] => {
                    let listed = statement.get(1).map(Token::inside).unwrap_or_default();
                    let imports =
                        if listed.is_empty() { vec![statement] } else { statements(&listed) };
                    for import in imports.into_iter().filter(|one| is_here(one)) {
                        let path = import[import.len() - 1].text.trim_matches(['"', '`']);
                        if error.contains(path) && !error.contains("syntax error") {
                            let Range { start, end } = span(import);
                            let has_semicolon = self.text[end..].starts_with(';');
                            needless.push(start..end + usize::from(has_semicolon));
                            if !error.contains("not used") {
                                self.missing_imports.push((path.into(), name_given(import, path)));
                            }
                        }
                    }
                }
                // These may use the rest of their author's project. An unclosed one hides other code.
                ["func", name, ..]
                    if (name == "main" || is_a_test(name)) && !error.contains("syntax error") =>
                {
                    needless.push(span(statement));
                }
                _ => {}
            }
        }
        needless.retain(|range| !self.set_aside.contains(range));
        self.set_aside.extend_from_slice(&needless);
        !needless.is_empty()
    }

    /// Takes back an import of ours that this Go lacks, or that only code now set aside used.
    pub fn withdraw_import(&mut self, messages: &str) -> bool {
        let is_absent = |path: &str| messages.contains(&format!("package {path} is not in"));
        let is_unused = |path: &str| {
            let quoted = format!("{path:?}");
            messages.lines().any(|error| error.contains(&quoted) && error.contains("not used"))
        };
        let found = self.added_imports.iter().position(|path| is_absent(path) || is_unused(path));
        let Some(path) = found.map(|index| self.added_imports.remove(index)) else { return false };
        self.missing_imports.push((path.into(), path.into()));
        true
    }

    pub fn declares(&self, name: &str) -> bool {
        self.tokens
            .windows(2)
            .any(|pair| matches!(pair[0].text, "func" | "var") && pair[1].text == name)
    }

    pub fn candidates(&self) -> Vec<Candidate<Call>> {
        statements(&self.tokens).into_iter().filter_map(function).filter_map(candidate).collect()
    }
}

fn name_given(import: &[Token], path: &str) -> String {
    match import {
        [.., alias, _] if alias.text != "import" => alias.text.into(),
        _ => path.rsplit('/').next().unwrap_or(path).into(),
    }
}

fn function<'a>(statement: &[Token<'a>]) -> Option<Function<'a>> {
    let (receiver, name, rest) = match statement {
        [func, receiver, name, rest @ ..] if func.text == "func" && receiver.opens('(') => {
            (receiver.inside().last()?.text, name, rest)
        }
        [func, name, rest @ ..] if func.text == "func" => ("", name, rest),
        [var, name, _, func, rest @ ..] if var.text == "var" && func.text == "func" => {
            ("", name, rest)
        }
        _ => return None,
    };
    let [parameters, results @ .., _body] = rest else { return None };
    let results = match results {
        [group] if group.opens('(') => types(group).join(","),
        _ => texts(results).concat(),
    };
    Some(Function { name: name.text, receiver, parameters: types(parameters), results })
}

/// The type of each item in a list such as `(a, b string, c []string)` or `(string, int)`.
fn types(group: &Token) -> Vec<String> {
    let inside = group.inside();
    let items = between_commas(&inside);
    let is_named = |item: &[Token]| item.len() > 1 && item[0].is_word() && item[0].text != "map";
    let has_names = items.iter().any(|item| is_named(item));
    let mut types: Vec<String> = Vec::new();
    for item in items.iter().rev() {
        types.push(match types.last() {
            Some(shared) if has_names && item.len() == 1 => shared.clone(),
            _ => texts(&item[usize::from(is_named(item))..]).concat(),
        });
    }
    types.reverse();
    types
}

fn candidate(
    Function { name, receiver, parameters, results }: Function,
) -> Option<Candidate<Call>> {
    let [begin, end, list] = &parameters[..] else { return None };
    if begin != "string" || end != "string" {
        return None;
    }
    let words = match list.as_str() {
        "[]string" => "words",
        "...string" => "words...",
        "map[string]bool" => "ladderDriver.Set(words, true)",
        "map[string]struct{}" => "ladderDriver.Set(words, struct{}{})",
        _ => return None,
    };
    let (symbol, callee) = match receiver {
        "" => (name.to_owned(), name.to_owned()),
        _ => (format!("{receiver}.{name}"), format!("new({receiver}).{name}")),
    };
    let call = format!("{callee}(begin, end, {words})");
    let code = match results.as_str() {
        "" => format!("{call}; return nil"),
        _ => format!("return ladderDriver.Results({call})"),
    };
    let returns = match results.as_str() {
        "[]string" => Some(Question::One),
        "[][]string" => Some(Question::All),
        _ => None,
    };
    Some(Candidate {
        name: name.into(),
        owner: receiver.into(),
        returns,
        call: Call { symbol, code },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_of_two_words_and_a_list_is_found_however_it_is_declared() {
        for (text, call) in [
            ("func f(a, b string, c []string) (n int) {}", "Results(f(begin, end, words))"),
            (
                "func (s *S) f(a string, b string,\nc ...string,\n) {}",
                "new(S).f(begin, end, words...);",
            ),
            ("var f = func(a, b string, c map[string]bool) int {}", "Set(words, true)"),
            ("func f(string, string, []string) [][]string {}", "Results(f(begin, end, words))"),
        ] {
            assert!(File::new(text).candidates()[0].call.code.contains(call), "{text}");
        }
        let others = "func f(a, b string) {}\nfunc g(a, b, c string) {}\n// func h(a, b string, c []string) {}";
        assert!(File::new(others).candidates().is_empty());
    }

    #[test]
    fn only_what_the_compiler_objects_to_is_changed() {
        let text = "package p\nimport (\n\"os\"\n\"fmt\"\n)\nfunc f() { sort.X() }\nfunc main() {\ng()\n}\n";
        let mut file = File::new(text);
        assert!(file.mend(3, "\"os\" imported and not used") && file.mend(6, "undefined: sort"));
        assert!(!file.mend(6, "undefined: sort") && !file.mend(6, "undefined: list"));
        assert!(!file.mend(8, "syntax error: unexpected EOF") && file.mend(8, "undefined: g"));
        let expected = "package main; import \"sort\"\n//line a.go:1:1\n\
            \nimport (\n\n\"fmt\"\n)\nfunc f() { sort.X() }\n\n\n\n";
        assert_eq!(file.adapted("a.go"), expected);
    }
}
