//! Each kind of diagnosis.
