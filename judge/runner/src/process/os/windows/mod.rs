//! Child processes on Windows, where requests, replies and prints each go through a named pipe.

mod group;
mod interrupt;
mod meter;
#[cfg(feature = "wine")]
mod wine;

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::OwnedHandle;
use std::os::windows::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use interprocess::os::windows::named_pipe::{DuplexPipeStream, PipeListenerOptions, pipe_mode};
use tempfile::TempDir;

pub use self::group::Group;
pub use self::interrupt::set_on_interrupt;
pub use self::meter::{CPU_TIME_STEP, Meter};
use super::{Launch, set_environment};
use crate::process::Limits;

/// Windows cannot wait on a pipe for a limited time, so requests and prints move once a tick, and
/// their pipes must hold a tick's worth.
const PIPE_BYTES: usize = 1 << 20;
const CHUNK_BYTES: usize = 1 << 16;
/// The error from a pipe whose other end has not been opened yet.
const NOT_YET_OPENED: i32 = 536;
const SHORT_WAIT: Duration = Duration::from_millis(1);
/// A Rust program prints this, and may then wait for seconds on Windows Error Reporting, which only
/// unsafe code could turn off. It is ended at once, with the status that it would come to.
const WORDS_OF_OVERFLOW: &[u8] = b" has overflowed its stack\n";
const STACK_OVERFLOW: u32 = 0xC000_00FD;

type Pipe = DuplexPipeStream<pipe_mode::Bytes>;

/// A driver, with an empty standard input and an empty working directory.
pub struct Process {
    pub group: Group,
    requests: Pipe,
    /// From a thread that waits on their pipe. `None` once all have been delivered.
    replies: Option<Receiver<Vec<u8>>>,
    /// Dropped when the driver ends, so that the thread stops waiting for it to open the pipe.
    is_running: Option<Arc<()>>,
    prints: Pipe,
    has_overflowed: bool,
    buffer: Vec<u8>,
    _directory: TempDir,
}

impl Process {
    pub fn spawn(launch: &Launch, limits: &Limits) -> io::Result<Self> {
        let directory = TempDir::with_prefix("ladder-")?;
        let unique = directory.path().file_name().unwrap_or_default().display();
        let [requests_path, replies_path, prints_path] =
            ["requests", "replies", "prints"].map(|name| format!(r"\\.\pipe\{unique}-{name}"));
        let requests = new_pipe(&requests_path, false)?;
        let reply_pipe = new_pipe(&replies_path, true)?;
        let prints = new_pipe(&prints_path, false)?;
        let printer = File::options().read(true).write(true).open(prints_path)?;
        let group = Group::spawn(
            set_environment(&mut Command::new(&launch.program), launch.environment)
                .args(&launch.arguments)
                .args([requests_path, replies_path, limits.stack().to_string()])
                .current_dir(&directory)
                .stdin(Stdio::null())
                .stdout(printer.try_clone()?)
                .stderr(printer),
        )?;

        let (sender, replies) = sync_channel(PIPE_BYTES / CHUNK_BYTES);
        let is_running = Arc::new(());
        let driver = Arc::downgrade(&is_running);
        thread::Builder::new()
            .spawn(move || forward(reply_pipe, &sender, || driver.strong_count() > 0))?;
        Ok(Self {
            group,
            requests,
            replies: Some(replies),
            is_running: Some(is_running),
            prints,
            has_overflowed: false,
            buffer: vec![0; CHUNK_BYTES],
            _directory: directory,
        })
    }

    /// Sends what it can of `request`, and waits up to `patience` for a reply. All that was printed
    /// before a reply is delivered with it.
    pub fn exchange(
        &mut self,
        request: &mut &[u8],
        replies: &mut Vec<u8>,
        mut print: impl FnMut(&[u8]),
        patience: Duration,
    ) -> io::Result<()> {
        // A failure means that the driver has not opened the pipe yet, or has gone, which its exit
        // status will show.
        while !request.is_empty()
            && let Ok(written @ 1..) =
                self.requests.write(&request[..request.len().min(CHUNK_BYTES)])
        {
            *request = &request[written..];
        }
        self.requests.assume_flushed();

        let patience = if request.is_empty() { patience } else { SHORT_WAIT };
        match self.replies.as_ref().map(|replies| replies.recv_timeout(patience)) {
            Some(Ok(bytes)) => replies.extend(bytes),
            Some(Err(RecvTimeoutError::Timeout)) => {}
            Some(Err(RecvTimeoutError::Disconnected)) => self.replies = None,
            None => thread::sleep(SHORT_WAIT),
        }

        // This reads what is waiting, but not for ever, since the writer may never stop.
        for _ in 0..2 * PIPE_BYTES / CHUNK_BYTES {
            let Ok(length @ 1..) = self.prints.read(&mut self.buffer) else { break };
            print(&self.buffer[..length]);
            self.has_overflowed |= self.buffer[..length].ends_with(WORDS_OF_OVERFLOW);
        }
        Ok(())
    }

    /// An exit is held back until the driver's last replies have been delivered.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let overflow = self.has_overflowed.then(|| ExitStatus::from_raw(STACK_OVERFLOW));
        let status = overflow.or(self.group.exit_status()?);
        if status.is_some() {
            // What the driver started may have inherited the pipe, and would hold it open.
            self.group.kill();
            self.is_running = None;
        }
        Ok(status.filter(|_| self.replies.is_none()))
    }
}

/// The judge's end of a pipe. Accepting the other end would discard what a driver wrote if it had
/// already ended, so the pipe is just used.
fn new_pipe(path: &str, blocks: bool) -> io::Result<Pipe> {
    let listener = PipeListenerOptions::new()
        .path(path)
        .nonblocking(!blocks)
        .input_buffer_size_hint(PIPE_BYTES as u32)
        .output_buffer_size_hint(PIPE_BYTES as u32)
        .create_duplex::<pipe_mode::Bytes>()?;
    Ok(Pipe::try_from(OwnedHandle::from(listener))?)
}

/// Passes on what arrives, until either the driver or the judge has finished with the pipe.
fn forward(mut pipe: Pipe, sender: &SyncSender<Vec<u8>>, is_running: impl Fn() -> bool) {
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        let may_yet_open = is_running();
        match pipe.read(&mut buffer) {
            Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {}
            Err(error) if error.raw_os_error() == Some(NOT_YET_OPENED) && may_yet_open => {
                thread::sleep(SHORT_WAIT);
            }
            _ => return,
        }
    }
}

/// The fault that ended a process, which Windows gives as its exit status.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    let meaning = match code {
        0xC000_0005 => " (access violation)",
        0xC000_001D => " (illegal instruction)",
        0xC000_0094 => " (division by zero)",
        STACK_OVERFLOW => " (stack overflow)",
        0xC000_0374 => " (heap corruption)",
        0xC000_0409 => " (abort)",
        0x8000_0003 | 0xC000_0000..=0xCFFF_FFFF => "",
        _ => return None,
    };
    Some(format!("{code:#X}{meaning}"))
}
