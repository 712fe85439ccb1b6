//! What a file takes from the Cargo package around it: crates, and items of the crate's root.
//!
//! Only what the file names is taken, so another attempt that does not compile is never in the way,
//! and a file that names no crate never waits for Cargo.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use problem::text::words;
use runner::build::{Attempt, Installed, Source};
use runner::process::RunError;
use runner::syntax::{Node, Parsed};
use walkdir::WalkDir;

use super::crates::Crates;
use super::file::{implemented_type, other_files, with_attributes};
use super::paths::{OuterPath, outer_paths};

/// The module that holds the items of the crate's root.
const ITEMS: &str = "ladder_package";
const NAMES: [&str; 2] = ["identifier", "type_identifier"];

pub struct Package {
    directory: PathBuf,
    /// With `_` for `-`, as code spells a crate's name.
    manifest: String,
    /// Otherwise it is the package in which the judge runs, which lends only LeetCode's crates.
    holds_file: bool,
    /// `src/lib.rs` or `src/main.rs`, unless that is the judged file itself.
    root: Option<Parsed>,
    crates: OnceCell<Result<Crates, RunError>>,
}

#[derive(Default)]
pub struct Borrowed {
    /// Goes at the root of the program.
    pub code: String,
    /// For rustc.
    pub flags: BTreeSet<String>,
    /// The first line of the file that names an item of the crate's root.
    pub line: Option<usize>,
    /// The file's own name as a module, if any path goes through it.
    own_module: Option<String>,
}

/// Follows paths from file to file, and gathers the items of the crate's root that they name.
struct Gathering<'a> {
    source: &'a Source,
    source_directory: PathBuf,
    /// The first segments by which a path can start at the crate's root.
    root_names: Vec<String>,
    /// The first segment of every path so far, each of which may be a crate.
    first_segments: Vec<String>,
    wanted: Vec<String>,
}

impl Package {
    pub fn around(source: &Source) -> Option<Self> {
        let path = without_steps_up(&source.absolute_path());
        let Some(mut package) = Self::above(&path) else {
            return Self::above(&env::current_dir().ok()?);
        };
        package.holds_file = true;
        let roots = ["lib.rs", "main.rs"].map(|name| package.directory.join("src").join(name));
        if let Some(root) = roots.iter().find(|root| root.is_file()).filter(|root| **root != path) {
            package.root = fs::read_to_string(root).ok().map(|text| source.language.parse(&text));
        }
        Some(package)
    }

    fn above(path: &Path) -> Option<Self> {
        path.ancestors().find_map(|directory| {
            let manifest = fs::read_to_string(directory.join("Cargo.toml")).ok()?.replace('-', "_");
            let (directory, crates) = (directory.into(), OnceCell::new());
            Some(Self { directory, manifest, holds_file: false, root: None, crates })
        })
    }

    /// Whether a build of this file may hold anything of the package's.
    pub fn may_lend_to(&self, file: &Parsed, source: &Source) -> bool {
        outer_paths(file.root()).iter().any(|path| {
            let is_from_root =
                ["crate", "super"].contains(&path.first.as_str()) && path.next[1..] != ["Solution"];
            (is_from_root && self.root.is_some()) || self.may_have_crate(&path.first, source)
        })
    }

    pub fn has_crate(&self, name: &str) -> bool {
        matches!(self.crates.get(), Some(Ok(crates)) if crates.has(name))
    }

    /// Cargo is asked only about a name that the manifest has somewhere.
    fn may_have_crate(&self, name: &str, source: &Source) -> bool {
        let may_lend = self.holds_file || source.language.leetcode.library_of(name).is_some();
        let settings = self.manifest.lines().filter(|line| !line.trim_start().starts_with('#'));
        may_lend && settings.flat_map(words).any(|word| word == name)
    }

    fn crates(&self, rustc: &Installed, attempt: Attempt) -> Result<&Crates, RunError> {
        let crates =
            self.crates.get_or_init(|| Crates::of(&self.directory, rustc, attempt.builder));
        crates.as_ref().map_err(Clone::clone)
    }

    pub fn lend(&self, rustc: &Installed, attempt: Attempt) -> Result<Borrowed, RunError> {
        let source = attempt.source;
        let file = source.language.parse(&attempt.text_of(attempt.file, Vec::new()));
        let paths = outer_paths(file.root());
        let mut borrowed = Borrowed::default();
        let mut gathering = Gathering {
            source,
            source_directory: self.directory.join("src"),
            root_names: vec!["crate".into(), "super".into()],
            first_segments: Vec::new(),
            wanted: Vec::new(),
        };
        if paths.iter().any(|path| self.may_have_crate(&path.first, source))
            && let Some(name) = &self.crates(rustc, attempt)?.own_name
        {
            borrowed.code += &format!("extern crate self as {name};");
            gathering.root_names.push(name.clone());
        }
        gathering.follow(&paths);
        for module in other_files(file.root(), &source.absolute_path()) {
            gathering.follow_module(&module.path);
        }

        if let Some(root) = &self.root {
            // An import of all that the root has is excluded here, so it is sought in the whole file.
            let whole = outer_paths(source.submitted().root());
            if whole.iter().any(|path| path.is_wildcard && gathering.starts_at_root(path)) {
                gathering.wanted.extend(paths.iter().map(|path| path.first.clone()));
            }
            let own_module = source.path.file_stem().unwrap_or_default().to_string_lossy();
            let mut own_names = vec!["Solution", "main", &own_module];
            own_names.extend(file.root().children().iter().map(|item| item.field_text("name")));
            let items = gathering.items_of(root.root(), &own_names);
            if !items.is_empty() {
                let first = paths.iter().find(|path| gathering.starts_at_root(path));
                borrowed.line = first.map(|path| path.line);
                borrowed.code += &gathering.module_of(&items, root.root());
            }
            borrowed.own_module = gathering.wanted.iter().find(|one| **one == own_module).cloned();
        }

        let mut names = gathering.first_segments;
        names.retain(|name| self.may_have_crate(name, source));
        if !names.is_empty() {
            borrowed.flags = self.crates(rustc, attempt)?.build(&names)?;
        }
        Ok(borrowed)
    }
}

impl Borrowed {
    /// Lets paths through the file's own name find it, now that it stands at `module`.
    pub fn alias_of(&self, module: &str) -> String {
        self.own_module.as_ref().map_or(String::new(), |name| format!("use {module} as {name};"))
    }

    /// A copy of the file has `module` in place of `crate` in its paths, so that must offer the same.
    pub fn imports_of_copy(&self, module: &str) -> String {
        let items = if self.code.contains(ITEMS) {
            format!("use super::{ITEMS}::*;")
        } else {
            String::new()
        };
        items + &self.alias_of(module)
    }
}

impl Gathering<'_> {
    fn starts_at_root(&self, path: &OuterPath) -> bool {
        self.root_names.contains(&path.first)
    }

    fn follow(&mut self, paths: &[OuterPath]) {
        for path in paths {
            self.first_segments.push(path.first.clone());
            if self.starts_at_root(path) {
                self.wanted.extend_from_slice(&path.next);
            }
        }
    }

    /// A module is the file `NAME.rs`, and the files in the directory `NAME`.
    fn follow_module(&mut self, file: &Path) {
        let is_in_its_directory = file.ends_with("mod.rs");
        let directory =
            if is_in_its_directory { file.with_file_name("") } else { file.with_extension("") };
        for found in WalkDir::new(file).into_iter().chain(WalkDir::new(directory)).flatten() {
            if found.path().extension().is_some_and(|extension| extension == "rs")
                && let Ok(text) = fs::read_to_string(found.path())
            {
                self.follow(&outer_paths(self.source.language.parse(&text).root()));
            }
        }
    }

    /// The wanted items, and those that they want in turn.
    fn items_of<'t>(&mut self, root: Node<'t>, own_names: &[&str]) -> Vec<Node<'t>> {
        let (mut left, mut taken) = (root.children(), Vec::new());
        left.retain(|item| !own_names.contains(&name_of(*item)));
        while let Some(index) =
            left.iter().position(|item| self.wanted.iter().any(|name| name == name_of(*item)))
        {
            let item = left.remove(index);
            if item.kind() == "mod_item" && item.field("body").is_none() {
                self.follow_module(&self.source_directory.join(format!("{}.rs", name_of(item))));
            } else {
                self.follow(&outer_paths(item));
                self.wanted.extend(item.find(&NAMES).iter().map(|name| name.text().to_owned()));
            }
            taken.push(item);
        }
        taken
    }

    /// A glob brings the items to the program's root, where it gives way to the file's own names.
    fn module_of(&self, items: &[Node], root: Node) -> String {
        let mut code = String::new();
        for import in root.children().into_iter().filter(|item| item.kind() == "use_declaration") {
            if import.field_text("argument").starts_with("std::") {
                code += import.text();
            }
        }
        for &item in items {
            for attribute in
                with_attributes(item).iter().filter(|one| one.kind() == "attribute_item")
            {
                code += attribute.text();
            }
            let is_private = item.part("visibility_modifier").is_none();
            if is_private && !item.is(&["impl_item", "macro_definition"]) {
                code += "pub ";
            }
            code += &format!("{}\n", item.text());
        }
        let directory = self.source_directory.to_string_lossy();
        format!("#[path = {directory:?}] mod {ITEMS} {{ {code} }} use {ITEMS}::*;")
    }
}

/// The directories above `a/../b` do not include `a`.
fn without_steps_up(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

/// An `impl` goes by the name of its type.
fn name_of(item: Node<'_>) -> &str {
    match item.kind() {
        "impl_item" => implemented_type(item).map_or("", Node::text),
        _ => item.field_text("name"),
    }
}
