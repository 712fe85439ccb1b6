//! The JSON Schema has the judge's keys, and is no case. `samples/schema.rs` puts it to a validator.

use std::collections::BTreeSet;
use std::fs;

use problem::case::{Key, Suite};
use serde_json::Value;

use crate::support::{CLASSIC, Directory, in_checkout};

fn schema_text() -> String {
    fs::read_to_string(in_checkout("cases/case.schema.json")).unwrap()
}

#[test]
fn it_has_the_keys_that_the_judge_has() {
    let schema: Value = schema_text().parse().unwrap();
    let properties = schema["definitions"]["case"]["properties"].as_object().unwrap();
    let keys = Key::ALL.into_iter().chain([Key::Merge]);
    assert_eq!(
        BTreeSet::from_iter(properties.keys().map(String::as_str)),
        BTreeSet::from_iter(keys.flat_map(|key| key.spellings().iter().copied()))
    );
}

#[test]
fn it_is_not_taken_for_a_case() {
    let case = format!("# yaml-language-server: $schema=case.schema.json\n{CLASSIC}");
    let directory =
        Directory::new().with("cases/case.schema.json", schema_text()).with("cases/a.yaml", case);
    assert_eq!(directory.ladder("check").exits(0).prints("1 good case.").err, "");
    let suite = Suite::built_in_and(&[], &directory.path("cases"));
    assert_eq!((suite.entries.len(), suite.notes.len()), (1, 0));
}
