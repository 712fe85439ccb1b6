//! Everything that diagnosis says, apart from the logic that decides when to say it.

mod kind;

pub use self::kind::Kind;
