//! Graphs in which the wrong ladder is only just longer, and looks more promising.

use problem::{Input, Random, Rules, Search, differences, shapes, stress};

use super::walks::walk;

/// The words met in visiting these in turn, without the first.
fn waypoints(words: &[&str]) -> Vec<String> {
    words.windows(2).flat_map(|pair| walk(pair[0], pair[1], 0..10)).collect()
}

/// The ends are two letters apart, and the only ladder gets ten letters from both.
pub fn far_detour() -> Input {
    let stops =
        ["aaaaaaaaaa", "aacccccccc", "ddcccccccc", "ddeeeeeeee", "bbeeeeeeee", "bbaaaaaaaa"];
    shapes::along(&mut Random::new(1), [vec![stops[0].into()], waypoints(&stops)].concat())
}

/// The short way spoils two letters first and fixes them last. The other gets within two letters of
/// the end at once, and lingers there. A heuristic that overestimates by an eighth takes it.
pub fn lure(is_reversed: bool) -> Input {
    let lure = waypoints(&[
        "aaaaaaaaaa",
        "bbbbbbaaaa",
        "bbbbbbccaa",
        "bbbbbbddaa",
        "bbbbbbedaa",
        "bbbbbbebaa",
        "bbbbbbbbaa",
    ]);
    let short = waypoints(&["aaaaaaaaaa", "aaaaaaaazz", "bbbbbbbbzz", "bbbbbbbbaa"]);
    assert_eq!(lure.len(), short.len() + 1);
    let mut words = [vec!["aaaaaaaaaa".into()], lure, short].concat();
    if is_reversed {
        words.reverse();
    }
    shapes::along(&mut Random::new(1), words)
}

/// Random inputs whose only shortest ladder needs a detour, and has a rival one word longer that
/// avoids its whole middle. Searches that stop at the first meeting tend to find the rival.
pub fn close_rivals() -> Vec<Input> {
    let mut random = Random::new(1);
    let has_close_rival = |input: &Input| {
        let search = Search::new(input, Rules::LeetCode);
        let ladder = search.ladder();
        if ladder.len() < 4
            || search.count_ladders() > 1
            || ladder.len() <= differences(&input.begin, &input.end) + 1
        {
            return false;
        }
        let middle = &ladder[(ladder.len() - 1) / 2..=ladder.len() / 2];
        let without_middle =
            input.words.iter().filter(|word| !middle.contains(&word.as_str())).cloned();
        input.with_words(without_middle.collect()).answer(Rules::LeetCode) == ladder.len() + 1
    };
    std::iter::repeat_with(|| stress::random_input(&mut random, 60))
        .filter(has_close_rival)
        .take(20)
        .collect()
}
