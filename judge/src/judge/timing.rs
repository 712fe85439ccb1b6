//! Times solutions on the generated shapes, and fits how time grows with the number of words.

use std::time::{Duration, Instant};

use super::{FailedCall, Verdict};
use crate::case::Case;
use crate::problem::shapes::{self, SHAPES, Shape};
use crate::problem::{MAX_WORDS, Rules};
use crate::process::{CPU_TIME_STEP, RunError};
use crate::program::Session;

/// Calls are repeated for about this long.
const SHAPE_TIME: Duration = Duration::from_millis(60);
const GROWTH_TIME: Duration = Duration::from_millis(700);
const GROWTH_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 200;
/// Growth is timed at these fractions of the longest list.
const DIVISORS: [usize; 5] = [16, 8, 4, 2, 1];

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

pub const STEPS: usize = SHAPES.len() + 1;

/// The first contender is the user's solution, and the only one whose growth is fitted. `progress`
/// hears how many of the [`STEPS`] are done.
pub fn measure(
    contenders: &[Session],
    progress: &dyn Fn(usize, &str),
) -> Result<Timings, TimingError> {
    let program = &contenders[0].program;
    let (question, rules) = (program.question(), program.source.rules);
    let most_words = question.bounds().1;
    let case_of = |shape, words| Case { question, ..shape_case(shape, words, rules) };
    let mut shapes = Vec::new();
    let mut slowest = (Duration::ZERO, &SHAPES[0]);
    for (done, shape) in SHAPES.iter().enumerate() {
        progress(done, shape.name);
        let case = case_of(shape, most_words);
        if !question.is_within_bounds(&case.input) || !question.can_be_asked(&case.input, rules) {
            continue;
        }
        let mut costs = Vec::new();
        for (index, contender) in contenders.iter().enumerate() {
            // A process of its own, so that the peak is this shape's.
            let mut session = contender.fresh();
            let rounds = rounds_of_calls(&mut session, std::slice::from_ref(&case), 1, SHAPE_TIME)
                .map_err(|error| match error {
                    TimingError::Failed(_) if index > 0 => RunError::Fault(format!(
                        "a standard approach failed on the shape `{}`",
                        shape.name
                    ))
                    .into(),
                    error => error,
                })?;
            costs.push(Cost {
                time: rounds.iter().map(|round| round[0]).min().unwrap_or_default(),
                peak_memory: session.peak_memory(),
            });
        }
        if shape.scales && costs[0].time > slowest.0 {
            slowest = (costs[0].time, shape);
        }
        shapes.push(ShapeTimings { name: shape.name, words: case.input.words.len(), costs });
    }

    progress(SHAPES.len(), "growth");
    let cases = DIVISORS.map(|divisor| case_of(slowest.1, most_words / divisor));
    let rounds = rounds_of_calls(&mut contenders[0].fresh(), &cases, GROWTH_ROUNDS, GROWTH_TIME)?;
    let points =
        cases.iter().map(|case| case.input.words.len()).zip(steady_times(&rounds)).collect();
    Ok(Timings { shapes, growth: Growth::fit(slowest.1.name, points) })
}

fn shape_case(shape: &Shape, words: usize, rules: Rules) -> Case {
    Case::made_up(&case_name(shape, words), (shape.build)(words), rules)
}

fn case_name(shape: &Shape, words: usize) -> String {
    format!("bench/{}/{words}", shape.name.replace(',', "").replace(' ', "-").to_lowercase())
}

/// The timed input that a report calls this.
pub fn case_named(name: &str) -> Option<Case> {
    let words =
        name.rsplit('/').next()?.parse().ok().filter(|words| (30..=MAX_WORDS).contains(words))?;
    let shape = SHAPES.iter().find(|shape| case_name(shape, words) == name)?;
    Some(shape_case(shape, words, Rules::default()))
}

/// Each round times every case once.
fn rounds_of_calls(
    session: &mut Session,
    cases: &[Case],
    least_rounds: usize,
    budget: Duration,
) -> Result<Vec<Vec<Duration>>, TimingError> {
    let (mut rounds, mut spent) = (Vec::new(), Duration::ZERO);
    let warm_up = session.program.source.language.warm_up;
    while rounds.len() < least_rounds || (spent < warm_up + budget && rounds.len() < MOST_ROUNDS) {
        let is_warm = spent >= warm_up;
        let mut round = Vec::new();
        for case in cases {
            // The first call includes the start of the process.
            let (started, is_first) = (Instant::now(), session.calls() == 0);
            let call = session.call(&case.input)?;
            spent += if is_first { call.clock_time } else { started.elapsed() };
            if Verdict::of(case, &call.response) != Verdict::Accepted {
                return Err(TimingError::Failed(Box::new(FailedCall { case: case.clone(), call })));
            }
            round.push(call.clock_time.max(Duration::from_nanos(1)));
        }
        rounds.extend(is_warm.then_some(round));
    }
    Ok(rounds)
}

/// One time for each case. A machine's speed drifts, but little within a round, so each time is
/// taken as its median share of a round, at the speed of the fastest round.
pub fn steady_times(rounds: &[Vec<Duration>]) -> Vec<Duration> {
    let pace = |round: &Vec<Duration>| {
        (round.iter().map(|time| time.as_secs_f64().ln()).sum::<f64>() / round.len() as f64).exp()
    };
    let fastest = rounds.iter().map(pace).fold(f64::MAX, f64::min);
    let steady = |case: usize| {
        let mut times: Vec<Duration> =
            rounds.iter().map(|round| round[case].mul_f64(fastest / pace(round))).collect();
        times.sort();
        times[times.len() / 2]
    };
    (0..rounds.first().map_or(0, Vec::len)).map(steady).collect()
}

impl Growth {
    /// The least-squares line through log time against log words.
    pub fn fit(shape: &'static str, points: Vec<(usize, Duration)>) -> Self {
        let logs: Vec<[f64; 2]> = points
            .iter()
            .map(|(words, time)| [(*words as f64).ln(), (time.as_nanos().max(1) as f64).ln()])
            .collect();
        let mean =
            |axis: usize| logs.iter().map(|point| point[axis]).sum::<f64>() / logs.len() as f64;
        let covariance = |a: usize, b: usize| {
            logs.iter().map(|point| (point[a] - mean(a)) * (point[b] - mean(b))).sum::<f64>()
        };
        let exponent = covariance(0, 1) / covariance(0, 0);
        let fit = exponent * covariance(0, 1) / covariance(1, 1).max(f64::MIN_POSITIVE);
        Self { shape, points, exponent, fit }
    }

    /// `linear` or `quadratic`, when the points lie on a line whose slope is close to 1 or 2.
    pub fn class(&self) -> Option<&'static str> {
        match self.exponent {
            _ if self.fit < 0.97 => None,
            0.75..=1.3 => Some("linear"),
            1.7..=2.35 => Some("quadratic"),
            _ => None,
        }
    }
}

/// Whether each of two doublings of a chain more than triples the CPU time. A linear search only
/// doubles it, and stops this at its first chance.
pub fn is_plainly_quadratic(session: &mut Session) -> Result<bool, RunError> {
    const TRIES: usize = 2;
    let mut previous: Option<Duration> = None;
    for words in [500, 1_000, 2_000] {
        let input = shapes::chain(words);
        if !session.program.question().is_within_bounds(&input) {
            return Ok(false);
        }
        let mut least = Duration::MAX;
        for _ in 0..TRIES {
            let call = session.call(&input)?;
            if call.response.answer().is_none() {
                return Ok(false);
            }
            least = least.min(call.cpu_time);
            if previous.is_some_and(|previous| least < 3 * previous.max(CPU_TIME_STEP)) {
                return Ok(false);
            }
        }
        previous = Some(least);
    }
    Ok(true)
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

    #[test]
    fn drift_and_spikes_do_not_bend_the_line() {
        let rounds =
            [[200, 400, 800], [100, 200, 400], [170, 340, 9_000], [900, 300, 600], [130, 260, 520]];
        let steady = steady_times(&rounds.map(|round| round.map(Duration::from_millis).to_vec()));
        assert_eq!(
            steady.iter().map(|time| (time.as_secs_f64() * 1e3).round()).collect::<Vec<_>>(),
            [100.0, 200.0, 400.0]
        );
    }
}
