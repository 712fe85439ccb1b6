//! A drill in each language and for each question is rejected, and is fixed by undoing its mistake.

use std::path::Path;

use cli::LANGUAGES;
use libtest_mimic::Trial;
use problem::Question;

use crate::support::Directory;
use crate::{quick_if, trial_for};

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for language in LANGUAGES {
        let file: &str = format!("my.{}", language.extensions[0]).leak();
        for question in Question::ALL {
            let name = format!("drill/{file} for {question}");
            let trial = trial_for(Path::new(file), name, move || is_rejected(file, question));
            trials.push(quick_if(language.key == "python", trial));
        }
    }
    let python = Path::new("my.py");
    trials.push(trial_for(python, "drill/they differ, and a seed repeats one".into(), differ));
    trials.push(trial_for(python, "drill/they favour the learner's mistakes".into(), favour));
    trials
}

fn is_rejected(file: &str, question: Question) {
    let directory = Directory::new();
    directory.ladder(&format!("new {file} --drill --seed 1 --question {question}")).exits(0);
    let report = directory.ladder("judge --json").exits(1).json();
    assert!(report["verdict"] == "WA" || report["verdict"] == "RE", "{report}");
    assert!(report["question"] == question.name() && report["failure"]["diagnosis"].is_null());

    let drill = directory.read(file);
    let (_heading, code) = drill.split_once("Find it, and fix it.\n").unwrap();
    assert!(!code.contains("// ") && !code.contains("# "), "{code}");
}

fn differ() {
    let directory = Directory::new();
    let mut drills = Vec::new();
    for number in 0..8 {
        let output = directory.ladder(&format!("new {number}.py --drill")).exits(0);
        let drill = directory.read(&format!("{number}.py"));
        assert!(!drills.contains(&drill), "{drill}");

        let seed = output.out.split(['(', ')']).nth(1).unwrap().replace("seed ", "");
        directory.ladder(&format!("new again.py --force --drill --seed {seed}")).exits(0);
        assert_eq!(directory.read("again.py"), drill);
        drills.push(drill);
    }
}

fn favour() {
    let counts_changes = include_str!("../stored/history-version-1.jsonl");
    let directory = Directory::new().with("data/history.jsonl", counts_changes);
    let mut favoured = 0;
    for number in 0..8 {
        directory.ladder(&format!("new {number}.py --drill")).exits(0);
        directory.write("copy.py", directory.read(&format!("{number}.py")));
        let report = directory.ladder("judge copy.py --json").exits(1).json();
        favoured += usize::from(report["failure"]["diagnosis"]["kind"] == "counts-changes");
    }
    // With no history, about one drill in twenty has this mistake.
    assert!(favoured >= 3, "{favoured}");
}
