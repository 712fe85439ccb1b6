//! Large inputs of known shape, for timing and for the cases at LeetCode's bounds. Every list is
//! shuffled.

use foldhash::HashSet;

use super::{ALPHABET, Input, MAX_LETTERS, MAX_WORDS, Random, Rules, Search};

pub struct Shape {
    pub name: &'static str,
    /// Builds the shape with about this many words.
    pub build: fn(usize) -> Input,
    /// Whether a search must cover a fixed share of the words at every size, so that times at
    /// different sizes show how a solution's cost grows.
    pub scales: bool,
}

pub const SHAPES: [Shape; 6] = [
    Shape {
        name: "English-like, near ends",
        build: |words| near_ends(english_like(words)),
        scales: false,
    },
    Shape {
        name: "English-like, far ends",
        build: |words| far_ends(english_like(words)),
        scales: false,
    },
    Shape { name: "chain", build: chain, scales: true },
    Shape { name: "two islands", build: islands, scales: true },
    Shape { name: "dense", build: dense, scales: false },
    Shape { name: "lattice", build: lattice, scales: true },
];

/// One ladder through every word, of ten letters each.
pub fn chain(words: usize) -> Input {
    let mut random = Random::new(1);
    let ladder = snake(&mut random, words + 1, MAX_LETTERS, ALPHABET);
    along(&mut random, ladder)
}

/// An input that goes from the first of these words to the last, and lists all but the first.
pub fn along(random: &mut Random, mut words: Vec<String>) -> Input {
    let end = words[words.len() - 1].clone();
    let begin = words.remove(0);
    random.shuffle(&mut words);
    Input::new(begin, end, words)
}

/// A walk in which a word is one letter from no words but the ones before and after it. It is cut
/// short if it traps itself.
pub fn snake(random: &mut Random, words: usize, letters: usize, alphabet: &[u8]) -> Vec<String> {
    let head = random.word(letters, alphabet);
    snake_from(random, head, words, alphabet, &[])
}

/// A [`snake`] that starts with `head`, and after that stays more than one letter from `others`.
pub(crate) fn snake_from(
    random: &mut Random,
    mut head: String,
    words: usize,
    alphabet: &[u8],
    others: &[String],
) -> Vec<String> {
    const TRIES: usize = 100;
    let mut walk = Vec::new();
    let mut behind = HashSet::default();
    for other in others.iter().filter(|other| **other != head) {
        behind.extend(patterns(other));
    }
    while walk.len() + 1 < words {
        let next = (0..TRIES)
            .map(|_| random.mutate(&head, alphabet))
            .find(|next| *next != head && patterns(next).all(|pattern| !behind.contains(&pattern)));
        let Some(next) = next else { break };
        behind.extend(patterns(&head));
        walk.push(std::mem::replace(&mut head, next));
    }
    walk.push(head);
    walk
}

/// The word with each letter blanked in turn, as numbers with five bits for a letter.
fn patterns(word: &str) -> impl Iterator<Item = u64> {
    assert!(word.len() <= 12, "a longer word does not fit");
    let packed = word.bytes().fold(0, |packed, letter| packed << 5 | u64::from(letter & 31));
    (0..word.len()).map(move |position| packed & !(31 << (5 * position)))
}

/// Two connected groups of four-letter words that share no letter: `begin` is in one, `end` in the
/// other.
pub fn islands(words: usize) -> Input {
    let mut random = Random::new(2);
    let (low, high) = ALPHABET.split_at(ALPHABET.len() / 2);
    let [first, second] = [low, high].map(|alphabet| {
        let start = random.word(4, alphabet);
        grow(&mut random, start, words / 2, alphabet)
    });
    let (begin, end) = (first[0].clone(), second[0].clone());
    let mut words = [first, second].concat();
    random.shuffle(&mut words);
    Input::new(begin, end, words)
}

/// Connected words, each one letter from an earlier one. The alphabet must allow that many.
pub fn grow(random: &mut Random, start: String, words: usize, alphabet: &[u8]) -> Vec<String> {
    let mut seen = HashSet::from_iter([start.clone()]);
    let mut group = vec![start];
    while group.len() < words {
        let parent = random.pick(&group);
        let word = random.mutate(parent, alphabet);
        if seen.insert(word.clone()) {
            group.push(word);
        }
    }
    group
}

/// Random three-letter words, with the ends as far apart as the list allows.
pub fn dense(words: usize) -> Input {
    let mut random = Random::new(3);
    far_ends(distinct(words.min(MAX_WORDS), || random.word(3, ALPHABET)))
}

/// Every ten-letter word that a few letters at each position can spell, from one corner to the
/// opposite one. Its size is the largest power of two that `words` allows.
pub fn lattice(words: usize) -> Input {
    let mut choices = [1; MAX_LETTERS];
    for doubling in 0..words.max(2).ilog2() as usize {
        choices[doubling % MAX_LETTERS] *= 2;
    }
    let mut random = Random::new(4);
    let mut words = vec![String::new()];
    for count in choices {
        let mut letters = ALPHABET.to_vec();
        random.shuffle(&mut letters);
        for start in std::mem::take(&mut words) {
            for &letter in &letters[..count] {
                words.push(format!("{start}{}", char::from(letter)));
            }
        }
    }
    let (begin, end) = (words[0].clone(), words[words.len() - 1].clone());
    random.shuffle(&mut words);
    Input::new(begin, end, words)
}

/// A stand-in for an English dictionary: five-letter words with a few common spellings, whose graph
/// also has one large group and many small ones.
pub fn english_like(words: usize) -> Vec<String> {
    const SPELLINGS: [&str; 8] =
        ["cvcvc", "cvcvc", "cvccs", "ccvcs", "ccvcc", "cvccv", "cvvcc", "vccvc"];
    const VOWELS: &[u8] = b"aaaaeeeeeiiiooouuy";
    const CONSONANTS: &[u8] = b"bbcccdddffgghhjkkllllmmnnnpppqrrrrrssssttttvwwxz";
    let mut random = Random::new(5);
    distinct(words, || {
        let spelling = random.pick(&SPELLINGS).bytes();
        let letters = spelling.map(|kind| match kind {
            b'v' => *random.pick(VOWELS),
            b'c' => *random.pick(CONSONANTS),
            letter => letter,
        });
        letters.map(char::from).collect()
    })
}

/// The first `count` different words that `draw` gives.
pub fn distinct(count: usize, draw: impl FnMut() -> String) -> Vec<String> {
    let mut seen = HashSet::default();
    let fresh = std::iter::repeat_with(draw).filter(|word| seen.insert(word.clone()));
    fresh.take(count).collect()
}

/// Ends in the middle of the list's largest group, a ladder of five words apart.
pub fn near_ends(words: Vec<String>) -> Input {
    let mut input = well_connected(words);
    input.end = word_at_depth(&input, 4);
    input
}

/// Ends at opposite edges of the list's largest group.
pub fn far_ends(words: Vec<String>) -> Input {
    let mut input = well_connected(words);
    input.begin = word_at_depth(&input, usize::MAX);
    input.end = word_at_depth(&input, usize::MAX);
    input
}

/// The list shuffled, with both ends at a word that has the most neighbours.
fn well_connected(mut words: Vec<String>) -> Input {
    Random::new(6).shuffle(&mut words);
    let graph = super::graph::Graph::new(words.iter().map(String::as_str).collect());
    let hub = (0..words.len()).max_by_key(|&word| graph.neighbours(word).count());
    let hub = words[hub.unwrap_or_default()].clone();
    Input::new(hub.clone(), hub, words)
}

/// A word that many steps from `begin`, or as far as any is.
fn word_at_depth(input: &Input, depth: usize) -> String {
    let search = Search::new(input, Rules::LeetCode);
    let level = &search.levels[depth.min(search.levels.len() - 1)];
    search.graph.words[level[level.len() / 2]].to_owned()
}
