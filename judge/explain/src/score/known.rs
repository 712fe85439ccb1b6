//! The known bugs against which cases are scored, the most common first.

use problem::Question;

use super::form::Form;
use super::lessons::{self, Lesson};
use super::solved::Solved;
use crate::known_bugs::{
    Count, Neighbours, Occurrences, Order, SearchBug, Style, Traversal, Unordered,
};

pub struct KnownBug {
    pub lesson: Lesson,
    pub forms: Vec<Form>,
}

fn fails_if(lesson: Lesson, test: fn(&Solved) -> bool) -> KnownBug {
    KnownBug { lesson, forms: vec![Form::failing_if(test)] }
}

fn neighbours(lesson: Lesson, idea: Neighbours) -> KnownBug {
    KnownBug { lesson, forms: vec![Form::with_neighbours(idea)] }
}

fn traversal(lesson: Lesson, search_bug: SearchBug) -> KnownBug {
    styled_traversals(lesson, search_bug.codings(), Style::default())
}

/// A stack goes into a word's last neighbour. A recursion goes into its first, and has no levels.
fn depth_first_by_recursion() -> KnownBug {
    let mut traversals = SearchBug::DepthFirst.codings();
    traversals.retain(|traversal| traversal.count != Count::Levels);
    let style = Style { is_reversed: true, ..Style::default() };
    styled_traversals(lessons::DEPTH_FIRST_BY_RECURSION, traversals, style)
}

/// Each traversal, for comparing pairs, substitution and wildcard patterns, and for both places of the
/// test for the end word.
fn styled_traversals(lesson: Lesson, traversals: Vec<Traversal>, style: Style) -> KnownBug {
    let mut forms = Vec::new();
    for traversal in traversals {
        for order in [Order::AsListed, Order::ByPositionThenLetter, Order::ByPositionThenAsListed] {
            for checks_early in [false, true] {
                let style = Style { order, checks_early, ..style };
                forms.push(Form::with_traversal(Traversal { style, ..traversal }));
            }
        }
    }
    KnownBug { lesson, forms }
}

pub fn known_bugs(question: Question) -> Vec<KnownBug> {
    let mut known =
        vec![fails_if(lessons::END_NOT_CHECKED, |solved| solved.leads_to_an_unlisted_end())];
    known.extend(match question {
        Question::Length => in_counting(),
        Question::One => in_building_a_ladder(),
        Question::All => in_listing_ladders(),
    });
    known.extend(in_searching());
    if question != Question::All {
        let late = Neighbours::without_positions(|_, at| at >= 5);
        known.push(neighbours(lessons::NO_LATE_POSITIONS, late));
    }
    if question == Question::Length {
        known.push(traversal(lessons::REREADS_LENGTH, SearchBug::RereadsLength));
    }
    known
}

fn in_counting() -> Vec<KnownBug> {
    vec![
        fails_if(lessons::COUNTS_CHANGES, |solved| solved.has_ladder()),
        fails_if(lessons::COUNTS_ONE_TOO_MANY, |solved| solved.has_ladder()),
        fails_if(lessons::MINUS_ONE, |solved| solved.runs_out()),
        traversal(lessons::COUNTS_EVERY_WORD, SearchBug::CountsEveryWord),
        fails_if(lessons::LAST_DEPTH, |solved| solved.runs_out() && solved.search.reached() > 1),
        fails_if(lessons::LETTER_DIFFERENCE, |solved| {
            solved.search.end.is_some() && !solved.is_as_long_as_the_ends_differ()
        }),
    ]
}

fn in_building_a_ladder() -> Vec<KnownBug> {
    vec![
        fails_if(lessons::REVERSED, |solved| solved.has_ladder()),
        fails_if(lessons::LEAVES_OUT_AN_END, |solved| solved.has_ladder()),
    ]
}

fn in_listing_ladders() -> Vec<KnownBug> {
    let mut known = in_building_a_ladder();
    known.extend([
        fails_if(lessons::SAVED_WITHOUT_A_COPY, |solved| solved.has_ladder()),
        fails_if(lessons::KEEPS_ONE_PARENT, |solved| solved.search.count_ladders() > 1),
        KnownBug {
            lesson: lessons::NEVER_UNMARKS,
            forms: vec![
                Form::failing_if(|solved| solved.ladders_merge()).that("works from the begin word"),
                Form::failing_if(|solved| solved.ladders_part()).that("works from the end word"),
            ],
        },
        fails_if(lessons::REPEATS_LADDERS, |solved| solved.ladders_merge()),
        fails_if(lessons::STEPS_WITHIN_A_LEVEL, |solved| solved.ladders_touch()),
        fails_if(lessons::PAST_LAST_LEVEL, |solved| solved.has_a_longer_way_into_the_end()),
    ]);
    known
}

fn in_searching() -> Vec<KnownBug> {
    let letter_counts =
        Neighbours::Unordered { measure: Unordered::SurplusCopies, joins_equals: false };
    let without_last = Neighbours::without_positions(|letters, at| at + 1 == letters);
    vec![
        depth_first_by_recursion(),
        traversal(lessons::DEPTH_FIRST_BY_STACK, SearchBug::DepthFirst),
        neighbours(lessons::NO_Z, Neighbours::without_letters(*b"z")),
        fails_if(lessons::BEGIN_LISTED, |solved| solved.has_ladder() && solved.lists_begin()),
        fails_if(lessons::BEGIN_REQUIRED, |solved| solved.has_ladder() && !solved.lists_begin()),
        letter_not_restored(),
        traversal(lessons::REMOVES_WHILE_ITERATING, SearchBug::RemovesWhileIterating),
        neighbours(lessons::NO_LAST_POSITION, without_last),
        replaces_wrong_copies(),
        neighbours(lessons::COMPARES_LETTER_COUNTS, letter_counts),
        toward_end(),
        neighbours(lessons::TWO_LETTER_STEPS, Neighbours::UpToTwoLettersApart),
        fails_if(lessons::ONE_STEP, |solved| solved.case.expected > 2),
        traversal(lessons::FIRST_NEIGHBOUR_ONLY, SearchBug::FirstNeighbourOnly),
        traversal(lessons::FIRST_AT_EACH_POSITION, SearchBug::FirstAtEachPosition),
        traversal(lessons::OVERWRITES_FIRST_VISIT, SearchBug::OverwritesFirstVisit),
        traversal(lessons::TWO_WAY_BY_WORD, SearchBug::TwoWayByWord),
        neighbours(lessons::NO_WILDCARD, Neighbours::NoWildcard),
        traversal(lessons::LAST_OF_EACH_BUCKET, SearchBug::LastOfEachBucket),
        traversal(lessons::STOPS_AT_DEAD_END, SearchBug::StopsAtDeadEnd),
        neighbours(lessons::NO_FIRST_POSITION, Neighbours::without_positions(|_, at| at == 0)),
        neighbours(lessons::NO_A, Neighbours::without_letters(*b"a")),
        alphabet_typo(),
        last_letter_not_compared(),
        traversal(lessons::ALPHABETICAL_ORDER, SearchBug::AlphabeticalOrder),
    ]
}

fn letter_not_restored() -> KnownBug {
    let forms = vec![
        Form::with_neighbours(Neighbours::LetterNotRestored { skips_own_letter: false })
            .that("tries all 26 letters"),
        Form::with_neighbours(Neighbours::LetterNotRestored { skips_own_letter: true })
            .that("skips the word's own letter"),
    ];
    KnownBug { lesson: lessons::LETTER_NOT_RESTORED, forms }
}

fn replaces_wrong_copies() -> KnownBug {
    let forms = vec![
        Form::with_neighbours(Neighbours::ReplacesInCandidate(Occurrences::First))
            .that("replaces the letter's first copy"),
        Form::with_neighbours(Neighbours::ReplacesInCandidate(Occurrences::All))
            .that("replaces all of the letter's copies"),
    ];
    KnownBug { lesson: lessons::REPLACES_WRONG_COPIES, forms }
}

fn toward_end() -> KnownBug {
    let forms = vec![
        Form::with_neighbours(Neighbours::TowardEnd { allows_sideways: false })
            .that("must get closer with every step"),
        Form::with_neighbours(Neighbours::TowardEnd { allows_sideways: true })
            .that("may change one wrong letter for another"),
    ];
    KnownBug { lesson: lessons::TOWARD_END, forms }
}

fn alphabet_typo() -> KnownBug {
    let mut forms = Vec::new();
    for letter in b'b'..=b'y' {
        let form = Form::with_neighbours(Neighbours::without_letters([letter]));
        forms.push(form.that(&format!("lacks `{}`", char::from(letter))));
    }
    KnownBug { lesson: lessons::ALPHABET_TYPO, forms }
}

fn last_letter_not_compared() -> KnownBug {
    let forms = vec![
        Form::with_neighbours(Neighbours::LastLetterNotCompared { joins_equals: false })
            .that("wants exactly one difference"),
        Form::with_neighbours(Neighbours::LastLetterNotCompared { joins_equals: true })
            .that("wants at most one difference"),
    ];
    KnownBug { lesson: lessons::LAST_LETTER_NOT_COMPARED, forms }
}
