//! The six standard shapes, and shapes meant to make an index quadratic.

use std::{env, fs};

use problem::{Input, Random, shapes};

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

pub const GROWING: [(&str, Build); 8] = [
    ("chain", shapes::chain),
    ("lattice", shapes::lattice),
    ("chain, half its letters fixed", half_fixed_chain),
    ("three families", families),
    ("two full cubes", sealed_cubes),
    ("two islands, 6 letters", |words| islands(words, 6)),
    ("two islands, 12 letters", |words| islands(words, 12)),
    ("two islands, 20 letters", |words| islands(words, 20)),
];

fn half_fixed_chain(words: usize) -> Input {
    let mut random = Random::new(1);
    let walk = shapes::snake(&mut random, words, 6, ALPHABET);
    shapes::along(&mut random, walk.iter().map(|letters| fill("______aaaaaa", letters)).collect())
}

/// The template with these letters in its blanks.
fn fill(template: &str, letters: &str) -> String {
    let mut letters = letters.chars();
    let fill_blank = |fixed| if fixed == '_' { letters.next() } else { Some(fixed) };
    template.chars().filter_map(fill_blank).collect()
}

fn islands(words: usize, letters: usize) -> Input {
    let mut random = Random::new(2);
    let [first, mut second] = [&ALPHABET[..13], &ALPHABET[13..]].map(|alphabet| {
        let start = random.word(letters, alphabet);
        shapes::grow(&mut random, start, words / 2, alphabet)
    });
    second.reverse();
    shapes::along(&mut random, [first, second].concat())
}

/// Two islands, each of three families that fix different positions, so that every position varies
/// and yet many words agree on half of them.
fn families(words: usize) -> Input {
    let mut random = Random::new(3);
    let [first, mut second] = [&ALPHABET[..13], &ALPHABET[13..]].map(|alphabet| {
        let shared = char::from(alphabet[0]).to_string();
        let families = ["______......", "......______", "_._._._._._."].map(|template| {
            let template = template.replace('.', &shared);
            let family = shapes::grow(&mut random, shared.repeat(6), words / 6, alphabet);
            family.iter().map(|letters| fill(&template, letters)).collect::<Vec<_>>()
        });
        families.concat()
    });
    second.reverse();
    shapes::along(&mut random, [first, second].concat())
}

/// Two complete four-letter cubes that no step joins, so that a search must exhaust one.
fn sealed_cubes(words: usize) -> Input {
    let side = (words as f64 / 2.0).powf(0.25).round() as usize;
    let cube = |padding: &'static str| {
        (0..side.pow(4)).map(move |number| {
            let letters = (0..4).map(|place| char::from(ALPHABET[number / side.pow(place) % side]));
            String::from_iter(letters) + padding
        })
    };
    shapes::along(&mut Random::new(4), cube("aa").chain(cube("bb")).collect())
}
