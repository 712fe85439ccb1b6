//! `cargo ladder`: the `ladder` command, built without the package that holds `src/solution.rs`.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases");
    word_ladder_cli::run("cargo ladder", problem::case::read_built_in(&cases))
}
