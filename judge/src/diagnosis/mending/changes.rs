//! Edits within a statement: a sign, a number, a name or an expression for another.

use super::candidate::{Candidate, Odds, Shape};
use super::outline::Outline;
use super::variables::{Variables, use_of};
use crate::build::{Choice, Language};
use crate::syntax::{Edit, Holes, Node, Parsed, Pattern};

/// Groups of signs and keywords that people take for one another in any language.
const RELATIVES: [&str; 16] = [
    "< <=",
    "> >=",
    "== !=",
    ".. ..=",
    "&& ||",
    "and or",
    "break continue",
    "true false",
    "True False",
    "+ -",
    "+= -=",
    "++ --",
    "< >",
    "<= >=",
    "min max",
    "| &",
];
const DISTANT_RELATIVES: [&str; 9] = [
    "== <= >= < >",
    "=== <= >= < >",
    "!= < >",
    "!== < >",
    "+= =",
    "-= =",
    "|= = &=",
    "if while",
    "== =",
];
const REWRITES: [(&str, &str, Odds); 18] = [
    ("$a + 1", "$a", Odds::Likeliest),
    ("$a - 1", "$a", Odds::Likeliest),
    ("- 1", "0", Odds::Likeliest),
    ("$a && $b", "$a", Odds::Likely),
    ("$a && $b", "$b", Odds::Likely),
    ("$a || $b", "$a", Odds::Likely),
    ("$a || $b", "$b", Odds::Likely),
    ("$a and $b", "$a", Odds::Likely),
    ("$a and $b", "$b", Odds::Likely),
    ("$a or $b", "$a", Odds::Likely),
    ("$a or $b", "$b", Odds::Likely),
    ("$a . $m=rev|reverse|reversed|sorted ( )", "$a", Odds::Likely),
    ("$a . $m=skip|take|slice|substr ( $b )", "$a", Odds::Fair),
    ("$a . $m=substr|substring|slice ( $b , $c )", "$a.$m($b)", Odds::Fair),
    ("$a [ : $i ] + $a [ $j : ]", "$a[:$i] + \"*\" + $a[$j:]", Odds::Likely),
    ("$a . $m ( 0 , $i ) + $a . $m ( $j )", "$a.$m(0, $i) + \"*\" + $a.$m($j)", Odds::Likely),
    ("( $name , $other )", "($other, $name)", Odds::Fair),
    ("$f ( $a )", "$a", Odds::Remote),
];
/// More words than any list has.
const NO_CAP: &str = "5001";
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// Lists the edits of one file.
pub struct Editor<'a> {
    pub outline: Outline<'a>,
    pub variables: Variables<'a>,
    /// How the language writes the answer when there is no ladder.
    pub nothing: &'static str,
}

impl<'a> Editor<'a> {
    pub fn new(file: &'a Parsed, language: &Language, judged: &Choice) -> Self {
        let outline = Outline::new(file, language, &judged.function);
        let nothing = language.answer_for_no_ladder(judged.question);
        Self { variables: Variables::new(&outline), outline, nothing }
    }

    pub fn changes(&self) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &node in &self.outline.nodes {
            self.relatives(node, &mut found);
            literals(node, &mut found);
            self.condition(node, &mut found);
            self.off_by_one(node, &mut found);
            if self.is_returned(node) {
                found.push(replaced(node, self.nothing, Odds::Likely));
            }
        }
        let own =
            self.outline.vocabulary.rewrites.iter().map(|(from, to)| (*from, *to, Odds::Likely));
        for (pattern, template, odds) in REWRITES.into_iter().chain(own) {
            for (node, holes) in self.matches(pattern) {
                found.push(self.rewritten(node, &holes, template, odds));
            }
        }
        self.other_variables(&mut found);
        found
    }

    /// The code that has a pattern's shape, and whose holes have their meanings.
    pub fn matches(&self, pattern: &'static str) -> Vec<(Node<'a>, Holes<'a>)> {
        self.matches_given(pattern, &self.variables.parameters)
    }

    pub fn matches_given(
        &self,
        pattern: &'static str,
        known: &Holes<'a>,
    ) -> Vec<(Node<'a>, Holes<'a>)> {
        let pattern = Pattern::new(pattern);
        let has_meaning = |(hole, node): &(&str, Node)| match *hole {
            "$name" | "$other" => node.kind() == "identifier",
            "$word" => self.variables.holds_a_word(node.text()),
            "$shadow" => self.variables.at(node.text(), node.range().start).is_some(),
            _ => true,
        };
        let mut found: Vec<(Node, Holes)> = Vec::new();
        for &node in &self.outline.nodes {
            if let Some(holes) =
                pattern.of(node, known).filter(|holes| holes.0.iter().all(has_meaning))
            {
                // A node and its only child are the same code.
                found.pop_if(|(outer, _)| outer.range() == node.range());
                found.push((node, holes));
            }
        }
        found
    }

    pub fn fill(&self, template: &str, holes: &Holes) -> String {
        holes.fill(&template.replace("$NOTHING", self.nothing))
    }

    /// The edit that lets `$changed` be changed, if it needs one.
    pub fn permission(&self, holes: &Holes) -> Option<Edit> {
        let changed = holes.get("$changed")?;
        let declaration = self.variables.at(changed.text(), changed.range().start)?;
        (self.outline.vocabulary.make_changeable)(declaration.name)
    }

    /// A `$body` that ends both the pattern and the template stays where it is, with its layout.
    pub fn rewritten(&self, node: Node, holes: &Holes, template: &str, odds: Odds) -> Candidate {
        let (mut range, mut template) = (node.range(), template);
        if let Some((head, body)) = template.strip_suffix(" $body").zip(holes.get("$body"))
            && body.range().end == range.end
        {
            (range.end, template) =
                (self.outline.text[..body.range().start].trim_end().len(), head);
        }
        let mut edits = vec![Edit::new(range, self.fill(template, holes))];
        edits.extend(self.permission(holes));
        Candidate::new(edits, node.line(), Shape::Change, odds)
    }

    fn relatives(&self, node: Node, found: &mut Vec<Candidate>) {
        let text = node.text();
        let near = RELATIVES
            .iter()
            .chain(self.outline.vocabulary.relatives)
            .map(|group| (group, Odds::Likeliest));
        for (group, odds) in
            near.chain(DISTANT_RELATIVES.iter().map(|group| (group, Odds::Unlikely)))
        {
            if text.len() > group.len()
                || !group.split(' ').any(|member| member == text)
                || !is_operative(node)
            {
                continue;
            }
            let others = group.split(' ').filter(|member| *member != text);
            found.extend(others.map(|other| replaced(node, other, odds)));
        }
    }

    /// Negated, or made to hold always.
    fn condition(&self, node: Node, found: &mut Vec<Candidate>) {
        let Some(mut condition) = node.field("condition") else { return };
        if condition.is(&["parenthesized_expression", "condition_clause"]) {
            condition = condition.children().pop().unwrap_or(condition);
        }
        if condition.kind().starts_with("let_") || node.is(self.outline.vocabulary.loops) {
            return;
        }
        let negated = self.outline.vocabulary.negation.replace("$a", condition.text());
        found.push(replaced(condition, &negated, Odds::Fair));
        found.push(replaced(condition, "1 == 1", Odds::Unlikely));
    }

    /// Whether it follows `return`, or ends the judged function as its value.
    fn is_returned(&self, node: Node) -> bool {
        let Some(parent) = node.parent().filter(|_| node.is_named()) else { return false };
        let follows_return = node.previous().is_some_and(|before| before.text() == "return");
        let is_tail = parent.parent() == self.outline.function
            && parent.children().last() == Some(&node)
            && parent.text().ends_with('}')
            && !node.kind().ends_with("statement");
        follows_return || is_tail
    }

    fn off_by_one(&self, node: Node, found: &mut Vec<Candidate>) {
        let text = node.text();
        let is_size = || {
            let is_call = text.starts_with("len(") && node.kind().starts_with("call");
            is_call
                || [".size()", ".len()", ".length()", ".length"]
                    .iter()
                    .any(|end| text.ends_with(end))
        };
        let is_number = || {
            self.variables.mentions.contains(&node) && self.variables.is_used_as(text, "a number")
        };
        if !node.is_named() || text.contains('\n') || text.parse::<i64>().is_ok() {
            return;
        }
        let odds = match () {
            () if self.nothing == "0" && self.is_returned(node) => Odds::Fair,
            () if is_number() || (is_size() && node.parts().len() <= 4 && !text.contains(' ')) => {
                Odds::Unlikely
            }
            () => return,
        };
        let after = self.outline.text[node.range().end..].trim_start();
        let is_assigned =
            ["++", "--", "+=", "-=", ":=", "in ", "."].iter().any(|sign| after.starts_with(sign))
                || (after.starts_with('=') && !after.starts_with("=="));
        if !is_assigned && !after.starts_with(['+', '-', '(']) {
            found.extend(["+", "-"].map(|sign| replaced(node, &format!("{text} {sign} 1"), odds)));
        }
    }

    /// Only variables in scope are offered, and first those that are used elsewhere as this one is here.
    fn other_variables(&self, found: &mut Vec<Candidate>) {
        for &mention in &self.variables.mentions {
            let (name, usage) = (mention.text(), use_of(mention));
            for other in self
                .variables
                .in_scope(mention.range().start)
                .into_iter()
                .filter(|other| *other != name)
            {
                let are_words =
                    self.variables.holds_a_word(name) && self.variables.holds_a_word(other);
                let fits_here =
                    usage.as_ref().is_some_and(|usage| self.variables.is_used_as(other, usage));
                let odds = match (self.variables.are_alike(name, other), fits_here || are_words) {
                    (true, true) => Odds::Fair,
                    (true, false) if usage.is_none() => Odds::Fair,
                    (true, false) => Odds::Unlikely,
                    (false, _) => Odds::Remote,
                };
                found.push(replaced(mention, other, odds));
            }
        }
    }
}

/// Whether a sign or a word is a whole token that does something, unlike the `<` of a type.
fn is_operative(node: Node) -> bool {
    let is_syntax = |parent: Node| {
        let kind = parent.kind();
        [
            "type_arguments",
            "type_parameters",
            "template",
            "string",
            "reference",
            "closure",
            "declar",
            "let_",
        ]
        .iter()
        .any(|part| kind.contains(part))
    };
    let is_sign = !node.text().starts_with(char::is_alphabetic) && node.text() != ":=";
    node.parts().is_empty() && !(is_sign && node.parent().is_some_and(is_syntax))
}

fn literals(node: Node, found: &mut Vec<Candidate>) {
    let text = node.text();
    if !node.is_named() || node.parent().is_some_and(|parent| parent.range() == node.range()) {
        return;
    }
    if let Ok(number) = text.parse::<i64>() {
        found.push(replaced(node, &(number + 1).to_string(), Odds::Likeliest));
        found.extend(
            (number != 0).then(|| replaced(node, &(number - 1).to_string(), Odds::Likeliest)),
        );
        found.extend((number == 0).then(|| replaced(node, "2", Odds::Unlikely)));
        found.extend((5..5001).contains(&number).then(|| replaced(node, NO_CAP, Odds::Likely)));
        return;
    }
    let inside = text.trim_start_matches('b').trim_matches(['\'', '"']);
    if !text.ends_with(['\'', '"']) || !inside.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return;
    }
    let others: &[&str] = match inside.len() {
        0 => &["*"],
        1 => &["a", "z", "*"],
        15.. => &[ALPHABET],
        _ => &[],
    };
    let (start, end) = (text.len() - inside.len() - 1, text.len() - 1);
    for other in others.iter().filter(|other| **other != inside) {
        let odds = if ["a", "z", ""].contains(&inside) { Odds::Remote } else { Odds::Likeliest };
        found.push(replaced(node, &[&text[..start], other, &text[end..]].concat(), odds));
    }
}

fn replaced(node: Node, text: &str, odds: Odds) -> Candidate {
    Candidate::new(vec![Edit::new(node.range(), text)], node.line(), Shape::Change, odds)
}
