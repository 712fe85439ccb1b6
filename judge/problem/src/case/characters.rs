//! Characters that keyboards and word processors put in the place of ASCII ones.

/// The ASCII character that a full-width one, a curly quote or an unusual space stands for.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether this line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}
