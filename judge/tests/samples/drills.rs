//! Every drill builds with no warning, fails as its `drills.yaml` says, and passes with its patch
//! undone.

use std::path::Path;

use cli::LANGUAGES;
use libtest_mimic::Trial;
use problem::{Approach, Question};
use runner::build::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::Directory;
use crate::{quick, quick_if, trial_for};

const HIT_TO_COG: &str = "hit cog hot dot dog lot log cog";

#[derive(Clone, Deserialize)]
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
        let (file, drills) = (file_of(language), drills_of(language));
        for (index, drill) in drills.iter().cloned().enumerate() {
            // Drills on one approach are all the same file once undone, so one of them is judged.
            let judges_undone = drills[..index].iter().all(|one| one.approach != drill.approach);
            let name = format!("drill/{}/{}", language.key, drill.name);
            let test = move || check(language, &drill, judges_undone);
            let is_quick = index == 0 && ["rust", "python"].contains(&language.key);
            trials.push(quick_if(is_quick, trial_for(Path::new(&file), name, test)));
        }
        // Node has no warnings for source code.
        if language.key != "javascript" {
            let name = format!("drill/{}/none has a warning", language.key);
            trials.push(trial_for(Path::new(&file), name, move || none_has_a_warning(language)));
        }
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

fn write_drill(directory: &Directory, file: &str, Drill { question, seed, .. }: &Drill) {
    directory.ladder(&format!("new {file} --drill --question {question} --seed {seed}")).exits(0);
}

fn has_enough_that_pass_hit_to_cog(language: &Language) {
    let drills = drills_of(language);
    assert!(drills.len() >= if language.key == "rust" { 24 } else { 12 }, "{}", language.name);
    let passing = drills.iter().filter(|drill| drill.fails_on != HIT_TO_COG).count();
    assert!(passing * 5 >= drills.len() * 4, "only {passing} in {}", language.name);
}

fn check(language: &Language, drill: &Drill, judges_undone: bool) {
    let (directory, file) = (Directory::new(), file_of(language));
    write_drill(&directory, &file, drill);
    if drill.fails_on != HIT_TO_COG {
        directory.ladder(&format!("run {file} {HIT_TO_COG}")).exits(0);
    }
    let output = directory.ladder(&format!("run {file} {} --json", drill.fails_on)).exits(1);
    let mut calls = output.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let failure = calls.find(|call| call["verdict"] != "AC").unwrap();
    assert_eq!(result_of(&failure), drill.result, "{failure}");
    let report = directory.ladder("judge --json").exits(1).json();
    assert!(report["verdict"] == "WA" || report["verdict"] == "RE", "{report}");

    let text = directory.read(&file);
    let given_up = directory.ladder(&format!("new {file} --force")).exits(0).out;
    assert!(Vec::from_iter(given_up.split_whitespace()).join(" ").contains(&drill.debrief));
    let round = directory.ladder("history 1 --json").exits(0).json();
    let right = undone(&text, round["put_in"]["diff"].as_str().unwrap());
    let reference = language.approach(&drill.approach).unwrap();
    assert_eq!(code_of(&right, language), code_of(reference, language));
    if judges_undone {
        directory.write(&file, right);
        directory.ladder(&format!("judge {file}")).exits(0);
    }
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

/// Applies the debrief's diff backwards, as a learner who follows it would.
fn undone(text: &str, diff: &str) -> String {
    let mut text = text.to_owned();
    for hunk in diff.split("@@ -").skip(1) {
        let lines_without = |sign| -> String {
            let lines = hunk.lines().skip(1).filter(|line| !line.starts_with(sign));
            lines.map(|line| format!("{}\n", &line[1..])).collect()
        };
        text = text.replacen(&lines_without('-'), &lines_without('+'), 1);
    }
    text
}

fn code_of<'a>(text: &'a str, language: &Language) -> Vec<&'a str> {
    let is_code = |line: &&str| !line.is_empty() && !line.trim().starts_with(language.comment);
    text.lines().filter(is_code).collect()
}

/// Each drill becomes a module or a package, so that one run of the compiler checks them all.
fn none_has_a_warning(language: &Language) {
    let directory = Directory::new().with("go.mod", "module drills\n");
    let (mut files, mut modules) = (String::new(), String::new());
    for (number, drill) in drills_of(language).iter().enumerate() {
        let (name, file) = (format!("drill{number}"), file_of(language));
        let path = format!("{name}/{file}");
        write_drill(&directory, &path, drill);
        if ["java", "go"].contains(&language.key) {
            directory.write(&path, format!("package {name};\n{}", directory.read(&path)));
        }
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
        key => panic!("no compiler is listed for {key}"),
    };
    directory.call(&which::which(program).unwrap(), &arguments).exits(0);
}
