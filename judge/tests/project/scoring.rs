//! `ladder check --score`.
