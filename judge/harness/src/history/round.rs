//! What a round's events add up to.

use std::path::{Path, PathBuf};

use explain::Advice;
use foldhash::HashMap;
use problem::Question;
use runner::verdict::Verdict;

use super::event::{EventKind, MistakePutIn, Rejection, RoundEvent, RoundKind};
use super::kept::KeptCode;
use super::working_directory;

#[derive(Clone, Default, PartialEq)]
pub struct Round {
    pub file: String,
    pub question: Question,
    /// Seconds since 1970.
    pub started: u64,
    /// From the start to the latest verdict.
    pub seconds: u64,
    pub starter: KeptCode,
    /// The different texts that were judged in a row, the untouched starter aside.
    pub attempts: Vec<RoundAttempt>,
    pub is_accepted: bool,
    /// The other questions that its file was Accepted for, during the round or after it.
    pub also_accepted: Vec<Question>,
    /// False once it is accepted, or the same file is started again.
    pub is_open: bool,
    pub kind: RoundKind,
    pub is_helped: bool,
    /// The clock went backwards between two of its events, so `seconds` means nothing.
    pub clock_was_set_back: bool,
    /// The number of the last hint given, or 0.
    pub last_hint: usize,
    /// The name of the latest diagnosis's kind, from which the first hint starts.
    pub last_mistake: Option<String>,
    /// The technique that the same diagnosis advised.
    pub last_advice: Option<Advice>,
    /// The place in the store of its start or latest verdict, which no clock can put out of order.
    pub(super) last_worked_on: usize,
    mistakes: Vec<String>,
    rejections: Vec<(usize, Rejection)>,
    /// The time of its latest event.
    latest: u64,
    pub(super) first_fingerprint: String,
    fingerprint: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct RoundAttempt {
    /// From the round's start to its first verdict.
    pub seconds: u64,
    /// Releases before version 3 of the history stored only whether it was accepted.
    pub verdict: Option<Verdict>,
    pub is_accepted: bool,
    pub code: KeptCode,
    mistake: Option<String>,
}

/// Oldest first.
pub fn replay(events: &[RoundEvent]) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    let mut latest_of_file: HashMap<&str, usize> = HashMap::default();
    for (place, event) in events.iter().enumerate() {
        if let Some(&index) = latest_of_file.get(event.file.as_str())
            && (rounds[index].is_open || matches!(event.kind, EventKind::AlsoAccepted { .. }))
        {
            rounds[index].replay(event);
            if matches!(event.kind, EventKind::Verdict { .. }) {
                rounds[index].last_worked_on = place;
            }
        }
        if let EventKind::Start { source, kept, start, mock, drill } = &event.kind {
            latest_of_file.insert(&event.file, rounds.len());
            rounds.push(Round {
                file: event.file.clone(),
                question: *start,
                started: event.time,
                is_open: true,
                kind: match drill {
                    Some(put_in) => RoundKind::Drill(put_in.clone()),
                    None if *mock == Some(true) => RoundKind::Mock,
                    None => RoundKind::Plain,
                },
                starter: kept.clone(),
                first_fingerprint: source.clone(),
                last_worked_on: place,
                latest: event.time,
                fingerprint: source.clone(),
                ..Round::default()
            });
        }
    }
    rounds
}

impl Round {
    pub fn has_file(&self) -> bool {
        Path::new(&self.file).exists()
    }

    /// The shortest way to name its file in the working directory.
    pub fn file_from_here(&self) -> PathBuf {
        let file = Path::new(&self.file);
        file.strip_prefix(working_directory()).unwrap_or(file).into()
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            RoundKind::Plain => "Round",
            RoundKind::Mock => "Mock round",
            RoundKind::Drill(_) => "Drill",
        }
    }

    pub fn is_drill(&self) -> bool {
        matches!(self.kind, RoundKind::Drill(_))
    }

    /// Whether this is a mock round or a drill that is still going.
    pub(super) fn withholds_help(&self) -> bool {
        self.kind != RoundKind::Plain && self.is_open
    }

    /// The name of the kind of an attempt's diagnosis, once that may be told.
    pub fn mistake_of<'a>(&self, attempt: &'a RoundAttempt) -> Option<&'a str> {
        attempt.mistake.as_deref().filter(|_| !self.withholds_help())
    }

    /// For a drill that is over.
    pub fn mistake_put_in(&self) -> Option<&MistakePutIn> {
        match &self.kind {
            RoundKind::Drill(put_in) if !self.is_open => Some(put_in),
            _ => None,
        }
    }

    /// The name of each kind of diagnosis that it met, once. A mock round tells only when it is over.
    pub fn mistakes(&self) -> &[String] {
        if self.withholds_help() { &[] } else { &self.mistakes }
    }

    /// The rejections of a mock round that is over, each with the number of its attempt.
    pub fn debrief(&self) -> &[(usize, Rejection)] {
        if self.withholds_help() { &[] } else { &self.rejections }
    }

    pub fn has_solved(&self, question: Question) -> bool {
        (self.is_accepted && self.question == question) || self.also_accepted.contains(&question)
    }

    pub fn can_be_best(&self) -> bool {
        self.is_accepted && !self.is_helped && !self.clock_was_set_back
    }

    /// Whether the event tells anything new, and so is worth storing.
    pub(super) fn apply(&mut self, event: &RoundEvent) -> bool {
        let before = self.clone();
        self.replay(event);
        // Time alone, which every event moves on, is no news.
        *self != Self { seconds: self.seconds, latest: self.latest, ..before }
    }

    fn replay(&mut self, event: &RoundEvent) {
        match &event.kind {
            EventKind::Start { .. } => {
                self.is_open = false;
                return;
            }
            EventKind::AlsoAccepted { also_accepted } => {
                add_if_new(&mut self.also_accepted, Some(*also_accepted));
                return;
            }
            EventKind::Help { hint, .. } => {
                self.is_helped = true;
                self.last_hint = hint.unwrap_or(self.last_hint);
            }
            EventKind::Verdict { source, kept, verdict, accepted, mistake, advice, rejection } => {
                self.seconds = event.time.saturating_sub(self.started);
                (self.is_accepted, self.is_open) = (*accepted, !accepted);
                if self.fingerprint != *source {
                    self.fingerprint.clone_from(source);
                    self.attempts
                        .push(RoundAttempt { seconds: self.seconds, ..Default::default() });
                }
                if mistake.is_some() && (self.is_drill() || !self.attempts.is_empty()) {
                    self.last_mistake.clone_from(mistake);
                    self.last_advice = *advice;
                }
                if let Some(attempt) = self.attempts.last_mut() {
                    attempt.note(kept, *verdict, *accepted, mistake);
                    add_if_new(&mut self.mistakes, mistake.clone());
                    let number = self.attempts.len();
                    add_if_new(&mut self.rejections, rejection.clone().map(|one| (number, one)));
                }
            }
        }
        self.clock_was_set_back |= event.time < self.latest;
        self.latest = event.time;
    }
}

impl RoundAttempt {
    /// The same text may be judged many times. Passing some cases does not undo its rejection.
    fn note(
        &mut self,
        code: &KeptCode,
        verdict: Option<Verdict>,
        is_accepted: bool,
        mistake: &Option<String>,
    ) {
        if code.name.is_some() {
            self.code = code.clone();
        }
        let passes_only_some = verdict == Some(Verdict::Accepted) && !is_accepted;
        if self.verdict.is_none() || !passes_only_some {
            (self.verdict, self.is_accepted) = (verdict, is_accepted);
            self.mistake.clone_from(mistake);
        }
    }
}

fn add_if_new<T: PartialEq>(list: &mut Vec<T>, item: Option<T>) {
    if let Some(item) = item
        && !list.contains(&item)
    {
        list.push(item);
    }
}
