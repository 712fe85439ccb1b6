//! Inputs that each take one thing as far as the bounds of the question `all` allow.

use std::ops::RangeInclusive;

use problem::{ALPHABET, Input, Random, shapes};

use super::walks::walk;

const WORDS: usize = 500;

pub fn longest_ladder() -> Input {
    let mut random = Random::new(1);
    let ladder = shapes::snake(&mut random, WORDS + 1, 5, ALPHABET);
    shapes::along(&mut random, ladder)
}

/// A grid of two-letter words, each reached from the head of its column and left by the end of its
/// row, as in `aa`, `ac`, `bc`, `bz`, `zz`.
pub fn widest_level() -> Input {
    let (rows, columns) = ('b'..='v', 'b'..='w');
    let mut words = pairs('a'..='a', 'a'..='w');
    words.extend(pairs(rows.clone(), 'z'..='z'));
    words.extend(pairs(rows, columns));
    words.truncate(WORDS);
    words.push("zz".into());
    shapes::along(&mut Random::new(1), words)
}

/// For each letter, five steps lead to the word that repeats it, and four more from there to the
/// five neighbours of `zzzzz` that hold it.
pub fn most_parents() -> Input {
    const BEGIN: &str = "zzabc";
    const DESCENT: &str = "***z* *z*** **zz* zz*** **zzz z*zz* zz**z \
                           *zzzz z*zzz zz*zz zzz*z zzzz*";
    let mut words = vec![BEGIN.to_owned()];
    for letter in ('a'..='y').map(String::from) {
        let repeated = letter.repeat(5);
        // A letter that is in place already saves a step, which a detour uses up.
        if BEGIN.contains(&letter) {
            words.extend(walk("yzabc", &repeated, [1, 2, 3, 4, 0]));
        } else {
            words.extend(walk(BEGIN, &repeated, 0..5));
        }
        words.extend(DESCENT.split(' ').map(|pattern| pattern.replace('*', &letter)));
    }
    words.push("zzzzz".into());
    shapes::along(&mut Random::new(1), words)
}

pub fn most_children() -> Input {
    let Input { begin, end, words } = most_parents();
    let listed = words.iter().map(|word| if *word == end { &begin } else { word });
    Input::new(end.clone(), begin.clone(), listed.cloned().collect())
}

/// The shorter the ladders are, the more of them fit in an answer of 100,000 words. These change the
/// second letter and the first in turn, with 17 × 10 × 7 × 12 choices. Words of two letters keep it
/// cheap for a solution that tries every letter again at each step of each ladder.
pub fn most_ladders() -> Input {
    let levels = [
        pairs('a'..='a', 'a'..='a'),
        pairs('a'..='a', 'b'..='r'),
        pairs('b'..='k', 'b'..='r'),
        pairs('b'..='k', 's'..='y'),
        pairs('l'..='w', 's'..='y'),
        pairs('l'..='w', 'z'..='z'),
        pairs('z'..='z', 'z'..='z'),
    ];
    shapes::along(&mut Random::new(1), levels.concat())
}

/// Every two-letter word with its letters from these ranges.
fn pairs(firsts: RangeInclusive<char>, seconds: RangeInclusive<char>) -> Vec<String> {
    let starting_with = |first| seconds.clone().map(move |second| format!("{first}{second}"));
    firsts.flat_map(starting_with).collect()
}
