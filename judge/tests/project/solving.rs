//! `ladder solve`.

use serde_json::json;

use crate::support::Folder;

#[test]
fn the_length_stands_alone_above_the_ladder() {
    assert_eq!(
        Folder::new().ladder("solve hit cog hot dot dog cog").exits(0).out,
        "5\nhit -> hot -> dot -> dog -> cog\n"
    );
    assert_eq!(
        Folder::new().ladder("solve hit cog hot dot dog").exits(0).out,
        "0\nno ladder: `cog` is not in the word list\n"
    );
}

#[test]
fn json_under_both_rules() {
    let solve = |arguments: &str| {
        Folder::new().ladder(&format!("solve --json {arguments}")).exits(0).json()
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
        Folder::new()
            .with("words", words)
            .ladder("solve aa bb --words words")
            .exits(0)
            .prints("3\naa -> ab -> bb\n");
    }
}

#[test]
fn bad_input_is_refused() {
    let folder = Folder::new().with("empty", "");
    folder.ladder("solve hit cogs").exits(2).says("`cogs` has 4 letters");
    folder.ladder("solve hit cog h0t").exits(2).says("a-z");
    folder.ladder("solve hit hit hit").exits(2).says("same word");
    folder.ladder("solve hit cog --words gone").exits(2).says("gone: cannot read it");
    folder.ladder("solve hit cog --words empty").exits(2).says("empty:1: the word list is empty");
}
