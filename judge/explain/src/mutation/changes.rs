//! Edits within a statement: a sign, a number, a name or an expression for another.

use problem::Question;
use problem::text::words;
use runner::build::vocabulary::{Rewrite, rewrite};
use runner::syntax::{Edit, Node};

use super::mutant::Likelihood::{self, Fair, Likeliest, Likely, Remote, Unlikely};
use super::mutant::{Mutant, MutantKind};
use super::mutator::Mutator;
use super::usage::{Surroundings, Usage};

/// Groups of signs and keywords that people take for one another in any language.
const RELATIVES: &[&str] = &[
    "< <=",
    "> >=",
    "== !=",
    "&& ||",
    "break continue",
    "true false",
    "+ -",
    "+= -=",
    "++ --",
    "< >",
    "<= >=",
    "| &",
    "min max",
];
const DISTANT_RELATIVES: &[&str] =
    &["== <= >= < >", "=== <= >= < >", "!= < >", "!== < >", "+= =", "-= ="];
const REWRITES: &[(Rewrite, Likelihood)] = &[
    (rewrite("$a + 1", "$a"), Likeliest),
    (rewrite("$a - 1", "$a"), Likeliest),
    (rewrite("- 1", "0"), Likeliest),
    (rewrite("$a == $b ;", "$a = $b;"), Likeliest),
    (rewrite("$a && $b", "$a"), Likely),
    (rewrite("$a && $b", "$b"), Likely),
    (rewrite("$a || $b", "$a"), Likely),
    (rewrite("$a || $b", "$b"), Likely),
    (rewrite("! $a", "$a"), Likely),
    (rewrite("return $a ;", "continue;"), Likely),
    (rewrite("return $a ;", "break;"), Likely),
    (rewrite("return ;", "continue;"), Likely),
    (rewrite("( $name , $other )", "($other, $name)"), Fair),
];
/// More words than any list has.
const NO_CAP: i64 = 5001;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
/// A variable is mistaken for one of those that were declared most lately.
const MOST_OTHER_VARIABLES: usize = 20;

pub fn list(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = Vec::new();
    for &node in &mutator.outline.nodes {
        relatives(mutator, node, &mut found);
        numbers(mutator, node, &mut found);
        letters(node, &mut found);
        negation(mutator, node, &mut found);
        if is_returned(mutator, node) {
            found.push(replaced(node, mutator.nothing, Likely));
            if mutator.question == Question::Length {
                off_by_one(mutator, node, Fair, &mut found);
            }
        }
    }
    let own = mutator.vocabulary.rewrites.iter().map(|rewrite| (*rewrite, Likely));
    for (rewrite, likelihood) in REWRITES.iter().copied().chain(own) {
        for matched in mutator.matches(rewrite.pattern) {
            found.push(mutator.rewritten(&matched, rewrite.template, likelihood));
        }
    }
    for pattern in mutator.vocabulary.methods.sizes {
        for size in mutator.matches(pattern) {
            off_by_one(mutator, size.node, Unlikely, &mut found);
        }
    }
    for &mention in &mutator.variables.mentions {
        let after = &mutator.outline.text[mention.range().end..];
        if after.starts_with(":]") || after.starts_with("..]") {
            // The rest of a word starts after the letter that is changed.
            off_by_one(mutator, mention, Likely, &mut found);
        } else if mutator.variables.is_used_as(mention.text(), Usage::Number) {
            off_by_one(mutator, mention, Unlikely, &mut found);
        }
        other_variables(mutator, mention, &mut found);
    }
    found
}

/// Changes of code that does not do what it seems to, each with its advice.
pub fn traps(mutator: &Mutator) -> Vec<Mutant> {
    let mut found = Vec::new();
    for trap in mutator.vocabulary.traps {
        let mut alike = Vec::new();
        for Rewrite { pattern, template } in trap.rewrites {
            for matched in mutator.matches(pattern) {
                let is_met =
                    |given: &&'static str| !mutator.matches_given(given, &matched.holes).is_empty();
                if !trap.given.is_empty() && !trap.given.iter().any(is_met) {
                    continue;
                }
                let advice = mutator.fill(&trap.advice.replace("$FIXED", template), &matched.holes);
                let advice = advice.replace("$CODE", matched.node.text()).replace('\n', " ");
                let mutant = mutator.rewritten(&matched, template, Likelihood::Trap);
                alike.push(Mutant { advice: Some(advice), ..mutant });
            }
        }
        // Someone who makes a mistake once often makes it again, and then all must be fixed.
        if let [first, _, ..] = &alike[..] {
            let mut all = first.clone();
            all.mutations = alike.iter().flat_map(|one| one.mutations.clone()).collect();
            all.mutations.sort_by_key(|mutation| mutation.edit.range.start);
            all.mutations.dedup();
            all.advice = all.advice.map(|advice| advice + " Fix the others like it too.");
            alike.push(all);
        }
        found.extend(alike);
    }
    found
}

fn relatives(mutator: &Mutator, node: Node, found: &mut Vec<Mutant>) {
    if !node.is_leaf() {
        return;
    }
    let text = node.text();
    for rewrite in mutator.vocabulary.rewrites.iter().filter(|rewrite| rewrite.pattern == text) {
        found.push(replaced(node, rewrite.template, Likely));
    }
    let tables = [
        (RELATIVES, Likeliest),
        (mutator.vocabulary.relatives, Likeliest),
        (DISTANT_RELATIVES, Unlikely),
    ];
    for (groups, likelihood) in tables {
        for group in groups.iter().filter(|group| group.contains(text)) {
            if group.split(' ').any(|member| member == text) && is_operative(mutator, node) {
                let others = group.split(' ').filter(|member| *member != text);
                found.extend(others.map(|other| replaced(node, other, likelihood)));
            }
        }
    }
}

/// Whether a sign or a word does something, unlike the `<` of a type or the text of a string.
fn is_operative(mutator: &Mutator, token: Node) -> bool {
    let is_sign = !token.text().starts_with(char::is_alphabetic);
    let is_syntax = token.parent().is_some_and(|one| one.is(mutator.outline.kinds.signs_as_syntax));
    let is_in_a_signature = || {
        token
            .ancestors()
            .any(|one| one.kind().contains("parameter") || one.kind().contains("bound"))
    };
    !(token.is_text() || (is_sign && (is_syntax || is_in_a_signature())))
}

fn numbers(mutator: &Mutator, node: Node, found: &mut Vec<Mutant>) {
    let Ok(number) = node.text().parse::<i64>() else { return };
    // Another factor or modulus would only move a hash's collisions to inputs that are not tried.
    if !node.is_leaf() || node.is_text() || is_mixed_in(mutator, node) {
        return;
    }
    // A -1 stands for "none", and no other negative number was meant.
    let before_sign = mutator.outline.text[..node.range().start].strip_suffix('-');
    if number == 1 && before_sign.is_some_and(|before| before.ends_with([' ', '[', '('])) {
        return;
    }
    found.push(replaced(node, &number.saturating_add(1).to_string(), Likeliest));
    // No one writes `+ 0` or `-0`. The rewrites drop such a 1 with its sign.
    let is_a_signed_one =
        number == 1 && node.previous().is_some_and(|sign| ["+", "-"].contains(&sign.text()));
    if number == 0 {
        found.push(replaced(node, "2", Unlikely));
        // A default of -1 comes out right where one is added afterwards.
        let is_an_argument =
            node.parent().is_some_and(|list| list.is(mutator.outline.kinds.argument_lists));
        found.extend(is_an_argument.then(|| replaced(node, "-1", Fair)));
    } else if !is_a_signed_one {
        found.push(replaced(node, &number.saturating_sub(1).to_string(), Likeliest));
    }
    if (5..NO_CAP).contains(&number) {
        found.push(replaced(node, &NO_CAP.to_string(), Likely));
    }
}

/// Whether a number is a factor or a modulus, or helps to give a variable that is only that.
fn is_mixed_in(mutator: &Mutator, number: Node) -> bool {
    let (kinds, variables) = (mutator.outline.kinds, &mutator.variables);
    let is_factor = Surroundings::of(number).usage(mutator.outline.language) == Some(Usage::Mixer);
    if is_factor && number.text().len() > 1 {
        return true;
    }
    let around = number.ancestors().take_while(|around| !around.is(kinds.blocks));
    let mut names = around.flat_map(|around| kinds.names_bound(kinds.declarations, around));
    names.any(|name| {
        variables.is_used_as(name.text(), Usage::Mixer)
            && !variables.is_used_as(name.text(), Usage::Number)
    })
}

/// For a literal that holds no letter, one letter or most of the alphabet.
fn letters(node: Node, found: &mut Vec<Mutant>) {
    let text = node.text();
    if !node.is_named() || text.len() < 2 || !text.ends_with(['\'', '"']) {
        return;
    }
    let inside = text.trim_start_matches('b').trim_matches(['\'', '"']);
    if inside.len() + 2 > text.len() || !inside.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return;
    }
    let others: &[&str] = match inside.len() {
        0 => &["*"],
        1 => &["a", "z", "*"],
        15.. => &[ALPHABET],
        _ => &[],
    };
    let (opening, closing) = (&text[..text.len() - inside.len() - 1], &text[text.len() - 1..]);
    let likelihood = if ["a", "z", ""].contains(&inside) { Remote } else { Likeliest };
    for other in others.iter().filter(|other| **other != inside) {
        found.push(replaced(node, &format!("{opening}{other}{closing}"), likelihood));
    }
}

fn negation(mutator: &Mutator, node: Node, found: &mut Vec<Mutant>) {
    let kinds = mutator.outline.kinds;
    let Some(mut condition) = node.field("condition").filter(|_| !node.is(kinds.loops)) else {
        return;
    };
    if condition.is(kinds.parentheses) {
        condition = condition.children().pop().unwrap_or(condition);
    }
    if kinds.names_bound(kinds.declarations, condition).is_empty() {
        let negated = mutator.vocabulary.negation.replace("$a", condition.text());
        found.push(replaced(condition, &negated, Fair));
    }
}

/// For the name on this line that an error complains of, the most similar of the file's other names.
pub fn renames(mutator: &Mutator, line: usize, error: &str) -> Vec<Mutant> {
    // A helper whose name is misspelt in its only call is no part of the outline.
    let mut names = mutator.outline.root.leaves();
    names.retain(|node| node.kind().contains("identifier"));
    let mut found = Vec::new();
    for wrong in names.iter().filter(|name| name.line() == line) {
        if !words(error).any(|word| word == wrong.text()) {
            continue;
        }
        let (same, others): (Vec<Node>, Vec<Node>) =
            names.iter().partition(|name| name.text() == wrong.text());
        let likeness = |other: &Node| strsim::jaro_winkler(wrong.text(), other.text());
        if let Some(right) = others.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            let everywhere = same.iter().map(|name| Edit::new(name.range(), right.text()).into());
            let advice = Some(format!("Did you mean `{}`?", right.text()));
            let one = Mutant { advice, ..replaced(*wrong, right.text(), Likelihood::Trap) };
            found.extend([one.clone(), Mutant { mutations: everywhere.collect(), ..one }]);
        }
    }
    found
}

/// Whether it follows `return`, or ends the judged function as its value.
fn is_returned(mutator: &Mutator, node: Node) -> bool {
    if !node.is_named() || node.text().contains('\n') {
        return false;
    }
    let follows_return = node.previous().is_some_and(|before| before.text() == "return");
    let body = mutator.outline.function.and_then(|function| function.field("body"));
    follows_return || (node.parent() == body && (mutator.outline.kinds.is_block_value)(node))
}

fn off_by_one(mutator: &Mutator, node: Node, likelihood: Likelihood, found: &mut Vec<Mutant>) {
    let text = node.text();
    let after = mutator.outline.text[node.range().end..].trim_start();
    let is_assigned =
        after.starts_with(":=") || (after.starts_with('=') && !after.starts_with("=="));
    let is_part_of_more = after.starts_with(['+', '-', '(', '.']) || after.starts_with("in ");
    if !is_assigned && !is_part_of_more && text.parse::<i64>().is_err() {
        found.push(replaced(node, &format!("{text} + 1"), likelihood));
        found.push(replaced(node, &format!("{text} - 1"), likelihood));
    }
}

/// Only variables in scope that are used alike are offered, and first those that are used elsewhere as this one is here.
fn other_variables(mutator: &Mutator, mention: Node, found: &mut Vec<Mutant>) {
    let (variables, name) = (&mutator.variables, mention.text());
    let usage = Surroundings::of(mention).usage(mutator.outline.language);
    for other in variables.in_scope(mention.range().start).into_iter().take(MOST_OTHER_VARIABLES) {
        // One that nothing mentions may hold a function that the screen has not seen.
        let is_unused = || {
            variables.at(other, mention.range().start).is_some_and(|one| one.scope.start == 0)
                && variables.mentions.iter().all(|used| used.text() != other)
        };
        // Anything has a length, and a word's is easily taken for the list's.
        let is_measured =
            matches!(usage, Some(Usage::ArgumentOf("len") | Usage::Has("len" | "length" | "size")));
        let is_alike =
            variables.are_alike(name, other) || (is_measured && variables.holds_a_word(other));
        if other == name || !is_alike || is_unused() {
            continue;
        }
        let are_words = variables.holds_a_word(name) && variables.holds_a_word(other);
        let likelihood =
            if are_words || usage.is_none_or(|usage| variables.is_used_as(other, usage)) {
                Fair
            } else {
                Unlikely
            };
        found.push(replaced(mention, other, likelihood));
    }
}

fn replaced(node: Node, text: &str, likelihood: Likelihood) -> Mutant {
    Mutant::new(
        vec![Edit::new(node.range(), text).into()],
        node.line(),
        MutantKind::Change,
        likelihood,
    )
}
