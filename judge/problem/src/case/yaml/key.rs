//! The keys of a case, in all their spellings.

use crate::text::clipped;

#[derive(Clone, Copy, Debug, PartialEq)]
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

/// From this likeness on, between 0 and 1, a key is taken for a misspelling of another.
const ALIKE: f64 = 0.8;

impl Key {
    /// A case's own keys, which `<<` is not.
    pub const ALL: [Self; 9] = [
        Self::Name,
        Self::Description,
        Self::Begin,
        Self::End,
        Self::WordList,
        Self::WordListFile,
        Self::Expected,
        Self::ExpectedLadders,
        Self::Rules,
    ];

    /// The key's own name comes first.
    pub fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Name => &["name"],
            Self::Description => &["description"],
            Self::Begin => &["begin", "beginWord", "begin_word"],
            Self::End => &["end", "endWord", "end_word"],
            Self::WordList => &["word_list", "wordList"],
            Self::WordListFile => &["word_list_file"],
            Self::Expected => &["expected"],
            Self::ExpectedLadders => &["expected_ladders"],
            Self::Rules => &["rules"],
            Self::Merge => &["<<"],
        }
    }

    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    pub fn spelled(text: &str) -> Option<Self> {
        Self::ALL.into_iter().chain([Self::Merge]).find(|key| key.spellings().contains(&text))
    }

    /// The key that is spelled nearly so.
    pub fn meant_by(text: &str) -> Option<Self> {
        let typed = clipped(text, 40).to_lowercase();
        // One typo is so much of this short name that the measure below misses it.
        if strsim::osa_distance(&typed, Self::End.name()) == 1 {
            return Some(Self::End);
        }
        let mut names = SYNONYMS.to_vec();
        for key in Self::ALL {
            names.extend(key.spellings().iter().map(|&spelling| (spelling, key)));
        }
        let (mut meant, mut best_likeness) = (None, ALIKE);
        for (name, key) in names {
            let likeness = strsim::jaro_winkler(&typed, &name.to_lowercase());
            if likeness > best_likeness {
                (meant, best_likeness) = (Some(key), likeness);
            }
        }
        meant
    }
}
