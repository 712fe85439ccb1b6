//! `ladder new`.

use std::fs;
use std::path::{Path, PathBuf};

use super::terminal;
use super::{CommandError, Context, Status};
use crate::files::{FileMessage, refuse_unless_ordinary, replace, write_new, write_numbered};
use crate::history::start_round;
use crate::languages::Language;
use crate::problem::Question;
use crate::report::{self, path_as_argument};
use crate::text::shown_path;

#[derive(clap::Args)]
#[group(id = "new")]
pub struct Arguments {
    /// The file to write, ending in .py, .java, .cpp, .js, .ts, .go or .rs
    file: PathBuf,
    /// Give no Why, picture or line until the round is over, as in an interview
    #[arg(long)]
    mock: bool,
    /// length, one or all
    #[arg(long, default_value_t)]
    question: Question,
    /// Replace the file if it exists, keeping a backup beside it
    #[arg(long)]
    force: bool,
}

pub fn run(
    Arguments { file, mock, question, force }: &Arguments,
    context: &Context,
) -> Result<Status, CommandError> {
    let language = Language::of(file)?;
    let starter = language.starter(*question);
    let cannot = |action| move |error| FileMessage::cannot(action, file, &error);
    let mut text = String::new();
    if file.symlink_metadata().is_err() {
        write_new(file, starter.as_bytes()).map_err(cannot("write"))?;
    } else if *force {
        fs::metadata(file).and_then(|old| refuse_unless_ordinary(&old)).map_err(cannot("read"))?;
        let old = fs::read(file).map_err(cannot("read"))?;
        let backup =
            write_numbered(|number| backup_path(file, number), &old).map_err(cannot("back up"))?;
        replace(file, starter.as_bytes()).map_err(cannot("write"))?;
        text += &format!("Kept the old file as {}.\n", shown_path(&backup));
    } else {
        return Err(FileMessage::on(
            file,
            "it already exists; `--force` replaces it and keeps a backup",
        )
        .into());
    }

    let mut is_mock = *mock;
    match start_round(file, *question, &starter, is_mock) {
        Ok(Some(given_up)) if given_up.is_mock => {
            text += &report::given_up(&given_up, context.layout());
        }
        Ok(_) => {}
        Err(error) => {
            let lack = if is_mock { "neither timed nor a mock round" } else { "not timed" };
            terminal::note(format!("this round is {lack}: {error}"));
            is_mock = false;
        }
    }

    let (program, judge) = if file.ends_with("src/solution.rs")
        && Path::new("tests/cases.rs").is_file()
    {
        ("cargo ladder", "cargo test".into())
    } else {
        (context.program, format!("{} judge {} --watch", context.program, path_as_argument(file)))
    };
    text += &format!(
        "Wrote a {} starter to {}. Fill it in, and judge it with:\n  {judge}\n",
        language.name,
        shown_path(file)
    );
    let advice = if is_mock {
        format!(
            "This is a mock round: a rejection shows the failing input, and the reasons wait \
             until the end. `{program} hint` still works, and marks the round as helped."
        )
    } else {
        format!("For a nudge, run `{program} hint`.")
    };
    text += &context.layout().paragraph("", &advice);
    terminal::print(&text)?;
    Ok(Status::Success)
}

fn backup_path(file: &Path, number: usize) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(if number == 1 { ".bak".into() } else { format!(".bak.{number}") });
    path.into()
}
