//! The two published versions of the problem.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// `end` must be listed, and differs from `begin`.
    #[default]
    LeetCode,
    /// `end` need not be listed, and may equal `begin`.
    LintCode,
}

impl Rules {
    pub fn other(self) -> Self {
        match self {
            Self::LeetCode => Self::LintCode,
            Self::LintCode => Self::LeetCode,
        }
    }

    pub fn allows(self, begin: &str, end: &str) -> bool {
        self == Self::LintCode || begin != end
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::LeetCode => "leetcode",
            Self::LintCode => "lintcode",
        })
    }
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "leetcode" => Ok(Self::LeetCode),
            "lintcode" => Ok(Self::LintCode),
            _ => Err("the rules are `leetcode` or `lintcode`"),
        }
    }
}
