//! Reads the tree of a JavaScript or a TypeScript file. The driver has the last word on what a name
//! is bound to.

use runner::build::{Function, TypeNames};
use runner::syntax::Node;

const TYPES: TypeNames = TypeNames {
    lists: &["Array", "Iterable"],
    sets: &["Set"],
    array_signs: &["[", "..."],
    words: &["string", "String"],
    others: &["number", "boolean", "Map", "Record"],
};
pub const FUNCTIONS: [&str; 6] = [
    "function_declaration",
    "generator_function_declaration",
    "function_expression",
    "generator_function",
    "arrow_function",
    "method_definition",
];
pub const CLASSES: [&str; 3] = ["class_declaration", "abstract_class_declaration", "class"];
pub const NAMES: [&str; 3] =
    ["identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"];
/// The name of a function that is the module's whole export, and has none of its own.
const DEFAULT_EXPORT: &str = "default";

/// A later definition replaces an earlier one, so it comes first.
pub fn functions(root: Node) -> Vec<Function> {
    let mut found = Vec::new();
    for definition in root.find(&FUNCTIONS).into_iter().rev() {
        let Some(mut path) = path_of(definition) else { continue };
        path.retain(|name| {
            !["module", "exports", "prototype", "globalThis", DEFAULT_EXPORT].contains(name)
        });
        let own_name = definition.field("name").map_or(DEFAULT_EXPORT, Node::text);
        let name = path.pop().unwrap_or(own_name);
        if name == "constructor" {
            continue;
        }
        let parameters = definition.field("parameters").map(Node::children).unwrap_or_default();
        let is_optional = |one: &&Node| {
            one.part("=").is_some() || one.is(&["optional_parameter", "rest_pattern"])
        };
        found.push(Function {
            name: name.into(),
            owner: path.pop().map(String::from),
            scope: path.into_iter().map(String::from).collect(),
            parameters: parameters.iter().map(|one| TYPES.read(one.field("type"))).collect(),
            optional: parameters.iter().rev().take_while(is_optional).count(),
            returned: TYPES.read(definition.field("return_type")),
            ..Function::new(definition, definition)
        });
    }
    found
}

/// The names by which a value is reached from the top level, such as `Solution prototype solve`.
fn path_of(value: Node<'_>) -> Option<Vec<&str>> {
    let parent = value.parent()?;
    let (mut path, key) = match parent.kind() {
        "program" => (Vec::new(), value.field("name")?),
        "export_statement" if value.field("name").is_none() => return Some(vec![DEFAULT_EXPORT]),
        "export_statement" => (namespace_of(parent)?, value.field("name")?),
        "class_body" => (path_of(parent.parent()?)?, value.field("name")?),
        "object" => (path_of(parent)?, value.field("name")?),
        "pair" => (path_of(parent.parent()?)?, parent.field("key")?),
        "field_definition" | "public_field_definition" => (
            path_of(parent.parent()?.parent()?)?,
            parent.field("property").or(parent.field("name"))?,
        ),
        "variable_declarator" => (namespace_of(parent.parent()?)?, parent.field("name")?),
        "assignment_expression" => {
            let statement =
                parent.ancestors().find(|node| node.kind() != "assignment_expression")?;
            (namespace_of(statement)?, parent.field("left")?)
        }
        _ => return None,
    };
    let is_plain =
        |leaf: &Node| leaf.is(&["identifier", "type_identifier", "property_identifier", "."]);
    let leaves = Some(key.leaves()).filter(|leaves| leaves.iter().all(is_plain))?;
    path.extend(leaves.into_iter().filter(|leaf| leaf.is_named()).map(Node::text));
    Some(path)
}

/// For a statement at the top level this is empty. In TypeScript, it may be in a namespace.
fn namespace_of(statement: Node<'_>) -> Option<Vec<&str>> {
    let parent = statement.parent()?;
    match parent.kind() {
        "program" => Some(Vec::new()),
        "export_statement" => namespace_of(parent),
        _ => Some(vec![
            parent.parent().filter(|one| one.kind() == "internal_module")?.field_text("name"),
        ]),
    }
}

/// The names that a statement of the top level declares, or to which it assigns.
pub fn defined_names(statement: Node<'_>) -> Vec<&str> {
    let code = statement.field("declaration").unwrap_or(statement);
    let mut targets = Vec::from_iter(code.field("name"));
    for part in code.children() {
        match part.kind() {
            "variable_declarator" | "internal_module" => targets.extend(part.field("name")),
            "assignment_expression" => targets.extend(part.field("left")),
            _ => {}
        }
    }
    let names = targets.into_iter().flat_map(Node::leaves);
    names
        .filter(|leaf| leaf.is(&NAMES) || leaf.kind() == "type_identifier")
        .map(Node::text)
        .collect()
}
