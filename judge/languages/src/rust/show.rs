//! Prints a variable of an instrumented copy. This file is text that `rustc` compiles beside the copies.

use std::fmt::Debug;

const MOST_CHARACTERS: usize = 2_000;

pub struct Shown<'a, T: ?Sized>(pub &'a T);

/// A method is found with fewer borrows first, so this one wins wherever the value is `Debug`.
pub trait Printable {
    fn ladder_text(&self) -> String;
}

impl<T: Debug + ?Sized> Printable for Shown<'_, T> {
    fn ladder_text(&self) -> String {
        format!("{:?}", self.0)
    }
}

pub trait Unprintable {
    fn ladder_text(&self) -> String {
        "?".into()
    }
}

impl<T: ?Sized> Unprintable for &Shown<'_, T> {}

pub fn report(number: usize, mut text: String) {
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    let report = format!("\x1d{number} {text}\x1c");
    eprint!("{report}");
}

#[allow(unused_macros)]
macro_rules! ladder_show {
    ($number:literal, $value:expr) => {{
        use $crate::ladder_show::{Printable as _, Shown, Unprintable as _, report};
        report($number, (&Shown(&$value)).ladder_text());
    }};
}
