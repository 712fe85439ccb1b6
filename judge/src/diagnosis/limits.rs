//! Why a solution runs out of time, memory or stack.
//!
//! It is asked small inputs that each need one more thing to be right, up to the first on which it
//! runs away too. If there is none, the size of the failing input is to blame.

use super::examiner::Examiner;
use super::probes;
use crate::problem::{Input, Question, Search};
use crate::process::{Explanation, Response, RunError, Timeout};
use crate::text::{count, mebibytes};
use crate::verdict::FailedCall;
use crate::verdict::prober::{Stop, ran_away, within_budget};

const FLOOD_BYTES: usize = 1 << 20;
/// So few words have too few paths for any search that ends to reach a limit.
const TINY_LIST: usize = 10;
/// So few words have too few pairs for comparing them all to reach a limit.
const SHORT_LIST: usize = 200;

pub fn explain(examiner: &mut Examiner, failed: &FailedCall) -> Result<Explanation, RunError> {
    let (kind, runaway) = match failed.call.response {
        Response::MemoryLimit => ("memory-limit", "Your memory grows without end"),
        Response::Crash(_) => ("stack-overflow", "Your recursion never ends"),
        _ => ("time-limit", "You are in an endless loop"),
    };
    let message = if failed.call.response == Response::TimeLimit(Timeout::Waiting) {
        "Your solution was waiting, not computing. Look for a sleep, a lock, or a blocking read from an empty queue.".into()
    } else {
        let on_small_input = within_budget(first_runaway(examiner, runaway))?.flatten();
        on_small_input.unwrap_or_else(|| from_shape(failed))
    };
    Ok(Explanation::new(kind, message))
}

fn first_runaway(examiner: &mut Examiner, runaway: &str) -> Result<Option<String>, Stop> {
    let listed_begin = format!(
        "{runaway} when the begin word is in the list. Mark it as visited from the start, or it is reached again, gets a parent, and closes a circle."
    );
    let many_paths = match examiner.question {
        Question::All => {
            "Your work grows with the number of paths, even of those that lead nowhere. Do not carry whole paths or walk forward blindly: queue each word once, record its parents, and then walk back from the end word."
        }
        _ => {
            "Your work grows with the number of paths, not of words: 91 words with many equal paths are too much. A word is visited again for each way to it, so mark it when it enters the queue, not when it leaves."
        }
    };
    let clique = "ab ac ad ae af ag ah ai aj ak al am an ao ap aq zz";
    #[rustfmt::skip]
    let mut trials = vec![
        (Input::of("aa", "ab", "ab"), "Even a ladder of one step is too much, so this is an endless loop or recursion, or else work or a table of an enormous fixed size. Check that every loop moves on, and that its condition can become false.".into()),
        (Input::of("aa", "zz", "zz"), format!("{runaway} even when the begin word has no neighbour. Check that each word leaves the queue and never returns to it, and that you stop when no word is left.")),
        (Input::of("aaa", "zzz", "aab aac abb zzz"), format!("{runaway}: given a few words and no ladder, you go round and round them. Shut visited words out: check that you mark the new word, that the mark lasts and is tested, and that each level starts empty.")),
        (probes::bare_ladder(5), format!("{runaway} on a plain ladder of five words, though you stop when there is none. Look at what follows finding the end word, such as a walk back through parents that never gets to the begin word.")),
        (Input::of("aaa", "abb", "aaa aab abb"), listed_begin.clone()),
        (Input::of("aaa", "zzz", "aaa aab zzz"), listed_begin),
        (Input::of("aa", "zz", clique), "You try every path, and 16 words that are all neighbours have trillions. Search breadth-first, level by level, so that each word is expanded only once.".into()),
        (probes::diamonds(), many_paths.into()),
    ];
    if examiner.question != Question::All {
        let why = "Your work grows with the number of shortest ladders: 91 words that make a billion of them are too much. You need only one, so keep a single parent or distance for each word, and do not list them all.";
        let diamonds = probes::diamonds();
        let far_corner = diamonds.words[diamonds.words.len() - 1].clone();
        trials.push((Input { end: far_corner, ..diamonds }, why.into()));
    }
    for (input, message) in trials {
        if ran_away(&examiner.ask(&input)?.response) {
            return Ok(Some(message));
        }
    }
    Ok(None)
}

fn from_shape(FailedCall { case, call }: &FailedCall) -> String {
    let (listed, words) = (case.input.words.len(), count(case.input.words.len(), "word"));
    match call.response {
        Response::Crash(_) => "The stack ran out, though it has room for a call for each word. Look for a recursion that returns to a word that it has visited.".into(),
        _ if listed <= TINY_LIST => format!("This input has only {words}, so you are in an endless loop, though plainer inputs finish. Print each word as you visit it, and see which comes round again."),
        _ if call.prints.total_bytes > FLOOD_BYTES => {
            let printed = mebibytes(call.prints.total_bytes as u64);
            format!("You printed {printed} on a list of {words}. Take the prints out of your inner loops, and judge again.")
        }
        _ if case.question == Question::All && has_many_dead_ends(&Search::new(&case.input, case.rules)) => {
            "This input has few ladders, and a vast number of paths that lead nowhere. Do not carry whole paths or walk blindly into dead ends: record each word's parents, and walk back through them from the word at which the search stops.".into()
        }
        _ if listed <= SHORT_LIST => format!("This input has only {words}, too few for their number to matter, so you visit some of them over and over. Search breadth-first, and mark each word when it enters the queue."),
        Response::MemoryLimit => format!("Small inputs pass, but {words} take too much memory. Keep a fixed amount for each word: not a table of all pairs, nor a copy of the path or the list."),
        _ => format!("Small inputs pass, but {words} take too long. Look for work on the whole list for each word, which is quadratic: comparing all pairs, searching or copying a list, or visiting words again. Put the list in a set, and look each change up there."),
    }
}

/// Whether the shortest paths from the begin word outnumber the ladders a thousand to one.
fn has_many_dead_ends(search: &Search) -> bool {
    let depths = search.depths();
    let mut ways = vec![0.0; depths.len()];
    ways[0] = 1.0;
    for &word in search.levels.iter().flatten() {
        for next in search.graph.neighbours(word).filter(|&next| depths[next] > depths[word]) {
            ways[next] += ways[word];
        }
    }
    ways.iter().any(|&paths| paths > 1e3 * search.count_ladders().max(1) as f64)
}
