//! What `--watch` does for a save or a key.

use std::path::Path;
use std::sync::Mutex;

use super::screen::Screen;
use super::snapshot::{Snapshot, locked};
use crate::case::Case;
use crate::cli::judge::{Arguments, Finished, Report};
use crate::cli::run::{self, PRINTED_BYTES_KEPT};
use crate::cli::terminal::{self, Progress};
use crate::cli::{CommandError, Context, hint, locate, round};
use crate::history::History;
use crate::judge::{Failure, Recurrence, Verdict};
use crate::process::Cancel;
use crate::program::Session;
use crate::report::{self, Layout};

const NO_FAILURE: &str = "There is no failing input.\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Judge,
    Hint,
    Run,
    Trace,
    Locate,
    Quit,
}

pub struct Watch<'a> {
    pub file: &'a Path,
    pub arguments: &'a Arguments,
    pub context: &'a Context,
    pub screen: Screen,
    pub seen: &'a Mutex<Snapshot>,
    /// The latest run, or else the error that ended it. `None` if it was cut short.
    pub last: Option<Result<Finished, String>>,
    /// The last failing input, which the next run tries first.
    pub retried: Option<Case>,
    /// The number of the last hint given, for a file that is in no round.
    pub last_hint: usize,
}

impl Watch<'_> {
    pub fn perform(&mut self, action: Action, cancel: &Cancel) -> Result<(), CommandError> {
        match action {
            Action::Judge => self.judge(cancel),
            Action::Hint => self.give_next_hint(),
            Action::Run | Action::Trace => self.run_failing_input(action, cancel),
            Action::Locate => self.locate(cancel),
            Action::Quit => Ok(()),
        }
    }

    fn room(&self) -> Layout {
        self.screen.room(self.context.layout())
    }

    fn finished(&self) -> Option<&Finished> {
        self.last.as_ref()?.as_ref().ok()
    }

    fn failure(&self) -> Option<&Failure> {
        self.finished()?.summary.failures.first()
    }

    fn judge(&mut self, cancel: &Cancel) -> Result<(), CommandError> {
        let Self { file, arguments, context, seen, .. } = *self;
        let load = || {
            let suite = arguments.selection.load(context);
            locked(seen).follow_dictionaries(suite.dictionaries());
            suite
        };
        self.last = None;
        let judged = arguments.judge(file, cancel, self.retried.as_ref(), load);
        if let Err(CommandError::Failed(message)) = &judged {
            self.last = Some(Err(message.clone()));
        }
        let mut finished = judged?;
        if finished.summary.compile_error.is_none() {
            self.retried = finished.summary.failures.first().map(|failure| Case {
                description: Some("The last failing input, tried first.".into()),
                ..failure.smallest().case.clone()
            });
        }

        let room = self.room();
        let layout = room.with_rows_after(room.rows(&finished.notes));
        // Holding the lock keeps the other thread from seeing a saved case before it is accepted.
        let mut seen = locked(seen);
        let Report { mut text, saved } = arguments.report(&mut finished, layout);
        if let Ok(Some(saved)) = &saved {
            seen.accept_saved_case(saved);
        }
        // These reports are long because the user asked for more, or because a round is over.
        let may_scroll =
            arguments.all || arguments.verbose || finished.summary.verdict() == Verdict::Accepted;
        if self.screen == Screen::Redrawn && !may_scroll {
            self.screen.clear();
            text = room.cut_to_fit(&(text + &finished.notes));
        }
        self.last = Some(Ok(finished));
        terminal::print(&text)?;
        Ok(saved.map(drop)?)
    }

    fn give_next_hint(&mut self) -> Result<(), CommandError> {
        let history = History::read_or_empty();
        let round = history.open_round_of(self.file);
        let judged = self.finished().filter(|last| last.summary.compile_error.is_none());
        let question = judged.map(|last| last.summary.question);
        let question = question.or(round.map(|round| round.question)).unwrap_or_default();
        if let Some(round) = round.filter(|round| round.question == question && round.last_hint > 0)
        {
            self.last_hint = round.last_hint;
        }
        self.last_hint = self.last_hint % hint::count(question) + 1;
        round::mark_hint_given(Some(self.file), question, self.last_hint);
        self.show_below_verdict(&hint::text(question, self.last_hint, self.room()))
    }

    /// On a screen that is redrawn, the verdict gives up rows from its end, and so keeps its input.
    fn show_below_verdict(&self, text: &str) -> Result<(), CommandError> {
        if self.screen == Screen::Appended {
            return terminal::print(text);
        }
        let room = self.room();
        let room = room.with_rows_after(room.rows(text) + 1);
        let verdict = match &self.last {
            Some(Ok(last)) => report::ending(&last.summary, "", false, room),
            Some(Err(message)) => terminal::as_error(message) + "\n",
            None => String::new(),
        };
        self.screen.clear();
        terminal::print(&format!("{}\n{text}", room.cut_to_fit(&verdict)))
    }

    fn locate(&self, cancel: &Cancel) -> Result<(), CommandError> {
        let (Some(finished), Some(failure)) = (self.finished(), self.failure()) else {
            return self.show_below_verdict(NO_FAILURE);
        };
        let program = self.arguments.settings.build(
            &failure.source,
            cancel,
            &Progress::start("compiling"),
        )?;
        let location = locate::locate(failure, program, &finished.suite, &|_| Ok(()))?;
        let lead = location.lead.as_ref().filter(|_| location.mending.is_none());
        let lead = report::lead(lead, &failure.source, self.room());
        self.show_below_verdict(&(lead + &report::location(&location, failure, None, self.room())))
    }

    fn run_failing_input(&self, action: Action, cancel: &Cancel) -> Result<(), CommandError> {
        let Some(failure) = self.failure() else { return self.show_below_verdict(NO_FAILURE) };
        // The last run's program was cancelled with that run, and a plain build comes from the cache.
        let program =
            self.arguments.settings.build(&failure.source, cancel, &Progress::start("running"))?;
        let mut session = Session::new(program, failure.limits);
        session.printed_bytes_kept = PRINTED_BYTES_KEPT;
        if let Recurrence::After(earlier) = &failure.recurrence {
            earlier.iter().try_for_each(|input| session.call(input).map(drop))?;
        }
        let case = &failure.smallest().case;
        let mut call = session.call(&case.input)?;
        if failure.is_help_withheld {
            run::keep_to_mock_round(&mut call);
        }
        let mut text = report::single_call(case, &call, failure.limits, self.room());
        if action == Action::Trace {
            text.insert_str(0, &run::trace(&session, case, &call, self.room())?);
        }
        self.screen.clear();
        terminal::print(&text)
    }
}
