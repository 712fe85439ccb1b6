//! Process groups that stop and die with the judge.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{io, thread};

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use signal_hook::consts::SIGTSTP;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Meter;

pub const SHELL: &str = "/bin/sh";

static LIVE_GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A child and all that it starts, which die when this is dropped or the judge dies.
pub struct Group {
    pub(super) child: Child,
    /// Leads the process group, and kills it when the judge's end of its input closes. That happens
    /// even when the judge is killed outright.
    watchdog: Child,
    /// Processes to kill one by one, since they may have left the group.
    strays: Vec<u32>,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        static FORWARDING: Once = Once::new();
        FORWARDING.call_once(forward_suspension);
        let mut watchdog = Command::new(SHELL)
            .args(["-c", "trap '' HUP INT TERM TSTP; read _; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        match command.process_group(watchdog.id().cast_signed()).spawn() {
            Ok(child) => {
                live_groups().push(pid(watchdog.id()));
                Ok(Self { child, watchdog, strays: Vec::new() })
            }
            Err(error) => watchdog.wait().and(Err(error)),
        }
    }

    pub fn meter(&self) -> Meter {
        Meter::new(self.child.id())
    }

    /// For the process that greeted the judge, which a launcher may have started.
    pub fn meter_of(&self, pid: u32) -> Meter {
        Meter::new(pid)
    }

    /// What the child has started can be found only for as long as the child lives.
    pub fn note_descendants(&mut self) {
        #[cfg(all(target_os = "linux", not(feature = "as-on-macos")))]
        self.strays.extend(super::meter::descendants(self.child.id()));
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        live_groups().retain(|&group| group != pid(self.watchdog.id()));
        if matches!(self.child.try_wait(), Ok(None)) {
            self.strays.push(self.child.id());
            self.note_descendants();
        }
        let _ = killpg(pid(self.watchdog.id()), Signal::SIGKILL);
        for &stray in &self.strays {
            let _ = kill(pid(stray), Signal::SIGKILL);
        }
        let _ = (self.child.wait(), self.watchdog.wait());
    }
}

/// Ctrl-Z reaches only the judge's own group, and a solution that ran on would have no limits.
fn forward_suspension() {
    let Ok(mut suspensions) = Signals::new([SIGTSTP]) else { return };
    thread::spawn(move || {
        for _ in &mut suspensions {
            let groups = live_groups();
            let tell = |signal| groups.iter().for_each(|&group| _ = killpg(group, signal));
            tell(Signal::SIGTSTP);
            let _ = emulate_default_handler(SIGTSTP);
            tell(Signal::SIGCONT);
        }
    });
}

fn live_groups() -> MutexGuard<'static, Vec<Pid>> {
    LIVE_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id.cast_signed())
}
