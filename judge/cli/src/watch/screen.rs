//! Where `--watch` shows things: on one screen that it redraws, or else one after another.

use std::env;
use std::io::{IsTerminal, Write, stdout};

use anstream::AutoStream;
use runner::process::RunError;
use terminal_size::terminal_size_of;

use crate::report::{DIM, Layout, paint};
use crate::terminal;

/// Moves the cursor to the top, and erases what is below it. The scrollback is left alone.
const CLEAR: &str = "\x1b[H\x1b[J";
/// The prompt's two rows, and the one that the cursor rests on.
const ROWS_KEPT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Redrawn,
    Appended,
}

impl Screen {
    pub fn of_stdout(is_json: bool) -> Self {
        let can_redraw =
            stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        if can_redraw && !is_json { Self::Redrawn } else { Self::Appended }
    }

    /// Parts what comes next from what came before.
    pub fn turn_page(self, layout: Layout) {
        match self {
            Self::Redrawn => self.clear(),
            Self::Appended => terminal::say(paint(DIM, "─".repeat(layout.width.min(80)))),
        }
    }

    pub fn clear(self) {
        if self == Self::Redrawn {
            // This is no colour, so it must get through even where colour is turned off.
            let mut output = AutoStream::always(stdout().lock());
            let _ = output.write_all(CLEAR.as_bytes()).and_then(|()| output.flush());
        }
    }

    /// Replaces the page. A text that may not scroll is cut to fit the room.
    pub fn show(self, text: &str, may_scroll: bool, room: Layout) -> Result<(), RunError> {
        let text = self.wrapped(text, room);
        let is_whole = may_scroll || self == Self::Appended;
        self.clear();
        terminal::print(&if is_whole { text } else { room.cut_to_fit(&text) })
    }

    pub fn wrapped(self, text: &str, layout: Layout) -> String {
        match (self, terminal_size_of(stdout())) {
            (Self::Redrawn, Some((width, _))) => {
                Layout { width: width.0.into(), ..layout }.wrapped_between_words(text)
            }
            _ => text.into(),
        }
    }

    /// The room above the prompt.
    pub fn room(self, mut layout: Layout) -> Layout {
        if let (Self::Redrawn, Some((_, height))) = (self, terminal_size_of(stdout())) {
            layout.height = height.0.into();
        }
        layout.with_rows_after(ROWS_KEPT)
    }
}
