//! Drives a command through a real terminal of 24 rows and 80 columns, which `script` provides.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Call, PATIENCE};

pub struct Terminal {
    child: Child,
    shown: Arc<Mutex<Vec<u8>>>,
    /// How much of the text earlier waits have used.
    read: usize,
}

impl Terminal {
    /// What a test that needs a terminal lacks here, if anything.
    pub fn missing() -> Option<String> {
        let has_script = cfg!(target_os = "linux") && which::which("script").is_ok();
        (!has_script).then(|| "needs util-linux's `script`".into())
    }

    /// Once the command ends, the terminal shows `exit status N` and then its own settings.
    pub fn start(Call { command, .. }: Call) -> Self {
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let line = shell_words::join(words.map(|word| word.to_str().unwrap()));
        let line =
            format!("stty rows 24 cols 80; trap : INT; {line}; echo exit status $?; stty -a");
        let mut script = Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).current_dir(command.get_current_dir().unwrap());
        script.env("SHELL", "/bin/sh").env("TERM", "xterm");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => script.env(name, value),
                None => script.env_remove(name),
            };
        }
        let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, shown) = (child.stdout.take().unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let shared = shown.clone();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                shared.lock().unwrap().extend_from_slice(&buffer[..length]);
            }
        });
        Self { child, shown, read: 0 }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the screen holds all of `texts` at once, and gives what is on it.
    #[track_caller]
    pub fn screen_with(&mut self, texts: &[&str]) -> String {
        let started = std::time::Instant::now();
        loop {
            let mut emulator =
                vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
            emulator.process(&self.shown.lock().unwrap());
            let screen = emulator.screen().contents();
            if texts.iter().all(|text| screen.contains(text)) {
                return screen;
            }
            assert!(started.elapsed() < PATIENCE, "no {texts:?} in:\n{screen}");
            thread::sleep(std::time::Duration::from_millis(20));
        }
    }

    /// Waits for `text`, and gives what has been shown from the last wait up to it, without colour.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let started = std::time::Instant::now();
        loop {
            let bytes = anstream::adapter::strip_bytes(&self.shown.lock().unwrap()).into_vec();
            let new = String::from_utf8_lossy(&bytes[self.read..]).into_owned();
            if let Some(start) = new.find(text) {
                self.read += start + text.len();
                return new[..start + text.len()].replace("\r\n", "\n");
            }
            assert!(started.elapsed() < PATIENCE, "no {text:?} in:\n{new}");
            thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
