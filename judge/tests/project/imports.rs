//! Which file of `judge/src` uses which, for the tests of layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use tree_sitter::{Node, Parser};
use walkdir::WalkDir;

use crate::support::in_checkout;

/// A module or an item, from the crate's root.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, ItemPath>,
    /// What it uses itself, as against what it only exports.
    used: Vec<ItemPath>,
}

/// For each module, such as `cli::judge`, the modules that define what it uses.
pub fn of_each_module() -> BTreeMap<String, BTreeSet<String>> {
    let modules = read_modules();
    let mut imports = BTreeMap::new();
    for (path, module) in &modules {
        let homes = module.used.iter().map(|item| home_of(item, &modules));
        let others = homes.filter(|home| home != path).map(|home| home.join("::"));
        imports.insert(path.join("::"), others.collect());
    }
    imports
}

/// The module that defines an item, whichever modules pass it on.
fn home_of(item: &[String], modules: &BTreeMap<ItemPath, Module>) -> ItemPath {
    let depth = (0..=item.len()).rfind(|&depth| modules.contains_key(&item[..depth])).unwrap();
    let (home, rest) = item.split_at(depth);
    match rest.first().and_then(|name| modules[home].names.get(name)) {
        Some(original) if !original.starts_with(&item[..=depth]) => home_of(original, modules),
        _ => home.to_vec(),
    }
}

fn read_modules() -> BTreeMap<ItemPath, Module> {
    let root = in_checkout("judge/src");
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_rust::LANGUAGE.into()).unwrap();
    let mut modules = BTreeMap::new();
    for entry in WalkDir::new(&root) {
        let file = entry.unwrap().into_path();
        if file.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let mut path: ItemPath = relative.iter().map(|part| part.display().to_string()).collect();
        path.pop_if(|last| last == "mod" || last == "lib");

        let source = fs::read_to_string(&file).unwrap();
        let mut reader = Reader { source: &source, path: &path, module: Module::default() };
        reader.read(parser.parse(&source, None).unwrap().root_node());
        let module = reader.module;
        modules.insert(path, module);
    }
    modules
}

struct Reader<'a> {
    source: &'a str,
    path: &'a [String],
    module: Module,
}

impl Reader<'_> {
    fn read(&mut self, node: Node) {
        match node.kind() {
            // A module inside a file holds its tests, or one system's part of it.
            "mod_item" => {}
            "use_declaration" => {
                let is_exported = self.source[node.byte_range()].starts_with("pub");
                self.read_use(node.child_by_field_name("argument").unwrap(), "", is_exported);
            }
            "scoped_identifier" | "scoped_type_identifier" => {
                let text = &self.source[node.byte_range()];
                if text.starts_with("crate::") || text.starts_with("super::") {
                    self.module.used.push(self.absolute(text));
                }
            }
            _ => node.named_children(&mut node.walk()).for_each(|child| self.read(child)),
        }
    }

    fn read_use(&mut self, node: Node, prefix: &str, is_exported: bool) {
        let field = |name| node.child_by_field_name(name).unwrap();
        match node.kind() {
            "scoped_use_list" => {
                let prefix = format!("{prefix}{}::", &self.source[field("path").byte_range()]);
                for item in field("list").named_children(&mut node.walk()) {
                    self.read_use(item, &prefix, is_exported);
                }
            }
            "use_as_clause" => self.read_use(field("path"), prefix, is_exported),
            _ => {
                let item = self.absolute(&format!("{prefix}{}", &self.source[node.byte_range()]));
                self.module.names.insert(item.last().cloned().unwrap_or_default(), item.clone());
                if !is_exported {
                    self.module.used.push(item);
                }
            }
        }
    }

    /// Another crate's item comes out as one of this module's own, and so counts for nothing.
    fn absolute(&self, written: &str) -> ItemPath {
        let mut path = self.path.to_vec();
        for part in written.split("::") {
            match part {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.into()),
            }
        }
        path
    }
}
