//! What `--watch` does for a save or a key.

use std::path::Path;
use std::sync::Mutex;

use explain::{Explainer, Explanation};
use harness::history::{History, Visibility};
use harness::judge::{Failure, Recurrence, Verdict};
use problem::case::{Case, Suite};
use runner::process::{Cancel, RunError};
use runner::program::Session;

use super::screen::Screen;
use super::snapshot::{Snapshot, locked};
use crate::options::Options;
use crate::report::{self, Layout};
use crate::run::{self, PRINTED_BYTES_KEPT};
use crate::submission::{Conclusion, Saved};
use crate::terminal::{self, Progress};
use crate::{Context, hint, locate, round, verdict};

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

pub struct LastRun {
    conclusion: Conclusion,
    suite: Suite,
    /// That of the first failure. A mock round hides it until the user asks to locate the bug.
    explanation: Option<Explanation>,
}

pub struct Watch<'a> {
    pub file: &'a Path,
    pub options: &'a Options,
    pub context: &'a Context,
    pub screen: Screen,
    pub seen: &'a Mutex<Snapshot>,
    /// The latest run, or else the error that ended it. `None` if it was cut short.
    pub last: Option<Result<LastRun, String>>,
    /// The last failing input, which the next run tries first.
    pub retried: Option<Case>,
    /// The number of the last hint given, for a file that is in no round.
    pub last_hint: usize,
}

impl Watch<'_> {
    pub fn perform(&mut self, action: Action, cancel: &Cancel) -> Result<(), RunError> {
        match action {
            Action::Judge => self.judge(cancel),
            Action::Hint => self.give_next_hint(),
            Action::Run | Action::Trace => self.run_failing_input(action, cancel),
            Action::Locate => self.locate(cancel),
            Action::Quit => Ok(()),
        }
    }

    /// That of the latest run, if it had one.
    pub fn verdict(&self) -> Option<&'static str> {
        let summary = &self.finished()?.conclusion.summary;
        let has_only_passed = summary.verdict() == Verdict::Accepted && summary.is_of_chosen_cases;
        Some(if has_only_passed { report::PASSED } else { summary.verdict().title() })
    }

    fn room(&self) -> Layout {
        self.screen.room(self.context.layout())
    }

    fn finished(&self) -> Option<&LastRun> {
        self.last.as_ref()?.as_ref().ok()
    }

    fn failure(&self) -> Option<&Failure> {
        self.finished()?.conclusion.summary.failures.first()
    }

    fn judge(&mut self, cancel: &Cancel) -> Result<(), RunError> {
        let Self { file, options, context, seen, .. } = *self;
        let load = || {
            let suite = options.selection.load(context);
            locked(seen).follow_dictionaries(suite.dictionaries());
            suite
        };
        self.last = None;
        let progress = Progress::start("compiling");
        let ended = options.load_and_judge(file, load, self.retried.as_ref(), cancel, &progress);
        if let Err(RunError::Fault(message)) = &ended {
            self.last = Some(Err(message.clone()));
        }
        let (judged, suite) = ended?;
        let failure = judged.summary.failures.first();
        let explanation = failure.and_then(|failure| failure.explanation.clone());
        if judged.summary.compile_error.is_none() {
            self.retried = failure.map(|failure| Case {
                description: Some("The last failing input, tried first.".into()),
                ..failure.smallest().case.clone()
            });
        }

        // Holding the lock keeps the other thread from seeing a saved case before it is accepted.
        let mut seen = locked(seen);
        let conclusion = Conclusion::reach(judged, &suite, options.save.as_deref());
        if let Ok(Some(Saved::In(saved))) = &conclusion.saved {
            seen.accept_saved_case(saved);
        }
        if let Some(note) = verdict::note_on_history(&conclusion) {
            progress.note(note);
        }
        let notes = progress.notes();
        drop(progress);
        let shown = self.show_verdict(&conclusion, &notes);
        let not_saved = conclusion.saved.as_ref().err().cloned();
        self.last = Some(Ok(LastRun { conclusion, suite, explanation }));
        shown?;
        not_saved.map_or(Ok(()), |error| Err(error.into()))
    }

    /// A screen that is redrawn loses the notes, so they are shown again.
    fn show_verdict(&self, conclusion: &Conclusion, notes: &str) -> Result<(), RunError> {
        let (options, room) = (self.options, self.room());
        let text = verdict::text(conclusion, options, room.with_rows_after(room.rows(notes)));
        // These reports are long because the user asked for more, or because a round is over.
        let may_scroll =
            options.all || options.verbose || conclusion.summary.verdict() == Verdict::Accepted;
        let notes = if self.screen == Screen::Redrawn { notes } else { "" };
        self.screen.show(&(text + notes), may_scroll, room)
    }

    fn give_next_hint(&mut self) -> Result<(), RunError> {
        let history = History::read_or_empty();
        let round = history.open_round_of(self.file);
        let judged = self.finished().filter(|last| last.conclusion.summary.compile_error.is_none());
        let question = judged.map(|last| last.conclusion.summary.question);
        let question = question.or(round.map(|round| round.question)).unwrap_or_default();
        let round = round.filter(|round| round.question == question);
        let next = round.map_or(self.last_hint + 1, hint::next_of);
        self.last_hint = if next > hint::count(question) { 1 } else { next };
        round::mark_helped(Some(self.file), Some((question, self.last_hint)));
        self.show_below_verdict(&hint::text(question, self.last_hint, self.room()))
    }

    /// On a screen that is redrawn, the verdict gives up rows from its end, and so keeps its input.
    fn show_below_verdict(&self, text: &str) -> Result<(), RunError> {
        if self.screen == Screen::Appended {
            return terminal::print(text);
        }
        let room = self.room();
        let room = room.with_rows_after(room.rows(text) + 1);
        let verdict = match &self.last {
            Some(Ok(last)) => report::ending(&last.conclusion.summary, "", false, room),
            Some(Err(message)) => terminal::as_error(message) + "\n",
            None => String::new(),
        };
        self.screen.show(&format!("{}\n{text}", room.cut_to_fit(&verdict)), false, self.room())
    }

    fn locate(&self, cancel: &Cancel) -> Result<(), RunError> {
        let (Some(finished), Some(failure)) = (self.finished(), self.failure()) else {
            return self.show_below_verdict(NO_FAILURE);
        };
        let program =
            self.options.settings.build(&failure.source, cancel, &Progress::start("compiling"))?;
        let failure = &Failure { explanation: finished.explanation.clone(), ..failure.clone() };
        let search = finished.conclusion.summary.search.clone();
        let Some(location) =
            locate::locate(failure, search, program, &finished.suite, self.options, self.context)?
        else {
            return self.show_below_verdict(NO_FAILURE);
        };
        let room = self.room();
        self.screen.show(&report::location(&location, failure, false, room), false, room)
    }

    fn run_failing_input(&self, action: Action, cancel: &Cancel) -> Result<(), RunError> {
        let Some(failure) = self.failure() else { return self.show_below_verdict(NO_FAILURE) };
        // The last run's program was cancelled with that run, and a plain build comes from the cache.
        let program =
            self.options.settings.build(&failure.source, cancel, &Progress::start("running"))?;
        let mut session = Session::new(program, failure.limits);
        session.printed_bytes_kept = PRINTED_BYTES_KEPT;
        if let Recurrence::After(earlier) = &failure.recurrence {
            earlier.iter().try_for_each(|input| session.call(input).map(drop))?;
        }
        let case = failure.smallest().case.clone();
        let call = session.call_and_calibrate(&case.input, session.limits.time)?;
        let (case, call) = &Visibility::of(self.file).call(case, call);
        let text = match action {
            Action::Trace => {
                let (room, explainer) = (self.room(), &mut Explainer::new(&session));
                run::traced(explainer, &session, case, call, room.height, room)?
            }
            _ => report::single_call(case, call, None, &session, usize::MAX, self.room()),
        };
        // A run shows all of its prints, and then its answer.
        self.screen.show(&text, action == Action::Run, self.room())
    }
}
