//! What the search for a fix must be told about a language.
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

use crate::process::CrashCause;
use crate::syntax::{Edit, Node};

pub struct Vocabulary {
    pub budget: MutantBudget,
    /// The statement that counts an arrival at the place `$NUMBER`. Every driver supplies it.
    pub step: &'static str,
    pub switches: Switches,
    pub counted_expressions: &'static [CountedExpression],
    /// The statement that reports the value `$a` under `$NUMBER`. Every driver supplies it.
    pub show: &'static str,
    /// For a language whose blocks have values.
    pub keeping_a_value: Option<ValueKeeper>,
    /// What negates the condition `$a`, and what adds one to the variable `$a`.
    pub negation: &'static str,
    pub increment: &'static str,
    /// What keeps `$a` in a new variable, and what puts it back.
    pub save: &'static str,
    pub restore: &'static str,
    /// What returns `$a`.
    pub returning: &'static str,
    /// Lets the variable that is declared by this name be changed, if it cannot be.
    pub make_changeable: fn(Node) -> Option<Edit>,
    pub methods: Methods,
    pub errors: PlainErrors,
    /// Groups of methods and words that people take for one another.
    pub relatives: &'static [&'static str],
    /// A pattern or a single token, and what it may have been meant to be.
    pub rewrites: &'static [Rewrite],
    /// A pattern, and a statement that may be missing near it.
    pub additions: &'static [Rewrite],
    /// Statements that may be missing at the start of the judged function.
    pub openings: &'static [&'static str],
    pub joint_rewrites: &'static [JointRewrite],
    /// These change no answer, and are tried on a solution that is too slow.
    pub speedups: &'static [JointRewrite],
    pub level_loops: &'static [LevelLoop],
    pub traps: &'static [Trap],
}

/// Bytes of mutated code, without its indentation.
pub struct MutantBudget {
    /// What the build holds. It compiles in about the time that an Accepted verdict takes.
    pub for_a_build: usize,
    /// A compiler may refuse a very long function, or be slow on it.
    pub for_a_copy: usize,
}

/// How a language chooses among versions of some code as it runs.
pub struct Switches {
    /// Whether any of the arms from `$FIRST` to `$LAST` is on. Every driver supplies it.
    pub is_on: &'static str,
    pub statement: Switch,
    pub condition: Switch,
    /// For any of `values`, and for the last expression of a block.
    pub value: Option<Switch>,
    pub values: &'static [super::Part],
    /// What clones `$a`, in a language that moves values, and infers a variable's type from its uses.
    pub cloning: Option<&'static str>,
}

/// Each part has lines of its own, so that an arm which does not compile can be cut out.
pub struct Switch {
    /// Runs `$CODE`, which is the original, unless `$ON` holds.
    pub opening: &'static str,
    /// Runs `$CODE` if `$ON` holds.
    pub arm: &'static str,
    pub closing: &'static str,
}

impl Switch {
    /// For a language with `!`, `&&` and `||`.
    pub const OF_CONDITIONS: Self =
        Self { opening: "((!$ON && ($CODE)) ||", arm: "($ON && ($CODE)) ||", closing: "false)" };

    /// For a language with `a ? b : c`.
    pub const OF_VALUES: Self =
        Self { opening: "(!$ON ? ($CODE) :", arm: "$ON ? ($CODE) :", closing: "0)" };

    /// For a language with `if (…) {…} else …`. `closing` ends the last block.
    pub const fn of_statements(closing: &'static str) -> Self {
        Self { opening: "if (!$ON) {\n$CODE", arm: "} else if ($ON) {\n$CODE", closing }
    }
}

/// Code that repeats without a block, such as a closure's body.
pub struct CountedExpression {
    pub part: super::Part,
    /// What goes around it, so that it counts a step.
    pub before: &'static str,
    pub after: &'static str,
}

/// What lets statements follow the last expression of a block.
pub struct ValueKeeper {
    /// These go around the expression, and `value` then ends the block.
    pub before: &'static str,
    pub after: &'static str,
    pub value: &'static str,
}

/// What the names of the language's library tell about the code that uses them.
pub struct Methods {
    /// Patterns for the size of `$a`.
    pub sizes: &'static [&'static str],
    /// Methods that ask whether their argument equals their receiver, and whether it is in it.
    pub equals: &'static [&'static str],
    pub contains: &'static [&'static str],
    /// Methods and functions that add to a collection.
    pub adding: &'static [&'static str],
    /// The methods that change their receiver. With none, any method may, and so may any function to
    /// which it is given.
    pub changing: Option<&'static [&'static str]>,
}

/// Errors that a compiler would have caught, and that name their own cause.
pub struct PlainErrors {
    /// What stands before and after a name that is not defined.
    pub undefined_names: &'static [[&'static str; 2]],
    /// An error that has one of `misuses` and none of `missing_values` is about the code alone.
    pub misuses: &'static [&'static str],
    pub missing_values: &'static [&'static str],
    /// How an error begins, and its cause.
    pub causes: &'static [(&'static str, CrashCause)],
    /// What an error says if a feature of a newer runtime could be its cause.
    pub of_age: &'static [&'static str],
}

impl PlainErrors {
    /// For a language that has a compiler to catch them.
    pub const NONE: Self =
        Self { undefined_names: &[], misuses: &[], missing_values: &[], causes: &[], of_age: &[] };

    pub fn cause_of(&self, error: &str) -> Option<CrashCause> {
        if let Some((_, cause)) = self.causes.iter().find(|(start, _)| error.starts_with(start)) {
            return Some(cause.clone());
        }
        for [before, after] in self.undefined_names {
            if let Some((name, _)) =
                error.strip_prefix(before).and_then(|rest| rest.split_once(after))
            {
                return Some(CrashCause::UndefinedName(name.into()));
            }
        }
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
        (has_any(self.misuses) && !has_any(self.missing_values)).then_some(CrashCause::Misuse)
    }
}

#[derive(Clone, Copy)]
pub struct Rewrite {
    pub pattern: &'static str,
    pub template: &'static str,
}

pub const fn rewrite(pattern: &'static str, template: &'static str) -> Rewrite {
    Rewrite { pattern, template }
}

/// Rewrites that are applied together and everywhere. The first gives the line.
pub struct JointRewrite {
    pub rewrites: &'static [Rewrite],
    /// A statement that they need at the start of the judged function.
    pub opening: Option<&'static str>,
}

/// How a loop over a queue gains a loop over one level.
pub struct LevelLoop {
    pub pattern: &'static str,
    /// The loop's new first line, and that of the loop inside it.
    pub outer: &'static str,
    pub inner: &'static str,
}

/// Code that does not do what it seems to. Right code seldom matches one, so these are tried first.
pub struct Trap {
    /// The ways in which it is written, each with its fix.
    pub rewrites: &'static [Rewrite],
    /// If there are any, some other code must match one of these patterns, with the same holes.
    pub given: &'static [&'static str],
    /// Sentences that are true of any `$CODE` that matches, whose fix is `$FIXED`.
    pub advice: &'static str,
}
