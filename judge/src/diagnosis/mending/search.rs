//! Tries edits in order of their odds, and holds one that passes to the whole suite.

use std::sync::Arc;
use std::thread;

use foldhash::HashSet;
use similar::{DiffOp, TextDiff};

use super::candidate::{Candidate, Shape, Version};
use super::changes::Editor;
use super::trials::{Outcome, Trials};
use crate::build::{Language, Source};
use crate::case::Case;
use crate::process::{RunError, unless_broken};
use crate::program::{Program, Session};
use crate::verdict::{FailedCall, SMALL_LIST, Verdict};

/// This many edits that mend a part are each given a second edit.
const MOST_FIRST_EDITS: usize = 2;
/// A full check costs as much as a verdict.
const MOST_FULL_CHECKS: usize = 4;
/// Copies are tried on about this many inputs, of at most this many words.
const PROBES: usize = 150;
const MOST_WORDS_IN_A_PROBE: usize = 14;
/// The failures of the unedited copy that are looked for, and how many of those a copy may fail
/// before it is given up.
const FAILURES_KEPT: usize = 12;
const CHANCES: usize = 3;
/// An unoptimised copy is slow on a long list, so all such calls together get this many words.
const WORDS_IN_LARGE_CALLS: usize = 20_000;

pub struct Mending {
    /// The user's lines, and what was done to each.
    pub changes: Vec<(usize, Shape)>,
    /// For one of the language's traps, what is wrong and what to write.
    pub advice: Option<String>,
    /// The whole file.
    pub text: String,
    /// It gave no wrong answer and no crash, but ran into a limit on a large case.
    pub is_too_slow: bool,
}

pub struct Search<'a> {
    /// Quick inputs, with the likeliest to fail first.
    pub probes: Vec<Case>,
    pub edits_tried: usize,
    pub can_be_edited: bool,
    judged: &'a Session,
    suite: Vec<Case>,
    /// Being too slow on this case is the failure itself, so no mending may be.
    failing: Case,
    full_checks_left: usize,
    is_slow_on_a_large_case: bool,
    words_left: usize,
    progress: &'a dyn Fn(usize),
}

/// How the unedited copy does on the probes.
struct Baseline {
    fails: Vec<Case>,
    passes: Vec<Case>,
}

enum Tried {
    Useless,
    /// It mends this many of the baseline's failures, and breaks nothing.
    Partial(usize),
    Mended(Mending),
}

/// An edit that mends part of the failure and breaks nothing, and how many failures it mends.
type Partial = (usize, Candidate);

/// The most that a search tries, with its second edits.
pub fn most_edits(language: &Language) -> usize {
    language.vocabulary.batches.iter().sum::<usize>() + MOST_FIRST_EDITS * second_edits(language)
}

fn second_edits(language: &Language) -> usize {
    language.vocabulary.batches.iter().sum::<usize>() / 4
}

impl<'a> Search<'a> {
    pub fn new(
        judged: &'a Session,
        suite: Vec<Case>,
        [original, smallest]: [&FailedCall; 2],
        progress: &'a dyn Fn(usize),
    ) -> Self {
        let words = |case: &Case| case.input.words.len();
        let mut small: Vec<&Case> =
            suite.iter().filter(|case| words(case) <= MOST_WORDS_IN_A_PROBE).collect();
        // Long ladders come first, since an edit can be right on a short one by luck.
        small.sort_by_key(|case| {
            (case.name == crate::case::STRESS, std::cmp::Reverse(case.expected.min(5)))
        });
        let fixed = small.iter().filter(|case| case.name != crate::case::STRESS).count();
        let stride =
            (small.len() - fixed).div_ceil(PROBES.saturating_sub(fixed).max(PROBES / 2)).max(1);
        let mut probes = Vec::from_iter(
            small[..fixed]
                .iter()
                .chain(small[fixed..].iter().step_by(stride))
                .map(|&case| case.clone()),
        );

        let is_slow_on_a_large_case =
            original.call.response.hit_a_limit() && words(&original.case) > SMALL_LIST;
        if is_slow_on_a_large_case {
            // Work that grows exponentially shows on these, in the count of steps.
            let middling = suite
                .iter()
                .filter(|case| (MOST_WORDS_IN_A_PROBE..=2 * SMALL_LIST).contains(&words(case)));
            probes.extend(middling.filter(|case| case.name != crate::case::STRESS).cloned());
        } else {
            probes.insert(0, smallest.case.clone());
        }
        Self {
            probes,
            edits_tried: 0,
            can_be_edited: true,
            judged,
            suite,
            failing: original.case.clone(),
            full_checks_left: MOST_FULL_CHECKS,
            is_slow_on_a_large_case,
            words_left: WORDS_IN_LARGE_CALLS,
            progress,
        }
    }

    pub fn run(&mut self) -> Result<Option<Mending>, RunError> {
        let original = Version::of(&self.judged.program);
        if self.is_slow_on_a_large_case
            && let Some(mending) = self.try_speedup(&original)?
        {
            return Ok(Some(mending));
        }
        let (language, mut partials) = (self.judged.program.source.language, Vec::new());
        if let Some(mending) =
            self.try_edits(&original, language.vocabulary.batches, &mut partials)?
        {
            return Ok(Some(mending));
        }
        partials.sort_by_key(|(mended, _)| std::cmp::Reverse(*mended));
        partials.dedup_by_key(|(_, candidate)| candidate.line);
        for (_, first) in partials.into_iter().take(MOST_FIRST_EDITS) {
            let version = original.with(&first.edits);
            if let Some(mut mending) =
                self.try_edits(&version, &[second_edits(language)], &mut Vec::new())?
            {
                let (line, shape) = mending.changes[0];
                let second = (line_before(line, &original.whole, &version.whole), shape);
                mending.changes = vec![(first.line, first.shape), second];
                mending.changes.sort_by_key(|(line, _)| *line);
                mending.changes.dedup_by_key(|(line, _)| *line);
                return Ok(Some(Mending { advice: None, ..mending }));
            }
        }
        Ok(None)
    }

    fn listed(&self, version: &Version, list: fn(&Editor) -> Vec<Candidate>) -> Vec<Candidate> {
        let program = &self.judged.program;
        let file = program.source.language.parse(&version.judged);
        let mut candidates =
            list(&Editor::new(&file, program.source.language, &program.built.choice));
        candidates.sort_by_key(|candidate| candidate.odds);
        candidates
    }

    /// Only the whole suite can tell whether an edit makes a solution quick enough.
    fn try_speedup(&mut self, version: &Version) -> Result<Option<Mending>, RunError> {
        let speedups = self.listed(version, |editor| editor.speedups());
        let Some(candidate) = speedups.first() else { return Ok(None) };
        self.edits_tried += 1;
        Ok(self.check_fully(version, candidate)?.ok())
    }

    fn try_edits(
        &mut self,
        version: &Version,
        batches: &[usize],
        partials: &mut Vec<Partial>,
    ) -> Result<Option<Mending>, RunError> {
        let mut seen = HashSet::from_iter([version.judged.clone()]);
        let candidates = self.listed(version, |editor| {
            [editor.traps(), editor.changes(), editor.rearrangements(), editor.wrappers()].concat()
        });
        let versions = candidates
            .into_iter()
            .map(|candidate| (version.with(&candidate.edits).judged, candidate));
        let mut fresh = versions.filter(|(text, _)| seen.insert(text.clone()));

        let (mut baseline, mut too_slow) = (None, None);
        for &size in batches {
            let batch: Vec<(String, Candidate)> = fresh.by_ref().take(size).collect();
            if batch.is_empty() || too_slow.is_some() || self.full_checks_left == 0 {
                break;
            }
            for (part, trials) in build_in_parts(&batch, version, self.judged) {
                let Some(mut trials) = trials? else {
                    self.can_be_edited &= self.edits_tried > 0;
                    return Ok(too_slow);
                };
                let baseline = match &mut baseline {
                    Some(baseline) => baseline,
                    none => none.insert(self.baseline(&mut trials)?),
                };
                // With no quick input that fails, nothing tells a mending from any harmless edit.
                if baseline.fails.is_empty() {
                    return Ok(None);
                }
                let tried_before = self.edits_tried;
                for copy in trials.edited_copies() {
                    if self.full_checks_left == 0 {
                        return Ok(too_slow);
                    }
                    self.edits_tried = tried_before + copy;
                    (self.progress)(self.edits_tried);
                    let candidate = &part[copy - 1].1;
                    match self.try_copy(&mut trials, copy, candidate, version, baseline)? {
                        Tried::Useless => {}
                        Tried::Partial(mended) => partials.push((mended, candidate.clone())),
                        Tried::Mended(mending) if mending.is_too_slow => {
                            // Such a check costs a whole time limit, so only one more is made.
                            self.full_checks_left = self.full_checks_left.min(1);
                            too_slow = too_slow.or(Some(mending));
                        }
                        Tried::Mended(mending) => return Ok(Some(mending)),
                    }
                }
                self.edits_tried = tried_before + part.len();
            }
        }
        Ok(too_slow)
    }

    fn try_copy(
        &mut self,
        trials: &mut Trials,
        copy: usize,
        candidate: &Candidate,
        version: &Version,
        baseline: &Baseline,
    ) -> Result<Tried, RunError> {
        Ok(match self.failures_mended(trials, copy, baseline)? {
            0 => Tried::Useless,
            some if some < baseline.fails.len() => Tried::Partial(some),
            all => match self.check_fully(version, candidate)? {
                Ok(mending) => Tried::Mended(mending),
                // The case that it failed will rule out the next edit like it.
                Err(failing) => {
                    self.probes.splice(..0, failing);
                    Tried::Partial(all)
                }
            },
        })
    }

    fn baseline(&mut self, trials: &mut Trials) -> Result<Baseline, RunError> {
        let (mut fails, mut passes) = (Vec::new(), Vec::new());
        for case in &self.probes {
            let outcome =
                if fails.len() < FAILURES_KEPT { Some(trials.ask(0, case)?) } else { None };
            match outcome {
                Some(Outcome::Passed) => passes.push(case.clone()),
                // An input that was not tried counts as one that a mending must pass.
                None => {}
                Some(_) => fails.push(case.clone()),
            }
        }
        fails.sort_by_key(|case: &Case| case.input.words.len() > SMALL_LIST);
        Ok(Baseline { fails, passes })
    }

    /// How many of the baseline's failures a copy passes. It is 0 if the copy breaks something, and
    /// all of them only if it passes every probe.
    fn failures_mended(
        &mut self,
        trials: &mut Trials,
        copy: usize,
        baseline: &Baseline,
    ) -> Result<usize, RunError> {
        let is_large = |case: &Case| case.input.words.len() > 2 * SMALL_LIST;
        let passes_all = |trials: &mut Trials, cases: &[Case]| {
            for case in cases.iter().filter(|case| !is_large(case)) {
                if trials.ask(copy, case)? != Outcome::Passed {
                    return Ok(false);
                }
            }
            Ok::<_, RunError>(true)
        };
        let (first_passes, _) =
            baseline.passes.split_at(baseline.passes.len().min(2 * FAILURES_KEPT));
        let mut mended = 0;
        for (tried, case) in baseline.fails.iter().enumerate() {
            if case.input.words.len() > SMALL_LIST {
                if self.words_left < case.input.words.len() || !passes_all(trials, first_passes)? {
                    return Ok(0);
                }
                self.words_left -= case.input.words.len();
            }
            match trials.ask(copy, case)? {
                Outcome::Passed => mended += 1,
                Outcome::Failed if mended > 0 || tried + 1 < CHANCES => {}
                _ => return Ok(0),
            }
        }
        if mended == 0 || !passes_all(trials, first_passes)? {
            return Ok(0);
        }
        let is_whole = mended == baseline.fails.len() && passes_all(trials, &self.probes)?;
        Ok(if is_whole { mended } else { mended.min(baseline.fails.len() - 1) })
    }

    /// Builds the edited file as any other, and runs the whole suite. An error has the case that
    /// failed, if there is one.
    fn check_fully(
        &mut self,
        version: &Version,
        candidate: &Candidate,
    ) -> Result<Result<Mending, Option<Case>>, RunError> {
        self.full_checks_left -= 1;
        let Program { source, builder, .. } = &*self.judged.program;
        let text = version.with(&candidate.edits).whole;
        let mended =
            Source { text: text.clone(), question: Some(self.failing.question), ..source.clone() };
        let Some(program) = unless_broken(Program::build(mended, builder))? else {
            return Ok(Err(None));
        };
        let mut session = Session::new(Arc::new(program), self.judged.limits);
        let mut is_too_slow = false;
        for case in &self.suite {
            // Once it is known to be slow, the other cases only have to show no wrong answer.
            let time = if is_too_slow { session.limits.time / 20 } else { session.limits.time };
            let Some(call) = unless_broken(session.call_within(&case.input, time))? else {
                return Ok(Err(None));
            };
            let may_be_slow =
                case.input != self.failing.input && case.input.words.len() > MOST_WORDS_IN_A_PROBE;
            match Verdict::of(case, &call.response) {
                Verdict::Accepted => {}
                _ if call.response.hit_a_limit() && may_be_slow => is_too_slow = true,
                _ => return Ok(Err(Some(case.clone()).filter(|_| !call.response.hit_a_limit()))),
            }
        }
        let (changes, advice) = (vec![(candidate.line, candidate.shape)], candidate.advice.clone());
        Ok(Ok(Mending { changes, advice, text, is_too_slow }))
    }
}

type Part<'a, 'b> = (&'b [(String, Candidate)], Result<Option<Trials<'a>>, RunError>);

fn build_in_parts<'a, 'b>(
    batch: &'b [(String, Candidate)],
    version: &Version,
    judged: &'a Session,
) -> Vec<Part<'a, 'b>> {
    let (program, limits) = (&*judged.program, judged.limits);
    let build = |part: &'b [(String, Candidate)]| {
        let edited = part.iter().map(|(text, _)| text.clone());
        let texts = Vec::from_iter([version.judged.clone()].into_iter().chain(edited));
        (part, Trials::counting(&texts, program, limits))
    };
    let builds = program.source.language.vocabulary.builds_at_once;
    thread::scope(|scope| {
        let parts = batch.chunks(batch.len().div_ceil(builds));
        let builders: Vec<_> = parts.map(|part| scope.spawn(move || build(part))).collect();
        builders.into_iter().flat_map(|builder| builder.join()).collect()
    })
}

/// The line of `before` that a line of `after` came from, or is nearest to.
fn line_before(line: usize, before: &str, after: &str) -> usize {
    let diff = TextDiff::from_lines(before, after);
    let found = diff.ops().iter().find(|op| op.new_range().contains(&(line - 1)));
    match found {
        Some(op @ (DiffOp::Equal { .. } | DiffOp::Replace { .. })) => {
            (op.old_range().start + line - op.new_range().start).min(op.old_range().end)
        }
        Some(op) => op.old_range().start.max(1),
        None => line,
    }
}
