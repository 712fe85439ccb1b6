//! Experiments on the order of a search, for a solution that no known bug matches exactly.

use problem::{Input, Question};

use super::evidence::{Evidence, Failure, Found, Observation};
use super::probes::{self, SHORT_LIST};
use crate::diagnosis::{Advice, Cause};
use crate::{Kind, known_bugs};

pub fn counts_other_words(evidence: &mut Evidence, failure: &Failure) -> Found {
    if evidence.question != Question::Length || !failure.seen.is_too_long() {
        return Ok(None);
    }
    // A search may come back through a listed begin word, which is a second way to its neighbours.
    let shows_it = |seen: &&Observation| {
        seen.is_too_long() && seen.cycles() == 0 && !seen.input().lists(&seen.input().begin)
    };
    let Some(tree) = evidence.seen().iter().find(shows_it) else {
        return Ok(None);
    };
    let controls = [tree.ladder_alone(), failure.seen.ladder_alone()];
    Ok(evidence.passes(controls)?.then(|| {
        Cause::new(
            Kind::LevelMiscounted,
            "Words that are not on the ladder add to your count, even if they are dead ends.",
            "Count once for each step, however many words a step can reach.",
        )
    }))
}

/// A ring has a short way and a long way to the end word. A depth-first search takes whichever it
/// enters first, so the spelling decides its answer.
pub fn depth_first(evidence: &mut Evidence, failure: &Failure) -> Found {
    if !failure.seen.is_too_long() || failure.seen.cycles() == 0 {
        return Ok(None);
    }
    let ring = Input::of("aa", "bb", "ba ac dc de fe fb bb");
    let mut lengths = Vec::new();
    for input in probes::respellings(&ring) {
        lengths.push(evidence.ask(&input)?.length);
    }
    let ways = [Some(3), Some(7)];
    let holds = ways.iter().all(|way| lengths.contains(way))
        && lengths.iter().all(|length| ways.contains(length))
        && evidence.passes([probes::forks()])?;
    Ok(holds.then(known_bugs::depth_first))
}

pub fn longer_way_wins(evidence: &mut Evidence, Failure { seen, .. }: &Failure) -> Found {
    let holds = seen.is_too_long()
        && evidence.passes([probes::forks()])?
        && evidence
            .always(|other| (other.has_answered() && !other.is_too_long()) || other.cycles() > 0);
    Ok(holds.then(|| {
        Cause::new(
            Kind::TooLong,
            "On the inputs tried, your ladder is too long only when a word can be reached in more \
             than one way.",
            "Visit words in order of distance, and keep each first distance.",
        )
        .advising(Advice::UseBfs)
    }))
}

/// The same words pass in another order. For a search that is not a BFS at all, such as a single pass
/// over the list, nothing else points to the bug.
pub fn order_of_the_list(evidence: &mut Evidence, failure: &Failure) -> Found {
    let input = failure.seen.input();
    if !failure.is_a_wrong_answer() || input.words.len() > SHORT_LIST {
        return Ok(None);
    }
    let reordered = |reorder: fn(&mut [String])| {
        let mut words = input.words.to_vec();
        reorder(&mut words);
        Input { words: words.into(), ..input.clone() }
    };
    for other in [reordered(|words| words.reverse()), reordered(|words| words.sort())] {
        if evidence.passes([other.clone()])? {
            let words = other.words.join(", ");
            return Ok(Some(Cause::new(
                Kind::OrderDependent,
                format!("Your answer depends on the order of the list. You pass with [{words}]."),
                "Any listed word can come next, whether it is listed earlier or later.",
            )));
        }
    }
    Ok(None)
}
