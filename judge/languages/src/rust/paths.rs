//! The paths by which Rust code reaches outside its own file, such as `crate::helper` or `rand::Rng`.

use problem::text::words;
use runner::syntax::Node;

use super::file::is_test;

pub struct OuterPath {
    /// `crate`, `super`, or the name of a crate or a module.
    pub first: String,
    /// The names that follow it. A list in braces gives several.
    pub next: Vec<String>,
    /// It is like `use super::*`.
    pub is_wildcard: bool,
    pub line: usize,
}

/// Tests and `main` are never built, so their paths are left out.
pub fn outer_paths(code: Node) -> Vec<OuterPath> {
    let mut found = Vec::new();
    let mut leaves = code.leaves();
    remove_leading_colons(&mut leaves);
    for three in leaves.windows(3) {
        let (before, first, after) = (three[0].text(), three[1], three[2].text());
        let starts_path = (after == "::" && before != "::") || ["use", "crate"].contains(&before);
        let is_outer = first.text().starts_with(char::is_lowercase)
            && !["std", "core", "alloc", "self"].contains(&first.text());
        if starts_path && is_outer && !first.ancestors().any(is_never_built) {
            let path = first.parent().unwrap_or(first);
            found.push(OuterPath {
                first: first.text().into(),
                next: words(path.text()).map(String::from).collect(),
                is_wildcard: path.kind() == "use_wildcard",
                line: first.line(),
            });
        }
    }
    found
}

/// `::rand::random` is the same path as `rand::random`.
fn remove_leading_colons(leaves: &mut Vec<Node>) {
    let mut follows_name = false;
    leaves.retain(|leaf| {
        let is_leading = leaf.text() == "::" && !follows_name;
        follows_name = leaf.is_named() && leaf.kind() != "mutable_specifier";
        !is_leading
    });
}

fn is_never_built(item: Node) -> bool {
    is_test(item) || (item.kind() == "function_item" && item.field_text("name") == "main")
}
