//! The small inputs that a failing solution is asked.

use problem::{ALPHABET, Input, Random, Rules, stress, with_letter};

use crate::known_bugs::positions;

const RANDOM_PROBES: usize = 150;
/// The longest of the bare ladders in the survey.
const LONGEST_BARE_LADDER: usize = 12;
const RANDOM_PROBES_FOR_A_CRASH: usize = 24;
/// A list this short can be taken apart word by word.
pub const SHORT_LIST: usize = 16;
/// Shrinking leaves longer words than this only if their length matters.
pub const SHORT_WORD: usize = 5;

/// What known bugs are fitted to, and what tries to refute a claim about every input.
pub fn survey(rules: Rules) -> Vec<Input> {
    let mut inputs: Vec<Input> = (2..=LONGEST_BARE_LADDER).map(bare_ladder).collect();
    for &letter in ALPHABET {
        inputs.extend([true, false].map(|is_brought_in| needing_letter(letter, is_brought_in)));
    }
    inputs.extend(positions().map(|(letters, position)| needing_position(letters, position)));
    inputs.extend(panel(rules));
    inputs.push(forks());
    // Pairs that a careless comparison takes for neighbours, or that a careless change reaches.
    let pairs = "ab ba,aa bb,za zb,aa zb,aa ab,aa ba,ab bb,abc bcd,abc cad,abc add,abc ddc,abc dbd";
    for (from, to) in pairs.split(',').filter_map(|pair| pair.split_once(' ')) {
        inputs.push(step(from, to));
    }
    let mut random = Random::new(0);
    for index in 0..RANDOM_PROBES {
        inputs.push(stress::random_input(&mut random, 4 + index / 8));
    }
    inputs
}

/// The same for a crash, with the most varied inputs first, since the budget may end before they do.
pub fn short_survey(rules: Rules) -> Vec<Input> {
    let mut random = Random::new(0);
    let random = (0..RANDOM_PROBES_FOR_A_CRASH).map(|_| stress::random_input(&mut random, 8));
    panel(rules).into_iter().chain(random).collect()
}

/// A few plain shapes, each with the begin word listed and not.
pub fn panel(rules: Rules) -> Vec<Input> {
    let shapes = [
        ("cd", "ce", "ce"),
        ("cde", "fgh", "fde fge fgh"),
        ("cd", "ef", "ef"),
        ("cde", "fge", "fde cdh"),
        ("c", "d", "e d"),
        ("c", "d", "e f"),
        ("cde", "fge", "cge fde fge"),
        ("cde", "hij", "cdf cgf cge hij"),
        ("cde", "cdf", "cdg cge cdf"),
        ("cde", "hij", "cdf"),
        ("cde", "hij", "hij hik"),
        ("cde", "hij", "hik cdf hij"),
        ("c", "z", "z"),
        ("x", "y", "z"),
        ("zyx", "zyb", "zyb"),
        ("cd", "cd", "ce"),
        ("cde", "cde", "fgh cgh"),
    ];
    let mut inputs = Vec::new();
    for (begin, end, words) in shapes {
        if rules.allows(begin, end) {
            inputs.push(Input::of(begin, end, words));
            inputs.push(Input::of(begin, end, &format!("{begin} {words}")));
        }
    }
    inputs
}

/// Asks whether the solution takes these two words for neighbours.
pub fn step(from: &str, to: &str) -> Input {
    Input::of(from, to, to)
}

/// One step, which brings the letter in or takes it out. A search from the end word needs the latter.
pub fn needing_letter(letter: u8, is_brought_in: bool) -> Input {
    let (other, word) = (if letter == b'b' { "cad" } else { "cbd" }, with_letter("cbd", 1, letter));
    if is_brought_in { step(other, &word) } else { step(&word, other) }
}

/// The same list, with a new end word that is no one's neighbour. Words of one letter are all
/// neighbours, so they get a second letter.
pub fn with_end_out_of_reach(input: &Input) -> Input {
    let input = input.map_words(|word| format!("{word:m<2}"));
    let is_unused = |letter: &char| input.all_words().all(|word| !word.contains(*letter));
    let end = ('a'..='y').rfind(is_unused).unwrap_or('z').to_string().repeat(input.letters());
    let words = input.words.iter().chain([&end]).cloned().collect();
    Input::new(input.begin, end, words)
}

/// The same input with other letters, which changes no ladder.
pub fn renamings(input: &Input) -> [Input; 2] {
    let renamed = |new: fn(u8) -> u8| {
        input.map_words(|word| {
            word.bytes().map(|letter| char::from(b'a' + new(letter - b'a'))).collect()
        })
    };
    [renamed(|letter| 25 - letter), renamed(|letter| (letter + 7) % 26)]
}

/// The same input in each order of its list, its positions and the alphabet. Between them, they put
/// each neighbour of a word first, however a solution finds those.
pub fn respellings(input: &Input) -> Vec<Input> {
    let [with_alphabet_reversed, _] = renamings(input);
    let mut all = Vec::new();
    for renamed in [input.clone(), with_alphabet_reversed] {
        for spelt in [renamed.map_words(|word| word.chars().rev().collect()), renamed] {
            all.push(spelt.with_words(spelt.words.iter().rev().cloned().collect()));
            all.push(spelt);
        }
    }
    all
}

pub fn needing_position(letters: usize, position: usize) -> Input {
    let begin = &"cdefghijkl"[..letters];
    step(begin, &with_letter(begin, position, b'b'))
}

/// A ladder of this many words, at most 100, in order and with no other words.
pub fn bare_ladder(length: usize) -> Input {
    let word = |steps: usize| -> String {
        (0..4).map(|position| char::from(b'a' + ((steps + 3 - position) / 4) as u8)).collect()
    };
    Input::new(word(0), word(length - 1), (1..length).map(word).collect())
}

/// One ladder of three words, each of which has a dead end that comes before it and one after.
pub fn forks() -> Input {
    Input::of("mmmm", "mnnm", "ammm bnmm cnnm mnmm mnnm mmmz mnmy mnnx")
}

/// Two ladders that differ in their middle word.
pub fn square() -> Input {
    Input::of("aa", "bb", "ab ba bb")
}

/// More of the same, in each of which one middle word comes first by position, by letter and in the
/// list.
pub fn squares() -> Vec<Input> {
    let square = |letters: &[u8]| {
        let [a, b, c] = [0, 1, 2].map(|at| char::from(letters[at]));
        Input::of(&format!("{b}{b}"), &format!("{a}{c}"), &format!("{a}{b} {b}{c} {a}{c}"))
    };
    ALPHABET.chunks_exact(3).map(square).collect()
}

/// Two longer ladders that share only their ends.
pub fn side_by_side() -> Input {
    Input::of("aaa", "bbb", "baa bba aab abb bbb")
}

/// Words that are all neighbours, and so have trillions of paths, and an end word that is not.
pub fn clique() -> Input {
    Input::of("aa", "zz", "ab ac ad ae af ag ah ai aj ak al am an ao ap aq zz")
}

/// A row of up to 30 diamonds, each of which doubles the number of paths. None leads to the end word.
pub fn diamonds(count: usize) -> Input {
    let (mut words, mut corner) = (vec!["zzzz".to_owned()], "aaaa".to_owned());
    for diamond in 0..count {
        let (at, letter) = (diamond % 2 * 2, ALPHABET[diamond / 2 + 1]);
        let sides = [at, at + 1].map(|position| with_letter(&corner, position, letter));
        corner = with_letter(&sides[0], at + 1, letter);
        words.extend(sides);
        words.push(corner.clone());
    }
    Input::new("aaaa".into(), "zzzz".into(), words)
}

#[cfg(test)]
mod tests {
    use problem::Search;

    use super::*;

    #[test]
    fn the_shapes_are_what_explanations_say() {
        for length in [2, 5, LONGEST_BARE_LADDER, 100] {
            assert_eq!(bare_ladder(length).answer(Rules::LeetCode), length);
        }
        let mut diamonds = diamonds(30);
        assert_eq!((diamonds.answer(Rules::LeetCode), diamonds.words.len()), (0, 91));
        diamonds.end = diamonds.words[90].clone();
        assert_eq!(Search::new(&diamonds, Rules::LeetCode).count_ladders(), 1 << 30);
    }
}
