//! `ladder review`.
