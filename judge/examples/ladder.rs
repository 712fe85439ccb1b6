//! `cargo ladder`: the `ladder` command, built without the package that holds `src/solution.rs`.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use word_ladder_judge::{BUILT_IN_FOLDERS, run_command_line};

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases");
    let mut cases: Vec<(&str, &[u8])> = Vec::new();
    for folder in BUILT_IN_FOLDERS {
        for file in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
            if let Ok(bytes) = fs::read(file.path()) {
                let name = format!("{folder}/{}", file.file_name().display());
                cases.push((name.leak(), bytes.leak()));
            }
        }
    }
    cases.sort();
    run_command_line("cargo ladder", cases.leak())
}
