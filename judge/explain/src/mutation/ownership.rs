//! Keeps the arms of a Rust schema from using a value after it has moved.
//!
//! rustc reports only one use of each moved value at a time, so finding them all by compiling would
//! take a build for each. This goes by the text, and the compiler still has the last word.

use std::ops::Range;

use runner::syntax::{Edit, edited};

use super::mutator::Mutator;
use super::usage::Usage;

pub struct Ownership<'a> {
    owned: Vec<Owned<'a>>,
    cloning: &'static str,
}

/// A variable that seems not to be `Copy`.
struct Owned<'a> {
    name: &'a str,
    scope: Range<usize>,
    /// The offset of the move that ends its life, if there is one.
    moved: Option<usize>,
}

impl<'a> Ownership<'a> {
    pub fn new(mutator: &Mutator<'a>) -> Self {
        let Mutator { outline, variables, vocabulary, .. } = mutator;
        let Some(cloning) = vocabulary.switches.cloning else {
            return Self { owned: Vec::new(), cloning: "" };
        };
        let mut owned = Vec::new();
        for declared in &variables.declared {
            let name = declared.name.text();
            let stated = declared.name.parent().and_then(|declaration| declaration.field("type"));
            let is_copy = match stated {
                Some(stated) => !stated.text().starts_with(char::is_uppercase),
                None => variables.is_used_as(name, Usage::Number),
            };
            let is_its =
                |offset| variables.at(name, offset).is_some_and(|one| one.name == declared.name);
            let mut mentions =
                variables.mentions.iter().filter(|one| one.text() == name).map(|one| one.range());
            let last = mentions.rfind(|mention| is_its(mention.start));
            let moved =
                last.filter(|last| is_a_move(outline.text, last.clone())).map(|last| last.start);
            owned.extend((!is_copy).then(|| Owned { name, scope: declared.scope.clone(), moved }));
        }
        Self { owned, cloning }
    }

    /// The offset of a move that comes before this place, of a variable that `code` names.
    pub fn move_before(&self, offset: usize, code: &str) -> Option<usize> {
        let mut gone = self.owned_at(offset).filter(|one| !places_of(one.name, code).is_empty());
        gone.find_map(|one| one.moved.filter(|&moved| moved < offset))
    }

    /// The code with a clone in place of each move that the `original` does not make.
    pub fn without_new_moves(&self, offset: usize, code: &str, original: &str) -> String {
        let mut edits = Vec::new();
        for Owned { name, .. } in self.owned_at(offset) {
            let moves = |code: &str| {
                let mut places = places_of(name, code);
                places.retain(|place| is_a_move(code, place.clone()));
                places
            };
            let places = moves(code);
            if places.len() > moves(original).len() {
                let clone = self.cloning.replace("$a", name);
                edits.extend(places.into_iter().map(|place| Edit::new(place, &clone)));
            }
        }
        edited(code, &edits)
    }

    /// A variable that a later one shadows is left out.
    fn owned_at(&self, offset: usize) -> impl Iterator<Item = &Owned<'a>> {
        let in_scope = move |one: &&Owned| one.scope.contains(&offset);
        self.owned.iter().filter(in_scope).filter(move |one| {
            let mut others = self.owned.iter().filter(in_scope);
            !others.any(|other| other.name == one.name && other.scope.start > one.scope.start)
        })
    }
}

fn places_of(name: &str, code: &str) -> Vec<Range<usize>> {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let places = code.match_indices(name).map(|(start, _)| start..start + name.len());
    let stands_alone = |place: &Range<usize>| {
        let before = &code[..place.start];
        let is_a_member = before.ends_with('.') && !before.ends_with("..");
        !is_a_member
            && !before.ends_with(is_in_a_name)
            && !code[place.end..].starts_with(is_in_a_name)
    };
    places.filter(stands_alone).collect()
}

/// Whether a name is passed, stored or looped over by value.
fn is_a_move(code: &str, name: Range<usize>) -> bool {
    let before = code[..name.start].trim_end();
    let after = code[name.end..].trim_start();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let is_compared = ["==", "!=", "<=", ">="].iter().any(|sign| before.ends_with(sign));
    let is_printed = line.contains("format!") || line.contains("println!");
    let is_in_a_pattern = (line.contains("let ") || line.contains("for "))
        && !line.contains('=')
        && !line.contains(" in");
    let starts_a_value = before.is_empty()
        || before.ends_with(['(', ',', '='])
        || before.ends_with("![")
        || before.ends_with("([")
        || before.ends_with(" in");
    let ends_a_value = after.is_empty() || after.starts_with([')', ',', ']', ';', '{']);
    after.starts_with(".into")
        || (starts_a_value && ends_a_value && !is_compared && !is_printed && !is_in_a_pattern)
}
