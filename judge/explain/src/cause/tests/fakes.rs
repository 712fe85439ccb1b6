//! Fake solutions, each with the kind and some words of the cause that it must get. With no
//! words, it must get no cause, since that would only repeat the diff.

use std::sync::atomic::{AtomicUsize, Ordering};

use problem::{Answer, Input, Ladder, Question, Rules, Search, differences, shapes};
use runner::process::{Crash, CrashCause, CrashKind, Response, Timeout};
use runner::verdict::Recurrence;

use super::{Scene, number};
use crate::Kind::{self, *};
use crate::cause::probes::{self, bare_ladder};

type Row = (Kind, &'static str, Scene, fn(&Input) -> Response);

const TOO_SLOW: Response = Response::TimeLimit(Timeout::Computing);

pub fn all() -> Vec<Row> {
    [counts(), conditions(), searches(), one_ladder(), all_ladders(), endings(), limits()].concat()
}

/// A probe that breaks the rules of the problem becomes an input with no ladder.
pub fn made_valid(input: &Input) -> Input {
    let is_valid = input.end.len() == input.letters() && input.end == input.end.to_lowercase();
    if is_valid && input.begin != input.end { input.clone() } else { Input::of("a", "b", "a") }
}

fn length() -> Scene {
    Scene::of(Question::Length)
}

fn right(input: &Input) -> usize {
    input.answer(Rules::LeetCode)
}

fn search(input: &Input) -> Search<'_> {
    Search::new(input, Rules::LeetCode)
}

fn right_unless(is_wrong: bool, wrong: Response, input: &Input) -> Response {
    if is_wrong { wrong } else { number(right(input)) }
}

/// Changes the length of a ladder, if there is one.
fn counted(input: &Input, count: impl Fn(usize) -> usize) -> Response {
    number(Some(right(input)).filter(|&length| length > 0).map_or(0, count))
}

pub fn crash_of(kind: CrashKind) -> Crash {
    Crash { kind, message: String::new(), headline: String::new(), line: Some(7), cause: None }
}

fn crash(kind: CrashKind) -> Response {
    Response::Crash(crash_of(kind))
}

pub fn crash_causes() -> Vec<(CrashCause, Kind)> {
    vec![
        (CrashCause::ListUsedAsSet, LanguageTrap),
        (CrashCause::UndefinedName("x".into()), UndefinedName),
        (CrashCause::Misuse, Misuse),
        (CrashCause::CheckedOverflow { operation: "sub" }, ArithmeticOverflow),
        (CrashCause::SignedOverflow, IntegerOverflow),
        (CrashCause::DivisionByZero, DivisionByZero),
        (CrashCause::IndexOutOfRange, OutOfBounds),
        (CrashCause::EmptyContainer, EmptyContainer),
        (CrashCause::UseAfterPop, UseAfterFree),
        (CrashCause::BadDelete, BadDelete),
        (CrashCause::BadAddress, BadAddress),
        (CrashCause::ChangedWhileIterating, ChangedWhileIterating),
        (CrashCause::Breakpoint, Breakpoint),
        (CrashCause::OutsideMarkers { name: "x".into(), line: 1 }, OutsideMarkers),
    ]
}

fn thrown_if(crashes: bool, input: &Input) -> Response {
    right_unless(crashes, crash(CrashKind::Thrown), input)
}

fn counts() -> Vec<Row> {
    vec![
        (AlwaysZero, "0 for every input tried", length(), |_| number(0)),
        (ConstantAnswer, "-1 for every input", length(), |_| number(-1)),
        (ConstantAnswer, "whose end word is listed", length(), |i| number(i.lists(&i.end) as u8)),
        (CountsChanges, "one too short", length(), |i| counted(i, |n| n - 1)),
        (CountsOneTooMany, "one word too long", length(), |i| counted(i, |n| n + 1)),
        (CountOffset, "2 too long", length(), |i| counted(i, |n| n + 2)),
        (
            CountsOneTooMany,
            "Also, you return 1 when there is no ladder",
            length().on(bare_ladder(2)),
            |i| number(right(i) + 1),
        ),
        (LevelMiscounted, "add to your count", length(), |i| counted(i, |_| search(i).reached())),
        (NoLadderValue, "You return -1 when there is no ladder", length(), |i| {
            right_unless(right(i) == 0, number(-1), i)
        }),
        (NoLadderValue, "listed but cannot be reached", length(), |i| {
            right_unless(right(i) == 0 && i.lists(&i.end), number(-1), i)
        }),
        (LetterDifference, "as if every word", length(), |i| {
            number(differences(&i.begin, &i.end) + 1)
        }),
    ]
}

fn conditions() -> Vec<Row> {
    let lintcode = || Scene { rules: Rules::LintCode, ..length() };
    vec![
        (EndNotChecked, "--rules lintcode", length(), |i| number(i.answer(Rules::LintCode))),
        (EndRequired, "do not require it", lintcode(), |i| number(right(i))),
        (EqualEnds, "are equal", lintcode(), |i| {
            number(if i.begin == i.end { 0 } else { i.answer(Rules::LintCode) })
        }),
        (BeginRequired, "only when the begin word", length(), |i| {
            right_unless(!i.lists(&i.begin), number(0), i)
        }),
        (BeginListed, "only when the begin word is in", length(), |i| {
            counted(i, |n| n + usize::from(i.lists(&i.begin)))
        }),
        (TinyInputShortcut, "one letter", length(), |i| {
            right_unless(i.letters() == 1, number(2), i)
        }),
        // Wrong answers come only with one step, but longer ladders crash.
        (TooShort, "", length().on(bare_ladder(2)), |i| match differences(&i.begin, &i.end) {
            1 => number(1),
            _ => thrown_if(right(i) > 0, i),
        }),
        (OrderDependent, "[ab, bb]", length().on(Input::of("aa", "bb", "bb ab")), |i| {
            right_unless(!i.words.is_sorted(), number(0), i)
        }),
        (
            DependsOnLetters,
            "The word `length`",
            length().on(probes::step("langth", "length")),
            |i| right_unless(i.end == "length", number(0), i),
        ),
        (OnlyLargeInputs, "all on the ladder", length().on(shapes::chain(300)), |i| {
            counted(i, |n| n % 256)
        }),
    ]
}

fn searches() -> Vec<Row> {
    vec![
        (TooLong, "in more than one way", length().on(Input::of("aa", "bb", "ab ba bb")), |i| {
            counted(i, |n| n + usize::from(search(i).count_ladders() > 1))
        }),
        (TooShort, "", length().on(Input::of("aa", "bb", "ba ab bb")), |i| {
            counted(i, |n| n - usize::from(search(i).count_ladders() > 1))
        }),
        (LadderMissed, "", length().on(Input::of("aa", "ab", "ab cc")), |i| {
            right_unless(search(i).reached() < search(i).graph.words.len(), number(0), i)
        }),
        (LadderInvented, "", length().on(Input::of("aa", "bb", "ac bb")), |i| {
            let invents = right(i) == 0 && i.lists(&i.end) && search(i).reached() == 2;
            right_unless(invents, number(3), i)
        }),
    ]
}

fn one(input: &Input, change: impl Fn(&mut Ladder)) -> Response {
    let mut ladder: Ladder = search(input).ladder().into_iter().map(String::from).collect();
    if !ladder.is_empty() {
        change(&mut ladder);
    }
    Response::Returned(Answer::Words(ladder))
}

fn one_ladder() -> Vec<Row> {
    let scene = || Scene::of(Question::One);
    vec![
        (LadderReversed, "from the end word", scene(), |i| one(i, |words| words.reverse())),
        (LadderReversed, "and leaves out the begin", scene(), |i| {
            one(i, |words| *words = words[1..].iter().rev().cloned().collect())
        }),
        (LeavesOutAnEnd, "the begin word.", scene(), |i| one(i, |words| drop(words.remove(0)))),
        (WordRepeated, "twice in a row", scene(), |i| one(i, |words| words.push(i.end.clone()))),
        (LadderBroken, "one word instead", scene(), |i| one(i, |words| words.truncate(1))),
        (LadderBroken, "", scene().on(Input::of("aa", "bb", "ab bb")), |i| {
            one(i, |words| *words = vec![i.begin.clone(), i.end.clone()])
        }),
        (SharesOnePath, "other branches", scene().on(probes::forks()), |i| {
            let visited = search(i).spell(&search(i).levels.concat());
            one(i, |words| *words = visited.iter().map(|&word| word.into()).collect())
        }),
    ]
}

fn several(input: &Input, change: impl Fn(&mut Vec<Ladder>)) -> Response {
    let mut ladders = search(input).ladders(usize::MAX);
    if ladders.is_empty() {
        return Response::Returned(Answer::Words(Vec::new()));
    }
    change(&mut ladders);
    Response::Returned(Answer::Ladders(ladders))
}

/// Adds a ladder that has one more word, before the word at `at`, if there is one.
fn add_a_detour(ladders: &mut Vec<Ladder>, at: usize, input: &Input) {
    let mut longer = ladders[0].clone();
    let fits = |word: &&String| {
        longer[at - 1..=at].iter().all(|other| differences(word, other) == 1)
            && !longer.contains(word)
    };
    if let Some(word) = input.words.iter().find(fits) {
        longer.insert(at, word.clone());
        ladders.push(longer);
    }
}

fn all_ladders() -> Vec<Row> {
    let scene = || Scene::of(Question::All);
    vec![
        (SharesOnePath, "Save a copy", scene(), |i| {
            several(i, |all| all.iter_mut().for_each(Vec::clear))
        }),
        (MarksTooSoon, "only the first path", scene(), |i| several(i, |all| all.truncate(1))),
        (KeepsOneParent, "only the last path", scene(), |i| {
            several(i, |all| *all = all.split_off(all.len() - 1))
        }),
        (LaddersMissing, "", scene(), |i| several(i, |all| all.truncate(2))),
        (LaddersRepeated, "", scene(), |i| several(i, |all| all.push(all[0].clone()))),
        (PastLastLevel, "", scene(), |i| several(i, |all| add_a_detour(all, right(i) - 1, i))),
        (StepsWithinALevel, "equally far", scene().on(Input::of("aa", "cb", "ba ca cb")), |i| {
            several(i, |all| add_a_detour(all, 1, i))
        }),
    ]
}

fn endings() -> Vec<Row> {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let plain = || length().on(bare_ladder(3));
    let after = Recurrence::After(vec![bare_ladder(3)]);
    vec![
        (NotAnInteger, "None for every input", length(), |_| {
            Response::Returned(Answer::Other("None".into()))
        }),
        (NotAnInteger, "no ladder, return 0", length(), |i| {
            right_unless(right(i) == 0, Response::Returned(Answer::Other("None".into())), i)
        }),
        (WrongShape, "must be", Scene::of(Question::One), |_| number(0)),
        (AnswerTooLarge, "4.0 MiB", length(), |_| Response::Returned(Answer::TooLarge)),
        (KeepsState, "a second time", Scene { recurrence: after, ..plain() }, |_| number(0)),
        (Unstable, "sometimes passes", length().on(Input::of("kkk", "kkl", "kkl")), |i| {
            let is_unlucky =
                i.begin == "kkk" && CALLS.fetch_add(1, Ordering::Relaxed).is_multiple_of(2);
            right_unless(is_unlucky, number(0), i)
        }),
        (NotWritten, "not written", plain(), |_| {
            let headline = "not yet implemented".into();
            Response::Crash(Crash { headline, ..crash_of(CrashKind::Thrown) })
        }),
        (Exits, "ends the process", plain(), |_| crash(CrashKind::Exit)),
        (FailsToLoad, "as it loads", plain(), |_| crash(CrashKind::WhileLoading)),
        (AlwaysCrashes, "even on simple ladders", length(), |i| thrown_if(true, i)),
        (AlwaysCrashes, "once the end word is found", length(), |i| thrown_if(right(i) > 0, i)),
        (EndNotChecked, "only when the end word is not", length(), |i| {
            thrown_if(!i.lists(&i.end), i)
        }),
        (NoLadderValue, "begin word has no neighbour", length(), |i| {
            thrown_if(i.lists(&i.end) && !i.lists(&i.begin) && search(i).reached() == 1, i)
        }),
        (Crashes, "", length().on(bare_ladder(4)), |i| thrown_if(right(i) == 4, i)),
    ]
}

fn limits() -> Vec<Row> {
    vec![
        (TimeLimit, "waiting", length(), |_| Response::TimeLimit(Timeout::Waiting)),
        (TimeLimit, "", length(), |_| TOO_SLOW),
        (TimeLimit, "has no neighbour", length(), |i| right_unless(right(i) == 0, TOO_SLOW, i)),
        (TimeLimit, "once the end word is found", length(), |i| {
            right_unless(right(i) > 0, TOO_SLOW, i)
        }),
        (
            TimeLimit,
            "once that level is done",
            Scene::of(Question::All).on(Input::of("aa", "cc", "ab cc")),
            |i| {
                let circles = right(i) == 0 && search(i).reached() > 1;
                if circles { TOO_SLOW } else { several(i, |_| {}) }
            },
        ),
        (TimeLimit, "number of paths", length().on(probes::diamonds(30)), |i| {
            right_unless(search(i).steps() > 100, TOO_SLOW, i)
        }),
        (TimeLimit, "quadratic", length().on(shapes::chain(300)), |i| {
            right_unless(i.words.len() > 200, TOO_SLOW, i)
        }),
        // Many paths are too slow as well, but this input has only one.
        (TimeLimit, "quadratic", length().on(shapes::chain(300)), |i| {
            right_unless(search(i).steps() > 100, TOO_SLOW, i)
        }),
        (MemoryLimit, "passes without it", length().on(Input::of("a", "b", "a b")), |i| {
            right_unless(i.lists(&i.begin), Response::MemoryLimit, i)
        }),
        (StackOverflow, "overflow the stack", length().on(Input::of("aa", "cc", "ab cc")), |i| {
            let circles = right(i) == 0 && search(i).reached() > 1;
            right_unless(circles, crash(CrashKind::StackOverflow), i)
        }),
    ]
}
