//! Rules that change the list, or the spelling of its words, in a way that changes no ladder.

use problem::{Input, LANGUAGE_WORDS, Question, Rules, Search, without_repeats};

use super::{Evidence, FEW_WORDS, Rule};
use crate::diagnosis::catalogue::{counts, inputs, search, steps};
use crate::diagnosis::evident;
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{self, Place, with_needless_word};

/// A call on a longer list would use much of the budget.
const MOST_WORDS_CHANGED: usize = 500;

/// Whether exactly one way leads to each word that can be reached, so that no order of search can
/// find a longer ladder.
fn is_tree(seen: &Observation, rules: Rules) -> bool {
    if seen.expected < 2 || seen.input.words.len() > MOST_WORDS_CHANGED {
        return false;
    }
    let search = Search::new(&seen.input, rules);
    !seen.input.lists(&seen.input.begin) && search.steps() + 1 == search.reached()
}

/// For a failure that needs words off the ladder.
pub fn other_words(evidence: &Evidence) -> Vec<Rule> {
    let (failure, input, rules) = (evidence.failure, evidence.input(), evidence.examiner.rules);
    let alone = evidence.ladder_alone();
    let others = input.keeping(|word| !alone.lists(word)).words;
    let is_lost_among_ladders = failure.has_right_length();
    if others.is_empty() || is_lost_among_ladders || alone.words.len() > MOST_WORDS_CHANGED {
        return Vec::new();
    }
    let kind = evident::compared(failure).kind;
    let named = search::other_words(&others, &input.begin);
    let without_them = |why| Rule::new(why).passes_as(alone.clone());
    let mut proposed = Vec::new();

    let search = evidence.search();
    let reached = search.spell(&search.levels.concat());
    if others.iter().all(|word| !reached.contains(&word.as_str())) {
        proposed.push(without_them(search::misled_by_unreachable_words(kind, &named)));
    }
    if failure.is_too_long() && evidence.examiner.question == Question::Length {
        let tree =
            evidence.examiner.seen().iter().find(|seen| seen.is_too_long() && is_tree(seen, rules));
        proposed.extend(tree.map(|tree| {
            let ladder = Search::new(&tree.input, rules).ladder();
            let control = tree.input.keeping(|word| ladder.contains(&word.as_str()));
            without_them(counts::counts_other_words(&named)).probe(
                [tree.input.clone()],
                Observation::is_too_long,
                [control],
            )
        }));
    }
    if failure.is_too_long() && search.steps() >= search.reached() {
        let rule = without_them(search::longer_way_wins(&named)).passes_as(probes::forks());
        proposed.push(rule.claiming(move |seen| seen.is_right || !is_tree(seen, rules)));
    }
    proposed.push(without_them(search::misled_by_other_words(kind, &named)));
    proposed
}

pub fn longer_list(evidence: &Evidence) -> Vec<Rule> {
    let (input, fails_alike) = (evidence.input(), evidence.fails_alike());
    if input.words.len() > FEW_WORDS {
        return Vec::new();
    }
    let [unchanged, first, last] =
        [Place::Nowhere, Place::First, Place::Last].map(|place| with_needless_word(input, place));
    // The needless word has other letters, and words of one letter were given a second. Either may
    // be all that helps.
    let still_failing = [unchanged.clone(), with_alphabet_reversed(&unchanged)];
    let longer = if evidence.failure.answer().is_some() {
        let why = inputs::right_with_a_longer_list(evidence.failure.finds_none());
        Rule::new(why).passes_as(first.clone()).passes_as(last.clone())
    } else {
        let controls = [first.clone(), last.clone()];
        Rule::new(inputs::NO_CRASH_WITH_A_LONGER_LIST).contrast(
            [],
            fails_alike,
            controls,
            Observation::has_answered,
        )
    };
    let rules = [
        longer,
        Rule::new(inputs::RIGHT_WITH_A_WORD_FIRST).passes_as(first.clone()).probe(
            [last.clone()],
            fails_alike,
            [],
        ),
        Rule::new(inputs::RIGHT_WITH_A_WORD_LAST).passes_as(last).probe([first], fails_alike, []),
    ];
    rules.map(|rule| rule.probe(still_failing.clone(), fails_alike, [])).into()
}

pub fn another_order(evidence: &Evidence) -> Vec<Rule> {
    let input = evidence.input();
    if input.words.len() > FEW_WORDS {
        return Vec::new();
    }
    let ladder = evidence.ladder();
    let [mut sorted, mut as_in_ladder, mut reversed] = [(); 3].map(|()| input.words.to_vec());
    sorted.sort();
    as_in_ladder.sort_by_key(|word| ladder.iter().position(|other| other == word));
    reversed.reverse();
    let orders = [
        (inputs::RIGHT_WHEN_SORTED, sorted),
        (inputs::RIGHT_IN_LADDER_ORDER, as_in_ladder),
        (inputs::RIGHT_WHEN_REVERSED, reversed),
    ];
    orders.map(|(why, words)| Rule::new(why).passes_as(input.with_words(words))).into()
}

pub fn another_spelling(evidence: &Evidence) -> Vec<Rule> {
    let input = evidence.input();
    if input.words.len() > FEW_WORDS {
        return Vec::new();
    }
    let mirrored = input.map_words(|word| word.chars().rev().collect());
    let renamed = |input| Rule::new(steps::RIGHT_WHEN_RENAMED).passes_as(input);
    vec![
        renamed(with_alphabet_reversed(input)),
        renamed(with_alphabet_shifted(input)),
        Rule::new(steps::RIGHT_WHEN_MIRRORED).passes_as(mirrored),
    ]
}

/// For a word such as `length`, which a language may take for something else.
pub fn word_with_a_meaning(evidence: &Evidence) -> Vec<Rule> {
    let input = evidence.input();
    let words =
        without_repeats(input.all_words().filter(|word| is_language_word(word)).cloned().collect());
    match &words[..] {
        [word] if input.words.len() <= FEW_WORDS => vec![
            Rule::new(steps::word_with_a_meaning(word))
                .passes_as(with_alphabet_reversed(input))
                .passes_as(with_alphabet_shifted(input))
                .claiming(|seen| {
                    seen.is_right || seen.input.all_words().any(|word| is_language_word(word))
                }),
        ],
        _ => Vec::new(),
    }
}

fn is_language_word(word: &str) -> bool {
    LANGUAGE_WORDS.iter().flat_map(|row| row.split(' ')).any(|known| known == word)
}

fn with_alphabet_reversed(input: &Input) -> Input {
    input.map_words(|word| word.bytes().map(|letter| char::from(b'z' - (letter - b'a'))).collect())
}

fn with_alphabet_shifted(input: &Input) -> Input {
    let shifted = |letter: u8| char::from(b'a' + (letter - b'a' + 7) % 26);
    input.map_words(|word| word.bytes().map(shifted).collect())
}
