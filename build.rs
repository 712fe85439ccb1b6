//! Embeds the built-in cases, so that an installed `ladder` needs no checkout.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// The same list as `problem::case::BUILT_IN_DIRECTORIES`.
/// Anything else under `cases/` is the user's own, and adding it rebuilds nothing.
const DIRECTORIES: [&str; 6] = ["examples", "edges", "no-path", "traps", "large", "bounds-of-all"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for directory in DIRECTORIES {
        let path = std::path::absolute(Path::new("cases").join(directory))?;
        println!("cargo::rerun-if-changed={}", path.display());
        let mut files: Vec<_> = fs::read_dir(path).into_iter().flatten().flatten().collect();
        files.sort_by_key(|file| file.file_name());
        for file in files.iter().filter(|file| file.path().is_file()) {
            let name = format!("{directory}/{}", file.file_name().display());
            if let Some(path) = file.path().to_str() {
                writeln!(table, "({name:?}, include_bytes!({path:?})),")?;
            }
        }
    }
    table.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in_cases.rs"), table)?)
}
