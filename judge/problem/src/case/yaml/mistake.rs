//! What is wrong at some place in a case file.

pub const ANOTHER_CASE: &str = "to start another case, put `---` on a line before it";

pub struct Mistake {
    /// The byte of the file at which it stands.
    pub offset: usize,
    pub cause: String,
}
