//! Checks a case's fields against each other, and its stated answers against the reference.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::dictionary::Dictionaries;
use super::ladders::{LaddersFault, ladder_or_gap};
use super::yaml::{Fields, Key, Mistake, Placed, Word};
use super::{Case, MAX_WORDS_IN_FILE, SAME_ENDS, TOO_MANY_WORDS, check_length, fault_in_ladders};
use crate::files::FileMessage;
use crate::{Input, Ladder, Rules, without_repeats};

/// The keys that decide the right answer.
const INPUT_KEYS: [Key; 5] = [Key::Begin, Key::End, Key::WordList, Key::WordListFile, Key::Rules];

/// Checks the cases of one file.
pub struct Checker<'a> {
    file: &'a Path,
    dictionaries: &'a mut Dictionaries,
    /// The words of the file's lists, and of the dictionaries that its cases have named so far.
    words: usize,
    pub notes: Vec<FileMessage>,
}

impl<'a> Checker<'a> {
    pub fn new(file: &'a Path, cases: &[Fields], dictionaries: &'a mut Dictionaries) -> Self {
        let words = cases.iter().filter_map(|case| case.word_list.as_ref()).map(Vec::len).sum();
        Self { file, dictionaries, words, notes: Vec::new() }
    }

    pub fn has_too_many_words(&self) -> bool {
        self.words > MAX_WORDS_IN_FILE
    }

    pub fn case(
        &mut self,
        name: &str,
        line: usize,
        mut fields: Fields,
    ) -> Result<Case, Vec<Mistake>> {
        // A stated answer can be checked only against an input that has no mistake.
        let Some(input) = self.input(&mut fields) else { return Err(fields.mistakes) };
        let case = Case {
            place: Some((self.file.into(), line)),
            description: fields.description,
            ..Case::made_up(name, input, fields.rules.unwrap_or_default())
        };
        let mut mistakes = fields.mistakes;
        if let Some(stated) = &fields.expected {
            mistakes.extend(mistake_in_expected(&case, stated));
        }
        if let Some(stated) = &fields.expected_ladders
            && !fields.bad_keys.contains(&Key::ExpectedLadders)
        {
            // Two wrong answers that agree with each other come of one mistake.
            let length = stated.value.first().map_or(0, Vec::len);
            if length == case.expected || fields.expected.is_none_or(|one| one.value != length) {
                mistakes.extend(mistake_in_ladders(&case, stated));
            }
        }
        if mistakes.is_empty() { Ok(case) } else { Err(mistakes) }
    }

    /// Adds whatever is wrong with the input to the fields' mistakes.
    fn input(&mut self, fields: &mut Fields) -> Option<Input> {
        let mut mistakes = mistakes_in_keys(fields);
        let listed = fields.word_list.iter().flatten();
        mistakes.extend(mistakes_in_lengths(fields.begin.iter().chain(&fields.end).chain(listed)));
        if let (Some(begin), Some(end)) = (&fields.begin, &fields.end)
            && !fields.rules.unwrap_or_default().allows(&begin.value, &end.value)
            && !fields.bad_keys.contains(&Key::Rules)
        {
            mistakes.push(Mistake { offset: end.offset, cause: SAME_ENDS.into() });
        }

        let mut words = None;
        if let Some(listed) = fields.word_list.take() {
            words = Some(without_repeats(listed.into_iter().map(|word| word.value).collect()));
        } else if let Some(path) = &fields.word_list_file {
            match self.dictionary(&path.value, fields) {
                Ok(read) => words = read,
                Err(cause) => mistakes.push(Mistake { offset: path.offset, cause }),
            }
        }

        let is_sound =
            mistakes.is_empty() && !INPUT_KEYS.iter().any(|key| fields.bad_keys.contains(key));
        fields.mistakes.extend(mistakes);
        if !is_sound {
            return None;
        }
        Some(Input {
            begin: fields.begin.take()?.value,
            end: fields.end.take()?.value,
            words: words?,
        })
    }

    /// The dictionary's words of the case's length, or `None` if neither end gives that length.
    fn dictionary(&mut self, path: &str, fields: &Fields) -> Result<Option<Arc<[String]>>, String> {
        let Some(model) = fields.begin.as_ref().or(fields.end.as_ref()) else { return Ok(None) };
        let path = self.file.parent().unwrap_or(Path::new("")).join(path);
        let dictionary =
            self.dictionaries.get(&path, model.value.len()).map_err(|error| error.to_string())?;
        self.notes.extend(dictionary.note);
        self.words += dictionary.words.len();
        if self.has_too_many_words() {
            return Err(format!("{TOO_MANY_WORDS} once its word lists are read"));
        }
        match dictionary.error_if_empty {
            Some(error) if !states_answer_for_empty_list(fields) => Err(error.to_string()),
            _ => Ok(Some(dictionary.words)),
        }
    }
}

/// Such a case means to have an empty list.
fn states_answer_for_empty_list(fields: &Fields) -> bool {
    let (Some(begin), Some(end), Some(stated)) = (&fields.begin, &fields.end, &fields.expected)
    else {
        return false;
    };
    let input = Input::of(&begin.value, &end.value, "");
    input.begin.len() == input.end.len()
        && input.answer(fields.rules.unwrap_or_default()) == stated.value
}

fn mistakes_in_keys(fields: &Fields) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (key, is_given) in [
        (Key::Begin, fields.has(Key::Begin)),
        (Key::End, fields.has(Key::End)),
        (Key::WordList, fields.has_words()),
    ] {
        if !is_given {
            let cause = format!("the key `{}` is missing", key.name());
            mistakes.push(Mistake { offset: fields.offset, cause });
        }
    }
    if let Some(path) = &fields.word_list_file
        && fields.has(Key::WordList)
    {
        let cause = "give `word_list` or `word_list_file`, not both".into();
        mistakes.push(Mistake { offset: path.offset, cause });
    }
    mistakes
}

/// Blames the words that lack the commonest length, so that one short `begin` is one mistake.
fn mistakes_in_lengths<'a>(words: impl Iterator<Item = &'a Word> + Clone) -> Vec<Mistake> {
    let Some(mut model) = words.clone().next() else { return Vec::new() };
    if words.clone().all(|word| word.value.len() == model.value.len()) {
        return Vec::new();
    }
    let mut words_of_length: BTreeMap<usize, usize> = BTreeMap::new();
    for word in words.clone() {
        *words_of_length.entry(word.value.len()).or_default() += 1;
    }
    for word in words.clone() {
        if words_of_length[&word.value.len()] > words_of_length[&model.value.len()] {
            model = word;
        }
    }
    let mistake_in = |word: &Word| {
        let cause = check_length(&word.value, &model.value).err()?;
        Some(Mistake { offset: word.offset, cause })
    };
    words.filter_map(mistake_in).collect()
}

fn mistake_in_expected(case: &Case, stated: &Placed<usize>) -> Option<Mistake> {
    let Placed { value, offset } = *stated;
    if value == case.expected {
        return None;
    }
    let mut cause = format!("`expected` is {value}, but the right answer is {}", case.expected);
    cause += &format!(": {}", ladder_or_gap(case));
    if let Some(reason) = disagreement(case, value as i128, "rules: ") {
        cause += &format!("; {reason}");
    }
    Some(Mistake { offset, cause })
}

fn mistake_in_ladders(case: &Case, stated: &Placed<Vec<Vec<Word>>>) -> Option<Mistake> {
    let spelled = |ladder: &Vec<Word>| ladder.iter().map(|word| word.value.clone()).collect();
    let ladders: Vec<Ladder> = stated.value.iter().map(spelled).collect();
    let LaddersFault { index, predicate } = fault_in_ladders(case, &ladders)?;
    let first_word = index.and_then(|index| stated.value[index].first());
    let offset = first_word.map_or(stated.offset, |word| word.offset);
    Some(Mistake { offset, cause: format!("`expected_ladders` {predicate}") })
}

/// The likely reason why someone gave `stated` as a case's answer. `setting` is how rules are chosen
/// where they wrote it.
pub fn disagreement(case: &Case, stated: i128, setting: &str) -> Option<String> {
    let other = case.rules.other();
    let Input { begin, end, .. } = &case.input;
    if other.allows(begin, end) && case.input.answer(other) as i128 == stated {
        let must = if other == Rules::LeetCode { "must" } else { "need not" };
        Some(format!(
            "{stated} would be right with `{setting}{other}`, where `{end}` {must} be listed"
        ))
    } else if case.expected > 0 && stated == case.expected as i128 - 1 {
        Some(format!("{stated} counts the changes, but the answer counts the words"))
    } else if case.expected == 0 && stated < 0 {
        Some("the answer is 0 when there is no ladder".into())
    } else {
        None
    }
}
