//! `ladder new`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use harness::history::{self, History, MistakePutIn, RoundKind};
use problem::Question;
use problem::files::{
    FileMessage, back_up, refuse_unless_ordinary, replace, solution_path, write_new,
};
use problem::text::shown_path;
use runner::build::Language;
use runner::process::{Cancel, RunError};

use super::{Context, Status, terminal};
use crate::report::{self, path_as_argument};
use crate::{drill, language_of};

#[derive(clap::Args)]
#[group(id = "new")]
pub struct Arguments {
    /// The file to write, ending in .py, .java, .cpp, .js, .ts, .go or .rs
    file: PathBuf,
    /// Hide explanations until the round is over, as in an interview
    #[arg(long)]
    mock: bool,
    /// Start from a reference solution that has one bug for you to find
    #[arg(long)]
    drill: bool,
    /// Choose the drill by its seed
    #[arg(long, value_name = "N", requires = "drill")]
    seed: Option<u64>,
    /// length, one or all
    #[arg(long, default_value_t)]
    question: Question,
    /// Replace the file if it exists, keeping a backup of your work beside it
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let Arguments { file, question, .. } = arguments;
    let language = language_of(file)?;
    if file.symlink_metadata().is_ok() && !arguments.force {
        let cause = "it already exists; `--force` replaces it and keeps a backup of your work";
        return Err(FileMessage::on(file, cause).into());
    }
    // A signal that ended the process in the middle of a write would leave a temporary file.
    let cancel = Cancel::on_every_signal();
    let (starter, mut kind) = if arguments.drill {
        make_drill(arguments, language)
    } else {
        let kind = if arguments.mock { RoundKind::Mock } else { RoundKind::Plain };
        (language.starter(*question), kind)
    };
    cancel.check()?;
    let mut text = String::new();
    if let Some(backup) = write(file, &starter, language, arguments.force)? {
        text += &format!("Kept the old file as {}.\n", shown_path(&backup));
    }
    let what = match &kind {
        RoundKind::Drill(put_in) => format!("drill (seed {})", put_in.seed),
        _ => "starter".into(),
    };

    match history::start_round(file, *question, &starter, kind.clone()) {
        Ok(Some(given_up)) if given_up.kind != RoundKind::Plain => {
            text += &report::given_up(&given_up, context.layout());
        }
        Ok(_) => {}
        Err(error) => {
            let more = if kind == RoundKind::Plain { "" } else { ", and hides nothing" };
            terminal::note(format!("this round is not timed{more}: {error}"));
            kind = RoundKind::Plain;
        }
    }

    let is_under_cargo = file.ends_with(solution_path()) && Path::new("tests/cases.rs").is_file();
    let (program, judge) = if is_under_cargo {
        ("cargo ladder", "cargo test".into())
    } else {
        (context.program, format!("{} judge {} --watch", context.program, path_as_argument(file)))
    };
    let task = if arguments.drill { "Fix its one bug" } else { "Fill it in" };
    let written = format!(
        "Wrote a {} {what} to {}. {task}, and judge it with:",
        language.name,
        shown_path(file)
    );
    text += &format!("{}  {judge}\n", context.layout().paragraph("", &written));
    text += &context.layout().paragraph("", &advice(&kind, program));
    terminal::print(&text)?;
    cancel.check()?;
    Ok(Status::Success)
}

/// A seed alone decides a drill. Without one, the learner's history has a say.
fn make_drill(arguments: &Arguments, language: &Language) -> (String, RoundKind) {
    let drills = drill::all(language, arguments.question);
    let seed = arguments.seed.unwrap_or_else(|| {
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        drill::choose_seed(&drills, &History::read_or_empty(), clock.as_micros() as u64)
    });
    let drill = drill::with_seed(&drills, seed);
    let put_in = MistakePutIn {
        seed,
        diff: report::unified(&drill.right_text, &drill.text),
        kind: Some(drill.kind.clone()),
        debrief: Some(drill.debrief.clone()),
    };
    (drill.text.clone(), RoundKind::Drill(put_in))
}

/// Returns the backup, if the file held work of the user's.
fn write(
    file: &Path,
    starter: &str,
    language: &Language,
    may_replace: bool,
) -> Result<Option<PathBuf>, FileMessage> {
    let cannot = |action| move |error| FileMessage::cannot(action, file, &error);
    if !may_replace || file.symlink_metadata().is_err() {
        write_new(file, starter.as_bytes()).map_err(cannot("write"))?;
        return Ok(None);
    }
    fs::metadata(file).and_then(|old| refuse_unless_ordinary(&old)).map_err(cannot("read"))?;
    let old = fs::read(file).map_err(cannot("read"))?;
    let backup = if is_starter_or_drill(&old, language) {
        None
    } else {
        Some(back_up(file).map_err(cannot("back up"))?)
    };
    replace(file, starter.as_bytes()).map_err(cannot("write"))?;
    Ok(backup)
}

fn is_starter_or_drill(contents: &[u8], language: &Language) -> bool {
    Question::ALL.into_iter().any(|question| {
        language.starter(question).as_bytes() == contents
            || drill::all(language, question).iter().any(|drill| drill.text.as_bytes() == contents)
    })
}

fn advice(kind: &RoundKind, program: &str) -> String {
    let name = match kind {
        RoundKind::Plain => return format!("Stuck? Run `{program} hint` (counts as help)."),
        RoundKind::Mock => "a mock round",
        RoundKind::Drill(_) => "a drill",
    };
    format!(
        "This is {name}: you see the failing input, but no explanation until the end. `{program} \
         hint` still works, but counts as help."
    )
}
