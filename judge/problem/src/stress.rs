//! The inputs of the stress test, all inside LeetCode's bounds.

use super::padding::padded;
use super::shapes::{grow, snake};
use super::{ALPHABET, Input, MAX_LETTERS, Question, Random, Rules, Search, deep, language_words};

pub const DEFAULT_SEED: u64 = 127;
const RANDOM_INPUTS: usize = 1_700;
const RANDOM_DEEP_SHAPES: usize = 2;
/// A list this long is past the size at which most solutions change their method.
const PADDED_WORDS: usize = 300;

/// The tests write both files. They are built in, so that no verdict depends on the user's `cases/`.
const COLLIDING_PATTERNS: &str = include_str!("../generated/colliding-patterns.txt");
const SMALL_TRAPS: &str = include_str!("../generated/small-traps.txt");

/// All of the tiniest inputs, random ones that grow, those about the words of programming languages,
/// small shapes deep in a long ladder, wildcard patterns whose hashes collide, and small traps in long
/// lists, as far as they suit the question. New kinds go last, so that a seed and a number that a
/// report printed name the same input in every version.
pub fn inputs(seed: u64, question: Question, rules: Rules) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed);
    let growing = (0..RANDOM_INPUTS).map(move |index| {
        let most_words = if index % 100 == 99 { 300 } else { 8 + index / 50 };
        random_input(&mut random, most_words)
    });
    (tiniest(&["a", "b", "c"], rules).into_iter())
        .chain(tiniest(&["aa", "ab", "ba", "bb"], rules))
        .chain(growing)
        .chain(language_words::inputs())
        .chain(deep_inputs(seed, question))
        .chain(inputs_in(COLLIDING_PATTERNS))
        .chain(padded_inputs(seed, question))
        .filter(move |input| {
            question.is_within_bounds(input) && question.can_be_asked(input, rules)
        })
}

fn deep_inputs(seed: u64, question: Question) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed);
    let mut shapes = deep::choices();
    let wanted = shapes.len() + RANDOM_DEEP_SHAPES;
    while shapes.len() < wanted {
        let shape = random_input(&mut random, 40);
        let has_ties = Search::new(&shape, Rules::LeetCode).count_ladders() > 1;
        if has_ties && shape.letters() <= deep::MOST_LETTERS_IN_SHAPE {
            shapes.push(shape);
        }
    }
    shapes.into_iter().flat_map(move |shape| deep::placings(&mut random, &shape, question))
}

fn padded_inputs(seed: u64, question: Question) -> impl Iterator<Item = Input> {
    let mut random = Random::new(seed);
    let (_, most_words) = question.bounds();
    // Each of these is slow, so they are only the endings that the large cases lack: an unlisted
    // end word and adjacent ends.
    let at_the_bound = [
        Input::of("hit", "cog", "hot dot dog lot log"),
        Input::of("cat", "cot", "cut"),
        Input::of("cat", "cot", "cut cot"),
    ];
    let traps = inputs_in(SMALL_TRAPS).map(|trap| (trap, PADDED_WORDS));
    let sized = traps.chain(at_the_bound.map(|input| (input, most_words)));
    sized.map(move |(input, size)| padded(&mut random, &input, size))
}

/// Each line has the begin word, the end word and then the list.
fn inputs_in(text: &str) -> impl Iterator<Item = Input> {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (begin, rest) = line.split_once(' ')?;
        let (end, words) = rest.split_once(' ')?;
        Some(Input::of(begin, end, words))
    })
}

/// Every pair of ends with every list, in every order, that these words can make.
pub fn tiniest(universe: &[&str], rules: Rules) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut lists: Vec<Vec<String>> = vec![Vec::new()];
    for _ in universe {
        for shorter in std::mem::take(&mut lists) {
            for word in universe.iter().map(|word| word.to_string()) {
                if !shorter.contains(&word) {
                    lists.push([&shorter[..], &[word]].concat());
                }
            }
        }
        for list in &lists {
            for &begin in universe {
                for &end in universe.iter().filter(|end| rules.allows(begin, end)) {
                    inputs.push(Input::new(begin.into(), end.into(), list.clone()));
                }
            }
        }
    }
    inputs
}

/// An input of at most `most_words` words (4 or more), whose ends differ.
pub fn random_input(random: &mut Random, most_words: usize) -> Input {
    loop {
        let words = random_words(random, most_words);
        let (begin, end) = (random.pick(&words).clone(), random.pick(&words).clone());
        let mut input = Input::new(begin, end, words);
        // Random ends are mostly adjacent or unconnected, which tests little.
        if !random.one_in(4) {
            let search = Search::new(&input, Rules::LeetCode);
            let deepest = search.levels.len() - 1;
            let depth =
                random.between(deepest.div_ceil(2), deepest).max(random.between(0, deepest));
            let level = &search.levels[depth];
            input.end = search.graph.words[*random.pick(level)].to_owned();
        }
        let mut words = input.words.to_vec();
        if !random.one_in(3) {
            words.retain(|word| *word != input.begin);
        }
        if random.one_in(12) {
            words.retain(|word| *word != input.end);
        }
        match random.below(8) {
            0 => words.sort(),
            1 => words.sort_by(|a, b| b.cmp(a)),
            2 => {}
            _ => random.shuffle(&mut words),
        }
        if input.begin != input.end && !words.is_empty() {
            return Input { words: words.into(), ..input };
        }
    }
}

/// At most `most_words` words of one length, possibly with repeats.
fn random_words(random: &mut Random, most_words: usize) -> Vec<String> {
    let count = random.between(most_words / 2, most_words);
    let mut alphabet = ALPHABET.to_vec();
    if !random.one_in(5) {
        random.shuffle(&mut alphabet);
    }
    alphabet.truncate(*random.pick(&[2, 3, 3, 4, 5, 6, 8, 26]));
    let letters = random.between(1, MAX_LETTERS);

    match random.below(5) {
        0..=2 => scattered_words(random, count, letters, &alphabet),
        3 => {
            let start = random.word(letters, &alphabet);
            let count = count.min(possible_words(letters, &alphabet).div_ceil(2));
            grow(random, start, count, &alphabet)
        }
        _ => ladder_among_look_alikes(random, count, letters, &alphabet),
    }
}

fn possible_words(letters: usize, alphabet: &[u8]) -> usize {
    alphabet.len().saturating_pow(letters as u32)
}

/// Sparse enough for long ladders, and dense enough for cycles. Half the time, letters that never
/// change pad them to the length asked for.
fn scattered_words(
    random: &mut Random,
    count: usize,
    letters: usize,
    alphabet: &[u8],
) -> Vec<String> {
    let room = count * random.between(2, 4);
    let has_room = |&letters: &usize| possible_words(letters, alphabet) >= room;
    let varying = (1..MAX_LETTERS).find(has_room).unwrap_or(MAX_LETTERS);
    let fixed = if random.one_in(2) { 0 } else { letters.saturating_sub(varying) };
    let padding = random.word(fixed, ALPHABET);
    let (before, after) = padding.split_at(random.between(0, padding.len()));
    (0..count).map(|_| [before, &random.word(varying, alphabet), after].concat()).collect()
}

fn ladder_among_look_alikes(
    random: &mut Random,
    count: usize,
    letters: usize,
    alphabet: &[u8],
) -> Vec<String> {
    let mut words = snake(random, count.div_ceil(2), letters, alphabet);
    while words.len() < count {
        let original = random.pick(&words).clone();
        words.push(look_alike(random, &original, alphabet));
    }
    words
}

/// A neighbour, or a word that a careless comparison takes for one.
fn look_alike(random: &mut Random, word: &str, alphabet: &[u8]) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    match random.below(5) {
        0 => letters.rotate_left(1),
        1 => letters.swap(random.below(word.len()), random.below(word.len())),
        2 => letters = random.mutate(word, alphabet).chars().collect(),
        _ => {}
    }
    random.mutate(&String::from_iter(letters), alphabet)
}
