//! What was probably meant by a name that is not defined.

use runner::program::Program;

use crate::mutation::Mutator;

/// Names less alike than this have nothing in common.
const LEAST_LIKENESS: f64 = 0.45;

/// A sentence on the nearest name that is in scope on this line, with a space before it.
pub fn advice(name: &str, line: usize, program: &Program) -> Option<String> {
    let (file, language) = (program.source.submitted(), program.source.language);
    let Mutator { outline, variables, .. } =
        Mutator::new(&file, language, &program.built.choice, Some(line));
    let uses = outline.nodes.iter().find(|node| node.line() == line && node.text() == name)?;
    let mut names = variables.in_scope(uses.range().start);
    for function in outline.nodes.iter().filter(|node| node.is(outline.kinds.functions)) {
        names.extend((outline.kinds.name_of_function)(*function).map(|name| name.text()));
    }
    if names.contains(&name) {
        return Some(" Something of that name is defined, but out of this line's reach.".into());
    }
    let likeness = |other: &str| strsim::jaro_winkler(name, other);
    let nearest =
        names.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
    (likeness(nearest) >= LEAST_LIKENESS).then(|| format!(" The nearest name is `{nearest}`."))
}
