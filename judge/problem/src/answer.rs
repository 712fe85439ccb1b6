//! What a solution returns, and what can be wrong with it.

use foldhash::HashSet;

use super::text::{count, quoted};
use super::{Input, Ladder, Question, Rules, Search, differences};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(i128),
    /// An empty list is this, whatever its declared type.
    Words(Vec<String>),
    Ladders(Vec<Ladder>),
    /// Describes a value of any other shape, such as "nothing (None)".
    Other(String),
    /// More than the judge reads.
    TooLarge,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// Describes what was returned in place of the question's shape.
    Shape(String),
    TooLarge,
    Length,
    Ladder(LadderFlaw),
    Ladders(LadderDiff),
}

/// The first thing that is wrong with a ladder. A number is the index of the word at fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LadderFlaw {
    Empty,
    WrongFirstWord,
    NotOneLetterApart(usize),
    NotListed(usize),
    WrongLastWord,
    NotShortest,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LadderDiff {
    pub missing: Vec<Ladder>,
    pub unexpected: Vec<Ladder>,
    /// Each is named once, however often it was returned.
    pub repeated: Vec<Ladder>,
}

impl Question {
    /// `None` for a right answer. `length` is the reference's for this input.
    pub fn flaw(self, answer: &Answer, input: &Input, rules: Rules, length: usize) -> Option<Flaw> {
        match (self, answer) {
            (_, Answer::TooLarge) => Some(Flaw::TooLarge),
            (Self::Length, Answer::Number(number)) => {
                (*number != length as i128).then_some(Flaw::Length)
            }
            (Self::One, Answer::Words(ladder)) => {
                ladder_flaw(ladder, input, rules, length).map(Flaw::Ladder)
            }
            (Self::All, Answer::Words(words)) if words.is_empty() => compare(&[], input, rules),
            (Self::All, Answer::Ladders(ladders)) if ladders.iter().any(|one| !one.is_empty()) => {
                compare(ladders, input, rules)
            }
            _ => Some(Flaw::Shape(answer.shape())),
        }
    }
}

impl LadderFlaw {
    /// What keeps these words from being a ladder, however long.
    pub fn of_any_length(words: &[String], input: &Input, rules: Rules) -> Option<Self> {
        ladder_flaw(words, input, rules, words.len().max(1))
    }

    /// The flaw of the ladder `words`, as a clause. `length` is that of a shortest ladder.
    pub fn describe(self, words: &[String], input: &Input, length: usize) -> String {
        match self {
            Self::Empty => "it is empty".into(),
            Self::WrongFirstWord => format!("it must start with `{}`", input.begin),
            Self::WrongLastWord => format!("it must end with `{}`", input.end),
            Self::NotListed(index) => {
                format!("step {index} goes to {}, which is not listed", quoted(&words[index]))
            }
            Self::NotOneLetterApart(index) => {
                let from = &words[index - 1];
                let to = &words[index];
                let change = match differences(from, to) {
                    _ if from.len() != to.len() => "the word's length".into(),
                    letters => count(letters, "letter"),
                };
                format!("step {index}, from {} to {}, changes {change}", quoted(from), quoted(to))
            }
            Self::NotShortest => {
                format!("it has {}, and a shortest has {length}", count(words.len(), "word"))
            }
        }
    }
}

impl Answer {
    pub fn number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The ladders in an answer to `one` or `all`.
    pub fn ladders(&self) -> &[Ladder] {
        match self {
            Self::Words(ladder) if !ladder.is_empty() => std::slice::from_ref(ladder),
            Self::Ladders(ladders) => ladders,
            _ => &[],
        }
    }

    fn shape(&self) -> String {
        match self {
            Self::Number(number) => format!("the number {number}"),
            Self::Words(words) if words.is_empty() => "an empty list".into(),
            Self::Words(_) => "a flat list of words".into(),
            Self::Ladders(ladders) => match &ladders[..] {
                [only] if only.is_empty() => "[[]], a list that holds an empty list".into(),
                _ if ladders.iter().all(Vec::is_empty) => "a list of empty lists".into(),
                _ => "a list of lists".into(),
            },
            Self::Other(description) => description.clone(),
            Self::TooLarge => "an enormous value".into(),
        }
    }
}

/// `None` for a shortest ladder, and for an empty one where `length` is 0.
pub(crate) fn ladder_flaw(
    ladder: &[String],
    input: &Input,
    rules: Rules,
    length: usize,
) -> Option<LadderFlaw> {
    let (Some(first), Some(last)) = (ladder.first(), ladder.last()) else {
        return (length > 0).then_some(LadderFlaw::Empty);
    };
    if *first != input.begin {
        return Some(LadderFlaw::WrongFirstWord);
    }
    let mut allowed: HashSet<&String> = input.words.iter().collect();
    if rules == Rules::LintCode {
        allowed.insert(&input.end);
    }
    for index in 1..ladder.len() {
        let (previous, word) = (&ladder[index - 1], &ladder[index]);
        if word.len() != previous.len() || differences(previous, word) != 1 {
            return Some(LadderFlaw::NotOneLetterApart(index));
        }
        if !allowed.contains(word) {
            return Some(LadderFlaw::NotListed(index));
        }
    }
    if *last != input.end {
        return Some(LadderFlaw::WrongLastWord);
    }
    (ladder.len() != length).then_some(LadderFlaw::NotShortest)
}

fn compare(returned: &[Ladder], input: &Input, rules: Rules) -> Option<Flaw> {
    let right = Search::new(input, rules).ladders(usize::MAX);
    let is_right: HashSet<&Ladder> = right.iter().collect();
    let (mut seen, mut seen_again) = (HashSet::default(), HashSet::default());
    let mut diff = LadderDiff::default();
    for ladder in returned {
        if seen.insert(ladder) {
            if !is_right.contains(ladder) {
                diff.unexpected.push(ladder.clone());
            }
        } else if seen_again.insert(ladder) {
            diff.repeated.push(ladder.clone());
        }
    }
    diff.missing = right.iter().filter(|ladder| !seen.contains(ladder)).cloned().collect();
    (diff != LadderDiff::default()).then_some(Flaw::Ladders(diff))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Ladder {
        text.split_whitespace().map(String::from).collect()
    }

    fn flaw(question: Question, answer: Answer) -> Option<Flaw> {
        let input = Input::of("aa", "bb", "ab ba bb ac cc cb");
        question.flaw(&answer, &input, Rules::LeetCode, 3)
    }

    #[test]
    fn any_shortest_ladder_passes_and_the_first_bad_step_is_found() {
        for (ladder, expected) in [
            ("aa ab bb", None),
            ("aa ba bb", None),
            ("", Some(LadderFlaw::Empty)),
            ("ab bb", Some(LadderFlaw::WrongFirstWord)),
            ("aa bb zz", Some(LadderFlaw::NotOneLetterApart(1))),
            ("aa ab ab bb", Some(LadderFlaw::NotOneLetterApart(2))),
            ("aa abb bb", Some(LadderFlaw::NotOneLetterApart(1))),
            ("aa za zb bb", Some(LadderFlaw::NotListed(1))),
            ("aa ab", Some(LadderFlaw::WrongLastWord)),
            ("aa ac ab bb", Some(LadderFlaw::NotShortest)),
        ] {
            let answer = Answer::Words(words(ladder));
            assert_eq!(flaw(Question::One, answer), expected.map(Flaw::Ladder), "{ladder}");
        }
    }

    #[test]
    fn ladders_are_compared_in_any_order() {
        let all = |ladders: &[&str]| {
            flaw(Question::All, Answer::Ladders(ladders.iter().map(|one| words(one)).collect()))
        };
        assert_eq!(all(&["aa ba bb", "aa ab bb"]), None);
        let diff = LadderDiff {
            missing: vec![words("aa ba bb")],
            unexpected: vec![words("aa bb")],
            repeated: vec![words("aa ab bb")],
        };
        assert_eq!(all(&["aa ab bb", "aa bb", "aa ab bb", "aa ab bb"]), Some(Flaw::Ladders(diff)));
    }

    #[test]
    fn the_right_number_of_ladders_is_not_enough() {
        for second in ["aa ab bb", "aa cb bb", "aa bb bb", "aa ab ac", "ac ab bb", "aa zb bb", "aa"]
        {
            let answer = Answer::Ladders(vec![words("aa ab bb"), words(second)]);
            assert!(matches!(flaw(Question::All, answer), Some(Flaw::Ladders(_))), "{second}");
        }
    }

    #[test]
    fn no_other_shape_stands_for_no_ladder() {
        let input = Input::of("aa", "bb", "bb");
        let flaw = |question: Question, answer| question.flaw(&answer, &input, Rules::LeetCode, 0);
        for question in [Question::One, Question::All] {
            assert_eq!(flaw(question, Answer::Words(Vec::new())), None);
            for answer in [Answer::Number(0), Answer::Ladders(vec![Vec::new()])] {
                assert!(matches!(flaw(question, answer), Some(Flaw::Shape(_))));
            }
        }
        assert!(flaw(Question::Length, Answer::Words(Vec::new())).is_some());
    }
}
