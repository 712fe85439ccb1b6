//! The learner's search as a trace shows it: where its words wait, and when each comes and goes.
//!
//! [`finding`] chooses the variables that hold the words, by the [`roles`] that they play, and
//! [`moves`] reads the comings and goings from their changes.

mod finding;
mod moves;
mod roles;

pub use self::finding::find;
pub use self::roles::is_made_from_the_list;
use self::roles::moves_on;
use super::fact::{Method, WrongMethod};
use super::plan::{Site, VariableId};
use super::trace::Trace;

pub struct Frontier {
    pub method: Method,
    /// The variables through which the words pass, with the first to get one first.
    pub holders: Vec<VariableId>,
    /// The word from which it starts, and whether it also starts from the other end.
    pub start: String,
    pub is_two_way: bool,
    /// The begin word never waits: the search starts from its neighbours.
    pub skips_the_begin_word: bool,
    pub moves: Vec<Move>,
}

pub struct Move {
    pub time: usize,
    pub holder: VariableId,
    pub word: String,
    pub kind: MoveKind,
}

#[derive(PartialEq)]
pub enum MoveKind {
    /// The holder starts with this end of the ladder.
    Start,
    Arrival,
    /// It is taken out alone, while these stay.
    Taken {
        waiting: Vec<String>,
    },
    /// It goes with others, as when a level is replaced.
    Replaced,
}

impl Frontier {
    pub fn wrong_method(&self, trace: &Trace) -> Option<WrongMethod> {
        let holder = self.holders[0];
        let mut sites = trace.plan.sites.iter();
        let going_on = match self.method {
            Method::Queue | Method::Collecting => None,
            Method::Recursion => sites.find(|site| {
                site.calls_its_own_function()
                    && site.function == trace.plan.variables[holder].function
            }),
            Method::SinglePath => sites.find(|site| moves_on(holder, site)),
        };
        going_on.map(|site| WrongMethod { method: self.method, line: site.line })
    }

    /// The move by which a word first came.
    pub fn arrival_of(&self, word: &str) -> Option<&Move> {
        self.moves.iter().find(|one| one.word == word && one.is_coming())
    }
}

/// Where the words cannot be followed, a function that has called itself from a loop, in code with no
/// queue, still shows a search that is depth-first.
pub fn recursion_on_numbers(trace: &Trace) -> Option<WrongMethod> {
    let recurses = |site: &&Site| {
        site.calls_its_own_function() && !site.loops.is_empty() && trace.calls_of(site.function) > 1
    };
    if trace.plan.has_a_queue {
        return None;
    }
    let site = trace.plan.sites.iter().find(recurses)?;
    Some(WrongMethod { method: Method::Recursion, line: site.line })
}

impl Move {
    pub fn is_coming(&self) -> bool {
        matches!(self.kind, MoveKind::Start | MoveKind::Arrival)
    }
}
