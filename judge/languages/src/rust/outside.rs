//! Which Rust code is known to stay inside its process. All but the prelude is reached by a path.

use runner::build::Part;
use runner::build::outside::{Code, Import, Path, ScreenRules, is_listed, starts_with_listed};
use runner::syntax::Node;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &["::"],
    other_names: &["primitive_type", "self", "super", "crate", "metavariable"],
    definitions: &[
        Part::field("mod_item", "name"),
        Part::field("macro_definition", "name"),
        Part::field("struct_item", "name"),
        Part::field("enum_item", "name"),
        Part::field("trait_item", "name"),
        Part::field("type_item", "name"),
        Part::field("const_item", "name"),
        Part::field("static_item", "name"),
    ],
    classes: &[],
    runs_only_by_name,
    import,
    is_known: |code, path| is_known(code, path, MOST_RENAMINGS),
    is_harmless,
};

const STANDARD_CRATES: &str = "std core alloc";
const STANDARD_MODULES: &str = "any array ascii backtrace bool borrow boxed cell char clone cmp \
    collections convert default env error f32 f64 ffi fmt hash hint i128 i16 i32 i64 i8 io isize \
    iter marker mem num ops option panic path pin prelude primitive process.ExitCode process.abort \
    process.exit process.id ptr rc result slice str string sync thread time u128 u16 u32 u64 u8 \
    usize vec";
/// LeetCode's crates, some common hash tables, the tools that attributes name, and what
/// `std::collections::*` brings in.
const OTHER_ROOTS: &str = "ahash binary_heap btree_map btree_set clippy fxhash hash_map hash_set \
    hashbrown itertools rand regex rustc_hash rustfmt vec_deque";
const MACROS: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert \
    debug_assert_eq debug_assert_ne env eprint eprintln file format format_args include_str \
    iproduct izip line matches module_path option_env panic print println stringify thread_local \
    todo unimplemented unreachable vec write writeln";
const TYPES: &[&str] = &["struct_item", "enum_item", "trait_item", "type_item"];
/// Imports may lead to each other in a circle.
const MOST_RENAMINGS: usize = 4;

fn runs_only_by_name(item: Node) -> bool {
    match item.kind() {
        "function_item" => {
            !item.ancestors().any(|one| one.kind() == "trait_item" || one.field("trait").is_some())
        }
        "mod_item" => super::file::is_test(item),
        "macro_definition" => true,
        _ => false,
    }
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    let mut found = Vec::new();
    match node.kind() {
        "use_declaration" => read_use(node.field("argument")?, &[], &mut found),
        "extern_crate_declaration" => {
            let path = vec![node.field_text("name")];
            found.extend(node.field("alias").map(|alias| named(alias.text(), &path)));
            found.push(Import { name: None, path });
        }
        // A module in another file can add methods to this file's types.
        "mod_item" if node.field("body").is_none() => {
            found.push(Import { name: None, path: vec![] })
        }
        _ => return None,
    }
    // Inside a module of this file, `super` is this file.
    if node.ancestors().any(|around| around.kind() == "mod_item") {
        for import in found.iter_mut().filter(|import| import.path.first() == Some(&"super")) {
            import.path[0] = "self";
        }
    }
    Some(found)
}

fn named<'a>(name: &'a str, path: &[&'a str]) -> Import<'a> {
    Import { name: Some(name), path: path.to_vec() }
}

fn read_use<'a>(tree: Node<'a>, prefix: &[&'a str], found: &mut Vec<Import<'a>>) {
    let joined = |path: Option<Node<'a>>| {
        let names = path.into_iter().flat_map(Node::leaves).filter(|leaf| leaf.is_named());
        let is_wanted = |name: &&str| *name != "self" || prefix.is_empty();
        Vec::from_iter(prefix.iter().copied().chain(names.map(Node::text).filter(is_wanted)))
    };
    match tree.kind() {
        "use_list" => tree.children().into_iter().for_each(|one| read_use(one, prefix, found)),
        "scoped_use_list" => {
            let prefix = joined(tree.field("path"));
            tree.field("list").into_iter().for_each(|list| read_use(list, &prefix, found));
        }
        "use_wildcard" => found.push(Import { name: None, path: joined(Some(tree)) }),
        _ => {
            let alias = tree.field("alias");
            let path = joined(if alias.is_some() { tree.field("path") } else { Some(tree) });
            let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };
            found.push(named(alias.map_or(last, Node::text), &path));
            // It may be a trait, whose methods are called without its name.
            if last.starts_with(char::is_uppercase) && !is_listed(STANDARD_CRATES, first) {
                found.push(Import { name: None, path });
            }
        }
    }
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    match path.names[..] {
        ["extern"] => false,
        [_] if path.before == "mod" => path.after != ";",
        [name] if path.after == "!" && path.start.kind() == "identifier" => {
            name == "macro_rules"
                || is_listed(MACROS, name)
                || code
                    .declarations_of(name)
                    .iter()
                    .any(|one| one.node.kind() == "macro_definition")
        }
        [_] if [".", "::"].contains(&path.before) => true,
        // A macro may go on with the path, as in `use std::{fs}`.
        [name] if path.before == "use" => is_known(code, &[name], MOST_RENAMINGS),
        [name] => code.expansions(&[name]).iter().all(|full| {
            // A module is no value, so this is a variable or a function of the same name.
            let is_module = full.len() == 2 && is_listed(STANDARD_CRATES, full[0]);
            is_module || is_known(code, full, MOST_RENAMINGS)
        }),
        _ => is_known(code, &path.names, MOST_RENAMINGS),
    }
}

fn is_known(code: &Code, path: &[&str], renamings: usize) -> bool {
    let [first, rest @ ..] = path else { return false };
    let mut expansions = code.expansions(path);
    expansions.retain(|full| full != path);
    if !expansions.is_empty() {
        return renamings > 0 && expansions.iter().all(|full| is_known(code, full, renamings - 1));
    }
    if is_listed(STANDARD_CRATES, first) {
        starts_with_listed(STANDARD_MODULES, rest) || starts_with_listed(MACROS, rest)
    } else if is_own_module(code, first) || *first == "self" {
        rest.is_empty() || is_own(code, rest, renamings)
    } else if ["crate", "super"].contains(first) {
        !rest.is_empty() && is_own(code, rest, renamings)
    } else if let ["Self" | "Solution", member, ..] = path {
        // A `Solution` from another file may have methods there.
        let is_own_type = !code.imports.contains_key("Solution");
        is_own_type || code.declares(member) || member.starts_with(char::is_uppercase)
    } else {
        // A type that no import gives is the file's own or the prelude's.
        first.starts_with(char::is_uppercase)
            || is_listed(OTHER_ROOTS, first)
            || starts_with_listed(STANDARD_MODULES, path)
    }
}

/// For a path that should lead to something in this file.
fn is_own(code: &Code, path: &[&str], renamings: usize) -> bool {
    let is_from_elsewhere = |full: &Vec<&str>| {
        !["crate", "super", "self"].contains(&full[0]) && !is_own_module(code, full[0])
    };
    if code.expansions(path).iter().any(is_from_elsewhere) {
        return is_known(code, path, renamings);
    }
    match path {
        ["Solution"] => true,
        ["Solution", name, ..] | [name] => code.declares(name),
        [module, rest @ ..] if is_own_module(code, module) => is_own(code, rest, renamings),
        _ => code.declarations_of(path[0]).iter().any(|one| one.node.is(TYPES)),
    }
}

fn is_own_module(code: &Code, name: &str) -> bool {
    code.declarations_of(name).iter().any(|one| one.node.kind() == "mod_item")
}
