//! A crash: as its driver reports it, and as the user is told of it.

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub kind: CrashKind,
    /// Its first row starts with `FILE:LINE:`, for editors.
    pub message: String,
    /// The first line of the error alone.
    pub headline: String,
    /// The innermost line of the user's file, when it is known.
    pub line: Option<usize>,
    pub cause: Option<CrashCause>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashKind {
    /// A panic or an exception.
    Thrown,
    StackOverflow,
    Signal,
    Exit,
    /// Any of those, before the first call.
    WhileLoading,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CrashReport {
    pub kind: CrashKind,
    pub error: String,
    /// The calls in the user's file that led to it, innermost first.
    pub frames: Vec<Frame>,
    /// What the runtime printed as it died.
    pub last_words: String,
    pub cause: Option<CrashCause>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub line: usize,
    /// Empty if the runtime does not say.
    pub function: String,
}

/// What went wrong, where the error alone tells that.
#[derive(Clone, Debug, PartialEq)]
pub enum CrashCause {
    UseAfterFree,
    UseAfterPop,
    UseAfterScope,
    OutsideElements,
    OutsideArray,
    IndexOutOfRange,
    EmptyContainer,
    SignedOverflow,
    DivisionByZero,
    BadDelete,
    BadAddress,
    ChangedWhileIterating,
    /// Arithmetic that a release build of Rust would wrap. The operation is named as in
    /// `wrapping_add`.
    CheckedOverflow {
        operation: &'static str,
    },
    Breakpoint,
    ListUsedAsSet,
    UndefinedName(String),
    /// The line asks of a value what its type cannot do, as the error says.
    Misuse,
    /// A name is on this line, which an editor plug-in's markers leave out.
    OutsideMarkers {
        name: String,
        line: usize,
    },
}

impl CrashReport {
    pub fn new(kind: CrashKind, error: impl Into<String>) -> Self {
        Self {
            kind,
            error: error.into(),
            frames: Vec::new(),
            last_words: String::new(),
            cause: None,
        }
    }
}
