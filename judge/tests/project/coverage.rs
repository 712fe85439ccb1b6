//! The built-in cases have the structure that the docs claim for them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::Path;

use problem::case::{Case, Suite};
use problem::{
    ALPHABET, Input, LANGUAGE_WORDS, Question, Rules, Search, differences, stress, with_letter,
};

fn built_in() -> Vec<Case> {
    let suite = Suite::built_in_and(
        crate::support::shipped::cases(),
        Path::new("no directory of the user's"),
    );
    assert_eq!(suite.errors().count(), 0);
    suite.cases().cloned().collect()
}

#[test]
fn all_are_described_and_within_bounds() {
    let cases = built_in();
    assert!(cases.len() >= 100);
    for case in cases {
        let asked = case.translated(Question::Length, Rules::LeetCode).unwrap();
        assert!(
            case.description.is_some() && Question::Length.is_within_bounds(&asked.input),
            "{}",
            case.name
        );
    }
}

#[test]
fn an_only_ladder_needs_every_letter_at_every_position_in_both_directions() {
    let (mut brought_in, mut taken_out, mut positions) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    for case in built_in() {
        let search = Search::new(&case.input, case.rules);
        for step in search
            .ladder()
            .windows(2)
            .filter(|_| case.input.words.len() < 600 && search.count_ladders() == 1)
        {
            let (position, (old, new)) = step[0]
                .chars()
                .zip(step[1].chars())
                .enumerate()
                .find(|(_, (old, new))| old != new)
                .unwrap();
            taken_out.insert((position, old));
            brought_in.insert((position, new));
            positions.insert((case.input.letters(), position));
        }
    }
    assert_eq!(
        (brought_in.len(), taken_out.len(), positions.len()),
        (26 * 10, 26 * 10, (1..=10).sum())
    );
}

#[test]
fn ends_and_needed_words_stand_first_last_and_in_the_middle() {
    let mut seen = HashSet::new();
    for case in built_in().iter().filter(|case| (3..50).contains(&case.input.words.len())) {
        let search = Search::new(&case.input, case.rules);
        let ladder = search.ladder();
        for (index, word) in
            case.input.words.iter().enumerate().filter(|_| search.count_ladders() == 1)
        {
            let role = ladder
                .iter()
                .position(|rung| rung == word)
                .map(|rung| (rung == 0, rung + 1 == ladder.len()));
            seen.extend(role.map(|role| (role, index == 0, index + 1 == case.input.words.len())));
        }
    }
    assert_eq!(seen.len(), 3 * 3);
}

#[test]
fn the_bounds_are_reached() {
    let cases = built_in();
    let searches: Vec<_> = cases.iter().map(|case| Search::new(&case.input, case.rules)).collect();
    assert!(searches.iter().any(|search| search.length() == 5_001));
    assert!(searches.iter().any(|search| search.count_ladders() == 1
        && search.levels.iter().any(|level| level.len() > 4_500)));
    assert!(searches.iter().any(|search| search.count_ladders() == u64::MAX));
    assert!(searches.iter().any(|search| search.length() == 0 && search.reached() >= 2_500));
    assert!(searches.iter().any(|search| search.steps() > 100_000));
}

/// The sizes that a solution may allocate for: edges, patterns, prefixes, suffixes and a level.
fn sizes(case: &Case) -> [usize; 5] {
    let words: HashSet<&String> = case.input.words.iter().chain([&case.input.begin]).collect();
    let mut buckets = HashMap::new();
    let (mut prefixes, mut suffixes) = (HashSet::new(), HashSet::new());
    for word in words {
        for position in 0..word.len() {
            *buckets.entry((&word[..position], &word[position + 1..])).or_insert(0) += 1;
            prefixes.insert(&word[..=position]);
            suffixes.insert(&word[position..]);
        }
    }
    let edges = buckets.values().map(|size| size * (size - 1)).sum();
    let widest = Search::new(&case.input, case.rules).levels.iter().map(Vec::len).max().unwrap();
    [edges, buckets.len(), prefixes.len(), suffixes.len(), widest]
}

#[test]
fn each_size_comes_within_one_per_cent_of_the_most_that_the_bounds_allow() {
    let bounds = [
        (Question::Length, [277_850, 50_010, 40_710, 40_710, 4_977]),
        (Question::All, [21_550, 2_505, 2_030, 2_030, 495]),
    ];
    for (question, bounds) in bounds {
        let mut cases = built_in();
        cases.retain(|case| case.serves(question));
        let sizes: Vec<_> = cases.iter().map(sizes).collect();
        for (index, bound) in bounds.into_iter().enumerate() {
            let most = sizes.iter().map(|sizes| sizes[index]).max().unwrap();
            assert!((bound * 99 / 100..=bound).contains(&most), "{most} of {bound}");
        }
    }
}

/// The answer of a BFS that knows the listed words by one key, and the visited words by another.
fn length_by_keys(
    input: &Input,
    listed_as: &dyn Fn(&str) -> u128,
    visited_as: &dyn Fn(&str) -> u128,
) -> usize {
    let listed: HashSet<u128> = input.words.iter().map(|word| listed_as(word)).collect();
    let mut visited = HashSet::from([visited_as(&input.begin)]);
    let mut queue = VecDeque::from([(input.begin.clone(), 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if word == input.end {
            return length;
        }
        for position in 0..word.len() {
            for next in ALPHABET.iter().map(|&letter| with_letter(&word, position, letter)) {
                if listed.contains(&listed_as(&next)) && visited.insert(visited_as(&next)) {
                    queue.push_back((next, length + 1));
                }
            }
        }
    }
    0
}

#[test]
fn each_common_packing_fails_at_the_first_length_that_has_a_collision() {
    let mut cases = built_in();
    cases.retain(|case| case.name.starts_with("large/packing-collisions/"));
    let pack = |word: &str, base: u128, a: u8, is_reversed: bool| {
        let push = |packed, letter| packed * base + u128::from(letter - b'a' + a);
        if is_reversed { word.bytes().rev().fold(0, push) } else { word.bytes().fold(0, push) }
    };
    let exact = |word: &str| pack(word, 26, 0, false);
    for (base, bits, letters) in [
        (26, 32, 7),
        (27, 32, 7),
        (31, 32, 7),
        (32, 32, 7),
        (64, 32, 6),
        (128, 32, 5),
        (131, 32, 6),
        (256, 32, 5),
        (128, 64, 10),
        (256, 64, 9),
    ] {
        let case = cases.iter().find(|case| case.input.letters() == letters).unwrap();
        assert_eq!(length_by_keys(&case.input, &exact, &exact), case.expected);
        for (a, is_reversed) in [0, 1, b'a'].into_iter().flat_map(|a| [(a, false), (a, true)]) {
            let key = |word: &str| pack(word, base, a, is_reversed) % (1 << bits);
            let answers = [
                length_by_keys(&case.input, &key, &key),
                length_by_keys(&case.input, &key, &exact),
                length_by_keys(&case.input, &exact, &key),
            ];
            assert!(!answers.contains(&case.expected), "base {base} in {bits} bits");
        }
    }
}

/// The cases that serve the question `all`.
fn for_all_ladders() -> Vec<Case> {
    let mut cases = built_in();
    cases.retain(|case| case.serves(Question::All));
    cases
}

#[test]
fn each_thing_is_at_its_bound_for_all_ladders() {
    let mut most = HashMap::new();
    for case in for_all_ladders() {
        assert!(Question::All.is_within_bounds(&case.input), "{}", case.name);
        let ladders = Search::new(&case.input, case.rules).ladders(usize::MAX);
        // Only words on a shortest ladder count, since a solution that loses any other is still right.
        let level = |index: usize| HashSet::from_iter(ladders.iter().map(|ladder| &ladder[index]));
        let levels: Vec<HashSet<&String>> = (0..case.expected).map(level).collect();
        let [_, second, ..] = &levels[..] else { continue };
        for (thing, amount) in [
            ("words in a ladder", levels.len()),
            ("children", second.len()),
            ("parents", levels[levels.len() - 2].len()),
            ("words in a level", levels.iter().map(HashSet::len).max().unwrap()),
            ("ladders", ladders.len()),
            ("words in the answer", ladders.len() * levels.len()),
        ] {
            let most = most.entry(thing).or_insert(0);
            *most = amount.max(*most);
        }
    }
    let bounds = [
        ("words in a ladder", 501),
        ("children", 5 * 25),
        ("parents", 5 * 25),
        ("words in a level", 456),
        ("ladders", 14_280),
        ("words in the answer", 99_960),
    ];
    assert_eq!(most, HashMap::from(bounds));
}

#[test]
fn only_the_question_all_runs_the_cases_at_its_bounds() {
    for case in built_in() {
        let is_for_all = case.name.starts_with("bounds-of-all/");
        assert_eq!(case.serves(Question::Length), !is_for_all, "{}", case.name);
        assert_eq!(case.serves(Question::One), !is_for_all, "{}", case.name);
    }
}

#[test]
fn every_language_word_is_a_begin_an_end_the_only_way_through_and_the_missing_link() {
    let inputs = stress::inputs(stress::DEFAULT_SEED, Question::Length, Rules::LeetCode);
    let inputs: Vec<_> = inputs.filter(|input| input.words.len() <= 2).collect();
    let mut cases = built_in();
    cases.retain(|case| case.name.starts_with("traps/language-words/"));
    let answer = |input: &Input| input.answer(Rules::LeetCode);
    for word in LANGUAGE_WORDS.iter().flat_map(|row| row.split(' ')) {
        assert!(inputs.iter().any(|input| input.begin == word && answer(input) == 3), "{word}");
        assert!(inputs.iter().any(|input| input.end == word && answer(input) == 3), "{word}");
        let touches = |other: &str| other.len() == word.len() && differences(other, word) == 1;
        let lacks_it = |input: &Input| {
            touches(&input.begin)
                && touches(&input.end)
                && input.lists(&input.end)
                && answer(input) == 0
        };
        assert!(inputs.iter().any(lacks_it), "{word}");
        let needs_it = |case: &Case| {
            case.expected == case.input.words.len() + 1
                && case.input.all_words().any(|one| one == word)
        };
        assert!(cases.iter().any(needs_it), "{word}");
    }
}

#[test]
fn several_ladders_come_with_a_listed_begin() {
    assert!(for_all_ladders().iter().any(|case| {
        case.input.lists(&case.input.begin)
            && Search::new(&case.input, case.rules).count_ladders() > 1
    }));
}

#[test]
fn each_end_of_one_ladder_starts_a_trillion_paths_before_the_middle() {
    let is_explosive = |case: &Case, from: &str| {
        let towards = |to: &str| Input::new(from.into(), to.into(), case.input.words.to_vec());
        let anywhere = towards(from);
        let search = Search::new(&anywhere, Rules::LintCode);
        let first_half = search.levels.iter().take(case.expected / 2).flatten();
        first_half
            .map(|&word| towards(search.graph.words[word]))
            .any(|input| Search::new(&input, Rules::LintCode).count_ladders() >= 1 << 40)
    };
    let cases = for_all_ladders();
    let case = cases.iter().find(|case| case.name == "large/dead-end-diamonds").unwrap();
    assert_eq!(Search::new(&case.input, case.rules).count_ladders(), 1);
    assert!(is_explosive(case, &case.input.begin) && is_explosive(case, &case.input.end));
}

#[test]
fn every_small_trap_comes_again_among_words_that_it_cannot_reach() {
    let inputs = stress::inputs(stress::DEFAULT_SEED, Question::Length, Rules::LeetCode);
    let padded: Vec<Input> = inputs.filter(|input| input.words.len() == 300).collect();
    let mut cases = built_in();
    cases.retain(|case| case.name.starts_with("traps/") || case.name.starts_with("no-path/"));
    for case in cases.iter().filter(|case| case.input.words.len() < 10) {
        let reached = Search::new(&case.input, case.rules).reached();
        let is_padded = |input: &Input| {
            let search = Search::new(input, case.rules);
            input.begin.starts_with(&case.input.begin)
                && input.end.starts_with(&case.input.end)
                && (search.length(), search.reached()) == (case.expected, reached)
        };
        assert!(
            case.name.contains("language-words") || padded.iter().any(is_padded),
            "{}",
            case.name
        );
    }
}

#[test]
fn each_common_hash_takes_two_wildcard_patterns_for_one() {
    let inputs = stress::inputs(stress::DEFAULT_SEED, Question::Length, Rules::LeetCode);
    let no_ladder =
        |input: &Input| *input.words == [input.end.clone()] && input.answer(Rules::LeetCode) == 0;
    let inputs: Vec<Input> = inputs.filter(no_ladder).collect();
    let assert_collides = |hash: &dyn Fn(Vec<u8>) -> u64| {
        for (wildcard, is_reversed) in [(b'*', false), (b'_', false), (b'*', true)] {
            let key = |word: &str, position: usize| {
                let mut pattern = with_letter(word, position, wildcard).into_bytes();
                if is_reversed {
                    pattern.reverse();
                }
                hash(pattern)
            };
            assert!(inputs.iter().any(|input| {
                (0..input.letters()).any(|at| key(&input.begin, at) == key(&input.end, at))
            }));
        }
    };
    for base in [26, 27, 29, 31, 33, 37, 131] {
        for modulus in [1 << 32, 1_000_000_007, 1_000_000_009, 998_244_353] {
            let step = |hash, letter| (hash * base + u64::from(letter)) % modulus;
            assert_collides(&|pattern| pattern.into_iter().fold(0, step));
        }
    }
    let fnv = |hash: u32, letter| (hash ^ u32::from(letter)).wrapping_mul(16_777_619);
    assert_collides(&|pattern| pattern.into_iter().fold(0x811c_9dc5, fnv).into());
}
