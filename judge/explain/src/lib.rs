//! Explains why a solution fails, and where.

pub mod batch;
pub mod diagnosis;
pub mod locate;
pub mod mutation;
pub mod score;
#[cfg(test)]
mod test_languages;
pub mod tracing;
