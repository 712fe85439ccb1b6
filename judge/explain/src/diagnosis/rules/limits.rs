//! Rules for a solution that runs out of time, memory or stack.
//!
//! A probe that runs away is costly, so each is proposed only if the failing input has what the
//! probe is about.

use problem::{Input, Question, Search};

use super::{Evidence, Rule};
use crate::diagnosis::catalogue::{Sharpness, limits};
use crate::diagnosis::evident::kind_of_limit;
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{self, Place, bare_ladder, step};

/// So few words have too few paths for any search that ends to reach a limit.
const TINY_LIST: usize = 10;
/// So few words have too few pairs for comparing them all to reach a limit.
const SHORT_LIST: usize = 200;

pub fn endless(evidence: &Evidence) -> Vec<Rule> {
    let (input, kind) = (evidence.input(), kind_of_limit(evidence.failure));
    let (isolated, mut proposed) = (step("aa", "zz"), Vec::new());
    if evidence.failure.expected == 0 {
        let rule = Rule::new(limits::with_no_neighbour(kind));
        proposed.push(rule.probe([isolated.clone()], Observation::ran_away, [step("aa", "ab")]));
        let circle = Input::of("aaa", "zzz", "aab aac abb zzz");
        let rule = Rule::new(limits::with_no_ladder(kind));
        proposed.push(rule.contrast(
            [circle],
            Observation::ran_away,
            [isolated],
            Observation::has_answered,
        ));
    }
    if input.words.len() > TINY_LIST {
        return proposed;
    }
    if input.lists(&input.begin) {
        let without_begin = input.keeping(|word| *word != input.begin);
        proposed.push(Rule::new(limits::with_begin_listed(kind)).passes_as(without_begin));
    }
    if evidence.failure.expected > 0 {
        let longer = probes::with_needless_word(input, Place::Last);
        let end = longer.words[longer.words.len() - 1].clone();
        let rule = Rule::new(limits::after_finding_the_end(kind));
        let out_of_reach = Input { end, ..longer };
        proposed.push(rule.contrast(
            [input.clone()],
            Observation::ran_away,
            [out_of_reach],
            Observation::has_answered,
        ));
    }
    proposed
}

pub fn many_paths(evidence: &Evidence) -> Vec<Rule> {
    let (search, kind) = (evidence.search(), kind_of_limit(evidence.failure));
    let has_few_paths = search.steps() < search.reached();
    if evidence.input().words.len() <= TINY_LIST || has_few_paths {
        return Vec::new();
    }
    let lists_all_ladders = evidence.examiner.question == Question::All;
    let on_many_paths = |probe: Input| {
        let words = probe.words.len();
        let rule = Rule::new(limits::on_many_paths(kind, words, lists_all_ladders));
        rule.contrast(
            [probe],
            Observation::ran_away,
            [bare_ladder(words + 1)],
            Observation::has_answered,
        )
    };
    let diamonds = probes::diamonds();
    let mut proposed = vec![on_many_paths(probes::clique()), on_many_paths(diamonds.clone())];

    if !lists_all_ladders && search.count_ladders() > 1_000 {
        let far_corner = diamonds.words[diamonds.words.len() - 1].clone();
        let probe = Input { end: far_corner, ..diamonds.clone() };
        let rule = Rule::new(limits::on_many_ladders(kind, probe.words.len()));
        proposed.push(rule.contrast(
            [probe],
            Observation::ran_away,
            [diamonds],
            Observation::has_answered,
        ));
    }
    if lists_all_ladders && evidence.failure.expected > 0 && has_many_dead_ends(&search) {
        let without_far_ones = without_dead_ends_near_the_end(evidence);
        proposed.extend([
            Rule::new(limits::on_dead_ends_near_the_end(kind)).passes_as(without_far_ones),
            Rule::new(limits::on_dead_ends(kind)).passes_as(evidence.ladder_alone()),
        ]);
    }
    proposed
}

/// Whether the shortest paths from the begin word outnumber the ladders a thousand to one.
fn has_many_dead_ends(search: &Search) -> bool {
    let depths = search.depths();
    let mut ways = vec![0.0; depths.len()];
    ways[0] = 1.0;
    for &word in search.levels.iter().flatten() {
        for next in search.graph.neighbours(word).filter(|&next| depths[next] > depths[word]) {
            ways[next] += ways[word];
        }
    }
    ways.iter().any(|&paths| paths > 1e3 * search.count_ladders().max(1) as f64)
}

/// Keeps one ladder, and the words that branch off its first half.
fn without_dead_ends_near_the_end(evidence: &Evidence) -> Input {
    let (input, ladder) = (evidence.input(), evidence.ladder());
    let second_half = &ladder[ladder.len() / 2..];
    let cut = input.keeping(|word| !second_half.contains(word));
    let search = Search::new(&cut, evidence.examiner.rules);
    let near_the_begin = search.spell(&search.levels.concat());
    input.keeping(|word| second_half.contains(word) || near_the_begin.contains(&word.as_str()))
}

/// What the size of the failing input tells.
pub fn size(evidence: &Evidence) -> Vec<Rule> {
    let (words, kind) = (evidence.input().words.len(), kind_of_limit(evidence.failure));
    if words <= TINY_LIST {
        vec![Rule::new(limits::on_a_tiny_list(kind, words).being(Sharpness::Pattern))]
    } else if words > SHORT_LIST {
        let rule = Rule::new(limits::on_a_long_list(kind, words)).passes_as(bare_ladder(5));
        vec![rule.claiming(|seen| seen.is_right || seen.input.words.len() > TINY_LIST)]
    } else {
        Vec::new()
    }
}
