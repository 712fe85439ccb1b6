//! `ladder judge` on several files.
