//! Chooses the function to judge, in the same way for every language: first by name, then by owner.

use problem::Question;
use problem::text::series;

use super::Function;
use super::names::{LESSER_NAMES, SOLUTION, STANDARD_NAMES, other_problem, plain, question_of};

#[derive(Clone, Debug)]
pub struct Choice {
    pub function: Function,
    pub question: Question,
    /// Says which function was taken, if that is not plain.
    pub note: Option<String>,
}

/// The function to judge, or why there is none. `asked` is the question that the user named.
pub fn choose(
    candidates: &[Function],
    asked: Option<Question>,
    usual_owner: Option<&str>,
) -> Result<Choice, String> {
    let function = by_owner(&by_name(candidates, asked)?, usual_owner)?.clone();
    let named = question_of(&function.name);
    let question = asked.or(named).or(function.follow_up()).unwrap_or_default();
    let note = note(&function, question, candidates);
    Ok(Choice { function, question, note })
}

/// The candidates of the best name that the file has.
fn by_name(candidates: &[Function], asked: Option<Question>) -> Result<Vec<&Function>, String> {
    let of_asked = STANDARD_NAMES.iter().filter(|standard| Some(standard.question) == asked);
    let standard = of_asked.chain(&STANDARD_NAMES).map(|standard| standard.plain);
    for name in standard.chain(LESSER_NAMES) {
        let rivals: Vec<&Function> =
            candidates.iter().filter(|one| plain(&one.name) == name).collect();
        if !rivals.is_empty() {
            return Ok(rivals);
        }
    }
    under_any_name(candidates, asked.unwrap_or_default())
}

/// The candidates of the file's one name.
fn under_any_name(candidates: &[Function], question: Question) -> Result<Vec<&Function>, String> {
    for Function { name, .. } in candidates {
        if let Some(problem) = other_problem(name) {
            return Err(format!("`{name}` answers {problem}, not Word Ladder"));
        }
    }
    let wanted = question.function();
    match candidates {
        [] => Err(format!(
            "there is no function `{wanted}` that takes two words and a list, outside other \
             functions"
        )),
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => {
            Ok(candidates.iter().collect())
        }
        _ => {
            let shown = candidates.iter().filter(|one| !one.is_assumed);
            let names: Vec<String> = shown.map(|one| format!("`{}`", one.full_name("."))).collect();
            let names = series(&names, "or");
            Err(format!(
                "the solution could be {names}; rename the one you want judged to `{wanted}`"
            ))
        }
    }
}

/// The one that LeetCode would call, else one in a `Solution`, else a free one, else the only one.
fn by_owner<'a>(
    rivals: &[&'a Function],
    usual_owner: Option<&str>,
) -> Result<&'a Function, String> {
    for owner in [usual_owner, Some(SOLUTION), None] {
        let owned = rivals.iter().filter(|rival| rival.owner.as_deref() == owner);
        if let Some(outermost) = owned.min_by_key(|rival| rival.scope.len()) {
            return Ok(outermost);
        }
    }
    let owners = rivals.iter().flat_map(|rival| &rival.owner);
    let mut owners: Vec<String> = owners.map(|owner| format!("`{owner}`")).collect();
    owners.sort();
    owners.dedup();
    if let [_] = owners[..] {
        return Ok(rivals[0]);
    }
    let owners = series(&owners, "and");
    Err(format!(
        "there are several solutions, in {owners}; rename the one you want judged to `Solution`"
    ))
}

/// There is none when the name asks the question, and nothing else in the file could have been meant.
fn note(chosen: &Function, question: Question, candidates: &[Function]) -> Option<String> {
    let name = chosen.full_name(".");
    let is_rival = |other: &Function| {
        let is_alike = other.name == chosen.name || question_of(&other.name) == Some(question);
        is_alike && !other.is_assumed && other.full_name(".") != name
    };
    let is_in_doubt =
        candidates.iter().any(is_rival) || question_of(&chosen.name) != Some(question);
    is_in_doubt.then(|| format!("judging `{name}` on the question `{question}`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chosen function and its question, and whether there is a note.
    fn chosen(functions: &str, asked: Option<Question>) -> Result<(String, bool), String> {
        let candidates = functions.split_whitespace().map(|function| {
            let mut path: Vec<String> = function.split('.').map(String::from).collect();
            let (name, owner) = (path.pop().unwrap(), path.pop());
            Function { name, owner, scope: path, ..Function::default() }
        });
        let choice = choose(&Vec::from_iter(candidates), asked, Some(SOLUTION))?;
        Ok((
            format!("{} {}", choice.function.full_name("."), choice.question),
            choice.note.is_some(),
        ))
    }

    #[test]
    fn the_name_gives_the_question_and_any_doubt_gets_a_note() {
        for (functions, asked, expected, has_note) in [
            ("bfs Solution.ladderLength", None, "Solution.ladderLength length", false),
            ("find_ladder", None, "find_ladder one", false),
            ("solve findSequences", None, "findSequences all", false),
            ("findLadders wordLadderLength", None, "wordLadderLength length", false),
            ("findLadders ladderLength", Some(Question::All), "findLadders all", false),
            ("ladderLength", Some(Question::One), "ladderLength one", true),
            ("ladderLength Solution.ladderLength", None, "Solution.ladderLength length", true),
            (
                "a.Solution.findLadder b.Solution.findLadder",
                None,
                "a.Solution.findLadder one",
                true,
            ),
            ("a.Solution.findLadder Solution.findLadder", None, "Solution.findLadder one", true),
            ("dfs Solution.solve", None, "Solution.solve length", true),
            ("Mine.shortest", None, "Mine.shortest length", true),
        ] {
            assert_eq!(chosen(functions, asked), Ok((expected.into(), has_note)), "{functions}");
        }
    }

    #[test]
    fn a_file_without_one_solution_is_refused() {
        for (functions, cause) in [
            ("", "there is no function `ladderLength`"),
            ("first A.second", "could be `first` or `A.second`"),
            ("A.ladderLength B.ladderLength", "several solutions, in `A` and `B`"),
            ("Solution.minMutation", "Minimum Genetic Mutation"),
        ] {
            assert!(chosen(functions, None).unwrap_err().contains(cause), "{functions}");
        }
    }
}
