//! The history file: one JSON object a line, to which lines are only ever added.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use problem::files::{FileMessage, UserDirectory, make_private};

use super::History;
use super::event::RoundEvent;
use super::round::replay;

const LOCK_TRIES: usize = 500;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// The file, locked against other judges for as long as this lives.
#[derive(Default)]
pub struct Store {
    /// As it was when the file was opened.
    pub history: History,
    path: PathBuf,
    file: Option<File>,
    why_read_only: Option<io::Error>,
    /// A writer was killed, and its half line must not swallow the next.
    ends_mid_line: bool,
}

impl Store {
    fn path() -> Option<PathBuf> {
        Some(UserDirectory::Data.path()?.join("history.jsonl"))
    }

    /// Makes the file first, if there is none.
    pub fn create() -> Result<Self, FileMessage> {
        let Some(path) = Self::path() else {
            let cause = "set this variable, because there is no home directory";
            return Err(FileMessage::on(Path::new("LADDER_DATA_DIR"), cause));
        };
        let made = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| File::options().append(true).create(true).open(&path));
        made.map_err(|error| FileMessage::cannot("write", &path, &error))?;
        Self::open()
    }

    /// With no file, or no directory for one, the store is empty.
    pub fn open() -> Result<Self, FileMessage> {
        let mut store = Self { path: Self::path().unwrap_or_default(), ..Self::default() };
        if !store.path.is_file() {
            return Ok(store);
        }
        // An explanation may quote the user's code. A history on a read-only disk must still open.
        let _ = make_private(&store.path);
        let bytes =
            store.read().map_err(|error| FileMessage::cannot("read", &store.path, &error))?;
        store.ends_mid_line = bytes.last().is_some_and(|&last| last != b'\n');
        let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
        let mut events = Vec::new();
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            match RoundEvent::from_line(line) {
                Ok(event) => events.push(event),
                Err(cause) => {
                    store.history.damage.push(FileMessage::at(&store.path, index + 1, cause))
                }
            }
        }
        store.history.rounds = replay(&events);
        Ok(store)
    }

    fn read(&mut self) -> io::Result<Vec<u8>> {
        let writable = File::options().read(true).write(true).open(&self.path);
        let file = writable.or_else(|error| {
            self.why_read_only = Some(error);
            File::open(&self.path)
        });
        let file = self.file.insert(file?);
        // A judge that is suspended while it holds the lock must not hold up this one for ever.
        for _ in 0..LOCK_TRIES {
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                let mut bytes = Vec::new();
                return file.read_to_end(&mut bytes).map(|_| bytes);
            }
            thread::sleep(LOCK_PAUSE);
        }
        Err(io::Error::other("another program has it locked"))
    }

    /// The file has been read to its end, so this writes after that.
    pub fn add(&mut self, event: RoundEvent) -> Result<(), FileMessage> {
        let cannot_write = |error: &io::Error| FileMessage::cannot("write", &self.path, error);
        let file = match (&mut self.file, &self.why_read_only) {
            (Some(file), None) => file,
            (_, Some(error)) => return Err(cannot_write(error)),
            (None, None) => return Err(cannot_write(&io::ErrorKind::NotFound.into())),
        };
        let line = serde_json::to_string(&event).map_err(|error| cannot_write(&error.into()))?;
        let line = format!("{}{line}\n", if self.ends_mid_line { "\n" } else { "" });
        self.ends_mid_line = false;
        file.write_all(line.as_bytes()).map_err(|error| cannot_write(&error))
    }
}
