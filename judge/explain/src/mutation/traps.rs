//! Edits of code that does not do what it seems to, each with its advice.

use super::mutant::{Likelihood, Mutant};
use super::mutator::Mutator;

pub fn list(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = Vec::new();
    for trap in mutator.vocabulary.traps {
        let mut alike = Vec::new();
        for matched in mutator.matches(trap.pattern) {
            if trap
                .given
                .is_some_and(|given| mutator.matches_given(given, &matched.holes).is_empty())
            {
                continue;
            }
            let advice = Some(mutator.fill(trap.advice, &matched.holes).replace('\n', " "));
            alike.push(Mutant {
                advice,
                ..mutator.rewritten(&matched, trap.fixed, Likelihood::Trap)
            });
        }
        // Someone who makes a mistake once often makes it again, and then all must be fixed.
        if let [first, _, ..] = &alike[..] {
            let mut all = first.clone();
            all.edits = alike.iter().flat_map(|one| one.edits.clone()).collect();
            all.edits.sort_by_key(|edit| edit.range.start);
            all.edits.dedup();
            all.advice = all.advice.map(|advice| advice + " Fix the others like it too.");
            alike.push(all);
        }
        found.extend(alike);
    }
    found
}
