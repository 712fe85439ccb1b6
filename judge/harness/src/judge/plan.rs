//! What a run asks, and in what order.

use foldhash::HashMap;
use problem::case::{Case, STRESS};
use problem::{Question, Rules, stress};
use runner::verdict::SMALL_LIST;

pub struct Plan {
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub enum Step {
    Case(Case),
    /// The stress test, which counts as one case.
    Stress {
        seed: u64,
    },
}

impl Plan {
    /// The cases, mostly smallest first, and then the stress test if there is a seed.
    pub fn new<'a>(
        cases: impl IntoIterator<Item = &'a Case>,
        seed: Option<u64>,
        question: Question,
    ) -> Self {
        let mut cases: Vec<&Case> =
            cases.into_iter().filter(|case| case.serves(question)).collect();

        // The cases of a user's file run together and as written, since one may fail only after
        // another. They take the place of the largest.
        let size = |case: &'a Case| (case.input.size(), &case.input.begin, &case.input.end);
        let own_file = |case: &'a Case| Some(&case.place.as_ref().filter(|_| !case.is_built_in)?.0);
        let mut largest_in_file = HashMap::default();
        for &case in &cases {
            if let Some(file) = own_file(case) {
                let largest = largest_in_file.entry(file).or_insert(size(case));
                *largest = size(case).max(*largest);
            }
        }
        cases.sort_by_key(|case| own_file(case).map_or(size(case), |file| largest_in_file[file]));

        // A slow solution would creep up to the limit, case by case. The longest ladder stops it at once.
        let is_large = |case: &&Case| case.is_built_in && case.input.words.len() > SMALL_LIST;
        let first_large = cases.iter().position(is_large).unwrap_or(cases.len());
        let built_in = (first_large..cases.len()).filter(|&index| cases[index].is_built_in);
        if let Some(longest) = built_in.rev().max_by_key(|&index| cases[index].expected) {
            cases[first_large..=longest].rotate_right(1);
        }

        let mut steps: Vec<Step> = cases.into_iter().cloned().map(Step::Case).collect();
        if let Some(seed) = seed {
            steps.push(Step::Stress { seed });
        }
        Self { steps }
    }

    /// Each input that a run would put to a solution, with the stress test's.
    pub fn every_case(&self, question: Question, rules: Rules) -> Vec<Case> {
        let mut cases = Vec::new();
        for step in &self.steps {
            match step {
                Step::Case(case) => cases.extend(case.translated(question, rules)),
                Step::Stress { seed } => cases.extend(stress_cases(*seed, question, rules)),
            }
        }
        cases
    }
}

pub fn stress_cases(seed: u64, question: Question, rules: Rules) -> impl Iterator<Item = Case> {
    stress::inputs(seed, question, rules).enumerate().map(move |(index, input)| {
        let description = Some(format!("Generated input {} of seed {seed}.", index + 1));
        Case { question, description, ..Case::made_up(STRESS, input, rules) }
    })
}

impl Step {
    pub fn name(&self) -> &str {
        match self {
            Self::Case(case) => &case.name,
            Self::Stress { .. } => STRESS,
        }
    }
}
