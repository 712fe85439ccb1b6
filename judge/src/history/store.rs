//! The history file: one JSON object a line, to which lines are only ever added.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::files::{FileMessage, UserFolder};
use crate::problem::Question;

/// Each line states it, so that releases old and new can share one file.
const VERSION: u64 = 1;
const LOCK_TRIES: usize = 500;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

pub struct Event {
    /// Seconds since 1970.
    pub time: u64,
    pub file: String,
    /// Tells one text of the file from another.
    pub fingerprint: String,
    pub kind: EventKind,
}

pub enum EventKind {
    Start(Question),
    Verdict { is_accepted: bool, mistake: Option<String> },
}

/// The file, locked against other judges for as long as this lives.
pub struct Store {
    pub events: Vec<Event>,
    /// The lines that could not be read.
    pub damage: Vec<FileMessage>,
    path: PathBuf,
    file: Option<File>,
    /// A writer was killed, and its half line must not swallow the next.
    ends_mid_line: bool,
}

impl Store {
    pub fn path() -> Result<PathBuf, FileMessage> {
        let folder = UserFolder::Data.path().ok_or_else(|| {
            FileMessage::on(Path::new("LADDER_DATA_DIR"), "set it, since there is no home folder")
        });
        Ok(folder?.join("history.jsonl"))
    }

    /// Makes the file first, if there is none.
    pub fn create() -> Result<Self, FileMessage> {
        let path = Self::path()?;
        let made = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| File::options().append(true).create(true).open(&path));
        made.map_err(|error| FileMessage::cannot("write", &path, &error))?;
        Self::open()
    }

    /// With no file, the store is empty.
    pub fn open() -> Result<Self, FileMessage> {
        let path = Self::path()?;
        let (events, damage) = Default::default();
        let mut store = Self { events, damage, path, file: None, ends_mid_line: false };
        if store.path.is_file() {
            let bytes =
                store.read().map_err(|error| FileMessage::cannot("read", &store.path, &error))?;
            store.ends_mid_line = bytes.last().is_some_and(|&last| last != b'\n');
            let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            for (index, line) in
                text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty())
            {
                match parse(line) {
                    Ok(event) => store.events.push(event),
                    Err(cause) => store.damage.push(FileMessage::at(&store.path, index + 1, cause)),
                }
            }
        }
        Ok(store)
    }

    fn read(&mut self) -> io::Result<Vec<u8>> {
        let writable = File::options().read(true).write(true).open(&self.path);
        let file = self.file.insert(writable.or_else(|_| File::open(&self.path))?);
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
    pub fn add(&mut self, event: Event) -> Result<(), FileMessage> {
        let line = format!("{}{}\n", if self.ends_mid_line { "\n" } else { "" }, to_json(&event));
        self.events.push(event);
        self.ends_mid_line = false;
        let written = match &mut self.file {
            Some(file) => file.write_all(line.as_bytes()),
            None => Err(io::ErrorKind::NotFound.into()),
        };
        written.map_err(|error| FileMessage::cannot("write", &self.path, &error))
    }
}

fn to_json(Event { time, file, fingerprint, kind }: &Event) -> Value {
    let mut line = json!({"version": VERSION, "time": time, "file": file, "source": fingerprint});
    match kind {
        EventKind::Start(question) => line["start"] = question.name().into(),
        EventKind::Verdict { is_accepted, mistake } => {
            line["accepted"] = (*is_accepted).into();
            line["mistake"] = mistake.clone().into();
        }
    }
    line
}

fn parse(line: &str) -> Result<Event, &'static str> {
    const DAMAGED: &str = "this line is damaged, and is passed over";
    let line: Value = serde_json::from_str(line).map_err(|_| DAMAGED)?;
    if line["version"].as_u64().ok_or(DAMAGED)? > VERSION {
        return Err("this line is from a later release, and is passed over");
    }
    let text = |key: &str| line[key].as_str().map(String::from).ok_or(DAMAGED);
    let kind = match text("start") {
        Ok(question) => EventKind::Start(question.parse().map_err(|_| DAMAGED)?),
        Err(_) => EventKind::Verdict {
            is_accepted: line["accepted"].as_bool().ok_or(DAMAGED)?,
            mistake: text("mistake").ok(),
        },
    };
    let time = line["time"].as_u64().ok_or(DAMAGED)?;
    Ok(Event { time, file: text("file")?, fingerprint: text("source")?, kind })
}
