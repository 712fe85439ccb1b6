//! `ladder review`.

use std::fs;

use crate::support::{Directory, in_checkout};

fn words(text: &str) -> Vec<&str> {
    let is_markup = |word: &&str| word.starts_with('#') || word.starts_with("```");
    text.split_whitespace().filter(|word| !is_markup(word)).collect()
}

#[test]
fn it_prints_the_page_of_the_docs_with_the_answers_apart() {
    let page = fs::read_to_string(in_checkout("docs/walk-through.md")).unwrap();
    let directory = Directory::new();
    let output = directory.ladder("review").exits(0);
    let (lesson, pointer) = output.out.trim_end().rsplit_once('\n').unwrap();
    let answers = directory.ladder(pointer.split_once(": ladder ").unwrap().1).exits(0).out;
    assert_eq!(words(&format!("{lesson} {answers}")), words(&page));

    let numbers = |text: &str| -> Vec<usize> {
        text.lines().filter_map(|line| line.split_once(". ")?.0.parse().ok()).collect()
    };
    assert!(numbers(lesson).len() > 5);
    assert_eq!(numbers(lesson), numbers(&answers));
}
