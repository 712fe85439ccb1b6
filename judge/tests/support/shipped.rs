//! The cases that the project ships, without any that the user has added beside them.

use std::fs;
use std::path::Path;

use problem::case::BuiltInCases;

pub fn cases() -> BuiltInCases {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let names = fs::read_to_string(package.join("shipped-cases.txt")).unwrap().leak();
    let read = |name| &*fs::read(package.join("../../cases").join(name)).unwrap().leak();
    Vec::from_iter(names.lines().map(|name| (name, read(name)))).leak()
}
