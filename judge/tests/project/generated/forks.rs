//! Graphs for the question `all`, within its bounds of five letters and 500 words.

use problem::{ALPHABET, Input, Random, differences, shapes, with_letter};

use super::walks::opposite;

const LETTERS: usize = 5;

/// Words that are neighbours only where the builder means them to be.
struct Builder {
    random: Random,
    words: Vec<String>,
}

impl Builder {
    fn new(begin: &str) -> Self {
        Self { random: Random::new(1), words: vec![begin.into()] }
    }

    /// Adds every way of changing some positions of `from` in any order, and gives the word where
    /// they meet. One position makes a single step, two make a diamond, and four make 24 ways.
    fn fork(&mut self, from: &str, changes: usize) -> String {
        loop {
            let mut positions: Vec<usize> = (0..LETTERS).collect();
            self.random.shuffle(&mut positions);
            let new_letters = opposite(&mut self.random, from).into_bytes();
            let mut fork = vec![from.to_owned()];
            for &position in &positions[..changes] {
                for word in fork.clone() {
                    fork.push(with_letter(&word, position, new_letters[position]));
                }
            }
            let touches_another = |new: &String| {
                self.words.iter().any(|old| old != from && differences(old, new) <= 1)
            };
            if !fork[1..].iter().any(touches_another) {
                self.words.extend_from_slice(&fork[1..]);
                return fork.pop().unwrap();
            }
        }
    }

    /// Adds forks in a row, and gives the last word.
    fn row(&mut self, from: &str, forks: &[usize]) -> String {
        forks.iter().fold(from.to_owned(), |word, &changes| self.fork(&word, changes))
    }

    fn finish(mut self, end: String) -> Input {
        let begin = self.words.remove(0);
        self.random.shuffle(&mut self.words);
        Input::new(begin, end, self.words)
    }
}

/// One thin ladder, and at each of its ends 40 diamonds in a row that lead nowhere. The ladder is
/// over twice as deep as a row, so even a search from both ends meets all 2^40 ways through one.
pub fn dead_end_diamonds() -> Input {
    let mut builder = Builder::new("start");
    let end = builder.row("start", &[1; 260]);
    builder.row("start", &[2; 40]);
    builder.row(&end, &[2; 40]);
    builder.finish(end)
}

/// 2^7 * 24 = 3,072 ladders of 32 words. The single steps are in the middle, which keeps the lists
/// short for a solution that remembers each word's ladders, from whichever end it works.
pub fn many_ladders() -> Input {
    let forks = [&[2; 4][..], &[1; 6], &[4], &[1; 7], &[2; 3]].concat();
    let mut builder = Builder::new("start");
    let end = builder.row("start", &forks);
    builder.finish(end)
}

pub fn tangle() -> Input {
    let mut random = Random::new(1);
    shapes::far_ends(shapes::distinct(500, || random.word(LETTERS, &ALPHABET[..5])))
}
