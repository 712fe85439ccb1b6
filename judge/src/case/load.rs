//! Turns one file's fields into checked cases.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::characters::is_fence;
use super::yaml::{self, Fields, Placed, Word};
use super::{
    Case, Dictionary, Entry, FOLDED_NOTE, MAX_WORDS_IN_FILE, SAME_ENDS, TOO_MANY_WORDS,
    check_length, fault_in_ladders,
};
use crate::files::FileMessage;
use crate::problem::{Input, Ladder, Rules, without_repeats};
use crate::text::{line_at, one_line};

#[derive(Default)]
pub struct Loaded {
    pub entries: Vec<Entry>,
    pub notes: Vec<FileMessage>,
}

/// The word lists read so far. Many cases may name one large file, and then share its words.
#[derive(Default)]
pub struct Dictionaries {
    /// By the file's real path, and the length of its words.
    read: HashMap<(PathBuf, usize), Result<Dictionary, FileMessage>>,
    /// The paths as the cases give them.
    pub named: HashSet<PathBuf>,
}

/// A file that cannot be parsed is one bad entry; otherwise each of its cases is an entry.
pub fn load(
    name: &str,
    file: &Path,
    text: Result<&str, FileMessage>,
    dictionaries: &mut Dictionaries,
) -> Loaded {
    let mut loaded = Loaded::default();
    if let Err(error) =
        text.and_then(|text| load_cases(name, file, text, &mut loaded, dictionaries))
    {
        loaded.entries.push(Entry { name: name.into(), case: Err(error) });
    }
    loaded
}

fn load_cases(
    name: &str,
    file: &Path,
    text: &str,
    loaded: &mut Loaded,
    dictionaries: &mut Dictionaries,
) -> Result<(), FileMessage> {
    let as_written = with_plain_spaces(text);
    let repaired;
    let (text, parsed) = match yaml::parse(file, &as_written) {
        Ok(parsed) => (&as_written, parsed),
        Err(error) if as_written.is_ascii() && !as_written.lines().any(is_fence) => {
            return Err(error);
        }
        Err(_) => {
            repaired = yaml::repaired(&as_written);
            (&repaired, yaml::parse(file, &repaired)?)
        }
    };
    if parsed.cases.is_empty() {
        return Err(FileMessage::at(
            file,
            1,
            "the file is empty; a case needs `begin`, `end` and `word_list`",
        ));
    }
    if let Some(offset) = parsed.folded {
        loaded.notes.push(FileMessage::at(file, line_at(text, offset), FOLDED_NOTE));
    }

    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let listed =
        parsed.cases.iter().filter_map(|fields| fields.word_list.as_ref()).map(Vec::len).sum();
    let mut checker = Checker { file, line_ends, words: listed, loaded, dictionaries };
    let holds_several = parsed.cases.len() > 1;
    for (index, fields) in parsed.cases.into_iter().enumerate() {
        let name = match &fields.name {
            _ if !holds_several => name.to_owned(),
            Some(own) => format!("{name}/{}", one_line(own)),
            None => format!("{name}/{}", index + 1),
        };
        let case = checker.case(&name, fields);
        checker.loaded.entries.push(Entry { name, case });
        if checker.words > MAX_WORDS_IN_FILE {
            break;
        }
    }
    Ok(())
}

/// Replaces the invisible characters that YAML refuses: a no-break space, and a tab on a blank line
/// or after a dash.
fn with_plain_spaces(text: &str) -> String {
    let text = if text.is_ascii() { text.into() } else { text.replace('\u{a0}', " ") };
    if !text.contains('\t') {
        return text;
    }
    let lines = text.lines().map(|line| if line.trim().is_empty() { "" } else { line });
    lines.flat_map(|line| [line, "\n"]).collect::<String>().replace("-\t", "- ")
}

struct Checker<'a> {
    file: &'a Path,
    line_ends: Vec<usize>,
    /// The words of the file's lists, and of the dictionaries that its cases have named so far.
    words: usize,
    loaded: &'a mut Loaded,
    dictionaries: &'a mut Dictionaries,
}

impl Checker<'_> {
    fn case(&mut self, name: &str, fields: Fields) -> Result<Case, FileMessage> {
        let missing = |key| self.error(fields.offset, format!("the key `{key}` is missing"));
        let begin = fields.begin.ok_or_else(|| missing("begin"))?.value.into_owned();
        let end = fields.end.ok_or_else(|| missing("end"))?;
        let rules = fields.rules.unwrap_or_default();
        if !rules.allows(&begin, &end.value) {
            return Err(self.error(end.offset, SAME_ENDS));
        }
        let sized = |word: Word| match check_length(&word.value, &begin) {
            Ok(()) => Ok(word.value.into_owned()),
            Err(cause) => Err(self.error(word.offset, cause)),
        };
        let end = sized(end)?;
        let mut lack_of_words = None;
        let words = match (fields.word_list, fields.word_list_file) {
            (Some(words), None) => {
                without_repeats(words.into_iter().map(sized).collect::<Result<_, _>>()?)
            }
            (None, Some(path)) => {
                let dictionary = (self.dictionary(&path.value, begin.len()))
                    .map_err(|cause| self.error(path.offset, cause))?;
                lack_of_words =
                    dictionary.lack.map(|lack| self.error(path.offset, lack.to_string()));
                dictionary.words
            }
            (Some(_), Some(path)) => {
                return Err(
                    self.error(path.offset, "give `word_list` or `word_list_file`, not both")
                );
            }
            (None, None) => return Err(missing("word_list")),
        };

        let case = Case {
            place: Some((self.file.into(), self.line(fields.offset))),
            description: fields.description,
            ..Case::made_up(name, Input { begin, end, words }, rules)
        };
        // A case that states the answer for an empty list means to have one.
        let stated = fields.expected.as_ref().map(|stated| stated.value);
        if let Some(error) = lack_of_words.filter(|_| stated != Some(case.expected)) {
            return Err(error);
        }
        if let Some(stated) = fields.expected {
            self.check_stated_length(&case, stated)?;
        }
        if let Some(stated) = fields.expected_ladders {
            self.check_stated_ladders(&case, stated)?;
        }
        Ok(case)
    }

    fn check_stated_length(&self, case: &Case, stated: Placed<usize>) -> Result<(), FileMessage> {
        let Placed { value, offset } = stated;
        if value == case.expected {
            return Ok(());
        }
        let mut cause = format!("`expected` is {value}, but the right answer is {}", case.expected);
        if let Some(reason) = disagreement(case, value as i128, "rules: ") {
            cause = format!("{cause}; {reason}");
        }
        Err(self.error(offset, cause))
    }

    fn check_stated_ladders(
        &self,
        case: &Case,
        stated: Placed<Vec<Vec<Word>>>,
    ) -> Result<(), FileMessage> {
        let spelled =
            |ladder: &Vec<Word>| ladder.iter().map(|word| word.value.to_string()).collect();
        let ladders: Vec<Ladder> = stated.value.iter().map(spelled).collect();
        let Some((index, fault)) = fault_in_ladders(case, &ladders) else { return Ok(()) };
        let first_word = index.and_then(|index| stated.value[index].first());
        let offset = first_word.map_or(stated.offset, |word| word.offset);
        Err(self.error(offset, format!("`expected_ladders` {fault}")))
    }

    fn dictionary(&mut self, relative: &str, letters: usize) -> Result<Dictionary, String> {
        let path = self.file.parent().unwrap_or(Path::new("")).join(relative);
        self.dictionaries.named.insert(path.clone());
        let real_path = path.canonicalize().unwrap_or_else(|_| path.clone());
        let dictionary = self.dictionaries.read.entry((real_path, letters)).or_insert_with(|| {
            if path.exists() && !path.is_file() {
                return Err(FileMessage::on(&path, "a word list must be an ordinary file"));
            }
            let mut dictionary = Dictionary::read(&path, letters)?;
            self.loaded.notes.extend(dictionary.note.take());
            Ok(dictionary)
        });
        let dictionary = dictionary.clone().map_err(|error| error.to_string())?;
        self.words += dictionary.words.len();
        if self.words > MAX_WORDS_IN_FILE {
            return Err(format!("{TOO_MANY_WORDS} once its word lists are read"));
        }
        Ok(dictionary)
    }

    fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn error(&self, offset: usize, cause: impl Into<String>) -> FileMessage {
        FileMessage::at(self.file, self.line(offset), cause)
    }
}

/// The likely reason why someone gave `stated` as a case's answer. `setting` is how rules are chosen
/// where they wrote it.
pub fn disagreement(case: &Case, stated: i128, setting: &str) -> Option<String> {
    let other = case.rules.other();
    let Input { begin, end, .. } = &case.input;
    if other.allows(begin, end) && case.input.answer(other) as i128 == stated {
        let must = if other == Rules::LeetCode { "must" } else { "need not" };
        Some(format!("{stated} is right under `{setting}{other}`, where `{end}` {must} be listed"))
    } else if case.expected > 0 && stated == case.expected as i128 - 1 {
        Some(format!("{stated} counts changes, and the problem counts words"))
    } else if case.expected == 0 && stated < 0 {
        Some("the answer for no ladder is 0".into())
    } else {
        None
    }
}
