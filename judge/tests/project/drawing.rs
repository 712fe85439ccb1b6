//! `ladder solve --draw` and `--dot`.

use problem::{Input, shapes};

use crate::support::Directory;

fn solve(input: &Input, flag: &str, columns: usize) -> String {
    let directory = Directory::new().with("words", input.words.join("\n"));
    let call =
        directory.ladder(&format!("solve {} {} --words words {flag}", input.begin, input.end));
    call.env("COLUMNS", columns.to_string()).exits(0).out
}

#[test]
fn a_ladder_is_marked_among_its_levels() {
    let expected = "\
5
level │ ladder  also reached
    1 │ hit
    2 │ h[o]t
    3 │ [d]ot   lot
    4 │ do[g]   log
    5 │ [c]og
";
    assert_eq!(solve(&Input::of("hit", "cog", "hot dot dog lot log cog"), "--draw", 80), expected);
}

#[test]
fn a_search_that_runs_out_shows_where() {
    let expected = "\
0
no ladder: no listed word is one letter from `cog`
level │ words reached
    1 │ hit
    2 │ hot
    3 │ dot
      × the search ends here, without `cog`
        never reached: cog zip
";
    assert_eq!(solve(&Input::of("hit", "cog", "hot zip dot cog"), "--draw", 80), expected);
}

#[test]
fn large_searches_are_summarised_to_fit() {
    for shape in &shapes::SHAPES {
        let input = (shape.build)(5_000);
        for columns in [24, 40, 80] {
            let picture = solve(&input, "--draw", columns);
            assert!(
                picture.lines().count() < 45 && (picture.contains('+') || picture.contains("more")),
                "{picture}"
            );
            assert!(picture.lines().all(|line| line.chars().count() <= columns), "{picture}");
        }
        assert!(solve(&input, "--dot", 80).lines().count() < 1_500);
    }
}

#[test]
fn dot_quotes_words_that_are_its_keywords() {
    let dot = solve(&Input::of("node", "nude", "nude edge"), "--dot", 80);
    assert!(dot.starts_with("digraph") && dot.contains(r#""node" -> "nude" [color="#), "{dot}");
    assert!(dot.contains("n<b><u>u</u></b>de"), "{dot}");
}
