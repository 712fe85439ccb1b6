//! Child processes on Windows. Requests go through a named pipe; replies and prints go to files
//! that the judge follows, since Windows cannot poll a pipe.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use interprocess::os::windows::named_pipe::{PipeListenerOptions, pipe_mode};
use tempfile::TempDir;

use super::Launch;

/// A child and all that it starts, which die when this is dropped. They share the judge's console,
/// so Ctrl-C reaches them too.
pub struct Group(Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.0.id().to_string()])
                .output();
            let _ = (self.0.kill(), self.0.wait());
        }
    }
}

/// A driver, with an empty standard input and a working folder of its own.
pub struct Process {
    group: Group,
    requests: Sender<Vec<u8>>,
    replies: File,
    prints: File,
    _folder: TempDir,
}

impl Process {
    pub fn spawn(launch: &Launch, stack: u64, _data_limit: u64) -> io::Result<Self> {
        let folder = TempDir::with_prefix("ladder-")?;
        let pipe_name =
            format!(r"\\.\pipe\{}", folder.path().file_name().unwrap_or_default().display());
        let listener = PipeListenerOptions::new()
            .path(pipe_name.as_str())
            .create_send_only::<pipe_mode::Bytes>()?;
        let (requests, queue) = channel::<Vec<u8>>();
        thread::spawn(move || -> io::Result<()> {
            let mut pipe = listener.accept()?;
            queue.iter().try_for_each(|request| pipe.write_all(&request))
        });

        let (replies, prints) = (folder.path().join("replies"), folder.path().join("prints"));
        File::create(&replies)?;
        let printer = File::create(&prints)?;
        let group = Group::spawn(
            Command::new(&launch.program)
                .args(&launch.arguments)
                .arg(&pipe_name)
                .arg(&replies)
                .arg(stack.to_string())
                .envs(launch.environment.iter().copied())
                .current_dir(&folder)
                .stdin(Stdio::null())
                .stdout(printer.try_clone()?)
                .stderr(printer),
        )?;
        Ok(Self {
            group,
            requests,
            replies: File::open(replies)?,
            prints: File::open(prints)?,
            _folder: folder,
        })
    }

    /// Sends `request`, and waits up to `patience` for a reply. All that was printed before a reply
    /// is delivered with it.
    pub fn exchange(
        &mut self,
        request: &mut &[u8],
        replies: &mut Vec<u8>,
        mut print: impl FnMut(&[u8]),
        patience: Duration,
    ) -> io::Result<()> {
        if !request.is_empty() {
            // A driver that has gone is noticed by its exit status.
            let _ = self.requests.send(std::mem::take(request).to_vec());
        }
        let started = Instant::now();
        while self.replies.read_to_end(replies)? == 0 && started.elapsed() < patience {
            thread::sleep(Duration::from_micros(100));
        }
        let mut printed = Vec::new();
        (&self.prints).take(16 << 20).read_to_end(&mut printed)?;
        print(&printed);
        Ok(())
    }

    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.exit_status()
    }
}

/// Windows reports a fault as a negative status.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    status.code().filter(|&code| code < -1).map(|code| format!("{code:#X}"))
}
