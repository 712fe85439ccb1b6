//! Reads a Rust file's tree: its functions, and what it has from a larger crate.

use std::path::{Path, PathBuf};

use runner::build::{Function, Scaffolding, TypeNames};
use runner::syntax::Node;

const TYPES: TypeNames = TypeNames {
    lists: &["Vec", "VecDeque"],
    sets: &["HashSet", "BTreeSet"],
    array_signs: &["["],
    words: &["str", "String"],
    others: &["usize", "i32", "u8", "bool", "char", "HashMap"],
};
const TEST_ATTRIBUTES: [&str; 4] = ["test", "rstest", "test_case", "bench"];

/// A type's own function comes before a trait's of the same name, which usually calls it.
pub fn functions(root: Node) -> Vec<Function> {
    let mut found: Vec<(bool, Function)> = Vec::new();
    for definition in root.find(&["function_item"]) {
        let around: Vec<Node> = definition.ancestors().collect();
        let is_local = around.iter().any(|node| node.is(&["function_item", "block"]));
        if is_local || is_test(definition) || around.iter().any(|node| is_test(*node)) {
            continue;
        }
        let Some(name) = definition.field("name") else { continue };
        let holder = around.iter().find(|node| node.is(&["impl_item", "trait_item"]));
        let modules = around.iter().rev().filter(|node| node.kind() == "mod_item");
        let function = Function {
            owner: holder.map(|holder| owner_name(*holder).into()),
            scope: modules.map(|module| module.field_text("name").into()).collect(),
            parameters: parameter_types(definition)
                .into_iter()
                .map(|one| TYPES.read(Some(one)))
                .collect(),
            returned: TYPES.read(definition.field("return_type")),
            takes_self: definition.field("parameters").is_some_and(|all| all.mentions(&["self"])),
            ..Function::new(name, definition)
        };
        found.push((holder.is_some_and(|holder| holder.field("trait").is_some()), function));
    }
    found.sort_by_key(|(is_of_a_trait, _)| *is_of_a_trait);
    found.into_iter().map(|(_, function)| function).collect()
}

/// Without a receiver.
pub fn parameter_types(definition: Node) -> Vec<Node> {
    let parameters = definition.field("parameters").map(Node::children).unwrap_or_default();
    let others = parameters.into_iter().filter(|one| one.field_text("pattern") != "self");
    others.filter_map(|parameter| parameter.field("type")).collect()
}

/// The type of an `impl` without its generics, such as `super::Solution`.
pub fn implemented_type(holder: Node) -> Option<Node> {
    let whole = holder.field("type")?;
    if whole.kind() == "generic_type" { whole.field("type") } else { Some(whole) }
}

fn owner_name(holder: Node<'_>) -> &str {
    let named = implemented_type(holder).unwrap_or(holder);
    named.field("name").unwrap_or(named).text()
}

/// The attributes and comments above an item, and then the item.
pub fn with_attributes(item: Node) -> Vec<Node> {
    let belongs = |node: &Node| node.kind() == "attribute_item" || node.field("outer").is_some();
    let above = std::iter::successors(item.previous(), |node| node.previous());
    let mut nodes: Vec<Node> = above.take_while(belongs).collect();
    nodes.reverse();
    nodes.push(item);
    nodes
}

pub fn is_test(item: Node) -> bool {
    with_attributes(item).iter().filter(|node| node.kind() == "attribute_item").any(|attribute| {
        attribute.mentions(&TEST_ATTRIBUTES) && !attribute.mentions(&["not", "cfg_attr"])
    })
}

pub fn scaffolding(root: Node, judged: Option<&Function>) -> Vec<Scaffolding> {
    let holds_judged =
        |node: Node| judged.is_some_and(|function| node.range().contains(&function.range.start));
    let whole = |item: Node| Scaffolding::spanning(with_attributes(item)[0], item);
    let mut parts = Vec::new();
    for node in root.descendants().into_iter().filter(|node| !node.has_error()) {
        let name = || node.field_text("name");
        match node.kind() {
            "inner_attribute_item" => parts.push(Scaffolding::of(node)),
            "extern_crate_declaration" => parts.push(whole(node).import(name(), true)),
            "use_declaration" => match node.field("argument") {
                // `use {a::b, c::d};` is an import for each path, which goes with its comma.
                Some(list) if list.kind() == "use_list" => {
                    for pair in list.parts().windows(2).filter(|pair| pair[0].is_named()) {
                        let last = if pair[1].kind() == "," { pair[1] } else { pair[0] };
                        parts.extend(import(Scaffolding::spanning(pair[0], last), pair[0], root));
                    }
                }
                path => parts.extend(path.and_then(|path| import(whole(node), path, root))),
            },
            "mod_item" if node.field("body").is_none() => parts.push(whole(node)),
            "mod_item" if ["test", "tests"].contains(&name()) && !holds_judged(node) => {
                parts.push(whole(node));
            }
            "function_item" if is_test(node) => parts.push(whole(node)),
            // The trait belongs to the rest of the author's crate.
            "impl_item" => match node.field("trait").zip(node.part("for")) {
                Some((path, _)) if !["super", "crate"].contains(&first_segment(path)) => {}
                Some((path, keyword)) if holds_judged(node) => {
                    parts.push(Scaffolding::spanning(path, keyword))
                }
                Some(_) => parts.push(whole(node)),
                None => {}
            },
            _ => {}
        }
    }
    parts
}

fn first_segment(path: Node<'_>) -> &str {
    path.leaves().into_iter().find(|leaf| leaf.is_named()).map_or("", Node::text)
}

/// A path into the standard library or into the file itself is never scaffolding.
fn import(part: Scaffolding, path: Node, root: Node) -> Option<Scaffolding> {
    let first = first_segment(path);
    let is_own_module =
        |module: &Node| module.field_text("name") == first && module.field("body").is_some();
    if ["std", "core", "alloc", "self"].contains(&first)
        || first.starts_with(char::is_uppercase)
        || root.find(&["mod_item"]).iter().any(is_own_module)
    {
        return None;
    }
    Some(part.import(first, path.mentions(&["*"])))
}

/// A declaration such as `mod helper;`, and the file near the user's that it names.
pub struct OtherFile<'a> {
    pub declaration: Node<'a>,
    /// Its `#[path]` attribute.
    pub stated: Option<Node<'a>>,
    pub path: PathBuf,
}

pub fn other_files<'a>(root: Node<'a>, own_path: &Path) -> Vec<OtherFile<'a>> {
    let mut found = Vec::new();
    for declaration in root.children() {
        if declaration.kind() != "mod_item"
            || declaration.field("body").is_some()
            || is_test(declaration)
        {
            continue;
        }
        let is_path = |node: &Node| node.kind() == "attribute_item" && node.mentions(&["path"]);
        let stated = with_attributes(declaration).into_iter().find(is_path);
        let name = declaration.field_text("name");
        let stem = own_path.file_stem().unwrap_or_default().to_string_lossy();
        let places = match stated {
            Some(attribute) => {
                attribute.find(&["string_content"]).iter().map(|text| text.text().into()).collect()
            }
            None => vec![
                format!("{stem}/{name}.rs"),
                format!("{stem}/{name}/mod.rs"),
                format!("{name}.rs"),
                format!("{name}/mod.rs"),
            ],
        };
        let mut paths = places.into_iter().map(|place: String| own_path.with_file_name(place));
        if let Some(path) = paths.find(|path| path.is_file()) {
            found.push(OtherFile { declaration, stated, path });
        }
    }
    found
}
