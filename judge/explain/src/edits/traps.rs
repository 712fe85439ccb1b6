//! Edits of code that does not do what it seems to, each with its advice.

use super::candidate::{Candidate, Likelihood};
use super::editor::Editor;

pub fn list(editor: &Editor) -> Vec<Candidate> {
    let mut found = Vec::new();
    for trap in editor.vocabulary.traps {
        let mut alike = Vec::new();
        for matched in editor.matches(trap.pattern) {
            if trap
                .given
                .is_some_and(|given| editor.matches_given(given, &matched.holes).is_empty())
            {
                continue;
            }
            let advice = Some(editor.fill(trap.advice, &matched.holes).replace('\n', " "));
            alike.push(Candidate {
                advice,
                ..editor.rewritten(&matched, trap.mended, Likelihood::Trap)
            });
        }
        // Someone who makes a mistake once often makes it again, and then all must be mended.
        if let [first, _, ..] = &alike[..] {
            let mut all = first.clone();
            all.edits = alike.iter().flat_map(|one| one.edits.clone()).collect();
            all.edits.sort_by_key(|edit| edit.range.start);
            all.edits.dedup();
            all.advice = all.advice.map(|advice| advice + " Mend the others like it too.");
            alike.push(all);
        }
        found.extend(alike);
    }
    found
}
