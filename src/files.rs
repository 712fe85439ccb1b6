//! Reading users' text files however they were saved, and writing files without losing any.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use tempfile::NamedTempFile;

use crate::text::{line_at, shown_path};

const MAX_BYTES: u64 = 16 << 20;

/// Something to say about a place in a user's file: an error or a note.
#[derive(Clone, Debug)]
pub struct Remark {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub message: String,
}

impl Remark {
    pub fn at(file: &Path, line: usize, message: impl Into<String>) -> Self {
        Self { file: file.into(), line: Some(line), message: message.into() }
    }

    pub fn on(file: &Path, message: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, message: message.into() }
    }

    pub fn cannot(action: &str, file: &Path, error: &io::Error) -> Self {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::on(file, format!("cannot {action} it: {cause}"))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", shown_path(&self.file), self.message)
    }
}

/// The file as text with `\n` line ends and no byte-order mark.
pub fn read_text(path: &Path) -> Result<String, Remark> {
    let file = File::open(path).map_err(|error| Remark::cannot("read", path, &error))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_text_from(file, size, path)
}

/// As [`read_text`], from a stream that is known to hold at least `size` bytes.
pub fn read_text_from(reader: impl Read, size: u64, path: &Path) -> Result<String, Remark> {
    let too_large = || Remark::at(path, 1, "the file is larger than the limit of 16 MiB");
    if size > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Remark::cannot("read", path, &error))? as u64 > MAX_BYTES {
        return Err(too_large());
    }

    let mut text = encoding_of(&bytes).decode_without_bom_handling(&bytes).0.into_owned();
    // Joined files carry byte-order marks in the middle too.
    for (found, tidy) in [("\u{feff}", ""), ("\r\n", "\n"), ("\r", "\n")] {
        if text.contains(found) {
            text = text.replace(found, tidy);
        }
    }
    match text.find('\0') {
        Some(offset) => {
            Err(Remark::at(path, line_at(&text, offset), "this is a binary file, not text"))
        }
        None => Ok(text),
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..]) => UTF_16LE,
        (None, [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..]) => UTF_16BE,
        (None, _) if str::from_utf8(bytes).is_ok() => UTF_8,
        (None, _) => WINDOWS_1252,
    }
}

/// Writes a whole file or none, making its folders. It fails with `AlreadyExists` rather than
/// replace one.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes to the first of `path_for(1)`, `path_for(2)`, … that is free.
pub fn write_numbered(path_for: impl Fn(usize) -> PathBuf, contents: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = path_for(number);
        match write_new(&path, contents) {
            Err(_) if path.symlink_metadata().is_ok() => number += 1,
            written => return written.map(|()| path),
        }
    }
}

/// Replaces a file in one step, through any link to it.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let draft = draft(&path, contents)?;
    draft.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
    draft.persist(path)?;
    Ok(())
}

fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by hand, so that it gets an ordinary file's permissions rather than a private one's.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
