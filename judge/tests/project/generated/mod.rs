//! The seeded generators behind the cases that are too large or too intricate to write by hand.
//!
//! To rewrite the files, set `LADDER_REGENERATE=1` and run
//! `cargo test -p word-ladder-tests --test project generated -- --ignored`.

mod bounds_of_all;
mod capacities;
mod collisions;
mod detours;
mod forks;
mod packings;
mod walks;
mod wide;

use std::path::Path;
use std::{env, fs};

use problem::case::{Case, Suite, to_yaml};
use problem::{ALPHABET, Input, LANGUAGE_WORDS, Question, Random, Rules, shapes};

use crate::support::{in_checkout, shipped};

/// A file's name, and its cases with their descriptions.
type File = (&'static str, Vec<(String, Input)>);

fn files() -> Vec<File> {
    let mut files = files_of_one_case();
    let every_letter = (2..=10).map(|letters| {
        let description = format!(
            "The only ladder puts every letter at every position of {letters}-letter words."
        );
        (description, walks::every_letter(letters))
    });
    files.push(("traps/every-letter", every_letter.collect()));
    let close_rivals = detours::close_rivals().into_iter().map(|input| {
        ("One shortest ladder, and another way that is a single word longer.".into(), input)
    });
    files.push(("traps/close-rivals", close_rivals.collect()));
    let language_words = LANGUAGE_WORDS.map(|row| {
        let description = "The only ladder goes through words that programming languages use.";
        (description.to_owned(), walks::through(&Vec::from_iter(row.split(' '))))
    });
    files.push(("traps/language-words", language_words.into()));
    let packings = packings::ladders().into_iter().map(|input| {
        let description = format!(
            "The only ladder holds {}-letter words that collide when packed into an integer.",
            input.begin.len()
        );
        (description, input)
    });
    files.push(("large/packing-collisions", packings.collect()));
    files
}

fn files_of_one_case() -> Vec<File> {
    let one = |name, description: &str, input| (name, vec![(description.to_owned(), input)]);
    vec![
        one(
            "traps/lure-from-begin",
            "The way that heads straight for the end is one word longer than the way that first \
             moves off.",
            detours::lure(false),
        ),
        one(
            "traps/far-detour",
            "The ends are close, and the only ladder gets as far from both as a word can.",
            detours::far_detour(),
        ),
        one(
            "traps/lure-from-end",
            "The same lure, for a search that starts at the end.",
            detours::lure(true),
        ),
        one(
            "large/hash-collisions",
            "The only ladder holds pairs of words that common 32-bit and modular hashes \
             confuse.",
            collisions::ladder(),
        ),
        one(
            "large/chain",
            "The longest ladder there can be, of 5,001 words.",
            shapes::chain(5_000),
        ),
        one(
            "large/chain-backwards",
            "A ladder listed from its end, of words that differ only in their last five \
             letters.",
            walks::backwards_chain(),
        ),
        one(
            "large/chain-broken",
            "Two long chains, with the one word that would join them missing.",
            walks::broken_chain(),
        ),
        one(
            "large/diamonds",
            "A hundred forks in a row, each of which doubles the number of shortest ladders.",
            walks::diamonds(),
        ),
        one(
            "large/dead-end-diamonds",
            "One thin ladder, and at each end forty forks in a row that lead nowhere.",
            forks::dead_end_diamonds(),
        ),
        one(
            "large/many-ladders",
            "3,072 shortest ladders, which hold 98,304 words between them.",
            forks::many_ladders(),
        ),
        one(
            "large/tangle",
            "500 words in which many shortest ladders cross, among longer ones and steps within \
             a level.",
            forks::tangle(),
        ),
        one(
            "large/wide-level-first",
            "One level holds nearly every word, and only the first of them leads on.",
            wide::level(wide::Exit::First),
        ),
        one(
            "large/wide-level-middle",
            "One level holds most of the words, and only one in its middle leads on.",
            wide::level(wide::Exit::Middle),
        ),
        one(
            "large/wide-level-last",
            "One level holds nearly every word, and only the last of them leads on.",
            wide::level(wide::Exit::Last),
        ),
        one(
            "large/wide-at-both-ends",
            "A very wide level at each end, joined by a single ladder.",
            wide::both_ends(),
        ),
        one(
            "large/wide-levels-in-a-row",
            "Ten wide levels, in each of which any word that is dropped may be the one that \
             leads on.",
            wide::stages(),
        ),
        one(
            "large/lattice",
            "A full lattice of ten-letter words, with millions of shortest ladders.",
            shapes::lattice(4_096),
        ),
        one(
            "large/lattices-apart",
            "Each end is in a lattice of its own, so every word is searched for no ladder.",
            lattices_apart(),
        ),
        one("large/dense", "5,000 of the 17,576 three-letter words.", shapes::dense(5_000)),
        one(
            "large/dense-with-a-tail",
            "Nearly the most edges that 5,000 words can have, and a thin way out to the end.",
            capacities::most_edges(5_000, 10),
        ),
        one(
            "large/most-patterns",
            "Nearly the most wildcard patterns, prefixes and suffixes that 5,000 words can have.",
            capacities::most_patterns(5_000, 10),
        ),
        one(
            "large/fullest-level",
            "One level holds nearly the most words that a level or a queue can.",
            capacities::fullest_level(5_000, 10),
        ),
        one(
            "large/islands",
            "Two groups of 2,500 four-letter words, and no ladder between them.",
            shapes::islands(5_000),
        ),
        one(
            "large/english-like",
            "Five-letter words that cluster as English ones do, from one edge to the other.",
            shapes::far_ends(shapes::english_like(5_000)),
        ),
        one(
            "bounds-of-all/longest-ladder",
            "The only ladder needs every one of the 500 words.",
            bounds_of_all::longest_ladder(),
        ),
        one(
            "bounds-of-all/widest-level",
            "Every one of the 500 words is on a shortest ladder, and 456 of them are on one \
             level.",
            bounds_of_all::widest_level(),
        ),
        one(
            "bounds-of-all/most-parents",
            "A shortest ladder reaches the end from each of the 125 neighbours that a word can \
             have.",
            bounds_of_all::most_parents(),
        ),
        one(
            "bounds-of-all/most-children",
            "A shortest ladder leaves the begin word for each of the 125 neighbours that a word \
             can have.",
            bounds_of_all::most_children(),
        ),
        one(
            "bounds-of-all/most-ladders",
            "14,280 shortest ladders, which hold 99,960 words between them.",
            bounds_of_all::most_ladders(),
        ),
        one(
            "bounds-of-all/most-edges",
            "Nearly the most edges that 500 words can have, and a thin way out to the end.",
            capacities::most_edges(500, 5),
        ),
        one(
            "bounds-of-all/most-patterns",
            "Nearly the most wildcard patterns, prefixes and suffixes that 500 words can have.",
            capacities::most_patterns(500, 5),
        ),
        one(
            "bounds-of-all/fullest-level",
            "One level holds nearly the most words that a level or a queue can.",
            capacities::fullest_level(500, 5),
        ),
    ]
}

fn lattices_apart() -> Input {
    let near = shapes::lattice(1_024);
    let far = near.map_words(|word| {
        word.bytes()
            .map(|letter| char::from(ALPHABET[usize::from(letter - b'a' + 13) % 26]))
            .collect()
    });
    let mut words = [&near.words[..], &far.words[..]].concat();
    Random::new(1).shuffle(&mut words);
    Input::new(near.begin, far.end, words)
}

#[test]
#[ignore = "slow"]
fn committed_files_match_their_generators() {
    for (name, cases) in files() {
        let documents = cases.into_iter().map(|(description, input)| {
            assert!(Question::Length.is_within_bounds(&input), "{name}");
            to_yaml(&Case {
                description: Some(description),
                ..Case::made_up(name, input, Rules::LeetCode)
            })
        });
        let documents: Vec<String> = documents.collect();
        assert_is_committed(&format!("cases/{name}.yaml"), &documents.join("---\n"));
    }
}

#[test]
#[ignore = "slow"]
fn the_stress_tests_files_match_their_generators() {
    for (name, inputs) in
        [("small-traps", small_traps()), ("colliding-patterns", collisions::patterns())]
    {
        let mut text = String::new();
        for input in inputs {
            let words: Vec<&str> = input.all_words().map(String::as_str).collect();
            text += &(words.join(" ") + "\n");
        }
        assert_is_committed(&format!("judge/problem/generated/{name}.txt"), &text);
    }
}

/// The cases that the stress test pads. Those of `edges` on the begin and end words count as traps.
fn small_traps() -> Vec<Input> {
    let kinds = ["traps/", "no-path/", "edges/adjacent", "edges/begin-listed", "edges/ties"];
    let walks = ["traps/every-letter/", "traps/language-words/"];
    let is_among = |case: &Case, names: &[&str]| names.iter().any(|one| case.name.starts_with(one));
    let suite = Suite::built_in_and(shipped::cases(), Path::new("no directory of the user's"));
    let traps = suite.cases().filter(|case| is_among(case, &kinds) && !is_among(case, &walks));
    traps.filter(|case| case.input.words.len() <= 50).map(|case| case.input.clone()).collect()
}

fn assert_is_committed(file: &str, body: &str) {
    let text = format!("# Generated by judge/tests/project/generated.\n{body}");
    let path = in_checkout(file);
    if env::var_os("LADDER_REGENERATE").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, &text).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == text, "{file} differs from its generator");
}
