//! Embeds the built-in cases, so that an installed `ladder` needs no checkout, and checks that
//! `src/solution.rs` declares `Solution`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// The same list as `problem::case::BUILT_IN_DIRECTORIES`.
/// Anything else under `cases/` is the user's own, and adding it rebuilds nothing.
const DIRECTORIES: [&str; 6] = ["examples", "edges", "no-path", "traps", "large", "bounds-of-all"];

fn main() -> Result<(), Box<dyn Error>> {
    // rustc would advise importing `tuned::Solution`, and then our code would be judged instead.
    println!("cargo::rerun-if-changed=src/solution.rs");
    if fs::read_to_string("src/solution.rs").is_ok_and(|text| !may_declare_solution(&text)) {
        println!(
            "cargo::error=src/solution.rs needs the line `pub struct Solution;`, which LeetCode \
             adds for you, and your function inside `impl Solution`"
        );
    }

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

/// False only if every mention of `Solution` is a use of it, and no glob or other file could supply it.
fn may_declare_solution(text: &str) -> bool {
    text.lines().filter(|line| !line.trim_start().starts_with("//")).any(|line| {
        let without_uses = line.replace("impl Solution", "").replace("Solution::", "");
        ["Solution", "pub use", "include!"].iter().any(|part| without_uses.contains(part))
    })
}
