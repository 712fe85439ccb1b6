//! `ladder add`.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use super::{CommandError, Status};
use super::{OWN_CASES, terminal};
use crate::case::{Case, FOLDED_NOTE, Paste, SAME_ENDS, disagreement, is_litter, is_yaml, to_yaml};
use crate::files::{FileMessage, read_text_from, write_new};
use crate::problem::{Input, Rules};
use crate::text::{count, quoted, shown_path};

#[derive(clap::Args)]
#[group(id = "add")]
pub struct Arguments {
    /// The case's name, which may have folders, such as mine/long-detour
    name: String,
    /// The folder of cases
    #[arg(long, default_value = OWN_CASES)]
    dir: PathBuf,
    /// leetcode or lintcode [default: lintcode if the paste calls its list `dict`]
    #[arg(long)]
    rules: Option<Rules>,
}

pub fn run(arguments: &Arguments) -> Result<Status, CommandError> {
    let path = destination(&arguments.dir, &arguments.name)?;
    if path.symlink_metadata().is_ok() {
        return Err(
            FileMessage::on(&path, "it already exists, and is kept; choose another name").into()
        );
    }
    if stdin().is_terminal() {
        let finish = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::say(format!(
            "Paste a test case from LeetCode or LintCode, then press Enter and {finish}."
        ));
    }
    let source = Path::new("standard input");
    let text = read_text_from(stdin(), 0, source)?;
    let Paste { input, rules, stated, folded } =
        Paste::read(source, &text).inspect_err(|_| warn_of_long_line(&text))?;
    let rules = arguments.rules.unwrap_or(rules);
    if !rules.allows(&input.begin, &input.end) {
        return Err(CommandError::Failed(format!(
            "{SAME_ENDS}; add `--rules lintcode` if you mean those"
        )));
    }

    let case = Case::made_up(&arguments.name, input, rules);
    write_new(&path, to_yaml(&case).as_bytes())
        .map_err(|error| FileMessage::cannot("write", &path, &error))?;
    if folded {
        terminal::note(FOLDED_NOTE);
    }
    if let Some(stated) = stated.filter(|&stated| stated != case.expected as i128) {
        let unknown = || {
            "most likely that is a wrong solution's output, or part of the list was not copied"
                .into()
        };
        let cause = disagreement(&case, stated, "--rules ").unwrap_or_else(unknown);
        terminal::note(format!(
            "the paste says {stated}, but the right answer is {}, which was stored; {cause}",
            case.expected
        ));
    }
    let Input { begin, end, words } = &case.input;
    let rules =
        if rules == Rules::default() { String::new() } else { format!(" under {rules} rules") };
    terminal::print(&format!(
        "Wrote {}: {begin} to {end} with {}, expected {}{rules}.\n",
        shown_path(&path),
        count(words.len(), "word"),
        case.expected
    ))?;
    Ok(Status::Success)
}

/// A terminal silently drops the end of a long line: past 1,024 bytes on macOS, or 4,096 on Linux.
fn warn_of_long_line(text: &str) {
    if stdin().is_terminal() && text.lines().any(|line| line.len() >= 1_000) {
        terminal::note(
            "terminals cut long lines; save the case in a file, and run `ladder add NAME < FILE`",
        );
    }
}

fn destination(folder: &Path, name: &str) -> Result<PathBuf, CommandError> {
    let refuse = |cause: &str| CommandError::Failed(format!("the name {} {cause}", quoted(name)));
    let mut path = folder.to_owned();
    for part in name.trim_start_matches("./").split(['/', '\\']) {
        if part.is_empty() || part == ".." || (cfg!(windows) && part.contains(':')) {
            return Err(refuse(&format!("must be a file's path inside {}", shown_path(folder))));
        }
        if is_litter(part.as_ref()) || part.contains(char::is_control) {
            return Err(refuse(
                "looks like an editor's temporary file, so it would never be judged",
            ));
        }
        path.push(part);
        if let (Ok(inside), Ok(folder)) = (path.canonicalize(), folder.canonicalize())
            && !inside.starts_with(folder)
        {
            return Err(refuse("goes through a link that leads out of the folder of cases"));
        }
    }
    if !is_yaml(&path) {
        path.as_mut_os_string().push(".yaml");
    }
    Ok(path)
}
