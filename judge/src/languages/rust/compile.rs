//! Runs rustc on each version of the file, in each edition, until one compiles.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::adapt::{INCLUDE_MAIN, Version};
use super::{RUST, errors};
use crate::build::Builder;
use crate::build::toolchain::{Install, Installed, Tool, write_files};
use crate::process::RunError;

pub const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "LADDER_RUSTC",
    version_arguments: &["-vV"],
    is_recent: |_| true,
    description: "Rust",
    install: Install {
        linux: "https://rustup.rs",
        macos: "https://rustup.rs",
        windows: "https://rustup.rs",
    },
};
/// Where a build keeps what the user should know about it.
const NOTE_FILE: &str = "note";
/// Rust 1.85 brought edition 2024, which is LeetCode's.
const FIRST_WITH_2024: u32 = 85;

pub struct Compiler<'a> {
    pub rustc: &'a Installed,
    pub flags: &'a [String],
    pub builder: &'a Builder,
}

impl Compiler<'_> {
    /// Gives the first version's errors if none compiles.
    pub fn compile(&self, versions: &[Version], folder: &Path) -> Result<Option<String>, RunError> {
        let mut first_errors = None;
        for version in versions {
            let Some(errors) = self.in_either_edition(version, folder)? else { return Ok(None) };
            first_errors.get_or_insert(errors);
        }
        // After an unfinished item, the error lands on the line that we add.
        let ours = |errors: &String| errors.contains(INCLUDE_MAIN);
        if first_errors.as_ref().is_some_and(ours) {
            let bare = Version { text: versions[0].text.clone(), ending: String::new() };
            return Ok(self.in_either_edition(&bare, folder)?.or(first_errors));
        }
        Ok(first_errors)
    }

    /// Solutions have been written for both editions, and each refuses some of the other's code.
    fn in_either_edition(
        &self,
        version: &Version,
        folder: &Path,
    ) -> Result<Option<String>, RunError> {
        write_files(folder, &[(RUST.source_name, &(version.text.clone() + &version.ending))])?;
        if self.old_version().is_some() {
            return self.run("2021", folder);
        }
        let Some(newer) = self.run("2024", folder)? else { return Ok(None) };
        if let Some(older) = self.run("2021", folder)? {
            // The edition that the author meant is the one with less to complain of.
            let is_closer = errors::split(&older).len() < errors::split(&newer).len();
            let wants_newer = older.contains("2024");
            return Ok(Some(if is_closer && !wants_newer { older } else { newer }));
        }
        let note = format!(
            "judged as edition 2021; LeetCode's edition, 2024, refuses it with \"{}\"",
            newer.lines().next().unwrap_or_default()
        );
        write_files(folder, &[(NOTE_FILE, &note)]).map(|()| None)
    }

    fn run(&self, edition: &str, folder: &Path) -> Result<Option<String>, RunError> {
        let mut rustc = Command::new(&self.rustc.path);
        rustc.args(self.flags).args(["--edition", edition, RUST.source_name]);
        let finished = self.builder.run(&mut rustc, folder)?;
        Ok(if finished.succeeded { None } else { Some(finished.messages) })
    }

    /// The minor version, if it is from before edition 2024.
    fn old_version(&self) -> Option<u32> {
        let minor = self.rustc.version.split_once("rustc 1.")?.1.split('.').next()?.parse().ok()?;
        (minor < FIRST_WITH_2024).then_some(minor)
    }

    /// For errors about a feature that this compiler does not have yet.
    pub fn age_note(&self, messages: &str) -> Option<String> {
        let minor = self.old_version()?;
        ["E0658", "2024", "use<"].iter().any(|sign| messages.contains(sign)).then(|| {
            format!(
                "your Rust is 1.{minor}, which is older than LeetCode's and lacks edition 2024; \
                 `rustup update` brings a newer one"
            )
        })
    }
}

pub fn note_of_build(folder: &Path) -> Option<String> {
    fs::read_to_string(folder.join(NOTE_FILE)).ok()
}
