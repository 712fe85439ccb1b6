//! Compiles a batch, leaving out whatever the compiler refuses.

use problem::case::Case;
use problem::text::words;
use runner::build::{Copies, ErrorPlace, Message};
use runner::process::protocol::Reply;
use runner::process::{Event, RunError, unless_broken};
use runner::program::Session;

use super::{Batch, Draft, PLAIN, TRACED};
use crate::cause::probes::bare_ladder;
use crate::mutation::{Schema, Switched, counting};
use crate::tracing::Instrumented;

/// A compiler reports one phase's errors at a time, so it may take several builds to find them all.
const MOST_BUILDS: usize = 9;
/// An error that is left after this many builds is of a sort that is reported one at a time.
const PHASES: usize = 2;

impl Batch {
    /// There is none if even the plain copy does not compile.
    pub fn build(
        judged: &Session,
        draft: &Draft,
        traced: Instrumented,
        schemas: Vec<Schema>,
    ) -> Result<Option<Self>, RunError> {
        let program = &judged.program;
        let language = program.source.language;
        let mut traced = Some(traced);
        // Every loop counts its passes, so that an endless one ends at the same point on any machine.
        // Code that may reach outside must not be ended in that way.
        let may_be_stopped = draft.side_effect.is_none();
        let counted = |text: &str| match may_be_stopped {
            true => counting::counted(&language.parse(text), language),
            false => text.into(),
        };
        let plain = language.parse(&counted(&draft.judged));
        let mut schemas: Vec<(usize, Schema)> = (TRACED + 1..).zip(schemas).collect();
        let mut traced_file = None;
        for builds_left in (0..MOST_BUILDS).rev() {
            if builds_left == 0 {
                schemas.clear();
            }
            if traced_file.is_none() {
                traced_file = traced.as_ref().map(|copy| language.parse(&counted(&copy.text())));
            }
            let parsed: Vec<_> =
                schemas.iter().map(|(_, schema)| language.parse(&schema.text)).collect();
            let mut files = vec![(PLAIN, &plain)];
            files.extend(traced_file.iter().map(|file| (TRACED, file)));
            files.extend(schemas.iter().map(|(number, _)| *number).zip(&parsed));
            let builder = program.builder.confined();
            let built = Copies::build(&files, &program.built.recipe, &program.source, &builder);
            let errors = match unless_broken(built)? {
                Some(Ok(copies)) => {
                    let mut batch = Self::of_copies(copies, &schemas, judged);
                    let errors = batch.syntax_errors(&schemas)?;
                    if errors.is_empty() {
                        batch.traced = traced;
                        return Ok(Some(batch));
                    }
                    errors
                }
                Some(Err(errors)) => errors,
                None => break,
            };
            if !lines_in(PLAIN, &errors).is_empty() {
                break;
            }
            // A related line, such as the one that moved a value, is the learner's and not at fault.
            let first_line = |error| lines_in(TRACED, [error]).first().copied();
            let traced_lines: Vec<usize> = errors.iter().filter_map(first_line).collect();
            if !traced_lines.is_empty() {
                traced.take_if(|copy| !copy.leave_out(&traced_lines));
                traced_file = None;
            }
            let is_late = MOST_BUILDS - builds_left > PHASES;
            let mut is_blamed = !traced_lines.is_empty();
            schemas.retain_mut(|(number, schema)| {
                let has_errors = !lines_in(*number, &errors).is_empty();
                is_blamed |= has_errors;
                !has_errors
                    || (leave_out(schema, *number, &errors, &draft.judged, is_late)
                        && !schema.mutants.is_empty())
            });
            // The errors name no copy, so all that can be saved is the trace.
            if !is_blamed && schemas.drain(..).count() == 0 {
                break;
            }
        }
        Ok(None)
    }

    fn of_copies(copies: Copies, schemas: &[(usize, Schema)], judged: &Session) -> Self {
        let mut mutants = Vec::new();
        for (number, schema) in schemas {
            mutants.extend(schema.mutants.iter().map(|switched| (*number, switched.clone())));
        }
        mutants.sort_by_key(|(_, switched)| switched.rank);
        Self {
            baseline: mutants
                .iter()
                .find(|(_, one)| !one.arms.is_empty())
                .map_or(PLAIN, |(copy, _)| *copy),
            mutants: mutants.into(),
            traced: None,
            program: judged.program.clone(),
            limits: judged.limits,
            driver: None,
            warm: Vec::new(),
            loads: true,
            copies,
        }
    }

    /// A language that is not compiled shows these only at a copy's first call.
    fn syntax_errors(&mut self, schemas: &[(usize, Schema)]) -> Result<Vec<Message>, RunError> {
        let case = Case::made_up("", bare_ladder(2), self.program.source.rules);
        let mut errors = Vec::new();
        for (number, _) in schemas.iter().filter(|(_, schema)| schema.mutants.len() > 1) {
            if let Some(Some(exchange)) = unless_broken(self.ask(*number, &[], &case, 1))?
                && let Event::Reply(Reply::Syntax { line, text, .. }) = exchange.event
            {
                errors.push(Message::new(ErrorPlace::Copy { number: *number, line }, text));
            }
        }
        Ok(errors)
    }
}

/// The lines of one copy that these errors point at.
fn lines_in<'a>(copy: usize, errors: impl IntoIterator<Item = &'a Message>) -> Vec<usize> {
    let places =
        errors.into_iter().flat_map(|error| [&error.place].into_iter().chain(&error.related));
    let lines = places.filter_map(|place| match place {
        ErrorPlace::Copy { number, line } if *number == copy => Some(*line),
        _ => None,
    });
    lines.collect()
}

/// Cuts out the mutants that the errors point into, and says whether there were any. An error in the
/// learner's own code comes from some mutant too, so then those go that name what it complains of.
fn leave_out(
    schema: &mut Schema,
    copy: usize,
    errors: &[Message],
    original: &str,
    is_late: bool,
) -> bool {
    if schema.cut_out(&lines_in(copy, errors), is_late) {
        return true;
    }
    let lines: Vec<&str> = schema.text.lines().collect();
    let mut names: Vec<String> = Vec::new();
    for error in errors {
        let on_its_line =
            lines_in(copy, [error]).first().and_then(|line| lines.get(line - 1).copied());
        let Some(code) = on_its_line else { continue };
        let quoted: Vec<&str> = error.text.split(['`', '\'']).skip(1).step_by(2).collect();
        let is_named = words(code).any(|name| quoted.contains(&name));
        names.extend(
            words(code).filter(|name| !is_named || quoted.contains(name)).map(String::from),
        );
    }
    let names_one = |one: &Switched| {
        let mut edits = one.mutant.mutations.iter().map(|mutation| &mutation.edit);
        edits.any(|edit| {
            words(&original[edit.range.clone()])
                .chain(words(&edit.text))
                .any(|name| names.iter().any(|known| known == name))
        })
    };
    schema.retain(|one| !names_one(one))
}
