//! What a run shows about a line, when no edit mends the solution.
//!
//! Each question is put to a copy that counts a step in one place. Given no steps, that copy is
//! exhausted if and only if it gets there.

use crate::case::Case;
use crate::edits::counting::counter;
use crate::edits::{Gap, Outline};
use crate::process::{CrashKind, Response, RunError, unless_broken};
use crate::program::Session;
use crate::syntax::{Edit, Node, edited};
use crate::trials::{TrialResult, Trials, Version};
use crate::verdict::{FailedCall, SMALL_LIST};

/// No sound solution calls a recursive function this often on a short list.
const MANY_CALLS: usize = 10_000;
/// Each question that runs into the time limit costs that limit.
const MOST_LOOPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineFact {
    Crashes,
    /// The loop had started, and had not ended when time or memory ran out.
    LoopWasRunning,
    /// The function calls itself, and was called more often than this.
    Recurses {
        calls: usize,
    },
    /// It is in a loop that runs, and did not run on any of this many inputs.
    NeverRuns {
        inputs: usize,
    },
}

pub struct Observed {
    pub line: usize,
    pub fact: LineFact,
}

type Found = Result<Option<Observed>, RunError>;

pub fn observe(judged: &Session, failed: &FailedCall, probes: &[Case]) -> Found {
    let (program, response) = (&judged.program, &failed.call.response);
    let file = program.source.language.parse(&Version::of(program).judged);
    let observer = Observer {
        outline: Outline::new(&file, program.source.language, &program.built.choice.function, None),
        judged,
        failing: &failed.case,
    };
    let found = match response {
        Response::Crash(crash) if crash.line.is_some() => {
            Ok(crash.line.map(|line| Observed { line, fact: LineFact::Crashes }))
        }
        Response::Crash(crash) if crash.kind == CrashKind::StackOverflow => observer.recursion(),
        Response::Crash(_) => Ok(None),
        Response::TimeLimit(_) | Response::MemoryLimit => match observer.recursion()? {
            None => observer.running_loop(),
            found => Ok(found),
        },
        Response::Returned(_) => observer.line_that_never_runs(probes),
    };
    Ok(unless_broken(found)?.flatten())
}

struct Observer<'a> {
    outline: Outline<'a>,
    judged: &'a Session,
    failing: &'a Case,
}

impl<'a> Observer<'a> {
    /// Each list of edits makes one copy, and they are numbered from 1.
    fn trials(
        &self,
        copies: impl IntoIterator<Item = Vec<Edit>>,
    ) -> Result<Option<Trials>, RunError> {
        let edits = [Vec::new()].into_iter().chain(copies);
        let texts: Vec<String> = edits.map(|edits| edited(self.outline.text, &edits)).collect();
        if texts.len() == 1 {
            return Ok(None);
        }
        let is_optimised = self.failing.input.words.len() > SMALL_LIST;
        Trials::of(&texts, is_optimised, &self.judged.program, self.judged.limits)
    }

    fn step_at(&self, gap: Gap) -> Vec<Edit> {
        vec![self.outline.insertion(gap, self.outline.language.vocabulary.step)]
    }

    fn recursion(&self) -> Found {
        let Outline { nodes, kinds, language, text, .. } = &self.outline;
        let is_recursive = |node: &&Node| node.is(kinds.functions) && kinds.calls_itself(**node);
        let recursive: Vec<&Node> = nodes.iter().filter(is_recursive).collect();
        let copies = recursive.iter().map(|function| counter(**function, text, language));
        let Some(mut trials) = self.trials(copies)? else { return Ok(None) };
        let calls = MANY_CALLS.max(100 * self.failing.input.words.len());
        for copy in trials.edited_copies() {
            if trials.ask_with(calls, copy, self.failing)? == TrialResult::OutOfSteps {
                return Ok(Some(Observed {
                    line: recursive[copy - 1].line(),
                    fact: LineFact::Recurses { calls },
                }));
            }
        }
        Ok(None)
    }

    /// Only a function's outermost loops are asked about. A `return` could leave a helper's loop
    /// unseen, so the judged function's come first.
    fn running_loop(&self) -> Found {
        let outline = &self.outline;
        let is_outermost = |index: &usize| {
            outline.loop_of(*index).is_some()
                && outline.parents(*index).all(|parent| outline.loop_of(parent).is_none())
        };
        let function_of = |index: usize| {
            outline.statements[index].node.ancestors().find(|one| one.is(outline.kinds.functions))
        };
        let is_judged = |index: &usize| function_of(*index) == outline.function;
        let mut loops: Vec<usize> = (0..outline.statements.len()).filter(is_outermost).collect();
        loops.retain(|index| {
            is_judged(index) || !outline.statements[*index].node.mentions(&["return"])
        });
        loops.sort_by_key(|index| !is_judged(index));

        let copies = loops
            .iter()
            .flat_map(|&index| [Gap::Before(index), Gap::After(index)])
            .map(|gap| self.step_at(gap));
        let Some(mut trials) = self.trials(copies)? else { return Ok(None) };
        let (built, mut slow_questions) = (trials.edited_copies(), 0);
        for (place, &index) in loops.iter().enumerate() {
            let (before, after) = (2 * place + 1, 2 * place + 2);
            if !built.contains(&before) || slow_questions == MOST_LOOPS {
                continue;
            }
            if trials.ask_with(0, before, self.failing)? != TrialResult::OutOfSteps {
                slow_questions += 1;
            // A compiler refuses a statement after a loop that cannot end.
            } else if !built.contains(&after)
                || trials.ask_with(0, after, self.failing)? == TrialResult::Stopped
            {
                return Ok(Some(Observed {
                    line: outline.statements[index].node.line(),
                    fact: LineFact::LoopWasRunning,
                }));
            }
        }
        Ok(None)
    }

    /// The first statement of a block inside a loop, where the block's own condition is reached.
    fn line_that_never_runs(&self, probes: &[Case]) -> Found {
        let outline = &self.outline;
        let opens_a_block_in_a_loop = |index: &usize| {
            outline.siblings(*index)[0] == *index
                && outline.parents(*index).any(|parent| outline.loop_of(parent).is_some())
        };
        let firsts: Vec<usize> =
            (0..outline.statements.len()).filter(opens_a_block_in_a_loop).collect();
        let with_parents = firsts
            .iter()
            .flat_map(|&index| [index, outline.statements[index].parent.unwrap_or(index)]);
        let Some(mut trials) =
            self.trials(with_parents.map(|index| self.step_at(Gap::Before(index))))?
        else {
            return Ok(None);
        };
        let built = trials.edited_copies();
        let probes: Vec<&Case> =
            probes.iter().filter(|case| case.input.words.len() <= SMALL_LIST).collect();
        let mut may_run = |copy: usize| {
            for case in &probes {
                if matches!(
                    trials.ask_with(0, copy, case)?,
                    TrialResult::OutOfSteps | TrialResult::Stopped
                ) {
                    return Ok(true);
                }
            }
            Ok::<_, RunError>(false)
        };
        for (place, &index) in firsts.iter().enumerate() {
            let (own, parent) = (2 * place + 1, 2 * place + 2);
            if built.contains(&own) && built.contains(&parent) && !may_run(own)? && may_run(parent)?
            {
                let observation = LineFact::NeverRuns { inputs: probes.len() };
                return Ok(Some(Observed {
                    line: outline.statements[index].node.line(),
                    fact: observation,
                }));
            }
        }
        Ok(None)
    }
}
