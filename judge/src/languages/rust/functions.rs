//! Lists a Rust file's functions, and writes the call of the chosen one.

use super::adapt::{is_impl, is_test};
use crate::build::function::{Candidate, keep_fitting};
use crate::languages::outline::{Item, MAX_NESTING, items, mentions};
use crate::languages::signature::{closer, parameters};
use crate::languages::tokens::Token;
use crate::problem::Question;

pub struct Function<'a> {
    pub name: Token<'a>,
    /// The function itself if it is free, and else its `impl`.
    pub item: Item<'a>,
    pub is_in_module: bool,
    has_receiver: bool,
    /// The types of the two words and the list.
    types: [&'a [Token<'a>]; 3],
    returned: &'a [Token<'a>],
}

/// A type's own function comes before a trait's of the same name, which usually calls it.
pub fn candidates<'a>(top_level: &[Item<'a>]) -> Vec<Candidate<Function<'a>>> {
    let mut found = Vec::new();
    collect(top_level, 0, &mut found);
    keep_fitting(&mut found, Function::fits);
    found.sort_by_key(|candidate| {
        is_impl(&candidate.call.item) && mentions(candidate.call.item.head, "for")
    });
    found
}

fn collect<'a>(scope: &[Item<'a>], depth: usize, found: &mut Vec<Candidate<Function<'a>>>) {
    for item in scope.iter().filter(|item| !is_test(item)) {
        let members = items(item.body.unwrap_or_default());
        if is_impl(item) {
            let members = members.iter().filter(|member| !is_test(member));
            found.extend(members.filter_map(|member| candidate(member, item, depth)));
        } else if item.named_after(&["mod"]).is_none() {
            found.extend(candidate(item, item, depth));
        } else if depth < MAX_NESTING {
            collect(&members, depth + 1, found);
        }
    }
}

fn candidate<'a>(
    function: &Item<'a>,
    item: &Item<'a>,
    depth: usize,
) -> Option<Candidate<Function<'a>>> {
    function.body?;
    let keyword = function.head.iter().position(|token| *token == "fn")?;
    let (&name, rest) = function.head[keyword + 1..].split_first()?;
    let open = outside_angles(rest).find(|&at| rest[at] == "(")?;
    let close = closer(rest, open)?;
    let mut parameters = parameters(&rest[open + 1..close]);
    let has_receiver = mentions(parameters.first()?, "self");
    parameters.drain(..usize::from(has_receiver));
    let type_of = |parameter: &'a [Token<'a>]| parameter.splitn(2, |token| *token == ":").last();
    let types: Vec<_> = parameters.into_iter().filter_map(type_of).collect();

    let returned = rest[close + 1..].split(|token| *token == "where").next()?;
    let returns = match returned.iter().filter(|token| **token == "Vec").count() {
        0 => None,
        1 => Some(Question::One),
        _ => Some(Question::All),
    };
    let call = Function {
        name,
        item: *item,
        is_in_module: depth > 0,
        has_receiver,
        types: types.try_into().ok()?,
        returned,
    };
    let owner = owner(item).last().copied().unwrap_or_default().into();
    Some(Candidate { name: name.text.into(), owner, returns, call })
}

/// The positions of the tokens that are not between `<` and `>`.
fn outside_angles(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..tokens.len()).filter(move |&at| {
        depth += i32::from(tokens[at] == "<");
        let is_outside = depth == 0;
        depth -= i32::from(tokens[at] == ">");
        is_outside
    })
}

/// The segments of the path of an `impl`'s type, or none for a free function.
fn owner<'a>(item: &Item<'a>) -> Vec<&'a str> {
    if !is_impl(item) {
        return Vec::new();
    }
    let mut path = Vec::new();
    for token in outside_angles(item.head).map(|at| item.head[at]) {
        match token.text {
            "impl" | "for" => path.clear(),
            "where" => break,
            _ if token.is_word() => path.push(token.text),
            _ => {}
        }
    }
    path
}

impl Function<'_> {
    fn fits(&self) -> bool {
        let has = |tokens, names: &[&str]| names.iter().any(|name| mentions(tokens, name));
        let [begin, end, list] = self.types;
        let is_never_given = |tokens| has(tokens, &["usize", "i32", "u8", "char", "HashMap"]);
        let is_collection = |tokens| has(tokens, &["Vec", "[", "HashSet", "VecDeque"]);
        !self.types.into_iter().any(is_never_given)
            && !is_collection(begin)
            && !is_collection(end)
            && !matches!(list, [.., last] if *last == "str" || *last == "String")
    }

    /// An `impl` of the trait that `main` calls. It goes beside the function, where even a private one in a
    /// private module can be called.
    pub fn call(&self) -> String {
        let mut owner = owner(&self.item);
        if owner.first() == Some(&"super") && !self.is_in_module {
            owner[0] = "crate";
        }
        let (owner, name) = (owner.join("::"), self.name.text);
        let function = match (owner.is_empty(), self.has_receiver) {
            (true, _) => format!("self::{name}"),
            (false, false) => format!("{owner}::{name}"),
            (false, true) => format!("{owner} {{}}.{name}"),
        };
        let is_borrowed = |tokens: &[Token]| tokens.first().is_some_and(|first| *first == "&");
        let [begin, end, list] = self.types.map(|one| if is_borrowed(one) { "&mut " } else { "" });
        let collections = ["HashSet", "BTreeSet", "VecDeque"];
        let collection = match collections.iter().find(|name| mentions(self.types[2], name)) {
            Some(name) => format!("collections::{name}"),
            None => "vec::Vec".into(),
        };
        let holds_slices = mentions(self.types[2], "str") && !mentions(self.types[2], "AsRef");
        let word = if holds_slices { "&str" } else { "::std::string::String" };
        // An answer cannot borrow from the arguments, which end with the call.
        let lists = self.returned.iter().filter(|token| **token == "Vec").count();
        let owned = ".iter().map(|word| word.to_string()).collect::<Vec<_>>()";
        let owned = match (lists, mentions(self.returned, "&")) {
            (1, true) => owned.into(),
            (2, true) => format!(".iter().map(|ladder| ladder{owned}).collect::<Vec<_>>()"),
            _ => String::new(),
        };
        format!(
            "impl crate::LadderCall for () {{
    fn ladder_call(begin: &str, end: &str, list: ::std::vec::Vec<&str>) -> ::std::string::String {{
        let (mut begin, mut end) = (begin.to_owned(), end.to_owned());
        let mut list: ::std::{collection}<{word}> = list.into_iter().map(|word| word.into()).collect();
        crate::ladder_driver::timed(move || {function}({begin}begin, {end}end, {list}list){owned})
    }}
}}
"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::tokens::{Dialect, split};

    #[test]
    fn functions_that_can_take_two_words_and_a_list_are_listed() {
        let f = "fn f(a: &str, b: String, c: &[String]) {}";
        for (text, expected) in [
            (format!("#[cfg(not(test))] pub(crate) {f}"), ".f"),
            (format!("mod a {{ impl<'a> T<u8> for b::S<'a> where A: B {{ {f} }} }}"), "S.f"),
            (format!("#[cfg(test)] mod a {{ {f} }} trait T {{ {f} }}"), ""),
            ("impl S { fn f<T: Fn(u8) -> u8>(&self, a: T, b: T, c: Vec<T>) {} }".into(), "S.f"),
            ("fn f(a: &str, b: &str, c: usize) {} fn g(a: &str, b: &str, c: &str) {}".into(), ""),
            ("fn ladder_length(a: i32, b: i32, c: i32) {}".into(), ".ladder_length"),
            ("fn f(a: A, b: B, c: C".into(), ""),
        ] {
            let tokens = split(&text, Dialect::Rust);
            let name = |one: &Candidate<Function>| format!("{}.{}", one.owner, one.name);
            let listed: Vec<String> = candidates(&items(&tokens)).iter().map(name).collect();
            assert_eq!(listed.join(" "), expected, "{text}");
        }
    }
}
