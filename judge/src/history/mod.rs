//! Rounds of practice. One starts with `ladder new FILE`, and ends when that file is accepted.

mod store;

use std::fs;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use self::store::{Event, EventKind, Store};
use crate::build::Source;
use crate::files::FileMessage;
use crate::judge::{Summary, Verdict};
use crate::problem::Question;

#[derive(Clone)]
pub struct Round {
    pub file: String,
    pub question: Question,
    /// Seconds since 1970.
    pub started: u64,
    /// From the start to the latest verdict.
    pub seconds: u64,
    /// How many different texts were judged in a row, the untouched starter aside.
    pub attempts: usize,
    pub is_accepted: bool,
    /// Each kind of diagnosis that it met, once.
    pub mistakes: Vec<String>,
    /// False once it is accepted, or the same file is started again.
    is_open: bool,
    fingerprint: String,
}

/// Where a verdict leaves its round.
pub struct Standing {
    pub round: Round,
    /// The fewest seconds of any earlier accepted round on the same question.
    pub best_before: Option<u64>,
}

pub struct History {
    /// Oldest first.
    pub rounds: Vec<Round>,
    pub damage: Vec<FileMessage>,
}

impl History {
    pub fn read() -> Result<Self, FileMessage> {
        let store = Store::open()?;
        Ok(Self { rounds: rounds(&store.events), damage: store.damage })
    }
}

/// The latest round, if it is still going.
pub fn round_in_progress() -> Option<Round> {
    let rounds = History::read().ok()?.rounds;
    rounds.into_iter().rfind(|round| round.is_open && Path::new(&round.file).exists())
}

pub fn start_round(file: &Path, question: Question, starter: &str) -> Result<(), FileMessage> {
    Store::create()?.add(event(file, starter, EventKind::Start(question)))
}

/// Adds a verdict to the file's round, if one is going. Passing only some of the cases, which
/// `is_whole_run` tells, is an attempt but does not end the round.
pub fn record(
    source: &Source,
    summary: &Summary,
    is_whole_run: bool,
) -> Result<Option<Standing>, FileMessage> {
    if Store::path().is_err() {
        return Ok(None);
    }
    let mut store = Store::open()?;
    let is_accepted = summary.verdict() == Verdict::Accepted && is_whole_run;
    let diagnosis = summary.failures.first().and_then(|failure| failure.diagnosis.as_ref());
    let mistake = diagnosis.map(|diagnosis| diagnosis.kind.name().to_owned());
    let event = event(&source.path, &source.text, EventKind::Verdict { is_accepted, mistake });

    let rounds = rounds(&store.events);
    // A file that does not compile has no known question.
    let is_its_round = |round: &&Round| {
        round.is_open
            && round.file == event.file
            && (round.question == summary.question || summary.compile_error.is_some())
    };
    let Some(before) = rounds.iter().rfind(is_its_round) else { return Ok(None) };
    let mut round = before.clone();
    round.apply(&event);
    if (round.attempts, round.is_accepted, &round.mistakes)
        != (before.attempts, false, &before.mistakes)
    {
        store.add(event)?;
    }
    let rivals =
        rounds.iter().filter(|other| other.is_accepted && other.question == round.question);
    Ok(Some(Standing { best_before: rivals.map(|other| other.seconds).min(), round }))
}

fn rounds(events: &[Event]) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    for event in events {
        if let Some(round) =
            rounds.iter_mut().rfind(|round| round.file == event.file && round.is_open)
        {
            round.apply(event);
        }
        if let EventKind::Start(question) = event.kind {
            rounds.push(Round {
                file: event.file.clone(),
                question,
                started: event.time,
                seconds: 0,
                attempts: 0,
                is_accepted: false,
                mistakes: Vec::new(),
                is_open: true,
                fingerprint: event.fingerprint.clone(),
            });
        }
    }
    rounds
}

impl Round {
    fn apply(&mut self, event: &Event) {
        let EventKind::Verdict { is_accepted, mistake } = &event.kind else {
            self.is_open = false;
            return;
        };
        self.seconds = event.time.saturating_sub(self.started);
        (self.is_accepted, self.is_open) = (*is_accepted, !is_accepted);
        if self.fingerprint != event.fingerprint {
            self.fingerprint.clone_from(&event.fingerprint);
            self.attempts += 1;
        }
        if let Some(mistake) = mistake
            && self.attempts > 0
            && !self.mistakes.contains(mistake)
        {
            self.mistakes.push(mistake.clone());
        }
    }
}

fn event(file: &Path, text: &str, kind: EventKind) -> Event {
    let file = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    // Windows puts a prefix that no one types before a canonical path.
    let file = file.to_string_lossy().trim_start_matches(r"\\?\").to_owned();
    let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    // This is FNV-1a, which unlike the standard library's hash is the same in every release.
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let fingerprint = format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix));
    Event { time, file, fingerprint, kind }
}
