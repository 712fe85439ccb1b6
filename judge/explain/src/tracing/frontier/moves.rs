//! Reads when each word comes and goes, from the changes of the variables that hold the words.

use foldhash::HashMap;
use problem::Input;

use super::{Move, MoveKind};
use crate::tracing::plan::{SiteKind, VariableId, Way};
use crate::tracing::trace::{Change, Trace};
use crate::tracing::value::Item;

pub fn moves_of_queues(holders: &[VariableId], trace: &Trace, input: &Input) -> Vec<Move> {
    let mut reader = QueueReader::default();
    for (time, change) in trace.changes() {
        if holders.contains(&change.variable) {
            reader.read_losses(time, change);
            reader.read_gains(time, change, trace, input);
        }
    }
    reader.moves
}

#[derive(Default)]
struct QueueReader<'a> {
    moves: Vec<Move>,
    /// For the text of each item, the word that it stood for when it first came.
    word_of_item: HashMap<&'a str, &'a str>,
    reached: Vec<&'a str>,
}

impl<'a> QueueReader<'a> {
    fn read_losses(&mut self, time: usize, change: &Change) {
        let Some(old) = &change.old else { return };
        let lost = old.items_beyond(Some(&change.new));
        let gained = change.new.items_beyond(change.old.as_deref());
        let is_taken_alone = lost.len() == 1 && gained.is_empty();
        for item in lost {
            let Some(word) = self.word_of_known_item(item) else { continue };
            let kind = if is_taken_alone {
                let staying = change.new.items().iter();
                let waiting = staying.filter_map(|item| self.word_of_known_item(item)).collect();
                MoveKind::Taken { waiting }
            } else {
                MoveKind::Replaced
            };
            self.moves.push(Move { time, holder: change.variable, word, kind });
        }
    }

    fn read_gains(&mut self, time: usize, change: &'a Change, trace: &Trace, input: &Input) {
        let holder = change.variable;
        for item in change.new.items_beyond(change.old.as_deref()) {
            let Some(word) = self.word_of_new_item(item) else { continue };
            let is_first = self.moves.iter().all(|earlier| earlier.holder != holder);
            let is_an_end = word == input.begin || word == input.end;
            let is_start = is_first && is_an_end && trace.site_at(time).loops.is_empty();
            let kind = if is_start { MoveKind::Start } else { MoveKind::Arrival };
            self.reached.push(word);
            self.word_of_item.entry(&item.text).or_insert(word);
            self.moves.push(Move { time, holder, word: word.into(), kind });
        }
    }

    /// An item may be a whole path. It stands for its first word that is not yet reached, or else
    /// for its last.
    fn word_of_new_item(&self, item: &'a Item) -> Option<&'a str> {
        for word in &item.words {
            if !word.is_empty() && !self.reached.contains(&word.as_str()) {
                return Some(word);
            }
        }
        item.words.last().map(String::as_str)
    }

    fn word_of_known_item(&self, item: &Item) -> Option<String> {
        let word = *self.word_of_item.get(&*item.text)?;
        Some(word.to_owned())
    }
}

/// Each word that the variable gets both arrives and is taken up.
pub fn moves_of_word(holder: VariableId, trace: &Trace) -> Vec<Move> {
    let mut moves = Vec::new();
    let entry = trace.changes_of(holder).next().map(|(time, _)| trace.site_at(time));
    let is_parameter = entry
        .is_some_and(|site| site.kind == SiteKind::Entry && trace.plan.is_in_a_recursion(site));
    for (time, change) in trace.changes_of(holder) {
        let site = trace.site_at(time);
        // After a call of itself, a function shows its own word again.
        let is_new = if is_parameter {
            site.kind == SiteKind::Entry
        } else {
            site.way_of(holder) == Some(Way::Whole)
        };
        if is_new && let Some(word) = change.new.word() {
            let coming = if moves.is_empty() { MoveKind::Start } else { MoveKind::Arrival };
            for kind in [coming, MoveKind::Taken { waiting: Vec::new() }] {
                moves.push(Move { time, holder, word: word.into(), kind });
            }
        }
    }
    moves
}
