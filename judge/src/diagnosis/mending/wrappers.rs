//! Edits that put something around code which is there: a loop over one level, or the same wrapper
//! in several places.

use super::candidate::{Candidate, Odds, Shape};
use super::changes::Editor;
use crate::build::vocabulary::JointRewrite;
use crate::syntax::{Edit, Holes, Node};

const INCREMENTS: [&str; 4] = ["$name ++", "++ $name", "$name += 1", "$name = $name + 1"];

impl<'a> Editor<'a> {
    pub fn wrappers(&self) -> Vec<Candidate> {
        let mut found = self.joint_rewrites(self.outline.vocabulary.joint_rewrites);
        for &(pattern, head, level_loop) in self.outline.vocabulary.level_loops {
            for (looping, holes) in self.matches(pattern) {
                found.extend(self.missing_level_loops(looping, holes, head, level_loop));
            }
        }
        found
    }

    pub fn speedups(&self) -> Vec<Candidate> {
        self.joint_rewrites(self.outline.vocabulary.speedups)
    }

    fn joint_rewrites(&self, rewrites: &[JointRewrite]) -> Vec<Candidate> {
        let mut found = Vec::new();
        for rewrite in rewrites {
            for (first, holes) in self.matches(rewrite[0].0) {
                let mut known = self.variables.parameters.clone();
                known.0.extend(holes.get("$same").map(|same| ("$same", same)));
                let edits = rewrite.iter().flat_map(|part| self.everywhere(*part, &known));
                let edits = edits.collect();
                found.push(Candidate::new(edits, first.line(), Shape::Wrapping, Odds::Likely));
            }
        }
        found
    }

    fn everywhere(
        &self,
        (pattern, template): (&'static str, &str),
        known: &Holes<'a>,
    ) -> Vec<Edit> {
        if pattern.is_empty() {
            let code = self.fill(template, known);
            return Vec::from_iter(
                self.outline.entry().map(|at| self.outline.insertion(at, &code)),
            );
        }
        let found = self.matches_given(pattern, known).into_iter();
        found.map(|(node, holes)| Edit::new(node.range(), self.fill(template, &holes))).collect()
    }

    /// For a loop that takes one word at each pass, and also counts at each pass. All but the count
    /// goes into an inner loop, and the count comes before or after that.
    fn missing_level_loops(
        &self,
        looping: Node<'a>,
        mut holes: Holes<'a>,
        head: &str,
        level_loop: &str,
    ) -> Vec<Candidate> {
        let outline = &self.outline;
        let own = outline.statement_of(looping);
        let body: Vec<usize> = (0..outline.statements.len())
            .filter(|&index| outline.statements[index].parent == own)
            .collect();
        let increments = INCREMENTS.into_iter().flat_map(|pattern| self.matches(pattern));
        let mut counts = increments.filter_map(|(node, _)| outline.statement_of(node));
        let count = counts.find(|&one| body.contains(&one) && outline.loop_of(one).is_none());
        let mut mentions = self.variables.mentions.iter();
        let queue = mentions.find(|one| looping.range().contains(&one.range().start));
        let (Some(count), Some(queue)) = (count, queue) else { return Vec::new() };
        holes.0.push(("$queue", *queue));

        let others = body.iter().filter(|&&index| index != count);
        let lines = [self.fill(level_loop, &holes)].into_iter();
        let lines: Vec<String> = lines.chain(others.map(|&index| outline.code(index))).collect();
        let level = outline.block_of(&lines.join("\n"));
        let (line, count) = (outline.statements[count].node.line(), outline.code(count));
        let head = self.fill(head, &holes);
        [format!("{head}\n{count}\n{level}"), format!("{head}\n{level}\n{count}")]
            .map(|code| vec![outline.replacement(looping, &outline.block_of(&code))])
            .map(|edits| Candidate::new(edits, line, Shape::Wrapping, Odds::Likely))
            .to_vec()
    }
}
