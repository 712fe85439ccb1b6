//! The test program's arguments: libtest-mimic's, and what Rust's own harness takes besides.

use std::env;

use clap::{ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, ColorSetting, FormatSetting, Trial};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::Options;

pub struct CommandLine {
    /// These have room for only the first filter.
    arguments: Arguments,
    filters: Vec<String>,
}

impl CommandLine {
    pub fn read() -> Self {
        let matches = Arguments::command()
            .mut_arg("nocapture", |flag| {
                flag.visible_alias("no-capture").help("Show what the solution prints on each case")
            })
            .mut_arg("filter", |filter| filter.action(ArgAction::Append))
            .get_matches();
        let filters = matches.get_many("filter").into_iter().flatten().cloned().collect();
        let mut arguments =
            Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        arguments.nocapture |= env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        if arguments.format.is_none() && (arguments.quiet || cargo_is_quiet()) {
            arguments.format = Some(FormatSetting::Terse);
        }
        Self { arguments, filters }
    }

    pub fn is_terse(&self) -> bool {
        self.arguments.format == Some(FormatSetting::Terse)
    }

    /// Whether the results are for a person who has chosen no test by its name.
    pub fn shows_every_test(&self) -> bool {
        self.options().is_for_people && self.filters.is_empty() && self.arguments.skip.is_empty()
    }

    pub fn options(&self) -> Options {
        let Self { arguments, filters } = self;
        Options {
            only: arguments.filter.clone().filter(|_| arguments.exact && filters.len() == 1),
            shows_prints: arguments.nocapture || arguments.show_output,
            is_for_people: !arguments.list && arguments.format != Some(FormatSetting::Json),
            colour: match arguments.color {
                Some(ColorSetting::Always) => Some(true),
                Some(ColorSetting::Never) => Some(false),
                Some(ColorSetting::Auto) | None => None,
            },
        }
    }

    /// For libtest-mimic, several filters become a list of the tests that none of them chooses.
    pub fn arguments_for(self, trials: &[Trial]) -> Arguments {
        let Self { arguments, filters } = self;
        if filters.len() <= 1 {
            return arguments;
        }
        let choices: Vec<Arguments> = filters
            .into_iter()
            .map(|filter| Arguments { filter: Some(filter), ..arguments.clone() })
            .collect();
        let skip = trials
            .iter()
            .filter(|trial| choices.iter().all(|choice| choice.is_filtered_out(trial)))
            .map(|trial| trial.name().into())
            .collect();
        Arguments { filter: None, exact: true, skip, ..arguments }
    }
}

/// Cargo passes its own `--quiet` on to Rust's harness alone, so any other must read it from the
/// command line of the process that started it.
fn cargo_is_quiet() -> bool {
    let is_quiet_flag = |text: &str| {
        let short_flags = text.strip_prefix('-').filter(|flags| !flags.starts_with('-'));
        text == "--quiet" || short_flags.is_some_and(|flags| flags.contains('q'))
    };
    let command = command_of_parent().unwrap_or_default();
    env::var_os("CARGO_TERM_QUIET").is_some_and(|value| value == "true")
        || command.iter().take_while(|text| *text != "--").any(|text| is_quiet_flag(text))
}

fn command_of_parent() -> Option<Vec<String>> {
    let look_up = |pid: Pid| {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cmd(UpdateKind::Always);
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        let process = system.process(pid)?;
        let command = process.cmd().iter().map(|text| text.to_string_lossy().into()).collect();
        Some((process.parent(), command))
    };
    let (parent, _) = look_up(sysinfo::get_current_pid().ok()?)?;
    let (_, command) = look_up(parent?)?;
    Some(command)
}
