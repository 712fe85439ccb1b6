//! Turns edits into copies that can be run, a batch at a time, so that few are ever in memory.

use std::hash::BuildHasher;
use std::{panic, thread, vec};

use foldhash::HashSet;
use runner::process::RunError;
use runner::program::Session;

use crate::batch::{Batch, Version};
use crate::mutation::Mutant;

/// A syntax tree takes about fifty times the room of its text.
const MOST_BYTES_IN_A_BATCH: usize = 2 << 20;
/// A longer file gets fewer edits, so that it costs no more than one of this size.
const BYTES_FOR_A_WHOLE_BUDGET: usize = 4 << 10;
/// However long the file is, it gets this many.
const LEAST_EDITS: usize = 40;

pub struct Batches<'a> {
    version: &'a Version,
    mutants: vec::IntoIter<Mutant>,
    /// The hashes of the texts so far, since two edits often make the same one.
    seen: HashSet<u64>,
    edits_left: usize,
    next_size: usize,
    later_size: usize,
}

/// The copies that one compiler built. Copy 0 is unedited, and the others follow the mutants.
pub struct BuiltPart {
    pub mutants: Vec<Mutant>,
    pub batch: Option<Batch>,
}

/// How many of a budget's edits a file of this size gets.
pub fn edits_allowed(budget: usize, bytes: usize) -> usize {
    let share = budget * BYTES_FOR_A_WHOLE_BUDGET / bytes.max(BYTES_FOR_A_WHOLE_BUDGET);
    share.max(LEAST_EDITS)
}

impl<'a> Batches<'a> {
    pub fn new(
        version: &'a Version,
        mutants: Vec<Mutant>,
        first_batch: usize,
        budget: usize,
    ) -> Self {
        let bytes = version.judged.len().max(1);
        let most_at_once = (MOST_BYTES_IN_A_BATCH / bytes).max(1);
        let mut seen = HashSet::default();
        seen.insert(seen.hasher().hash_one(&version.judged));
        Self {
            version,
            mutants: mutants.into_iter(),
            seen,
            edits_left: edits_allowed(budget, bytes),
            next_size: first_batch.min(most_at_once),
            later_size: (2 * first_batch).min(most_at_once),
        }
    }

    /// The next batch, in parts that are built side by side. It is empty when no edit is left.
    pub fn build_next(&mut self, judged: &Session) -> Result<Vec<BuiltPart>, RunError> {
        let (mutants, texts) = self.take();
        if mutants.is_empty() {
            return Ok(Vec::new());
        }
        let (program, limits, unedited) = (&judged.program, judged.limits, &self.version.judged);
        let builds = program.source.language.vocabulary.budget.builds_at_once;
        let part_size = mutants.len().div_ceil(builds);
        thread::scope(|scope| {
            let mut builders = Vec::new();
            for edited in texts.chunks(part_size) {
                let texts = [std::slice::from_ref(unedited), edited].concat();
                builders.push(scope.spawn(move || Batch::counting(&texts, program, limits)));
            }
            let mut parts = Vec::new();
            for (builder, mutants) in builders.into_iter().zip(mutants.chunks(part_size)) {
                let batch = builder.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                parts.push(BuiltPart { mutants: mutants.to_vec(), batch });
            }
            Ok(parts)
        })
    }

    /// The next mutants that make a new text, and those texts.
    fn take(&mut self) -> (Vec<Mutant>, Vec<String>) {
        let size = self.next_size.min(self.edits_left);
        let (mut mutants, mut texts) = (Vec::new(), Vec::new());
        while mutants.len() < size
            && let Some(mutant) = self.mutants.next()
        {
            let text = self.version.with(&mutant.edits).judged;
            if self.seen.insert(self.seen.hasher().hash_one(&text)) {
                mutants.push(mutant);
                texts.push(text);
            }
        }
        self.edits_left -= mutants.len();
        self.next_size = self.later_size;
        (mutants, texts)
    }
}
