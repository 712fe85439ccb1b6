//! Reading users' text files however they were saved, and writing files without losing any.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use tempfile::NamedTempFile;

use crate::text::{line_at, shown_path};

const MAX_BYTES: u64 = 16 << 20;

/// Something to say about a place in a user's file: an error or a note.
#[derive(Clone, Debug)]
pub struct FileMessage {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub message: String,
}

impl FileMessage {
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

impl fmt::Display for FileMessage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", shown_path(&self.file), self.message)
    }
}

/// The file as text with `\n` line ends and no byte-order mark.
pub fn read_text(path: &Path) -> Result<String, FileMessage> {
    let file = File::open(path).map_err(|error| FileMessage::cannot("read", path, &error))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_text_from(file, size, path)
}

/// As [`read_text`], from a stream that is known to hold at least `size` bytes.
pub fn read_text_from(reader: impl Read, size: u64, path: &Path) -> Result<String, FileMessage> {
    let too_large = || FileMessage::at(path, 1, "the file is larger than the limit of 16 MiB");
    if size > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| FileMessage::cannot("read", path, &error))? as u64 > MAX_BYTES {
        return Err(too_large());
    }
    text_from_bytes(&bytes, path)
}

/// As [`read_text`], from a file's contents.
pub fn text_from_bytes(bytes: &[u8], path: &Path) -> Result<String, FileMessage> {
    let mut text = decode(bytes);
    // Joined files carry byte-order marks in the middle too.
    if !text.is_ascii() {
        text = text.replace('\u{feff}', "");
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    match text.find('\0') {
        Some(offset) => {
            Err(FileMessage::at(path, line_at(&text, offset), "this is a binary file, not text"))
        }
        None => Ok(text),
    }
}

/// Tells UTF-16 by its byte-order mark or its zeros, and takes what is not UTF-8 for Windows-1252.
fn decode(bytes: &[u8]) -> String {
    /// Windows-1252 differs from the first 256 code points only at 0x80 to 0x9f.
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, _) = bytes.as_chunks();
        String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => utf16(u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes).into(),
        _ => str::from_utf8(bytes).map(String::from).unwrap_or_else(|_| {
            let special = |byte: u8| FROM_0X80.chars().nth(byte.checked_sub(0x80)?.into());
            bytes.iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
        }),
    }
}

#[derive(Clone, Copy)]
pub enum UserFolder {
    Cache,
    Data,
}

impl UserFolder {
    /// The project's folder of this kind, where the user or the system's convention puts it.
    pub fn path(self) -> Option<PathBuf> {
        let (chosen, windows, macos, xdg, unix) = match self {
            Self::Cache => {
                ("LADDER_CACHE_DIR", "LOCALAPPDATA", "Library/Caches", "XDG_CACHE_HOME", ".cache")
            }
            Self::Data => (
                "LADDER_DATA_DIR",
                "APPDATA",
                "Library/Application Support",
                "XDG_DATA_HOME",
                ".local/share",
            ),
        };
        let variable = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let in_home = |path| Some(env::home_dir()?.join(path));
        let usual = if cfg!(windows) {
            variable(windows)
        } else if cfg!(target_os = "macos") {
            in_home(macos)
        } else {
            variable(xdg).filter(|path| path.is_absolute()).or_else(|| in_home(unix))
        };
        variable(chosen).or_else(|| Some(usual?.join("word-ladder")))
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
