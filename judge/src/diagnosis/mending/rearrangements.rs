//! Edits of whole statements: one is removed, moved, repeated or added.

use super::candidate::{Candidate, Odds, Shape};
use super::changes::Editor;
use super::outline::Gap;
use crate::syntax::Node;

/// A longer statement is a part of the method, and is not in the wrong place by a slip.
const MOST_LINES_MOVED: usize = 8;
const EXITS: [&str; 3] = ["return", "break", "continue"];

impl Editor<'_> {
    pub fn rearrangements(&self) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (index, statement) in self.outline.statements.iter().enumerate() {
            let node = statement.node;
            if node.last_line() - node.line() >= MOST_LINES_MOVED {
                continue;
            }
            let (removal, code) = (self.outline.removal(index), self.outline.code(index));
            if self.may_leave(index, None) {
                found.push(Candidate::new(
                    vec![removal.clone()],
                    node.line(),
                    Shape::Removal,
                    Odds::Likely,
                ));
            }
            for (gap, odds) in self.gaps_near(index) {
                if !self.is_reached(gap) || !self.variables.allows(node, self.outline.offset(gap)) {
                    continue;
                }
                let insertion = self.outline.insertion(gap, &code);
                let leaves_dead_code = is_exit(node) && !self.is_last(gap);
                if self.may_leave(index, Some(gap)) && !leaves_dead_code {
                    let edits = vec![removal.clone(), insertion.clone()];
                    found.push(Candidate::new(edits, node.line(), Shape::Move, odds));
                }
                if !is_exit(node) && !code.contains('\n') {
                    let odds = if odds == Odds::Likely { Odds::Unlikely } else { Odds::Remote };
                    found.push(Candidate::new(
                        vec![insertion],
                        self.line_of(gap),
                        Shape::Addition,
                        odds,
                    ));
                }
            }
        }
        self.additions(&mut found);
        self.missing_increments(&mut found);
        self.missing_restorations(&mut found);
        found
    }

    /// Where a statement may belong: a block in or out, or a few lines away.
    fn gaps_near(&self, index: usize) -> Vec<(Gap, Odds)> {
        let (outline, mut gaps) = (&self.outline, Vec::new());
        let siblings = outline.siblings(index);
        let at = siblings.iter().position(|&sibling| sibling == index).unwrap_or(0);
        for (height, parent) in outline.parents(index).take(3).enumerate() {
            let odds = if height == 0 { Odds::Likely } else { Odds::Unlikely };
            gaps.extend([(Gap::After(parent), odds), (Gap::Before(parent), odds)]);
        }
        for (place, &sibling) in siblings.iter().enumerate().filter(|(place, _)| *place != at) {
            let distance = place.abs_diff(at);
            let odds = if distance == 1 { Odds::Likely } else { Odds::Fair };
            if distance <= 3 || [0, siblings.len() - 1].contains(&place) {
                let gap = if place < at { Gap::Before(sibling) } else { Gap::After(sibling) };
                gaps.push((gap, if distance == 1 { Odds::Fair } else { Odds::Unlikely }));
            }
            for inner in outline.gaps_inside(sibling).into_iter().filter(|_| distance <= 4) {
                // The nearer end of a block is the likelier.
                let is_near = matches!(inner, Gap::After(_)) == (place < at);
                gaps.push((inner, if is_near { odds } else { Odds::Unlikely }));
                let (Gap::Before(child) | Gap::After(child)) = inner;
                gaps.extend(
                    outline.gaps_inside(child).into_iter().map(|deeper| (deeper, Odds::Remote)),
                );
            }
        }
        gaps
    }

    /// Whether what it declares is still in scope wherever that is used, once it has gone to `gap`.
    fn may_leave(&self, index: usize, gap: Option<Gap>) -> bool {
        let range = self.outline.statements[index].node.range();
        let new_scope = gap.map_or(0..0, |gap| {
            self.outline.offset(gap)..self.outline.beside(gap).block.range().end
        });
        let is_stranded = |mention: &Node| {
            let start = mention.range().start;
            let is_declared_here = |declaration: &super::variables::Declaration| {
                range.contains(&declaration.name.range().start)
                    && self.variables.at(mention.text(), range.start).is_none()
            };
            !range.contains(&start)
                && !new_scope.contains(&start)
                && self.variables.at(mention.text(), start).is_some_and(is_declared_here)
        };
        (self.outline.vocabulary.is_indented && gap.is_some())
            || !self.variables.mentions.iter().any(is_stranded)
    }

    fn is_reached(&self, gap: Gap) -> bool {
        matches!(gap, Gap::Before(_)) || !is_exit(self.outline.beside(gap).node)
    }

    fn is_last(&self, gap: Gap) -> bool {
        matches!(gap, Gap::After(index) if self.outline.siblings(index).last() == Some(&index))
    }

    fn line_of(&self, gap: Gap) -> usize {
        let node = self.outline.beside(gap).node;
        if matches!(gap, Gap::Before(_)) { node.line() } else { node.last_line() }
    }

    /// A mark, a check or an undoing, made from code that is there.
    fn additions(&self, found: &mut Vec<Candidate>) {
        let outline = &self.outline;
        for &(pattern, template) in outline.vocabulary.additions {
            if pattern.is_empty() {
                let code = self.fill(template, &self.variables.parameters);
                found.extend(outline.entry().map(|gap| self.addition(gap, &code, Odds::Likeliest)));
                continue;
            }
            for (anchor, holes) in self.matches(pattern) {
                let Some(index) = outline.statement_of(anchor) else { continue };
                let code = self.fill(template, &holes);
                let taken: Vec<Node> = holes
                    .0
                    .iter()
                    .filter(|(hole, _)| template.contains(hole))
                    .map(|(_, node)| *node)
                    .collect();
                for (gap, odds) in self.gaps_around(index, anchor) {
                    let has_it = |&other: &usize| outline.statements[other].node.text() == code;
                    let (Gap::Before(beside) | Gap::After(beside)) = gap;
                    // What is done with the begin word is done once, so it belongs outside the loops.
                    let odds = match outline.statements[beside].parent {
                        _ if !template.contains("$begin") => odds,
                        None => Odds::Likely,
                        Some(_) => Odds::Unlikely,
                    };
                    if self.is_reached(gap)
                        && taken
                            .iter()
                            .all(|node| self.variables.allows(*node, outline.offset(gap)))
                        && !outline.siblings(beside).iter().any(has_it)
                    {
                        let mut candidate = self.addition(gap, &code, odds);
                        candidate.edits.extend(self.permission(&holes));
                        found.push(candidate);
                    }
                }
            }
        }
    }

    /// Where a statement that goes with `anchor` may be missing.
    fn gaps_around(&self, index: usize, anchor: Node) -> Vec<(Gap, Odds)> {
        let outline = &self.outline;
        let last_sibling = outline.siblings(index).last().copied().unwrap_or(index);
        let inside = outline.gaps_inside(index).into_iter().find(|gap| self.is_reached(*gap));
        let mut gaps = match inside.filter(|gap| outline.offset(*gap) > anchor.range().start) {
            // The anchor is a condition, which either guards a block or skips what follows.
            Some(gap) if !is_exit(outline.beside(gap).node) => {
                vec![(gap, Odds::Likely), (Gap::After(index), Odds::Remote)]
            }
            Some(_) => vec![(Gap::After(index), Odds::Likely)],
            None => vec![
                (Gap::After(last_sibling), Odds::Fair),
                (Gap::After(index), Odds::Unlikely),
                (Gap::Before(index), Odds::Fair),
            ],
        };
        let parents: Vec<usize> = outline.parents(index).collect();
        for (height, &parent) in parents.iter().enumerate() {
            let odds = if height == 0 || height + 1 == parents.len() {
                Odds::Unlikely
            } else {
                Odds::Remote
            };
            gaps.extend([(Gap::After(parent), odds), (Gap::Before(parent), odds)]);
        }
        gaps.extend(outline.entry().map(|gap| (gap, Odds::Unlikely)));
        gaps
    }

    /// For a variable that is given a number, and never another value.
    fn missing_increments(&self, found: &mut Vec<Candidate>) {
        let outline = &self.outline;
        for declaration in &self.variables.declared {
            let (name, start) = (declaration.name.text(), declaration.name.range().start);
            let Some(own) = outline.statement_of(declaration.name) else { continue };
            let code = outline.statements[own].node.text().trim_end_matches(';');
            let is_changed = |mention: &Node| {
                let after = outline.text[mention.range().end..].trim_start();
                let is_assigned = ["++", "+=", "= "].iter().any(|sign| after.starts_with(sign));
                mention.text() == name && mention.range().start != start && is_assigned
            };
            if !code.ends_with(|c: char| c.is_ascii_digit())
                || self.variables.mentions.iter().any(is_changed)
            {
                continue;
            }
            let increment = outline.vocabulary.increment.replace("$a", name);
            for index in outline
                .siblings(own)
                .into_iter()
                .filter(|&one| one > own && outline.loop_of(one).is_some())
            {
                for gap in outline.gaps_inside(index) {
                    let mut candidate = self.addition(gap, &increment, Odds::Likeliest);
                    candidate.edits.extend((outline.vocabulary.make_changeable)(declaration.name));
                    found.push(candidate);
                }
            }
        }
    }

    /// For an item that a loop overwrites, such as a word's letter.
    fn missing_restorations(&self, found: &mut Vec<Candidate>) {
        let outline = &self.outline;
        for (assignment, holes) in self.matches("$a [ $name ] = $b") {
            let Some(index) = outline.statement_of(assignment) else { continue };
            let Some(looping) =
                outline.parents(index).find(|&parent| outline.loop_of(parent).is_some())
            else {
                continue;
            };
            let (before, last) =
                (Gap::Before(looping), outline.siblings(looping).pop().unwrap_or(looping));
            if holes
                .0
                .iter()
                .filter(|(hole, _)| *hole != "$b")
                .all(|(_, node)| self.variables.allows(*node, outline.offset(before)))
            {
                let [save, restore] = outline
                    .vocabulary
                    .saving
                    .map(|code| code.replace("$a", &holes.fill("$a[$name]")));
                let mut candidate = self.addition(Gap::After(last), &restore, Odds::Likely);
                candidate.edits.push(outline.insertion(before, &save));
                found.push(candidate);
            }
        }
    }

    fn addition(&self, gap: Gap, code: &str, odds: Odds) -> Candidate {
        Candidate::new(
            vec![self.outline.insertion(gap, code)],
            self.line_of(gap),
            Shape::Addition,
            odds,
        )
    }
}

fn is_exit(statement: Node) -> bool {
    statement.leaves().first().is_some_and(|first| EXITS.contains(&first.text()))
}
