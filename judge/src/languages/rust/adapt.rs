//! Makes a Rust file the root of a program, with or without what it has from a larger crate.

use std::path::{self, Path};

use super::functions::Function;
use crate::languages::outline::{Edits, Item, MAX_NESTING, items, mentions};
use crate::languages::tokens::Token;
use crate::text::line_at;

pub const INCLUDE_CALL: &str = r#"include!("ladder_call.rs");"#;
pub const INCLUDE_MAIN: &str = r#"include!("ladder_main.rs");"#;
const INCLUDE_STRUCT: &str = r#"include!("ladder_struct.rs");"#;
const DEFINERS: [&str; 9] =
    ["struct", "enum", "mod", "trait", "type", "fn", "const", "static", "union"];

/// One way to compile the file.
#[derive(PartialEq)]
pub struct Version {
    pub text: String,
    /// What follows the text, on a line of its own.
    pub ending: String,
}

/// An import that is set aside. It is mostly there for the file's own tests.
pub struct Dropped {
    pub line: usize,
    /// The crate or module that it leads to.
    pub root: String,
    /// The names that it mentions, with `*` if it may bring in any name, and `!` if any macro.
    pub names: Vec<String>,
}

pub struct File<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    pub top_level: Vec<Item<'a>>,
    /// What the top level defines.
    defined: Vec<&'a str>,
}

impl<'a> File<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token<'a>]) -> Self {
        let top_level = items(tokens);
        let mut defined = Vec::new();
        for item in top_level.iter().filter(|item| !is_impl(item) && !is_test(item)) {
            let is_definition =
                |pair: &&[Token]| DEFINERS.contains(&pair[0].text) && pair[1] != "fn";
            defined.extend(item.head.windows(2).find(is_definition).map(|pair| pair[1].text));
        }
        Self { text, tokens, top_level, defined }
    }

    /// The file without its tests, and without imports from outside it and the standard library.
    pub fn alone(&self, chosen: Option<&Function>) -> (Version, Vec<Dropped>) {
        let mut adapter = Adapter { file: self, edits: Edits::new(self.text), dropped: Vec::new() };
        adapter.scan(&self.top_level, 0, chosen);
        (self.version(adapter.edits, chosen), adapter.dropped)
    }

    /// The whole file, and whether it has modules in files near `path`.
    pub fn as_it_is(&self, chosen: Option<&Function>, path: &Path) -> (Version, bool) {
        let mut edits = Edits::new(self.text);
        let mut uses_other_files = false;
        for item in self.top_level.iter().filter(|item| item.body.is_none() && !is_test(item)) {
            let Some(module) = item.named_after(&["mod"]) else { continue };
            let stated = item.head.windows(3).find(|three| three[0] == "path" && three[1] == "=");
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let places = match stated {
                Some(three) => vec![three[2].text.trim_matches('"').to_owned()],
                None => [format!("{stem}/{module}"), module.into()]
                    .iter()
                    .flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")])
                    .collect(),
            };
            let mut places =
                places.iter().flat_map(|place| path::absolute(path.with_file_name(place)));
            let Some(found) = places.find(|place| place.is_file()) else { continue };
            let (literal, first) = (format!("{:?}", found.to_string_lossy()), &item.tokens[0]);
            match stated {
                Some(three) => edits.replace(&three[2], &literal),
                None => edits.replace(first, &format!("#[path = {literal}] {}", first.text)),
            }
            uses_other_files = true;
        }
        let mut version = self.version(edits, chosen);
        let imports_solution = |item: &Item| is_import(item) && mentions(item.tokens, "Solution");
        if self.top_level.iter().any(imports_solution) {
            version.ending = version.ending.replace(INCLUDE_STRUCT, "");
        }
        (version, uses_other_files)
    }

    /// Puts the driver's `main` in place of the file's own, and adds the call.
    fn version(&self, mut edits: Edits, chosen: Option<&Function>) -> Version {
        for main in self.top_level.iter().filter(|item| item.named_after(&["fn"]) == Some("main")) {
            edits.blank(main.tokens);
        }
        let mut ending = INCLUDE_MAIN.to_owned();
        if !self.defined.contains(&"Solution") {
            ending += INCLUDE_STRUCT;
        }
        match chosen.filter(|function| function.is_in_module).and_then(|one| one.item.tokens.last())
        {
            Some(last) => edits.replace(last, &format!("{}{INCLUDE_CALL}", last.text)),
            None => ending += INCLUDE_CALL,
        }
        Version { text: edits.apply(), ending }
    }
}

struct Adapter<'a> {
    file: &'a File<'a>,
    edits: Edits<'a>,
    dropped: Vec<Dropped>,
}

impl<'a> Adapter<'a> {
    fn scan(&mut self, scope: &[Item<'a>], depth: usize, chosen: Option<&Function>) {
        for item in scope {
            let (attributes, code) = split_attributes(item.tokens);
            if is_test(item) || (code.is_empty() && mentions(attributes, "!")) {
                self.edits.blank(item.tokens);
            } else if is_import(item) {
                self.scan_import(item, code, depth);
            } else if let Some(module) = item.named_after(&["mod"]) {
                match item.body {
                    Some(body) if depth < MAX_NESTING => self.scan(&items(body), depth + 1, chosen),
                    Some(_) => {}
                    None => self.drop_import(item.tokens, module),
                }
                continue;
            } else if is_impl(item) {
                self.scan_impl(item, chosen);
            }
            // The file has no parent now, so what it took from there is looked for in itself.
            for pair in item.tokens.windows(2) {
                if depth == 0 && pair[0] == "super" && pair[1] == "::" {
                    self.edits.replace(&pair[0], "crate");
                }
            }
        }
    }

    /// An `impl` of a trait from the rest of the author's crate goes, or loses the trait if the
    /// solution is in it.
    fn scan_impl(&mut self, item: &Item<'a>, chosen: Option<&Function>) {
        for member in items(item.body.unwrap_or_default()).iter().filter(|member| is_test(member)) {
            self.edits.blank(member.tokens);
        }
        let after_impl = item.head.splitn(2, |token| *token == "impl").last().unwrap_or_default();
        if let [root, _, name, keyword, .., owner] = after_impl
            && (*root == "super" || *root == "crate")
            && *keyword == "for"
            && (name.text == owner.text || !self.file.defined.contains(&name.text))
        {
            let is_chosen =
                chosen.is_some_and(|one| one.item.tokens[0].start == item.tokens[0].start);
            self.edits.blank(if is_chosen { &after_impl[..4] } else { item.tokens });
        }
    }

    fn scan_import(&mut self, item: &Item<'a>, code: &'a [Token<'a>], depth: usize) {
        let place = |keyword| code.iter().position(|token| *token == keyword);
        match &code[place("use").or_else(|| place("crate")).map_or(0, |at| at + 1)..] {
            // `use {a::b, c::{d, e}};` is an import for each part.
            [open, parts @ .., _, _] if *open == "{" => {
                let mut braces = 0;
                let ends_part = |token: &Token| {
                    braces += i32::from(*token == "{") - i32::from(*token == "}");
                    braces == 0 && *token == ","
                };
                for part in parts.split_inclusive(ends_part) {
                    self.scan_path(part, part, depth);
                }
            }
            path => self.scan_path(item.tokens, path, depth),
        }
    }

    /// Removes `whole` if its path leads to the rest of the author's crate, or to another crate.
    fn scan_path(&mut self, whole: &[Token<'a>], path: &[Token<'a>], depth: usize) {
        let mut segments = path.iter().filter(|token| token.is_word());
        let Some(root) = segments.next() else { return };
        let is_outside = match root.text {
            "std" | "core" | "alloc" | "self" => false,
            "super" | "crate" => {
                let is_defined =
                    segments.next().is_some_and(|next| self.file.defined.contains(&next.text));
                let goes_inside = path.iter().filter(|token| **token == "::").count() > 1;
                depth == 0 && !(is_defined && goes_inside)
            }
            name => !name.starts_with(char::is_uppercase) && !self.is_brought_in(name),
        };
        if is_outside {
            self.drop_import(whole, root.text);
        }
    }

    /// Whether a module has this name, or an import ends in it, as `use std::collections;` does.
    fn is_brought_in(&self, name: &str) -> bool {
        self.file.tokens.windows(3).any(|three| {
            ["::", ",", "{", "as", "mod", "enum"].contains(&three[0].text)
                && three[1] == name
                && three[2] != "::"
        })
    }

    fn drop_import(&mut self, tokens: &[Token], root: &str) {
        let names = tokens.iter().filter(|token| token.is_word() || **token == "*");
        let names = names.map(|token| if *token == "macro_use" { "!" } else { token.text }.into());
        let line = line_at(self.file.text, tokens[0].start);
        self.dropped.push(Dropped { line, root: root.into(), names: names.collect() });
        self.edits.blank(tokens);
    }
}

/// In a return type, `use<..>` is no import.
fn is_import(item: &Item) -> bool {
    let is_use = mentions(item.head, "use") && !mentions(item.head, "impl");
    is_use || item.named_after(&["extern"]) == Some("crate")
}

pub fn is_impl(item: &Item) -> bool {
    mentions(item.head, "impl") && !mentions(item.head, "fn")
}

pub fn is_test(item: &Item) -> bool {
    let attributes = split_attributes(item.tokens).0;
    let has = |words: &[&str]| words.iter().any(|word| mentions(attributes, word));
    let is_marked = has(&["test", "rstest", "test_case", "bench"]);
    let applies_outside_tests = has(&["cfg_attr"]) || (has(&["cfg"]) && has(&["not", "!"]));
    (is_marked && !applies_outside_tests)
        || matches!(item.named_after(&["mod"]), Some("test" | "tests"))
}

fn split_attributes<'a>(tokens: &'a [Token<'a>]) -> (&'a [Token<'a>], &'a [Token<'a>]) {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "[" => depth += 1,
            "]" => depth -= 1,
            "#" | "!" => {}
            _ if depth <= 0 => return tokens.split_at(at),
            _ => {}
        }
    }
    (tokens, &[])
}
