//! Single key presses for `--watch`, and noticing that its reader has gone.

use std::io::{IsTerminal, stdin, stdout};

pub use self::platform::{Keys, reader_has_gone};

impl Keys {
    /// `None` without a terminal.
    pub fn of_terminal() -> Option<Self> {
        if stdin().is_terminal() && stdout().is_terminal() { Self::open() } else { None }
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{stdin, stdout};
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
    use nix::sys::termios::{
        LocalFlags, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr,
    };
    use nix::unistd::{getpgrp, read, tcgetpgrp};

    /// While this lives, keys arrive at once and are not shown. Ctrl-C and Ctrl-Z work as ever.
    pub struct Keys {
        settings_before: Termios,
    }

    impl Keys {
        pub(super) fn open() -> Option<Self> {
            let settings_before = tcgetattr(stdin()).ok().filter(|_| is_in_foreground())?;
            Some(Self { settings_before })
        }

        /// The next key that has been pressed, without waiting for one.
        pub fn pressed(&mut self) -> Option<char> {
            if !is_in_foreground() {
                return None;
            }
            // A shell puts its own settings back after Ctrl-Z, so these are made again each time.
            let mut settings = self.settings_before.clone();
            settings.local_flags.remove(LocalFlags::ICANON | LocalFlags::ECHO);
            settings.control_chars[SpecialCharacterIndices::VMIN as usize] = 0;
            settings.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
            tcsetattr(stdin(), SetArg::TCSANOW, &settings).ok()?;
            let mut byte = [0];
            (read(stdin(), &mut byte) == Ok(1)).then_some(byte[0].into())
        }
    }

    impl Drop for Keys {
        fn drop(&mut self) {
            if is_in_foreground() {
                let _ = tcsetattr(stdin(), SetArg::TCSANOW, &self.settings_before);
            }
        }
    }

    /// A background job that touches the terminal is stopped.
    fn is_in_foreground() -> bool {
        tcgetpgrp(stdin()).ok().is_none_or(|group| group == getpgrp())
    }

    /// Whether standard output is a pipe that no one reads any more.
    pub fn reader_has_gone() -> bool {
        let output = stdout();
        let mut watched = [PollFd::new(output.as_fd(), PollFlags::POLLOUT)];
        let is_broken =
            |events: PollFlags| events.intersects(PollFlags::POLLERR | PollFlags::POLLHUP);
        poll(&mut watched, PollTimeout::ZERO).is_ok() && watched[0].revents().is_some_and(is_broken)
    }
}

#[cfg(windows)]
mod platform {
    use std::sync::mpsc::{Receiver, channel};
    use std::thread;

    /// The console gives single keys without any change to its settings.
    pub struct Keys(Receiver<char>);

    impl Keys {
        pub(super) fn open() -> Option<Self> {
            let (sender, receiver) = channel();
            thread::spawn(move || {
                while let Ok(key) = console::Term::stdout().read_char() {
                    if sender.send(key).is_err() {
                        break;
                    }
                }
            });
            Some(Self(receiver))
        }

        pub fn pressed(&mut self) -> Option<char> {
            self.0.try_recv().ok()
        }
    }

    /// Windows tells only when a write fails, which is noticed where it is made.
    pub fn reader_has_gone() -> bool {
        false
    }
}
