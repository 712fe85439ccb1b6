//! What LeetCode runs a language with, and the two rules for a machine that has less.
//!
//! One of its libraries is used where it is installed. Otherwise a solution that needs it gets no
//! verdict. A failure on an older toolchain stands, with a note that gives both versions.

use std::fmt;

pub struct LeetCode {
    /// What `version` is a version of, such as `Node`.
    pub toolchain: &'static str,
    pub version: ToolVersion,
    pub libraries: &'static [Library],
    /// What to do to get one of them. `$PROGRAM` stands for the language's interpreter.
    pub install: fn(&Library) -> String,
    pub refused_types: RefusedTypes,
}

/// The names and signs that make LeetCode refuse a type, by its place in the signature. Several
/// in a row have spaces between them.
pub struct RefusedTypes {
    pub word: &'static [&'static str],
    pub list: &'static [&'static str],
    /// The return type of `ladderLength`.
    pub length: &'static [&'static str],
    /// The return type of `findLadders`.
    pub ladders: &'static [&'static str],
}

impl RefusedTypes {
    /// For a language in which a declared type does not stop the call.
    pub const NONE: Self = Self { word: &[], list: &[], length: &[], ladders: &[] };
}

/// A library beside the standard one.
pub struct Library {
    /// As an import spells it.
    pub name: &'static str,
    pub version: &'static str,
    /// The names by which a solution can use it with no import.
    pub supplied: &'static [&'static str],
}

/// As much of a version as decides which features there are.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct ToolVersion {
    pub major: u32,
    pub minor: Option<u32>,
}

impl ToolVersion {
    pub const fn major(major: u32) -> Self {
        Self { major, minor: None }
    }

    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor: Some(minor) }
    }

    /// The version that a tool printed after `label`, or 0.0. A launcher may print warnings first.
    pub fn after(label: &str, printed: &str) -> Self {
        let mut pieces = printed.split(label).skip(1);
        let text = pieces.find(|text| text.starts_with(char::is_numeric)).unwrap_or_default();
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).map_while(|n| n.parse().ok());
        Self::new(numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
    }
}

impl fmt::Display for ToolVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.minor {
            Some(minor) => write!(formatter, "{}.{minor}", self.major),
            None => write!(formatter, "{}", self.major),
        }
    }
}

impl LeetCode {
    /// For a language in which LeetCode has only the standard library.
    pub const fn without_libraries(toolchain: &'static str, version: ToolVersion) -> Self {
        Self {
            toolchain,
            version,
            libraries: &[],
            install: |_| String::new(),
            refused_types: RefusedTypes::NONE,
        }
    }

    /// The library that an import of this path comes from.
    pub fn library_of(&self, path: &str) -> Option<&'static Library> {
        let holds_path = |library: &&Library| match path.strip_prefix(library.name) {
            Some(rest) => rest.is_empty() || rest.starts_with('/'),
            None => false,
        };
        self.libraries.iter().filter(holds_path).max_by_key(|library| library.name.len())
    }

    /// For a file that uses a library which this machine lacks: why it has no verdict, and what to do.
    pub fn advice(&self, library: &Library, line: Option<usize>) -> String {
        let user = line.map_or("it".into(), |line| format!("line {line}"));
        let (name, install) = (library.name, (self.install)(library));
        format!("{user} uses {name}, which is on LeetCode but not installed; {install}")
    }

    /// For a failure with a toolchain of this version, if that is older than LeetCode's.
    pub fn note_on_age(&self, own: ToolVersion) -> Option<String> {
        let Self { toolchain, version, .. } = self;
        (own < *version).then(|| {
            format!(
                "you have {toolchain} {own} and LeetCode has {toolchain} {version}, so a newer \
                 feature would fail only here"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_read_after_its_label() {
        for (label, printed, version) in [
            ("Python ", "2 warnings for Python users\nPython 3.10\n/bin/python", "3.10"),
            ("Python ", "Python was not found", "0.0"),
            (" go", "go version go1.19.8 linux/amd64", "1.19"),
            ("version \"", "openjdk full version \"25-ea+3\"", "25.0"),
        ] {
            assert_eq!(ToolVersion::after(label, printed).to_string(), version);
        }
    }

    #[test]
    fn only_an_older_version_gets_the_note() {
        let go = LeetCode::without_libraries("Go", ToolVersion::new(1, 23));
        assert!(
            go.note_on_age(ToolVersion::new(1, 9))
                .unwrap()
                .contains("Go 1.9 and LeetCode has Go 1.23")
        );
        assert_eq!(go.note_on_age(ToolVersion::new(1, 23)), None);
        assert_eq!(go.note_on_age(ToolVersion::new(2, 0)), None);
    }

    #[test]
    fn a_path_belongs_to_the_library_with_the_longest_whole_name() {
        const LIBRARIES: &[Library] = &[
            Library { name: "a/b", version: "1", supplied: &[] },
            Library { name: "a/b/v2", version: "2", supplied: &[] },
        ];
        let go = LeetCode {
            libraries: LIBRARIES,
            ..LeetCode::without_libraries("", ToolVersion::major(1))
        };
        let versions =
            ["a/b", "a/b/c", "a/b/v2/c", "a/bc"].map(|path| Some(go.library_of(path)?.version));
        assert_eq!(versions, [Some("1"), Some("1"), Some("2"), None]);
    }
}
