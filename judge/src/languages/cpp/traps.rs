//! Code that compiles in C++, where a `&` too few or too many changes what it does.

use super::super::Trap;
use super::super::signature::{Signature, closer};
use super::super::tokens::{self, Dialect, Token};
use crate::text::line_at;

/// Methods that change a container.
const CHANGES: [&str; 6] = ["insert", "emplace", "erase", "push", "push_back", "emplace_back"];

pub fn find(text: &str) -> Vec<Trap> {
    let tokens = tokens::split(text, Dialect::Cpp);
    let mut traps = Vec::new();
    for at in 1..tokens.len() {
        traps.extend(reference_to_popped(text, &tokens, at));
        traps.extend(changed_copy(text, &tokens, at));
    }
    traps
}

/// `auto& word = queue.front(); queue.pop();`
fn reference_to_popped(text: &str, tokens: &[Token], at: usize) -> Option<Trap> {
    if tokens[at] != "&" {
        return None;
    }
    let end = at + tokens[at..].iter().position(|token| *token == ";")?;
    let [.., equals, container, _, taken, _, _] = tokens[at..end] else { return None };
    let is_pop = |call: &[Token]| call[0].text == container.text && call[2].text.starts_with("pop");
    let is_alone = tokens[at + 1..end].iter().all(|token| *token != "&" && *token != "{");
    if equals != "="
        || !["front", "top", "back"].contains(&taken.text)
        || !is_alone
        || !tokens[end..].windows(3).any(is_pop)
    {
        return None;
    }
    let start = if tokens[at - 1] == "&" { tokens[at - 1].start } else { tokens[at].start };
    Some(Trap {
        line: line_at(text, start),
        mended: format!("{} {}", &text[..start], &text[tokens[at].end()..]),
        advice: format!(
            "The `&` makes a reference to `{}.{}()`, which the pop destroys or replaces. Remove \
             the `&`, so as to take a copy.",
            container.text, taken.text
        ),
    })
}

/// A parameter or a loop's variable that is taken by value, and then changed. `at` is a bracket
/// that opens the parameters or the loop's head.
fn changed_copy(text: &str, tokens: &[Token], at: usize) -> Vec<Trap> {
    let Some(end) = closer(tokens, at).filter(|_| tokens[at] == "(") else { return Vec::new() };
    let body = closer(tokens, end + 1).filter(|_| tokens[end + 1] == "{");
    let body = body.map_or(&[][..], |body_end| &tokens[end + 1..body_end]);
    let (declarations, owner) = if tokens[at - 1] == "for" {
        let colon = tokens[at..end].iter().position(|token| *token == ":");
        (Vec::from_iter(colon.map(|colon| &tokens[at + 1..at + colon])), "the element")
    } else {
        let parameters = Signature::of(&tokens[at - 1..=end]).map(|one| one.parameters);
        let mut parameters = parameters.unwrap_or_default();
        parameters.retain(|parameter| matches!(parameter, [.., class, _] if *class == ">"));
        (parameters, "the caller's")
    };
    let mut traps = Vec::new();
    for declaration in declarations {
        if let [.., class, name] = declaration
            && (class.is_word() || *class == ">")
            && name.is_word()
            && is_changed(name.text, body)
        {
            traps.push(Trap {
                line: line_at(text, name.start),
                mended: format!("{}&{}", &text[..class.end()], &text[class.end()..]),
                advice: format!(
                    "`{0}` is a copy, so changing it leaves {owner} as it was. Declare it as a \
                     reference, `&{0}`.",
                    name.text
                ),
            });
        }
    }
    traps
}

fn is_changed(name: &str, body: &[Token]) -> bool {
    (0..body.len()).filter(|&at| body[at] == name).any(|mut at| {
        while body.get(at + 1).is_some_and(|next| *next == "[") {
            at = closer(body, at + 1).unwrap_or(body.len() - 1);
        }
        match &body[at + 1..] {
            [dot, method, ..] if *dot == "." => CHANGES.contains(&method.text),
            [first, second, ..] => *first == "=" && *second != "=",
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trap_is_mended() {
        for (code, expected) in [
            ("auto&[a, b] = q.top(); q.pop();", "auto [a, b] = q.top(); q.pop();"),
            ("auto&& a = q.back(); q.pop_back();", "auto  a = q.back(); q.pop_back();"),
            ("for (char c : w) { c = 'a'; }", "for (char& c : w) { c = 'a'; }"),
            ("int f(set<S> s) { s.erase(w); }", "int f(set<S>& s) { s.erase(w); }"),
            ("int f(vector<int> d) { d[i] = 1; }", "int f(vector<int>& d) { d[i] = 1; }"),
        ] {
            let mended: Vec<String> = find(code).into_iter().map(|trap| trap.mended).collect();
            assert_eq!(mended, [expected]);
        }
    }

    #[test]
    fn sound_code_and_broken_code_have_none() {
        for code in [
            "auto a = q.front(); q.pop(); auto& b = v.back();",
            "for (char& c : w) { c = 'a'; } for (char c : w) { if (c == 'a') f(); }",
            "int f(set<S>& s, set<S> t, int n) { s.erase(w); t.count(w); n = 1; }",
            "int f(set<S> s) { s[",
            "f()",
        ] {
            assert!(find(code).is_empty(), "{code}");
        }
    }
}
