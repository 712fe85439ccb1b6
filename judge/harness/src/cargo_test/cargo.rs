//! The `cargo test` that started this program. Cargo passes on none of its own flags, so they are
//! read from its process.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Cargo's flags that take a value, which must not be mistaken for a filter.
const WITH_A_VALUE: &str = "--test --bin --example --bench --message-format --profile --config \
    --target --target-dir --manifest-path --lockfile-path --features -F --package -p --exclude \
    --jobs -j --color -Z -C";
const CHOOSING_TARGETS: &str =
    "--lib --all-targets --test --tests --bin --bins --example --examples --bench --benches";

#[derive(Clone, Default)]
pub struct CargoTest {
    /// The flags that say how to build, with their values.
    settings: Vec<String>,
    /// The flags that say what to build.
    targets: Vec<String>,
    /// There is one before any `--`.
    has_filter: bool,
    directory: Option<PathBuf>,
}

impl CargoTest {
    /// Under another runner, such as nextest, it is a plain `cargo test`.
    pub fn of_parent() -> Self {
        Self::running().unwrap_or_default()
    }

    fn running() -> Option<Self> {
        let mut system = System::new();
        let own_id = sysinfo::get_current_pid().ok()?;
        let parent_id = look_up(&mut system, own_id)?.parent()?;
        let parent = look_up(&mut system, parent_id)?;
        let (program, arguments) = parent.cmd().split_first()?;
        if PathBuf::from(program).file_stem()? != "cargo" {
            return None;
        }
        let parsed = Self::parse(arguments.iter().map(|one| one.to_string_lossy().into_owned()));
        Some(Self { directory: parent.cwd().map(PathBuf::from), ..parsed })
    }

    fn parse(arguments: impl Iterator<Item = String>) -> Self {
        let mut arguments = arguments.take_while(|argument| argument != "--");
        let (mut parsed, mut has_subcommand) = (Self::default(), false);
        while let Some(argument) = arguments.next() {
            let flag = argument.split('=').next().unwrap_or_default();
            let takes_next = WITH_A_VALUE.split(' ').any(|known| known == argument);
            let value = if takes_next { arguments.next() } else { None };
            if !flag.starts_with('-') {
                parsed.has_filter = has_subcommand;
                has_subcommand = true;
            } else if CHOOSING_TARGETS.split(' ').any(|known| known == flag) {
                parsed.targets.push(flag.into());
            } else if flag != "--message-format" {
                parsed.settings.push(argument);
                parsed.settings.extend(value);
            }
        }
        parsed
    }

    /// The directory in which the user typed the command.
    pub fn directory(&self) -> &Path {
        self.directory.as_deref().unwrap_or(Path::new("."))
    }

    pub fn is_quiet(&self) -> bool {
        let is_short_flags = |text: &str| text.starts_with('-') && !text.starts_with("--");
        env::var_os("CARGO_TERM_QUIET").is_some_and(|value| value == "true")
            || self
                .settings
                .iter()
                .any(|one| one == "--quiet" || (is_short_flags(one) && one.contains('q')))
    }

    /// A filter alone makes Cargo run them, whatever the manifest says.
    pub fn runs_library_tests(&self) -> bool {
        self.targets.iter().any(|flag| flag == "--lib" || flag == "--all-targets")
            || (self.has_filter && self.targets.is_empty())
    }

    /// Builds them with the same settings, and lists what it built as JSON.
    pub fn building_library_tests(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.args(["test", "--lib", "--no-run", "--message-format=json-render-diagnostics"]);
        command.args(&self.settings).env("CARGO_TERM_QUIET", "true");
        if let Some(directory) = &self.directory {
            command.current_dir(directory);
        }
        command
    }
}

fn look_up(system: &mut System, id: Pid) -> Option<&sysinfo::Process> {
    let wanted = ProcessRefreshKind::nothing().without_tasks();
    let wanted = wanted.with_cmd(UpdateKind::Always).with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    system.process(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(command: &str) -> CargoTest {
        CargoTest::parse(command.split(' ').map(String::from))
    }

    #[test]
    fn a_flags_value_is_no_filter_and_only_the_settings_are_passed_on() {
        for command in ["test hit", "--config a=b t -r hit", "test --all-targets"] {
            assert!(parsed(command).runs_library_tests(), "{command}");
        }
        for command in ["test -- hit", "--color never test -j 2", "test --test=cases hit"] {
            assert!(!parsed(command).runs_library_tests(), "{command}");
        }
        let cargo = parsed("test --test cases --target-dir out --message-format short -r hit");
        assert_eq!(cargo.settings, ["--target-dir", "out", "-r"]);
    }
}
