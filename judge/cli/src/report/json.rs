//! The `--json` forms. Scripts rely on these fields: add to them, and never rename or remove one.
//! Every field is named here, so that renaming one of the judge's own cannot change them.

use std::path::{Path, PathBuf};

use explain::fixes::Location;
use explain::score::{CaseScore, Lesson, Missed, Score};
use explain::{Explanation, Label, Suspect};
use harness::history::{Rejection, Round, RoundAttempt, RoundKind};
use harness::judge::timing::{Cost, Timings};
use harness::judge::{FailedCall, Failure, Summary, Verdict};
use problem::case::{Case, Skip, Suite};
use problem::files::FileMessage;
use problem::{Answer, Flaw, Ladder, LadderDiff, Question, Search};
use runner::process::{Call, Response};
use serde::Serialize;
use serde_json::{Value, json};

pub fn summary(
    file: &Path,
    summary: &Summary,
    saved: Option<&Path>,
    round: Option<&Round>,
) -> Value {
    let failed = |failure: &Failure| json!({"case": failure.original.case.name, "verdict": failure.original.verdict().code()});
    json!({
        "file": file.to_string_lossy(),
        "line": line(summary),
        "verdict": summary.verdict().code(),
        "question": summary.question.name(),
        "passed": summary.passed,
        "total": summary.total,
        "failure": summary.failures.first().map(failure),
        "failures": each(&summary.failures, failed),
        "skipped": each(&summary.skipped, skipped),
        "compile_error": compile_errors(summary),
        "stress": summary.stress.map(|stress| json!({"seed": stress.seed, "passed": stress.passed, "total": stress.total()})),
        "slowest": summary.slowest.as_ref().map(|(name, time)| json!({"case": name, "seconds": time.as_secs_f64()})),
        "peak_memory_bytes": summary.peak_memory,
        "saved": saved.map(Path::to_string_lossy),
        "notes": summary.notes,
        "round": round.map(self::round),
    })
}

/// `location` is `None` unless a case failed.
pub fn location(file: &Path, summary: &Summary, location: Option<&Location>) -> Value {
    let fix = location.and_then(|location| location.fix.as_ref());
    json!({
        "file": file.to_string_lossy(),
        "verdict": summary.verdict().code(),
        "lines": location.map_or(Vec::from_iter(line(summary)), Location::lines),
        "mended": fix.map(|fix| &fix.text),
        "too_slow": fix.map(|fix| fix.is_too_slow),
        "edits_tried": location.map_or(0, |location| location.mutants_tried),
        "message": location.map(super::location::message).or(compile_errors(summary)),
    })
}

fn compile_errors(summary: &Summary) -> Option<String> {
    summary.compile_error.as_ref().map(ToString::to_string)
}

/// The line of the first compile error, or else of the first failure.
fn line(summary: &Summary) -> Option<usize> {
    match &summary.compile_error {
        Some(error) => error.line(),
        None => summary.failures.first()?.line(),
    }
}

/// For one of many files, when it gets no verdict.
pub fn not_judged(file: &Path, cause: &str) -> Value {
    json!({"file": file.to_string_lossy(), "verdict": null, "error": cause})
}

fn failure(failure: &Failure) -> Value {
    let FailedCall { case, call } = failure.smallest();
    let mut json = single_call(&failure.source.path, case, call);
    json["line"] = failure.line().into();
    json["minimal"] = failure.shrunk.as_ref().is_some_and(|shrunk| shrunk.is_minimal).into();
    json["diagnosis"] = failure.explanation.as_ref().map(diagnosis).into();
    json
}

fn diagnosis(explanation: &Explanation) -> Value {
    let label = |label: &Label| {
        let columns = json!({"start": label.columns.start, "end": label.columns.end});
        json!({"line": label.line, "columns": columns, "text": label.text})
    };
    let suspect = |suspect: &Suspect| json!({"line": suspect.line, "reason": suspect.reason});
    json!({
        "kind": explanation.kind.name(),
        "message": explanation.message(),
        "labels": each(&explanation.labels, label),
        "suspects": each(&explanation.suspects, suspect),
    })
}

pub fn single_call(file: &Path, case: &Case, call: &Call) -> Value {
    let answer = call.response.answer();
    let flaw = answer.and_then(|answer| case.flaw_in(answer));
    let actual = match (answer, &flaw) {
        (_, Some(Flaw::Shape(_) | Flaw::TooLarge)) | (None, _) => Value::Null,
        // JSON readers hold 64 bits at most, so a wider answer is rounded.
        (Some(Answer::Number(number)), _) => {
            serde_json::to_value(number).unwrap_or_else(|_| json!(*number as f64))
        }
        (Some(answer), _) => answer.ladders().first().map_or(0, Vec::len).into(),
    };
    let error = match (&call.response, &flaw) {
        (Response::Crash(crash), _) => Some(crash.message.clone()),
        (_, Some(Flaw::Shape(shape))) => Some(format!("returned {shape}")),
        (_, Some(Flaw::TooLarge)) => Some("returned more than the limit of 4 MiB".into()),
        _ => None,
    };
    let search = Search::new(&case.input, case.rules);
    let mut json = json!({
        "file": file.to_string_lossy(),
        "line": call.response.crash_line(),
        "verdict": Verdict::of(case, &call.response).code(),
        "case": case.name,
        "begin": case.input.begin,
        "end": case.input.end,
        "word_list": case.input.words[..],
        "rules": case.rules.to_string(),
        "expected": case.expected,
        "actual": actual,
        "ladder": (!case.is_hidden).then(|| search.ladder()),
        "error": error,
        "printed": call.prints.text,
    });
    if case.question != Question::Length {
        let returned = answer.map(Answer::ladders).filter(|_| !actual.is_null());
        let wanted = if case.question == Question::One { 1 } else { usize::MAX };
        let diff = match flaw {
            Some(Flaw::Ladders(diff)) => diff,
            None if answer.is_some() => LadderDiff::default(),
            _ => LadderDiff {
                missing: search.ladders(wanted),
                unexpected: returned.unwrap_or_default().to_vec(),
                repeated: Vec::new(),
            },
        };
        json["returned"] = json!(returned);
        json["missing"] = diff.missing.into();
        json["unexpected"] = diff.unexpected.into();
        json["repeated"] = diff.repeated.into();
    }
    json
}

#[derive(Serialize)]
struct SuiteJson<'a> {
    cases: Vec<CaseJson<'a>>,
    errors: Value,
    notes: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Value>,
}

/// It borrows its words, since many cases may share one large dictionary.
#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    description: Option<&'a str>,
    begin: &'a str,
    end: &'a str,
    word_list: &'a [String],
    expected: usize,
    rules: String,
}

pub fn suite(suite: &Suite, score: Option<&Score>) -> impl Serialize {
    let cases = suite.cases().map(|case| CaseJson {
        name: &case.name,
        description: case.description.as_deref(),
        begin: &case.input.begin,
        end: &case.input.end,
        word_list: &case.input.words,
        expected: case.expected,
        rules: case.rules.to_string(),
    });
    SuiteJson {
        cases: cases.collect(),
        errors: each(suite.errors(), file_message),
        notes: each(&suite.notes, file_message),
        score: score.map(self::score),
    }
}

fn score(score: &Score) -> Value {
    let mistake = |lesson: &Lesson| json!({"kind": lesson.kind.name(), "mistake": lesson.mistake});
    let missed = |Missed { lesson, survivor }: &Missed| {
        let Lesson { kind, mistake, advice } = lesson;
        json!({"kind": kind.name(), "mistake": mistake, "advice": advice, "survivor": survivor})
    };
    let case = |case: &CaseScore| {
        json!({
            "name": case.name,
            "needed_for": each(&case.needed_for, mistake),
            "redundant": case.is_redundant(),
            "partly_scored": case.is_partly_scored,
        })
    };
    json!({
        "question": score.question.name(),
        "caught": score.caught.len(),
        "total": score.total(),
        "missed": each(&score.missed, missed),
        "caught_mistakes": each(&score.caught, mistake),
        "cases": each(&score.cases, case),
        "skipped": each(&score.skipped, skipped),
    })
}

fn skipped((name, reason): &(String, Skip)) -> Value {
    json!({"case": name, "reason": reason.reason()})
}

pub fn history(rounds: &[Round]) -> Value {
    json!({"rounds": each(rounds, round)})
}

/// One round, with each of its attempts.
pub fn attempts(round: &Round) -> Value {
    let attempt = |attempt: &RoundAttempt| {
        json!({
            "seconds": attempt.seconds,
            "verdict": attempt.verdict.map(Verdict::code),
            "accepted": attempt.is_accepted,
            "mistake": round.mistake_of(attempt),
            "source": attempt.code.text(),
        })
    };
    let mut json = self::round(round);
    json["attempt_list"] = each(&round.attempts, attempt);
    json
}

fn round(round: &Round) -> Value {
    let rejection = |(attempt, Rejection { verdict, why, .. }): &(usize, Rejection)| json!({"attempt": attempt, "verdict": verdict, "why": why});
    json!({
        "file": round.file,
        "question": round.question.name(),
        "started": round.started,
        "seconds": round.seconds,
        "attempts": round.attempts.len(),
        "accepted": round.is_accepted,
        "mistakes": round.mistakes(),
        "mock": round.kind == RoundKind::Mock,
        "drill": round.is_drill(),
        "helped": round.is_helped,
        "timed": !round.clock_was_set_back,
        "debrief": each(round.debrief(), rejection),
        "also_accepted": each(&round.also_accepted, |question| question.name().into()),
        "put_in": round.mistake_put_in().map(|put_in| json!({"seed": put_in.seed, "diff": put_in.diff})),
    })
}

fn file_message(file_message: &FileMessage) -> Value {
    json!({"file": file_message.file.to_string_lossy(), "line": file_message.line, "message": file_message.message})
}

pub fn ladder(ladder: &[&str]) -> Value {
    json!({"length": ladder.len(), "ladder": ladder})
}

/// A `Value` cannot hold a count this large.
#[derive(Serialize)]
struct AllLaddersJson<'a> {
    #[serde(flatten)]
    first: Value,
    ladders: &'a [Ladder],
    truncated: bool,
    count_is_exact: bool,
    count: u128,
}

/// `ladders` are the first of the `count` that there are.
pub fn all_ladders(first: &[&str], ladders: &[Ladder], count: u128) -> impl Serialize {
    AllLaddersJson {
        first: ladder(first),
        ladders,
        truncated: count > ladders.len() as u128,
        count_is_exact: count < u128::MAX,
        count,
    }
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

/// Each file's timings, as for one file alone.
pub fn race(files: &[PathBuf], timings: impl IntoIterator<Item = Value>) -> Value {
    let with_file = |(file, mut timings): (&PathBuf, Value)| {
        timings["file"] = file.to_string_lossy().into();
        timings
    };
    json!({"verdict": "AC", "files": each(files.iter().zip(timings), with_file)})
}

fn each<T>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(convert).collect()
}

/// For `ladder run`, whose other lines are each a [`single_call`].
pub fn compile_error(file: &Path, summary: &Summary) -> Value {
    json!({
        "file": file.to_string_lossy(),
        "line": line(summary),
        "verdict": summary.verdict().code(),
        "expected": null,
        "actual": null,
        "printed": "",
        "compile_error": compile_errors(summary),
    })
}
