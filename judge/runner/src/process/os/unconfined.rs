//! Stands for `landlock.rs` on a system that has no Landlock.

use std::io;
use std::path::Path;

pub fn confined<T>(_: &Path, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    start()
}
