//! Very wide levels. A shortest ladder uses one word of a level, so these put that word wherever a
//! cap on a queue, a level or a list of neighbours would lose it.

use problem::{ALPHABET, Input, Random, differences, shapes, with_letter};

use super::walks::{opposite, walk, without_shortcuts};

const HUB: &str = "mmmmmmmmmm";

#[derive(Clone, Copy)]
pub enum Exit {
    First,
    Middle,
    Last,
}

fn all_neighbours(hub: &str) -> Vec<String> {
    let words = (0..hub.len()).flat_map(|position| {
        ALPHABET.iter().map(move |&letter| with_letter(hub, position, letter))
    });
    words.filter(|word| word != hub).collect()
}

/// All of the hub's neighbours, then words two steps from it, none of which touches `way_out`.
fn fan(random: &mut Random, hub: &str, words: usize, way_out: &[String]) -> Vec<String> {
    let mut fan = all_neighbours(hub);
    let draw = || loop {
        let once = random.mutate(hub, ALPHABET);
        let word = random.mutate(&once, ALPHABET);
        if differences(&word, hub) == 2
            && way_out
                .iter()
                .all(|other| differences(&word, other) > 1 || differences(other, hub) == 1)
        {
            return word;
        }
    };
    fan.extend(shapes::distinct(words - fan.len(), draw));
    fan
}

/// The exit has its place both in the list and in the order of substitution.
pub fn level(exit: Exit) -> Input {
    let (positions, letter, size) = match exit {
        Exit::First => ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], "a", 5_000),
        Exit::Middle => ([2, 4, 0, 1, 3, 5, 6, 7, 8, 9], "p", 2_000),
        Exit::Last => ([9, 8, 7, 6, 5, 4, 3, 2, 1, 0], "z", 5_000),
    };
    let mut random = Random::new(exit as u64);
    let far = letter.repeat(10);
    // The exit's letters are changed again, so it looks no closer to the end than its level does.
    let end = opposite(&mut random, &far);
    let ladder = [walk(HUB, &far, positions), walk(&far, &end, positions)].concat();
    let mut words = fan(&mut random, HUB, size + 1 - ladder.len(), &ladder);
    words.retain(|word| differences(word, &ladder[1]) > 1);
    random.shuffle(&mut words);
    words.push(HUB.into());
    let at = match exit {
        Exit::First => 0,
        Exit::Middle => words.len() / 2,
        Exit::Last => words.len(),
    };
    words.splice(at..at, ladder);
    Input::new(HUB.into(), end, words)
}

pub fn both_ends() -> Input {
    let mut random = Random::new(3);
    let end = opposite(&mut random, HUB);
    let middle: String = end.chars().map(|last| if last == 'z' { 'y' } else { 'z' }).collect();
    let ladder = [walk(HUB, &middle, (0..10).rev()), walk(&middle, &end, (0..10).rev())].concat();
    let between = &ladder[..ladder.len() - 1];
    let fans = [HUB, &end].map(|hub| fan(&mut random, hub, 1_400, between)).concat();
    shapes::along(&mut random, [vec![HUB.into()], fans, ladder].concat())
}

pub fn stages() -> Input {
    const STAGES: usize = 10;
    without_shortcuts(|random| {
        let mut words = vec![HUB.to_owned()];
        let mut positions: Vec<usize> = (0..10).collect();
        for _ in 0..STAGES {
            let hub = words[words.len() - 1].clone();
            // Leaving a hub by the positions that led to it would let a ladder go round it.
            let arrival = [positions[8], positions[9]];
            while arrival.contains(&positions[0]) || arrival.contains(&positions[1]) {
                random.shuffle(&mut positions);
            }
            let way_on = walk(&hub, &opposite(random, &hub), positions.clone());
            words.extend(
                all_neighbours(&hub).into_iter().filter(|word| differences(word, &way_on[1]) > 1),
            );
            words.extend(way_on);
        }
        (shapes::along(random, words), 10 * STAGES + 1)
    })
}
