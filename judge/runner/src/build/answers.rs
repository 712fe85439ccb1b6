//! Which questions a file answers. A function with a question's name may be only a helper.

use std::collections::BTreeSet;

use foldhash::HashMap;
use problem::Question;

use super::Source;
use super::names::question_of;

pub struct Answers {
    /// The questions that have a function, in order.
    pub written: BTreeSet<Question>,
    /// Those whose function is called for another question, and so may keep to other rules.
    pub helpers: BTreeSet<Question>,
}

impl Answers {
    pub fn of(source: &Source) -> Self {
        let file = source.submitted();
        let functions = (source.language.functions)(file.root());
        let fitting = functions.iter().filter(|function| function.fits());
        let answers: Vec<(Question, &str)> =
            fitting.filter_map(|one| Some((question_of(&one.name)?, one.name.as_str()))).collect();
        let written: BTreeSet<Question> = answers.iter().map(|(question, _)| *question).collect();
        let mut helpers = BTreeSet::new();
        if written.len() < 2 {
            return Self { written, helpers };
        }

        let mut calls: HashMap<&str, Vec<&str>> = HashMap::default();
        for function in &functions {
            let leaves = file.root().covering(function.range.clone()).leaves();
            let called = leaves.windows(2).filter(|pair| pair[1].text() == "(");
            calls.entry(&function.name).or_default().extend(called.map(|pair| pair[0].text()));
        }
        for &(question, name) in &answers {
            let reached = reached_from(name, &calls);
            let used = answers.iter().filter(|(_, other)| reached.contains(other));
            helpers.extend(used.map(|(other, _)| *other).filter(|other| *other != question));
        }
        // Of functions that all call each other, none is the helper.
        if helpers == written {
            helpers.clear();
        }
        Self { written, helpers }
    }
}

fn reached_from<'a>(name: &'a str, calls: &HashMap<&str, Vec<&'a str>>) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![name];
    while let Some(caller) = to_visit.pop() {
        let called = calls.get(caller).into_iter().flatten();
        to_visit.extend(called.filter(|name| reached.insert(**name)));
    }
    reached
}
