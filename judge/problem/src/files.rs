//! Reading users' text files however they were saved, and writing files without losing any.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::NamedTempFile;

use crate::text::{line_at, shown_path};

const MAX_BYTES: u64 = 16 << 20;

/// The file that `cargo test` judges, from the top of the checkout.
pub fn solution_path() -> PathBuf {
    Path::new("src").join("solution.rs")
}

/// Something to say about a place in a user's file: an error or a note.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    text_from_bytes(&read_bytes(path)?, path)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileMessage> {
    let unreadable = |error| FileMessage::cannot("read", path, &error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !is_from_the_shell(path) {
        refuse_unless_ordinary(&metadata).map_err(unreadable)?;
    }
    read_bytes_from(File::open(path).map_err(unreadable)?, path)
}

/// Opening a named pipe waits for a writer, and a device may never end.
pub fn refuse_unless_ordinary(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() {
        return Ok(());
    }
    let what = if metadata.is_dir() { "a directory" } else { "a pipe, a socket or a device" };
    Err(io::Error::other(format!("it is {what}, not a file")))
}

/// Standard input, or the pipe that a shell passes for `<(command)`, which has its writer already.
fn is_from_the_shell(path: &Path) -> bool {
    ["/dev/stdin", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start))
}

/// As [`read_bytes`], from a stream that errors call `path`.
pub fn read_bytes_from(reader: impl Read, path: &Path) -> Result<Vec<u8>, FileMessage> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| FileMessage::cannot("read", path, &error))? as u64 > MAX_BYTES {
        return Err(FileMessage::at(path, 1, "the file is larger than the limit of 16 MiB"));
    }
    Ok(bytes)
}

/// As [`read_text`], from a file's contents.
pub fn text_from_bytes(bytes: &[u8], path: &Path) -> Result<String, FileMessage> {
    let (encoding, _) = Encoding::of(bytes);
    let mut text = encoding.decode(bytes);
    // Joined files carry byte-order marks in the middle too.
    if !text.is_ascii() {
        text = text.replace('\u{feff}', "");
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    match text.find('\0') {
        Some(offset) => {
            let cause =
                "this is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8";
            Err(FileMessage::at(path, line_at(&text, offset), cause))
        }
        None => Ok(text),
    }
}

/// How a file's text is stored as bytes.
#[derive(Clone, Copy)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding, and the length of its byte-order mark. Without a mark, the detector decides.
    pub fn of(bytes: &[u8]) -> (Self, usize) {
        /// The detector takes a country's domain as a hint. Without a Western one, it would read a
        /// lone `naïve` in Windows-1252 as Baltic.
        const WESTERN: &[u8] = b"fr";
        if let Some((encoding, mark_length)) = encoding_rs::Encoding::for_bom(bytes) {
            return (Self(encoding), mark_length);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        (Self(detector.guess(Some(WESTERN), Utf8Detection::Allow)), 0)
    }

    /// Leaves out any byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.0.decode(bytes).0.into_owned()
    }

    /// encoding_rs reads UTF-16, but does not write it.
    pub fn encode(self, text: &str) -> Vec<u8> {
        if self.0 == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.0 == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.0.encode(text).0.into()
        }
    }
}

#[derive(Clone, Copy)]
pub enum UserDirectory {
    Cache,
    Data,
}

impl UserDirectory {
    /// The project's directory of this kind, where the user or the system's convention puts it.
    pub fn path(self) -> Option<PathBuf> {
        let variable = match self {
            Self::Cache => "LADDER_CACHE_DIR",
            Self::Data => "LADDER_DATA_DIR",
        };
        if let Some(chosen) = env::var_os(variable).filter(|path| !path.is_empty()) {
            return Some(chosen.into());
        }
        let system = choose_native_strategy().ok()?;
        let directory = match self {
            Self::Cache => system.cache_dir(),
            Self::Data => system.data_dir(),
        };
        Some(directory.join("word-ladder"))
    }
}

/// Makes a directory that only its owner can enter, or makes an existing one so.
pub fn create_private_dir(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    make_private(path)
}

/// Takes every permission away from all but the owner.
#[cfg(unix)]
pub fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, Permissions::from_mode(mode & 0o700))
}

/// On Windows a file inherits its access from the user's profile, which is private already.
#[cfg(windows)]
pub fn make_private(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Writes a whole file or none, making its directories. It fails with `AlreadyExists` rather than
/// replace one.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft(path, contents, None)?.persist_noclobber(path)?;
    Ok(())
}

/// Copies a file, with its permissions, to the first of `FILE.bak`, `FILE.bak.2`, … that is free.
pub fn back_up(file: &Path) -> io::Result<PathBuf> {
    let (contents, permissions) = (fs::read(file)?, fs::metadata(file)?.permissions());
    let path_for = |number| {
        let mut path = file.as_os_str().to_owned();
        path.push(if number == 1 { ".bak".into() } else { format!(".bak.{number}") });
        path.into()
    };
    persist_numbered(draft(file, &contents, Some(permissions))?, path_for)
}

/// Writes to the first of `path_for(1)`, `path_for(2)`, … that is free.
pub fn write_numbered(path_for: impl Fn(usize) -> PathBuf, contents: &[u8]) -> io::Result<PathBuf> {
    persist_numbered(draft(&path_for(1), contents, None)?, path_for)
}

fn persist_numbered(
    mut draft: NamedTempFile,
    path_for: impl Fn(usize) -> PathBuf,
) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = path_for(number);
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(refused) if path.symlink_metadata().is_ok() => draft = refused.file,
            Err(refused) => return Err(refused.error),
        }
        number += 1;
    }
}

/// Replaces a file in one step, through any link to it, and keeps its permissions.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    draft(&path, contents, Some(fs::metadata(&path)?.permissions()))?.persist(path)?;
    Ok(())
}

/// A temporary file beside `path`. With no `permissions`, it has those of any new file.
fn draft(
    path: &Path,
    contents: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<NamedTempFile> {
    let directory = path.parent().filter(|directory| !directory.as_os_str().is_empty());
    let directory = directory.unwrap_or(Path::new("."));
    fs::create_dir_all(directory)?;
    let mut draft = match permissions {
        // It starts private, so no one can open it who could not open the original.
        Some(permissions) => {
            let draft = NamedTempFile::new_in(directory)?;
            draft.as_file().set_permissions(permissions)?;
            draft
        }
        None => tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?,
    };
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
