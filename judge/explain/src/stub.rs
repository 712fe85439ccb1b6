//! Recognises a solution that has not been written yet.

use runner::program::Program;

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
