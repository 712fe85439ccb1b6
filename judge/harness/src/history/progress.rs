//! What many rounds add up to: best times, mistakes that come back, and what to do next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use explain::Kind;
use problem::Question;
use runner::build::Language;

use super::{Round, RoundKind};

/// Rounds whose times can be compared.
#[derive(Clone, Copy)]
pub struct Contest {
    pub question: Question,
    pub language: &'static Language,
    pub is_of_drills: bool,
}

impl Contest {
    /// The rounds that solved the question, as their own or beside it.
    pub fn solved(self, rounds: &[Round]) -> impl Iterator<Item = &Round> {
        rounds.iter().filter(move |round| {
            round.has_solved(self.question)
                && round.is_drill() == self.is_of_drills
                && self.language.has_file(Path::new(&round.file))
        })
    }

    /// The rounds that were started on the question, and so timed it.
    pub fn accepted(self, rounds: &[Round]) -> impl Iterator<Item = &Round> {
        self.solved(rounds).filter(move |round| round.question == self.question)
    }

    /// The fewest seconds of a round with no help.
    pub fn best_time(self, rounds: &[Round]) -> Option<u64> {
        self.accepted(rounds).filter(|round| round.can_be_best()).map(|round| round.seconds).min()
    }
}

/// The name of each kind of mistake in the learner's own code, and the number of rounds that had
/// it. The commonest comes first.
pub fn own_mistakes(rounds: &[Round]) -> Vec<(&str, usize)> {
    let mut rounds_with = BTreeMap::<&str, usize>::new();
    for mistake in rounds.iter().filter(|round| !round.is_drill()).flat_map(Round::mistakes) {
        *rounds_with.entry(mistake).or_default() += 1;
    }
    let mut mistakes = Vec::from_iter(rounds_with);
    mistakes.sort_by_key(|&(_, times)| Reverse(times));
    mistakes
}

/// The mistakes that were made in more rounds than there have been drills solved for them.
pub fn mistakes_to_drill(rounds: &[Round]) -> Vec<(Kind, usize)> {
    let mut wanted = Vec::new();
    for (name, times) in own_mistakes(rounds) {
        let is_its_drill = |round: &&Round| match &round.kind {
            RoundKind::Drill(put_in) => round.is_accepted && put_in.kind.as_deref() == Some(name),
            _ => false,
        };
        if rounds.iter().filter(is_its_drill).count() < times {
            wanted.extend(Kind::from_name(name).map(|kind| (kind, times)));
        }
    }
    wanted
}

pub enum NextStep {
    Question(Question),
    MockRound(Question),
    Drill { question: Question, is_for_own_mistakes: bool },
}

/// `has_drill` tells whether the language has a drill on a kind of bug, for a question.
pub fn next_step(
    rounds: &[Round],
    language: &'static Language,
    has_drill: impl Fn(Kind, Question) -> bool,
) -> NextStep {
    // A drill is suggested once for a mistake, until that is made again.
    let since_last_drill = rounds.rsplit(Round::is_drill).next().unwrap_or_default();
    for (kind, times) in mistakes_to_drill(rounds) {
        let has_it = |round: &&Round| round.mistakes().iter().any(|name| name == kind.name());
        if let Some(round) = since_last_drill.iter().rfind(has_it)
            && times > 1
            && has_drill(kind, round.question)
        {
            return NextStep::Drill { question: round.question, is_for_own_mistakes: true };
        }
    }
    let contest = |question| Contest { question, language, is_of_drills: false };
    for question in Question::ALL {
        if contest(question).solved(rounds).next().is_none() {
            return NextStep::Question(question);
        }
    }
    for question in Question::ALL {
        if !contest(question)
            .accepted(rounds)
            .any(|round| round.kind == RoundKind::Mock && !round.is_helped)
        {
            return NextStep::MockRound(question);
        }
    }
    let drills = rounds.iter().filter(|round| round.is_drill()).count();
    let question = Question::ALL[drills % Question::ALL.len()];
    NextStep::Drill { question, is_for_own_mistakes: false }
}
