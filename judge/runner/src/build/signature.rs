//! Tells the user when the judge takes a signature that LeetCode's own call would not compile with.

use problem::{Question, Rules};

use super::{Choice, Function, Source, Type};

/// There is none where LeetCode does not ask the question, or the user follows other rules.
pub fn note(Choice { function, question, .. }: &Choice, source: &Source) -> Option<String> {
    let (language, refused) = (source.language, &source.language.leetcode.refused_types);
    let refused_answers = match (question, source.rules) {
        (Question::Length, Rules::LeetCode) => refused.length,
        (Question::All, Rules::LeetCode) => refused.ladders,
        _ => return None,
    };
    let has_any = |declared: &Type, names: &[&str]| {
        let spelling = format!(" {} ", declared.spelling.join(" "));
        names.iter().any(|name| spelling.contains(&format!(" {name} ")))
    };
    let Function { name, parameters, returned, .. } = function;
    let mut pairs = parameters.iter().zip([refused.word, refused.word, refused.list]);
    let refuses_parameters =
        function.takes_self || pairs.any(|(declared, names)| has_any(declared, names));
    let part = match (refuses_parameters, has_any(returned, refused_answers)) {
        (true, true) => "parameters and return type",
        (true, false) => "parameters",
        (false, true) => "return type",
        (false, false) => return None,
    };

    let starter = language.starter(*question);
    let opening = format!(" {}(", language.function_name(*question));
    let line = starter.lines().find(|line| line.contains(&opening) && line.ends_with('{'))?;
    let signature = line.trim_end_matches('{').trim();
    Some(format!("LeetCode would reject the {part} of `{name}`; its signature is `{signature}`"))
}
