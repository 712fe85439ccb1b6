//! Job objects, which hold a child and all that it starts.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Weak};

use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

use super::Meter;
#[cfg(feature = "wine")]
use super::wine;

/// Keeps Ctrl-C from the child, whose death the judge could take for a crash.
const NEW_PROCESS_GROUP: u32 = 0x200;
const MILLISECONDS_TO_DIE: u32 = 2_000;

static GROUPS_STARTED: AtomicUsize = AtomicUsize::new(0);

/// A child joins its own job only just after it starts. What it starts before then is still in this
/// one, which holds the judge itself.
static JUDGES_JOB: LazyLock<Option<Job>> =
    LazyLock::new(|| new_job().ok().filter(|job| job.assign_current_process().is_ok()));

/// A child and all that it starts, which die when this is dropped or the judge dies.
pub struct Group {
    child: Child,
    /// Closing it kills them.
    job: Option<Arc<Job>>,
    #[cfg(feature = "wine")]
    wine_mark: String,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        LazyLock::force(&JUDGES_JOB);
        let job = Arc::new(new_job()?);
        command.creation_flags(NEW_PROCESS_GROUP);
        // MSVC's linkers share one `mspdbsrv.exe`, which would die with this job and fail the others.
        let number = GROUPS_STARTED.fetch_add(1, Ordering::Relaxed);
        command.env("_MSPDBSRV_ENDPOINT_", format!("ladder-{}-{number}", process::id()));
        #[cfg(feature = "wine")]
        let (child, wine_mark) = wine::spawn(command)?;
        #[cfg(not(feature = "wine"))]
        let child = match job.query_basic_and_io_accounting_info() {
            Ok(_) => command.spawn()?,
            // Without it no time limit could be kept.
            Err(_) => return Err(io::Error::other("this system does not report a job's CPU time")),
        };
        let joined = job.assign_process(child.as_raw_handle() as isize);
        let mut group = Self {
            child,
            job: Some(job),
            #[cfg(feature = "wine")]
            wine_mark,
        };
        match joined {
            // A child that has already ended cannot join, and need not.
            Err(error) if group.exit_status()?.is_none() => Err(error.into()),
            _ => Ok(group),
        }
    }

    /// No process can leave its job, so there is nothing to do.
    pub fn note_descendants(&mut self) {}

    pub fn meter(&self) -> Meter {
        self.meter_of(self.child.id())
    }

    /// For the process that greeted the judge, whose memory is the one to measure. A launcher such
    /// as `py` may have started it too early for it to be in the job.
    pub fn meter_of(&self, pid: u32) -> Meter {
        let rights = co::PROCESS::SET_QUOTA | co::PROCESS::TERMINATE;
        if pid != self.child.id()
            && let (Some(job), Some(process)) = (&self.job, open(pid, rights))
        {
            let _ = job.assign_process(process.ptr() as isize);
        }
        let job = self.job.as_ref().map_or_else(Weak::new, Arc::downgrade);
        let main = open(pid, co::PROCESS::QUERY_LIMITED_INFORMATION);
        #[cfg(feature = "wine")]
        let wine = wine::Accounts::new(self.wine_mark.clone(), &job);
        Meter::new(
            job,
            main,
            #[cfg(feature = "wine")]
            wine,
        )
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Waits until they are gone, since Windows cannot remove a directory that a process is in.
    pub(super) fn kill(&mut self) {
        let Some(job) = self.job.take() else { return };
        let pids = job.query_process_id_list().unwrap_or_default();
        let members: Vec<_> =
            pids.iter().filter_map(|&pid| open(pid as u32, co::PROCESS::SYNCHRONIZE)).collect();
        drop(job);
        let _ = (self.child.kill(), self.child.wait());
        for member in members {
            let _ = member.WaitForSingleObject(Some(MILLISECONDS_TO_DIE));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

fn open(pid: u32, rights: co::PROCESS) -> Option<CloseHandleGuard<HPROCESS>> {
    HPROCESS::OpenProcess(rights, false, pid).ok()
}
