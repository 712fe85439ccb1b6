//! Which JavaScript or TypeScript code is known to stay inside its process.

use runner::build::Part;
use runner::build::outside::{
    Code, Declaration, Import, Path, ScreenRules, is_listed, starts_with_listed,
};
use runner::syntax::Node;

use super::libraries::LEETCODE;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &[".", "?."],
    other_names: &["this", "import", "meta"],
    definitions: &[
        Part::field("class_declaration", "name"),
        Part::field("abstract_class_declaration", "name"),
        Part::field("class", "name"),
        Part::field("enum_declaration", "name"),
        Part::field("internal_module", "name"),
    ],
    classes: &["class_body", "object"],
    runs_only_by_name,
    import,
    is_known: |_, path| is_known(path),
    is_harmless,
};

const MODULES: &str = "assert assert/strict events path perf_hooks readline util";
/// These may be imported too. Importing any other module runs code that the screen cannot see.
const IMPORTABLE: &str = "child_process crypto fs fs/promises os test url";
const GLOBALS: &str = "Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean Buffer \
    DataView Date Error Float32Array Float64Array Infinity Int16Array Int32Array Int8Array Intl \
    Iterator JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError RegExp Set \
    String Symbol SyntaxError TextDecoder TextEncoder TypeError Uint16Array Uint32Array Uint8Array \
    Uint8ClampedArray WeakMap WeakRef WeakSet import.meta module.exports module.parent \
    process.argv process.cpuUsage process.env process.exit process.hrtime process.memoryUsage \
    process.stderr process.stdin process.stdout process.uptime require.main";
/// Node's globals in lower case that reach outside. Any other such name that the file does not
/// declare is harmless, is misspelt, or is a variable that was never declared.
const EXCEPTIONS: &str = "eval fetch global globalThis import localStorage module process require";
/// These lead from an ordinary value, or from `this`, to one of those. Lodash's `template` runs text
/// as code.
const PROPERTIES: &str = "Function constructor eval fetch process require template";

const TESTS: [&str; 6] = ["typeof", "in", "===", "==", "!==", "!="];

fn runs_only_by_name(node: Node) -> bool {
    let is_held = || node.parent().is_some_and(|holder| holder.kind() == "variable_declarator");
    node.is(&["function_declaration", "generator_function_declaration"])
        || (node.is(&["arrow_function", "function_expression"])
            && node.field("name").is_none()
            && is_held())
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    let (module, names) = match node.kind() {
        "import_statement" => match node.part("import_require_clause") {
            Some(clause) => (clause.field("source")?, Some(clause)),
            None => (node.field("source")?, node.part("import_clause")),
        },
        "export_statement" => (node.field("source")?, None),
        "variable_declarator" => (required(node.field("value")?)?, node.field("name")),
        "call_expression" => (required(node)?, None),
        // It declares only types.
        "ambient_declaration" => return Some(Vec::new()),
        _ => return None,
    };
    let mut path = vec![module.text().trim_matches(['"', '\'']).trim_start_matches("node:")];
    let Some(names) = names else { return Some(vec![Import { name: None, path }]) };
    // Which property each name stands for is not followed, so each may stand for any of them.
    path.extend(names.leaves().into_iter().map(Node::text));
    let names = names.find(&["identifier", "shorthand_property_identifier_pattern"]);
    let mut names: Vec<Option<&str>> = names.iter().map(|name| Some(name.text())).collect();
    if !is_known(&path) && !is_listed(IMPORTABLE, path[0]) {
        names.push(None);
    }
    Some(names.into_iter().map(|name| Import { name, path: path.clone() }).collect())
}

/// The string in `require('fs')`.
fn required(call: Node) -> Option<Node> {
    let arguments = call.field("arguments").filter(|_| call.field_text("function") == "require")?;
    match arguments.children()[..] {
        [module] if module.kind() == "string" => Some(module),
        _ => None,
    }
}

fn is_known(path: &[&str]) -> bool {
    let is_known_module = is_listed(MODULES, path[0]) || LEETCODE.library_of(path[0]).is_some();
    let mut names = path.iter().flat_map(|part| part.split(['/', '.']));
    is_known_module && !names.any(|name| is_listed(PROPERTIES, name))
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    let is_member = |one: &Declaration| one.scope.is(SCREEN_RULES.classes);
    let is_own_property =
        |name: &str| name != "constructor" && code.declarations_of(name).iter().any(is_member);
    let starts_with_property = [".", "?."].contains(&path.before)
        || path.start.kind() == "shorthand_property_identifier_pattern"
        || path.start.parent().is_some_and(|pair| pair.kind() == "pair_pattern");
    let properties = &path.names[usize::from(!starts_with_property)..];
    if properties.iter().any(|name| is_listed(PROPERTIES, name) && !is_own_property(name)) {
        return false;
    }
    let is_value = path.start.is(&["identifier", "shorthand_property_identifier", "import"]);
    // Nothing can be done with a value that is only tested, as in `require.main === module`.
    let is_tested = path.names.len() == 1
        && path.after != "("
        && (TESTS.contains(&path.before) || TESTS.contains(&path.after));
    let is_allowed = match &code.expansions(&path.names)[..] {
        [] => is_known_global(code, &path.names),
        imported => imported.iter().all(|full| is_known(full)),
    };
    !is_value || is_tested || is_allowed || code.in_scope(path.start).any(|one| !is_member(one))
}

fn is_known_global(code: &Code, path: &[&str]) -> bool {
    let first = path[0];
    if ["global", "globalThis"].contains(&first) && path.len() > 1 {
        return is_known_global(code, &path[1..]);
    }
    let is_supplied = LEETCODE.libraries.iter().any(|library| library.supplied.contains(&first));
    // Node keeps gaining classes, such as `WebSocket`. A name all in capitals is a constant.
    let is_class = first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase);
    let is_unknown = is_listed(EXCEPTIONS, first) || (is_class && !code.declares(first));
    !is_unknown || is_supplied || starts_with_listed(GLOBALS, path)
}
