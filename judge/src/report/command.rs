//! The parts of a suggested command, as they must be typed in the user's shell.

use std::path::Path;

use crate::text::one_line;

pub fn as_argument(text: &str) -> String {
    one_line(&shell_words::quote(text))
}

pub fn path_as_argument(path: &Path) -> String {
    let path = path.to_string_lossy();
    as_argument(&if path.starts_with('-') { format!("./{path}") } else { path.into() })
}

/// The command, run with an environment variable set to a plain value.
pub fn with_variable(name: &str, value: &str, command: &str) -> String {
    format!("{name}={value} {command}")
}
