//! Reads a C++ file's tree. The preprocessor can mislead it, so the compiler has the last word.

use foldhash::HashSet;
use runner::build::{Function, Scaffolding, TypeNames};
use runner::syntax::{Edit, Node, Parsed};

const TYPES: TypeNames = TypeNames {
    lists: &["vector", "deque", "list"],
    sets: &["set", "unordered_set"],
    array_signs: &["[", "..."],
    words: &["string", "string_view"],
    others: &["int", "long", "short", "size_t", "bool", "char", "double", "map", "unordered_map"],
};
const CLASSES: [&str; 2] = ["class_specifier", "struct_specifier"];
const TEST_MACROS: [&str; 4] = ["TEST", "TEST_F", "TEST_P", "TEST_CASE"];
/// Test libraries, and what is included to keep a console window open.
const NOT_SUPPLIED: [&str; 5] = ["gtest", "catch", "doctest", "conio.h", "windows.h"];

pub fn functions(root: Node) -> Vec<Function> {
    let private = private_members(root);
    let mut found = Vec::new();
    for definition in root.find(&["function_definition"]) {
        let Some(declarator) = declarator(definition) else { continue };
        let Some(full_name) = declarator.field("declarator") else { continue };
        let mut around: Vec<Node> = definition.ancestors().collect();
        if around.iter().any(|node| node.kind() == "function_definition") {
            continue;
        }
        around.retain(|node| node.is(&CLASSES) || node.kind() == "namespace_definition");
        let is_in_class = around.first().is_some_and(|node| node.is(&CLASSES));

        // A method that is defined outside its class names that class, as in `Solution::solve`.
        let names = around.iter().rev().filter_map(|node| node.field("name")).chain([full_name]);
        let mut path: Vec<Node> =
            names.flat_map(Node::leaves).filter(|leaf| leaf.is_named()).collect();
        let Some(name) = path.pop() else { continue };
        let mut scope: Vec<String> = path.iter().map(|name| name.text().into()).collect();
        let has_owner = is_in_class || full_name.mentions(&["::"]);
        let owner = if has_owner { scope.pop() } else { None };
        if Some(name.text()) == owner.as_deref() {
            continue;
        }
        let parameters = declarator.field("parameters").map(Node::children).unwrap_or_default();
        let trailing = declarator.part("trailing_return_type");
        found.push(Function {
            owner,
            scope,
            parameters: parameters.iter().map(|one| TYPES.read(one.field("type"))).collect(),
            optional: parameters.iter().filter(|one| one.field("default_value").is_some()).count(),
            returned: TYPES.read(trailing.or(definition.field("type"))),
            is_private: is_in_class && private.contains(&member_start(definition, around[0])),
            ..Function::new(name, definition)
        });
    }
    found
}

/// The name and parameters of a definition.
fn declarator(definition: Node) -> Option<Node> {
    definition.field("declarator")?.find(&["function_declarator"]).first().copied()
}

fn name_of(definition: Node<'_>) -> &str {
    declarator(definition).map_or("", |declarator| declarator.field_text("declarator"))
}

/// Where each member that is not public starts.
fn private_members(root: Node) -> HashSet<usize> {
    let mut private = HashSet::default();
    for class in root.find(&CLASSES) {
        let mut is_private = class.kind() == "class_specifier";
        for member in class.field("body").map(Node::children).unwrap_or_default() {
            if member.kind() == "access_specifier" {
                is_private = member.text() != "public";
            } else if is_private {
                private.insert(member.range().start);
            }
        }
    }
    private
}

/// A template or a condition may stand between a class's body and a definition.
fn member_start(definition: Node, class: Node) -> usize {
    let body = class.field("body");
    let member = definition.ancestors().take_while(|node| Some(*node) != body).last();
    member.unwrap_or(definition).range().start
}

/// Headers of the author's project, its tests, and a `main` in a namespace.
pub fn scaffolding(root: Node, _: Option<&Function>) -> Vec<Scaffolding> {
    let mut parts = Vec::new();
    for node in root.descendants() {
        if node.kind() == "preproc_include" {
            let header = node.field_text("path");
            if header.starts_with('"') || NOT_SUPPLIED.iter().any(|name| header.contains(name)) {
                parts
                    .push(Scaffolding::of(node).import(header.trim_matches(['"', '<', '>']), true));
            }
        } else if node.kind() == "function_definition"
            && name_of(node) == "main"
            && !node.has_error()
        {
            parts.push(Scaffolding::of(node));
        } else if TEST_MACROS.contains(&node.text()) && node.kind() == "identifier" {
            parts.extend(test_block(node));
        }
    }
    parts
}

/// `TEST(A, B) { … }` reads as a definition, and `TEST_CASE("a") { … }` as a call and a block.
fn test_block(name: Node) -> Option<Scaffolding> {
    let item =
        name.ancestors().find(|node| node.is(&["function_definition", "expression_statement"]))?;
    match item.next().filter(|next| next.kind() == "compound_statement") {
        Some(block) => Some(Scaffolding::spanning(item, block)),
        None => (item.range().start == name.range().start).then(|| Scaffolding::of(item)),
    }
}

pub fn edits(file: &Parsed) -> Vec<Edit> {
    let root = file.root();
    let mut edits = declaration_of_solution(root);
    // The driver takes the place of `main`. Where the tree is wrong, so are the scopes that it shows.
    let is_scope = |node: Node| {
        (node.is(&CLASSES) || node.kind() == "namespace_definition") && !node.has_error()
    };
    for main in root.find(&["function_definition"]) {
        if name_of(main) == "main" && !main.has_error() && !main.ancestors().any(is_scope) {
            edits.push(Edit::blank(&file.text, main.range()));
        }
    }
    edits
}

/// Declares `Solution` for a file that only defines its methods, as on InterviewBit. The class
/// shares a line with the first of them, so that no line moves.
fn declaration_of_solution(root: Node) -> Vec<Edit> {
    let is_class = |pair: &[Node]| {
        ["class", "struct"].contains(&pair[0].text()) && pair[1].text() == "Solution"
    };
    let mut methods = root.children();
    methods.retain(|item| name_of(*item).starts_with("Solution::"));
    if methods.is_empty() || root.leaves().windows(2).any(is_class) {
        return Vec::new();
    }
    let mut members = String::new();
    for method in &methods {
        let head = method.parts().into_iter().filter(|part| Some(*part) != method.field("body"));
        let head: Vec<&str> = head.flat_map(Node::leaves).map(Node::text).collect();
        members += &format!("{};", head.join(" ").replace("Solution :: ", ""));
    }
    vec![Edit::insert(methods[0].range().start, format!("struct Solution {{ {members} }}; "))]
}

pub fn includes(root: Node) -> Vec<Node> {
    root.children().into_iter().filter(|item| item.kind() == "preproc_include").collect()
}
