//! Every drill builds with no warning, fails as its `drills.yaml` says, and becomes a reference
//! solution when the debrief's fix is applied.

use std::path::Path;
use std::thread;

use cli::LANGUAGES;
use libtest_mimic::Trial;
use problem::{Approach, Question};
use runner::build::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::Directory;
use crate::{quick, trial_for};

const HIT_TO_COG: &str = "hit cog hot dot dog lot log cog";

#[derive(Deserialize)]
struct Drill {
    name: String,
    approach: String,
    debrief: String,
    /// The arguments of `ladder run` that show the bug.
    fails_on: String,
    /// What the drill does there, in the form that [`result_of`] gives.
    result: Value,
    #[serde(skip)]
    question: Question,
    #[serde(skip)]
    seed: usize,
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for language in LANGUAGES {
        let name = format!("drill/{}", language.key);
        trials.push(trial_for(Path::new(&file_of(language)), name, move || check_all(language)));
    }
    trials.push(quick(Trial::test("drill/there are enough, and most pass hit to cog", || {
        LANGUAGES.into_iter().for_each(has_enough_that_pass_hit_to_cog);
        Ok(())
    })));
    trials
}

fn file_of(language: &Language) -> String {
    format!("my.{}", language.extensions[0])
}

fn drills_of(language: &Language) -> Vec<Drill> {
    let mut drills: Vec<Drill> = Vec::new();
    for drill in serde_yaml::from_str::<Vec<Drill>>(language.drills).unwrap() {
        let approach = Approach::ALL.iter().find(|approach| approach.name == drill.approach);
        let question = approach.unwrap().question;
        let seed = drills.iter().filter(|earlier| earlier.question == question).count();
        drills.push(Drill { question, seed, ..drill });
    }
    drills
}

fn has_enough_that_pass_hit_to_cog(language: &Language) {
    let drills = drills_of(language);
    assert!(drills.len() >= if language.key == "rust" { 24 } else { 12 }, "{}", language.name);
    let passing = drills.iter().filter(|drill| drill.fails_on != HIT_TO_COG).count();
    assert!(passing * 5 >= drills.len() * 4, "only {passing} in {}", language.name);
}

/// The snapshot has the kind of bug and the line that the judge names for each drill.
fn check_all(language: &'static Language) {
    let mut texts = Vec::new();
    let mut rows = String::new();
    for drill in drills_of(language) {
        // A panic then names the drill.
        let thread = thread::Builder::new().name(drill.name.clone());
        let (text, row) = thread.spawn(move || check(language, &drill)).unwrap().join().unwrap();
        texts.push(text);
        rows += &row;
    }
    none_has_a_warning(language, &texts);
    insta::assert_snapshot!(language.key, rows);
}

/// Returns the drill's text, and its row of the snapshot.
fn check(language: &Language, drill: &Drill) -> (String, String) {
    let Drill { name, question, seed, .. } = drill;
    let directory = Directory::new();
    let file = file_of(language);
    directory.ladder(&format!("new {file} --drill --question {question} --seed {seed}")).exits(0);
    let text = directory.read(&file);
    if drill.fails_on != HIT_TO_COG {
        directory.ladder(&format!("run {file} {HIT_TO_COG}")).exits(0);
    }
    let output = directory.ladder(&format!("run {file} {} --json", drill.fails_on)).exits(1);
    let mut calls = output.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let failure = calls.find(|call| call["verdict"] != "AC").unwrap();
    assert_eq!(result_of(&failure), drill.result, "{failure}");

    let given_up = directory.ladder(&format!("new {file} --force --question {question}")).exits(0);
    let words: Vec<&str> = given_up.out.split_whitespace().collect();
    assert!(words.join(" ").contains(&drill.debrief));
    // The test of the approaches shows that these are Accepted, and that only this one gets a note.
    assert_ne!(drill.approach, "pairwise");
    let reference = language.approach(&drill.approach).unwrap();
    assert_eq!(code_of(&fixed(&text, &given_up.out), language), code_of(reference, language));

    // The drill is over, so the explanation is not hidden.
    directory.write(&file, &text);
    let report = directory.ladder("judge --json").exits(1).json();
    assert!(report["verdict"] == "WA" || report["verdict"] == "RE", "{report}");
    let kind = report["failure"]["diagnosis"]["kind"].as_str().unwrap();
    let code = report["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
    let row = format!("{name}: {kind}\n    {}\n", code.map_or("(no line)", str::trim));
    (text, row)
}

/// The length that was returned, or the length of each ladder, or else what went wrong.
fn result_of(call: &Value) -> Value {
    if call["verdict"] == "RE" {
        return json!("crash");
    }
    if !call["error"].is_null() {
        return json!("wrong shape");
    }
    let Some(ladders) = call["returned"].as_array() else { return call["actual"].clone() };
    let mut lengths = Vec::from_iter(ladders.iter().map(|ladder| ladder.as_array().unwrap().len()));
    lengths.sort();
    json!(lengths)
}

/// Applies the debrief's diff, as a learner who follows it would.
fn fixed(text: &str, debrief: &str) -> String {
    let mut text = text.to_owned();
    for hunk in debrief.split("  @@ -").skip(1) {
        // The debrief is indented, and its blank rows of code have lost their spaces.
        let rows = hunk.lines().skip(1).map(|row| row.get(2..).unwrap_or(" "));
        let rows = rows.take_while(|row| row.starts_with([' ', '-', '+']));
        let lines_without = |sign| -> String {
            let lines = rows.clone().filter(|line| !line.starts_with(sign));
            lines.map(|line| format!("{}\n", &line[1..])).collect()
        };
        text = text.replacen(&lines_without('+'), &lines_without('-'), 1);
    }
    text
}

fn code_of<'a>(text: &'a str, language: &Language) -> Vec<&'a str> {
    let is_code = |line: &&str| !line.is_empty() && !line.trim().starts_with(language.comment);
    text.lines().filter(is_code).collect()
}

/// Each drill becomes a module or a package, so that one run of the compiler checks them all.
fn none_has_a_warning(language: &Language, texts: &[String]) {
    let directory = Directory::new().with("go.mod", "module drills\n");
    let (mut files, mut modules) = (String::new(), String::new());
    for (number, text) in texts.iter().enumerate() {
        let (name, file) = (format!("drill{number}"), file_of(language));
        let path = format!("{name}/{file}");
        let has_packages = ["java", "go"].contains(&language.key);
        let package = if has_packages { format!("package {name};\n") } else { String::new() };
        directory.write(&path, package + text);
        files += &format!(" {path}");
        modules += &format!("#[path = {path:?}] pub mod {name};\n");
    }
    directory.write("lib.rs", modules);
    let (program, arguments) = match language.key {
        "rust" => {
            ("rustc", "--edition 2024 --crate-type lib --emit metadata -Dwarnings lib.rs".into())
        }
        "cpp" => ("c++", format!("-std=gnu++20 -fsyntax-only -Wall -Wextra -Werror {files}")),
        "python" => ("python3", format!("-W error -m py_compile {files}")),
        "java" => ("javac", format!("-Xlint:all -Werror {files}")),
        "typescript" => {
            ("tsc", format!("--strict --noEmit -t es2022 --moduleDetection force {files}"))
        }
        "go" => ("go", "vet ./...".into()),
        // Node has no warnings for source code.
        "javascript" => return,
        key => panic!("no compiler is listed for {key}"),
    };
    directory.call(&which::which(program).unwrap(), &arguments).exits(0);
}
