//! A bounded store of builds that any number of judges can share.
//!
//! An entry is built in a directory of its own and then renamed into place, so it is whole or absent.
//! A judge holds a shared lock on each entry that it uses, and eviction skips locked entries.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{io, thread};

use problem::files::{UserDirectory, create_private_dir};
use problem::text::shown_path;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::RunError;

const MAX_CACHE_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 200;
const NAME_LENGTH: usize = 32;
/// Lists the entry's files. It is also what is locked, and its time is the entry's last use.
const MANIFEST: &str = "manifest";
const SCRATCH_PREFIX: &str = "scratch-";
const FOR_TOOLS: &str = "temporary-files-of-tools";
/// A scratch directory or a tool's file this old belongs to a judge that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3_600);
/// The C++ headers, precompiled, are the largest build.
const ROOM_FOR_ANY_BUILD: u64 = 300 << 20;
/// With less room than this, a build that failed has most likely filled the disk.
const ROOM_FOR_A_SMALL_BUILD: u64 = 16 << 20;
/// Each pause is a step longer than the last, and together they last ten seconds.
const MOST_RENAMES: u32 = 21;
const PAUSE_STEP: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Cache {
    root: PathBuf,
    /// Stands in when the user's cache is of no use.
    _temporary: Option<Arc<TempDir>>,
}

/// A finished build, which stays on disk while this lives.
pub struct CachedBuild {
    pub path: PathBuf,
    _lock: File,
}

impl Cache {
    /// The user's cache, or else a temporary directory if that suits builds better.
    pub fn of_user() -> Result<Self, RunError> {
        let own = UserDirectory::Cache.path().and_then(|directory| Self::at(&directory, None).ok());
        match own {
            Some(own) if own.fault(ROOM_FOR_ANY_BUILD).is_none() => Ok(own),
            Some(own) => {
                let room = |cache: &Self| disk_of(&cache.root);
                Ok(Self::temporary().ok().filter(|other| room(other) > room(&own)).unwrap_or(own))
            }
            None => Self::temporary(),
        }
    }

    fn temporary() -> Result<Self, RunError> {
        let cannot_make = RunError::cannot("make a directory for builds");
        let directory = Arc::new(TempDir::with_prefix("ladder-").map_err(&cannot_make)?);
        Self::at(directory.path(), Some(directory.clone())).map_err(&cannot_make)
    }

    fn at(directory: &Path, temporary: Option<Arc<TempDir>>) -> io::Result<Self> {
        let root = std::path::absolute(directory.join("builds"))?;
        // Builds hold the user's code. `directory` keeps its mode, since it may hold other things.
        create_private_dir(&root)?;
        let trial = TempDir::with_prefix_in(SCRATCH_PREFIX, &root)?;
        // A quota, unlike a full disk, shows only when something is written.
        fs::write(trial.path().join(MANIFEST), "trial")?;
        Ok(Self { root, _temporary: temporary })
    }

    /// Why a build or its start may have failed through no fault of the solution or its toolchain.
    pub fn likely_fault(&self) -> Option<RunError> {
        let advice = "set LADDER_CACHE_DIR to another directory";
        let cause = self.fault(ROOM_FOR_A_SMALL_BUILD)?;
        Some(RunError::Fault(format!(
            "cannot build in {}: {cause}; {advice}",
            shown_path(&self.root)
        )))
    }

    fn fault(&self, room_needed: u64) -> Option<&'static str> {
        match disk_of(&self.root) {
            Disk { runs_programs: false, .. } => Some("its disk is mounted `noexec`"),
            Disk { free_bytes, .. } if free_bytes < room_needed.into() => Some("its disk is full"),
            _ => None,
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn scratch(&self) -> io::Result<TempDir> {
        create_private_dir(&self.root)?;
        TempDir::with_prefix_in(SCRATCH_PREFIX, &self.root)
    }

    /// A compiler that is killed leaves its temporary files behind, so they go here. It lasts from
    /// run to run, because the compilers of macOS are stubs that cache their slow lookups in it.
    pub fn directory_for_tools(&self) -> io::Result<PathBuf> {
        let directory = self.root.with_file_name(FOR_TOOLS);
        create_private_dir(&directory).map(|()| directory)
    }

    /// `key` is everything that decides the build.
    pub fn get(&self, key: &[&str]) -> Option<CachedBuild> {
        let path = self.root.join(name_of(key));
        let lock = File::options().read(true).write(true).open(path.join(MANIFEST)).ok()?;
        // Some network file systems have no locks; eviction then spares recent entries only.
        let _ = lock.lock_shared();
        let _ = lock.set_modified(SystemTime::now());
        let is_whole = fs::read_to_string(path.join(MANIFEST)).ok()? == listing(&path).ok()?;
        is_whole.then_some(CachedBuild { path, _lock: lock })
    }

    /// `build` fills the empty directory that it is given.
    pub fn get_or_build(
        &self,
        key: &[&str],
        build: impl FnOnce(&Path) -> Result<(), RunError>,
    ) -> Result<CachedBuild, RunError> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let cannot_store = RunError::cannot("store a build in the cache");
        let draft = self.scratch().map_err(&cannot_store)?;
        build(draft.path())?;
        let listing = listing(draft.path()).map_err(&cannot_store)?;
        fs::write(draft.path().join(MANIFEST), listing).map_err(&cannot_store)?;

        let path = self.root.join(name_of(key));
        // Another judge may have finished the same build first, a damaged entry may be in the way,
        // or on Windows a virus scanner may hold the new files for some seconds.
        for pause in 0..MOST_RENAMES {
            if fs::rename(draft.path(), &path).is_ok() || self.get(key).is_some() {
                break;
            }
            self.discard(&path);
            thread::sleep(pause * PAUSE_STEP);
        }
        let entry = self.get(key).ok_or_else(|| cannot_store(io::ErrorKind::NotFound.into()))?;
        self.evict();
        Ok(entry)
    }

    /// Removes the least recently used entries that are over the bounds. It touches only what has
    /// one of our names, since the user may have chosen a directory that holds other things.
    fn evict(&self) {
        let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified());
        let mut entries = Vec::new();
        let for_tools = self.root.with_file_name(FOR_TOOLS);
        for found in [&self.root, &for_tools].into_iter().flat_map(fs::read_dir).flatten().flatten()
        {
            let (name, path) = (found.file_name().to_string_lossy().into_owned(), found.path());
            if name.starts_with(SCRATCH_PREFIX) || path.parent() == Some(&for_tools) {
                let age = modified(&path).ok().and_then(|time| time.elapsed().ok());
                if age > Some(ABANDONED_AFTER) && name != "xcrun_db" {
                    let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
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
            if (bytes > MAX_CACHE_BYTES || newer >= MAX_ENTRIES)
                && let Ok(lock) = File::open(path.join(MANIFEST))
                && !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock))
            {
                // Windows cannot move a directory while a file in it is open.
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

fn name_of(key: &[&str]) -> String {
    let half = |salt: u8| BuildHasherDefault::<DefaultHasher>::new().hash_one((salt, key));
    format!("{:016x}{:016x}", half(0), half(1))
}

/// Each file's name, size and time, which show whether something has removed or changed it.
fn listing(directory: &Path) -> io::Result<String> {
    let mut listing = String::new();
    for entry in WalkDir::new(directory).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.file_name() != MANIFEST {
            let (file, name) = (entry.metadata()?, entry.file_name().display());
            listing += &format!("{} {:?} {name}\n", file.len(), file.modified().ok());
        }
    }
    Ok(listing)
}

/// A better disk for builds compares as greater.
#[derive(PartialEq, PartialOrd)]
struct Disk {
    runs_programs: bool,
    free_bytes: u128,
}

fn disk_of(_directory: &Path) -> Disk {
    #[cfg(target_os = "linux")]
    if let Ok(disk) = nix::sys::statvfs::statvfs(_directory) {
        let runs_programs = !disk.flags().contains(nix::sys::statvfs::FsFlags::ST_NOEXEC);
        let free_bytes = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
        return Disk { runs_programs, free_bytes };
    }
    Disk { runs_programs: true, free_bytes: u128::MAX }
}
