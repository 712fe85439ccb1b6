//! Finds the functions that could be the solution, and edits a file so that the driver can call it.

use super::super::outline::{Edits, Item, MAX_NESTING, items, mentions};
use super::super::signature::Signature;
use super::super::tokens::{self, Dialect, Token};
use crate::build::function::Candidate;
use crate::text::line_at;

/// Test libraries, and what is included to keep a console window open.
const NOT_SUPPLIED: [&str; 5] = ["gtest", "catch", "doctest", "conio.h", "windows.h"];
const TEST_MACROS: [&str; 4] = ["TEST", "TEST_F", "TEST_P", "TEST_CASE"];
/// What the list of words may be. Of two overloads, the earlier is called.
const LISTS: [&str; 5] = ["vector", "unordered_set", "set", "deque", "list"];
const NUMBERS: [&str; 7] = ["int", "long", "short", "size_t", "bool", "char", "double"];

pub struct Function {
    /// Such as `::Solution().ladderLength`.
    pub callee: String,
    /// Such as `Solution::ladderLength`.
    pub name: String,
    pub list: &'static str,
    pub line: usize,
}

pub fn candidates(text: &str) -> Vec<Candidate<Function>> {
    let tokens = tokens::split(text, Dialect::Cpp);
    let mut found = Vec::new();
    find_functions(text, &items(&tokens), "", None, &mut found);
    found.sort_by_key(|function| LISTS.iter().position(|list| *list == function.call.list));
    found
}

/// If `scope` is the body of a class, `class` has whether it starts out public, and its name.
fn find_functions(
    text: &str,
    scope: &[Item],
    path: &str,
    class: Option<(bool, &str)>,
    found: &mut Vec<Candidate<Function>>,
) {
    let (mut is_public, owner) = class.unwrap_or((true, ""));
    for item in scope {
        for label in item.head.chunks_exact(2).take_while(|pair| pair[1] == ":") {
            is_public = label[0] == "public";
        }
        if let Some(signature) = Signature::of(item.head) {
            let name = signature.name.text;
            let is_declared_elsewhere = signature.before.last().is_some_and(|last| *last == "::");
            // A private function is a helper, unless its name shows that `public:` was forgotten.
            let is_callable = is_public || name.to_lowercase().contains("ladder");
            if let Some(list) = list_taken(&signature.parameters)
                && is_callable
                && !is_declared_elsewhere
                && name != owner
            {
                let callee = match owner {
                    "" => format!("::{path}{name}"),
                    _ => format!("::{}().{name}", path.trim_end_matches("::")),
                };
                let line = line_at(text, signature.name.start);
                let call = Function { callee, name: format!("{path}{name}"), list, line };
                let returns = signature.returns();
                found.push(Candidate { name: name.into(), owner: owner.into(), returns, call });
            }
        } else if let (Some(body), true) = (item.body, path.matches("::").count() < MAX_NESTING) {
            if let Some(name) = item.named_after(&["class", "struct"]) {
                let class = Some((mentions(item.head, "struct"), name));
                find_functions(text, &items(body), &format!("{path}{name}::"), class, found);
            } else if let Some(at) = item.head.iter().rposition(|token| *token == "namespace") {
                let names = item.head[at + 1..].iter().filter(|token| token.is_word());
                let names: String = names.map(|token| format!("{}::", token.text)).collect();
                find_functions(text, &items(body), &format!("{path}{names}"), None, found);
            }
        }
    }
}

/// The collection, if the parameters could be two words and a list. An alias could be anything, so
/// this looks for what rules a parameter out.
fn list_taken(parameters: &[&[Token]]) -> Option<&'static str> {
    let [begin, end, list, rest @ ..] = parameters else { return None };
    let has_any = |tokens: &[Token], words: &[&str]| words.iter().any(|one| mentions(tokens, one));
    let is_word = |tokens| !has_any(tokens, &NUMBERS) && !has_any(tokens, &["<", "*", "[", "("]);
    let opener = list.iter().position(|token| *token == "<");
    let collection = match opener {
        Some(at) if list.iter().filter(|token| **token == "<").count() == 1 => {
            LISTS.into_iter().find(|name| list[..at].last().is_some_and(|last| last == name))?
        }
        None if !has_any(list, &["string", "string_view", "*"]) => LISTS[0],
        _ => return None,
    };
    let are_optional = rest.iter().all(|parameter| mentions(parameter, "="));
    (is_word(begin) && is_word(end) && !has_any(list, &NUMBERS) && are_optional)
        .then_some(collection)
}

/// Declares `Solution` for a file that only defines its methods, as on InterviewBit. The class
/// shares a line with the first of them, so that no line moves.
pub fn with_class_declared(text: &str) -> String {
    let tokens = tokens::split(text, Dialect::Cpp);
    let (mut members, mut start) = (String::new(), None);
    for item in items(&tokens) {
        if item.named_after(&["class", "struct"]) == Some("Solution") {
            return text.into();
        }
        if let Some(signature) = Signature::of(item.head)
            && let [returned @ .., class, colons] = signature.before
            && (class.text, colons.text) == ("Solution", "::")
        {
            start.get_or_insert(item.head[0].start);
            let rest = &item.head[signature.before.len()..];
            members.extend(returned.iter().chain(rest).flat_map(|token| [token.text, " "]));
            members.push(';');
        }
    }
    let Some(start) = start else { return text.into() };
    format!("{}struct Solution {{ {members} }}; {}", &text[..start], &text[start..])
}

/// The file without its `main`, whose place the driver takes. `bits/stdc++.h` goes too: the prelude
/// stands in for it at half the cost, and only GCC has it.
pub fn without_main(text: &str, keeps_every_header: bool) -> String {
    let tokens = tokens::split(text, Dialect::Cpp);
    let mut edits = Edits::new(text);
    for token in &tokens {
        if !keeps_every_header && header(token).is_some_and(|name| name.contains("bits/stdc++.h")) {
            edits.blank(&[*token]);
        }
    }
    for main in items(&tokens).iter().filter(|item| is_main(item)) {
        blank_code(&mut edits, main);
    }
    edits.apply()
}

/// Blanks what belongs to the rest of the author's project: its headers, its tests, and a `main`
/// in a namespace. It also gives each header's line and name.
pub fn set_aside(text: &str) -> (String, Vec<(usize, String)>) {
    let tokens = tokens::split(text, Dialect::Cpp);
    let (mut edits, mut headers) = (Edits::new(text), Vec::new());
    for token in &tokens {
        if let Some(header) = header(token)
            && (header.starts_with('"') || NOT_SUPPLIED.iter().any(|name| header.contains(name)))
        {
            let name = header.split(['"', '<', '>']).nth(1).unwrap_or_default();
            headers.push((line_at(text, token.start), name.into()));
            edits.blank(&[*token]);
        }
    }
    let mut pending = items(&tokens);
    while let Some(item) = pending.pop() {
        if is_main(&item) || item.head.first().is_some_and(|one| TEST_MACROS.contains(&one.text)) {
            blank_code(&mut edits, &item);
        } else if mentions(item.head, "namespace") {
            pending.extend(items(item.body.unwrap_or_default()));
        }
    }
    (edits.apply(), headers)
}

fn header<'a>(token: &Token<'a>) -> Option<&'a str> {
    Some(token.text.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim())
}

fn is_main(item: &Item) -> bool {
    let is_free = |signature: &Signature| signature.before.last().is_none_or(|last| *last != "::");
    item.body.is_some()
        && Signature::of(item.head).is_some_and(|one| one.name == "main" && is_free(&one))
}

/// Directives stay, since an `#if` in a function may end outside it.
fn blank_code(edits: &mut Edits, function: &Item) {
    for run in function.tokens.split(|token| token.text.starts_with('#')) {
        edits.blank(run);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn callees(text: &str) -> Vec<String> {
        let shown = |Function { callee, list, .. }| format!("{callee} {list}");
        candidates(text).into_iter().map(|found| shown(found.call)).collect()
    }

    #[test]
    fn only_functions_of_two_words_and_a_list_are_candidates() {
        let text = "namespace a::b { class C { int hidden(S a, S b, vector<S> c);
            public: C(S a, S b, vector<S> c);
            int sets(S a, S b, const std::set<S>& c);
            int extra(S a, S b, Words& list, int depth = 0);
            int needs(S a, S b, Words& list, int depth);
            int numbers(int a, int b, vector<int> c);
            int strings(string a, string b, string c);
            int maps(S a, S b, map<S, S> c); }; }";
        assert_eq!(callees(text), ["::a::b::C().extra vector", "::a::b::C().sets set"]);
    }

    #[test]
    fn a_class_is_declared_only_where_there_is_none() {
        let method = "\nint Solution::solve(S a,\nS b, vector<S> &c) { return 0; }";
        let declared = with_class_declared(method);
        assert_eq!(callees(&declared), ["::Solution().solve vector"]);
        assert_eq!(declared.lines().count(), method.lines().count());
        let whole = format!("class Solution {{}};{method}");
        assert_eq!(with_class_declared(&whole), whole);
    }

    #[test]
    fn only_the_global_main_must_go() {
        let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = "namespace n { int main() {} }\nsigned int main() {\n#if A\nf();\n#endif\n}";
        assert_eq!(words(without_main(text, false)), "namespace n { int main() {} } #if A #endif");
        assert_eq!(words(set_aside(text).0), "namespace n { } #if A #endif");
    }
}
