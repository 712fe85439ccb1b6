//! Edits that put something around code which is there: a loop over one level, or the same wrapper
//! in several places.

use std::cmp::Reverse;

use runner::build::vocabulary::{JointRewrite, LevelLoop};
use runner::syntax::Edit;

use super::mutant::{Likelihood, Mutant, MutantKind};
use super::mutator::{Match, Mutator};

const INCREMENTS: [&str; 4] = ["$name ++", "++ $name", "$name += 1", "$name = $name + 1"];

pub fn list(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = joint_rewrites(mutator, mutator.vocabulary.joint_rewrites);
    for level_loop in mutator.vocabulary.level_loops {
        for looping in mutator.matches(level_loop.pattern) {
            found.extend(with_level_loop(mutator, looping, level_loop));
        }
    }
    found
}

/// Edits that change no answer, and may make a solution quick enough.
pub fn speedups(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = joint_rewrites(mutator, mutator.vocabulary.speedups);
    // They all make the same edit, and the line to name is the one that runs most often.
    let loops_around = |mutant: &Mutant| {
        let loops =
            mutator.outline.nodes.iter().filter(|node| node.is(mutator.outline.kinds.loops));
        loops.filter(|node| (node.line()..=node.last_line()).contains(&mutant.line)).count()
    };
    found.sort_by_cached_key(|mutant| Reverse(loops_around(mutant)));
    found
}

fn joint_rewrites(mutator: &Mutator, table: &[JointRewrite]) -> Vec<Mutant> {
    let mut found = Vec::new();
    for joint in table {
        for first in mutator.matches(joint.rewrites[0].pattern) {
            let mut known = mutator.variables.parameters.clone();
            known.0.extend(first.holes.get("$same").map(|same| ("$same", same)));
            let mut edits = Vec::new();
            for rewrite in joint.rewrites {
                for Match { node, holes } in mutator.matches_given(rewrite.pattern, &known) {
                    edits.push(
                        Edit::new(node.range(), mutator.fill(rewrite.template, &holes)).into(),
                    );
                }
            }
            if let Some((opening, entry)) = joint.opening.zip(mutator.outline.entry()) {
                edits.push(mutator.outline.insertion(entry, &mutator.fill(opening, &known)));
            }
            let line = first.node.line();
            found.push(Mutant::new(edits, line, MutantKind::Wrapping, Likelihood::Likely));
        }
    }
    found
}

/// For a loop that takes one word at each pass, and also counts at each pass. All but the count
/// goes into an inner loop, and the count comes before or after that.
fn with_level_loop<'a>(mutator: &Mutator<'a>, looping: Match<'a>, new: &LevelLoop) -> Vec<Mutant> {
    let (outline, Match { node, mut holes }) = (&mutator.outline, looping);
    let body = outline.statement_of(node).map(|own| outline.children(own)).unwrap_or_default();
    let increments = INCREMENTS.into_iter().flat_map(|pattern| mutator.matches(pattern));
    let mut counts = increments.filter_map(|increment| outline.statement_of(increment.node));
    let count = counts.find(|&one| body.contains(&one) && outline.loop_of(one).is_none());
    let (Some(count), Some(queue)) = (count, mutator.variables.mentions_in(node).first()) else {
        return Vec::new();
    };
    holes.0.push(("$queue", *queue));

    let mut lines = vec![mutator.fill(new.inner, &holes)];
    lines.extend(body.iter().filter(|&&index| index != count).map(|&index| outline.code(index)));
    let (head, level) = (mutator.fill(new.outer, &holes), outline.block_of(&lines.join("\n")));
    let (line, count) = (outline.statements[count].node.line(), outline.code(count));
    let mut found = Vec::new();
    for code in [format!("{head}\n{count}\n{level}"), format!("{head}\n{level}\n{count}")] {
        let edits = vec![outline.replacement(node, &outline.block_of(&code))];
        found.push(Mutant::new(edits, line, MutantKind::Wrapping, Likelihood::Likely));
    }
    found
}
