//! Reduces a failing input to one that a person can follow by hand.

use std::iter::{once, successors};
use std::time::Instant;

use foldhash::HashSet;

use super::{Attempt, Shrunk, Verdict, probe, prober};
use crate::case::Case;
use crate::problem::{ALPHABET, Input, Rules, Search};
use crate::runner::{Ending, Halt, Run, Session};

/// Above this many words, trying each letter and each word as an end costs more than it helps.
const FEW_WORDS: usize = 30;
/// A solution that follows a hash set's order fails only some of the time.
const CONFIRM_TRIES: usize = 3;

/// `None` when no result fails in a fresh process.
pub fn shrink(
    session: &Session,
    original: &Attempt,
    deadline: Instant,
) -> Result<Option<Shrunk>, Halt> {
    let rules = original.case.rules;
    let fails_alike = |run: &Run, input: &Input| {
        Verdict::of(&run.ending, input.answer(rules)) == original.verdict()
            && match (&run.ending, &original.run.ending) {
                (Ending::Crash(crash), Ending::Crash(first)) => {
                    (crash.kind, crash.line) == (first.kind, first.line)
                }
                _ => true,
            }
    };
    // One process is fast, but state kept between calls can mislead it.
    for shares_process in [true, false] {
        let mut shared = prober(session);
        let mut fails = |input: &Input| {
            let run = if shares_process {
                probe(&mut shared, input)
            } else {
                probe(&mut session.fresh(), input)
            };
            Ok(fails_alike(&run?, input))
        };
        let mut shrinker =
            Shrinker { best: original.case.input.clone(), rules, fails: &mut fails, deadline };
        let is_minimal = match shrinker.run() {
            Ok(()) => true,
            Err(Stop::OutOfTime) => false,
            Err(Stop::Halted(halt)) => return Err(halt),
        };
        let input = shrinker.best;
        for _ in 0..CONFIRM_TRIES {
            let run = session.fresh().call(&input)?;
            if fails_alike(&run, &input) {
                let attempt =
                    Attempt { case: Case::made_up(&original.case.name, input, rules), run };
                return Ok(Some(Shrunk { attempt, is_minimal }));
            }
        }
    }
    Ok(None)
}

enum Stop {
    OutOfTime,
    Halted(Halt),
}

struct Shrinker<'a> {
    best: Input,
    rules: Rules,
    fails: &'a mut dyn FnMut(&Input) -> Result<bool, Halt>,
    deadline: Instant,
}

impl Shrinker<'_> {
    /// Ends after a round that changes nothing, in which every single word was tried for removal.
    fn run(&mut self) -> Result<(), Stop> {
        loop {
            let before = self.best.clone();
            self.shorten_ladder()?;
            self.remove_words()?;
            self.remove_positions()?;
            if self.best.size() == before.size() && self.best.words.len() <= FEW_WORDS {
                self.move_ends()?;
                self.simplify_letters()?;
                let mut sorted = self.best.clone();
                sorted.words.sort();
                self.offer(sorted)?;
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
        if !is_fair || order.is_ge() {
            return Ok(false);
        }
        if Instant::now() > self.deadline {
            return Err(Stop::OutOfTime);
        }
        let fails = (self.fails)(&candidate).map_err(Stop::Halted)?;
        if fails {
            self.best = candidate;
        }
        Ok(fails)
    }

    fn ladder(&self) -> Vec<String> {
        Search::new(&self.best, self.rules).ladder().into_iter().map(String::from).collect()
    }

    fn keeping(&self, keeps: impl Fn(&String) -> bool) -> Input {
        self.best.with_words(self.best.words.iter().filter(|word| keeps(word)).cloned().collect())
    }

    /// Removing a word from the middle of a ladder breaks it, so ladders are cut from their ends.
    fn shorten_ladder(&mut self) -> Result<(), Stop> {
        let mut ladder = self.ladder();
        let on_ladder: HashSet<&String> = ladder.iter().collect();
        self.offer(self.keeping(|word| on_ladder.contains(word)))?;

        for steps in halvings(ladder.len() / 2) {
            for cuts_start in [true, false] {
                while steps + 2 <= ladder.len() {
                    let kept =
                        if cuts_start { steps..ladder.len() } else { 0..ladder.len() - steps };
                    let cut: HashSet<&String> =
                        ladder[..kept.start].iter().chain(&ladder[kept.end..]).collect();
                    let (begin, end) = (ladder[kept.start].clone(), ladder[kept.end - 1].clone());
                    let words = self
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
                    if !self.offer(self.keeping(|word| !removed.contains(word)))? {
                        kept.extend_from_slice(run);
                    }
                }
                words = kept;
                if length <= 64 && words.len() > 8 * FEW_WORDS {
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
        for word in self.best.words.clone() {
            let from_word = Input { begin: word.clone(), ..self.keeping(|other| *other != word) };
            let to_word = Input { end: word, ..self.keeping(|other| *other != self.best.end) };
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
