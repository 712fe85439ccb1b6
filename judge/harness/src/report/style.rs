//! Colour and width. Reports always carry colour, and the output stream strips it when it must.

use std::env;
use std::fmt::Display;
use std::io::{IsTerminal, stdout};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const MARK: Style = AnsiColor::Yellow.on_default().bold();

/// The smallest usual terminal has 24 rows, and the prompt takes one.
pub const SCREEN_ROWS: usize = 23;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub width: usize,
    /// Sentences stay whole in a file or a pipe, where they may be searched for.
    pub wraps: bool,
    /// How the user starts `ladder`, for the commands that a report suggests.
    pub program: &'static str,
    /// The rows that a report should fit.
    pub height: usize,
}

impl Layout {
    pub fn of_stdout(program: &'static str) -> Self {
        let measured =
            terminal_size::terminal_size_of(stdout()).map(|(width, _)| usize::from(width.0));
        let width = measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(80);
        let wraps = stdout().is_terminal();
        Self { width: width.clamp(20, 110), wraps, program, height: SCREEN_ROWS }
    }

    /// How many rows the text takes, once long lines have been wrapped.
    pub fn rows(&self, text: &str) -> usize {
        let rows_of = |line| display_width(line).div_ceil(self.width).max(1);
        text.lines().map(rows_of).sum()
    }

    /// Leaves room for rows that something else will print on the same screen.
    pub fn with_rows_after(self, rows: usize) -> Self {
        Self { height: self.height.saturating_sub(rows), ..self }
    }

    /// As many of the text's first lines as fit the height, with a mark if any are left out.
    pub fn cut_to_fit(&self, text: &str) -> String {
        if self.rows(text) <= self.height {
            return text.into();
        }
        let (mut kept, mut rows) = (String::new(), 0);
        for line in text.split_inclusive('\n') {
            rows += self.rows(line);
            if rows >= self.height {
                break;
            }
            kept += line;
        }
        kept + "…\n"
    }

    /// Makes a terminal of this width wrap long lines between their words. Spaces fill each row, so
    /// a command is still one line when it is copied.
    pub fn wrapped_between_words(&self, text: &str) -> String {
        let mut wrapped = String::new();
        for line in text.lines() {
            let width = if display_width(line) > self.width { self.width - 1 } else { self.width };
            let rows = textwrap::wrap(line, whole_words(width));
            for row in &rows[..rows.len() - 1] {
                wrapped +=
                    &format!("{row}{}", " ".repeat(self.width - display_width(row) % self.width));
            }
            wrapped += &format!("{}\n", rows[rows.len() - 1]);
        }
        wrapped
    }

    pub fn narrowed(self, by: usize) -> Self {
        Self { width: self.width.saturating_sub(by), ..self }
    }

    /// A paragraph that ends its line, with `lead` before its first line and as much space before
    /// the others.
    pub fn paragraph(&self, lead: &str, text: &str) -> String {
        if !self.wraps {
            return format!("{lead}{text}\n");
        }
        let indent = " ".repeat(display_width(lead));
        let options = whole_words(self.width).initial_indent(lead).subsequent_indent(&indent);
        textwrap::fill(text, options) + "\n"
    }
}

fn whole_words<'a>(width: usize) -> Options<'a> {
    Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation)
}

/// Ends the last line too.
pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}", "").trim_end().to_owned() + "\n").collect()
}
