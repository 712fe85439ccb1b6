//! Child processes on Linux and macOS.

mod group;
mod interrupt;
#[cfg_attr(all(target_os = "linux", not(feature = "as-on-macos")), path = "meter_linux.rs")]
#[cfg_attr(any(not(target_os = "linux"), feature = "as-on-macos"), path = "meter_sampling.rs")]
mod meter;

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::Signal;
use tempfile::TempDir;

pub use self::group::Group;
use self::group::SHELL;
pub use self::interrupt::set_on_interrupt;
pub use self::meter::{CPU_TIME_STEP, Meter};
use super::confinement::confined;
use super::{Activity, Launch, set_environment};
use crate::process::Limits;

/// macOS refuses `ulimit -d`.
const CAN_LIMIT_DATA: bool = cfg!(all(target_os = "linux", not(feature = "as-on-macos")));

/// A driver, with an empty standard input and an empty working directory.
pub struct Process {
    pub group: Group,
    requests: ChildStdin,
    /// `None` once closed.
    replies: Option<ChildStdout>,
    prints: Option<ChildStderr>,
    buffer: Vec<u8>,
    _directory: TempDir,
}

impl Process {
    pub fn spawn(launch: &Launch, limits: &Limits) -> io::Result<Self> {
        // Only a backstop: the limit itself is on resident memory, and address space runs ahead of it.
        let data_limit = match limits.memory.saturating_mul(4).saturating_add(2 << 30) >> 10 {
            _ if launch.reserves_address_space || !CAN_LIMIT_DATA => String::new(),
            kibibytes => format!("ulimit -d {kibibytes};"),
        };
        // The shell moves the channels aside and sets the limits, which Rust cannot do safely.
        let script = format!(
            r#"{{ ulimit -c 0; {data_limit} }} 2>/dev/null; exec "$@" 6<&0 7>&1 </dev/null >&2"#
        );
        let directory = TempDir::with_prefix("ladder-")?;
        problem::files::make_private(directory.path())?;
        let mut command = Command::new(SHELL);
        set_environment(&mut command, launch.environment)
            .args(["-c", &script, "ladder"])
            .arg(&launch.program)
            .args(&launch.arguments)
            .args(["/dev/fd/6", "/dev/fd/7", &limits.stack().to_string()])
            .current_dir(&directory)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut group = if launch.is_confined {
            confined(directory.path(), || Group::spawn(command.env("TMPDIR", directory.path())))?
        } else {
            Group::spawn(&mut command)?
        };
        let Child { stdin, stdout, stderr, .. } = &mut group.child;
        let (requests, replies, prints) =
            (unblocked(stdin.take())?, unblocked(stdout.take())?, unblocked(stderr.take())?);
        Ok(Self {
            group,
            requests,
            replies: Some(replies),
            prints: Some(prints),
            buffer: vec![0; 1 << 16],
            _directory: directory,
        })
    }

    /// Sends what it can of `request`, and waits up to `patience` for something to arrive. All that
    /// was printed before a reply is delivered with it.
    pub fn exchange(
        &mut self,
        request: &mut &[u8],
        replies: &mut Vec<u8>,
        mut print: impl FnMut(&[u8]),
        patience: Duration,
    ) -> io::Result<()> {
        if !request.is_empty() {
            match self.requests.write(request) {
                Ok(written) => *request = &request[written..],
                Err(error) if error.kind() == ErrorKind::BrokenPipe => *request = &[],
                Err(error) => try_again(error)?,
            }
        }
        let channels = [
            self.replies.as_ref().map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)),
            self.prints.as_ref().map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)),
            (!request.is_empty()).then(|| PollFd::new(self.requests.as_fd(), PollFlags::POLLOUT)),
        ];
        let mut channels: Vec<_> = channels.into_iter().flatten().collect();
        if let Err(error) =
            poll(&mut channels, PollTimeout::try_from(patience).unwrap_or(PollTimeout::MAX))
        {
            try_again(error.into())?;
        }
        drain(&mut self.replies, &mut self.buffer, |bytes| replies.extend_from_slice(bytes))?;
        drain(&mut self.prints, &mut self.buffer, &mut print)
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.exit_status()
    }
}

fn unblocked<Pipe: AsFd>(pipe: Option<Pipe>) -> io::Result<Pipe> {
    let pipe = pipe.ok_or(ErrorKind::BrokenPipe)?;
    fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    Ok(pipe)
}

/// Reads what is waiting, but not for ever, since the writer may never stop.
fn drain(
    pipe: &mut Option<impl Read>,
    buffer: &mut [u8],
    mut deliver: impl FnMut(&[u8]),
) -> io::Result<()> {
    const READS_OF_THE_LARGEST_PIPE: usize = 16;
    for _ in 0..READS_OF_THE_LARGEST_PIPE {
        match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer)) {
            Ok(0) => *pipe = None,
            Ok(length) => {
                deliver(&buffer[..length]);
                if length == buffer.len() {
                    continue;
                }
            }
            Err(error) => try_again(error)?,
        }
        break;
    }
    Ok(())
}

fn try_again(error: io::Error) -> io::Result<()> {
    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) {
        Ok(())
    } else {
        Err(error)
    }
}

/// What the letter for a state means, in `/proc` and in the output of `ps`.
fn activity_of(state: char) -> Activity {
    match state {
        'R' | 'D' | 'U' => Activity::Working,
        'T' | 't' => Activity::Stopped,
        _ => Activity::Asleep,
    }
}

/// The name of the signal that ended a process.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let number = status.signal()?;
    Some(Signal::try_from(number).map_or_else(|_| number.to_string(), |signal| signal.to_string()))
}
