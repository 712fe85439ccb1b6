//! The Why of a crash whose error tells its cause.

use problem::text::one_line;
use runner::process::CrashCause;

use super::Kind;

pub fn of_cause(cause: &CrashCause) -> (Kind, String) {
    let (kind, message) = match cause {
        CrashCause::UseAfterFree => (
            Kind::UseAfterFree,
            "This line uses a reference, pointer or iterator to something that is gone: pop, erase \
             and delete destroy it, and a vector that grows moves it, so copy the value first.",
        ),
        CrashCause::UseAfterPop => (
            Kind::UseAfterFree,
            "This line uses an element that its container has destroyed: a reference from front(), \
             top() or back() dies at the pop, so copy the element instead.",
        ),
        CrashCause::UseAfterScope => (
            Kind::UseAfterFree,
            "This line uses a reference, pointer or string_view to a local or temporary value that \
             no longer exists, so keep a copy instead.",
        ),
        CrashCause::OutsideElements => (
            Kind::OutOfBounds,
            "This line reaches a place that holds no element: either it has been popped or erased \
             since you took a reference to it, or it is past the end.",
        ),
        CrashCause::OutsideArray => (
            Kind::OutOfBounds,
            "This line reaches outside an array or a container, so check the index or iterator \
             against its size.",
        ),
        CrashCause::IndexOutOfRange => {
            (Kind::OutOfBounds, "This line indexes a container or a string outside its size.")
        }
        CrashCause::EmptyContainer => (
            Kind::EmptyContainer,
            "This line reads or pops an element of a container that is empty, so test empty() first.",
        ),
        CrashCause::SignedOverflow => (
            Kind::IntegerOverflow,
            "The arithmetic on this line gives a number too large for its signed type, so use a \
             wider type, or keep INT_MAX and the like out of sums.",
        ),
        CrashCause::DivisionByZero => {
            (Kind::DivisionByZero, "This line divides, or takes a remainder, by zero.")
        }
        CrashCause::BadDelete => (
            Kind::BadDelete,
            "This line frees memory twice, or not in the way it was got: new goes with delete, \
             new[] with delete[], and malloc with free.",
        ),
        CrashCause::BadAddress => (
            Kind::BadAddress,
            "This line follows a pointer, iterator or index that leads nowhere, such as null, or \
             the end() that find() gives when it finds nothing.",
        ),
        CrashCause::ChangedWhileIterating => (
            Kind::ChangedWhileIterating,
            "A collection was changed while a loop or a subList was still using it. Work on a \
             copy, or make the change afterwards.",
        ),
        CrashCause::Breakpoint => (
            Kind::Breakpoint,
            "A breakpoint needs a terminal, which a judged solution does not have. To stop there, \
             use `ladder run FILE --debug`. Remove it before judging.",
        ),
        CrashCause::ListUsedAsSet => (
            Kind::LanguageTrap,
            "LeetCode passes the words as a list, and this line uses that list as a set. Make a \
             set from it first.",
        ),
        CrashCause::Misuse => (
            Kind::Misuse,
            "The error above names its own cause: this line asks of a value what its type cannot do.",
        ),
        CrashCause::UndefinedName(name) => {
            return (Kind::UndefinedName, format!("Nothing is called `{}` there.", one_line(name)));
        }
        CrashCause::CheckedOverflow { operation } => {
            return (Kind::ArithmeticOverflow, overflow(operation));
        }
        CrashCause::OutsideMarkers { name, line } => {
            let message = format!(
                "`{name}` on line {line} is outside the plug-in's markers, so it is not submitted. \
                 Move it inside them."
            );
            return (Kind::OutsideMarkers, message);
        }
    };
    (kind, message.into())
}

fn overflow(operation: &str) -> String {
    let advice = match operation {
        "sub" => "An unsigned number going below zero is usually a bug, so test before you \
                  subtract. If it is meant, write `wrapping_sub`."
            .into(),
        _ => format!(
            "If you mean it to wrap, as in a hash, write `wrapping_{operation}`; if not, the value \
             is wrong or needs a wider type."
        ),
    };
    format!("The arithmetic overflowed. LeetCode does not check, and would wrap silently. {advice}")
}
