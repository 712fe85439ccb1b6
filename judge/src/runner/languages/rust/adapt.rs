//! Makes a Rust file stand alone, without the crate and the tests around it, and writes the call.

use crate::runner::function::{self, Choice};
use crate::runner::languages::outline::{Edits, Item, MAX_NESTING, items, mentions};
use crate::runner::languages::tokens::{self, Dialect, Token};
use crate::runner::{RunError, Source};

/// Lets a file without the function be compiled for its errors.
pub const NO_CALL: &str = "pub mod ladder_call { pub fn call(_: &str, _: &str, _: Vec<&str>) -> String { String::new() } }";
const DEFINERS: [&str; 9] =
    ["struct", "enum", "mod", "trait", "type", "fn", "const", "static", "union"];

struct Candidate<'a> {
    /// Empty for a free function.
    owner: &'a str,
    /// The modules around the owner's definition, each followed by `::`.
    modules: String,
    name: &'a str,
    parameters: Vec<&'a [Token<'a>]>,
    /// The `impl` of a trait that the file does not define, if the function is in one.
    foreign_impl: Option<Item<'a>>,
}

struct File<'a> {
    tokens: &'a [Token<'a>],
    /// What the top level defines.
    defined: Vec<&'a str>,
    edits: Edits<'a>,
    candidates: Vec<Candidate<'a>>,
}

pub struct Adapted {
    pub text: String,
    pub call: Result<(String, Choice), RunError>,
    pub notes: Vec<String>,
}

pub fn adapt(source: &Source) -> Adapted {
    let text = &source.submitted();
    let tokens = tokens::split(text, Dialect::Rust);
    let top_level = items(&tokens);
    let defined = top_level.iter().filter(|item| !is_impl(item) && !is_test(item));
    let defined = defined.filter_map(|item| {
        item.head.windows(2).find(|pair| DEFINERS.contains(&pair[0].text) && pair[1] != "fn")
    });
    let mut file = File {
        tokens: &tokens,
        defined: defined.map(|pair| pair[1].text).collect(),
        edits: Edits::new(text),
        candidates: Vec::new(),
    };
    file.scan(&top_level, "");

    // An inherent function is what a trait's function of the same name would call.
    file.candidates.sort_by_key(|candidate| candidate.foreign_impl.is_some());
    let listed: Vec<_> = file
        .candidates
        .iter()
        .map(|call| function::Candidate {
            name: call.name.into(),
            owner: call.owner.into(),
            returns: None,
            call,
        })
        .collect();
    let chosen = source.choose(&listed);
    for candidate in &file.candidates {
        if let Some(item) = candidate.foreign_impl {
            let is_chosen =
                chosen.as_ref().is_ok_and(|(chosen, _)| std::ptr::eq(chosen.call, candidate));
            file.edits.blank(if is_chosen { trait_and_for(&item) } else { item.tokens });
        }
    }

    let mut text = file.edits.apply();
    let count = |mark| tokens.iter().filter(|token| **token == mark).count();
    // After an unclosed brace, more text would only move the compiler's error off the user's file.
    if count("{") == count("}") {
        if !file.defined.contains(&"Solution") {
            text.push_str("pub struct Solution;");
        }
        text.push_str(r#"include!("ladder_call.rs");"#);
    }
    Adapted {
        text,
        call: chosen.map(|(chosen, choice)| (call(chosen.call), choice)),
        notes: file.edits.notes,
    }
}

impl<'a> File<'a> {
    fn scan(&mut self, scope: &[Item<'a>], modules: &str) {
        for item in scope {
            let (attributes, code) = split_attributes(item.tokens);
            if is_test(item) || (item.named_after(&["fn"]) == Some("main") && modules.is_empty()) {
                self.edits.blank(item.tokens);
            } else if mentions(item.head, "use") || item.named_after(&["extern"]) == Some("crate") {
                self.imports(item, code, modules);
            } else if let (Some(module), Some(body)) = (item.named_after(&["mod"]), item.body) {
                if modules.matches("::").count() < MAX_NESTING {
                    self.scan(&items(body), &format!("{modules}{module}::"));
                }
                continue;
            } else if let Some(module) = item.named_after(&["mod"]) {
                self.edits.drop_import(item.tokens, module);
            } else if code.is_empty() && mentions(attributes, "!") {
                self.edits.blank(item.tokens);
            } else if is_impl(item) {
                self.scan_impl(item, scope, modules);
            } else if !mentions(item.head, "trait") {
                self.consider(item, "", modules, None);
            }
            self.reroot_paths(item, modules);
        }
    }

    fn scan_impl(&mut self, item: &Item<'a>, scope: &[Item<'a>], modules: &str) {
        let owner = item.head.last().map_or("", |token| token.text);
        let is_defined_here =
            scope.iter().any(|other| other.named_after(&["struct", "enum"]) == Some(owner));
        let is_foreign = matches!(trait_and_for(item), [root, _, name, _] if (*root == "super" || *root == "crate") && (*name == owner || !self.defined.contains(&name.text)));
        for member in items(item.body.unwrap_or_default()) {
            if is_test(&member) {
                self.edits.blank(member.tokens);
            }
            self.consider(
                &member,
                owner,
                if is_defined_here { modules } else { "" },
                is_foreign.then_some(*item),
            );
        }
    }

    fn consider(
        &mut self,
        item: &Item<'a>,
        owner: &'a str,
        modules: &str,
        foreign_impl: Option<Item<'a>>,
    ) {
        if let Some((name, parameters)) = item.solution_signature()
            && item.named_after(&["fn"]) == Some(name)
            && parameters.iter().filter(|parameter| !mentions(parameter, "self")).count() == 3
        {
            self.candidates.push(Candidate {
                owner,
                modules: modules.into(),
                name,
                parameters,
                foreign_impl,
            });
        }
    }

    fn imports(&mut self, item: &Item<'a>, code: &'a [Token<'a>], modules: &str) {
        let place = |keyword| code.iter().position(|token| *token == keyword);
        match &code[place("use").or_else(|| place("crate")).map_or(0, |at| at + 1)..] {
            // `use {a::b, c::{d, e}};` is an import for each part.
            [open, parts @ .., _, _] if *open == "{" => {
                let mut depth = 0;
                let ends_part = |token: &Token| {
                    depth += i32::from(*token == "{") - i32::from(*token == "}");
                    depth == 0 && *token == ","
                };
                parts.split_inclusive(ends_part).for_each(|part| self.import(part, part, modules));
            }
            path => self.import(item.tokens, path, modules),
        }
    }

    /// Removes `whole` if its path leads to the rest of the author's crate, or to another crate.
    fn import(&mut self, whole: &[Token<'a>], path: &[Token<'a>], modules: &str) {
        let mut path = path.iter().filter(|token| token.is_word());
        let (Some(root), second) = (path.next(), path.next()) else { return };
        let is_defined = |token: &Token| self.defined.contains(&token.text);
        match root.text {
            "std" | "core" | "alloc" | "self" => {}
            "super" | "crate" if !modules.is_empty() => {}
            "super" | "crate"
                if second.is_some_and(is_defined)
                    && whole.iter().filter(|token| **token == "::").count() > 1 => {}
            "super" | "crate" => self.edits.blank(whole),
            // A name that ends another import, as `collections` does in `use std::collections;`.
            name if self.tokens.windows(3).any(|three| {
                three[1] == name
                    && three[2] != "::"
                    && ["::", ",", "{", "as", "mod", "enum"].contains(&three[0].text)
            }) => {}
            name if name.starts_with(char::is_uppercase) => {}
            name => self.edits.drop_import(whole, name),
        }
    }

    /// The file is a module here, so paths from its old crate's root or parent now start at itself.
    fn reroot_paths(&mut self, item: &Item, modules: &str) {
        for pair in item.tokens.windows(2).filter(|pair| pair[1] == "::") {
            if pair[0] == "crate" || (pair[0] == "super" && modules.is_empty()) {
                self.edits.replace(&pair[0], "crate::ladder_solution");
            }
        }
    }
}

fn is_impl(item: &Item) -> bool {
    mentions(item.head, "impl") && !mentions(item.head, "fn")
}

/// The `Trait for` of an `impl`, or nothing.
fn trait_and_for<'a>(item: &Item<'a>) -> &'a [Token<'a>] {
    let place = |keyword| item.head.iter().position(|token| *token == keyword);
    place("impl")
        .zip(place("for"))
        .and_then(|(start, end)| item.head.get(start + 1..=end))
        .unwrap_or_default()
}

fn is_test(item: &Item) -> bool {
    let attributes = split_attributes(item.tokens).0;
    let marks_test =
        ["test", "rstest", "test_case", "bench"].iter().any(|mark| mentions(attributes, mark));
    let is_conditional = ["not", "cfg_attr", "!"].iter().any(|word| mentions(attributes, word))
        && attributes.get(2).is_some_and(|name| name.text.starts_with("cfg"));
    (marks_test && !is_conditional) || matches!(item.named_after(&["mod"]), Some("test" | "tests"))
}

fn split_attributes<'a>(tokens: &'a [Token<'a>]) -> (&'a [Token<'a>], &'a [Token<'a>]) {
    let mut depth = 0;
    let is_in_attribute = |token: &&Token| {
        depth += i32::from(**token == "[");
        let is_inside = depth > 0 || **token == "#" || **token == "!";
        depth -= i32::from(**token == "]");
        is_inside
    };
    tokens.split_at(tokens.iter().take_while(is_in_attribute).count())
}

/// A module inside the user's, from which even a private function can be called.
fn call(Candidate { owner, modules, name, parameters, .. }: &Candidate) -> String {
    let (receiver, arguments) = parameters.split_at(parameters.len() - 3);
    let function = match (*owner, receiver) {
        ("", _) => format!("super::{modules}{name}"),
        (_, []) => format!("super::{modules}{owner}::{name}"),
        _ => format!("super::{modules}{owner} {{}}.{name}"),
    };
    let [begin, end, list] = [0, 1, 2].map(|index| {
        let is_borrowed = arguments[index].windows(2).any(|pair| pair[0] == ":" && pair[1] == "&");
        if is_borrowed { "&mut " } else { "" }
    });
    let collection =
        ["HashSet", "BTreeSet", "VecDeque"].into_iter().find(|name| mentions(arguments[2], name));
    let collection = collection.map_or("Vec".into(), |name| format!("std::collections::{name}"));
    let holds_slices = mentions(arguments[2], "str") && !mentions(arguments[2], "AsRef");
    let word = if holds_slices { "&str" } else { "String" };
    format!(
        "pub mod ladder_call {{
    use super::*;
    pub fn call(begin: &str, end: &str, list: std::vec::Vec<&str>) -> std::string::String {{
        let (mut begin, mut end) = (begin.to_owned(), end.to_owned());
        let mut list: {collection}<{word}> = list.into_iter().map(Into::into).collect();
        crate::driver::timed(move || {function}({begin}begin, {end}end, {list}list))
    }}
}}
"
    )
}
