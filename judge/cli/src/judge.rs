//! `ladder judge`.

use std::path::PathBuf;

use runner::process::{Cancel, RunError};

use super::options::Options;
use super::terminal::{self, Progress};
use super::{Context, Status, many, round, verdict, watch};

#[derive(clap::Args)]
#[group(id = "judge")]
pub struct Arguments {
    /// The solution; several files or a directory give a table [default: your round's file]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Judge again whenever the file or a case is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let Arguments { paths, watch, options } = arguments;
    if options.selection.seed.is_some() && options.selection.stress_seed().is_none() {
        terminal::note("`--seed` has no effect, since `--cases` leaves out the stress test");
    }
    if paths.len() > 1 || paths.iter().any(|path| path.is_dir()) {
        if *watch || options.verbose {
            let message = "`--watch` and `--verbose` work with only one file";
            return Err(RunError::Fault(message.into()));
        }
        return many::run(paths, options, context);
    }
    let file = round::file_or_rounds(paths.first().map(PathBuf::as_path))?;
    if *watch {
        return watch::run(&file, options, context);
    }
    let load = || options.selection.load(context);
    let cancel = Cancel::on_signals();
    let (judged, suite) =
        options.load_and_judge(&file, load, None, &cancel, &Progress::start("compiling"))?;
    verdict::conclude_and_print(judged, &suite, options, context.layout())
}
