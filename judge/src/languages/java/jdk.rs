//! The JDK's tools.

use std::path::PathBuf;
use std::process::Command;

use crate::build::Builder;
use crate::build::toolchain::{Install, Tool};
use crate::process::RunError;

/// `-fullversion` answers without starting a JVM, so it is cheap enough to ask at every verdict.
/// macOS's stubs fail at it when there is no JDK behind them.
pub const JVM: Tool = Tool {
    names: &["java"],
    variable: "LADDER_JAVA",
    version_arguments: &["-fullversion"],
    is_recent: |printed| version_in(printed) >= 11,
    description: "a JDK, version 11 or later",
    install: Install {
        linux: "`apt install default-jdk`",
        macos: "`brew install --cask temurin`",
        windows: "`winget install EclipseAdoptium.Temurin.21.JDK`",
    },
};
pub const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: "LADDER_JAVAC",
    version_arguments: &["-J-fullversion"],
    ..JVM
};
pub const JDB: Tool = Tool { names: &["jdb"], variable: "LADDER_JDB", ..JAVAC };

/// On Linux, Java can open a path with letters beyond ASCII only in a UTF-8 locale.
pub const ENVIRONMENT: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };
/// Inline concatenation spares the first call the cost of linking it.
const COMPILE_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
    -J-Duser.language=en -g -encoding UTF-8 -proc:none -nowarn -XDsuppressNotes \
    -XDstringConcat=inline -d .";

pub struct Jdk {
    pub jvm: PathBuf,
    /// Changes with either tool, even behind one launcher.
    pub identity: String,
    /// The older of the two tools' versions.
    pub version: u32,
    javac: PathBuf,
    javac_version: u32,
}

impl Jdk {
    pub fn find(builder: &Builder) -> Result<Self, RunError> {
        let (javac, jvm) = (JAVAC.find(builder)?, JVM.find(builder)?);
        let javac_version = version_in(&javac.version);
        Ok(Self {
            identity: [&javac.identity(), &jvm.identity(), COMPILE_FLAGS].concat(),
            version: javac_version.min(version_in(&jvm.version)),
            jvm: jvm.path,
            javac: javac.path,
            javac_version,
        })
    }

    pub fn javac(&self) -> Command {
        let mut command = Command::new(&self.javac);
        command.args(COMPILE_FLAGS.split_whitespace()).envs(ENVIRONMENT.iter().copied());
        // An older `java` could not load what a newer `javac` writes by default.
        if self.version < self.javac_version {
            command.args(["--release", &self.version.to_string()]);
        }
        command
    }
}

/// 17 for `openjdk full version "17.0.15+6"`, and 1 for Java 8, which calls itself 1.8.
fn version_in(printed: &str) -> u32 {
    let quoted = printed.split_once("version \"").unwrap_or_default().1;
    quoted.split(|c: char| !c.is_ascii_digit()).next().and_then(|n| n.parse().ok()).unwrap_or(0)
}
