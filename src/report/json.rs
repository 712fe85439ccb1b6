//! The `--json` forms. Scripts rely on these fields: add to them, and never rename or remove one.

use std::path::Path;

use serde_json::{Value, json};

use crate::case::Suite;
use crate::files::Remark;
use crate::judge::timing::{Cost, Timings};
use crate::judge::{Attempt, Failure, Outcome};
use crate::problem::Search;
use crate::runner::Ending;

pub fn outcome(outcome: &Outcome, saved: Option<&Path>) -> Value {
    json!({
        "verdict": outcome.verdict().code(),
        "passed": outcome.passed,
        "total": outcome.total,
        "failure": outcome.failures.first().map(failure),
        "failures": each(&outcome.failures, |failure| json!({"case": failure.attempt.case.name, "verdict": failure.attempt.verdict().code()})),
        "skipped": each(&outcome.skipped, |(name, reason)| json!({"case": name, "reason": reason})),
        "compile_error": outcome.compile_error,
        "stress": outcome.stress.map(|stress| json!({"seed": stress.seed, "passed": stress.passed, "total": stress.total})),
        "slowest": outcome.slowest.as_ref().map(|(name, time)| json!({"case": name, "seconds": time.as_secs_f64()})),
        "peak_memory_bytes": outcome.peak_memory,
        "saved": saved.map(Path::to_string_lossy),
    })
}

fn failure(failure: &Failure) -> Value {
    let Attempt { case, run } = failure.smallest();
    let (actual, error) = match &run.ending {
        // JSON readers hold 64 bits at most, so a wider answer is rounded.
        Ending::Answer(answer) => {
            (serde_json::to_value(answer).unwrap_or_else(|_| json!(*answer as f64)), None)
        }
        Ending::NotAnInteger(value) => (Value::Null, Some(format!("returned {value}"))),
        Ending::Crash(crash) => (Value::Null, Some(crash.message.clone())),
        Ending::TimeLimit(_) | Ending::MemoryLimit => (Value::Null, None),
    };
    json!({
        "case": case.name,
        "begin": case.input.begin,
        "end": case.input.end,
        "word_list": case.input.words,
        "rules": case.rules.to_string(),
        "expected": case.expected,
        "actual": actual,
        "ladder": Search::new(&case.input, case.rules).ladder(),
        "error": error,
        "printed": run.prints.text,
        "minimal": failure.shrunk.as_ref().is_some_and(|shrunk| shrunk.is_minimal),
        "diagnosis": failure.diagnosis.as_ref().map(|diagnosis| json!({"kind": diagnosis.kind, "message": diagnosis.message})),
    })
}

/// Written case by case, since a suite may hold millions of words.
pub fn suite(suite: &Suite) -> String {
    let cases: Vec<String> = (suite.cases())
        .map(|case| {
            json!({
                "name": case.name,
                "description": case.description,
                "begin": case.input.begin,
                "end": case.input.end,
                "word_list": case.input.words,
                "expected": case.expected,
                "rules": case.rules.to_string(),
            })
            .to_string()
        })
        .collect();
    let (errors, notes) = (each(suite.errors(), remark), each(&suite.notes, remark));
    format!(r#"{{"cases":[{}],"errors":{errors},"notes":{notes}}}"#, cases.join(","))
}

fn remark(remark: &Remark) -> Value {
    json!({"file": remark.file.to_string_lossy(), "line": remark.line, "message": remark.message})
}

pub fn ladder(ladder: &[&str]) -> Value {
    json!({"length": ladder.len(), "ladder": ladder})
}

pub fn timings(timings: &Timings, names: &[&str]) -> Value {
    let cost = |(name, cost): (&&str, &Cost)| json!({"solution": name, "seconds": cost.time.as_secs_f64(), "peak_memory_bytes": cost.peak_memory});
    let growth = &timings.growth;
    json!({
        "verdict": "AC",
        "growth": (growth.exponent * 100.0).round() / 100.0,
        "growth_class": growth.class(),
        "growth_fit": growth.fit,
        "growth_shape": growth.shape,
        "growth_points": each(&growth.points, |(words, time)| json!({"words": words, "seconds": time.as_secs_f64()})),
        "shapes": each(&timings.shapes, |shape| json!({"name": shape.name, "words": shape.words, "costs": each(names.iter().zip(&shape.costs), cost)})),
    })
}

fn each<T>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(convert).collect()
}
