//! Joins a Rust file to the driver: our `main`, and the call of the judged function.

use runner::build::{Function, Source};
use runner::syntax::{Edit, Node};

use super::file::{self, implemented_type, parameter_types, with_attributes};

/// A glob gives way to a `Solution` that the file defines or imports itself.
pub const SUPPLY_SOLUTION: &str =
    "mod ladder_supplied { pub struct Solution; } use ladder_supplied::*;";

/// `main`, which serves these copies. An ordinary build has only copy 0.
pub fn main(copies: &[usize]) -> String {
    let call = |copy| format!("<() as LadderCall<{copy}>>::ladder_call(begin, end, list)");
    let reply = match copies {
        [] => "::std::string::String::new()".into(),
        [only] => call(only),
        _ => {
            let arms: String =
                copies.iter().map(|copy| format!("{copy} => {},", call(copy))).collect();
            format!(
                "let settings = ladder_driver::SETTINGS.lock().unwrap().clone();
                ladder_copies::serve(&settings, |copy| match copy {{ {arms} _ => loop {{}} }})"
            )
        }
    };
    format!(
        "mod ladder_driver;
        trait LadderCall<const COPY: usize> {{
            fn ladder_call(_: &str, _: &str, _: ::std::vec::Vec<&str>) -> ::std::string::String;
        }}
        fn main() -> ::std::io::Result<()> {{
            let arguments: ::std::vec::Vec<_> = ::std::env::args().skip(1).collect();
            ladder_driver::serve(&arguments, |begin, end, list| {{ {reply} }})
        }}"
    )
}

/// The edits that let the file stand at `module`, such as `crate`, with no parent and no `main`.
pub fn edits(root: Node, text: &str, module: &str, source: &Source) -> Vec<Edit> {
    let mut edits = Vec::new();
    for item in root.children() {
        // Without its `main` and its tests, a file may break lints that its author denies.
        if item.kind() == "inner_attribute_item" && item.mentions(&["deny", "forbid"]) {
            edits.push(Edit::blank(text, item.range()));
        }
        if item.kind() == "function_item" && item.field_text("name") == "main" && !item.has_error()
        {
            edits.push(Edit::blank(text, with_attributes(item)[0].range().start..item.range().end));
        }
    }
    for pair in root.leaves().windows(2).filter(|pair| pair[1].text() == "::") {
        let is_in_module = || pair[0].ancestors().any(|around| around.kind() == "mod_item");
        if pair[0].text() == "crate" || (pair[0].text() == "super" && !is_in_module()) {
            edits.push(Edit::new(pair[0].range(), module));
        }
    }
    for other in file::other_files(root, &source.absolute_path()) {
        let attribute = format!("#[path = {:?}] ", other.path.to_string_lossy());
        edits.push(match other.stated {
            Some(stated) => Edit::new(stated.range(), attribute),
            None => Edit::insert(other.declaration.range().start, attribute),
        });
    }
    edits
}

/// Where the call goes: at the end of the function's own module, where even a private one can be
/// called.
pub fn place(root: Node, function: &Function, text: &str) -> usize {
    let (mut items, mut end) = (root, text.len());
    for name in &function.scope {
        let is_it = |item: &Node| item.kind() == "mod_item" && item.field_text("name") == name;
        if let Some(body) =
            items.children().into_iter().find(is_it).and_then(|one| one.field("body"))
        {
            (items, end) = (body, body.range().end - 1);
        }
    }
    end
}

/// An `impl` of the trait that `main` calls. `root` is the tree in which `function` was found.
pub fn call(root: Node, function: &Function, copy: usize) -> String {
    // With no definition to go by, the types are LeetCode's.
    let definition = (function.line > 0).then(|| root.covering(function.range.clone()));
    let types = definition.map(parameter_types).unwrap_or_default();
    let borrow = |index: usize| match types.get(index) {
        Some(declared) if declared.kind() == "reference_type" => "&mut ",
        _ => "",
    };
    let (begin, end, list) = (borrow(0), borrow(1), borrow(2));
    let collection = match function.list().collection.as_deref() {
        Some(name @ ("HashSet" | "BTreeSet" | "VecDeque")) => format!("collections::{name}"),
        _ => "vec::Vec".into(),
    };
    let holds_slices =
        types.get(2).is_some_and(|list| list.mentions(&["str"]) && !list.mentions(&["AsRef"]));
    let word = if holds_slices { "&str" } else { "::std::string::String" };

    // An answer cannot borrow from the arguments, which end with the call.
    let returned = definition.and_then(|definition| definition.field("return_type"));
    let words = ".iter().map(|word| word.to_string()).collect::<Vec<_>>()";
    let owned = match (function.returned.depth, returned.is_some_and(|one| one.mentions(&["&"]))) {
        (1, true) => words.into(),
        (2, true) => format!(".iter().map(|ladder| ladder{words}).collect::<Vec<_>>()"),
        _ => String::new(),
    };
    let callee = callee(function, definition);
    format!(
        "impl crate::LadderCall<{copy}> for () {{
    fn ladder_call(begin: &str, end: &str, list: ::std::vec::Vec<&str>) -> ::std::string::String {{
        let (mut begin, mut end) = (begin.to_owned(), end.to_owned());
        let mut list: ::std::{collection}<{word}> = list.into_iter().map(::std::convert::Into::into).collect();
        crate::ladder_driver::timed(move || {callee}({begin}begin, {end}end, {list}list){owned})
    }}
}}
"
    )
}

fn callee(function: &Function, definition: Option<Node>) -> String {
    let Function { name, owner, .. } = function;
    let Some(owner) = owner else { return format!("self::{name}") };
    // In a module, the type may be named by a path, as in `impl super::Solution`.
    let holder = definition.and_then(|one| one.parent()?.parent()).and_then(implemented_type);
    let path = holder.filter(|_| !function.is_assumed && !function.scope.is_empty());
    let path = path.map_or(owner.as_str(), Node::text);
    if function.takes_self { format!("{path} {{}}.{name}") } else { format!("{path}::{name}") }
}
