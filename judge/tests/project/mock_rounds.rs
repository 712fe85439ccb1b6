//! Rounds in which the judge gives no help.
