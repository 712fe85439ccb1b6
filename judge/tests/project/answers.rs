//! The reference, against brute force.

use problem::{Input, Question, Random, Rules, Search, differences, stress};

use crate::support::brute_force;

#[test]
fn the_reference_gives_a_real_ladder_as_short_as_brute_force_finds() {
    for rules in [Rules::LeetCode, Rules::LintCode] {
        for input in
            stress::inputs(1, Question::Length, rules).filter(|input| input.words.len() < 25)
        {
            let mut allowed = input.words.to_vec();
            if rules == Rules::LintCode {
                allowed.push(input.end.clone());
            }
            let expected = if input.begin == input.end {
                1
            } else {
                brute_force(&input.begin, &input.end, &allowed)
            };
            let ladder = Search::new(&input, rules).ladder();
            assert_eq!(ladder.len(), expected, "{input:?}");
            if let [first, .., last] = ladder[..] {
                assert_eq!((first, last), (input.begin.as_str(), input.end.as_str()));
            }
            for step in ladder.windows(2) {
                assert!(
                    differences(step[0], step[1]) == 1
                        && allowed.iter().any(|word| word == step[1]),
                    "{input:?}"
                );
            }
        }
    }
}

#[test]
fn order_and_direction_do_not_change_an_answer() {
    let mut random = Random::new(3);
    for _ in 0..500 {
        let input = stress::random_input(&mut random, 30);
        let mut words = input.words.to_vec();
        random.shuffle(&mut words);
        let reversed = Input::new(input.end.clone(), input.begin.clone(), words);
        assert_eq!(input.answer(Rules::LintCode), reversed.answer(Rules::LintCode), "{input:?}");
    }
}

#[test]
fn the_shortest_ladders_are_those_that_trying_every_walk_finds() {
    let mut random = Random::new(4);
    for _ in 0..500 {
        let input = stress::random_input(&mut random, 12);
        let mut walks = vec![vec![input.begin.clone()]];
        for _ in 1..brute_force(&input.begin, &input.end, &input.words) {
            for walk in std::mem::take(&mut walks) {
                for word in input.words.iter().filter(|word| !walk.contains(word)) {
                    if differences(&walk[walk.len() - 1], word) == 1 {
                        walks.push([&walk[..], std::slice::from_ref(word)].concat());
                    }
                }
            }
        }
        walks.retain(|walk| walk.last() == Some(&input.end));
        walks.sort();
        let search = Search::new(&input, Rules::LeetCode);
        assert_eq!(search.ladders(usize::MAX), walks, "{input:?}");
        assert_eq!(search.count_ladders(), walks.len() as u64, "{input:?}");
    }
}

#[test]
fn stress_inputs_are_many_varied_repeatable_and_within_bounds() {
    let inputs = stress_inputs(stress::DEFAULT_SEED);
    assert!(inputs.len() >= 2_000);
    assert!(inputs == stress_inputs(stress::DEFAULT_SEED) && inputs != stress_inputs(1));
    for input in &inputs {
        assert!(Question::Length.is_within_bounds(input) && input.begin != input.end, "{input:?}");
        assert!(input.all_words().all(|word| word.len() == input.letters()
            && word.bytes().all(|letter| letter.is_ascii_lowercase())));
    }
    for letters in 1..=10 {
        assert!(
            inputs.iter().filter(|input| input.letters() == letters).count() >= 30,
            "{letters} letters"
        );
    }
    for length in [0, 2, 3, 4, 5, 6, 7, 8] {
        assert!(
            inputs.iter().filter(|input| input.answer(Rules::LeetCode) == length).count() >= 30,
            "answers of {length}"
        );
    }
}

#[test]
fn ties_and_steps_within_a_level_lie_past_256_from_either_end() {
    for question in Question::ALL {
        let inputs = stress::inputs(stress::DEFAULT_SEED, question, Rules::LeetCode);
        // For each choice, how far it is from the begin word and from the end word.
        let (mut ties, mut steps_within_a_level) = (Vec::new(), Vec::new());
        for input in inputs.filter(|input| input.words.len() > 257) {
            let search = Search::new(&input, Rules::LeetCode);
            let (depths, length) = (search.depths(), search.length());
            for word in search.path().into_iter().filter(|&word| word > 257) {
                let depth = depths[word].unwrap();
                let around: Vec<_> = search.graph.neighbours(word).map(|one| depths[one]).collect();
                if around.iter().filter(|&&other| other == Some(depth - 1)).count() > 1 {
                    ties.push((depth, length - depth));
                }
                if around.contains(&Some(depth)) {
                    steps_within_a_level.push((depth, length - depth));
                }
            }
        }
        let from_both = if question == Question::All { 128 } else { 256 };
        for places in [ties, steps_within_a_level] {
            assert!(places.iter().any(|&(before, _)| before > 256), "{question}");
            assert!(places.iter().any(|&(_, after)| after > 256), "{question}");
            assert!(places.iter().any(|&(before, after)| before.min(after) > from_both));
        }
    }
}

/// A seed that a report printed must give the same inputs in every version.
#[test]
fn the_default_seed_keeps_its_inputs() {
    let inputs = stress_inputs(stress::DEFAULT_SEED);
    let released = &inputs[..2_558];
    let letters = released.iter().flat_map(Input::all_words).flat_map(|word| word.bytes());
    let checksum =
        letters.fold(0u32, |sum, letter| sum.wrapping_mul(31).wrapping_add(letter.into()));
    assert_eq!((inputs.len(), checksum), (3_052, 2_823_402_619));
}

fn stress_inputs(seed: u64) -> Vec<Input> {
    stress::inputs(seed, Question::Length, Rules::LeetCode).collect()
}
