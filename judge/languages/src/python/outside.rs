//! Which Python code is known to stay inside its process.

use runner::build::Part;
use runner::build::outside::{Code, Import, Path, WaysOutside, is_listed, starts_with_listed};
use runner::syntax::Node;

pub const WAYS_OUTSIDE: WaysOutside = WaysOutside {
    separators: &["."],
    other_names: &[],
    definitions: &[Part::field("class_definition", "name")],
    classes: &["class_definition"],
    runs_only_by_name,
    import,
    is_known,
    is_harmless,
};

const MODULES: &str = "__future__ abc array bisect collections copy dataclasses datetime decimal enum \
    fractions functools gc graphlib heapq io itertools json math numbers operator os.environ \
    os.getcwd os.getenv os.getpid os.linesep os.path os.sep pprint queue random re \
    sortedcontainers statistics string sys textwrap threading time typing";
/// What the built-in names and those modules have that opens a file, runs text as code, or finds
/// other code by its name. Any other name that the file does not define is harmless or undefined.
const EXCEPTIONS: &str = "FileIO ForwardRef attrgetter breakpoint breakpointhook builtins codecs \
    eval exec f_builtins f_globals get_objects get_referents get_referrers get_type_hints getattr \
    globals help inspect locals meta_path methodcaller modules open open_code os path_hooks \
    path_importer_cache remote_exec vars";
/// The others, such as `__import__` and `__globals__`, lead into the interpreter.
const SPECIAL_NAMES: &str = "add all bool call class contains debug delitem doc enter eq exit file ge \
    getitem gt hash init iter le len lt missing name ne new next post_init repr setitem slots \
    stderr stdout str";

fn runs_only_by_name(node: Node) -> bool {
    let name = node.field_text("name");
    let is_decorated = || {
        let around = node.parent().map(Node::children).unwrap_or_default();
        around.iter().any(|one| one.kind() == "decorator" && one.text().trim() != "@staticmethod")
    };
    match node.kind() {
        "function_definition" => {
            let defaults_call =
                node.field("parameters").is_some_and(|all| !all.find(&["call"]).is_empty());
            // The library may call a method of another class, such as `run` or `write`.
            let class = node.ancestors().find(|around| around.kind() == "class_definition");
            class.is_none_or(|class| class.field_text("name") == "Solution")
                && !name.ends_with("__")
                && !is_decorated()
                && !defaults_call
        }
        "class_definition" => {
            let members = node.field("body").map(Node::children).unwrap_or_default();
            let is_inert =
                |one: &Node| one.kind() == "function_definition" || one.part("string").is_some();
            name.contains("Test") && members.iter().all(is_inert)
        }
        "block" => node.parent().is_some_and(|branch| {
            let test = branch.field_text("condition").replace([' ', '(', ')', '"', '\''], "");
            branch.kind() == "if_statement"
                && ["__name__==__main__", "__main__==__name__"].contains(&&*test)
        }),
        _ => false,
    }
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    if !node.is(&["import_statement", "import_from_statement", "future_import_statement"]) {
        return None;
    }
    let module = node.field("module_name").map(|module| Vec::from_iter(module.text().split('.')));
    let mut found = Vec::new();
    for one in node.fields("name") {
        let mut path = module.clone().unwrap_or_default();
        path.extend(one.field("name").unwrap_or(one).text().split('.'));
        // `import os.path` gives the name `os`.
        if module.is_none() && one.field("alias").is_none() {
            path.truncate(1);
        }
        found.push(Import {
            name: one.field("alias").map(Node::text).or(path.last().copied()),
            path,
        });
    }
    if node.part("wildcard_import").is_some() {
        found.push(Import { name: None, path: module.unwrap_or_default() });
    }
    Some(found)
}

fn is_known(_: &Code, path: &[&str]) -> bool {
    starts_with_listed(MODULES, path) && !path[1..].iter().any(|name| is_exception(name))
}

fn is_exception(name: &str) -> bool {
    match name.strip_prefix("__").and_then(|rest| rest.strip_suffix("__")) {
        Some(special) => !is_listed(SPECIAL_NAMES, special),
        // A module keeps its own imports under names such as `_os`.
        None => is_listed(EXCEPTIONS, name) || ["_os", "_sys"].contains(&name),
    }
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    let (first, attributes) = (path.names[0], &path.names[1..]);
    let are_harmless = |names: &[&str]| {
        names.iter().all(|name| !is_exception(name) || is_own_attribute(code, path, name))
    };
    if path.before == "." {
        return are_harmless(&path.names);
    }
    if !is_exception(first) && !code.imports.contains_key(first) && !is_listed(MODULES, first) {
        return are_harmless(attributes);
    }
    // A method cannot see the names of its class.
    let is_own = code
        .in_scope(path.start)
        .any(|one| one.name == path.start || one.scope.kind() != "class_definition");
    let is_label = attributes.is_empty() && path.after == "=";
    if is_own || is_label {
        return are_harmless(attributes);
    }
    match &code.expansions(&path.names)[..] {
        [] => is_known(code, &path.names),
        imported => imported.iter().all(|full| is_known(code, full)),
    }
}

/// As `open` is in `self.open`, or in `search.open` if one of the file's classes has it.
fn is_own_attribute(code: &Code, path: &Path, name: &str) -> bool {
    let is_member =
        code.declarations_of(name).iter().any(|one| one.scope.kind() == "class_definition");
    let is_assigned = || {
        let file = path.start.ancestors().last().unwrap_or(path.start);
        file.find(&["attribute"]).iter().any(|one| one.text().strip_prefix("self.") == Some(name))
    };
    is_member || (!name.starts_with("__") && is_assigned())
}
