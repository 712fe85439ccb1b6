//! Reads a Java file's tree, and edits the file so that `javac` takes it under any name.

use runner::build::{Function, Scaffolding, Type, TypeNames};
use runner::syntax::{Edit, Node, Parsed};

const TYPES: TypeNames = TypeNames {
    lists: &["List", "ArrayList", "LinkedList", "Vector", "Collection", "Iterable"],
    sets: &["Set", "HashSet", "LinkedHashSet", "TreeSet"],
    array_signs: &["[", "..."],
    words: &["String"],
    others: &[
        "int", "long", "short", "byte", "boolean", "char", "double", "Integer", "Map", "HashMap",
    ],
};
const CLASSES: [&str; 4] =
    ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

/// A method in no class, which newer JDKs allow, has no owner.
pub fn functions(root: Node) -> Vec<Function> {
    let mut found = Vec::new();
    for method in root.find(&["method_declaration"]) {
        let (Some(name), Some(_)) = (method.field("name"), method.field("body")) else { continue };
        if method.ancestors().any(|node| node.is(&["block", "object_creation_expression"])) {
            continue;
        }
        let classes = method.ancestors().filter(|node| node.is(&CLASSES));
        let mut scope: Vec<String> = classes.map(|class| class.field_text("name").into()).collect();
        scope.reverse();
        let parameters = method.field("parameters").map(Node::children).unwrap_or_default();
        found.push(Function {
            owner: scope.pop(),
            scope,
            parameters: parameters.into_iter().map(parameter_type).collect(),
            returned: TYPES.read(method.field("type")),
            ..Function::new(name, method)
        });
    }
    found
}

/// An array's brackets may follow the parameter's name.
fn parameter_type(parameter: Node) -> Type {
    let mut leaves = parameter.leaves();
    leaves.retain(|leaf| leaf.kind() != "identifier");
    TYPES.read_leaves(&leaves)
}

/// Imports from outside the JDK, `main` and the tests.
pub fn scaffolding(root: Node, _: Option<&Function>) -> Vec<Scaffolding> {
    let is_test_annotation = |annotation: &Node| {
        let name = annotation.field_text("name");
        name.ends_with("Test") || name.starts_with("Before") || name.starts_with("After")
    };
    let mut parts = Vec::new();
    for node in root.find(&["import_declaration", "method_declaration"]) {
        let modifiers = node.part("modifiers").map(Node::children).unwrap_or_default();
        let imported = node.children().first().map_or("", |name| name.text());
        if node.has_error() {
        } else if node.kind() == "import_declaration" && !imported.starts_with("java.") {
            parts.push(Scaffolding::of(node).import(imported, node.part("asterisk").is_some()));
        } else if node.field_text("name") == "main" || modifiers.iter().any(is_test_annotation) {
            parts.push(Scaffolding::of(node));
        }
    }
    parts
}

/// The file's package, if the code refers to it by name. Otherwise its line goes, since a directory's
/// name often makes it one that Java forbids.
pub fn kept_package(root: Node<'_>) -> Option<&str> {
    let name = *root.part("package_declaration")?.children().last()?;
    let is_used = |node: &Node| *node != name && node.is_named() && node.text() == name.text();
    (!name.text().starts_with("java") && root.descendants().iter().any(is_used))
        .then(|| name.text())
}

/// `header` goes where imports may stand, on a line of the user's, so that no line moves.
pub fn edits(file: &Parsed, header: &str) -> Vec<Edit> {
    let root = file.root();
    let mut edits = Vec::new();
    match (root.part("package_declaration"), kept_package(root)) {
        (Some(package), Some(_)) => edits.push(Edit::insert(package.range().end, header)),
        (package, _) => {
            edits.extend(package.map(|package| Edit::blank(&file.text, package.range())));
            edits.push(Edit::insert(0, header));
        }
    }
    // `public` would tie a class to the file's name.
    for class in root.children().into_iter().filter(|item| item.is(&CLASSES)) {
        let public = class.part("modifiers").and_then(|modifiers| modifiers.part("public"));
        edits.extend(public.map(|public| Edit::blank(&file.text, public.range())));
    }
    edits
}
