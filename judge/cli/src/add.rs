//! `ladder add`.

use std::io::{IsTerminal, stdin};
use std::path::{self, Path, PathBuf};

use explain::score::Score;
use problem::case::{
    BUILT_IN_DIRECTORIES, Case, FOLDED_NOTE, Paste, SAME_ENDS, Stated, Suite, disagreement,
    fault_in_ladders, is_litter, is_yaml, ladders_to_yaml, paste_from_arguments, to_yaml,
};
use problem::files::{FileMessage, read_bytes_from, text_from_bytes, write_new};
use problem::text::{count, quoted, shown_path};
use problem::{Input, Question, Rules, Search};
use runner::process::{Cancel, RunError};

use super::{Context, OWN_CASES, Status, terminal};
use crate::report;

#[derive(clap::Args)]
#[group(id = "add")]
pub struct Arguments {
    /// The name of the case, which may be a path such as mine/long-detour
    name: String,
    /// BEGIN END [WORD...], as for `solve` [default: read from standard input]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// The directory to write the case file in
    #[arg(long, default_value = OWN_CASES)]
    dir: PathBuf,
    /// leetcode or lintcode [default: lintcode if the paste calls its list `dict`]
    #[arg(long)]
    rules: Option<Rules>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Status, RunError> {
    let name = name_inside(&arguments.dir, &arguments.name);
    let path = destination(&arguments.dir, &name)?;
    if path.symlink_metadata().is_ok() {
        return Err(FileMessage::on(&path, "it already exists; choose another name").into());
    }
    let pastes = if arguments.words.is_empty() {
        read_pastes()?
    } else {
        vec![paste_from_arguments(&arguments.words).map_err(RunError::Fault)?]
    };

    let (mut documents, mut notes, mut summaries) = (Vec::new(), Vec::new(), Vec::new());
    if pastes.iter().any(|paste| paste.folded) {
        notes.push(FOLDED_NOTE.to_owned());
    }
    let (mut added, mut question) = (Vec::new(), Question::Length);
    let holds_several = pastes.len() > 1;
    for (index, Paste { input, rules, stated, .. }) in pastes.into_iter().enumerate() {
        let which = if holds_several { format!("case {}: ", index + 1) } else { String::new() };
        let rules = arguments.rules.unwrap_or(rules);
        if !rules.allows(&input.begin, &input.end) {
            return Err(RunError::Fault(format!(
                "{which}{SAME_ENDS}; add `--rules lintcode` to allow it"
            )));
        }
        let case = Case::made_up(&name, input, rules);
        let (mut yaml, mut summary) = (to_yaml(&case), summary(&case));
        if matches!(stated, Some(Stated::Ladders(_)))
            && Question::All.can_be_asked(&case.input, rules)
        {
            let ladders = Search::new(&case.input, rules).ladders(usize::MAX);
            question = Question::All;
            yaml += &ladders_to_yaml(&ladders);
            summary += &format!(" and {}", count(ladders.len(), "ladder"));
        }
        if rules != Rules::default() {
            summary += &format!(" under {rules} rules");
        }
        if let Some(note) = stated.and_then(|stated| note_on_answer(&case, &stated)) {
            notes.push(format!("{which}{note}; the right answer was stored"));
        }
        added.push(case);
        documents.push(yaml);
        summaries.push(format!("{which}{summary}"));
    }

    let others = Suite::own(context.built_in, &arguments.dir);
    let before = Score::new(others.cases(), question);
    let after = Score::new(others.cases().chain(&added), question);
    // A signal that ended the process in the middle of the write would leave a temporary file.
    let cancel = Cancel::on_every_signal();
    write_new(&path, documents.join("---\n").as_bytes())
        .map_err(|error| FileMessage::cannot("write", &path, &error))?;
    notes.iter().for_each(terminal::note);
    let path = shown_path(&path);
    let written = count(summaries.len(), "case");
    let (name, summaries) = (quoted(&name), summaries.join("\n  "));
    terminal::print(&format!("Wrote {written} named {name} to {path}:\n  {summaries}\n"))?;
    terminal::print(&report::added_to_score(&before, &after, added.len()))?;
    cancel.check()?;
    Ok(Status::Success)
}

fn read_pastes() -> Result<Vec<Paste>, FileMessage> {
    if stdin().is_terminal() {
        let finish = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::say(format!(
            "Paste test cases from LeetCode, LintCode or a Rust test, then press Enter and {finish}."
        ));
    }
    let source = Path::new(Paste::SOURCE);
    let text = text_from_bytes(&read_bytes_from(stdin(), source)?, source)?;
    Paste::parse(&text).inspect_err(|_| warn_of_long_line(&text))
}

fn summary(case: &Case) -> String {
    let Input { begin, end, words } = &case.input;
    let listed = count(words.len(), "listed word");
    format!("begin word `{begin}`, end word `{end}`, {listed}, expected {}", case.expected)
}

/// `None` if the paste's answer is right.
pub fn note_on_answer(case: &Case, stated: &Stated) -> Option<String> {
    match stated {
        Stated::Length(length) if *length == case.expected as i128 => None,
        Stated::Length(length) => {
            let cause = disagreement(case, *length, "--rules ").unwrap_or_else(|| {
                "that may be a wrong solution's output, or part of the list was not copied".into()
            });
            Some(format!(
                "the paste says {length}, but the right answer is {}; {cause}",
                case.expected
            ))
        }
        Stated::Ladders(ladders) => {
            let fault = fault_in_ladders(case, ladders)?.predicate;
            Some(format!("the paste's answer {fault}"))
        }
    }
}

/// A terminal silently drops the end of a long line: past 1,024 bytes on macOS, or 4,096 on Linux.
fn warn_of_long_line(text: &str) {
    if stdin().is_terminal() && text.lines().any(|line| line.len() >= 1_000) {
        terminal::note(
            "terminals truncate long lines; save the case in a file, and run `ladder add NAME < FILE`",
        );
    }
}

/// The part of `path` below `directory`, if it lies there.
fn below(directory: &Path, path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    let rest = path.strip_prefix(path::absolute(directory).ok()?).ok()?;
    rest.file_name().map(|_| rest.into())
}

/// A name may be given as the path of its file, such as `cases/mine.yaml`.
fn name_inside(directory: &Path, name: &str) -> String {
    below(directory, Path::new(name)).map_or(name.into(), |rest| rest.to_string_lossy().into())
}

fn destination(directory: &Path, name: &str) -> Result<PathBuf, RunError> {
    let refuse = |cause: &str| RunError::Fault(format!("the name {} {cause}", quoted(name)));
    let mut path = directory.to_owned();
    for part in name.trim_start_matches("./").split(['/', '\\']) {
        if part.is_empty() || part == ".." || (cfg!(windows) && part.contains(':')) {
            return Err(refuse(&format!("must be a file path inside {}", shown_path(directory))));
        }
        if is_litter(part.as_ref()) || part.contains(char::is_control) {
            return Err(refuse(
                "looks like an editor's temporary file, so it would never be judged",
            ));
        }
        path.push(part);
        if let (Ok(inside), Ok(directory)) = (path.canonicalize(), directory.canonicalize())
            && !inside.starts_with(directory)
        {
            return Err(refuse("follows a symlink out of the cases directory"));
        }
    }
    if !is_yaml(&path) {
        path.as_mut_os_string().push(".yaml");
    }
    let in_cases = below(Path::new(OWN_CASES), &path).unwrap_or_default();
    let top = in_cases.iter().next().unwrap_or_default();
    if let Some(built_in) = BUILT_IN_DIRECTORIES.iter().find(|name| top.eq_ignore_ascii_case(name))
    {
        let own = Path::new(OWN_CASES).join(path.file_name().unwrap_or_default());
        return Err(refuse(&format!(
            "is inside {OWN_CASES}/{built_in}, which holds built-in cases; use {} instead",
            shown_path(&own)
        )));
    }
    Ok(path)
}
