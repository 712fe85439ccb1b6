//! What every list of edits works with: the file's outline, its variables and its patterns.

use problem::Question;
use runner::build::vocabulary::Vocabulary;
use runner::build::{Choice, Language};
use runner::program::Program;
use runner::syntax::{Edit, Holes, Node, Parsed, Pattern};

use super::mutant::{Likelihood, Mutant, MutationKind};
use super::outline::{Gap, Outline};
use super::variables::Variables;

pub struct Mutator<'a> {
    pub outline: Outline<'a>,
    pub variables: Variables<'a>,
    pub vocabulary: &'static Vocabulary,
    pub question: Question,
    /// How the language writes the answer when there is no ladder.
    pub nothing: &'static str,
}

/// Code that has a pattern's shape.
pub struct Match<'a> {
    pub node: Node<'a>,
    pub holes: Holes<'a>,
}

impl<'a> Mutator<'a> {
    /// In a long file, only the code nearest to the `suspected` line is edited.
    pub fn new(
        file: &'a Parsed,
        language: &'static Language,
        judged: &Choice,
        suspected: Option<usize>,
    ) -> Self {
        let outline = Outline::new(file, language, &judged.function, suspected);
        Self {
            variables: Variables::new(&outline),
            outline,
            vocabulary: language.vocabulary,
            question: judged.question,
            nothing: language.answer_for_no_ladder(judged.question),
        }
    }

    pub fn of(file: &'a Parsed, program: &Program, suspected: Option<usize>) -> Self {
        Self::new(file, program.source.language, &program.built.choice, suspected)
    }

    /// The code that has a pattern's shape, and whose holes have their meanings.
    pub fn matches(&self, pattern: &'static str) -> Vec<Match<'a>> {
        self.matches_given(pattern, &self.variables.parameters)
    }

    pub fn matches_given(&self, pattern: &'static str, known: &Holes<'a>) -> Vec<Match<'a>> {
        let pattern = Pattern::new(pattern);
        let mut found: Vec<Match> = Vec::new();
        for &node in self.outline.nodes.iter().filter(|node| !node.is_leaf()) {
            if let Some(holes) = pattern.of(node, known)
                && holes.0.iter().all(|(hole, code)| self.has_meaning(hole, *code))
            {
                // A node and its only child are the same code.
                found.pop_if(|outer| outer.node.range() == node.range());
                found.push(Match { node, holes });
            }
        }
        found
    }

    fn has_meaning(&self, hole: &str, code: Node) -> bool {
        match hole {
            "$name" | "$other" => code.kind() == self.outline.kinds.name,
            "$word" => self.variables.holds_a_word(code.text()),
            "$shadow" => self.variables.at(code.text(), code.range().start).is_some(),
            _ => true,
        }
    }

    pub fn fill(&self, template: &str, holes: &Holes) -> String {
        holes.fill(&template.replace("$NOTHING", self.nothing))
    }

    /// The edit that lets `$changed` be changed, if it needs one.
    pub fn permission(&self, holes: &Holes) -> Option<Edit> {
        let changed = holes.get("$changed")?;
        let declaration = self.variables.at(changed.text(), changed.range().start)?;
        (self.vocabulary.make_changeable)(declaration.name)
    }

    /// A `$body` that ends both the pattern and the template stays where it is, with its layout.
    pub fn rewritten(&self, found: &Match, template: &str, likelihood: Likelihood) -> Mutant {
        let (mut range, mut template) = (found.node.range(), template);
        if let Some(head) = template.strip_suffix(" $body")
            && let Some(body) = found.holes.get("$body")
            && body.range().end == range.end
        {
            range.end = self.outline.text[..body.range().start].trim_end().len();
            template = head;
        }
        let mut edits = vec![Edit::new(range, self.fill(template, &found.holes))];
        edits.extend(self.permission(&found.holes));
        Mutant::new(edits, found.node.line(), MutationKind::Change, likelihood)
    }

    pub fn addition(&self, gap: Gap, code: &str, likelihood: Likelihood) -> Mutant {
        let (outline, kinds) = (&self.outline, self.outline.kinds);
        let beside = outline.beside(gap).node;
        let function = kinds.function_around(beside);
        let name = function.and_then(kinds.name_of_function).map_or("", Node::text);
        // The line of an inner function would send the reader into the wrong one.
        let is_beside_a_function = outline.statement_as(gap.statement(), kinds.functions).is_some();
        let line = match function {
            Some(function) if is_beside_a_function || outline.entry() == Some(gap) => {
                function.line()
            }
            _ => outline.line_of(gap),
        };
        let edits = vec![outline.insertion(gap, code)];
        Mutant::new(edits, line, MutationKind::Addition(name.into()), likelihood)
    }
}
