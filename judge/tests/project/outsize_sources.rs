//! A source far beyond real use is refused, before any tool sees it.

use crate::support::Directory;

#[test]
fn deep_nesting_is_refused_at_its_line_in_every_language() {
    let nested = ["(".repeat(100_000), "0".into(), ")".repeat(100_000)].concat();
    for extension in ["rs", "py", "cpp", "java", "js", "ts", "go"] {
        for code in [&nested, &nested[..100_001]] {
            let file = format!("my.{extension}");
            let directory = Directory::new().with(&file, format!("\n\nx = {code}\n"));
            let refusal = format!("{file}:3: the code is nested more than 500 levels deep");
            directory.ladder(&format!("judge {file}")).exits(2).says(&refusal);
        }
    }
}

#[test]
fn a_huge_source_is_refused() {
    let directory = Directory::new().with("my.rs", "// padding\n".repeat(50_000));
    directory.ladder("judge my.rs").exits(2).says("my.rs:1: a solution may have at most 512 KiB");
}
