//! Times solutions on the generated shapes, and fits how time grows with the number of words.

use std::time::{Duration, Instant};

use problem::case::Case;
use problem::shapes::{self, SHAPES, Shape};
use problem::{Input, MAX_WORDS, Rules};
use runner::process::{CPU_TIME_STEP, RunError};
use runner::program::Session;

use super::{FailedCall, Verdict};

/// Calls are repeated for about this long.
const SHAPE_TIME: Duration = Duration::from_millis(60);
const GROWTH_TIME: Duration = Duration::from_millis(700);
const LEAST_GROWTH_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 200;
/// Growth is timed at these fractions of the longest list.
const DIVISORS: [usize; 5] = [16, 8, 4, 2, 1];
/// With a worse [`Growth::fit`] than this, the points are not taken to lie on a line.
const LEAST_FIT_FOR_A_CLASS: f64 = 0.97;

pub struct Timings {
    pub shapes: Vec<ShapeTimings>,
    pub growth: Growth,
}

pub struct ShapeTimings {
    pub name: &'static str,
    pub words: usize,
    /// In the order of the contenders.
    pub costs: Vec<Cost>,
}

pub struct Cost {
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

pub struct Growth {
    pub shape: &'static str,
    /// Words and time.
    pub points: Vec<(usize, Duration)>,
    pub exponent: f64,
    /// The share of the variance in log time that the fitted line explains.
    pub fit: f64,
}

/// Why there are no timings.
pub enum TimingError {
    /// The user's solution failed.
    Failed(Box<FailedCall>),
    Run(RunError),
}

impl From<RunError> for TimingError {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

/// The steps of progress: one for each shape, and one for the growth.
pub const STEPS: usize = SHAPES.len() + 1;

/// The first contender is the user's solution, and the only one whose growth is fitted. `progress`
/// hears how many of the [`STEPS`] are done.
pub fn measure(
    contenders: &[Session],
    progress: &dyn Fn(usize, &str),
) -> Result<Timings, TimingError> {
    let program = &contenders[0].program;
    let question = program.question();
    let rules = program.source.rules;
    let (_, most_words) = question.bounds();
    let case_of = |shape, words| Case { question, ..shape_case(shape, words, rules) };
    let mut shapes = Vec::new();
    let mut slowest_shape = &SHAPES[0];
    let mut slowest_time = Duration::ZERO;
    for (done, shape) in SHAPES.iter().enumerate() {
        progress(done, shape.name);
        let case = case_of(shape, most_words);
        if !question.is_within_bounds(&case.input) || !question.can_be_asked(&case.input, rules) {
            continue;
        }
        let costs = costs_of_contenders(contenders, &case, shape)?;
        let users_time = costs[0].time;
        if shape.scales && users_time > slowest_time {
            slowest_shape = shape;
            slowest_time = users_time;
        }
        shapes.push(ShapeTimings { name: shape.name, words: case.input.words.len(), costs });
    }

    progress(SHAPES.len(), "growth");
    let cases = DIVISORS.map(|divisor| case_of(slowest_shape, most_words / divisor));
    let times = best_times(&mut contenders[0].fresh(), &cases, LEAST_GROWTH_ROUNDS, GROWTH_TIME)?;
    let points = cases.iter().map(|case| case.input.words.len()).zip(times).collect();
    Ok(Timings { shapes, growth: Growth::fit(slowest_shape.name, points) })
}

/// Each contender's best time and peak memory on the case of one shape.
fn costs_of_contenders(
    contenders: &[Session],
    case: &Case,
    shape: &Shape,
) -> Result<Vec<Cost>, TimingError> {
    let mut costs = Vec::new();
    for (index, contender) in contenders.iter().enumerate() {
        let is_users_solution = index == 0;
        // Each gets a new process, so that the peak memory is this shape's alone.
        let mut session = contender.fresh();
        let time = match best_times(&mut session, std::slice::from_ref(case), 1, SHAPE_TIME) {
            Ok(times) => times[0],
            Err(TimingError::Failed(_)) if !is_users_solution => {
                let fault = format!("a reference solution failed on the input `{}`", shape.name);
                return Err(TimingError::Run(RunError::Fault(fault)));
            }
            Err(error) => return Err(error),
        };
        costs.push(Cost { time, peak_memory: session.peak_memory() });
    }
    Ok(costs)
}

fn shape_case(shape: &Shape, words: usize, rules: Rules) -> Case {
    Case::made_up(&case_name(shape, words), (shape.build)(words), rules)
}

fn case_name(shape: &Shape, words: usize) -> String {
    format!("bench/{}/{words}", shape.name.replace(',', "").replace(' ', "-").to_lowercase())
}

/// Builds a timed input again from the name that [`case_name`] gave it in a report.
pub fn case_named(name: &str) -> Option<Case> {
    let last_part = name.rsplit('/').next()?;
    let words: usize = last_part.parse().ok()?;
    if !(30..=MAX_WORDS).contains(&words) {
        return None;
    }
    let shape = SHAPES.iter().find(|shape| case_name(shape, words) == name)?;
    Some(shape_case(shape, words, Rules::default()))
}

/// The least time for each case, since noise only adds to one. A machine's speed drifts, so each
/// round times every case once. Rounds that start during the language's warm-up are left out.
fn best_times(
    session: &mut Session,
    cases: &[Case],
    least_rounds: usize,
    budget: Duration,
) -> Result<Vec<Duration>, TimingError> {
    let mut times = vec![Duration::MAX; cases.len()];
    let mut rounds = 0;
    let mut spent = Duration::ZERO;
    let warm_up = session.program.source.language.warm_up;
    while rounds < least_rounds || (spent < warm_up + budget && rounds < MOST_ROUNDS) {
        let is_warm = spent >= warm_up;
        for (case, best) in cases.iter().zip(&mut times) {
            let started = Instant::now();
            let is_first = session.calls() == 0;
            let call = session.call_and_calibrate(&case.input, session.limits.time)?;
            // The first call also starts the process, which must not use up the budget.
            spent += if is_first { call.clock_time } else { started.elapsed() };
            if Verdict::of(case, &call.response) != Verdict::Accepted {
                return Err(TimingError::Failed(Box::new(FailedCall { case: case.clone(), call })));
            }
            if is_warm {
                *best = call.clock_time.max(Duration::from_nanos(1)).min(*best);
            }
        }
        rounds += usize::from(is_warm);
    }
    Ok(times)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The covariance of two series times their length, which cancels out wherever this is used.
fn scaled_covariance(xs: &[f64], ys: &[f64]) -> f64 {
    let mean_x = mean(xs);
    let mean_y = mean(ys);
    xs.iter().zip(ys).map(|(x, y)| (x - mean_x) * (y - mean_y)).sum()
}

impl Growth {
    /// The least-squares line through log time against log words.
    pub fn fit(shape: &'static str, points: Vec<(usize, Duration)>) -> Self {
        let mut log_words = Vec::new();
        let mut log_times = Vec::new();
        for &(words, time) in &points {
            log_words.push((words as f64).ln());
            log_times.push((time.as_nanos().max(1) as f64).ln());
        }
        let covariance = scaled_covariance(&log_words, &log_times);
        let variance_of_words = scaled_covariance(&log_words, &log_words);
        // Equal times have no variance, and must not cause a division by zero.
        let variance_of_times = scaled_covariance(&log_times, &log_times).max(f64::MIN_POSITIVE);
        let exponent = covariance / variance_of_words;
        let fit = exponent * covariance / variance_of_times;
        Self { shape, points, exponent, fit }
    }

    /// `linear` or `quadratic`, when the points lie on a line whose slope is close to 1 or 2.
    pub fn class(&self) -> Option<&'static str> {
        if self.fit < LEAST_FIT_FOR_A_CLASS {
            return None;
        }
        match self.exponent {
            0.75..=1.3 => Some("linear"),
            1.7..=2.35 => Some("quadratic"),
            _ => None,
        }
    }
}

/// Whether the longest chain takes far more than ten times as long as a tenth of it. `slowest` is
/// the time of the run's slowest case, which spares most solutions the long chain.
pub fn is_plainly_quadratic(session: &mut Session, slowest: Duration) -> Result<bool, RunError> {
    /// This is an exponent of 1.7. A linear search that outgrows the caches reaches about half of it.
    const LEAST_GROWTH: u32 = 50;
    /// A machine's speed drifts, so each round times both chains, and all must agree.
    const ROUNDS: usize = 2;
    let (_, most_words) = session.program.question().bounds();
    if most_words < MAX_WORDS {
        return Ok(false);
    }
    let short_chain = shapes::chain(MAX_WORDS / 10);
    for _ in 0..ROUNDS {
        // A pause can double so short a call, and the CPU clock tells nothing below one step.
        let Some(first) = time_to_answer(session, &short_chain)? else { return Ok(false) };
        let Some(second) = time_to_answer(session, &short_chain)? else { return Ok(false) };
        let least_if_quadratic = first.min(second).max(CPU_TIME_STEP) * LEAST_GROWTH;
        if slowest < least_if_quadratic {
            return Ok(false);
        }
        let long = time_to_answer(session, &shapes::chain(MAX_WORDS))?;
        if long.is_none_or(|time| time < least_if_quadratic) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The CPU time of a call. One that gives no answer tells nothing about growth.
fn time_to_answer(session: &mut Session, input: &Input) -> Result<Option<Duration>, RunError> {
    let call = session.call(input)?;
    Ok(call.response.answer().map(|_| call.cpu_time))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_named_only_when_the_fit_supports_it() {
        let fit = |times: [u64; 4]| {
            Growth::fit(
                "",
                [625, 1_250, 2_500, 5_000]
                    .into_iter()
                    .zip(times.map(Duration::from_micros))
                    .collect(),
            )
        };
        assert!((fit([10, 40, 160, 640]).exponent - 2.0).abs() < 1e-9);
        assert_eq!(fit([100, 215, 390, 860]).class(), Some("linear"));
        assert_eq!(fit([110, 400, 1_700, 6_300]).class(), Some("quadratic"));
        for unclear in
            [[100, 280, 800, 2_260], [100, 600, 200, 1_400], [100, 100, 100, 100], [1, 8, 64, 512]]
        {
            assert_eq!(fit(unclear).class(), None, "{unclear:?}");
        }
    }
}
