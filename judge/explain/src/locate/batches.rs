//! Turns edits into copies that can be run, a batch at a time, so that few are ever in memory.

use std::hash::BuildHasher;
use std::{panic, thread, vec};

use foldhash::HashSet;
use runner::process::RunError;
use runner::program::Session;

use crate::edits::Candidate;
use crate::trials::{Trials, Version};

/// A syntax tree takes about fifty times the room of its text.
const MOST_BYTES_IN_A_BATCH: usize = 2 << 20;
/// A longer file gets fewer edits, so that it costs no more than one of this size.
const BYTES_FOR_A_WHOLE_BUDGET: usize = 4 << 10;
/// However long the file is, it gets this many.
const LEAST_EDITS: usize = 40;

pub struct Batches<'a> {
    version: &'a Version,
    candidates: vec::IntoIter<Candidate>,
    /// The hashes of the texts so far, since two edits often make the same one.
    seen: HashSet<u64>,
    edits_left: usize,
    next_size: usize,
    later_size: usize,
}

/// The copies that one compiler built. Copy 0 is unedited, and the others follow the candidates.
pub struct BuiltPart {
    pub candidates: Vec<Candidate>,
    pub trials: Option<Trials>,
}

/// How many of a budget's edits a file of this size gets.
pub fn edits_allowed(budget: usize, bytes: usize) -> usize {
    let share = budget * BYTES_FOR_A_WHOLE_BUDGET / bytes.max(BYTES_FOR_A_WHOLE_BUDGET);
    share.max(LEAST_EDITS)
}

impl<'a> Batches<'a> {
    pub fn new(
        version: &'a Version,
        candidates: Vec<Candidate>,
        first_batch: usize,
        budget: usize,
    ) -> Self {
        let bytes = version.judged.len().max(1);
        let most_at_once = (MOST_BYTES_IN_A_BATCH / bytes).max(1);
        let mut seen = HashSet::default();
        seen.insert(seen.hasher().hash_one(&version.judged));
        Self {
            version,
            candidates: candidates.into_iter(),
            seen,
            edits_left: edits_allowed(budget, bytes),
            next_size: first_batch.min(most_at_once),
            later_size: (2 * first_batch).min(most_at_once),
        }
    }

    /// The next batch, in parts that are built side by side. It is empty when no edit is left.
    pub fn build_next(&mut self, judged: &Session) -> Result<Vec<BuiltPart>, RunError> {
        let (candidates, texts) = self.take();
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        let (program, limits, unedited) = (&judged.program, judged.limits, &self.version.judged);
        let builds = program.source.language.vocabulary.budget.builds_at_once;
        let part_size = candidates.len().div_ceil(builds);
        thread::scope(|scope| {
            let mut builders = Vec::new();
            for edited in texts.chunks(part_size) {
                let texts = [std::slice::from_ref(unedited), edited].concat();
                builders.push(scope.spawn(move || Trials::counting(&texts, program, limits)));
            }
            let mut parts = Vec::new();
            for (builder, candidates) in builders.into_iter().zip(candidates.chunks(part_size)) {
                let trials = builder.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                parts.push(BuiltPart { candidates: candidates.to_vec(), trials });
            }
            Ok(parts)
        })
    }

    /// The next candidates that make a new text, and those texts.
    fn take(&mut self) -> (Vec<Candidate>, Vec<String>) {
        let size = self.next_size.min(self.edits_left);
        let (mut candidates, mut texts) = (Vec::new(), Vec::new());
        while candidates.len() < size
            && let Some(candidate) = self.candidates.next()
        {
            let text = self.version.with(&candidate.edits).judged;
            if self.seen.insert(self.seen.hasher().hash_one(&text)) {
                candidates.push(candidate);
                texts.push(text);
            }
        }
        self.edits_left -= candidates.len();
        self.next_size = self.later_size;
        (candidates, texts)
    }
}
