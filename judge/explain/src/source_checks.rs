//! The two things that an explanation reads from the code itself, with no run.

use runner::program::Program;

use crate::mutation::Mutator;

/// Names less alike than this have nothing in common.
const LEAST_LIKENESS: f64 = 0.45;

/// Whether the judged function has no loop, no branch and no call that is given anything, as in a
/// starter.
pub fn is_a_stub(program: &Program) -> bool {
    let (file, kinds) = (program.source.submitted(), program.source.language.node_kinds);
    let function = file.root().covering(program.built.choice.function.range.clone());
    let Some(body) = function.field("body").filter(|_| function.is(kinds.functions)) else {
        return false;
    };
    let statements = body.find(kinds.blocks).first().map_or(0, |block| block.children().len());
    let does_work = body.descendants().into_iter().any(|node| {
        let is_given_something = node.is(kinds.argument_lists) && !node.children().is_empty();
        is_given_something || node.is(kinds.loops) || node.is(kinds.branches)
    });
    !does_work && statements <= 4
}

/// For a name that is not defined on this line.
pub fn help_for_undefined(name: &str, line: usize, program: &Program) -> Option<String> {
    let file = program.source.submitted();
    let Mutator { outline, variables, .. } = Mutator::of(&file, program, Some(line));
    let uses = outline.nodes.iter().find(|node| node.line() == line && node.text() == name)?;
    let mut names = variables.in_scope(uses.range().start);
    for function in outline.nodes.iter().filter(|node| node.is(outline.kinds.functions)) {
        names.extend((outline.kinds.name_of_function)(*function).map(|name| name.text()));
    }
    if names.contains(&name) {
        return Some("That name is defined, but is not in scope here.".into());
    }
    let likeness = |other: &str| strsim::jaro_winkler(name, other);
    let nearest =
        names.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
    (likeness(nearest) >= LEAST_LIKENESS).then(|| format!("Did you mean `{nearest}`?"))
}
