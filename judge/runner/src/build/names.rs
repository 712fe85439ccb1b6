//! The names under which sites ask for a solution.

use problem::Question;

/// The class through which LeetCode calls a method.
pub const SOLUTION: &str = "Solution";

/// A name in lower case and without underscores, and the question that it asks.
pub struct StandardName {
    pub plain: &'static str,
    pub question: Question,
}

/// An earlier one is preferred.
pub const STANDARD_NAMES: [StandardName; 5] = [
    StandardName { plain: "ladderlength", question: Question::Length },
    StandardName { plain: "wordladderlength", question: Question::Length },
    StandardName { plain: "findladder", question: Question::One },
    StandardName { plain: "findladders", question: Question::All },
    StandardName { plain: "findsequences", question: Question::All },
];
/// Those of Coding Ninjas and InterviewBit. People also give them to helpers, so they count only when
/// no standard name is there.
pub const LESSER_NAMES: [&str; 2] = ["wordladder", "solve"];

/// The other problem that a function of this name answers. Each takes arguments much like ours.
pub fn other_problem(name: &str) -> Option<&'static str> {
    Some(match plain(name).as_str() {
        "minmutation" => "Minimum Genetic Mutation (LeetCode 433)",
        "openlock" => "Open the Lock (LeetCode 752)",
        "shortestdistance" => "Shortest Word Distance (LeetCode 243)",
        "isinterleave" => "Interleaving String (LeetCode 97)",
        "aresentencessimilar" => "Sentence Similarity (LeetCode 734)",
        _ => return None,
    })
}

pub fn plain(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

/// The question that a standard name asks.
pub fn question_of(name: &str) -> Option<Question> {
    let plain = plain(name);
    STANDARD_NAMES.iter().find(|standard| standard.plain == plain).map(|standard| standard.question)
}
