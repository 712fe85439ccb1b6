//! Explains why a solution fails, and where.

pub mod diagnosis;
pub mod edits;
pub mod locate;
pub mod score;
#[cfg(test)]
mod test_languages;
pub mod tracing;
pub mod trials;
