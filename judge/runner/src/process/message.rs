//! One error of a compiler's, and where it is.

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub place: ErrorPlace,
    /// One line, such as `error: cannot find symbol`.
    pub text: String,
    /// The compiler's further lines on it, without the code that it quotes.
    pub details: Vec<String>,
    /// The other places that it points at, such as where a value was moved.
    pub related: Vec<ErrorPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorPlace {
    /// In the user's file. Both are counted from 1, and the column counts characters.
    Line { line: usize, column: Option<usize> },
    /// In our own call of the solution.
    Call,
    /// In the copy of this number.
    Copy { number: usize, line: usize },
    /// In a library, or nowhere.
    Elsewhere,
}

impl Message {
    pub fn new(place: ErrorPlace, text: impl Into<String>) -> Self {
        Self { place, text: text.into(), details: Vec::new(), related: Vec::new() }
    }

    pub fn line(&self) -> Option<usize> {
        if let ErrorPlace::Line { line, .. } = self.place { Some(line) } else { None }
    }
}
