//! Long thin graphs, in which every word is needed.

use problem::{ALPHABET, Input, Random, Rules, differences, shapes, with_letter};

/// The words met in going from one word to another, a position at a time, without the first.
pub fn walk(from: &str, to: &str, positions: impl IntoIterator<Item = usize>) -> Vec<String> {
    let mut word = from.to_owned();
    let differing = positions
        .into_iter()
        .filter(|&position| from.as_bytes()[position] != to.as_bytes()[position]);
    let steps = differing.map(|position| {
        word = with_letter(&word, position, to.as_bytes()[position]);
        word.clone()
    });
    steps.collect()
}

/// A word that differs from this one at every position.
pub fn opposite(random: &mut Random, word: &str) -> String {
    word.bytes()
        .map(|letter| {
            char::from(ALPHABET[(usize::from(letter - b'a') + random.between(1, 25)) % 26])
        })
        .collect()
}

/// The first seed's input whose answer is the length that its builder meant.
pub fn without_shortcuts(build: impl Fn(&mut Random) -> (Input, usize)) -> Input {
    let mut inputs = (0..1_000).map(|seed| build(&mut Random::new(seed)));
    inputs.find(|(input, length)| input.answer(Rules::LeetCode) == *length).unwrap().0
}

/// Each round changes every position once, in a random order, so words two steps apart are near
/// misses at every pair of positions. The longest words go through the alphabet twice, so that each
/// letter is also brought in by a search from the end.
pub fn every_letter(letters: usize) -> Input {
    without_shortcuts(|random| {
        let mut rounds: Vec<String> = Vec::new();
        for _ in 0..if letters == 10 { 2 } else { 1 } {
            let mut columns = vec![ALPHABET.to_vec(); letters];
            columns.iter_mut().for_each(|column| random.shuffle(column));
            rounds.extend((0..26).map(|round| {
                columns.iter().map(|column| char::from(column[round])).collect::<String>()
            }));
        }
        let mut words = vec![rounds[0].clone()];
        let mut order: Vec<usize> = (0..letters).collect();
        for pair in rounds.windows(2) {
            let last = order[letters - 1];
            while order[0] == last || order[letters - 1] == last && letters > 2 {
                random.shuffle(&mut order);
            }
            words.extend(walk(&pair[0], &pair[1], order.clone()));
        }
        (shapes::along(random, words), (rounds.len() - 1) * letters + 1)
    })
}

/// The shared start makes every comparison of two words slow.
pub fn backwards_chain() -> Input {
    let endings = shapes::snake(&mut Random::new(1), 5_000, 5, ALPHABET);
    let words: Vec<String> = endings.iter().rev().map(|ending| format!("cross{ending}")).collect();
    Input::new(words[words.len() - 1].clone(), words[0].clone(), words)
}

pub fn broken_chain() -> Input {
    let mut random = Random::new(2);
    let mut words = shapes::snake(&mut random, 5_002, 5, ALPHABET);
    words.remove(3_000);
    shapes::along(&mut random, words)
}

/// Each fork changes two positions, in either order.
pub fn diamonds() -> Input {
    const FORKS: usize = 100;
    without_shortcuts(|random| {
        let mut words = vec![random.word(10, ALPHABET)];
        for fork in 0..FORKS {
            let from = words[words.len() - 1].clone();
            let (to, first) = (opposite(random, &from), 2 * fork % 10);
            words.extend(walk(&from, &to, [first + 1]));
            words.extend(walk(&from, &to, [first, first + 1]));
        }
        (shapes::along(random, words), 2 * FORKS + 1)
    })
}

/// The only ladder begins with the first of these words, visits them all, and ends with the last.
pub fn through(stops: &[&str]) -> Input {
    through_arranged(stops, |random, between| random.shuffle(between))
}

/// As [`through`], with the stops in the order given.
pub fn through_in_order(stops: &[&str]) -> Input {
    through_arranged(stops, |_, _| {})
}

fn through_arranged(stops: &[&str], arrange: fn(&mut Random, &mut [&str])) -> Input {
    let (&end, stops) = stops.split_last().unwrap();
    let attempt = |seed| {
        let mut random = Random::new(seed);
        let mut ahead = stops[1..].to_vec();
        arrange(&mut random, &mut ahead);
        ahead.push(end);
        let mut ladder = vec![stops[0].to_owned()];
        while !ahead.is_empty() {
            // A stop that is one letter from here would be a shortcut if it were left for later.
            let here = ladder.last().unwrap();
            let next = ahead.iter().position(|stop| differences(here, stop) == 1).unwrap_or(0);
            let stop = ahead.remove(next);
            ladder = (0..50).find_map(|_| extended(&mut random, &ladder, stop, &ahead))?;
        }
        (ladder.last().unwrap() == end).then(|| shapes::along(&mut random, ladder))
    };
    (0..1_000).find_map(attempt).unwrap()
}

/// The ladder with a random way to `stop` added, unless that way makes a shortcut.
fn extended(
    random: &mut Random,
    ladder: &[String],
    stop: &str,
    ahead: &[&str],
) -> Option<Vec<String>> {
    let here = ladder.last().unwrap();
    let mut positions: Vec<usize> = (0..stop.len()).collect();
    random.shuffle(&mut positions);
    let side_step = random.mutate(here, ALPHABET);
    let waypoint = if random.one_in(2) { &side_step } else { here };
    let way = [walk(here, waypoint, positions.clone()), walk(waypoint, stop, positions)].concat();

    let mut ladder = ladder.to_vec();
    for word in way {
        let touches = |other: &str| differences(other, &word) <= 1;
        let touches_earlier = ladder[..ladder.len() - 1].iter().any(|earlier| touches(earlier));
        if touches_earlier || (word != stop && ahead.iter().any(|later| touches(later))) {
            return None;
        }
        ladder.push(word);
    }
    Some(ladder)
}
