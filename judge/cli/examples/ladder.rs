//! `cargo ladder`: the `ladder` command, built without the package that holds `src/solution.rs`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use problem::case::BUILT_IN_DIRECTORIES;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases");
    let mut cases: Vec<(&str, &[u8])> = Vec::new();
    for directory in BUILT_IN_DIRECTORIES {
        for file in fs::read_dir(root.join(directory)).into_iter().flatten().flatten() {
            if let Ok(bytes) = fs::read(file.path()) {
                let name = format!("{directory}/{}", file.file_name().display());
                cases.push((name.leak(), bytes.leak()));
            }
        }
    }
    cases.sort();
    word_ladder_cli::run("cargo ladder", cases.leak())
}
