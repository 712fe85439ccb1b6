//! The test program's arguments: libtest-mimic's, and what Rust's own harness takes besides.

use std::env;

use clap::{ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, FormatSetting};
use problem::files::solution_path;

use super::cargo::CargoTest;
use super::filter::Filter;
use super::test::Test;
use crate::history::Visibility;

#[derive(Clone)]
pub struct CommandLine {
    /// These have room for only the first filter.
    pub(super) arguments: Arguments,
    pub(super) filters: Vec<Filter>,
    skips: Vec<Filter>,
    pub(super) cargo: CargoTest,
    /// A mock round changes the tests' names, and so what a filter means.
    pub(super) visibility: Visibility,
}

impl CommandLine {
    pub fn read() -> Self {
        // An editor's debugger starts the program in a directory of its own choosing.
        if !solution_path().exists()
            && let Some(checkout) = env::var_os("CARGO_MANIFEST_DIR")
        {
            let _ = env::set_current_dir(checkout);
        }
        let cargo = CargoTest::of_parent();
        let matches = Arguments::command()
            .mut_arg("nocapture", |flag| {
                flag.visible_alias("no-capture").help("Show what the solution prints on each case")
            })
            .mut_arg("filter", |filter| filter.action(ArgAction::Append))
            .get_matches();
        let mut arguments =
            Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        arguments.nocapture |= env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        if arguments.format.is_none() && (arguments.quiet || cargo.is_quiet()) {
            arguments.format = Some(FormatSetting::Terse);
        }
        let filter = |text: &String| Filter::new(text, arguments.exact, cargo.directory());
        let filters = matches.get_many("filter").into_iter().flatten().map(filter).collect();
        let skips = arguments.skip.iter().map(filter).collect();
        Self { arguments, filters, skips, cargo, visibility: Visibility::of(&solution_path()) }
    }

    /// Each test then shows as one character.
    pub(super) fn is_terse(&self) -> bool {
        self.arguments.format == Some(FormatSetting::Terse)
    }

    /// Otherwise the output is a list or JSON, for a program.
    pub(super) fn is_for_people(&self) -> bool {
        !self.arguments.list && self.arguments.format != Some(FormatSetting::Json)
    }

    pub(super) fn shows_prints(&self) -> bool {
        self.arguments.nocapture || self.arguments.show_output
    }

    /// The one test that `--exact` names.
    pub(super) fn only_test(&self) -> Option<&str> {
        match &self.filters[..] {
            [filter] => filter.exact_name(),
            _ => None,
        }
    }

    /// libtest-mimic takes one filter, and only matches it with names, so it is given a list of the
    /// tests to skip.
    pub(super) fn arguments_for(&self, tests: &[Test]) -> Arguments {
        let is_chosen = |test: &Test| {
            let matches = |filter: &Filter| filter.matches(test);
            let is_wanted = self.filters.is_empty() || self.filters.iter().any(matches);
            is_wanted && !self.skips.iter().any(matches)
        };
        let skip = tests.iter().filter(|test| !is_chosen(test)).map(|test| test.name().into());
        Arguments { filter: None, exact: true, skip: skip.collect(), ..self.arguments.clone() }
    }
}
