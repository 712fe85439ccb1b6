//! Why a case is not run.

use super::SAME_ENDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    SameEnds,
    AnswerTooLarge,
    /// Another case was slow to fail, so this one got a reduced time limit, and needed more.
    CutShort,
}

impl Skip {
    pub fn reason(self) -> &'static str {
        match self {
            Self::SameEnds => SAME_ENDS,
            Self::AnswerTooLarge => {
                "its answer is too large: the limits are 100,000 words and 2 MiB"
            }
            Self::CutShort => "fix the slow failing case first",
        }
    }
}
