//! `ladder judge`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use super::terminal::{self, Progress, as_argument};
use super::{OWN_CASES, REJECTED};
use crate::case::{Case, Suite, to_yaml};
use crate::files::{Remark, write_numbered};
use crate::judge::{Failure, Judge, Outcome, Plan, Verdict};
use crate::problem::{Rules, stress};
use crate::report::{self, DIM, Page, json, paint};
use crate::runner::{Cancel, Halt, Limits, Program, Workshop};
use crate::text::{count, shown_path};

#[derive(clap::Args)]
#[group(id = "judge")]
pub struct Arguments {
    #[command(flatten)]
    pub solution: Solution,
    /// Judge only the cases in this file or folder, without the built-in ones or the stress test
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    /// Go on after the first failure
    #[arg(long)]
    all: bool,
    /// The stress test's seed [default: 127]
    #[arg(long)]
    seed: Option<u64>,
    /// Write the failing input, shrunk, to a new case file in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Judge again whenever the file or a case is saved
    #[arg(long)]
    pub watch: bool,
}

/// What `judge` and `bench` both need to know.
#[derive(clap::Args)]
pub struct Solution {
    /// The solution, as you would paste it into LeetCode
    pub file: PathBuf,
    /// The rules that the solution follows: leetcode or lintcode
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// CPU time for one case [default: 2 for Rust and C++, 3 for Python and Java]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for the solution's process
    #[arg(long, value_name = "MIB", default_value_t = Limits::MEMORY_MIB, value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Time for compiling [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    compile_limit: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

impl Solution {
    pub fn workshop(&self, cancel: Cancel) -> Result<Workshop, Halt> {
        Ok(Workshop {
            compile_limit: self.compile_limit.unwrap_or(Workshop::COMPILE_LIMIT),
            ..Workshop::new(cancel)?
        })
    }

    pub fn limits(&self, program: &Program) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(program.language().time_limit),
            memory: self.memory_limit << 20,
        }
    }

    /// Builds the solution while `load` reads the cases, and refuses a suite with bad ones.
    pub fn prepare(
        &self,
        workshop: &Workshop,
        progress: &Progress,
        load: impl FnOnce() -> Suite + Send,
    ) -> Result<(Result<Arc<Program>, Halt>, Suite), Halt> {
        let (program, suite) = thread::scope(|scope| {
            let suite = scope.spawn(load);
            (Program::from_file(&self.file, self.rules, workshop), suite.join())
        });
        let suite =
            suite.map_err(|_| Halt::Fault("the judge failed while reading the cases".into()))?;
        suite.notes.iter().for_each(|note| progress.note(note));
        let errors: Vec<String> = suite.errors().map(Remark::to_string).collect();
        if !errors.is_empty() {
            return Err(Halt::Fault(format!(
                "nothing was judged, because of {}:\n{}",
                count(errors.len(), "bad case"),
                errors.join("\n")
            )));
        }
        Ok((program.map(Arc::new), suite))
    }

    pub fn judge(
        &self,
        program: Result<Arc<Program>, Halt>,
        plan: &Plan,
        progress: &Progress,
    ) -> Result<Outcome, Halt> {
        let outcome = program.and_then(|program| {
            let limits = self.limits(&program);
            Judge::new(program, self.rules, limits).suite(plan, &progress.counting(plan.size()))
        });
        match outcome {
            Err(Halt::CompileError(message)) => Ok(Outcome::of_compile_error(message, plan)),
            outcome => outcome,
        }
    }

    /// Prints the outcome, and gives the exit status.
    pub fn report(&self, outcome: &Outcome, saved: Option<&Path>) -> Result<u8, Halt> {
        if self.json {
            terminal::print_json(json::outcome(outcome, saved))?;
        } else {
            terminal::print(&report::outcome(outcome, Page::of_stdout()))?;
        }
        Ok(if outcome.verdict() == Verdict::Accepted { 0 } else { REJECTED })
    }
}

pub fn run(arguments: &Arguments) -> Result<u8, Halt> {
    let workshop = arguments.solution.workshop(Cancel::on_signals())?;
    let outcome = arguments.judge(&workshop, None, || arguments.load_cases())?;
    arguments.finish(&outcome, |_| {})
}

impl Arguments {
    pub fn load_cases(&self) -> Suite {
        if self.cases.is_empty() {
            Suite::built_in_and(Path::new(OWN_CASES))
        } else {
            Suite::from_paths(&self.cases)
        }
    }

    pub fn judge(
        &self,
        workshop: &Workshop,
        first: Option<&Case>,
        load: impl FnOnce() -> Suite + Send,
    ) -> Result<Outcome, Halt> {
        let progress = Progress::start("compiling");
        let (program, suite) = self.solution.prepare(workshop, &progress, load)?;
        let seed = self.cases.is_empty().then(|| self.seed.unwrap_or(stress::DEFAULT_SEED));
        if self.seed.is_some() && seed.is_none() {
            progress.note("`--seed` has no effect, since `--cases` leaves out the stress test");
        }
        let plan =
            Plan { cases: suite.cases().collect(), first, seed, stops_at_failure: !self.all };
        self.solution.judge(program, &plan, &progress)
    }

    /// Saves and reports. A verdict is worth having even if saving fails.
    pub fn finish(&self, outcome: &Outcome, on_save: impl FnOnce(&Path)) -> Result<u8, Halt> {
        let failure = outcome.failures.first();
        let saved = failure
            .zip(self.save.as_deref())
            .map(|(failure, folder)| save(failure, folder))
            .transpose();
        let status =
            self.solution.report(outcome, saved.as_ref().ok().and_then(Option::as_deref))?;
        match (saved?.inspect(|path| on_save(path)), failure) {
            (Some(path), _) => {
                terminal::say(format!("The failing input is saved as {}.", shown_path(&path)))
            }
            (None, Some(failure)) if !self.solution.json && !self.watch => {
                terminal::print(&self.next_command(failure))?
            }
            _ => {}
        }
        Ok(status)
    }

    fn next_command(&self, failure: &Failure) -> String {
        let mut command = format!("ladder judge {}", as_argument(&self.solution.file));
        let Solution { rules, time_limit, memory_limit, .. } = self.solution;
        command.extend((rules != Rules::default()).then(|| format!(" --rules {rules}")));
        command.extend(time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64())));
        command.extend(
            (memory_limit != Limits::MEMORY_MIB).then(|| format!(" --memory-limit {memory_limit}")),
        );
        match &failure.attempt.case.place {
            Some((file, _)) => format!(
                "{} {command} --cases {}\n",
                paint(DIM, "Rerun this case:"),
                as_argument(file)
            ),
            None => {
                command.extend(self.seed.map(|seed| format!(" --seed {seed}")));
                format!(
                    "{} {command} --save {OWN_CASES}\n",
                    paint(DIM, "Keep this input as a case:")
                )
            }
        }
    }
}

/// Names the file for the mistake. An input that is already saved there is not saved again.
fn save(failure: &Failure, folder: &Path) -> Result<PathBuf, Remark> {
    let title = failure.attempt.verdict().title();
    let stem = failure
        .diagnosis
        .as_ref()
        .map_or(title.to_lowercase().replace(' ', "-"), |diagnosis| diagnosis.kind.into());
    let description = Some(format!("A solution got {title} on this ({stem})."));
    let yaml = to_yaml(&Case { description, ..failure.smallest().case.clone() });
    let path_for = |number| {
        folder.join(if number == 1 {
            format!("{stem}.yaml")
        } else {
            format!("{stem}-{number}.yaml")
        })
    };
    let mut existing = (1..).map(path_for).take_while(|path| path.is_file());
    match existing.find(|path| fs::read(path).is_ok_and(|bytes| bytes == yaml.as_bytes())) {
        Some(path) => Ok(path),
        None => write_numbered(path_for, yaml.as_bytes())
            .map_err(|error| Remark::cannot("save a case in", folder, &error)),
    }
}
