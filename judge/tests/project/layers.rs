//! Imports run one way, as `docs/architecture.md` says.

use std::fs;

use walkdir::WalkDir;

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
    "score",
    "judge",
    "history",
    "submission",
    "report",
    "cli",
    "cargo_test",
];

#[test]
fn a_module_imports_only_earlier_ones_and_never_the_solution() {
    let root = in_checkout("judge/src");
    let mut checked = 0;
    for entry in WalkDir::new(&root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
    {
        let path = entry.path().strip_prefix(&root).unwrap();
        let module = path.with_extension("").iter().next().unwrap().to_owned();
        let Some(layer) = LAYERS.iter().position(|layer| module == *layer) else { continue };
        let source = fs::read_to_string(entry.path()).unwrap();
        for forbidden in
            LAYERS[layer + 1..].iter().chain(&["solution", "ladder_length", "internal", "{"])
        {
            assert!(
                !source.contains(&format!("crate::{forbidden}")),
                "{} uses {forbidden}",
                path.display()
            );
        }
        assert!(
            !source.contains("serde_yaml::") || path.starts_with("case/yaml"),
            "{}",
            path.display()
        );
        checked += 1;
    }
    assert!(checked > LAYERS.len());
}
