//! What the copies of a solution call. This file is text that `rustc` compiles beside them.

use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const MOST_CHARACTERS: usize = 2_000;
const MOST_BYTES_TRACED: usize = 512 << 10;

/// Locks would cost more than the code between two steps.
static ARMS: [AtomicUsize; 32] = [const { AtomicUsize::new(0) }; 32];
static ARMS_ON: AtomicUsize = AtomicUsize::new(0);
static COUNTS: [AtomicUsize; 1 << 14] = [const { AtomicUsize::new(0) }; 1 << 14];
static LAST_PLACE: AtomicUsize = AtomicUsize::new(0);
static MOST_STEPS: AtomicUsize = AtomicUsize::new(0);
static BYTES_TRACED: AtomicUsize = AtomicUsize::new(0);

/// `settings` is the request's `COPY STEPS`. `call` is given the number of the copy.
pub fn serve(settings: &str, call: impl FnOnce(usize) -> String) -> String {
    let numbers: Vec<usize> = settings.split([',', ' ']).flat_map(str::parse).collect();
    let [copy, arms @ .., steps] = &numbers[..] else { return String::new() };
    for (stored, arm) in ARMS.iter().zip(arms) {
        stored.store(*arm, Relaxed);
    }
    ARMS_ON.store(arms.len().min(ARMS.len()), Relaxed);
    MOST_STEPS.store(*steps, Relaxed);
    let reply = panic::catch_unwind(AssertUnwindSafe(|| call(*copy)));
    let is_exhausted = COUNTS[0].load(Relaxed) > *steps;
    let mut counts = String::from("\x1dcounts");
    for count in &COUNTS[..=LAST_PLACE.load(Relaxed)] {
        counts += &format!(" {}", count.swap(0, Relaxed));
    }
    eprint!("{}", counts + "\x1c");
    match reply {
        _ if is_exhausted => "exhausted".into(),
        Ok(reply) => reply,
        Err(cause) => panic::resume_unwind(cause),
    }
}

pub fn step(place: usize) {
    let before = COUNTS[place].fetch_add(1, Relaxed);
    if before == 0 {
        LAST_PLACE.fetch_max(place, Relaxed);
    }
    if place == 0 && before >= MOST_STEPS.load(Relaxed) {
        panic::resume_unwind(Box::new(()));
    }
}

pub fn is_on(first: usize, last: usize) -> bool {
    let mut index = ARMS_ON.load(Relaxed);
    while index > 0 {
        index -= 1;
        let arm = ARMS[index].load(Relaxed);
        if first <= arm && arm <= last {
            return true;
        }
    }
    false
}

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

pub fn report(number: usize, value: &dyn Fn() -> String) {
    step(number);
    if BYTES_TRACED.load(Relaxed) >= MOST_BYTES_TRACED {
        return;
    }
    let mut text = value();
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    let report = format!("\x1d{number} {text}\x1c");
    BYTES_TRACED.fetch_add(report.len(), Relaxed);
    eprint!("{report}");
}

#[allow(unused_macros)]
macro_rules! ladder_show {
    ($number:literal, $value:expr) => {{
        use $crate::ladder_copies::{Printable as _, Shown, Unprintable as _, report};
        let value = Shown(&$value);
        report($number, &|| (&value).ladder_text());
    }};
}
