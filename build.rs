//! Embeds the built-in cases, so that an installed `ladder` needs no checkout.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

/// Anything else under `cases/` is the user's own.
const FOLDERS: [&str; 5] = ["examples", "edges", "no-path", "traps", "large"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for folder in FOLDERS {
        let path = Path::new("cases").join(folder);
        // Adding a case must not rebuild `cargo test`, so a debug build watches only known files.
        if !path.is_dir() || env::var("PROFILE")? == "release" {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        if !path.is_dir() {
            continue;
        }
        for entry in WalkDir::new(&path).min_depth(1).max_depth(1).sort_by_file_name() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy();
            let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
            if name.strip_suffix(".yaml").is_some_and(|stem| stem.chars().all(is_plain))
                && let Ok(text) = fs::read_to_string(entry.path())
            {
                println!("cargo::rerun-if-changed={}", entry.path().display());
                let text = text.replace("\r\n", "\n");
                writeln!(table, "({:?}, {text:?}),", format!("{folder}/{name}"))?;
            }
        }
    }
    table.push(']');
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in_cases.rs"), table)?)
}
