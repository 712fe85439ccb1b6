//! The reference, against brute force.

use word_ladder_judge::internal::{Input, Question, Random, Rules, Search, differences, stress};

use crate::support::brute_force;

#[test]
fn the_reference_gives_a_real_ladder_as_short_as_brute_force_finds() {
    for rules in [Rules::LeetCode, Rules::LintCode] {
        for input in
            stress::inputs(1, Question::Length, rules).iter().filter(|input| input.words.len() < 50)
        {
            let mut allowed = input.words.to_vec();
            allowed.extend((rules == Rules::LintCode).then(|| input.end.clone()));
            let expected = if input.begin == input.end {
                1
            } else {
                brute_force(&input.begin, &input.end, &allowed)
            };
            let ladder = Search::new(input, rules).ladder();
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
fn shortest_ladders_are_counted() {
    let input = Input::of("aaa", "bbb", "bab aab bbb abb baa bba aba");
    assert_eq!(Search::new(&input, Rules::LeetCode).count_ladders(), 6);
}

#[test]
fn stress_inputs_are_many_varied_repeatable_and_within_bounds() {
    let inputs = stress::inputs(stress::DEFAULT_SEED, Question::Length, Rules::LeetCode);
    assert!(inputs.len() >= 2_000);
    assert!(inputs == stress::inputs(stress::DEFAULT_SEED, Question::Length, Rules::LeetCode));
    assert!(inputs != stress::inputs(1, Question::Length, Rules::LeetCode));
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
