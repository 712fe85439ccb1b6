//! Reads a Go file's tree, and edits the file so that it joins our package.

use foldhash::HashSet;
use runner::build::{Function, Scaffolding, Type, TypeNames};
use runner::syntax::{Edit, Node, Parsed};

const TYPES: TypeNames = TypeNames {
    lists: &[],
    sets: &[],
    array_signs: &["[", "..."],
    words: &["string"],
    others: &["int", "bool", "byte", "map"],
};
const TEST_PREFIXES: [&str; 3] = ["Test", "Benchmark", "Example"];

pub fn functions(root: Node) -> Vec<Function> {
    let mut found = Vec::new();
    for definition in root.find(&["function_declaration", "method_declaration", "func_literal"]) {
        // A literal has the name of the variable that holds it.
        let named = if definition.kind() == "func_literal" {
            definition.ancestors().nth(1)
        } else {
            Some(definition)
        };
        let Some(name) = named.and_then(|named| named.field("name")) else { continue };
        if definition.ancestors().any(|node| node.kind() == "block") {
            continue;
        }
        let mut parameters = Vec::new();
        for group in definition.field("parameters").map(Node::children).unwrap_or_default() {
            parameters.extend(vec![parameter_type(group); group.fields("name").len().max(1)]);
        }
        let receiver =
            definition.field("receiver").map(|receiver| receiver.find(&["type_identifier"]));
        found.push(Function {
            owner: receiver.and_then(|types| Some(types.first()?.text().into())),
            parameters,
            returned: TYPES.read(definition.field("result")),
            ..Function::new(name, definition)
        });
    }
    found
}

fn parameter_type(parameter: Node) -> Type {
    let spelt = parameter.field_text("type").replace(' ', "");
    let is_set = ["map[string]bool", "map[string]struct{}"].contains(&spelt.as_str());
    let mut leaves = parameter.leaves();
    leaves.retain(|leaf| leaf.kind() != "identifier");
    let declared = TYPES.read_leaves(&leaves);
    if is_set { declared.into_set_of_words() } else { declared }
}

/// Imports, which Go refuses when they are unused, `main` and the tests.
pub fn scaffolding(root: Node, _: Option<&Function>) -> Vec<Scaffolding> {
    let mut parts = Vec::new();
    for node in root
        .find(&["import_spec", "function_declaration"])
        .into_iter()
        .filter(|node| !node.has_error())
    {
        let name = node.field_text("name");
        if node.kind() == "import_spec" {
            let whole = node
                .parent()
                .filter(|parent| parent.kind() == "import_declaration")
                .unwrap_or(node);
            let path = path_of(node);
            parts.push(
                Scaffolding::spanning(whole, semicolon_after(whole)).import(path, name == "."),
            );
        } else if name == "main" || TEST_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            parts.push(Scaffolding::of(node));
        }
    }
    parts
}

pub fn imported_paths(root: Node<'_>) -> Vec<&str> {
    root.find(&["import_spec"]).into_iter().map(path_of).collect()
}

fn path_of(import: Node<'_>) -> &str {
    import.field_text("path").trim_matches(['"', '`'])
}

/// The `;` that ends it, or else itself.
fn semicolon_after(node: Node) -> Node {
    node.next().filter(|next| next.text() == ";").unwrap_or(node)
}

/// Removes the package's name and the constraints on building, and leaves `main` to the driver.
pub fn edits(file: &Parsed) -> Vec<Edit> {
    let mut edits = Vec::new();
    for item in file.root().children() {
        match item.field("name") {
            _ if item.kind() == "package_clause" => {
                let clause = item.range().start..semicolon_after(item).range().end;
                edits.push(Edit::blank(&file.text, clause));
            }
            Some(name) if item.kind() == "function_declaration" && name.text() == "main" => {
                edits.push(Edit::new(name.range(), "_   "));
            }
            _ => {}
        }
    }
    for (start, directive) in file.text.match_indices("//go:build") {
        edits.push(Edit::blank(&file.text, start + "//".len()..start + directive.len()));
    }
    edits
}

/// The names of the file's functions, types, variables and constants.
fn declared_names(root: Node<'_>) -> Vec<&str> {
    let kinds = ["function_declaration", "type_spec", "type_alias", "var_spec", "const_spec"];
    let mut declarations = root.find(&kinds);
    declarations.retain(|one| !one.ancestors().any(|node| node.kind() == "block"));
    let names = declarations.into_iter().flat_map(|one| one.fields("name")).map(Node::text);
    names.filter(|name| !["_", "main", "init"].contains(name)).collect()
}

/// Gives each of those names a suffix, so that many copies can share a package.
pub fn renamings(root: Node, suffix: &str) -> Vec<Edit> {
    let declared = HashSet::from_iter(declared_names(root));
    let names = root.find(&["identifier", "type_identifier"]).into_iter();
    let own = names.filter(|name| declared.contains(name.text()));
    own.map(|name| Edit::insert(name.range().end, suffix)).collect()
}

/// Statements that call the function on `begin`, `end` and `words`, and return its
/// results. `suffix` is that of its copy.
pub fn call(root: Node, function: &Function, suffix: &str) -> String {
    // With no definition to go by, the types are LeetCode's.
    let definition = (function.line > 0).then(|| root.covering(function.range.clone()));
    let list = definition.and_then(|one| one.field("parameters")?.children().pop());
    let words = match list {
        Some(list)
            if list.kind() == "variadic_parameter_declaration"
                && function.parameters.len() == 3 =>
        {
            "words..."
        }
        Some(list) if function.list().is_set && list.mentions(&["bool"]) => {
            "ladderDriver.Set(words, true)"
        }
        Some(_) if function.list().is_set => "ladderDriver.Set(words, struct{}{})",
        _ => "words",
    };
    let call = match &function.owner {
        None => format!("{}{suffix}(begin, end, {words})", function.name),
        Some(owner) => format!("new({owner}{suffix}).{}(begin, end, {words})", function.name),
    };
    match definition {
        Some(definition) if definition.field("result").is_none() => format!("{call}; return nil"),
        _ => format!("return ladderDriver.Results({call})"),
    }
}
