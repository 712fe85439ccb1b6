//! For a time or memory limit: the shape of the input, and what usually goes wrong on it.

use super::Explanation;
use crate::judge::FailedCall;
use crate::problem::Search;
use crate::runner::{Response, Timeout};
use crate::text::{count, grouped, mebibytes};

const FLOOD_BYTES: usize = 1 << 20;
const TINY_LIST: usize = 12;
const MANY: usize = 500;

pub fn diagnose(FailedCall { case, call }: &FailedCall) -> Explanation {
    let kind = if call.response == Response::MemoryLimit { "memory-limit" } else { "time-limit" };
    if call.prints.total_bytes > FLOOD_BYTES {
        let printed = mebibytes(call.prints.total_bytes as u64);
        return Explanation::new(
            kind,
            format!(
                "You printed {printed} on a list of {}. Look for a print in an inner loop, or in one that never ends.",
                count(case.input.words.len(), "word")
            ),
        );
    }
    if call.response == Response::TimeLimit(Timeout::Waiting) {
        return Explanation::new(
            kind,
            "Your solution was waiting, not computing. Look for a sleep, a lock, or a blocking read from an empty queue.",
        );
    }

    let search = Search::new(&case.input, case.rules);
    let words = count(case.input.words.len(), "word");
    let widest = search.levels.iter().map(Vec::len).max().unwrap_or(0);
    let neighbours = 2 * search.steps() / search.reached();
    let ladders = search.count_ladders();
    let ending = if case.expected == 0 { " and no ladder" } else { "" };
    let revisits =
        "Usually words are never marked as visited, so the search goes back and forth for ever";
    let repeats = "Usually every path is tried, or words are marked when they leave the queue instead of when they enter it";
    let scans = if call.response == Response::MemoryLimit {
        "Usually there is a table of all pairs, or a copy of the path or the list for each word"
    } else {
        "Usually each word is compared with every other, or candidates are looked up in a list instead of a set"
    };

    let (shape, cause) = match case.input.words.len() {
        ..=TINY_LIST if case.expected == 0 && search.reached() > 1 => {
            (format!("has only {words}{ending}"), revisits)
        }
        ..=TINY_LIST if call.response == Response::MemoryLimit => (
            format!("has only {words}{ending}"),
            "Usually a loop never stops adding to a collection, or a table is sized for every possible word",
        ),
        ..=TINY_LIST => (
            format!("has only {words}{ending}"),
            "Usually a loop never ends, or the work does not depend on the list",
        ),
        _ if ladders >= MANY as u64 => {
            let ladders = if ladders > 1_000_000 {
                "over a million".into()
            } else {
                grouped(ladders as usize)
            };
            (format!("is a lattice of {words} with {ladders} equally short ladders"), repeats)
        }
        listed if listed < MANY => (
            format!("has {words}{ending}, with about {} each", count(neighbours, "neighbour")),
            repeats,
        ),
        _ if search.levels.len() >= MANY => (
            format!("is a chain of {words}{ending}, {} deep", count(search.levels.len(), "level")),
            scans,
        ),
        _ if widest >= MANY => {
            (format!("has {words}{ending}, {} of them in one level", grouped(widest)), scans)
        }
        _ => (format!("is a large list of {words}{ending}"), scans),
    };
    Explanation::new(kind, format!("This input {shape}. {cause}."))
}
