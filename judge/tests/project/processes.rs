//! No process outlives the judge.

use crate::support::{
    CLASSIC, Directory, assert_all_die, eventually, family_in, rust_with, spinning_family, state_of,
};

fn directory() -> Directory {
    let directory = Directory::new().with("a.yaml", CLASSIC);
    directory.write("my.rs", spinning_family(&directory.path("ids")));
    directory
}

#[test]
fn after_a_time_limit() {
    let directory = directory();
    directory
        .ladder("judge my.rs --cases a.yaml --time-limit 0.3")
        .exits(1)
        .prints("Time Limit Exceeded");
    assert_all_die(&family_in(&directory.path("ids")));
}

#[test]
#[ignore = "slow"]
fn after_the_judge_is_interrupted_or_killed() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let directory = directory();
        let mut judge = directory
            .ladder("judge my.rs --cases a.yaml --time-limit 300")
            .env("TMPDIR", directory.path(""))
            .start();
        let family = family_in(&directory.path("ids"));
        judge.signal(signal);
        assert!(!judge.child.wait().unwrap().success());
        assert_all_die(&family);
        if signal != "KILL" {
            assert_eq!(directory.names_in(""), ["a.yaml", "ids", "my.rs"], "{signal}");
        }
    }
}

#[test]
fn a_solution_is_suspended_and_resumed_with_the_judge() {
    let directory = directory();
    let judge = directory
        .ladder("judge my.rs --cases a.yaml --time-limit 300")
        .env("TMPDIR", directory.path(""))
        .start();
    let family = family_in(&directory.path("ids"));
    let is_stopped = |id: &str| state_of(id) == Some(b'T');
    judge.signal("TSTP");
    eventually("both stop", || is_stopped(&family[0]) && is_stopped(&judge.child.id().to_string()));
    judge.signal("CONT");
    eventually("the solution goes on", || !is_stopped(&family[0]));
    drop(judge);
    assert_all_die(&family);
}

#[test]
#[cfg(target_os = "linux")]
fn after_accepted_even_if_a_child_left_its_group() {
    let directory = Directory::new().with("a.yaml", CLASSIC);
    let ids = directory.path("ids");
    let escape = format!(
        r#"let child = std::os::unix::process::CommandExt::process_group(std::process::Command::new("sleep").arg("300"), 0).spawn().unwrap();
        std::fs::write({ids:?}, format!("{{}}\n", child.id())).unwrap();"#
    );
    directory.write("my.rs", rust_with(&escape));
    directory.ladder("judge my.rs --cases a.yaml").exits(0);
    assert_all_die(&family_in(&ids));
}

#[test]
fn a_solutions_files_do_not_land_beside_the_users() {
    let directory = Directory::new()
        .with("a.yaml", CLASSIC)
        .with("my.rs", rust_with(r#"std::fs::write("display_runtime.txt", "0").unwrap();"#));
    directory.ladder("judge my.rs --cases a.yaml").exits(0);
    assert_eq!(directory.names_in(""), ["a.yaml", "my.rs"]);
}
