//! Which hint comes first, for a learner whose last rejection shows how far they are.

use explain::Kind::{self, *};
use harness::history::Round;
use problem::Question;

/// Each function's numbers are those of its question's hints.
pub fn first_hint(round: &Round) -> usize {
    let Some(mistake) = round.last_mistake.as_deref().and_then(Kind::from_name) else { return 1 };
    match round.question {
        Question::Length => for_length(mistake),
        Question::One => for_one(mistake),
        Question::All => for_all(mistake),
    }
}

fn for_length(mistake: Kind) -> usize {
    match mistake {
        // The code makes no use of the list yet.
        NotWritten | ConstantAnswer | LetterDifference => 1,
        // The search has the wrong order, or its levels are miscounted.
        AlwaysZero | DepthFirst | WrongOrder | OnlyMovesTowardEnd | StackOverflow | TooLong
        | TooShort | CountsChanges | CountsOneTooMany | CountOffset | LevelMiscounted => 2,
        // Neighbours are found wrongly.
        LetterNeverTried | PositionNeverChanged | LetterNotRestored | ReplacesWrongCopies
        | IgnoresPositions | TwoLetterSteps | WrongNeighbours => 4,
        TwoWayByWord => 5,
        // A search is there, and fails in its marking, its ending or its speed.
        _ => 3,
    }
}

fn for_one(mistake: Kind) -> usize {
    match mistake {
        NotWritten | AlwaysZero | WrongShape => 1,
        LadderReversed | LeavesOutAnEnd | WordRepeated | NoLadderValue | EndNotChecked => 3,
        _ => 2,
    }
}

fn for_all(mistake: Kind) -> usize {
    match mistake {
        NotWritten | AlwaysZero | WrongShape | StepsWithinALevel => 1,
        PastLastLevel | StopsEarly | TimeLimit | MemoryLimit => 3,
        LadderReversed | LeavesOutAnEnd | WordRepeated | SharesOnePath | LadderBroken => 4,
        _ => 2,
    }
}
