//! The user's code is never easier to read than the file that it came from.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::{Directory, eventually, rust_with};

fn mode(directory: &Directory, path: &str) -> u32 {
    fs::metadata(directory.path(path)).unwrap().permissions().mode() & 0o777
}

fn set_mode(directory: &Directory, path: &str, mode: u32) {
    fs::set_permissions(directory.path(path), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_backup_and_a_replaced_file_keep_the_mode() {
    for old_mode in [0o600, 0o640, 0o755] {
        let directory = Directory::new().with("my.rs", "secret");
        set_mode(&directory, "my.rs", old_mode);
        directory.ladder("new my.rs --force").exits(0);
        directory.write("my.rs", "edited");
        directory.ladder("new my.rs --force").exits(0);
        assert_eq!(directory.read("my.rs.bak"), "secret");
        for file in ["my.rs", "my.rs.bak", "my.rs.bak.2"] {
            assert_eq!(mode(&directory, file), old_mode, "{file}");
        }
    }
}

#[test]
fn the_cache_and_the_history_become_private_even_if_they_exist() {
    let directory = Directory::new().with("cache/builds/old", "").with("data/attempts/old", "");
    directory.write("data/history.jsonl", "");
    let kept = ["cache/builds", "data/attempts", "data/history.jsonl"];
    for path in kept.iter().chain(&["cache"]) {
        set_mode(&directory, path, 0o755);
    }
    let ladder = |arguments| {
        let call = directory.ladder(arguments).env("LADDER_CACHE_DIR", directory.path("cache"));
        call.env("LADDER_DATA_DIR", directory.path("data"))
    };
    ladder("new my.rs").exits(0);
    directory.write("my.rs", rust_with(""));
    ladder("judge my.rs").exits(0);
    assert_eq!(kept.map(|path| mode(&directory, path)), [0o700; 3]);
    assert_eq!(mode(&directory, "cache"), 0o755);
}

#[test]
fn an_interrupt_leaves_no_temporary_file_beside_the_solution() {
    // Backing up a large file is slow enough to be interrupted.
    let directory = Directory::new().with("mine/my.rs", vec![b' '; 64 << 20]);
    let mut new = directory.ladder("new mine/my.rs --force").start();
    eventually("the backup starts", || directory.names_in("mine").len() > 1);
    new.signal("INT");
    new.child.wait().unwrap();
    assert_eq!(directory.names_in("mine"), ["my.rs", "my.rs.bak"]);
}
