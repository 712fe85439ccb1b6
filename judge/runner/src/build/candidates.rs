//! Lists the functions that might be the solution.

use foldhash::HashSet;
use problem::Question;
use problem::text::words;

use super::names::{SOLUTION, question_of};
use super::{Function, Language};
use crate::syntax::Parsed;

/// The functions that the tree shows, and then the calls that the language may resolve although the
/// tree does not show how. `asked` is the question that the user named.
pub fn candidates(file: &Parsed, language: &Language, asked: Option<Question>) -> Vec<Function> {
    let leaves = file.root().leaves();
    let mentioned: Vec<&str> = leaves.iter().flat_map(|leaf| words(leaf.text())).collect();
    let mut shown = (language.functions)(file.root());

    let (usual_call, assumed);
    if shown.iter().any(|function| answers(function, asked)) {
        shown.retain(Function::fits);
        usual_call = leetcodes_call(&shown, language, asked);
        // LeetCode's own call still comes first, if the file may provide for it.
        let names = [usual_call.path(), vec![&usual_call.name]].concat();
        let is_possible = names.iter().all(|name| mentioned.contains(name));
        assumed = if is_possible { vec![usual_call.clone()] } else { Vec::new() };
    } else {
        // With no plain answer, a standard name is tried wherever it stands and whatever it takes.
        shown.retain(|function| function.fits() || question_of(&function.name).is_some());
        usual_call = leetcodes_call(&shown, language, asked);
        assumed = [vec![usual_call.clone()], calls_of_standard_names(&mentioned)].concat();
    }

    let mut all = shown.clone();
    let mut known: HashSet<String> = shown.iter().map(|one| one.full_name(".")).collect();
    for function in inherited_by_solution(&shown, &mentioned).into_iter().chain(assumed) {
        if known.insert(function.full_name(".")) {
            all.push(function);
        }
    }
    all.sort_by_key(|function| function.name != usual_call.name);
    all
}

/// Whether its name and its parameters are both those of an answer.
fn answers(function: &Function, asked: Option<Question>) -> bool {
    match question_of(&function.name) {
        Some(question) => function.fits() && asked.is_none_or(|asked| asked == question),
        None => false,
    }
}

fn leetcodes_call(shown: &[Function], language: &Language, asked: Option<Question>) -> Function {
    let first_answered = shown.iter().filter_map(|function| question_of(&function.name)).min();
    let question = asked.or(first_answered).unwrap_or_default();
    Function::assumed(language.function_name(question), language.usual_owner)
}

/// `Solution` may inherit any method, and override what that calls.
fn inherited_by_solution(shown: &[Function], mentioned: &[&str]) -> Vec<Function> {
    let mut inherited = Vec::new();
    if mentioned.contains(&SOLUTION) {
        for method in shown.iter().filter(|function| function.owner.is_some()) {
            for scope in [Vec::new(), method.scope.clone()] {
                let owner = Some(SOLUTION.into());
                inherited.push(Function { owner, scope, is_assumed: true, ..method.clone() });
            }
        }
    }
    inherited
}

fn calls_of_standard_names(mentioned: &[&str]) -> Vec<Function> {
    let has_solution = mentioned.contains(&SOLUTION);
    let mut calls = Vec::new();
    for name in mentioned.iter().filter(|name| question_of(name).is_some()) {
        if has_solution {
            calls.push(Function::assumed(name, Some(SOLUTION)));
        }
        calls.push(Function::assumed(name, None));
    }
    calls
}
