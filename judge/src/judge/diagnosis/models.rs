//! Executable models of the mistakes: for any input, what a solution that makes one would answer.
//!
//! A mistake has several models where details of the code change its answers.

use super::mistake::Mistake;
use super::puzzle::{Habits, Puzzle};
use super::searches::{self, Turn, length_by, two_way_length_by};
use super::{Observation, probes};
use crate::problem::{ALPHABET, Input, Rules, differences, first_difference, with_letter};

type Test = dyn Fn(&Puzzle, i128) -> bool + Send;

pub struct Model {
    pub mistake: Mistake,
    could_answer: Box<Test>,
}

impl Model {
    fn exact(mistake: Mistake, answer: impl Fn(&Puzzle) -> usize + Send + 'static) -> Self {
        Self {
            mistake,
            could_answer: Box::new(move |puzzle, given| answer(puzzle) as i128 == given),
        }
    }

    /// A breadth-first search with its own idea of which words are neighbours.
    fn stepping(mistake: Mistake, steps: impl Fn(&str, &str) -> bool + Send + 'static) -> Self {
        Self::exact(mistake, move |puzzle| length_by(puzzle, &steps))
    }

    /// For steps that cannot always be taken back, so that the direction of search matters.
    fn one_or_two_way(
        mistake: Mistake,
        steps: impl Fn(&str, &str) -> bool + Copy + Send + 'static,
    ) -> [Self; 2] {
        [
            Self::stepping(mistake.clone(), steps),
            Self::exact(mistake, move |puzzle| two_way_length_by(puzzle, steps)),
        ]
    }

    pub fn agrees(&self, observation: &Observation, rules: Rules) -> bool {
        let puzzle = Puzzle::new(&observation.input, observation.expected, rules);
        observation.answer().is_some_and(|answer| (self.could_answer)(&puzzle, answer))
    }
}

/// Some models take their details, such as which letter is missing, from the observations.
pub fn all(observations: &[Observation], rules: Rules) -> Vec<Model> {
    let mut models = counting(rules);
    models.extend(no_ladder_value(observations));
    models.extend(letters_never_tried(observations));
    models.extend(position_never_changed(observations));
    models.extend(wrong_neighbours());
    models.extend(ignoring_positions());
    models.extend(greedy());
    models.extend(Habits::all().into_iter().flat_map(wrong_searches));
    models
}

fn wrong_searches(habits: Habits) -> Vec<Model> {
    let mut models = vec![
        Model::exact(Mistake::LevelPerWord, move |puzzle| searches::level_per_word(puzzle, habits)),
        Model::exact(Mistake::RereadsQueueLength, move |puzzle| {
            searches::rereading_queue_length(puzzle, habits)
        }),
        Model::exact(Mistake::DepthFirst, move |puzzle| searches::recursive(puzzle, habits)),
    ];
    for choice in [false, true] {
        let remove = if choice { Vec::remove } else { Vec::swap_remove };
        models.extend([
            Model::exact(Mistake::DepthFirst, move |puzzle| {
                searches::with_stack(puzzle, habits, choice)
            }),
            Model::exact(Mistake::OnlyMovesTowardEnd, move |puzzle| {
                searches::closest_first(puzzle, habits, choice)
            }),
            Model::exact(Mistake::RemovesWhileIterating, move |puzzle| {
                searches::removing(puzzle, habits, remove)
            }),
            Model::exact(Mistake::RemovesWhileIterating, move |puzzle| {
                searches::removing_from_buckets(puzzle, habits, choice)
            }),
        ]);
    }
    for turn in [Turn::Alternate, Turn::ShorterQueue, Turn::FewerSeen] {
        models.push(Model::exact(Mistake::TwoWayByWord, move |puzzle| {
            searches::two_way_by_word(puzzle, habits, turn)
        }));
    }
    models
}

fn counting(rules: Rules) -> Vec<Model> {
    let counts_changes = |puzzle: &Puzzle, given| {
        given == puzzle.right as i128 - 1 || (puzzle.right == 0 && given == 0)
    };
    vec![
        Model { mistake: Mistake::CountsChanges, could_answer: Box::new(counts_changes) },
        Model::exact(Mistake::AlwaysZero, |_| 0),
        Model::exact(Mistake::CountsOneTooMany, |puzzle| {
            puzzle.right + usize::from(puzzle.right > 0)
        }),
        Model::exact(Mistake::OtherRules(rules.other()), move |puzzle| {
            puzzle.input.answer(rules.other())
        }),
        Model::exact(Mistake::BeginRequired, |puzzle| {
            if puzzle.input.lists(&puzzle.input.begin) { puzzle.right } else { 0 }
        }),
    ]
}

/// Right whenever there is a ladder, and seldom otherwise.
fn no_ladder_value(observations: &[Observation]) -> Option<Model> {
    let hopeless = || observations.iter().filter(|observation| observation.expected == 0);
    let wrong: Vec<i128> =
        hopeless().filter_map(Observation::answer).filter(|&answer| answer != 0).collect();
    let constant =
        wrong.first().copied().filter(|first| wrong.iter().all(|answer| answer == first));
    let searched: Vec<_> =
        hopeless().filter(|observation| observation.input.lists(&observation.input.end)).collect();
    let is_usual =
        2 * searched.iter().filter(|observation| !observation.is_right()).count() > searched.len();
    let is_sentinel = constant.is_some_and(|value| !(0..=100).contains(&value));
    (is_usual || is_sentinel).then(|| Model {
        mistake: Mistake::NoLadderValue(constant),
        could_answer: Box::new(move |puzzle, given| match puzzle.right {
            0 => given == 0 || constant.is_none_or(|value| value == given),
            right => given == right as i128,
        }),
    })
}

fn was_missed(observations: &[Observation], input: &Input) -> bool {
    observations
        .iter()
        .any(|observation| observation.input == *input && observation.answer() == Some(0))
}

/// Whether the missing letter matters depends on the direction of search, so this model gives a
/// range: from the best that any direction could do to the worst.
fn letters_never_tried(observations: &[Observation]) -> Option<Model> {
    let missing: Vec<u8> = ALPHABET
        .iter()
        .copied()
        .filter(|&letter| was_missed(observations, &probes::needing_letter(letter)))
        .collect();
    let mistake = Mistake::LettersNeverTried(missing.clone());
    let is_plausible = (1..ALPHABET.len() / 2).contains(&missing.len());
    let could_answer = move |puzzle: &Puzzle, given: i128| {
        let Input { begin, end, .. } = puzzle.input;
        let is_spellable = |word: &str| {
            let mut letters = word.bytes().zip(begin.bytes().zip(end.bytes()));
            letters.all(|(letter, (first, last))| {
                !missing.contains(&letter) || letter == first || letter == last
            })
        };
        let avoids_missing = |a: &str, b: &str| {
            a.bytes()
                .zip(b.bytes())
                .all(|(x, y)| x == y || !(missing.contains(&x) || missing.contains(&y)))
        };
        let rank = |length: i128| if length == 0 { i128::MAX } else { length };
        let best = length_by(puzzle, |a, b| differences(a, b) == 1 && is_spellable(b));
        let worst = length_by(puzzle, |a, b| differences(a, b) == 1 && avoids_missing(a, b));
        (rank(best as i128)..=rank(worst as i128)).contains(&rank(given))
    };
    is_plausible.then(|| Model { mistake, could_answer: Box::new(could_answer) })
}

fn position_never_changed(observations: &[Observation]) -> Option<Model> {
    let is_missed = |&(letters, position): &(usize, usize)| {
        was_missed(observations, &probes::needing_position(letters, position))
    };
    let missed: Vec<_> = probes::positions().filter(is_missed).collect();
    let is_exactly = |rule: &dyn Fn(usize, usize) -> bool| {
        probes::positions()
            .filter(|&(letters, position)| rule(letters, position))
            .eq(missed.iter().copied())
    };
    let &(shortest, first) = missed.first()?;
    let which = if is_exactly(&|_, position| position == 0) {
        "the first letter of a word".into()
    } else if is_exactly(&|letters, position| position + 1 == letters) {
        "the last letter of a word".into()
    } else if is_exactly(&|_, position| position == first) {
        format!("letter {} of a word (index {first})", first + 1)
    } else if first > 0 && is_exactly(&|_, position| position >= first) {
        format!("any letter after the first {first} of a word")
    } else if missed.len() > 1 && 3 * missed.len() < 2 * probes::positions().count() {
        format!("some positions, such as letter {} of a {shortest}-letter word", first + 1)
    } else {
        return None;
    };
    Some(Model::stepping(Mistake::PositionNeverChanged(which), move |a, b| {
        let changed = first_difference(a, b);
        differences(a, b) == 1
            && changed.is_some_and(|position| !missed.contains(&(a.len(), position)))
    }))
}

fn wrong_neighbours() -> Vec<Model> {
    let without = |word: &str, at: usize| [&word[..at], &word[at + 1..]].concat();
    let mut models = vec![
        Model::stepping(Mistake::TwoLetterSteps, |a, b| differences(a, b) <= 2),
        Model::stepping(Mistake::PatternWithoutWildcard, move |a, b| {
            (0..a.len()).any(|i| (0..b.len()).any(|j| without(a, i) == without(b, j)))
        }),
    ];
    for skips_original in [false, true] {
        models.extend(Model::one_or_two_way(Mistake::LetterNotRestored, move |a, b| {
            let left_behind =
                |original| if skips_original && original == b'z' { b'y' } else { b'z' };
            let spoiled =
                a.bytes().zip(b.bytes()).take_while(|&(x, y)| y == left_behind(x)).count();
            (0..a.len().min(spoiled + 1)).any(|at| {
                a[at + 1..] == b[at + 1..] && !(skips_original && a[at..=at] == b[at..=at])
            })
        }));
    }
    for copies in [usize::MAX, 1] {
        models.extend(Model::one_or_two_way(Mistake::ReplacesWrongCopies, move |a, b| {
            a.chars()
                .zip(b.chars())
                .find(|(x, y)| x != y)
                .is_some_and(|(old, new)| a.replacen(old, &new.to_string(), copies) == b)
        }));
        models.push(Model::stepping(Mistake::ReplacesWrongCopies, move |a, b| {
            a.chars()
                .zip(b.chars())
                .any(|(x, y)| a.replacen(x, "*", copies) == b.replacen(y, "*", copies))
        }));
    }
    models
}

fn ignoring_positions() -> Vec<Model> {
    fn set(word: &str) -> u32 {
        word.bytes().fold(0, |set, letter| set | 1 << (letter - b'a'))
    }
    fn absent(a: &str, b: &str) -> usize {
        a.chars().filter(|&letter| !b.contains(letter)).count()
    }
    fn unmatched(a: &str, b: &str) -> usize {
        let mut rest = b.to_owned();
        let mut take = |letter| rest.find(letter).map(|at| rest = with_letter(&rest, at, b'*'));
        a.chars().filter(|&letter| take(letter).is_none()).count()
    }
    let distances: [fn(&str, &str) -> usize; 8] = [
        unmatched,
        absent,
        |a, b| absent(b, a),
        |a, b| (set(a) & !set(b)).count_ones() as usize,
        |a, b| (set(b) & !set(a)).count_ones() as usize,
        |a, b| (set(a) ^ set(b)).count_ones().div_ceil(2) as usize,
        |a, b| a.len() - (set(a) & set(b)).count_ones() as usize,
        |a, b| {
            let [a, b] = [a, b].map(|word| {
                let mut letters: Vec<char> = word.chars().collect();
                letters.sort_unstable();
                String::from_iter(letters)
            });
            differences(&a, &b)
        },
    ];
    let with_least = |least| {
        distances.map(|distance| {
            Model::stepping(Mistake::IgnoresPositions, move |a, b| {
                (least..=1).contains(&distance(a, b))
            })
        })
    };
    [0, 1].into_iter().flat_map(with_least).collect()
}

fn greedy() -> Vec<Model> {
    let direct = |puzzle: &Puzzle| differences(&puzzle.input.begin, &puzzle.input.end) + 1;
    let mut models = vec![
        Model::exact(Mistake::LetterDifference, direct),
        Model::exact(Mistake::LetterDifference, move |puzzle| {
            if puzzle.end.is_some() { direct(puzzle) } else { 0 }
        }),
        Model::exact(
            Mistake::LetterDifference,
            move |puzzle| if puzzle.right > 0 { direct(puzzle) } else { 0 },
        ),
    ];
    for allows_level_steps in [false, true] {
        models.push(Model::exact(Mistake::OnlyMovesTowardEnd, move |puzzle| {
            let remaining = |word: &str| differences(word, &puzzle.input.end);
            length_by(puzzle, |a, b| {
                differences(a, b) == 1
                    && remaining(b) < remaining(a) + usize::from(allows_level_steps)
            })
        }));
    }
    models
}
