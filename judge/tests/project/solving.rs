//! `ladder solve`.

use problem::{ALPHABET, with_letter};
use serde_json::json;

use crate::support::Directory;

#[test]
fn the_length_stands_alone_above_the_ladder() {
    assert_eq!(
        Directory::new().ladder("solve hit cog hot dot dog cog").exits(0).out,
        "5\nhit -> hot -> dot -> dog -> cog\n"
    );
    assert_eq!(
        Directory::new().ladder("solve hit cog hot dot dog").exits(0).out,
        "0\nno ladder: `cog` is not in the word list\n"
    );
}

#[test]
fn json_under_both_rules() {
    let solve = |arguments: &str| {
        Directory::new().ladder(&format!("solve --json {arguments}")).exits(0).json()
    };
    assert_eq!(solve("aa bb ab"), json!({"length": 0, "ladder": []}));
    assert_eq!(
        solve("aa bb ab --rules lintcode"),
        json!({"length": 3, "ladder": ["aa", "ab", "bb"]})
    );
    assert_eq!(solve("aa aa --rules lintcode"), json!({"length": 1, "ladder": ["aa"]}));
    assert_eq!(solve("AA bb ab,bb"), json!({"length": 3, "ladder": ["aa", "ab", "bb"]}));
}

#[test]
fn dictionaries_of_several_layouts() {
    for words in [
        "ab\nAc\nbb\n",
        "AB\nBB\n",
        "ab bb cc",
        "cc, ab,\nbb",
        "ab # not ba\nbb # end",
        "# words\nAB\nBB",
        "cc ab\nbb",
        "[\"ab\", \"bb\"]",
        "# mine\nab,bb,\ncc,dd\n",
    ] {
        Directory::new()
            .with("words", words)
            .ladder("solve aa bb --words words")
            .exits(0)
            .prints("3\naa -> ab -> bb\n");
    }
}

#[test]
fn a_rust_assertion_is_solved_and_its_expected_value_checked() {
    let solve = |expected| {
        let code = format!(r#"assert_eq!(ladder_length("a", "b", vec!["b"]), {expected});"#);
        Directory::new().ladder(&format!("solve '{code}'")).exits(0)
    };
    let right = solve(2);
    assert_eq!((right.out.as_str(), right.err.as_str()), ("2\na -> b\n", ""));
    solve(7).says("the paste says 7, but the right answer is 2");
}

#[test]
fn bad_input_is_refused() {
    let directory = Directory::new().with("empty", "").with("long", "cold\nwarm");
    directory.ladder("solve hit cog --words long").exits(2).says("no word made of 3 letters");
    directory.ladder("solve hit").exits(2).says("the end word");
    directory.ladder("solve hit cogs").exits(2).says("`cogs` has 4 letters");
    directory.ladder("solve hit cog h0t").exits(2).says("a-z");
    directory.ladder("solve hit hit hit").exits(2).says("same word");
    directory.ladder("solve hit cog --words gone").exits(2).says("gone: cannot read it");
    directory
        .ladder("solve hit cog --words empty")
        .exits(2)
        .says("empty:1: the word list is empty");
}

#[test]
fn each_question_has_its_answer() {
    let solve = |arguments: &str| Directory::new().ladder(&format!("solve {arguments}")).exits(0);
    let input = r#"aa bb '["ba","bb","ab"]'"#;
    assert_eq!(solve("aa bb ab bb --question one").out, "aa -> ab -> bb\n");
    assert_eq!(
        solve(&format!("{input} --question all")).out,
        "2\naa -> ab -> bb\naa -> ba -> bb\n"
    );
    assert_eq!(solve("aa bb --question all").out, "0\nno ladder: `bb` is not in the word list\n");
    let all = solve(&format!("{input} --question all --json")).json();
    assert_eq!(all["ladders"], json!([["aa", "ab", "bb"], ["aa", "ba", "bb"]]));
    assert_eq!(json!([all["count"], all["length"], all["truncated"]]), json!([2, 3, false]));
}

/// `solve --question all` on a row of diamonds, each of which doubles the count.
fn solve_diamonds(diamonds: usize, flags: &str) -> crate::support::Output {
    let mut words = vec!["a".repeat(20)];
    for diamond in 0..diamonds {
        let (from, position) = (words[words.len() - 1].clone(), 2 * diamond % 20);
        let letter = ALPHABET[1 + diamond / 10];
        let left = with_letter(&from, position, letter);
        let both = with_letter(&left, position + 1, letter);
        words.extend([left, with_letter(&from, position + 1, letter), both]);
    }
    let ends = format!("{} {}", words[0], words[words.len() - 1]);
    let directory = Directory::new().with("words", words.join("\n"));
    directory.ladder(&format!("solve {ends} --words words --question all {flags}")).exits(0)
}

#[test]
fn many_ladders_are_counted_and_the_listing_says_where_it_stops() {
    let text = solve_diamonds(100, "").out;
    assert!(text.starts_with(&format!("{}\n", 1u128 << 100)), "{text}");
    assert!(text.ends_with("\nstopped after the first 100\n") && text.lines().count() == 102);
    solve_diamonds(100, "--json")
        .prints(&format!(r#""truncated":true,"count_is_exact":true,"count":{}}}"#, 1u128 << 100))
        .says("stopped after the first 497");
    solve_diamonds(130, "").prints(&format!("at least {}\n", u128::MAX));
    assert_eq!(solve_diamonds(130, "--json").json()["count_is_exact"], false);
}
