//! The test program's arguments: libtest-mimic's, and what Rust's own harness takes besides.

use std::env;

use clap::{ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, FormatSetting, Trial};

use super::cargo::CargoTest;

#[derive(Clone)]
pub struct CommandLine {
    /// These have room for only the first filter.
    pub arguments: Arguments,
    pub filters: Vec<String>,
}

impl CommandLine {
    pub fn read(cargo: &CargoTest) -> Self {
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
        if arguments.format.is_none() && (arguments.quiet || cargo.is_quiet()) {
            arguments.format = Some(FormatSetting::Terse);
        }
        Self { arguments, filters }
    }

    /// Each test then shows as one character.
    pub fn is_terse(&self) -> bool {
        self.arguments.format == Some(FormatSetting::Terse)
    }

    /// Otherwise the output is a list or JSON, for a program.
    pub fn is_for_people(&self) -> bool {
        !self.arguments.list && self.arguments.format != Some(FormatSetting::Json)
    }

    /// Whether the results are for a person who has chosen no test by its name.
    pub fn shows_every_test(&self) -> bool {
        self.is_for_people() && self.filters.is_empty() && self.arguments.skip.is_empty()
    }

    pub fn shows_prints(&self) -> bool {
        self.arguments.nocapture || self.arguments.show_output
    }

    /// The one test that `--exact` names.
    pub fn only_test(&self) -> Option<&str> {
        match &self.filters[..] {
            [name] if self.arguments.exact => Some(name),
            _ => None,
        }
    }

    pub fn matches(&self, filter: &str, name: &str) -> bool {
        if self.arguments.exact { name == filter } else { name.contains(filter) }
    }

    /// For libtest-mimic, several filters become a list of the tests that none of them chooses.
    pub fn arguments_for(&self, trials: &[Trial]) -> Arguments {
        if self.filters.len() <= 1 {
            return self.arguments.clone();
        }
        let unfiltered = Arguments { filter: None, ..self.arguments.clone() };
        let mut skip = Vec::new();
        for trial in trials {
            let is_chosen = self.filters.iter().any(|filter| self.matches(filter, trial.name()));
            if !is_chosen || unfiltered.is_filtered_out(trial) {
                skip.push(trial.name().into());
            }
        }
        Arguments { exact: true, skip, ..unfiltered }
    }
}
