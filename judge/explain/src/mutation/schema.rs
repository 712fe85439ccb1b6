//! Mutant schemata: one copy of a file holds many mutants, each behind switches that a request turns
//! on. So the file is parsed, screened and compiled once for all of them.
//!
//! A comment before each arm of a switch gives its number. That tells which mutant an error is in,
//! and which lines to cut out.

use std::iter::Peekable;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use runner::build::vocabulary::Switch;
use runner::build::{Language, screen};
use runner::syntax::{Node, edited};

use super::counting;
use super::mutant::Mutant;
use super::mutator::Mutator;
use super::outline::Outline;
use super::slots::{Arm, Form, Placement, Slot, Slots, are_apart};

/// These stand for the driver's functions until the screen has passed the code, since it trusts no
/// name that it does not know.
const IS_ON: &str = "\"ladder is on ";
const STEP: &str = "\"ladder step ";
const MARK: &str = " ladder arm ";
/// About what the test and the braces of an arm cost the compiler.
const BYTES_FOR_AN_ARM: usize = 24;

/// Writes the copies of one file.
struct Writer<'a> {
    text: &'a str,
    language: &'static Language,
    judged: &'a str,
    fixed: Vec<Slot>,
}

/// A statement whose runs are counted. Its place in the counts is its index plus one.
pub struct Counted {
    pub range: Range<usize>,
    pub line: usize,
    pub is_exit: bool,
    pub is_nested: bool,
}

/// One copy of the file.
pub struct Schema {
    pub text: String,
    pub mutants: Vec<Switched>,
    /// The slots that had errors at the last build.
    blamed_slots: Vec<Slot>,
    comment: &'static str,
}

/// A mutant in a schema. One that has a copy to itself has no arms.
#[derive(Clone)]
pub struct Switched {
    pub mutant: Mutant,
    /// Its place in the order in which to try the file's mutants.
    pub rank: usize,
    pub arms: Vec<usize>,
    pub slots: Vec<Slot>,
}

impl Counted {
    pub fn all(outline: &Outline) -> Vec<Self> {
        let statements = outline.statements.iter().map(|one| Self {
            range: one.node.range(),
            line: one.node.line(),
            is_exit: one.is_exit(),
            is_nested: one.parent.is_some(),
        });
        statements.collect()
    }
}

impl Switched {
    fn new(mutant: Mutant, rank: usize) -> Self {
        Self { mutant, rank, arms: Vec::new(), slots: Vec::new() }
    }

    pub fn can_join(&self, other: &Self) -> bool {
        !self.arms.is_empty()
            && !other.arms.is_empty()
            && are_apart(self.slots.iter().chain(&other.slots))
    }
}

/// The copies that hold as many of the mutants as a build can afford, which is all of them for an
/// ordinary file. `judged` is the name of the judged function.
pub fn schemata(mutator: &Mutator, judged: &str, mutants: Vec<Mutant>) -> Vec<Schema> {
    let Outline { text, language, .. } = mutator.outline;
    let budget = &language.vocabulary.budget;
    let slots = Slots::new(mutator);
    let file_bytes = cost(text);
    let mut seen = HashSet::default();
    let mut groups: Vec<Vec<_>> = Vec::new();
    let mut alone = Vec::new();
    let mut in_build = 0;
    let mut in_copy = 0;
    for (rank, mutant) in mutants.into_iter().enumerate() {
        if in_build >= budget.for_a_build {
            break;
        }
        match slots.placement(&mutant) {
            // Two mutations often come to the same thing.
            Placement::Arms(arms) if seen.insert(arms.clone()) => {
                if groups.is_empty() || in_copy > budget.for_a_copy {
                    in_build += if groups.is_empty() { 0 } else { file_bytes };
                    in_copy = 0;
                    groups.push(Vec::new());
                }
                let bytes: usize = arms.iter().map(|(_, code)| cost(code) + BYTES_FOR_AN_ARM).sum();
                in_copy += bytes;
                in_build += bytes;
                let last = groups.len() - 1;
                groups[last].push((Switched::new(mutant, rank), arms));
            }
            // Whole copies get only a part of the build.
            Placement::OwnCopy if (alone.len() + 1) * file_bytes <= budget.for_a_build / 4 => {
                in_build += file_bytes;
                alone.push(Switched::new(mutant, rank));
            }
            Placement::Arms(_) | Placement::OwnCopy | Placement::Nowhere => {}
        }
    }
    let writer = Writer { text, language, judged, fixed: slots.fixed() };
    let mut schemas: Vec<_> = groups.into_iter().map(|group| writer.with_switches(group)).collect();
    for switched in alone {
        schemas.push(writer.checked(edited(text, &switched.mutant.edits()), vec![switched]));
    }
    schemas.into_iter().flatten().filter(|schema| !schema.mutants.is_empty()).collect()
}

impl Writer<'_> {
    fn with_switches(&self, group: Vec<(Switched, Vec<Arm>)>) -> Option<Schema> {
        let mut codes: HashMap<Slot, Vec<(usize, String)>> = HashMap::default();
        codes.extend(self.fixed.iter().map(|slot| (slot.clone(), Vec::new())));
        let mut mutants = Vec::new();
        for (switched, arms) in group {
            for (slot, code) in arms {
                let is_switched = !matches!(slot.form, Form::Permission(_));
                codes.entry(slot).or_default().extend(is_switched.then_some((mutants.len(), code)));
            }
            mutants.push(switched);
        }
        let mut codes: Vec<_> = codes.into_iter().collect();
        codes.sort_by_cached_key(|(slot, _)| slot.order());
        // A slot's arms are numbered in a row, so that one test shows that none is on.
        let mut slots = Vec::new();
        let mut arm = 0;
        for (slot, codes) in codes {
            let mut arms = Vec::new();
            for (owner, code) in codes {
                arm += 1;
                mutants[owner].arms.push(arm);
                mutants[owner].slots.push(slot.clone());
                arms.push((arm, code));
            }
            slots.push((slot, arms));
        }
        self.checked(self.written(0..self.text.len(), &mut slots.into_iter().peekable()), mutants)
    }

    /// The code in a range, with the next slots put in for as long as they lie there.
    fn written(
        &self,
        range: Range<usize>,
        slots: &mut Peekable<impl Iterator<Item = (Slot, Vec<(usize, String)>)>>,
    ) -> String {
        let mut text = String::new();
        let mut done = range.start;
        while let Some((slot, arms)) =
            slots.next_if(|(slot, _)| slot.range.start < range.end && slot.range.end <= range.end)
        {
            text += &self.text[done..slot.range.start];
            done = slot.range.end;
            let original = self.written(slot.range.clone(), slots);
            text += &self.wrapped(&slot, &original, &arms);
        }
        text + &self.text[done..range.end]
    }

    fn wrapped(&self, slot: &Slot, original: &str, arms: &[(usize, String)]) -> String {
        let switches = &self.language.vocabulary.switches;
        let is_indented = self.language.node_kinds.is_indented;
        let line_break = &slot.line_break;
        let switch = |syntax: &Switch, original: &str| {
            let part = |template: &str, first: usize, last: usize, code: &str| {
                let code = if is_indented { code.replace('\n', "\n ") } else { code.into() };
                let template = template.replace('\n', line_break);
                template.replace("$ON", &format!("{IS_ON}{first} {last}\"")).replace("$CODE", &code)
            };
            let mark = |arm: usize| {
                format!("{line_break}{}{MARK}{arm}{line_break}", self.language.comment)
            };
            let mut text = part(syntax.opening, arms[0].0, arms[arms.len() - 1].0, original);
            for (arm, code) in arms {
                text += &(mark(*arm) + &part(syntax.arm, *arm, *arm, code));
            }
            text + &mark(0) + syntax.closing
        };
        let nothing = if is_indented { "pass" } else { "" };
        match &slot.form {
            Form::Inferring => {
                format!("if false {{ {} }} else {{ {original} }}", &self.text[slot.range.clone()])
            }
            Form::NeedsBlock if is_indented => format!("{line_break}{original}{line_break}"),
            Form::NeedsBlock => format!("{{ {original} }}"),
            Form::Counted(place) => format!("{STEP}{place}\";{line_break}{original}"),
            Form::Before => switch(&switches.statement, nothing) + line_break + original,
            Form::After => {
                format!("{original}{line_break}{}", switch(&switches.statement, nothing))
            }
            Form::Block | Form::Statement => switch(&switches.statement, original),
            Form::Condition => switch(&switches.condition, original),
            Form::Value => switch(switches.value.as_ref().unwrap_or(&switches.condition), original),
            Form::Permission(text) => text.clone(),
        }
    }

    /// Cuts out the arms that are plainly no code, screens the rest, and makes every loop count its
    /// passes. There is no schema if the screen refuses code outside the arms.
    fn checked(&self, text: String, mutants: Vec<Switched>) -> Option<Schema> {
        let language = self.language;
        let mut schema =
            Schema { text, mutants, blamed_slots: Vec::new(), comment: language.comment };
        loop {
            let file = language.parse(&schema.text);
            let arms = schema.arm_on_each_line();
            let mut unfit = unfit_lines(file.root(), language, &arms);
            let refused =
                screen::side_effect(file.root(), language, self.judged).map(|one| one.line);
            // The tree is of no use after a syntax error, and the screen finds one line at a time.
            if refused.is_some() || file.root().has_error() {
                unfit.extend(refused);
                if schema.cut_out(&unfit, false) {
                    continue;
                }
            }
            if refused.is_some() {
                return None;
            }
            let is_unfit: HashSet<usize> = unfit.iter().map(|&line| arms[line]).collect();
            schema.text = with_calls(&counting::counted(&file, language), language);
            schema.retain(|switched| !switched.arms.iter().any(|arm| is_unfit.contains(arm)));
            return Some(schema);
        }
    }
}

impl Schema {
    /// Removes the mutants that have code on these lines, and says whether there were any.
    /// With `whole_slots`, so do all the others in a slot that was blamed last time too.
    pub fn cut_out(&mut self, lines: &[usize], whole_slots: bool) -> bool {
        let arms = self.arm_on_each_line();
        let blamed: HashSet<usize> =
            lines.iter().filter_map(|&line| arms.get(line).copied()).collect();
        let mut slots = Vec::new();
        for one in &self.mutants {
            slots.extend(
                one.arms
                    .iter()
                    .zip(&one.slots)
                    .filter(|(arm, _)| blamed.contains(arm))
                    .map(|(_, slot)| slot.clone()),
            );
        }
        let earlier = std::mem::replace(&mut self.blamed_slots, slots.clone());
        slots.retain(|slot| whole_slots && earlier.contains(slot));
        self.retain(|one| {
            !one.arms.is_empty()
                && !one.arms.iter().any(|arm| blamed.contains(arm))
                && !one.slots.iter().any(|slot| slots.contains(slot))
        })
    }

    /// Says whether any mutant has gone.
    pub fn retain(&mut self, is_kept: impl Fn(&Switched) -> bool) -> bool {
        let before = self.mutants.len();
        self.mutants.retain(is_kept);
        let kept: HashSet<usize> = self.mutants.iter().flat_map(|one| one.arms.clone()).collect();
        let lines =
            self.text.split_inclusive('\n').zip(self.arm_on_each_line().into_iter().skip(1));
        self.text = lines
            .filter(|(_, arm)| *arm == 0 || kept.contains(arm))
            .map(|(line, _)| line)
            .collect();
        self.mutants.len() < before
    }

    /// Lines are counted from 1, and those of no arm have 0.
    pub fn arm_on_each_line(&self) -> Vec<usize> {
        let mut arms = vec![0];
        for line in self.text.split('\n') {
            let mark =
                line.trim().strip_prefix(self.comment).and_then(|rest| rest.strip_prefix(MARK));
            arms.push(mark.and_then(|arm| arm.parse().ok()).unwrap_or(arms[arms.len() - 1]));
        }
        arms
    }
}

/// The lines that would stop the whole copy from loading, or change what its other code means.
fn unfit_lines(root: Node, language: &Language, arms: &[usize]) -> Vec<usize> {
    let kinds = language.node_kinds;
    let mut lines = Vec::new();
    let mut bound = Vec::new();
    for node in root.descendants() {
        let is_stray = match node.kind() {
            "break" | "continue" if arms[node.line()] > 0 => {
                let owner =
                    node.ancestors().find(|one| one.is(kinds.loops) || one.is(kinds.functions));
                owner.is_none_or(|owner| owner.is(kinds.functions))
            }
            "global" | "nonlocal" => true,
            _ if kinds.is_assignment(node) => !has_a_place(node),
            _ => node.is_unreadable(),
        };
        lines.extend(is_stray.then(|| node.line()));
        if kinds.is_indented {
            let names =
                [kinds.assignments, kinds.declarations].map(|table| kinds.names_bound(table, node));
            for name in names.concat() {
                let function = kinds.function_around(name).map(|function| function.line());
                bound.push((name.text(), function, name.line()));
            }
        }
    }
    // An assignment in any arm makes its name a local of the whole function, and hides an outer one.
    let (own, new): (Vec<_>, Vec<_>) = bound.into_iter().partition(|(.., line)| arms[*line] == 0);
    for (name, function, line) in new {
        let mut homes =
            own.iter().filter(|(other, ..)| *other == name).map(|(_, home, _)| *home).peekable();
        if homes.peek().is_some() && homes.all(|home| home != function) {
            lines.push(line);
        }
    }
    lines
}

/// The grammars let an assignment have targets that the languages do not.
fn has_a_place(assignment: Node) -> bool {
    let Some(target) = assignment.field("left").or(assignment.field("argument")) else {
        return true;
    };
    match target.kind() {
        "binary_expression" => false,
        "call_expression" => !target.text().contains(".get("),
        "pattern_list" | "tuple_pattern" => assignment.part("=").is_some(),
        _ => true,
    }
}

/// Puts the driver's functions where [`IS_ON`] and [`STEP`] stand.
fn with_calls(text: &str, language: &Language) -> String {
    let vocabulary = language.vocabulary;
    let mut text = text.to_owned();
    for (opening, closing) in [(IS_ON, "\""), (STEP, "\";")] {
        let mut pieces = text.split(opening);
        let mut done = pieces.next().unwrap_or_default().to_owned();
        for (numbers, rest) in pieces.filter_map(|piece| piece.split_once(closing)) {
            done += &match numbers.split_once(' ') {
                Some((first, last)) => {
                    vocabulary.switches.is_on.replace("$FIRST", first).replace("$LAST", last)
                }
                None => vocabulary.step.replace("$NUMBER", numbers),
            };
            done += rest;
        }
        text = done;
    }
    text
}

fn cost(code: &str) -> usize {
    code.lines().map(|line| line.trim().len()).sum()
}
