//! Builds schemata with the real compilers.

use std::fs;
use std::path::Path;

use languages::RUST;
use runner::build::Language;
use runner::program::Session;
use runner::syntax::edited;

use super::{Batch, Draft, Outcome};
use crate::Kind;
use crate::mutation::{self, Mutant, Mutator};
use crate::test_languages::{LANGUAGES, case_of, session_of};
use crate::tracing::Instrumented;

const COUNTS_FROM_ZERO: &str = "const START: i32 = 0;
fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
    let mut count = START;
    let mut words = Vec::new();
    for word in list {
        count += 1;
        words.push(word);
    }
    if words.contains(&end) { count } else { 0 }
}";

/// Code that no sample has, and that some rewrite is meant for.
const RARER: [(&str, &str); 4] = [
    (
        "rust",
        "fn ladder_length(b: String, e: String, w: Vec<String>) -> i32 {\nlet mut steps = vec![1];\n\
         let first = steps[0];\nsteps[0] = 2;\nsteps.get(first as usize).unwrap() + 1\n}",
    ),
    (
        "cpp",
        "int ladderLength(string b, string e, vector<string>& w) {\nset<string> left(w.begin(), w.end());\n\
         for (auto word : left) { left.erase(word); }\nvector<short> steps(1);\nreturn 0; }",
    ),
    (
        "java",
        "class Solution { int ladderLength(String b, String e, List<String> w) {\n\
         char[] letters = b.toCharArray();\nchar[] next = letters;\nreturn next.length; } }",
    ),
    (
        "typescript",
        "function ladderLength(b: string, e: string, w: string[]): number {\nconst next: any = b;\n\
         next[0] = 'a';\nreturn 0; }",
    ),
];

fn batch_of(judged: &Session, list: impl Fn(&Mutator) -> Vec<Mutant>) -> Batch {
    let draft = Draft::of(&judged.program);
    let file = judged.program.source.language.parse(&draft.judged);
    let mutator = Mutator::of(&file, &judged.program);
    let schemas =
        mutation::schemata(&mutator, &judged.program.built.choice.function.name, list(&mutator));
    Batch::build(judged, &draft, Instrumented::new(mutator), schemas).ok().flatten().unwrap()
}

#[test]
fn switches_run_each_mutant_alone_or_with_another() {
    let judged = session_of(&RUST, COUNTS_FROM_ZERO);
    let mut batch = batch_of(&judged, |mutator| mutation::ranked(mutator, Kind::TooShort, None));
    let mutants = batch.mutants.clone();
    let making = |code: &str| {
        let makes_it = |(_, one): &(_, mutation::Switched)| {
            edited(COUNTS_FROM_ZERO, &one.mutant.edits()).contains(code)
        };
        mutants.iter().position(makes_it)
    };
    let [doubled, plus_one, constant] =
        ["count += 2", "{ count + 1 }", "i32 = 1"].map(|code| making(code).unwrap());
    assert!(!mutants[doubled].1.arms.is_empty());
    assert!(mutants[constant].1.arms.is_empty(), "a constant cannot hold a switch");
    assert_eq!(making("words.contains(&count)"), None);

    let mut outcome = |on: &[usize], input: &str| {
        batch.run(on, &case_of(input, &judged), 100).ok().unwrap().outcome
    };
    assert_eq!(outcome(&[], "a b b"), Outcome::Failed);
    for one in [doubled, plus_one, constant] {
        assert_eq!(outcome(&[one], "a b b"), Outcome::Passed);
    }
    assert_eq!(outcome(&[doubled, plus_one], "a b b"), Outcome::Failed);
    assert_eq!(outcome(&[doubled, plus_one], "aa bb ab bb"), Outcome::Failed);
    assert_eq!(outcome(&[plus_one], "aa bb ab bb"), Outcome::Passed);
}

#[test]
fn a_run_counts_its_steps_and_statements_and_is_stopped_at_its_budget() {
    let judged = session_of(&RUST, COUNTS_FROM_ZERO);
    let mut batch = batch_of(&judged, |mutator| mutation::ranked(mutator, Kind::TooShort, None));
    let case = case_of("a d b c d", &judged);
    let run = batch.run(&[], &case, 100).ok().unwrap();
    // One call and three passes, and then the statements in the order of the text.
    assert_eq!(run.counts, [4, 1, 1, 1, 3, 3, 1, 1]);
    assert_eq!(batch.run(&[], &case, 3).ok().unwrap().outcome, Outcome::Stopped);
}

#[test]
#[ignore = "slow"]
fn every_rewrite_that_applies_to_a_sample_compiles_in_one() {
    let mut never = Vec::new();
    for language in LANGUAGES.into_iter().filter(|language| language.is_installed()) {
        never.extend(
            rewrites_that_never_compile(language)
                .iter()
                .map(|one| format!("{}: {one}", language.name)),
        );
    }
    assert!(never.is_empty(), "{never:#?}");
}

fn rewrites_that_never_compile(language: &'static Language) -> Vec<&'static str> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    let mut texts: Vec<String> =
        (language.approaches)().iter().map(|(_, text)| text.to_string()).collect();
    texts.extend(
        RARER.iter().filter(|(key, _)| *key == language.key).map(|(_, text)| text.to_string()),
    );
    for directory in [
        "solutions/wrong_answer",
        "solutions/wrong_answer/all",
        "solutions/runtime_error",
        "accuracy/first",
    ] {
        let mut paths: Vec<_> = fs::read_dir(tests.join(directory))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        paths.retain(|path| language.has_file(path));
        paths.sort();
        texts.extend(paths.iter().map(|path| fs::read_to_string(path).unwrap()));
    }
    let (mut applied, mut compiled) = (Vec::new(), Vec::new());
    for text in texts {
        let file = language.parse(&text);
        let function =
            (language.functions)(file.root()).into_iter().find(|one| one.fits()).unwrap();
        let question = function.follow_up().unwrap_or_default();
        let choice = runner::build::Choice { function, question, note: None };
        let mut unproved = mutation::by_template(&Mutator::new(&file, language, &choice));
        unproved.retain(|(template, _)| !compiled.contains(template));
        if unproved.is_empty() {
            continue;
        }
        let batch = batch_of(&session_of(language, &text), |_| {
            unproved.iter().map(|(_, one)| one.clone()).collect()
        });
        for (template, mutant) in unproved {
            applied.push(template);
            let is_built = |(_, one): &(_, mutation::Switched)| {
                edited(&text, &one.mutant.edits()) == edited(&text, &mutant.edits())
            };
            compiled.extend(batch.mutants.iter().any(is_built).then_some(template));
        }
    }
    applied.retain(|template| !compiled.contains(template));
    applied.sort_unstable();
    applied.dedup();
    applied
}
