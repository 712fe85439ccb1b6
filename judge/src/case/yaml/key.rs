//! The keys of a case, in all their spellings.

use crate::text::quoted;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Name,
    Description,
    Begin,
    End,
    WordList,
    WordListFile,
    Expected,
    ExpectedLadders,
    Rules,
    /// YAML's `<<`, which copies another mapping's keys.
    Merge,
}

/// A key's own name comes before its other spellings.
const SPELLINGS: [(&str, Key); 15] = [
    ("name", Key::Name),
    ("description", Key::Description),
    ("begin", Key::Begin),
    ("end", Key::End),
    ("word_list", Key::WordList),
    ("word_list_file", Key::WordListFile),
    ("expected", Key::Expected),
    ("expected_ladders", Key::ExpectedLadders),
    ("rules", Key::Rules),
    ("<<", Key::Merge),
    ("beginWord", Key::Begin),
    ("begin_word", Key::Begin),
    ("endWord", Key::End),
    ("end_word", Key::End),
    ("wordList", Key::WordList),
];

/// Not accepted, but it is plain what was meant.
const SYNONYMS: [(&str, Key); 11] = [
    ("start", Key::Begin),
    ("from", Key::Begin),
    ("target", Key::End),
    ("to", Key::End),
    ("words", Key::WordList),
    ("list", Key::WordList),
    ("dict", Key::WordList),
    ("output", Key::Expected),
    ("answer", Key::Expected),
    ("result", Key::Expected),
    ("ladders", Key::ExpectedLadders),
];

impl Key {
    pub fn spelled(text: &str) -> Option<Self> {
        SPELLINGS.iter().find(|(spelling, _)| *spelling == text).map(|&(_, key)| key)
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        if let Some(key) = Self::spelled(text) {
            return Ok(key);
        }
        let typed = crate::text::clipped(text, 40).to_lowercase();
        let nearest = (SPELLINGS.iter().chain(&SYNONYMS))
            .map(|&(spelling, key)| (strsim::jaro_winkler(&typed, &spelling.to_lowercase()), key))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(likeness, _)| likeness > 0.8);
        let advice = match nearest {
            _ if strsim::osa_distance(&typed, "end") == 1 => "did you mean `end`?".to_owned(),
            Some((_, key)) => format!("did you mean `{}`?", key.name()),
            None => {
                let names: Vec<_> = SPELLINGS
                    .iter()
                    .take_while(|(_, key)| *key != Key::Merge)
                    .map(|(name, _)| *name)
                    .collect();
                format!("the keys are {}", names.join(", "))
            }
        };
        Err(format!("unknown key {}; {advice}", quoted(text)))
    }

    pub fn name(self) -> &'static str {
        SPELLINGS.iter().find(|(_, key)| *key == self).map_or("", |(name, _)| name)
    }
}

/// Whether two of the keys that every case needs stand before colons, as in YAML or JSON.
pub fn mentions_case_keys(text: &str) -> bool {
    let mut found = Vec::new();
    for before in text.split_inclusive(':').filter_map(|part| part.strip_suffix(':')) {
        let word = before.trim_end_matches(['"', ' ']).rsplit(['"', ' ', '\n', '{', ',']).next();
        if let Some(key @ (Key::Begin | Key::End | Key::WordList | Key::WordListFile)) =
            word.and_then(Key::spelled)
            && !found.contains(&key)
        {
            found.push(key);
        }
    }
    found.len() >= 2
}
