//! Reduces a failing input to one that a person can follow by hand.

use std::iter::{once, successors};

use foldhash::HashSet;
use problem::case::Case;
use problem::{ALPHABET, Input, Search};
use runner::process::{Response, RunError};
use runner::program::Session;
use runner::verdict::prober::{Budget, Prober, Stop, within_budget};

use super::{FailedCall, Shrunk, Verdict};

/// Above this many words, trying each letter and each word as an end costs more than it helps.
const MAX_WORDS_TO_TRY_EACH: usize = 30;
/// A solution that follows a hash set's order fails only some of the time.
const CONFIRM_TRIES: usize = 3;
/// Only a mistake that needs hundreds of words uses up the calls or the words.
const BUDGET: Budget = Budget { calls: 5_000, words: 300_000, starts: 32 };

/// `None` when no result fails in a fresh process.
pub fn shrink(session: &Session, original: &FailedCall) -> Result<Option<Shrunk>, RunError> {
    // One process is fast, but state kept between calls can mislead it.
    for isolates_calls in [false, true] {
        let mut prober = Prober::new(session, BUDGET);
        prober.isolates_calls = isolates_calls;
        prober.allow_time_to_repeat(original);
        let best = original.case.input.clone();
        let mut shrinker = Shrinker { best, original, prober, passed: HashSet::default() };
        let is_minimal = within_budget(shrinker.run())?.is_some();
        if shrinker.best == original.case.input {
            return Ok(Some(Shrunk { failed: original.clone(), is_minimal }));
        }
        let case = original.case.with_input(shrinker.best);
        for _ in 0..CONFIRM_TRIES {
            let call = session.fresh().call(&case.input)?;
            if fails_alike(&case, &call.response, original) {
                return Ok(Some(Shrunk { failed: FailedCall { case, call }, is_minimal }));
            }
        }
    }
    Ok(None)
}

fn fails_alike(case: &Case, response: &Response, original: &FailedCall) -> bool {
    match (response, &original.call.response) {
        (Response::Crash(crash), Response::Crash(first)) => {
            (crash.kind, crash.line) == (first.kind, first.line)
        }
        _ => Verdict::of(case, response) == original.verdict(),
    }
}

struct Shrinker<'a> {
    best: Input,
    original: &'a FailedCall,
    prober: Prober,
    /// Small candidates that did not fail, which later rounds would offer again.
    passed: HashSet<Input>,
}

impl Shrinker<'_> {
    /// Ends after a round that changes nothing, in which every single word was tried for removal.
    fn run(&mut self) -> Result<(), Stop> {
        // Each crash may cost a process, so one that needs no particular input skips the long way.
        if matches!(self.original.call.response, Response::Crash(_)) {
            for (begin, end, words) in [("a", "b", "b"), ("a", "b", "a"), ("aa", "bb", "ab bb")] {
                self.offer(Input::of(begin, end, words))?;
            }
        }
        loop {
            let before = self.best.clone();
            self.shorten_ladder()?;
            self.remove_words()?;
            self.remove_positions()?;
            if self.best.size() == before.size() && self.best.words.len() <= MAX_WORDS_TO_TRY_EACH {
                self.move_ends()?;
                self.simplify_letters()?;
                let mut sorted = self.best.words.to_vec();
                sorted.sort();
                self.offer(self.best.with_words(sorted))?;
            }
            if self.best == before {
                return Ok(());
            }
        }
    }

    /// Takes the candidate if it is a fair input, is plainer, and still fails.
    fn offer(&mut self, candidate: Input) -> Result<bool, Stop> {
        let is_fair = !candidate.words.is_empty()
            && candidate.letters() > 0
            && (candidate.begin != candidate.end || self.best.begin == self.best.end);
        let order = candidate
            .size()
            .cmp(&self.best.size())
            .then_with(|| candidate.all_words().cmp(self.best.all_words()));
        if !is_fair || order.is_ge() || self.passed.contains(&candidate) {
            return Ok(false);
        }
        let case = self.original.case.with_input(candidate);
        if !case.question.can_be_asked(&case.input, case.rules) {
            return Ok(false);
        }
        let call = self.prober.ask(&case.input)?;
        let fails = fails_alike(&case, &call.response, self.original);
        if fails {
            self.best = case.input;
        } else if case.input.words.len() <= MAX_WORDS_TO_TRY_EACH {
            self.passed.insert(case.input);
        }
        Ok(fails)
    }

    fn ladder(&self) -> Vec<String> {
        Search::new(&self.best, self.original.case.rules)
            .ladder()
            .into_iter()
            .map(String::from)
            .collect()
    }

    /// Removing a word from the middle of a ladder breaks it, so ladders are cut from their ends.
    fn shorten_ladder(&mut self) -> Result<(), Stop> {
        let mut ladder = self.ladder();
        let on_ladder: HashSet<&String> = ladder.iter().collect();
        self.offer(self.best.keeping(|word| on_ladder.contains(word)))?;

        for steps in halvings(ladder.len() / 2) {
            for cuts_start in [true, false] {
                while steps + 2 <= ladder.len() {
                    let kept =
                        if cuts_start { steps..ladder.len() } else { 0..ladder.len() - steps };
                    let cut: HashSet<&String> =
                        ladder[..kept.start].iter().chain(&ladder[kept.end..]).collect();
                    let (begin, end) = (ladder[kept.start].clone(), ladder[kept.end - 1].clone());
                    let words = self
                        .best
                        .keeping(|word| !(cut.contains(word) || cuts_start && *word == begin))
                        .words;
                    if !self.offer(Input { begin, end, words })? {
                        break;
                    }
                    ladder = self.ladder();
                }
            }
        }
        Ok(())
    }

    /// Tries runs of words, from half of them down to one. Those off the ladder are tried first, as
    /// they are the likelier to go.
    fn remove_words(&mut self) -> Result<(), Stop> {
        let ladder: HashSet<String> = self.ladder().into_iter().collect();
        let (needed, others): (Vec<_>, Vec<_>) =
            self.best.words.iter().cloned().partition(|word| ladder.contains(word));
        for mut words in [others, needed] {
            for length in halvings(words.len()) {
                let mut kept = Vec::new();
                for run in words.chunks(length) {
                    let removed: HashSet<&String> = run.iter().collect();
                    if !self.offer(self.best.keeping(|word| !removed.contains(word)))? {
                        kept.extend_from_slice(run);
                    }
                }
                words = kept;
                if length <= 64 && words.len() > 8 * MAX_WORDS_TO_TRY_EACH {
                    // Many words are needed, and shorter ones make every later try cheaper.
                    if self.remove_positions()? {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    fn remove_positions(&mut self) -> Result<bool, Stop> {
        let mut removed_any = false;
        for position in (0..self.best.letters()).rev() {
            removed_any |= self.offer(
                self.best.map_words(|word| [&word[..position], &word[position + 1..]].concat()),
            )?;
        }
        Ok(removed_any)
    }

    fn move_ends(&mut self) -> Result<(), Stop> {
        let words = self.best.words.clone();
        for word in words.iter().cloned() {
            let from_word =
                Input { begin: word.clone(), ..self.best.keeping(|other| *other != word) };
            let to_word = Input { end: word, ..self.best.keeping(|other| *other != self.best.end) };
            let _ = self.offer(from_word)? || self.offer(to_word)?;
        }
        Ok(())
    }

    /// Swaps a letter with an earlier one, or merges it into one, everywhere and then by position.
    fn simplify_letters(&mut self) -> Result<(), Stop> {
        let letters = self.best.letters();
        for positions in once(0..letters).chain((0..letters).map(|position| position..position + 1))
        {
            let letters_in = |input: &Input| -> Vec<u8> {
                input.all_words().flat_map(|word| word[positions.clone()].bytes()).collect()
            };
            let mut tried = HashSet::default();
            while let Some(letter) =
                letters_in(&self.best).into_iter().find(|&letter| tried.insert(letter))
            {
                let used = letters_in(&self.best);
                let unused = ALPHABET.iter().filter(|other| !used.contains(other)).take(2);
                let mut earlier: Vec<u8> =
                    used.iter().chain(unused).copied().filter(|&other| other < letter).collect();
                earlier.sort_unstable();
                earlier.dedup();
                for other in earlier {
                    let recoloured = |back: u8| {
                        self.best.map_words(|word| {
                            let recolour = |(position, old)| match old {
                                _ if !positions.contains(&position) => old,
                                _ if old == letter => other,
                                _ if old == other => back,
                                _ => old,
                            };
                            word.bytes().enumerate().map(recolour).map(char::from).collect()
                        })
                    };
                    let (merged, swapped) = (recoloured(other), recoloured(letter));
                    let is_same = merged == swapped;
                    if self.offer(merged)? || (!is_same && self.offer(swapped)?) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

/// `n`, half of it, and so on down to 1.
fn halvings(n: usize) -> impl Iterator<Item = usize> {
    successors(Some(n).filter(|&n| n > 0), |&n| (n > 1).then(|| n.div_ceil(2)))
}
