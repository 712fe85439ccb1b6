//! `ladder bench`.

use std::path::Path;
use std::sync::Arc;
use std::thread;

use super::OWN_CASES;
use super::judge::Solution;
use super::terminal::{self, Progress};
use crate::approaches::APPROACHES;
use crate::case::Suite;
use crate::judge::timing::{self, Spoiled};
use crate::judge::{Judge, Outcome, Plan, Verdict};
use crate::problem::{Rules, stress};
use crate::report::{self, GOOD, Page, json, paint};
use crate::runner::{Cancel, Halt, Language, Limits, Program, Session, Workshop};

#[derive(clap::Args)]
#[group(id = "bench")]
pub struct Arguments {
    #[command(flatten)]
    solution: Solution,
}

pub fn run(Arguments { solution }: &Arguments) -> Result<u8, Halt> {
    let workshop = solution.workshop(Cancel::on_signals())?;
    let progress = Progress::start("compiling");
    let (program, suite) =
        solution.prepare(&workshop, &progress, || Suite::built_in_and(Path::new(OWN_CASES)))?;
    let plan = Plan {
        cases: suite.cases().collect(),
        first: None,
        seed: Some(stress::DEFAULT_SEED),
        stops_at_failure: true,
    };
    let outcome = solution.judge(program.clone(), &plan, &progress)?;
    drop(progress);
    if outcome.verdict() != Verdict::Accepted {
        return solution.report(&outcome, None);
    }

    let program = program?;
    let limits = solution.limits(&program);
    let progress = Progress::start("compiling the standard approaches");
    let (mut names, mut contenders) = (vec!["yours"], vec![Session::new(program.clone(), limits)]);
    if Language::RUST.is_installed() {
        names.extend(APPROACHES.map(|approach| approach.name));
        contenders.extend(standard_approaches(&workshop.patient())?);
    } else {
        progress.note("the standard approaches are left out, since they need `rustc`");
    }
    let measured = timing::measure(&contenders, solution.rules, &progress.counting(timing::STEPS));
    drop(progress);

    match measured {
        Ok(timings) if solution.json => terminal::print_json(json::timings(&timings, &names))?,
        Ok(timings) => {
            let report =
                report::timings(&timings, &names, program.language().name, Page::of_stdout());
            terminal::print(&format!("{}\n{report}", paint(GOOD, Verdict::Accepted.title())))?;
        }
        Err(Spoiled::Halted(halt)) => return Err(halt),
        Err(Spoiled::Failed(mut failure)) => {
            Judge::new(program, solution.rules, limits).explain(&mut failure)?;
            return solution.report(
                &Outcome { failures: vec![*failure], total: outcome.total + 1, ..outcome },
                None,
            );
        }
    }
    Ok(0)
}

fn standard_approaches(workshop: &Workshop) -> Result<Vec<Session>, Halt> {
    let limits = Limits::of(Language::RUST);
    thread::scope(|scope| {
        let builds = APPROACHES.map(|approach| {
            scope.spawn(move || {
                Program::from_text(
                    approach.name,
                    approach.source,
                    Language::RUST,
                    Rules::LeetCode,
                    workshop,
                )
            })
        });
        let finish = |build: thread::ScopedJoinHandle<_>| {
            build.join().unwrap_or_else(|_| Err(Halt::Fault("a build failed".into())))
        };
        builds.into_iter().map(|build| Ok(Session::new(Arc::new(finish(build)?), limits))).collect()
    })
}
