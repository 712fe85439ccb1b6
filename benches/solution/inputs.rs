//! The six standard shapes, and shapes meant to make an index quadratic.

use std::{env, fs};

use word_ladder::internal::{Input, Random, shapes};

const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
const KNUTHS_LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/knuth/sgb-words.txt");

pub fn six_shapes() -> [(String, Input); 6] {
    let (source, english) = english();
    [
        (format!("{source}, near ends"), shapes::near_ends(english.clone())),
        (format!("{source}, far ends"), shapes::far_ends(english)),
        ("chain".into(), shapes::chain(5_000)),
        ("two islands".into(), shapes::islands(5_000)),
        ("dense".into(), shapes::dense(5_000)),
        ("lattice".into(), shapes::lattice(4_096)),
    ]
}

fn english() -> (&'static str, Vec<String>) {
    let text = match env::var_os("LADDER_WORDS") {
        Some(path) => Some(fs::read_to_string(path).expect("LADDER_WORDS names a readable file")),
        None => fs::read_to_string(KNUTHS_LIST).ok(),
    };
    match text {
        Some(text) => ("English", text.split_whitespace().map(String::from).collect()),
        None => ("generated stand-in", shapes::english_like(5_000)),
    }
}

type Build = fn(usize) -> Input;

pub const GROWING: [(&str, Build); 9] = [
    ("chain", shapes::chain),
    ("lattice", shapes::lattice),
    ("two islands, 6 letters", islands),
    ("chain, shared half", |words| chain(words, "______aaaaaa")),
    ("chain, every other shared", |words| chain(words, "_a_a_a_a_a_a")),
    ("three families", families),
    ("full cube, end out of reach", sealed_cube),
    ("chain, 12 letters", |words| chain(words, &"_".repeat(12))),
    ("chain, 20 letters", |words| chain(words, &"_".repeat(20))),
];

/// A chain that changes only the template's blanks.
fn chain(words: usize, template: &str) -> Input {
    let mut random = Random::new(1);
    let walk = shapes::snake(&mut random, words, template.matches('_').count(), ALPHABET);
    shapes::along(&mut random, walk.iter().map(|letters| fill(template, letters)).collect())
}

fn fill(template: &str, letters: &str) -> String {
    let mut letters = letters.chars();
    let fill_blank = |fixed| if fixed == '_' { letters.next() } else { Some(fixed) };
    template.chars().filter_map(fill_blank).collect()
}

fn islands(words: usize) -> Input {
    let mut random = Random::new(2);
    let [first, mut second] = [&ALPHABET[..13], &ALPHABET[13..]].map(|alphabet| {
        let start = random.word(6, alphabet);
        shapes::grow(&mut random, start, words / 2, alphabet)
    });
    second.reverse();
    shapes::along(&mut random, [first, second].concat())
}

/// Two islands, each of three families that fix different positions, so that every position varies
/// and yet many words agree on half of them.
fn families(words: usize) -> Input {
    let mut random = Random::new(3);
    let [first, mut second] = [("a", &ALPHABET[..13]), ("n", &ALPHABET[13..])].map(|island| {
        let (shared, alphabet) = island;
        let families = ["______......", "......______", "_._._._._._."].map(|template| {
            let template = template.replace('.', shared);
            let family = shapes::grow(&mut random, shared.repeat(6), words / 6, alphabet);
            family.iter().map(|letters| fill(&template, letters)).collect::<Vec<_>>()
        });
        families.concat()
    });
    second.reverse();
    shapes::along(&mut random, [first, second].concat())
}

/// Two complete four-letter cubes that no step joins, so that a search must exhaust one.
fn sealed_cube(words: usize) -> Input {
    let side = (words as f64 / 2.0).powf(0.25).round() as usize;
    let cube = |padding: &'static str| {
        (0..side.pow(4)).map(move |number| {
            let letters = (0..4).map(|place| char::from(ALPHABET[number / side.pow(place) % side]));
            String::from_iter(letters) + padding
        })
    };
    shapes::along(&mut Random::new(4), cube("aa").chain(cube("bb")).collect())
}
