//! Turns one file's fields into checked cases.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::yaml::{self, Fields, Word};
use super::{
    Case, Dictionary, Entry, FOLDED_NOTE, MAX_WORDS_IN_FILE, SAME_ENDS, TOO_MANY_WORDS,
    check_length,
};
use crate::files::FileMessage;
use crate::problem::{Input, Rules};
use crate::text::{line_at, one_line};

#[derive(Default)]
pub struct Loaded {
    pub entries: Vec<Entry>,
    pub notes: Vec<FileMessage>,
}

/// The word lists read so far, by path and word length. Many cases may name one large file.
pub type Dictionaries = HashMap<(PathBuf, usize), Result<Vec<String>, String>>;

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
    let text = &with_plain_spaces(text);
    let parsed = yaml::parse(file, text)?;
    if parsed.cases.is_empty() {
        return Err(FileMessage::at(
            file,
            1,
            "the file is empty; a case needs `begin`, `end` and `word_list`",
        ));
    }
    loaded.notes.extend(
        parsed.folded.map(|offset| FileMessage::at(file, line_at(text, offset), FOLDED_NOTE)),
    );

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

/// YAML minds a no-break space, and a tab on a blank line or after a dash, none of which people see.
fn with_plain_spaces(text: &str) -> String {
    let text = text.replace('\u{a0}', " ");
    if !text.contains('\t') {
        return text;
    }
    let lines = text.lines().map(|line| if line.trim().is_empty() { "" } else { line });
    lines.flat_map(|line| [line, "\n"]).collect::<String>().replace("-\t", "- ")
}

struct Checker<'a> {
    file: &'a Path,
    line_ends: Vec<usize>,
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
        let words = match (fields.word_list, fields.word_list_file) {
            (Some(words), None) => words.into_iter().map(sized).collect::<Result<_, _>>()?,
            (None, Some(path)) => (self.dictionary(&path.value, begin.len()))
                .map_err(|cause| self.error(path.offset, cause))?,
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
            ..Case::made_up(name, Input::new(begin, end, words), rules)
        };
        match fields.expected.filter(|stated| stated.value != case.expected) {
            None => Ok(case),
            Some(stated) => {
                let mut cause = format!(
                    "`expected` is {}, but the right answer is {}",
                    stated.value, case.expected
                );
                if let Some(reason) = disagreement(&case, stated.value as i128, "rules: ") {
                    cause = format!("{cause}; {reason}");
                }
                Err(self.error(stated.offset, cause))
            }
        }
    }

    fn dictionary(&mut self, relative: &str, letters: usize) -> Result<Vec<String>, String> {
        let path = self.file.parent().unwrap_or(Path::new("")).join(relative);
        let words = self.dictionaries.entry((path, letters)).or_insert_with_key(|(path, _)| {
            if path.exists() && !path.is_file() {
                return Err(
                    FileMessage::on(path, "a word list must be an ordinary file").to_string()
                );
            }
            let dictionary = Dictionary::read(path, letters).map_err(|error| error.to_string())?;
            self.loaded.notes.extend(dictionary.note);
            Ok(dictionary.words)
        });
        let words = words.clone()?;
        self.words += words.len();
        if self.words > MAX_WORDS_IN_FILE {
            return Err(format!("{TOO_MANY_WORDS} once its word lists are read"));
        }
        Ok(words)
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
