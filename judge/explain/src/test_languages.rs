//! The languages, for unit tests. The crate itself knows none.

use std::path::Path;
use std::sync::Arc;

use languages::{CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST, TYPESCRIPT};
use problem::case::Case;
use problem::{Input, Rules};
use runner::build::{Builder, Language, Source};
use runner::process::Cancel;
use runner::program::{Program, Session};

pub static LANGUAGES: [&Language; 7] = [&RUST, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &TYPESCRIPT, &GO];

pub fn language_named(key: &str) -> &'static Language {
    LANGUAGES.into_iter().find(|language| language.key == key).unwrap()
}

/// A solution that has been built. It takes the language's toolchain.
pub fn session_of(language: &'static Language, text: &str) -> Session {
    let source = Source::new(Path::new(&format!("my.{}", language.extensions[0])), text, language);
    let program = Program::build(source, &Builder::new(Cancel::default()).unwrap()).unwrap();
    Session::new(Arc::new(program), language.limits())
}

/// The input is the begin word, the end word and the list.
pub fn case_of(input: &str, judged: &Session) -> Case {
    let [begin, end, words] = input.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{input}")
    };
    let question = judged.program.question();
    Case { question, ..Case::made_up("", Input::of(begin, end, words), Rules::LeetCode) }
}
