//! The code of attempts: one file for each distinct source, named by its fingerprint.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use problem::files::{UserDirectory, create_private_dir, read_bytes, text_from_bytes};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct KeptCode {
    /// There is none for code that could not be kept, or is from a release that kept none.
    pub(super) name: Option<String>,
}

impl KeptCode {
    pub(super) fn keep(saved: &[u8]) -> Self {
        let name = fingerprint(saved);
        let is_kept = read(&name).is_some() || write(&name, saved).is_ok();
        Self { name: is_kept.then_some(name) }
    }

    /// The file as it was saved.
    pub fn read(&self) -> Option<Vec<u8>> {
        read(self.name.as_deref()?)
    }

    /// The file as the judge read it.
    pub fn text(&self) -> Option<String> {
        text_from_bytes(&self.read()?, Path::new("")).ok()
    }
}

/// There is nothing if the file is gone, or is no longer what was kept.
fn read(name: &str) -> Option<Vec<u8>> {
    let saved = read_bytes(&directory()?.join(name)).ok()?;
    (fingerprint(&saved) == name).then_some(saved)
}

fn write(name: &str, saved: &[u8]) -> io::Result<()> {
    let directory = directory().ok_or(io::ErrorKind::NotFound)?;
    create_private_dir(&directory)?;
    // Only its owner can read a temporary file, and it stays so under its new name.
    let mut draft = NamedTempFile::new_in(&directory)?;
    draft.write_all(saved)?;
    draft.as_file().sync_all()?;
    draft.persist(directory.join(name))?;
    Ok(())
}

fn directory() -> Option<PathBuf> {
    Some(UserDirectory::Data.path()?.join("attempts"))
}

/// This is FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
