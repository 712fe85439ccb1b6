//! Checks against data and programs that are not part of the project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use libtest_mimic::{Completion, Trial};

use crate::support::{Directory, in_checkout, trial_unless};

pub fn trials() -> Vec<Trial> {
    // Other people's data cannot be installed, so even CI may lack it.
    let with_data = |path: PathBuf, name: &str, test: fn(&Path)| {
        Trial::ignorable_test(name, move || {
            if !path.exists() {
                return Ok(Completion::ignored_with("its data is absent"));
            }
            test(&path);
            Ok(Completion::Completed)
        })
    };
    let with_package = |path: PathBuf, name, test: fn(&Path)| {
        trial_unless(
            (!path.exists()).then(|| format!("{} is absent", path.display())),
            name,
            move || test(&path),
        )
    };
    let knuth = env::var_os("LADDER_WORDS")
        .map_or(in_checkout("../shared/knuth/sgb-words.txt"), PathBuf::from);
    vec![
        with_data(knuth, "outside/Knuth's ladders", knuth_ladders),
        with_data(in_checkout("../shared/pastes"), "outside/pastes from judges' sites", pastes),
        with_package(
            "/usr/share/dict/american-english".into(),
            "outside/a system dictionary",
            system_dictionary,
        ),
        with_package(
            which::which("dot").unwrap_or("Graphviz".into()),
            "outside/Graphviz draws the graph",
            graphviz,
        ),
    ]
}

fn solve(ends: &str, words: &Path) -> crate::support::Output {
    Directory::new()
        .ladder(&format!(
            "solve {ends} --json --words {}",
            shell_words::quote(&words.to_string_lossy())
        ))
        .exits(0)
}

fn knuth_ladders(words: &Path) {
    for (ends, length) in [
        ("chaos order", 13),
        ("nodes graph", 10),
        ("tears smile", 7),
        ("amigo signs", 30),
        ("pound marks", 0),
    ] {
        assert_eq!(solve(ends, words).json()["length"], length, "{ends}");
    }
}

fn pastes(source: &Path) {
    let directory = Directory::new();
    let files = fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path());
    for (number, file) in files
        .filter(|file| file.extension().is_some_and(|extension| extension == "txt"))
        .enumerate()
    {
        let output =
            directory.ladder(&format!("add {number}")).input(fs::read(&file).unwrap()).exits(0);
        let output = output.prints("begin word `cat`, end word `dog`");
        assert_eq!(output.prints("expected 4").err, "");
    }
    directory.ladder("check").exits(0);
}

fn system_dictionary(words: &Path) {
    assert_eq!(solve("cold warm", words).says("skipped").json()["length"], 5);
}

fn graphviz(dot: &Path) {
    let directory = Directory::new();
    for arguments in ["node nude nude edge", "graph grape grasp", "hit cog hot dot zip cog"] {
        let graph = directory.ladder(&format!("solve {arguments} --dot")).exits(0).out;
        assert_eq!(directory.call(dot, "-Tsvg").input(graph).exits(0).prints("<svg").err, "");
    }
}
