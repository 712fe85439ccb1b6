//! Chooses the function to judge, in the same way for every language.

use foldhash::HashSet;

use super::{Function, Language};
use crate::problem::Question;
use crate::syntax::Parsed;
use crate::text::{series, words};

#[derive(Clone, Debug)]
pub struct Choice {
    pub function: Function,
    pub question: Question,
    pub site: Option<Site>,
    /// Says which function was taken, if that is not plain.
    pub note: Option<String>,
}

/// A site whose rules differ from LeetCode's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    /// It follows LintCode's rules.
    InterviewBit,
    /// It wants -1 for no ladder.
    CodingNinjas,
}

const SOLUTION: &str = "Solution";
/// Names in lower case and without underscores. An earlier one is preferred.
const NAMES: [(&str, Question); 5] = [
    ("ladderlength", Question::Length),
    ("wordladderlength", Question::Length),
    ("findladder", Question::One),
    ("findladders", Question::All),
    ("findsequences", Question::All),
];
/// People also give these names to helpers, so they count only when none of the above is there.
const SITES: [(&str, Site); 2] =
    [("wordladder", Site::CodingNinjas), ("solve", Site::InterviewBit)];
/// Problems whose function also takes two words and a list, or three strings.
const OTHER_PROBLEMS: [(&str, &str); 5] = [
    ("minmutation", "Minimum Genetic Mutation (LeetCode 433)"),
    ("openlock", "Open the Lock (LeetCode 752)"),
    ("shortestdistance", "Shortest Word Distance (LeetCode 243)"),
    ("isinterleave", "Interleaving String (LeetCode 97)"),
    ("aresentencessimilar", "Sentence Similarity (LeetCode 734)"),
];

fn is_spelling_of(name: &str, plain_name: &str) -> bool {
    name.replace('_', "").eq_ignore_ascii_case(plain_name)
}

/// The question that a standard name asks.
fn question_of(name: &str) -> Option<Question> {
    NAMES.into_iter().find(|(plain, _)| is_spelling_of(name, plain)).map(|(_, question)| question)
}

/// The functions that the tree shows, and then the calls that the language may resolve although the
/// tree does not show how. `asked` is the question that the user named.
pub fn candidates(file: &Parsed, language: &Language, asked: Option<Question>) -> Vec<Function> {
    let mut shown = (language.functions)(file.root());
    let is_standard = |function: &Function| question_of(&function.name).is_some();
    let answers = |function: &Function| {
        let question = question_of(&function.name);
        function.fits() && question.is_some() && (asked.is_none() || asked == question)
    };
    // A standard name that seems not to fit is still tried, unless another is the answer.
    let has_answer = shown.iter().any(answers);
    shown.retain(|function| function.fits() || (is_standard(function) && !has_answer));

    let leaves = file.root().leaves();
    let mentioned: Vec<&str> = leaves.iter().flat_map(|leaf| words(leaf.text())).collect();
    let unseen = |name: &str, owner: &str| Function {
        name: name.into(),
        owner: owner.into(),
        is_assumed: true,
        ..Function::default()
    };
    let mut assumed = Vec::new();
    // `Solution` may inherit a method, and override what that calls.
    for method in
        shown.iter().filter(|function| !function.owner.is_empty() && mentioned.contains(&SOLUTION))
    {
        for scope in [Vec::new(), method.scope.clone()] {
            assumed.push(Function {
                owner: SOLUTION.into(),
                scope,
                is_assumed: true,
                ..method.clone()
            });
        }
    }
    // LeetCode's own call is made unless the tree shows an answer that it could not be.
    let usual_owner = language.usual_owner;
    let wanted = asked
        .or_else(|| shown.iter().filter_map(|one| question_of(&one.name)).min())
        .unwrap_or_default();
    let usual_name = language.function_name(wanted);
    if !has_answer
        || (mentioned.contains(&usual_name)
            && (usual_owner.is_empty() || mentioned.contains(&usual_owner)))
    {
        assumed.push(unseen(usual_name, usual_owner));
    }
    for name in mentioned.iter().filter(|name| !has_answer && question_of(name).is_some()) {
        assumed.extend(mentioned.contains(&SOLUTION).then(|| unseen(name, SOLUTION)));
        assumed.push(unseen(name, ""));
    }
    let mut known: HashSet<String> = shown.iter().map(|one| one.full_name(".")).collect();
    assumed.retain(|function| known.insert(function.full_name(".")));
    shown.extend(assumed);
    shown.sort_by_key(|function| function.name != usual_name);
    shown
}

/// The function to judge, or why there is none.
pub fn choose(
    candidates: &[Function],
    asked: Option<Question>,
    usual_owner: &str,
) -> Result<Choice, String> {
    let named = |name: &str| -> Vec<&Function> {
        candidates.iter().filter(|function| is_spelling_of(&function.name, name)).collect()
    };
    let present: Vec<_> = NAMES.into_iter().filter(|(name, _)| !named(name).is_empty()).collect();
    let known = present.iter().find(|(_, question)| asked == Some(*question)).or(present.first());
    let site = SITES.into_iter().find(|(name, _)| known.is_none() && !named(name).is_empty());

    let rivals = match (known, site) {
        (Some(&(name, _)), _) | (None, Some((name, _))) => named(name),
        (None, None) => under_any_name(candidates, asked.unwrap_or_default())?,
    };
    let chosen = by_owner(&rivals, usual_owner)?;
    let usual = known.map(|(_, question)| *question).or(chosen.follow_up()).unwrap_or_default();
    let question = asked.unwrap_or(usual);

    let mut was_a_choice = known.is_none() || question != usual;
    let mut flags = Vec::new();
    for other in candidates.iter().filter(|other| !other.is_assumed) {
        let answered = question_of(&other.name);
        let is_rival = other.name == chosen.name || answered == Some(question);
        was_a_choice |= is_rival && other.full_name(".") != chosen.full_name(".");
        if let Some(answered) = answered.filter(|one| asked.is_none() && *one != question) {
            flags.push(format!("`--question {answered}`"));
        }
    }
    flags.sort();
    flags.dedup();
    let judging = format!("judging `{}` on the question `{question}`", chosen.full_name("."));
    let note = match &flags[..] {
        [] => was_a_choice.then_some(judging),
        _ => Some(format!("{judging}; the file also answers {}", series(&flags, "and"))),
    };
    Ok(Choice { function: chosen.clone(), question, site: site.map(|(_, site)| site), note })
}

/// The candidates of the file's one name.
fn under_any_name(candidates: &[Function], question: Question) -> Result<Vec<&Function>, String> {
    for (name, problem) in OTHER_PROBLEMS {
        if let Some(other) = candidates.iter().find(|one| is_spelling_of(&one.name, name)) {
            return Err(format!("`{}` answers {problem}, not Word Ladder", other.name));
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
            Err(format!("the solution could be {names}; name the one to judge `{wanted}`"))
        }
    }
}

/// The one that LeetCode would call, else one in a `Solution`, else a free one, else the only one.
fn by_owner<'a>(rivals: &[&'a Function], usual_owner: &str) -> Result<&'a Function, String> {
    for owner in [usual_owner, SOLUTION, ""] {
        let owned = rivals.iter().filter(|rival| rival.owner == owner);
        if let Some(outermost) = owned.min_by_key(|rival| rival.scope.len()) {
            return Ok(outermost);
        }
    }
    let mut owners: Vec<String> = rivals.iter().map(|rival| format!("`{}`", rival.owner)).collect();
    owners.sort();
    owners.dedup();
    if let [_] = owners[..] {
        return Ok(rivals[0]);
    }
    let owners = series(&owners, "and");
    Err(format!("there are several solutions, in {owners}; name the one to judge `Solution`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chosen function and its question, and whether there is a note.
    fn chosen(functions: &str, asked: Option<Question>) -> Result<(String, bool), String> {
        let candidates = functions.split_whitespace().map(|function| {
            let mut path: Vec<String> = function.split('.').map(String::from).collect();
            let (name, owner) = (path.pop().unwrap(), path.pop().unwrap_or_default());
            Function { name, owner, scope: path, ..Function::default() }
        });
        let choice = choose(&Vec::from_iter(candidates), asked, SOLUTION)?;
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
            ("findLadders wordLadderLength", None, "wordLadderLength length", true),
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
