//! The build cache, and toolchains that misbehave.

use std::{fs, thread};

use crate::support::{CLASSIC, Call, Directory, rust_with};

fn directory() -> Directory {
    Directory::new().with("my.rs", rust_with("")).with("a.yaml", CLASSIC)
}

fn judge(directory: &Directory, arguments: &str) -> Call {
    directory
        .ladder(&format!("judge --cases a.yaml {arguments}"))
        .env("LADDER_CACHE_DIR", directory.path("cache"))
}

#[test]
fn judges_share_one_cache_and_a_damaged_entry_is_rebuilt() {
    let directory = directory();
    thread::scope(|scope| {
        (0..3).for_each(|_| drop(scope.spawn(|| judge(&directory, "my.rs").exits(0))))
    });
    let [entry] = &directory.names_in("cache/builds")[..] else { panic!("one entry is expected") };
    let executable =
        directory.path(&format!("cache/builds/{entry}/solution{}", std::env::consts::EXE_SUFFIX));
    let zeros = vec![0; fs::read(&executable).unwrap().len()];
    for damaged in [Vec::new(), zeros] {
        fs::write(&executable, damaged).unwrap();
        judge(&directory, "my.rs").exits(0);
    }
}

#[test]
fn clearing_the_cache_during_a_run_changes_no_report() {
    let directory = directory();
    let (once, cache) = (directory.path("once"), directory.path("cache"));
    let prelude = format!(
        "if std::fs::create_dir({once:?}).is_ok() {{ let _ = std::fs::remove_dir_all({cache:?}); }}
        if word_list.len() > 2 {{ return 1; }}"
    );
    directory.write("my.rs", rust_with(&prelude));
    let [cleared, kept] = [(); 2].map(|()| judge(&directory, "my.rs").exits(1).out);
    assert!(once.exists() && kept.starts_with("Wrong Answer"), "{kept}");
    assert_eq!(cleared, kept);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs leave to mount a disk, which CI has"]
fn a_cache_that_is_full_or_noexec_is_replaced_or_named() {
    for (options, cause) in [("size=64k", "is full"), ("noexec", "`noexec`")] {
        let directory = directory().with("disk/file", "");
        let judge_with = |temporary: &str| {
            let script = format!(
                "mount -t tmpfs -o {options} none disk && TMPDIR={temporary} exec \"$0\" judge my.rs --cases a.yaml"
            );
            let mut call = directory.call("unshare".as_ref(), "--map-root-user --mount sh -c");
            call.command.arg(script).arg(crate::support::ladder_program());
            call.env("LADDER_CACHE_DIR", directory.path("disk"))
        };
        judge_with("$PWD").exits(0);
        judge_with("$PWD/disk").exits(2).says(cause);
    }
}

#[test]
fn old_entries_are_evicted_unless_in_use_and_other_files_are_left() {
    let directory = directory().with("cache/builds/notes/manifest", "mine");
    let name = |number: usize| format!("{number:032x}");
    for number in 0..220 {
        directory.write(&format!("cache/builds/{}/manifest", name(number)), "");
    }
    let manifest = |number| {
        fs::File::options()
            .write(true)
            .open(directory.path(&format!("cache/builds/{}/manifest", name(number))))
            .unwrap()
    };
    (0..2).for_each(|number| manifest(number).set_modified(std::time::UNIX_EPOCH).unwrap());
    let in_use = manifest(0);
    in_use.lock_shared().unwrap();

    judge(&directory, "my.rs").exits(0);
    let left = directory.names_in("cache/builds");
    assert!(left.contains(&name(0)) && !left.contains(&name(1)) && left.contains(&"notes".into()));
    assert_eq!(left.len(), 200 + 2);
}

#[test]
fn a_cache_that_cannot_be_written_does_not_stop_the_judge() {
    judge(&directory().with("cache", "a file is in the way"), "my.rs").exits(0);
}

#[cfg(unix)]
mod with_scripts_for_compilers {
    use super::*;

    /// Written by a child, since a script that this process has open cannot be run.
    fn compiler(directory: &Directory, script: &str) -> std::path::PathBuf {
        directory
            .write("draft", format!("#!/bin/sh\n[ \"$1\" = -vV ] && exec rustc -vV\n{script}\n"));
        directory.call("install".as_ref(), "draft compiler").exits(0);
        directory.path("compiler")
    }

    #[test]
    fn tools_share_a_temporary_directory_from_which_old_files_are_removed() {
        let directory = directory();
        let files = ["left-behind", "recent", "xcrun_db"];
        for name in files {
            let path = format!("cache/temporary-files-of-tools/{name}");
            directory.write(&path, "");
            if name != "recent" {
                let file = fs::File::open(directory.path(&path)).unwrap();
                file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
            }
        }
        let script = "test -e \"$TMPDIR/xcrun_db\" && exec rustc \"$@\"";
        let run =
            directory.ladder("run my.rs a b b").env("LADDER_CACHE_DIR", directory.path("cache"));
        run.env("LADDER_RUSTC", compiler(&directory, script)).exits(0);
        assert_eq!(directory.names_in("cache/temporary-files-of-tools"), files[1..]);
    }

    #[test]
    #[ignore = "slow"]
    fn builds_are_keyed_by_content_and_toolchain_but_not_by_name() {
        let directory =
            directory().with("copy.rs", rust_with("")).with("other.rs", rust_with("// edited"));
        let script = format!("echo >> {:?}; exec rustc \"$@\"", directory.path("log"));
        let builds_after = |file, compiler: &std::path::Path| {
            judge(&directory, file).env("LADDER_RUSTC", compiler).exits(0);
            directory.read("log").len()
        };
        let counting = compiler(&directory, &script);
        assert_eq!(
            ["my.rs", "my.rs", "copy.rs", "other.rs"].map(|file| builds_after(file, &counting)),
            [1, 1, 1, 2]
        );
        assert_eq!(
            builds_after("my.rs", &compiler(&directory, &format!("{script} # upgraded"))),
            3
        );
    }

    #[test]
    fn a_broken_toolchain_is_no_compile_error() {
        let directory = directory().with("my.py", "class Solution: pass");
        let broken = compiler(&directory, "echo 'linker not found' >&2; exit 1");
        judge(&directory, "my.rs")
            .env("LADDER_RUSTC", &broken)
            .exits(2)
            .says("linker not found")
            .says("Install");
        judge(&directory, "my.py").env("LADDER_PYTHON", &broken).exits(2).says("Install");
        judge(&directory, "my.rs")
            .env("LADDER_RUSTC", "no-such-rustc")
            .exits(2)
            .says("LADDER_RUSTC");
    }

    /// The compiler stands in for a slow machine: each call of any solution takes 2.1 s of CPU time.
    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "slow"]
    fn a_slow_machine_raises_the_default_time_limit_and_no_other() {
        let spin = r#"while std::fs::read_to_string("/proc/thread-self/schedstat").unwrap().split(" ").next().unwrap().parse::<u64>().unwrap() < 2_100_000_000 {}"#;
        let script =
            format!("sed -i 's|-> i32 {{|& {spin}|' ladder_solution.rs; exec rustc \"$@\"");
        let directory = directory();
        let slow = compiler(&directory, &script);
        let judge = |flags: &str| {
            let call = directory.ladder(&format!("judge my.rs --cases large/chain {flags}"));
            call.env("LADDER_CACHE_DIR", directory.path("cache")).env("LADDER_RUSTC", &slow)
        };
        judge("").exits(0).prints("(limit 18 s)");
        judge("--time-limit 2").exits(1).prints("Time Limit Exceeded");
    }

    #[test]
    fn compiling_has_a_time_limit() {
        let directory = directory().with("my.rs", rust_with("// endless"));
        let slow = compiler(
            &directory,
            "grep -q endless ladder_solution.rs && sleep 300; exec rustc \"$@\"",
        );
        judge(&directory, "my.rs --compile-limit 0.2")
            .env("LADDER_RUSTC", slow)
            .exits(1)
            .prints("Compile Error")
            .prints("time limit");
    }
}
