//! The parts of a suggested command, as they must be typed in the user's shell.
//!
//! On Windows a command is written so that cmd and PowerShell both take it. Only for text that they
//! cannot quote alike does it matter which of them the user seems to have.

use std::env;
use std::path::Path;

use problem::text::one_line;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Posix,
    Cmd,
    PowerShell,
}

pub fn as_argument(text: &str) -> String {
    one_line(&Syntax::of_user().quote(text))
}

pub fn path_as_argument(path: &Path) -> String {
    let mut path = path.to_string_lossy().into_owned();
    // Windows takes either slash, and a backslash before a closing quote would escape it.
    if cfg!(windows) && !path.starts_with(r"\\?\") {
        path = path.replace('\\', "/");
    }
    as_argument(&if path.starts_with('-') { format!("./{path}") } else { path })
}

/// The command, run with an environment variable set to a plain value.
pub fn with_variable(name: &str, value: &str, command: &str) -> String {
    Syntax::of_user().with_variable(name, value, command)
}

impl Syntax {
    /// Git Bash and cmd each set a variable of their own.
    fn of_user() -> Self {
        if !cfg!(windows) || env::var_os("MSYSTEM").is_some() {
            Self::Posix
        } else if env::var_os("PROMPT").is_some() {
            Self::Cmd
        } else {
            Self::PowerShell
        }
    }

    fn quote(self, text: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./:+".contains(c);
        // PowerShell splits a word that starts with a dash at a dot or a colon.
        let is_split = text.starts_with('-') && text.contains(['.', ':']);
        match self {
            Self::Posix => shell_words::quote(text).into(),
            _ if !text.is_empty() && text.chars().all(is_plain) && !is_split => text.into(),
            _ if suits_double_quotes(text) => format!("\"{text}\""),
            Self::Cmd => {
                let mut quoted = String::from('"');
                for c in text.chars().chain(['\0']) {
                    // Backslashes escape a quote that follows them, unless they are doubled.
                    if matches!(c, '"' | '%' | '\0') {
                        let backslashes = quoted.len() - quoted.trim_end_matches('\\').len();
                        quoted += &"\\".repeat(backslashes);
                    }
                    match c {
                        '"' => quoted += "\"\"",
                        '%' => quoted += "\"^%\"",
                        '\0' => quoted.push('"'),
                        _ => quoted.push(c),
                    }
                }
                quoted
            }
            Self::PowerShell => {
                let mut quoted = text.to_owned();
                for quote in ["'", "‘", "’", "‚", "‛"] {
                    quoted = quoted.replace(quote, &quote.repeat(2));
                }
                format!("'{quoted}'")
            }
        }
    }

    fn with_variable(self, name: &str, value: &str, command: &str) -> String {
        match self {
            Self::Posix => format!("{name}={value} {command}"),
            Self::PowerShell if !suits_double_quotes(command) => {
                format!("$env:{name}='{value}'; {command}; $env:{name}=$null")
            }
            // A shell of its own keeps the variable from later commands.
            _ => format!("cmd /c \"set {name}={value}&& {command}\""),
        }
    }
}

/// Whether cmd and PowerShell both leave the text alone between double quotes.
fn suits_double_quotes(text: &str) -> bool {
    !text.contains(['"', '“', '”', '„', '$', '`'])
        && !text.ends_with('\\')
        && text.matches('%').count() < 2
}

#[cfg(test)]
mod tests {
    use super::Syntax::{Cmd, Posix, PowerShell};

    #[test]
    fn cmd_and_powershell_get_the_same_command_wherever_one_serves_both() {
        for shell in [Cmd, PowerShell] {
            for plain in ["my.py", "C:/Zoë/梯子.py", "edges/one-letter", "--exact"] {
                assert_eq!(shell.quote(plain), plain);
            }
            for odd in ["my (2).py", "it's", "a,b", "a&b", "@a", "#1", "100%", "-a.py", ""] {
                assert_eq!(shell.quote(odd), format!("\"{odd}\""));
            }
            assert_eq!(shell.with_variable("A", "1", "b c"), r#"cmd /c "set A=1&& b c""#);
        }
        assert_eq!(Posix.quote("my (2).py"), "'my (2).py'");
        assert_eq!(Posix.with_variable("A", "1", "b c"), "A=1 b c");
    }

    #[test]
    fn text_that_a_shell_would_expand_is_quoted_in_its_own_way() {
        assert_eq!(PowerShell.quote("$it's"), "'$it''s'");
        assert_eq!(Cmd.quote("$a"), r#""$a""#);
        assert_eq!(Cmd.quote("%OS%.py"), r#"""^%"OS"^%".py""#);
        assert_eq!(Cmd.quote(r#"a "b" c\"#), r#""a ""b"" c\\""#);
        let command = PowerShell.with_variable("A", "1", r#"b "c d""#);
        assert_eq!(command, r#"$env:A='1'; b "c d"; $env:A=$null"#);
    }
}
