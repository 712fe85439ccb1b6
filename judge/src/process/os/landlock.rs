//! Keeps a process, and all that it starts, from writing outside one folder. Only Linux can.

use std::path::Path;
use std::{io, panic, thread};

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

/// Linux 6.2 brought the third version, the first that can stop a file from being emptied.
const NEEDED: ABI = ABI::V3;
/// Later versions also keep a process from asking a local server to act for it.
const WANTED: ABI = ABI::V9;

pub fn can_confine() -> bool {
    rules().is_ok()
}

/// Landlock confines a thread for good, so `start` gets a thread of its own.
pub fn confined<T: Send>(
    folder: &Path,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let confine_and_start = || {
        let writable = [folder, Path::new("/dev/null")];
        rules()
            .and_then(|rules| {
                rules.add_rules(path_beneath_rules(writable, AccessFs::from_write(WANTED)))
            })
            .and_then(RulesetCreated::restrict_self)
            .map_err(io::Error::other)?;
        start()
    };
    let ended = thread::scope(|scope| scope.spawn(confine_and_start).join());
    ended.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn rules() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(NEEDED))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_write(WANTED))?
        .scope(Scope::AbstractUnixSocket)?
        .create()
}
