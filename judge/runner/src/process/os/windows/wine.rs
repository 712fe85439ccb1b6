//! CPU time under Wine, where the Windows build is tested. Wine keeps no accounts for a job, and
//! gives the caller's own times for any process, so they are read from Linux's `/proc`.
//!
//! Only the `wine` feature builds this, and such a build works under Wine alone.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::os::windows::fs::FileExt;
use std::process::{self, Child, Command};
use std::sync::Weak;
use std::time::Duration;
use std::{env, io, mem};

use win32job::Job;

use crate::process::os::proc_stat::Stat;

/// Once in some thousands of starts, Wine's loader dies with this error before any of the program
/// has run.
const FAILED_START: i32 = 1359;
const PROC: &str = r"\\?\unix\proc";
/// The one variable that Wine copies into the Linux environment of the processes that it starts.
const COPIED_VARIABLE: &str = "WINEDEBUG";

/// Gives the child, and a mark by which to find it and all that it starts. To Wine the mark is the
/// name of a log to turn off.
pub fn spawn(command: &mut Command) -> io::Result<(Child, String)> {
    let mark = format!(",-ladder_{:016x}", RandomState::new().hash_one(process::id()));
    command.env(COPIED_VARIABLE, env::var(COPIED_VARIABLE).unwrap_or_default() + &mark);
    let child = match command.spawn() {
        Err(error) if error.raw_os_error() == Some(FAILED_START) => command.spawn()?,
        started => started?,
    };
    Ok((child, mark))
}

pub struct Accounts {
    mark: String,
    /// The Windows ids of the job's processes at the last search.
    members: Vec<usize>,
    /// Each Linux process that has been found: its id, its `stat` file and its latest time.
    found: Vec<(u32, File, Duration)>,
}

impl Accounts {
    pub fn new(mark: String, job: &Weak<Job>) -> Self {
        let mut accounts = Self { mark, members: Vec::new(), found: Vec::new() };
        accounts.follow(job);
        accounts
    }

    /// Searches again if the job has a new member.
    pub fn follow(&mut self, job: &Weak<Job>) {
        let Some(job) = job.upgrade() else { return };
        let members = job.query_process_id_list().unwrap_or_default();
        let before = mem::replace(&mut self.members, members);
        if self.members.iter().all(|member| before.contains(member)) {
            return;
        }
        for entry in fs::read_dir(PROC).into_iter().flatten().flatten() {
            if let Ok(pid) = entry.file_name().to_string_lossy().parse()
                && self.found.iter().all(|(known, ..)| *known != pid)
                && let Ok(environment) = fs::read(entry.path().join("environ"))
                && String::from_utf8_lossy(&environment).contains(&self.mark)
                && let Ok(stat) = File::open(entry.path().join("stat"))
            {
                self.found.push((pid, stat, Duration::ZERO));
            }
        }
    }

    pub fn cpu_time(&mut self) -> Option<Duration> {
        let mut text = [0; 1024];
        for (_, file, time) in &mut self.found {
            if let Ok(length) = file.seek_read(&mut text, 0)
                && let Some(stat) = Stat::parse(&text[..length])
            {
                *time = stat.own_time;
            }
        }
        self.found.iter().map(|(.., time)| *time).reduce(|sum, time| sum + time)
    }
}
