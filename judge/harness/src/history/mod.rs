//! Rounds of practice. One starts with `ladder new FILE`, and ends when that file is accepted.

mod event;
mod kept;
mod mock;
mod progress;
mod round;
mod store;

use std::mem;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use problem::Question;
use problem::files::FileMessage;
use runner::build::Source;

use self::event::{EventKind, RoundEvent};
pub use self::event::{MistakePutIn, Rejection, RoundKind};
pub use self::kept::KeptCode;
use self::kept::fingerprint;
pub use self::mock::{HiddenNumbers, Visibility, VisibleSummary};
pub use self::progress::{Contest, NextStep, mistakes_to_drill, next_step, own_mistakes};
pub use self::round::{Round, RoundAttempt};
use self::store::Store;
use crate::judge::{Summary, Verdict};

/// For this long after its end, a round is still what the user is doing.
const JUST_AFTER_SECONDS: u64 = 24 * 60 * 60;

/// Where a verdict leaves its round.
pub struct Standing {
    pub round: Round,
    /// The name of its language.
    pub language: &'static str,
    /// The best time of the earlier rounds in its [`Contest`].
    pub best_before: Option<u64>,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub rounds: Vec<Round>,
    pub damage: Vec<FileMessage>,
}

impl History {
    pub fn read() -> Result<Self, FileMessage> {
        Ok(Store::open()?.history)
    }

    /// For a command that has its own job to do, whatever the state of the store.
    pub fn read_or_empty() -> Self {
        Self::read().unwrap_or_default()
    }

    pub fn has_round_from(&self, starter: &str) -> bool {
        let fingerprint = fingerprint(starter.as_bytes());
        self.rounds.iter().any(|round| round.first_fingerprint == fingerprint)
    }

    pub fn open_round_of(&self, file: &Path) -> Option<&Round> {
        let file = stored_path(file);
        self.rounds.iter().rfind(|round| round.is_open && round.file == file)
    }

    /// The open rounds in the working directory or below it, or else the one that has just ended
    /// there. The one that was worked on last comes last.
    pub fn rounds_here(&self) -> Vec<&Round> {
        let mut open: Vec<&Round> =
            self.in_working_directory().filter(|round| round.is_open && round.has_file()).collect();
        if !open.is_empty() {
            open.sort_by_key(|round| round.last_worked_on);
            return open;
        }
        let now = now();
        let has_just_ended = |round: &&Round| {
            let age = now.saturating_sub(round.started + round.seconds);
            round.is_accepted && age < JUST_AFTER_SECONDS && round.has_file()
        };
        latest(self.in_working_directory().filter(has_just_ended)).into_iter().collect()
    }

    /// What a command that names no file follows: the rounds here, or else the latest open one
    /// anywhere.
    pub fn current_rounds(&self) -> Vec<&Round> {
        let here = self.rounds_here();
        if !here.is_empty() {
            return here;
        }
        let going = self.rounds.iter().filter(|round| round.is_open && round.has_file());
        latest(going).into_iter().collect()
    }

    /// The round that was worked on last, here or else anywhere, whether or not it is over.
    pub fn latest_round(&self) -> Option<&Round> {
        latest(self.in_working_directory()).or_else(|| latest(self.rounds.iter()))
    }

    fn in_working_directory(&self) -> impl Iterator<Item = &Round> {
        let directory = working_directory();
        self.rounds.iter().filter(move |round| Path::new(&round.file).starts_with(&directory))
    }
}

fn latest<'a>(rounds: impl Iterator<Item = &'a Round>) -> Option<&'a Round> {
    rounds.max_by_key(|round| round.last_worked_on)
}

/// Gives the round that this one replaces, if the file had one open.
pub fn start_round(
    file: &Path,
    question: Question,
    starter: &str,
    kind: RoundKind,
) -> Result<Option<Round>, FileMessage> {
    let mut store = Store::create()?;
    let start = EventKind::Start {
        source: fingerprint(starter.as_bytes()),
        kept: KeptCode::keep(starter.as_bytes()),
        start: question,
        mock: Some(kind == RoundKind::Mock),
        drill: if let RoundKind::Drill(put_in) = kind { Some(put_in) } else { None },
    };
    let event = RoundEvent::now(stored_path(file), start);
    let mut given_up = store.history.open_round_of(file).cloned();
    if let Some(round) = &mut given_up {
        round.apply(&event);
    }
    store.add(event)?;
    Ok(given_up)
}

/// Adds a verdict to the file's round, if one is going. Passing only some of the cases, which
/// `is_whole_run` tells, is an attempt but does not end the round.
///
/// A verdict on another question is no attempt, but the file's latest round notes an Accepted one.
pub fn record(
    source: &Source,
    summary: &Summary,
    is_whole_run: bool,
) -> Result<Option<Standing>, FileMessage> {
    let mut store = Store::open()?;
    let history = mem::take(&mut store.history);
    let file = stored_path(&source.path);
    let Some(mut round) = history.rounds.iter().rfind(|round| round.file == file).cloned() else {
        return Ok(None);
    };
    let verdict = summary.verdict();
    let is_accepted = verdict == Verdict::Accepted && is_whole_run;
    // A file that does not compile has no known question.
    if round.question != summary.question && summary.compile_error.is_none() {
        if is_accepted && !round.has_solved(summary.question) {
            let kind = EventKind::AlsoAccepted { also_accepted: summary.question };
            store.add(RoundEvent::now(file, kind))?;
        }
        return Ok(None);
    }
    if !round.is_open {
        return Ok(None);
    }

    let explanation = summary.failures.first().and_then(|failure| failure.explanation.as_ref());
    let kind = EventKind::Verdict {
        source: fingerprint(source.text.as_bytes()),
        kept: KeptCode::keep(&source.saved),
        verdict: Some(verdict),
        accepted: is_accepted,
        mistake: explanation.map(|explanation| explanation.kind.name().into()),
        advice: explanation.and_then(|explanation| explanation.advice),
        rejection: (round.withholds_help() && verdict != Verdict::Accepted)
            .then(|| Rejection::new(verdict, summary.failures.first())),
    };
    let event = RoundEvent::now(round.file.clone(), kind);
    if round.apply(&event) {
        store.add(event)?;
    }
    let contest = Contest {
        question: round.question,
        language: source.language,
        is_of_drills: round.is_drill(),
    };
    let best_before = contest.best_time(&history.rounds);
    Ok(Some(Standing { round, language: source.language.name, best_before }))
}

/// Marks the file's open round as helped, or with no file, each of the current rounds. `hint` is the
/// question and number of a hint. Gives whether any of them was unhelped until now.
pub fn record_help(
    file: Option<&Path>,
    hint: Option<(Question, usize)>,
) -> Result<bool, FileMessage> {
    let mut store = Store::open()?;
    let history = mem::take(&mut store.history);
    let rounds = match file {
        Some(file) => history.open_round_of(file).into_iter().collect(),
        None => history.current_rounds(),
    };
    let mut is_first_help = false;
    for round in rounds.into_iter().filter(|round| round.is_open) {
        let hint = hint.filter(|(question, _)| *question == round.question);
        let kind = EventKind::Help { helped: true, hint: hint.map(|(_, number)| number) };
        let event = RoundEvent::now(round.file.clone(), kind);
        if round.clone().apply(&event) {
            store.add(event)?;
        }
        is_first_help |= !round.is_helped;
    }
    Ok(is_first_help)
}

/// In the form in which rounds name their files.
pub fn working_directory() -> PathBuf {
    stored_path(Path::new(".")).into()
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

fn stored_path(file: &Path) -> String {
    // The standard library's canonical path has a prefix on Windows that no one types.
    dunce::canonicalize(file).unwrap_or_else(|_| file.into()).to_string_lossy().into_owned()
}
