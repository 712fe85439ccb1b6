//! An input typed on the command line.

use super::{SAME_ENDS, checked_word};
use crate::problem::{Input, Rules};

/// From `BEGIN END WORD...`. It also says whether capitals were folded.
pub fn input_from_arguments(arguments: &[String], rules: Rules) -> Result<(Input, bool), String> {
    let [first, last, list @ ..] = arguments else {
        return Err("give the begin word, the end word, and then the list".into());
    };
    let mut folded = false;
    let mut checked = |text: &str| checked_word(text, first, &mut folded);
    let (begin, end) = (checked(first)?, checked(last)?);
    let listed = list.iter().flat_map(|words| words.split_terminator(','));
    let words = listed.map(|word| checked(word.trim())).collect::<Result<Vec<_>, _>>()?;
    if !rules.allows(&begin, &end) {
        return Err(SAME_ENDS.into());
    }
    Ok((Input::new(begin, end, words), folded))
}
