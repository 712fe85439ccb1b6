//! Rust: the user's file becomes a module of the driver.

mod adapt;

use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::time::Duration;

use super::{Built, Language, Source};
use crate::runner::cache::Key;
use crate::runner::os::Launch;
use crate::runner::toolchain::{Tool, write_files};
use crate::runner::{Halt, Workshop};

const DRIVER: &str = include_str!("../../drivers/driver.rs");
const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: "LADDER_RUSTC",
    what_to_install: "Rust from https://rustup.rs",
};
/// Link-time optimisation adds half to the time to compile, and does little for one small file.
const FLAGS: &str = "-Copt-level=2 -Coverflow-checks=on -Clto=off -Ccodegen-units=4 \
                     -Cstrip=symbols --cap-lints=allow --color=never";

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    time_limit: Duration::from_secs(2),
    warm_up: Duration::ZERO,
    starter: include_str!("../../starters/starter.rs"),
    comment: "//",
    tools: &[RUSTC],
    source_name: "ladder_solution.rs",
    prelude_lines: 0,
    runtime_memory: 0,
    adapt: adapt::adapt,
    build,
};

fn build(source: &Source, workshop: &Workshop) -> Result<Built, Halt> {
    let call = source.call.as_deref().unwrap_or(adapt::NO_CALL);
    let executable = format!("solution{EXE_SUFFIX}");
    let key = Key::of(&[&RUSTC.identity(workshop, "-vV")?, FLAGS, DRIVER, call, &source.text]);
    let entry = workshop.cache.get_or_build(&key, |folder| {
        write_files(
            folder,
            &[("driver.rs", DRIVER), ("ladder_call.rs", call), (RUST.source_name, &source.text)],
        )?;
        let compile = |edition| {
            let mut rustc = Command::new(RUSTC.find()?);
            workshop.compile(
                rustc.args(FLAGS.split(' ')).args([edition, "driver.rs", "-o", &executable]),
                folder,
            )
        };
        // Solutions have been written for both editions, and each refuses some of the other's code.
        let older = match compile("--edition=2021") {
            Err(Halt::CompileError(older)) if older.contains(RUST.source_name) => older,
            built => return built,
        };
        match compile("--edition=2024") {
            // The edition that the author meant is the one with less to complain of.
            Err(Halt::CompileError(newer))
                if newer.len() > older.len() || !newer.contains(RUST.source_name) =>
            {
                Err(Halt::CompileError(older))
            }
            built => built,
        }
    })?;
    let program = entry.path.join(executable);
    Ok(Built {
        launch: Box::new(move |_| Launch::of(program.clone())),
        locate: None,
        _in_use: vec![entry],
    })
}
