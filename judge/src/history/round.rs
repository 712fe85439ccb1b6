//! What a round's events add up to.

use std::path::Path;

use foldhash::HashMap;

use super::event::{EventKind, Rejection, RoundEvent};
use crate::languages::Language;
use crate::problem::Question;

#[derive(Clone, Default)]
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
    /// False once it is accepted, or the same file is started again.
    pub is_open: bool,
    pub is_mock: bool,
    pub is_helped: bool,
    /// The clock went backwards between two of its events, so `seconds` means nothing.
    pub clock_was_set_back: bool,
    /// The number of the last hint given, or 0.
    pub last_hint: usize,
    /// The place in the store of its start or latest verdict, which no clock can put out of order.
    pub(super) last_worked_on: usize,
    mistakes: Vec<String>,
    rejections: Vec<(usize, Rejection)>,
    /// The time of its latest event.
    latest: u64,
    fingerprint: String,
}

/// Oldest first.
pub fn replay(events: &[RoundEvent]) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    let mut latest_of_file: HashMap<&str, usize> = HashMap::default();
    for (place, event) in events.iter().enumerate() {
        if let Some(&index) = latest_of_file.get(event.file.as_str())
            && rounds[index].is_open
        {
            rounds[index].replay(event);
            if matches!(event.kind, EventKind::Verdict { .. }) {
                rounds[index].last_worked_on = place;
            }
        }
        if let EventKind::Start { fingerprint, question, is_mock } = &event.kind {
            latest_of_file.insert(&event.file, rounds.len());
            rounds.push(Round {
                file: event.file.clone(),
                question: *question,
                started: event.time,
                is_open: true,
                is_mock: *is_mock,
                last_worked_on: place,
                latest: event.time,
                fingerprint: fingerprint.clone(),
                ..Round::default()
            });
        }
    }
    rounds
}

impl Round {
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(Path::new(&self.file)).ok()
    }

    pub fn has_file(&self) -> bool {
        Path::new(&self.file).exists()
    }

    /// Whether this is a mock round that is still going.
    fn withholds_help(&self) -> bool {
        self.is_mock && self.is_open
    }

    /// The name of each kind of diagnosis that it met, once. A mock round tells only when it is over.
    pub fn mistakes(&self) -> &[String] {
        if self.withholds_help() { &[] } else { &self.mistakes }
    }

    /// The rejections of a mock round that is over, each with the number of its attempt.
    pub fn debrief(&self) -> &[(usize, Rejection)] {
        if self.withholds_help() { &[] } else { &self.rejections }
    }

    pub fn can_be_best(&self) -> bool {
        self.is_accepted && !self.is_helped && !self.clock_was_set_back
    }

    /// Whether the event tells anything new, and so is worth storing.
    pub(super) fn apply(&mut self, event: &RoundEvent) -> bool {
        let before = self.clone();
        self.replay(event);
        self.has_news_since(&before)
    }

    fn replay(&mut self, event: &RoundEvent) {
        match &event.kind {
            EventKind::Start { .. } => {
                self.is_open = false;
                return;
            }
            EventKind::Help { hint } => {
                self.is_helped = true;
                self.last_hint = hint.unwrap_or(self.last_hint);
            }
            EventKind::Verdict { fingerprint, is_accepted, mistake, rejection } => {
                self.seconds = event.time.saturating_sub(self.started);
                (self.is_accepted, self.is_open) = (*is_accepted, !is_accepted);
                if self.fingerprint != *fingerprint {
                    self.fingerprint.clone_from(fingerprint);
                    self.attempts += 1;
                }
                if self.attempts > 0 {
                    add_if_new(&mut self.mistakes, mistake.clone());
                    let numbered = rejection.clone().map(|rejection| (self.attempts, rejection));
                    add_if_new(&mut self.rejections, numbered);
                }
            }
        }
        self.clock_was_set_back |= event.time < self.latest;
        self.latest = event.time;
    }

    /// Time alone, which every event moves on, is no news.
    fn has_news_since(&self, before: &Self) -> bool {
        self.attempts != before.attempts
            || self.last_hint != before.last_hint
            || self.mistakes.len() != before.mistakes.len()
            || self.rejections.len() != before.rejections.len()
            || self.is_open != before.is_open
            || self.is_accepted != before.is_accepted
            || self.is_helped != before.is_helped
            || self.clock_was_set_back != before.clock_was_set_back
    }
}

fn add_if_new<T: PartialEq>(list: &mut Vec<T>, item: Option<T>) {
    if let Some(item) = item
        && !list.contains(&item)
    {
        list.push(item);
    }
}
