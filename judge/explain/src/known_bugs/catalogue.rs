//! Every known bug, the most common first.

use problem::Question;

use super::bug::{KnownBug, bug};
use super::neighbours::{Neighbours, Occurrences, Unordered};
use super::search::{Count, Follow, Style, Take, Traversal, Turn};
use crate::Kind::*;
use crate::diagnosis::{Advice, Cause};

const ANY_LADDER: &str = "Add any case that has a ladder.";
const TWO_STEPS: &str = "Add a ladder of more than one step.";
const DEAD_END_BEFORE: &str = "Add a ladder of three words. Just before its middle word, list a \
    dead end that changes the same position to an earlier letter.";
const DEAD_ENDS_AFTER: &str = "Add a ladder of three words. Just after the second and the third, \
    list a dead end that changes the same position to a later letter.";
const FOLLOW_THEM_ALL: &str = "Visit every neighbour, and do not exit that loop early.";
const CHECK_THE_BOUNDS: &str = "Check the bounds of your comparison.";

pub fn known_bugs(question: Question) -> Vec<KnownBug> {
    let advice = "Leave the end word out of a list that would otherwise lead to it.";
    let mut known = vec![
        bug(EndNotChecked, "accepts an end word that is not listed", advice)
            .fails_if(|solved| solved.leads_to_an_unlisted_end()),
    ];
    match question {
        Question::Length => known.extend(in_counting()),
        Question::One => known.extend(in_building_a_ladder()),
        Question::All => known.extend(in_building_a_ladder().into_iter().chain(in_listing())),
    }
    known.extend(in_searching());
    // The words of `all` have at most five letters.
    if question != Question::All {
        let advice =
            "Add a ladder whose begin and end words differ in their sixth letter, or a later one.";
        let late = Neighbours::without_positions(|_, at| at >= 5);
        known.push(
            bug(PositionNeverChanged, "assumes that words are short", advice).neighbours(late),
        );
    }
    if question == Question::Length {
        known.extend(rare_in_counting());
    }
    known
}

pub fn depth_first() -> Cause {
    let text = "You search depth-first, so you may reach a word by a longer path first.";
    Cause::new(DepthFirst, text, "Use BFS: always take the oldest word in the queue.")
        .advising(Advice::UseBfs)
}

fn greedy() -> Cause {
    let text = "You miss ladders that step away from the end word, as a greedy search does.";
    Cause::new(OnlyMovesTowardEnd, text, "The shortest ladder may need a detour, so use BFS.")
        .advising(Advice::UseBfs)
}

fn take(take: Take) -> Traversal {
    Traversal { take, ..Traversal::default() }
}

fn follow(follow: Follow) -> Traversal {
    Traversal { follow, ..Traversal::default() }
}

fn count(count: Count) -> Traversal {
    Traversal { count, ..Traversal::default() }
}

fn marking_late(search: Traversal) -> Traversal {
    Traversal { marks_late: true, ..search }
}

fn in_counting() -> Vec<KnownBug> {
    vec![
        bug(CountsChanges, "counts changes instead of words", ANY_LADDER)
            .fails_if(|solved| solved.has_ladder()),
        bug(CountsOneTooMany, "counts one word too many", ANY_LADDER)
            .fails_if(|solved| solved.has_ladder()),
        bug(NoLadderValue, "returns -1 when there is no ladder", "List an end word that cannot be reached.")
            .fails_if(|solved| solved.runs_out()),
        bug(LevelMiscounted, "counts every word that it visits", DEAD_END_BEFORE)
            .searches([count(Count::WordsTaken), count(Count::WordsFound)])
            .explained(
                "Your count goes up for every word that you find or visit, instead of once per step.",
                "Count once for each level, or queue each word with its distance.",
            ),
        bug(
            NoLadderValue,
            "returns its last depth when there is no ladder",
            "List a neighbour of the begin word, and an end word that cannot be reached.",
        )
        .fails_if(|solved| solved.runs_out() && solved.search.reached() > 1),
        bug(
            LetterDifference,
            "only counts the letters in which the begin and end words differ",
            "List the end word, but leave out a word that every direct path needs.",
        )
        .fails_if(|solved| solved.search.end.is_some() && !solved.is_as_long_as_the_ends_differ()),
    ]
}

fn rare_in_counting() -> Vec<KnownBug> {
    vec![
        bug(LevelMiscounted, "rereads its queue's length inside a level", DEAD_ENDS_AFTER)
            .searches([count(Count::LevelsRereadingLength)])
            .explained(
                "You read the queue's length again inside a level, while it is changing.",
                "Read it once, before the loop over the level.",
            ),
        bug(LevelMiscounted, "increments a word's distance for each neighbour", DEAD_END_BEFORE)
            .searches([count(Count::Siblings)])
            .explained(
                "You increment a word's distance for each new neighbour, so later ones seem \
                 further away.",
                "Queue neighbours with `distance + 1`, and leave `distance` unchanged.",
            ),
    ]
}

fn in_building_a_ladder() -> Vec<KnownBug> {
    vec![
        bug(LadderReversed, "returns its ladder backwards", ANY_LADDER)
            .fails_if(|solved| solved.has_ladder()),
        bug(LeavesOutAnEnd, "leaves the begin or end word out of its ladder", ANY_LADDER)
            .fails_if(|solved| solved.has_ladder()),
    ]
}

fn in_listing() -> Vec<KnownBug> {
    vec![
        bug(SharesOnePath, "saves its path without copying it", ANY_LADDER)
            .fails_if(|solved| solved.has_ladder()),
        bug(
            KeepsOneParent,
            "keeps one parent for each word",
            "Add a case with more than one shortest ladder.",
        )
        .fails_if(|solved| solved.search.count_ladders() > 1),
        bug(
            MarksTooSoon,
            "lets a word be on only one ladder",
            "Add shortest ladders that merge at a middle word, and that split at a middle word.",
        )
        .fails_if(|solved| solved.ladders_merge())
        .that("works from the begin word")
        .fails_if(|solved| solved.ladders_part())
        .that("works from the end word"),
        bug(
            LaddersRepeated,
            "expands a word once for each parent",
            "Add two shortest ladders that merge before the end word.",
        )
        .fails_if(|solved| solved.ladders_merge()),
        bug(
            StepsWithinALevel,
            "links words that are equally far from the begin word",
            "Add two shortest ladders whose words at one level are neighbours.",
        )
        .fails_if(|solved| solved.ladders_touch()),
        bug(
            PastLastLevel,
            "keeps searching after it reaches the end word",
            "Add a ladder, and a neighbour of its end word that is as far from the begin word as \
             the end word is.",
        )
        .fails_if(|solved| solved.has_a_longer_way_into_the_end()),
    ]
}

fn in_searching() -> Vec<KnownBug> {
    // A stack goes into a word's last neighbour. A recursion goes into its first, and has no levels.
    let stack = take(Take::Newest);
    let stack_by_levels = Traversal { count: Count::Levels, ..stack };
    let recursion = Traversal { style: Style { is_reversed: true, ..stack.style }, ..stack };
    let turns = [Turn::Alternate, Turn::ShorterQueue, Turn::ShorterQueueOrBegin, Turn::FewerSeen];
    vec![
        bug(
            DepthFirst,
            "uses recursive DFS instead of BFS",
            "Add a two-step path and a separate longer one. List the long path first, and start \
             it by changing an earlier position.",
        )
        .searches([recursion, marking_late(recursion)]),
        bug(
            DepthFirst,
            "uses a stack instead of a queue",
            "Add a two-step path and a separate five-step path. List the long path last, and \
             start it by changing a later position.",
        )
        .searches([stack, marking_late(stack), stack_by_levels, marking_late(stack_by_levels)])
        .explained_as(depth_first()),
        bug(LetterNeverTried, "stops its alphabet before z", "Add a ladder that must change a letter to `z`.")
            .neighbours(Neighbours::without_letters(*b"z")),
        bug(BeginListed, "fails when the begin word is listed", "Add a ladder whose begin word is in the list.")
            .fails_if(|solved| solved.has_ladder() && solved.lists_begin()),
        bug(BeginRequired, "needs the begin word in the list", "Add a ladder whose begin word is not listed.")
            .fails_if(|solved| solved.has_ladder() && !solved.lists_begin()),
        bug(
            LetterNotRestored,
            "does not restore a letter after trying it",
            "Add a ladder without `y` or `z` that must change a letter other than the first.",
        )
        .neighbours(Neighbours::LetterNotRestored { skips_own_letter: false })
        .that("tries all 26 letters")
        .neighbours(Neighbours::LetterNotRestored { skips_own_letter: true })
        .that("skips the word's own letter")
        .explained(
            "After you try every letter at a position, you leave the last one there.",
            "Restore the original letter before the next position.",
        ),
        bug(RemovesWhileIterating, "removes words from a list while iterating over it", DEAD_END_BEFORE)
            .searches([
                follow(Follow::SkippingInList),
                follow(Follow::SkippingInBuckets { removes_seen_words: false }),
                follow(Follow::SkippingInBuckets { removes_seen_words: true }),
            ])
            .explained(
                "You remove words from a list while you loop over it, which skips the next word.",
                "Loop over a copy of the list.",
            ),
        bug(
            PositionNeverChanged,
            "never changes the last letter",
            "Add a ladder whose begin and end words differ in their last letter.",
        )
        .neighbours(Neighbours::without_positions(|letters, at| at + 1 == letters)),
        bug(
            ReplacesWrongCopies,
            "replaces the wrong occurrences of a repeated letter",
            "Add a ladder that must change the second of two equal letters in a word.",
        )
        .neighbours(Neighbours::ReplacesInCandidate(Occurrences::First))
        .that("replaces the letter's first copy")
        .neighbours(Neighbours::ReplacesInCandidate(Occurrences::All))
        .that("replaces all of the letter's copies")
        .neighbours(Neighbours::ReplacesInPattern(Occurrences::First))
        .that("puts a wildcard in place of the letter's first copy")
        .neighbours(Neighbours::ReplacesInPattern(Occurrences::All))
        .that("puts a wildcard in place of all of the letter's copies")
        .explained(
            "When a word repeats a letter, you replace every copy of it, or the first, instead of \
             the one at your position.",
            "Build the new word by index, not by searching for the letter.",
        ),
        ignores_positions(),
        bug(
            OnlyMovesTowardEnd,
            "never moves away from the end word",
            "Add a ladder that must change a letter that already matches the end word.",
        )
        .neighbours(Neighbours::TowardEnd { allows_sideways: false })
        .that("must get closer with every step")
        .neighbours(Neighbours::TowardEnd { allows_sideways: true })
        .that("may change one wrong letter for another")
        .explained_as(greedy()),
        bug(TwoLetterSteps, "lets a step change two letters", TWO_STEPS)
            .neighbours(Neighbours::UpToTwoLettersApart)
            .explained("You let a step change two letters.", "Neighbours differ at exactly one position."),
        bug(StopsEarly, "stops after the first word", TWO_STEPS)
            .fails_if(|solved| solved.case.expected > 2),
        bug(NeighbourDropped, "follows only one neighbour of each word", DEAD_END_BEFORE)
            .searches([follow(Follow::First)])
            .explained("You follow only one new neighbour of each word.", FOLLOW_THEM_ALL),
        bug(NeighbourDropped, "follows only one letter at each position", DEAD_END_BEFORE)
            .searches([follow(Follow::FirstAtEachPosition)])
            .explained(
                "You follow only one new neighbour at each position, though several letters may \
                 work there.",
                FOLLOW_THEM_ALL,
            ),
        bug(OverwritesFirstVisit, "lets a later path to a word overwrite the first", DEAD_END_BEFORE)
            .searches([marking_late(count(Count::Overwritten))])
            .explained(
                "A longer path overwrites a word's distance or parent while it is still in the queue.",
                "Keep the first distance that a word gets.",
            ),
        bug(
            TwoWayByWord,
            "searches from both ends, one word at a time",
            "Add two cases, with paths of four steps and five, and of three and four. At both \
             ends, list the long path's word first and let it change an earlier position. In the \
             smaller case, give those two words a dead end each.",
        )
        .searches(turns.map(|turn| Traversal { turn: Some(turn), ..Traversal::default() }))
        .explained(
            "Your two-way search changes sides after a single word, so the first ladder found may \
             not be shortest.",
            "Finish a whole level before you change sides.",
        ),
        bug(
            IgnoresPositions,
            "deletes a letter instead of using a wildcard",
            "List only the end word. Make it by dropping the begin word's first letter, and \
             adding a last one.",
        )
        .neighbours(Neighbours::NoWildcard)
        .explained(
            "You drop a letter without marking its position, so `ab` and `ba` both become `a`.",
            "Replace the letter with a wildcard, such as `*`.",
        ),
        bug(NeighbourDropped, "keeps only one word for each wildcard pattern", DEAD_ENDS_AFTER)
            .searches([follow(Follow::LastOfEachBucket)])
            .explained(
                "Of the words that share a wildcard pattern, you keep only the last.",
                "Keep a list for each pattern, and add to it.",
            ),
        bug(StopsEarly, "gives up at the first dead end", DEAD_END_BEFORE)
            .searches([follow(Follow::UntilDeadEnd)])
            .explained(
                "You give up at the first word that has no new neighbour, though others are still \
                 queued.",
                "Give up only when there is no word left to visit.",
            ),
        bug(
            PositionNeverChanged,
            "never changes the first letter",
            "Add a ladder whose begin and end words differ in their first letter.",
        )
        .neighbours(Neighbours::without_positions(|_, at| at == 0)),
        bug(LetterNeverTried, "starts its alphabet after a", "Add a ladder that must change a letter to `a`.")
            .neighbours(Neighbours::without_letters(*b"a")),
        alphabet_typo(),
        bug(
            WrongNeighbours,
            "does not compare the last letters",
            "List only the end word, and make it differ from the begin word in its last letter \
             and one other.",
        )
        .neighbours(Neighbours::LastLetterNotCompared { joins_equals: false })
        .that("wants exactly one difference")
        .neighbours(Neighbours::LastLetterNotCompared { joins_equals: true })
        .that("wants at most one difference")
        .explained("You never compare the last letters of two words.", CHECK_THE_BOUNDS),
        bug(
            WrongOrder,
            "takes words in alphabetical order",
            "Add a two-step path and a separate longer one, whose words all come earlier in the \
             alphabet than the short path's middle word.",
        )
        .searches([take(Take::FirstInAlphabet), marking_late(take(Take::FirstInAlphabet))])
        .explained(
            "You visit words in alphabetical order, so you may reach a word by a longer path first.",
            "Visit them in order of distance.",
        ),
        bug(
            OnlyMovesTowardEnd,
            "takes the word that looks most like the end word first",
            "Add two separate paths. Start the shorter by changing a letter that matches the end \
             word, and never do that in the longer.",
        )
        .searches([take(Take::ClosestToEnd), marking_late(take(Take::ClosestToEnd))])
        .searches([follow(Follow::ClosestToEnd)])
        .explained_as(greedy()),
        bug(
            WrongNeighbours,
            "does not compare the first letters",
            "List only the end word, and make it differ from the begin word in its first letter \
             and one other.",
        )
        .neighbours(Neighbours::FirstLetterNotCompared { joins_equals: false })
        .that("wants exactly one difference")
        .neighbours(Neighbours::FirstLetterNotCompared { joins_equals: true })
        .that("wants at most one difference")
        .explained("You never compare the first letters of two words.", CHECK_THE_BOUNDS),
        bug(
            WrongNeighbours,
            "counts the letters that match, not those that differ",
            "Add a one-step case whose words have three letters or more, with only the end word listed.",
        )
        .neighbours(Neighbours::OneLetterMatches)
        .explained(
            "You treat words as neighbours when exactly one letter matches.",
            "Count the positions that differ, not those that match.",
        ),
        bug(WrongNeighbours, "takes any two words for neighbours", TWO_STEPS)
            .neighbours(Neighbours::AnyTwoWords)
            .explained(
                "You answer as if any two words were neighbours, however many letters differ.",
                "Check your test for neighbours, and that the search uses it.",
            ),
    ]
}

/// All its forms are diagnosed. No one case catches them all, so only the commonest is scored.
fn ignores_positions() -> KnownBug {
    let advice = "List only the end word. Make it by changing one letter of the begin word, and \
                  then swapping two others.";
    let commonest = bug(IgnoresPositions, "compares letters without their positions", advice)
        .neighbours(Neighbours::Unordered {
            measure: Unordered::SurplusCopies,
            joins_equals: false,
        })
        .explained(
            "You compare two words' letters, but ignore their positions.",
            "Compare them position by position.",
        );
    KnownBug { neighbours: Neighbours::all_unordered(), ..commonest }
}

fn alphabet_typo() -> KnownBug {
    let advice = "For each letter from `b` to `y`, add a ladder that must change a letter to it.";
    let mut typo = bug(LetterNeverTried, "has a typo in the middle of its alphabet", advice);
    for letter in b'b'..=b'y' {
        let habit = format!("lacks `{}`", char::from(letter));
        typo = typo.neighbours(Neighbours::without_letters([letter])).that(&habit);
    }
    typo
}
