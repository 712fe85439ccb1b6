//! The kinds of mistake.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind(pub(super) &'static str);

impl Kind {
    /// Fixed, for scripts and for the history.
    pub fn name(self) -> &'static str {
        self.0
    }
}
