//! What every list of edits works with: the file's outline, its variables and its patterns.

use problem::Question;
use problem::text::words;
use runner::build::vocabulary::Vocabulary;
use runner::build::{Choice, Language};
use runner::program::Program;
use runner::syntax::{Edit, Holes, Node, Parsed, Pattern};

use super::mutant::{Likelihood, Mutant, MutantKind, Mutation};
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
    pub fn new(file: &'a Parsed, language: &'static Language, judged: &Choice) -> Self {
        let outline = Outline::new(file, language, &judged.function);
        Self {
            variables: Variables::new(&outline),
            outline,
            vocabulary: language.vocabulary,
            question: judged.question,
            nothing: language.answer_for_no_ladder(judged.question),
        }
    }

    pub fn of(file: &'a Parsed, program: &Program) -> Self {
        Self::new(file, program.source.language, &program.built.choice)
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
    pub fn permission(&self, holes: &Holes) -> Option<Mutation> {
        let changed = holes.get("$changed")?;
        let declaration = self.variables.at(changed.text(), changed.range().start)?;
        (self.vocabulary.make_changeable)(declaration.name).map(Mutation::permitting)
    }

    /// A `$body` that ends both the pattern and the template stays where it is, with its layout.
    pub fn rewritten(&self, found: &Match, template: &str, likelihood: Likelihood) -> Mutant {
        let mut template = template;
        let mut range = found.node.range();
        // In Go, a list of one statement includes the line break after it.
        range.end = range.start + found.node.text().trim_end().len();
        if let Some(head) = template.strip_suffix(" $body")
            && let Some(body) = found.holes.get("$body")
            && body.range().end == range.end
        {
            range.end = self.outline.text[..body.range().start].trim_end().len();
            template = head;
        }
        let mut edits = vec![Edit::new(range, self.fill(template, &found.holes)).into()];
        edits.extend(self.permission(&found.holes));
        Mutant::new(edits, found.node.line(), MutantKind::Change, likelihood)
    }

    pub fn addition(&self, gap: Gap, code: &str, likelihood: Likelihood) -> Mutant {
        let outline = &self.outline;
        let node = outline.beside(gap).node;
        let later =
            outline.siblings(gap.statement()).into_iter().find(|&one| one > gap.statement());
        // A closing brace is named only if no statement follows it.
        let (line, side) = match (gap, later) {
            (Gap::Before(_), _) => (node.line(), "above"),
            (_, Some(later)) if node.line() < node.last_line() => {
                (outline.statements[later].node.line(), "above")
            }
            _ => (node.last_line(), "below"),
        };
        let label = format!("{} is missing {side} this line", described(code));
        Mutant::new(
            vec![outline.insertion(gap, code)],
            line,
            MutantKind::Addition(label),
            likelihood,
        )
    }
}

/// What sort of statement some code is, without giving it away.
fn described(code: &str) -> String {
    let mut names = words(code).filter(|name| !["self", "this"].contains(name));
    match names.next() {
        Some("if") => "a check".into(),
        Some("return") => "a `return`".into(),
        Some(name) if code.contains("+= 1") || code.contains("++") => {
            format!("a change to `{name}`")
        }
        Some(name) if code.contains(&format!("{name}[")) || code.contains(&format!("{name}.")) => {
            format!("a statement that uses `{name}`")
        }
        _ => "a statement".into(),
    }
}
