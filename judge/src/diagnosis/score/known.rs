//! The known mistakes against which cases are scored, the most common first.

use super::Trial;
use crate::diagnosis::catalogue::lessons::{self, Lesson};
use crate::diagnosis::models::{
    Copies, Model, Neighbours, Order, Style, Unordered, Walk, WrongWalk,
};
use crate::problem::{Question, differences};

/// One way to write a mistake.
pub enum Coding {
    Model(Model),
    /// A coding whose failure can be read off the right answer.
    FailsIf(fn(&Trial) -> bool),
}

pub struct KnownMistake {
    pub lesson: Lesson,
    pub codings: Vec<Coding>,
}

fn fails_if(lesson: Lesson, tests: &[fn(&Trial) -> bool]) -> KnownMistake {
    KnownMistake { lesson, codings: tests.iter().copied().map(Coding::FailsIf).collect() }
}

fn neighbours(lesson: Lesson, ideas: impl IntoIterator<Item = Neighbours>) -> KnownMistake {
    let model = |neighbours| Coding::Model(Model { neighbours, ..Model::default() });
    KnownMistake { lesson, codings: ideas.into_iter().map(model).collect() }
}

/// Each of the walk's codings, for comparing pairs, substitution and wildcard patterns, and for
/// both places of the test for the end word.
fn walk(lesson: Lesson, wrong_walk: WrongWalk) -> KnownMistake {
    // A recursion goes into the first neighbour, and a stack into the last.
    let directions: &[bool] =
        if wrong_walk == WrongWalk::DepthFirst { &[false, true] } else { &[false] };
    let mut codings = Vec::new();
    for walk in wrong_walk.codings() {
        for order in [Order::AsListed, Order::ByPositionThenLetter, Order::ByPositionThenAsListed] {
            for &is_reversed in directions {
                for checks_early in [false, true] {
                    let style = Style { order, is_reversed, checks_early, ..Style::default() };
                    codings.push(Coding::Model(Model {
                        walk: Walk { style, ..walk },
                        ..Model::default()
                    }));
                }
            }
        }
    }
    KnownMistake { lesson, codings }
}

pub fn known_mistakes(question: Question) -> Vec<KnownMistake> {
    let mut known =
        vec![fails_if(lessons::END_NOT_CHECKED, &[|trial| trial.leads_to_an_unlisted_end()])];
    known.extend(match question {
        Question::Length => in_counting(),
        Question::One => in_building_a_ladder(),
        Question::All => in_listing_ladders(),
    });
    known.extend(in_searching());
    if question != Question::All {
        let late = Neighbours::without_positions(|_, at| at >= 5);
        known.push(neighbours(lessons::NO_LATE_POSITIONS, [late]));
    }
    if question == Question::Length {
        known.push(walk(lessons::REREADS_LENGTH, WrongWalk::RereadsLength));
    }
    known
}

fn in_counting() -> Vec<KnownMistake> {
    vec![
        fails_if(lessons::COUNTS_CHANGES, &[|trial| trial.has_ladder()]),
        fails_if(lessons::COUNTS_ONE_TOO_MANY, &[|trial| trial.has_ladder()]),
        fails_if(lessons::MINUS_ONE, &[|trial| trial.runs_out()]),
        walk(lessons::COUNTS_EVERY_WORD, WrongWalk::CountsEveryWord),
        fails_if(lessons::LAST_DEPTH, &[|trial| trial.runs_out() && trial.search.reached() > 1]),
        fails_if(
            lessons::LETTER_DIFFERENCE,
            &[|trial| {
                let (input, expected) = (&trial.case.input, trial.case.expected);
                input.lists(&input.end) && expected != differences(&input.begin, &input.end) + 1
            }],
        ),
    ]
}

fn in_building_a_ladder() -> Vec<KnownMistake> {
    vec![
        fails_if(lessons::REVERSED, &[|trial| trial.has_ladder()]),
        fails_if(lessons::LEAVES_OUT_AN_END, &[|trial| trial.has_ladder()]),
    ]
}

fn in_listing_ladders() -> Vec<KnownMistake> {
    let mut known = in_building_a_ladder();
    known.extend([
        fails_if(lessons::SAVED_WITHOUT_A_COPY, &[|trial| trial.has_ladder()]),
        fails_if(lessons::KEEPS_ONE_PARENT, &[|trial| trial.search.count_ladders() > 1]),
        fails_if(
            lessons::NEVER_UNMARKS,
            &[|trial| trial.ladders_merge(), |trial| trial.ladders_part()],
        ),
        fails_if(lessons::REPEATS_LADDERS, &[|trial| trial.ladders_merge()]),
        fails_if(lessons::STEPS_WITHIN_A_LEVEL, &[|trial| trial.ladders_touch()]),
        fails_if(lessons::PAST_LAST_LEVEL, &[|trial| trial.has_a_longer_way_into_the_end()]),
    ]);
    known
}

fn in_searching() -> Vec<KnownMistake> {
    let either = [false, true];
    let letter_counts =
        Neighbours::Unordered { measure: Unordered::SurplusCopies, joins_equals: false };
    let replacing = [Copies::First, Copies::All].map(Neighbours::ReplacesInCandidate);
    vec![
        walk(lessons::DEPTH_FIRST, WrongWalk::DepthFirst),
        neighbours(lessons::NO_Z, [Neighbours::without_letters(*b"z")]),
        fails_if(lessons::BEGIN_LISTED, &[|trial| trial.has_ladder() && trial.lists_begin()]),
        fails_if(lessons::BEGIN_REQUIRED, &[|trial| trial.has_ladder() && !trial.lists_begin()]),
        neighbours(
            lessons::LETTER_NOT_RESTORED,
            either.map(|skips_own_letter| Neighbours::LetterNotRestored { skips_own_letter }),
        ),
        walk(lessons::REMOVES_WHILE_ITERATING, WrongWalk::RemovesWhileIterating),
        neighbours(
            lessons::NO_LAST_POSITION,
            [Neighbours::without_positions(|letters, at| at + 1 == letters)],
        ),
        neighbours(lessons::REPLACES_WRONG_COPIES, replacing),
        neighbours(lessons::COMPARES_LETTER_COUNTS, [letter_counts]),
        neighbours(
            lessons::TOWARD_END,
            either.map(|allows_sideways| Neighbours::TowardEnd { allows_sideways }),
        ),
        neighbours(lessons::TWO_LETTER_STEPS, [Neighbours::UpToTwoLettersApart]),
        fails_if(lessons::ONE_STEP, &[|trial| trial.case.expected > 2]),
        walk(lessons::FIRST_NEIGHBOUR_ONLY, WrongWalk::FirstNeighbourOnly),
        walk(lessons::FIRST_AT_EACH_POSITION, WrongWalk::FirstAtEachPosition),
        walk(lessons::OVERWRITES_FIRST_VISIT, WrongWalk::OverwritesFirstVisit),
        walk(lessons::TWO_WAY_BY_WORD, WrongWalk::TwoWayByWord),
        neighbours(lessons::NO_WILDCARD, [Neighbours::NoWildcard]),
        walk(lessons::LAST_OF_EACH_BUCKET, WrongWalk::LastOfEachBucket),
        walk(lessons::STOPS_AT_DEAD_END, WrongWalk::StopsAtDeadEnd),
        neighbours(lessons::NO_FIRST_POSITION, [Neighbours::without_positions(|_, at| at == 0)]),
        neighbours(lessons::NO_A, [Neighbours::without_letters(*b"a")]),
        neighbours(
            lessons::ALPHABET_TYPO,
            (b'b'..=b'y').map(|letter| Neighbours::without_letters([letter])),
        ),
        neighbours(
            lessons::LAST_LETTER_NOT_COMPARED,
            either.map(|joins_equals| Neighbours::LastLetterNotCompared { joins_equals }),
        ),
        walk(lessons::ALPHABETICAL_ORDER, WrongWalk::AlphabeticalOrder),
    ]
}
