//! A second fence around a mutant, behind the screen. A kernel enforces as much of it as it knows,
//! which may be nothing. No version can stop a change of a file's mode, owner, dates or attributes.

use std::path::Path;
use std::{io, panic, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

const NEWEST: ABI = ABI::V9;

/// What `start` starts may write only in `directory`, use no TCP, and signal only its own processes.
/// Landlock confines a thread for good, so `start` gets a thread of its own.
pub fn confined<T: Send>(
    directory: &Path,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let confine_and_start = || {
        confine_thread(directory).map_err(io::Error::other)?;
        start()
    };
    let ended = thread::scope(|scope| scope.spawn(confine_and_start).join());
    ended.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn confine_thread(directory: &Path) -> Result<(), RulesetError> {
    let writing = AccessFs::from_write(NEWEST);
    Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::AbstractUnixSocket | Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([directory, Path::new("/dev/null")], writing))?
        .restrict_self()
        .map(drop)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::net::{Ipv4Addr, TcpListener, TcpStream};
    use std::process::{Command, Stdio};

    use landlock::{CompatLevel, Compatible};
    use tempfile::TempDir;

    use super::*;

    fn strict() -> Ruleset {
        Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
    }

    #[test]
    fn each_way_out_is_shut_exactly_if_the_kernel_can_shut_it() {
        let (own, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        // It ends when its input closes.
        let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let probe = format!("kill -0 {}", bystander.id());
        let attempts = || {
            fs::write(own.path().join("scratch"), "")?;
            let signal = Command::new("sh").args(["-c", &probe]).output()?;
            Ok([
                fs::write(other.path().join("notes"), "").is_err(),
                TcpStream::connect(server.local_addr()?).is_err(),
                !signal.status.success(),
            ])
        };
        let supported = [
            strict().handle_access(AccessFs::WriteFile).is_ok(),
            strict().handle_access(AccessNet::ConnectTcp).is_ok(),
            strict().scope(Scope::Signal).is_ok(),
        ];
        assert_eq!(attempts().unwrap(), [false; 3]);
        assert_eq!(confined(own.path(), attempts).unwrap(), supported);
        bystander.wait().unwrap();
    }
}
