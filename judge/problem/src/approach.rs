//! The standard ways to answer each question. Their code is in each language's directory.

use super::Question;

#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub name: &'static str,
    pub question: Question,
    pub summary: &'static str,
}

impl Approach {
    pub const ALL: [Self; 6] = [
        Self::new("substitution", Question::Length, "try all 26 letters at each position"),
        Self::new("pairwise", Question::Length, "compare each level with the unvisited words"),
        Self::new("buckets", Question::Length, "group words under patterns such as h*t"),
        Self::new("two-way", Question::Length, "search from both ends, growing the smaller side"),
        Self::new("one-parent", Question::One, "store each word's parent, and walk back"),
        Self::new("all-parents", Question::All, "store all parents, and walk back from the end"),
    ];

    const fn new(name: &'static str, question: Question, summary: &'static str) -> Self {
        Self { name, question, summary }
    }
}
