//! What the search for a mending edit must be told about a language.
//!
//! Patterns are as in [`crate::syntax::Pattern`], and a few holes have a meaning:
//!
//! | Hole | Stands for |
//! |---|---|
//! | `$name`, `$other` | A plain name. |
//! | `$word` | A variable that holds a word: one of the two ends, or one that is compared with such. |
//! | `$shadow` | A name that is being declared, and hides another. |
//! | `$changed` | Something that the new code changes, and whose declaration must allow that. |
//! | `$begin`, `$end`, `$list` | The judged function's parameters. |
//! | `$same` | Code that is the same in all the patterns of a joint rewrite. |
//! | `$queue` | The first variable that a loop's condition names. |
//! | `$NOTHING` | The answer when there is no ladder. |

use crate::syntax::{Edit, Node};

pub struct Vocabulary {
    /// How many edits are built together, batch by batch. Most mendings are among the first few, and
    /// the budget is smaller where a copy costs more to compile.
    pub batches: &'static [usize],
    /// A batch is divided among this many compilers.
    pub builds_at_once: usize,
    /// The kinds of node that are functions, and that are loops. Each has a `body`.
    pub functions: &'static [&'static str],
    pub loops: &'static [&'static str],
    /// The kinds whose children are statements.
    pub blocks: &'static [&'static str],
    /// The kinds that declare variables, each with the field that holds the names. With no field,
    /// they are the node's own children.
    pub declarations: &'static [(&'static str, &'static str)],
    /// Blocks are shown by indentation, and a variable then lasts to the end of its function.
    pub is_indented: bool,
    /// The statement that counts one pass of a loop. Every driver supplies it.
    pub step: &'static str,
    /// A kind of node that repeats without a block, its field, and what the code `$a` there becomes in
    /// order to count.
    pub counted_expressions: &'static [(&'static str, &'static str, &'static str)],
    /// What negates the condition `$a`, and what adds one to the variable `$a`.
    pub negation: &'static str,
    pub increment: &'static str,
    /// What keeps `$a` in a new variable, and what puts it back.
    pub saving: [&'static str; 2],
    /// Lets the variable that is declared by this name be changed, if it cannot be.
    pub make_changeable: fn(Node) -> Option<Edit>,
    /// Groups of methods and words that people take for one another.
    pub relatives: &'static [&'static str],
    /// A pattern, and what it may have been meant to be.
    pub rewrites: &'static [(&'static str, &'static str)],
    /// A pattern, and a statement that may be missing near it. With no pattern, it may be missing at
    /// the start.
    pub additions: &'static [(&'static str, &'static str)],
    pub joint_rewrites: &'static [JointRewrite],
    /// These change no answer, and are tried on a solution that is too slow.
    pub speedups: &'static [JointRewrite],
    /// A pattern for a loop over a queue, that loop's new first line, and what opens a loop over one
    /// level inside it.
    pub level_loops: &'static [(&'static str, &'static str, &'static str)],
    pub traps: &'static [Trap],
}

/// Patterns with their templates, which are applied together and everywhere. The first gives the line.
/// With no pattern, the template is a statement to add at the start.
pub type JointRewrite = &'static [(&'static str, &'static str)];

/// A rewrite of code that does not do what it seems to. Right code seldom matches one, so every
/// rejection can afford to try them.
pub struct Trap {
    pub pattern: &'static str,
    /// A pattern that some other code must match, with the same holes. It may be empty.
    pub given: &'static str,
    pub mended: &'static str,
    /// Sentences that are true of any code that matches.
    pub advice: &'static str,
}
