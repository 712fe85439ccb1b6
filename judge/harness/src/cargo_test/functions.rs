//! The functions of `src/solution.rs`, of which the user may have written any or all.

use std::any::{Any, TypeId};
use std::env;
use std::process::ExitCode;

use languages::rust::driver;
use problem::Question;

/// Makes the test program serve calls of one function, in place of running tests.
pub(super) const SERVE_FLAG: &str = "--serve-solution";

/// What a function that the user has not written returns.
pub struct Unwritten;

/// Gives every type the three functions. Rust prefers a type's own function to a trait's, so these
/// are called only where the user has written none.
pub trait StandIns {
    fn ladder_length(_: String, _: String, _: Vec<String>) -> Unwritten {
        Unwritten
    }

    fn find_ladder(_: String, _: String, _: Vec<String>) -> Unwritten {
        Unwritten
    }

    fn find_ladders(_: String, _: String, _: Vec<String>) -> Unwritten {
        Unwritten
    }
}

impl<T> StandIns for T {}

/// What `Solution::ladder_length` may return.
#[diagnostic::on_unimplemented(message = "`ladder_length` must return `i32`, not `{Self}`")]
pub trait Length {
    fn into_length(self) -> i32;
}

impl Length for i32 {
    fn into_length(self) -> i32 {
        self
    }
}

impl Length for Unwritten {
    fn into_length(self) -> i32 {
        panic!("src/solution.rs has no `pub fn ladder_length`")
    }
}

/// A function with LeetCode's parameters. `Receiver` is `()` unless it also takes `self`.
#[diagnostic::on_unimplemented(
    message = "the function in src/solution.rs must have LeetCode's parameters, and no `self`",
    label = "this function has other parameters",
    note = "in src/solution.rs, change its parameters to \
            `(begin_word: String, end_word: String, word_list: Vec<String>)`"
)]
pub trait Signature<Receiver>: Send + 'static {
    type Answer: Any;

    fn answer(&self, begin: String, end: String, word_list: Vec<String>) -> Self::Answer;
}

#[diagnostic::do_not_recommend]
impl<F, Answer: Any> Signature<()> for F
where
    F: Fn(String, String, Vec<String>) -> Answer + Send + 'static,
{
    type Answer = Answer;

    fn answer(&self, begin: String, end: String, word_list: Vec<String>) -> Answer {
        self(begin, end, word_list)
    }
}

/// No type implements this.
pub trait Impossible {}

/// This never applies. With only one impl, rustc would count arguments and not show our message.
#[diagnostic::do_not_recommend]
impl<F, Receiver: Impossible, Answer: Any> Signature<(Receiver,)> for F
where
    F: Fn(Receiver, String, String, Vec<String>) -> Answer + Send + 'static,
{
    type Answer = Answer;

    fn answer(&self, _: String, _: String, _: Vec<String>) -> Answer {
        unreachable!("no receiver implements `Impossible`")
    }
}

type Caller = Box<dyn Fn(&str, &str, Vec<&str>) -> String + Send>;

/// The functions that the user has written, by question.
pub struct Functions(Vec<(Question, Caller)>);

impl Functions {
    pub fn new<A, B, C>(
        length: impl Signature<A>,
        one: impl Signature<B>,
        all: impl Signature<C>,
    ) -> Self {
        let callers = Question::ALL.into_iter().zip([caller(length), caller(one), caller(all)]);
        Self(callers.filter_map(|(question, caller)| Some((question, caller?))).collect())
    }

    pub(super) fn has(&self, question: Question) -> bool {
        self.0.iter().any(|(written, _)| *written == question)
    }

    /// The judge starts the test program again as the solution's process, so that the code that
    /// Cargo built runs under limits. In that process, this serves calls and gives its exit code.
    pub fn serve_if_asked(&mut self) -> Option<ExitCode> {
        let arguments: Vec<String> =
            env::args_os().map(|text| text.to_string_lossy().into()).collect();
        let [_, flag, question, protocol_arguments @ ..] = &arguments[..] else { return None };
        let index = self
            .0
            .iter()
            .position(|(written, _)| flag == SERVE_FLAG && written.name() == question)?;
        let served = driver::serve(protocol_arguments, self.0.swap_remove(index).1);
        Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn caller<Receiver, F: Signature<Receiver>>(function: F) -> Option<Caller> {
    if TypeId::of::<F::Answer>() == TypeId::of::<Unwritten>() {
        return None;
    }
    Some(Box::new(move |begin, end, list| {
        let (begin, end, list) = (begin.into(), end.into(), owned(list));
        driver::timed(|| function.answer(begin, end, list))
    }))
}

/// Not generic, so that it is compiled once with the judge and not after each edit.
fn owned(words: Vec<&str>) -> Vec<String> {
    words.into_iter().map(String::from).collect()
}
