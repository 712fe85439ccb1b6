//! Why a case is not put to a solution.

use std::fmt;

use super::SAME_ENDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    SameEnds,
    AnswerTooLarge,
    /// The solution is rejected already, and was too slow to be given the full time again.
    CutShort,
}

impl Skip {
    pub fn reason(self) -> &'static str {
        match self {
            Self::SameEnds => SAME_ENDS,
            Self::AnswerTooLarge => {
                "its answer is too large: the limit is 100,000 words, and 2 MiB"
            }
            Self::CutShort => "cut short after a slow failure; fix that first",
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.reason())
    }
}
