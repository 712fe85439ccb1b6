//! A bounded store of builds that any number of judges can share.
//!
//! An entry is built in a folder of its own and then renamed into place, so it is whole or absent.
//! A judge holds a shared lock on each entry that it uses, and eviction skips locked entries.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::RunError;
use crate::files::UserFolder;

const MAX_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 200;
const NAME_LENGTH: usize = 32;
/// Lists the entry's files. It is also what is locked, and its time is the entry's last use.
const MANIFEST: &str = "manifest";
const SCRATCH_PREFIX: &str = "scratch-";
/// A scratch folder this old belongs to a judge that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3_600);

#[derive(Clone)]
pub struct Cache {
    root: PathBuf,
    /// Stands in when the user's cache cannot be written.
    _temporary: Option<Arc<TempDir>>,
}

/// A finished build, which stays on disk while this lives.
pub struct Entry {
    pub path: PathBuf,
    _lock: File,
}

pub struct Key(String);

impl Key {
    pub fn of(parts: &[&str]) -> Self {
        let half = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            (salt, parts).hash(&mut hasher);
            hasher.finish()
        };
        Self(format!("{:016x}{:016x}", half(0), half(1)))
    }
}

impl Cache {
    /// In `LADDER_CACHE_DIR`, or else the platform's cache folder.
    pub fn of_user() -> Result<Self, RunError> {
        if let Some(cache) = UserFolder::Cache.path().and_then(|folder| Self::at(&folder).ok()) {
            return Ok(cache);
        }
        let temporary = TempDir::new().map_err(RunError::cannot("make a folder for builds"))?;
        Ok(Self { root: temporary.path().into(), _temporary: Some(Arc::new(temporary)) })
    }

    fn at(folder: &Path) -> io::Result<Self> {
        let cache = Self { root: std::path::absolute(folder.join("builds"))?, _temporary: None };
        cache.scratch()?;
        Ok(cache)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn scratch(&self) -> io::Result<TempDir> {
        fs::create_dir_all(&self.root)?;
        TempDir::with_prefix_in(SCRATCH_PREFIX, &self.root)
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let path = self.root.join(&key.0);
        let lock = File::options().read(true).write(true).open(path.join(MANIFEST)).ok()?;
        // Some network file systems have no locks; eviction then spares recent entries only.
        let _ = lock.lock_shared();
        let _ = lock.set_modified(SystemTime::now());
        let is_whole = fs::read_to_string(path.join(MANIFEST)).ok()? == listing(&path).ok()?;
        is_whole.then_some(Entry { path, _lock: lock })
    }

    /// `build` fills the empty folder that it is given.
    pub fn get_or_build(
        &self,
        key: &Key,
        build: impl FnOnce(&Path) -> Result<(), RunError>,
    ) -> Result<Entry, RunError> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let cannot_store = RunError::cannot("store a build in the cache");
        let draft = self.scratch().map_err(&cannot_store)?;
        build(draft.path())?;
        let listing = listing(draft.path()).map_err(&cannot_store)?;
        fs::write(draft.path().join(MANIFEST), listing).map_err(&cannot_store)?;

        let path = self.root.join(&key.0);
        // Either another judge finished the same build first, or a damaged entry is in the way.
        if fs::rename(draft.path(), &path).is_err() && self.get(key).is_none() {
            self.discard(&path);
            let _ = fs::rename(draft.path(), &path);
        }
        let entry = self.get(key).ok_or_else(|| cannot_store(io::ErrorKind::NotFound.into()))?;
        self.evict();
        Ok(entry)
    }

    /// Removes the least recently used entries that are over the bounds. It touches only what has
    /// one of our names, since the user may have chosen a folder that holds other things.
    fn evict(&self) {
        let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified());
        let mut entries = Vec::new();
        for found in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let (name, path) = (found.file_name().to_string_lossy().into_owned(), found.path());
            if name.starts_with(SCRATCH_PREFIX) {
                if modified(&path)
                    .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
                {
                    let _ = fs::remove_dir_all(path);
                }
            } else if name.len() == NAME_LENGTH && name.bytes().all(|byte| byte.is_ascii_hexdigit())
            {
                entries.extend(modified(&path.join(MANIFEST)).map(|used| (used, path)));
            }
        }
        entries.sort_by(|a, b| b.cmp(a));

        let mut bytes = 0;
        for (newer, (_, path)) in entries.iter().enumerate() {
            let files = WalkDir::new(path).into_iter().flatten().flat_map(|file| file.metadata());
            bytes += files.map(|metadata| metadata.len()).sum::<u64>();
            if (bytes > MAX_BYTES || newer >= MAX_ENTRIES)
                && let Ok(lock) = File::open(path.join(MANIFEST))
                && !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock))
            {
                // Windows cannot move a folder while a file in it is open.
                let _held = cfg!(unix).then_some(lock);
                self.discard(path);
            }
        }
    }

    /// Moves the entry away first, so that no one finds half of it.
    fn discard(&self, entry: &Path) {
        if let Ok(bin) = self.scratch() {
            let _ = fs::rename(entry, bin.path().join("discarded"));
        }
    }
}

/// Names and sizes, which show whether a disk cleaner has been through the entry.
fn listing(folder: &Path) -> io::Result<String> {
    let mut lines = Vec::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        if file.file_name() != MANIFEST && file.file_type()?.is_file() {
            lines.push(format!("{} {}\n", file.metadata()?.len(), file.file_name().display()));
        }
    }
    lines.sort();
    Ok(lines.concat())
}
