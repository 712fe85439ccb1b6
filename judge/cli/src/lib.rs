//! The `ladder` command: its arguments, one module for each subcommand, and the reports that only it
//! prints.
//!
//! This is a library, so that the root package's binary and `cargo ladder` can each give [`run`]
//! their built-in cases.

mod add;
mod approaches;
mod bench;
mod check;
mod drill;
mod hint;
mod history;
mod judge;
mod keys;
mod language_list;
mod locate;
mod many;
mod new;
mod options;
mod report;
mod review;
mod round;
mod run;
mod selection;
mod settings;
mod solve;
mod status;
mod submission;
mod terminal;
mod verdict;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
pub use problem::case::BuiltInCases;
use runner::process::{Cancel, RunError};

pub use self::language_list::{LANGUAGES, language_of};
use self::status::Status;
use crate::report::Layout;

/// The directory of the user's own cases, in the working directory.
const OWN_CASES: &str = "cases";

/// An offline judge for Word Ladder that shrinks and explains failures.
#[derive(Parser)]
#[command(
    name = "ladder",
    version,
    bin_name = "ladder",
    help_template = "{about}\n\n{usage-heading} {usage}\n\nCommands:\n{subcommands}{after-help}",
    after_help = "\
Example: ladder new my.py && ladder judge --watch
There are also `ladder --version` and `ladder completions SHELL`.
Exit status: 0 success or Accepted, 1 rejected or a bad case, 2 could not run."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a timed round, with starter code or a bug to fix
    #[command(
        after_help = "Examples:\n  ladder new my.py\n  ladder new my.rs --mock\n  ladder new my.go --drill\n  ladder new Ladders.java --question all"
    )]
    New(new::Arguments),
    /// Judge a solution or a directory of them, once or on every save
    #[command(
        after_help = "Examples:\n  ladder judge my.py\n  ladder judge my.cpp --watch --save cases\n  ladder judge a.py b.java class/ --json"
    )]
    Judge(judge::Arguments),
    /// Run one input and show its output, trace or debug it
    #[command(
        after_help = "Examples:\n  ladder run my.py hit cog hot dot dog cog\n  ladder run my.py --case edges/ties --trace   # counts as help in a mock round\n  ladder run my.cpp --debug"
    )]
    Run(run::Arguments),
    /// Find the line of the bug by trying small changes (counts as help)
    #[command(after_help = "Examples:\n  ladder locate my.py\n  ladder locate my.py --fix")]
    Locate(locate::Arguments),
    /// Give the next hint (counts as help)
    #[command(after_help = "Example:\n  ladder hint 2")]
    Hint(hint::Arguments),
    /// List the reference solutions, or print one (counts as help)
    #[command(after_help = "Example:\n  ladder approaches two-way --language python")]
    Approaches(approaches::Arguments),
    /// Explain the problem and ask follow-up questions (counts as help)
    #[command(after_help = "Example:\n  ladder review")]
    Review(review::Arguments),
    /// Show your rounds and their attempts, and what to do next
    #[command(
        after_help = "Examples:\n  ladder history\n  ladder history 3\n  ladder history 3 --source > again.py"
    )]
    History(history::Arguments),
    /// Write a case file from words, a LeetCode example or a Rust call
    #[command(
        after_help = "Examples:\n  ladder add mine/cold cold card cord card\n  echo '\"hit\" \"hot\" [\"hot\",\"dot\"]' | ladder add mine/one-step"
    )]
    Add(add::Arguments),
    /// Validate case files, or score them against known bugs
    #[command(after_help = "Examples:\n  ladder check cases/mine.yaml\n  ladder check --score")]
    Check(check::Arguments),
    /// Print a shortest ladder or all of them, or draw the search
    #[command(
        after_help = "Examples:\n  ladder solve hit cog hot dot dog lot log cog --draw\n  ladder solve hit cog hot dot dog lot log cog --question all\n  ladder solve cold warm --words /usr/share/dict/words --dot | dot -Tpng -o ladder.png"
    )]
    Solve(solve::Arguments),
    /// Time a solution against the reference solutions, or your own
    #[command(after_help = "Examples:\n  ladder bench my.py\n  ladder bench first.rs second.rs")]
    Bench(bench::Arguments),
    /// Print a completion script for a shell
    #[command(hide = true, after_help = "Example:\n  source <(ladder completions bash)")]
    Completions {
        /// The shell to write the script for
        shell: Shell,
    },
}

/// What the program that holds this library gives it.
struct Context {
    /// What the user types in order to start it.
    program: &'static str,
    built_in: BuiltInCases,
}

impl Context {
    fn layout(&self) -> Layout {
        Layout::of_stdout(self.program)
    }
}

/// Does what the command line says. `program` is what the user types in order to start it.
pub fn run(program: &'static str, built_in: BuiltInCases) -> ExitCode {
    let context = &Context { program, built_in };
    let result = match Arguments::parse().command {
        Command::New(arguments) => new::run(&arguments, context),
        Command::Judge(arguments) => judge::run(&arguments, context),
        Command::Run(arguments) => run::run(arguments, context),
        Command::Locate(arguments) => locate::run(arguments, context),
        Command::Hint(arguments) => hint::run(&arguments, context),
        Command::Approaches(arguments) => approaches::run(&arguments, context),
        Command::Review(arguments) => review::run(&arguments, context),
        Command::History(arguments) => history::run(&arguments, context),
        Command::Add(arguments) => add::run(&arguments, context),
        Command::Check(arguments) => check::run(&arguments, context),
        Command::Solve(arguments) => solve::run(&arguments, context),
        Command::Bench(arguments) => bench::run(arguments, context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ladder", &mut script);
            terminal::print(&String::from_utf8_lossy(&script)).map(|()| Status::Success)
        }
    };
    ExitCode::from(match result {
        Ok(status) => status as u8,
        Err(RunError::Cancelled) => {
            // Puts the prompt below the terminal's `^C`.
            terminal::say("");
            Cancel::EXIT_STATUS
        }
        Err(error) => {
            terminal::error(error);
            Status::CouldNotRun as u8
        }
    })
}
