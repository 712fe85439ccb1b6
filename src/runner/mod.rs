//! Runs a solution as a child process. Nothing here knows a right answer.

mod cache;
mod cancel;
mod languages;
mod origin;
mod os;
mod prints;
mod program;
mod protocol;
mod run;
mod session;
mod toolchain;

pub use cache::Cache;
pub use cancel::Cancel;
pub use languages::Language;
pub use prints::Prints;
pub use program::{Program, Workshop};
pub use run::{Crash, CrashKind, Ending, Limits, Run, Timeout};
pub use session::Session;

use crate::files::Remark;

/// Why a solution cannot be run any further.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The solution's fault, with the compiler's message.
    CompileError(String),
    /// No fault of the solution's: it gets no verdict.
    Fault(String),
    Cancelled,
}

impl Halt {
    fn cannot(action: &str) -> impl Fn(std::io::Error) -> Self {
        move |error| Self::Fault(format!("cannot {action}: {error}"))
    }
}

impl From<Remark> for Halt {
    fn from(remark: Remark) -> Self {
        Self::Fault(remark.to_string())
    }
}
