//! Every reference solution and starter, in every language, gets the verdict that it should.

use std::path::Path;

use cli::LANGUAGES;
use libtest_mimic::Trial;
use problem::{Approach, Question};
use runner::build::Language;
use serde_json::json;

use crate::support::Directory;
use crate::{quick_if, trial_for};

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for language in LANGUAGES {
        let file: &str = format!("my.{}", language.extensions[0]).leak();
        for approach in Approach::ALL {
            // Comparing all pairs is too slow in some languages, so only Rust has it.
            if approach.name != "pairwise" || language.key == "rust" {
                let name = format!("{file}/approach {}", approach.name);
                let trial =
                    trial_for(Path::new(file), name, move || accepted(file, language, approach));
                trials.push(quick_if(approach.name == (language.approaches)()[0].0, trial));
            }
        }
        for question in Question::ALL {
            let name = format!("{file}/the starter for {question} compiles and is wrong");
            trials.push(trial_for(Path::new(file), name, move || starter(file, question)));
        }
    }
    trials
}

fn accepted(file: &str, language: &Language, approach: Approach) {
    let directory = Directory::new();
    let printed = directory
        .ladder(&format!("approaches {} --language {}", approach.name, language.key))
        .exits(0);
    directory.write(file, &printed.prints("O(").out);
    let report = directory.ladder(&format!("judge {file} --json")).exits(0).json();
    assert_eq!(report["question"], approach.question.name());
    // Fixing a drill gives this code, which must then earn no complaint.
    assert!(approach.name == "pairwise" || report["notes"] == json!([]), "{report}");
}

fn starter(file: &str, question: Question) {
    let directory = Directory::new();
    directory.ladder(&format!("new {file} --question {question}")).exits(0);
    let report = directory.ladder(&format!("judge {file} --json")).exits(1).json();
    assert!(report["verdict"] == "WA" && report["question"] == question.name(), "{report}");
    assert!(report["failure"]["diagnosis"]["message"].as_str().unwrap().contains("ladder hint"));
}
