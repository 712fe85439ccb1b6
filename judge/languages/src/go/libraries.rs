//! Finds LeetCode's Go libraries on this machine. Nothing is ever downloaded.

use std::path::{Path, PathBuf};
use std::{env, fs};

use runner::build::{Builder, Installed, LeetCode, Library, RefusedTypes, ToolVersion};

pub const LEETCODE: LeetCode = LeetCode {
    toolchain: "Go",
    version: ToolVersion::new(1, 23),
    refused_types: RefusedTypes { list: &["map", "..."], ..RefusedTypes::NONE },
    libraries: &[
        Library {
            name: "github.com/emirpasic/gods",
            version: "v1.18.1",
            supplied: &[
                "lists/arraylist",
                "lists/doublylinkedlist",
                "lists/singlylinkedlist",
                "maps/hashbidimap",
                "maps/hashmap",
                "maps/linkedhashmap",
                "maps/treebidimap",
                "maps/treemap",
                "queues/arrayqueue",
                "queues/circularbuffer",
                "queues/linkedlistqueue",
                "queues/priorityqueue",
                "sets/hashset",
                "sets/linkedhashset",
                "sets/treeset",
                "stacks/arraystack",
                "stacks/linkedliststack",
                "trees/avltree",
                "trees/binaryheap",
                "trees/btree",
                "trees/redblacktree",
                "utils",
            ],
        },
        Library { name: "github.com/emirpasic/gods/v2", version: "v2.0.0-alpha", supplied: &[] },
    ],
    install: |Library { name, version, .. }| format!("run `go mod download {name}@{version}`"),
};
/// Where Debian's packages put their Go sources.
const SYSTEM_WORKSPACE: &str = "/usr/share/gocode";

/// An installed copy of a library.
#[derive(PartialEq)]
pub struct Module {
    pub name: &'static str,
    pub version: &'static str,
    pub directory: PathBuf,
}

/// The path of the package that LeetCode imports for a file that uses this name.
pub fn supplied_package(name: &str) -> Option<String> {
    for library in LEETCODE.libraries {
        if let Some(part) =
            library.supplied.iter().find(|part| part.rsplit('/').next() == Some(name))
        {
            return Some(format!("{}/{part}", library.name));
        }
    }
    None
}

/// A copy that has the package of this path, if that is one of LeetCode's.
pub fn module_with(path: &str, go: &Installed, builder: &Builder) -> Option<Module> {
    let library = LEETCODE.library_of(path)?;
    let package = path[library.name.len()..].trim_start_matches('/');
    let mut command = go.command();
    let printed = builder.run(command.args(["env", "GOMODCACHE", "GOPATH"]), builder.cache.root());
    let settings = printed.ok()?.messages;
    let (module_cache, workspaces) = settings.trim_end().split_once('\n')?;

    let mut directories = downloaded(library, Path::new(module_cache));
    for workspace in env::split_paths(workspaces).chain([SYSTEM_WORKSPACE.into()]) {
        directories.push(workspace.join("src").join(library.name));
    }
    let directory = directories.into_iter().find(|directory| directory.join(package).is_dir())?;
    Some(Module { name: library.name, version: library.version, directory })
}

/// LeetCode's version comes first.
fn downloaded(library: &Library, module_cache: &Path) -> Vec<PathBuf> {
    let mut directories = vec![module_cache.join(format!("{}@{}", library.name, library.version))];
    let (parent, name) = library.name.rsplit_once('/').unwrap_or_default();
    for entry in fs::read_dir(module_cache.join(parent)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&format!("{name}@")) {
            directories.push(entry.path());
        }
    }
    directories[1..].sort_by(|a, b| b.cmp(a));
    directories
}

impl Module {
    /// The lines of `go.mod` that make a build use it.
    pub fn requirement(&self) -> String {
        let Self { name, version, directory } = self;
        let directory = serde_json::json!(directory.to_string_lossy());
        format!("require {name} {version}\nreplace {name} => {directory}\n")
    }
}

/// The text for `go build -overlay`. It lends `manifest` to each copy from before Go had modules.
pub fn overlay(modules: &[Module], manifest: &Path) -> String {
    let mut replaced = serde_json::Map::new();
    for module in modules {
        let own = module.directory.join("go.mod");
        if !own.exists() {
            replaced.insert(own.to_string_lossy().into(), manifest.to_string_lossy().into());
        }
    }
    serde_json::json!({ "Replace": replaced }).to_string()
}
