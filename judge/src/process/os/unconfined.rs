//! Stands for `landlock.rs` on a system that cannot confine a process.

use std::io;
use std::path::Path;

pub fn can_confine() -> bool {
    false
}

pub fn confined<T>(_: &Path, _: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}
