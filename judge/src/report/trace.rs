//! A traced call, beside the levels that a right search reaches.

use super::Layout;
use crate::case::Case;

pub fn trace(_: &Case, replies: &[String], _: Layout) -> String {
    replies.join("\n")
}
