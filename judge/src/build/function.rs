//! Chooses the function to judge, in the same way for every language.

use crate::problem::Question;
use crate::text::series;

/// A function that can be called with two words and a list, as far as its declaration shows.
#[derive(Clone, Debug)]
pub struct Candidate<Call> {
    pub name: String,
    /// The class or type that it belongs to, or empty for a free function.
    pub owner: String,
    /// The question that its declared return type suits, if it declares one.
    pub returns: Option<Question>,
    /// What the language needs in order to call it.
    pub call: Call,
}

#[derive(Clone, Debug)]
pub struct Choice {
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

impl<Call> Candidate<Call> {
    fn is_named(&self, plain_name: &str) -> bool {
        self.name.replace('_', "").eq_ignore_ascii_case(plain_name)
    }

    /// Whether it has one of the names that belong to a question.
    pub fn has_known_name(&self) -> bool {
        NAMES.iter().any(|(name, _)| self.is_named(name))
    }

    fn full_name(&self) -> String {
        let dot = if self.owner.is_empty() { "" } else { "." };
        format!("`{}{dot}{}`", self.owner, self.name)
    }
}

/// Keeps those whose parameters fit. If none of those has a question's name, one that has it stays
/// too, so that the user learns what is wrong with its parameters.
pub fn keep_fitting<Call>(candidates: &mut Vec<Candidate<Call>>, fits: fn(&Call) -> bool) {
    let has_answer = candidates.iter().any(|one| one.has_known_name() && fits(&one.call));
    candidates.retain(|one| fits(&one.call) || (one.has_known_name() && !has_answer));
}

/// Among candidates of one name and owner the first is taken, so a language lists the one that it
/// would call first. `asked` is the question that the user named.
pub fn choose<Call>(
    candidates: &[Candidate<Call>],
    asked: Option<Question>,
) -> Result<(&Candidate<Call>, Choice), String> {
    let named = |name: &str| -> Vec<&Candidate<Call>> {
        candidates.iter().filter(|candidate| candidate.is_named(name)).collect()
    };
    let present: Vec<_> = NAMES.into_iter().filter(|(name, _)| !named(name).is_empty()).collect();
    let known = present.iter().find(|(_, question)| asked == Some(*question)).or(present.first());
    let site = SITES.into_iter().find(|(name, _)| known.is_none() && !named(name).is_empty());

    let rivals = match (known, site) {
        (Some(&(name, _)), _) | (None, Some((name, _))) => named(name),
        (None, None) => under_any_name(candidates, asked.unwrap_or_default())?,
    };
    let chosen = by_owner(&rivals)?;
    let usual = known.map(|(_, question)| *question).or(chosen.returns).unwrap_or_default();
    let question = asked.unwrap_or(usual);

    let mut others: Vec<Question> = present.iter().map(|(_, other)| *other).collect();
    others.retain(|other| asked.is_none() && *other != question);
    others.dedup();
    let flags: Vec<String> = others.iter().map(|other| format!("`--question {other}`")).collect();
    let was_a_choice = known.is_none()
        || question != usual
        || rivals.iter().any(|rival| rival.owner != chosen.owner)
        || present.iter().filter(|(_, other)| *other == question).count() > 1;
    let judging = format!("judging {} on the question `{question}`", chosen.full_name());
    let note = match &flags[..] {
        [] => was_a_choice.then_some(judging),
        _ => Some(format!("{judging}; the file also answers {}", series(&flags, "and"))),
    };
    Ok((chosen, Choice { question, site: site.map(|(_, site)| site), note }))
}

/// The candidates of the file's one name.
fn under_any_name<Call>(
    candidates: &[Candidate<Call>],
    question: Question,
) -> Result<Vec<&Candidate<Call>>, String> {
    for (name, problem) in OTHER_PROBLEMS {
        if let Some(other) = candidates.iter().find(|candidate| candidate.is_named(name)) {
            return Err(format!("`{}` answers {problem}, not Word Ladder", other.name));
        }
    }
    let wanted = question.function();
    match candidates {
        [] => Err(format!("there is no function `{wanted}` that takes two words and a list")),
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => {
            Ok(candidates.iter().collect())
        }
        _ => {
            let names: Vec<String> = candidates.iter().map(Candidate::full_name).collect();
            let names = series(&names, "or");
            Err(format!("the solution could be {names}; name the one to judge `{wanted}`"))
        }
    }
}

/// The one in `Solution`, else the free function, else the only one.
fn by_owner<'a, Call>(rivals: &[&'a Candidate<Call>]) -> Result<&'a Candidate<Call>, String> {
    let owned_by = |owner: &str| rivals.iter().find(|rival| rival.owner == owner);
    let mut owners: Vec<String> = rivals.iter().map(|rival| format!("`{}`", rival.owner)).collect();
    owners.dedup();
    let only = rivals.first().filter(|_| owners.len() == 1);
    owned_by("Solution").or(owned_by("")).or(only).copied().ok_or_else(|| {
        let owners = series(&owners, "and");
        format!("there are several solutions, in {owners}; name the one to judge `Solution`")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chosen function and its question, and whether there is a note.
    fn chosen(functions: &str, asked: Option<Question>) -> Result<(String, bool), String> {
        let candidates = functions.split_whitespace().map(|function| {
            let (owner, name) = function.split_once('.').unwrap_or(("", function));
            Candidate { name: name.into(), owner: owner.into(), returns: None, call: function }
        });
        let candidates: Vec<_> = candidates.collect();
        let (chosen, choice) = choose(&candidates, asked)?;
        Ok((format!("{} {}", chosen.call, choice.question), choice.note.is_some()))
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
