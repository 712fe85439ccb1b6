//! No files of the judge import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports;

type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = imports::of_each_module();
    // This import passes through a `pub use`, so it shows that those are followed.
    assert!(imports["report::json"].contains("problem::answer"));
    // A folder's `mod.rs` holds the types that its files share.
    for (module, used) in &mut imports {
        used.retain(|other| !module.starts_with(&format!("{other}::")));
    }
    assert_eq!(circles(&imports), BTreeSet::new());
}

/// Each group of modules that all lead to each other.
fn circles(imports: &Imports) -> BTreeSet<Vec<&String>> {
    let reached: BTreeMap<&String, BTreeSet<&String>> =
        imports.keys().map(|module| (module, reached_from(module, imports))).collect();
    let mut circles = BTreeSet::new();
    for (module, others) in &reached {
        if others.contains(module) {
            let leading_back = others.iter().filter(|other| reached[*other].contains(module));
            circles.insert(leading_back.copied().collect());
        }
    }
    circles
}

fn reached_from<'a>(start: &str, imports: &'a Imports) -> BTreeSet<&'a String> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&imports[start]));
    while let Some(module) = waiting.pop() {
        if reached.insert(module) {
            waiting.extend(&imports[module]);
        }
    }
    reached
}
