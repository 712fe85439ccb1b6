//! What we are compared with: packages that hold nothing of ours.

use std::fs;
use std::path::Path;

use crate::support::{Call, Directory, in_checkout};

/// A library with no source yet, and with our own settings: the profiles, and no doctests.
pub fn bare_package(dependencies: &str) -> Directory {
    let ours = fs::read_to_string(in_checkout("Cargo.toml")).unwrap();
    let profiles = &ours[ours.find("[profile.dev]").unwrap()..];
    let manifest = format!(
        "[package]\nname = \"bare\"\nedition = \"2024\"\n\
         [lib]\ndoctest = false\n\
         [dependencies]\n{dependencies}\n{profiles}"
    );
    let versions = fs::read(in_checkout("Cargo.lock")).unwrap();
    Directory::new().with("Cargo.toml", manifest).with("Cargo.lock", versions)
}

/// Cargo, with a build directory that nothing else uses.
pub fn cargo_in(directory: &Directory, arguments: &str) -> Call {
    let cargo = directory.call(Path::new(env!("CARGO")), arguments);
    cargo.env("CARGO_TARGET_DIR", directory.path("target")).env("CARGO_NET_OFFLINE", "true")
}
