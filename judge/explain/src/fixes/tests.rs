//! Chooses among fake mutants, whose outcomes are functions of the input.

use problem::case::Case;
use problem::{Answer, Input, Rules};
use runner::process::{Call, Prints, Response, RunError};
use runner::syntax::Edit;
use runner::verdict::FailedCall;

use super::Calls;
use super::trial::{Progress, Trial};
use crate::batch::{Outcome, Run};
use crate::mutation::{Counted, Likelihood, Mutant, MutantKind, Switched};

/// The fake solution has a statement on each of these lines. One bug spoils words of one letter, and
/// another all inputs that have no ladder.
const LINES: usize = 9;

#[derive(Clone, Copy)]
struct Fake {
    line: usize,
    cures_short_words: bool,
    cures_no_ladder: bool,
    breaks_long_ladders: bool,
    /// The line of a statement that no longer runs.
    silences: Option<usize>,
}

const IDLE: Fake = Fake {
    line: 1,
    cures_short_words: false,
    cures_no_ladder: false,
    breaks_long_ladders: false,
    silences: None,
};
const FIX: Fake = Fake { cures_short_words: true, cures_no_ladder: true, ..IDLE };

impl Calls for Vec<Fake> {
    fn run(&mut self, mutants: &[usize], case: &Case, _: usize) -> Result<Run, RunError> {
        let any = |has: fn(&Fake) -> bool| mutants.iter().any(|&index| has(&self[index]));
        let fails = (case.input.letters() == 1 && !any(|one| one.cures_short_words))
            || (case.expected == 0 && !any(|one| one.cures_no_ladder))
            || (case.expected > 3 && any(|one| one.breaks_long_ladders));
        let runs =
            |line| usize::from(mutants.iter().all(|&index| self[index].silences != Some(line)));
        Ok(Run {
            outcome: if fails { Outcome::Failed } else { Outcome::Passed },
            counts: (0..=LINES).map(runs).collect(),
        })
    }
}

/// The index of the fake that is named for a failure with no ladder. The search is at work on line 9.
fn best(fakes: Vec<Fake>, input: Input, blamed: Option<usize>) -> Option<(usize, Progress)> {
    let response = Response::Returned(Answer::Number(7));
    let time = std::time::Duration::ZERO;
    let call = Call {
        response,
        cpu_time: time,
        waiting: time,
        clock_time: time,
        prints: Prints::default(),
    };
    let failed = FailedCall { case: Case::made_up("", input, Rules::LeetCode), call };
    let switched = |(rank, fake): (usize, &Fake)| {
        let mutant = Mutant::new(
            vec![Edit::insert(0, "").into()],
            fake.line,
            MutantKind::Change,
            Likelihood::Likely,
        );
        (0, Switched { mutant, rank, arms: vec![rank + 1], slots: Vec::new() })
    };
    let mutants: Vec<_> = fakes.iter().enumerate().map(switched).collect();
    let statements: Vec<_> = (1..=LINES)
        .map(|line| Counted { range: line..line + 1, line, is_exit: false, is_nested: false })
        .collect();
    let mut trial = Trial::new(fakes, mutants.into(), statements);
    trial.searching_lines.push(9);
    let deciding = trial.deciding_test(&failed).ok().unwrap().unwrap();
    trial.best(deciding, &[], blamed).ok().unwrap()
}

fn no_ladder() -> Input {
    Input::of("aa", "bb", "bb")
}

#[test]
fn a_fix_must_pass_every_test() {
    let fakes = vec![
        IDLE,
        Fake { breaks_long_ladders: true, ..FIX },
        Fake { cures_short_words: false, ..FIX },
        FIX,
    ];
    assert_eq!(best(fakes, no_ladder(), None), Some((3, Progress::PassesAll)));
    assert_eq!(
        best(vec![IDLE, Fake { breaks_long_ladders: true, ..FIX }], no_ladder(), None),
        None
    );
}

#[test]
fn switching_code_off_ranks_last_and_never_counts_for_the_search_itself() {
    let [shortcut, swap] = [2, 9].map(|line| Fake { silences: Some(line), ..FIX });
    assert_eq!(best(vec![swap, shortcut, FIX], no_ladder(), None), Some((2, Progress::PassesAll)));
    assert_eq!(best(vec![swap, shortcut], no_ladder(), None), Some((1, Progress::PassesAll)));
    assert_eq!(best(vec![swap], no_ladder(), None), None);
}

#[test]
fn a_fix_on_the_line_that_the_trace_blames_comes_first() {
    let fakes = vec![FIX, Fake { line: 6, ..FIX }];
    assert_eq!(best(fakes.clone(), no_ladder(), None).unwrap().0, 0);
    assert_eq!(best(fakes, no_ladder(), Some(6)).unwrap().0, 1);
}

#[test]
fn one_of_two_bugs_is_named_by_itself_or_as_half_of_a_pair() {
    let fakes = vec![
        Fake { cures_short_words: true, line: 3, ..IDLE },
        Fake { cures_no_ladder: true, ..IDLE },
    ];
    assert!(matches!(best(fakes.clone(), no_ladder(), None), Some((1, Progress::Fixes(50..)))));
    assert_eq!(best(fakes, Input::of("a", "b", "c"), None), Some((1, Progress::HalfOfAPair)));
}
