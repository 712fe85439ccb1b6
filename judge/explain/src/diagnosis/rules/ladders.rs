//! Rules for the ladders returned for `one` and `all`, as opposed to the search that finds them.

use problem::{Answer, Flaw, Input, Ladder, LadderDiff, LadderFlaw, Question, Rules};

use super::{Evidence, Rule};
use crate::diagnosis::catalogue::{Why, ladders};
use crate::diagnosis::evident::broken_ladder;
use crate::diagnosis::examiner::Observation;
use crate::diagnosis::probes::{self, bare_ladder};

/// A change that undoes a mistake in putting a ladder together.
type Repair = fn(&mut Ladder, &Input);

const REPAIRS: [(Repair, Why); 6] = [
    (add_begin, ladders::LACKS_BEGIN),
    (add_end, ladders::LACKS_END),
    (reverse, ladders::REVERSED),
    (add_both_ends, ladders::LACKS_BOTH_ENDS),
    (|words, _| words.dedup(), ladders::WORD_REPEATED),
    (reverse_and_add_begin, ladders::REVERSED_WITHOUT_BEGIN),
];

fn add_begin(words: &mut Ladder, input: &Input) {
    words.insert(0, input.begin.clone());
}

fn add_end(words: &mut Ladder, input: &Input) {
    words.push(input.end.clone());
}

fn reverse(words: &mut Ladder, _: &Input) {
    words.reverse();
}

fn add_both_ends(words: &mut Ladder, input: &Input) {
    add_begin(words, input);
    add_end(words, input);
}

fn reverse_and_add_begin(words: &mut Ladder, input: &Input) {
    words.reverse();
    add_begin(words, input);
}

/// The answer with each of its broken ladders repaired.
fn repaired(seen: &Observation, repair: Repair, question: Question, rules: Rules) -> Answer {
    let mut ladders = seen.ladders().to_vec();
    for words in &mut ladders {
        if LadderFlaw::of_any_length(words, &seen.input, rules).is_some() {
            repair(words, &seen.input);
        }
    }
    if question == Question::All {
        Answer::Ladders(ladders)
    } else {
        Answer::Words(ladders.concat())
    }
}

/// For an answer with a row of words that is not a ladder.
pub fn broken(evidence: &Evidence) -> Vec<Rule> {
    let (failure, question, rules) =
        (evidence.failure, evidence.examiner.question, evidence.examiner.rules);
    let Some((words, flaw)) = broken_ladder(failure, rules) else { return Vec::new() };
    if failure.expected == 0 {
        let misses_an_end =
            words.first() != Some(&failure.input.begin) || words.last() != Some(&failure.input.end);
        let rule = Rule::new(ladders::PATH_WITHOUT_A_LADDER).passes_as(bare_ladder(3));
        return if misses_an_end && !words.is_empty() { vec![rule] } else { Vec::new() };
    }

    let mut proposed = Vec::new();
    if words.len() <= 1 {
        let are_emptied = |seen: &Observation| matches!(seen.ladders(), [first, second] if first == second && first.len() <= 1);
        let is_one_word = |seen: &Observation| seen.length == Some(1);
        let shared = Rule::new(ladders::SAVED_WITHOUT_A_COPY);
        proposed.push(shared.probe([probes::square()], are_emptied, []));
        if flaw != LadderFlaw::Empty {
            proposed.push(Rule::new(ladders::SINGLE_WORD).probe([bare_ladder(5)], is_one_word, []));
        }
    }
    // Several repairs may suit a ladder of one step, so one that suits a longer ladder is preferred.
    for longer in [Some(bare_ladder(5)), None] {
        for (repair, why) in REPAIRS {
            let is_repaired = move |seen: &Observation| {
                let answer = repaired(seen, repair, question, rules);
                question.flaw(&answer, &seen.input, rules, seen.expected).is_none()
            };
            let rule =
                Rule::new(why).passes_with_answer(repaired(failure, repair, question, rules));
            proposed.push(rule.probe(longer.clone(), is_repaired, []));
        }
    }
    proposed
}

/// For an answer with a row of words that is longer than the shortest ladder.
pub fn holds_other_branches(evidence: &Evidence) -> Vec<Rule> {
    let (failure, rules) = (evidence.failure, evidence.examiner.rules);
    let is_padded = move |seen: &Observation| {
        broken_ladder(seen, rules).is_some_and(|(words, _)| {
            words.len() > seen.expected
                && words.iter().all(|word| *word == seen.input.begin || seen.input.lists(word))
        })
    };
    if failure.expected == 0 || failure.ladders().iter().all(|one| one.len() <= failure.expected) {
        return Vec::new();
    }
    let rule = |probe| {
        Rule::new(ladders::HOLDS_OTHER_BRANCHES).probe([probe], is_padded, [bare_ladder(5)])
    };
    vec![rule(probes::forks()), rule(probes::side_by_side())]
}

/// For an answer to `all` that has some of the shortest ladders.
pub fn among_several(evidence: &Evidence) -> Vec<Rule> {
    let failure = evidence.failure;
    let Some(Flaw::Ladders(diff)) = evidence.flaw() else { return Vec::new() };
    if broken_ladder(failure, evidence.examiner.rules).is_some() {
        let has_a_right_one = diff.unexpected.len() < failure.ladders().len();
        let rule = Rule::new(ladders::SPOILT_BY_ANOTHER).passes_as(evidence.ladder_alone());
        return if has_a_right_one && !diff.missing.is_empty() { vec![rule] } else { Vec::new() };
    }
    if !failure.has_right_length() {
        Vec::new()
    } else if !diff.unexpected.is_empty() {
        longer(evidence, &diff)
    } else if !diff.repeated.is_empty() {
        repeated(evidence)
    } else {
        lost(evidence)
    }
}

/// A test for an answer to `all` that differs from the right one in this way.
fn differs(rules: Rules, test: fn(&LadderDiff) -> bool) -> impl Fn(&Observation) -> bool + Copy {
    move |seen| matches!(seen.flaw(Question::All, rules), Some(Flaw::Ladders(diff)) if test(&diff))
}

fn longer(evidence: &Evidence, diff: &LadderDiff) -> Vec<Rule> {
    let has_longer = differs(evidence.examiner.rules, |diff| !diff.unexpected.is_empty());
    let search = evidence.search();
    let level = |word: &String| {
        search.levels.iter().position(|level| search.spell(level).contains(&word.as_str()))
    };
    let steps_within_a_level =
        diff.unexpected[0].windows(2).any(|pair| level(&pair[0]) == level(&pair[1]));
    // The longer ladder of the first takes no step within a level but its last, and that of the
    // second takes one well before the end.
    let apart = Input::of("aa", "ba", "ba ac dc dd bd");
    let sideways = Input::of("aaa", "cbb", "baa caa daa cba cbb");
    let mut proposed = vec![Rule::new(ladders::PAST_LAST_LEVEL).probe(
        [apart.clone()],
        has_longer,
        [bare_ladder(5)],
    )];
    if steps_within_a_level {
        proposed.push(Rule::new(ladders::STEPS_WITHIN_A_LEVEL).probe(
            [sideways],
            has_longer,
            [apart],
        ));
    }
    proposed
}

fn repeated(evidence: &Evidence) -> Vec<Rule> {
    let input = evidence.input();
    let has_repeats = differs(evidence.examiner.rules, |diff| !diff.repeated.is_empty());
    let without_begin = input.keeping(|word| *word != input.begin);
    let mut proposed = vec![Rule::new(ladders::REPEATED_FOR_LISTED_BEGIN).passes_as(without_begin)];
    if evidence.search().count_ladders() > 1 {
        let controls = [bare_ladder(5), probes::forks()];
        let rule = Rule::new(ladders::REPEATED_AFTER_A_MERGE);
        proposed.push(rule.probe([input.clone()], has_repeats, controls));
    }
    proposed
}

/// For right ladders that are too few. Which shapes lose one tells where it is lost.
fn lost(evidence: &Evidence) -> Vec<Rule> {
    let loses_one = differs(evidence.examiner.rules, |diff| !diff.missing.is_empty());
    let keeps_way = |middle: usize| move |seen: &Observation| matches!(seen.ladders(), [only] if only.contains(&seen.input.words[middle]));
    let found_alone = |why| Rule::new(why).passes_as(evidence.ladder_alone());
    let square = || [probes::square()];
    let mut proposed = vec![
        found_alone(ladders::KEEPS_FIRST_WAY).probe(probes::squares(), keeps_way(0), []),
        found_alone(ladders::KEEPS_LAST_WAY).probe(probes::squares(), keeps_way(1), []),
        found_alone(ladders::KEEPS_ONE_WAY).probe(square(), loses_one, []),
    ];

    // A shape is named only if the failing input has it.
    let all = evidence.search().ladders(100);
    let pairs = || all.iter().flat_map(|one| all.iter().map(move |other| (one, other)));
    let inner = 1..evidence.failure.expected - 1;
    let somewhere = |test: &dyn Fn(&Ladder, &Ladder, usize) -> bool| {
        pairs().any(|(one, other)| inner.clone().any(|at| test(one, other, at)))
    };
    let merge = somewhere(&|one, other, at| one[at] == other[at] && one[at - 1] != other[at - 1]);
    let part = somewhere(&|one, other, at| one[at] == other[at] && one[at + 1] != other[at + 1]);
    let are_separate = pairs().any(|(one, other)| inner.clone().all(|at| one[at] != other[at]));
    for (is_there, why, probe) in [
        (merge, ladders::LOSES_MERGING_LADDERS, Input::of("aaa", "bbb", "aba baa bba bbb")),
        (part, ladders::LOSES_PARTING_LADDERS, Input::of("aaa", "bbb", "aab abb bab bbb")),
        (are_separate, ladders::LOSES_SEPARATE_LADDERS, probes::side_by_side()),
    ] {
        proposed.extend(is_there.then(|| found_alone(why).probe([probe], loses_one, square())));
    }
    proposed
}
