//! Imports run one way, as `docs/architecture.md` says.

use std::fs;

use walkdir::WalkDir;

use crate::imports;
use crate::support::in_checkout;

const LAYERS: &[&str] = &[
    "text",
    "files",
    "problem",
    "case",
    "syntax",
    "process",
    "build",
    "languages",
    "edits",
    "program",
    "verdict",
    "trials",
    "tracing",
    "diagnosis",
    "locate",
    "drill",
    "score",
    "judge",
    "history",
    "submission",
    "report",
    "cli",
    "cargo_test",
];

#[test]
fn a_module_imports_only_earlier_ones() {
    let imports = imports::of_each_module();
    assert!(imports.len() > LAYERS.len());
    // The crate's root, which has no name, stands above them all.
    for (module, used) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        for other in used {
            assert!(layer_of(other) <= layer_of(module), "{module} uses {other}");
        }
    }
}

fn layer_of(module: &str) -> usize {
    let folder = module.split("::").next().unwrap();
    let layer = LAYERS.iter().position(|layer| *layer == folder);
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

#[test]
fn only_the_reader_of_yaml_names_its_parser() {
    let root = in_checkout("judge/src");
    let mut naming = Vec::new();
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if fs::read_to_string(&path).is_ok_and(|source| source.contains("serde_yaml::")) {
            naming.push(path);
        }
    }
    let is_the_reader = naming.iter().all(|path| path.starts_with(root.join("case/yaml")));
    assert!(is_the_reader && !naming.is_empty(), "{naming:?}");
}
