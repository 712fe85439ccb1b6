//! The JSON Schema of case files.
