//! The JDK's tools, and the driver that they compiled.

use std::fs;
use std::process::Command;
use std::sync::Arc;

use runner::build::cache::CachedBuild;
use runner::build::{Builder, Install, Installed, Tool, ToolVersion, write_files};
use runner::process::RunError;

/// `-fullversion` answers without starting a JVM, so it is cheap enough to ask at every verdict.
/// macOS's stubs fail at it when there is no JDK behind them.
pub const JVM: Tool = Tool {
    names: &["java"],
    variable: "LADDER_JAVA",
    version_arguments: &["-fullversion"],
    oldest: Some(("version \"", ToolVersion::major(11))),
    description: "a JDK, version 11 or later",
    install: Install {
        linux: "`apt install default-jdk`",
        macos: "`brew install --cask temurin`",
        windows: "`winget install EclipseAdoptium.Temurin.21.JDK`",
    },
    environment: &[
        // On Linux, Java can open a path with letters beyond ASCII only in a UTF-8 locale.
        ("LC_ALL", if cfg!(target_os = "linux") { Some("C.UTF-8") } else { None }),
        // These add options that may clash with ours, and make every tool say so.
        ("JAVA_TOOL_OPTIONS", None),
        ("_JAVA_OPTIONS", None),
        ("JDK_JAVA_OPTIONS", None),
        ("JDK_JAVAC_OPTIONS", None),
    ],
};
pub const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: "LADDER_JAVAC",
    version_arguments: &["-J-fullversion"],
    ..JVM
};
const JDB: Tool = Tool { names: &["jdb"], variable: "LADDER_JDB", ..JAVAC };

pub const LEETCODES_VERSION: u32 = 21;
const DRIVER: [(&str, &str); 7] = [
    ("LadderDriver.java", include_str!("LadderDriver.java")),
    ("LadderHeap.java", include_str!("LadderHeap.java")),
    ("LadderMethod.java", include_str!("LadderMethod.java")),
    ("LadderShow.java", include_str!("LadderShow.java")),
    ("LadderSteps.java", include_str!("LadderSteps.java")),
    ("LadderValue.java", include_str!("LadderValue.java")),
    ("Pair.java", include_str!("Pair.java")),
];
/// Inline concatenation spares the first call the cost of linking it.
const COMPILE_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
    -J-Duser.language=en -g -encoding UTF-8 -proc:none -nowarn -XDsuppressNotes \
    -XDstringConcat=inline -d .";

#[derive(Clone)]
pub struct Jdk {
    pub jvm: Installed,
    /// The older of the two tools' versions.
    pub version: u32,
    /// LeetCode turns on its version's previews, and only both tools of that very version have them.
    pub has_previews: bool,
    /// Its name changes with either tool, even behind one launcher.
    pub driver: Arc<CachedBuild>,
    javac: Installed,
}

impl Jdk {
    pub fn find(builder: &Builder) -> Result<Self, RunError> {
        let (javac, jvm) = (JAVAC.find(builder)?, JVM.find(builder)?);
        let version = javac.version.major.min(jvm.version.major);
        let sources = DRIVER.map(|(_, text)| text).concat();
        let key = [&javac.identity(), &jvm.identity(), COMPILE_FLAGS, &sources];
        let driver = builder.cache.get_or_build(&key, |directory| {
            write_files(directory, &DRIVER)?;
            let mut command = compile_for(version, &javac);
            JAVAC.build_own_code(command.args(DRIVER.map(|(name, _)| name)), directory, builder)
        })?;
        let has_previews =
            [&javac, &jvm].iter().all(|tool| tool.version.major == LEETCODES_VERSION);
        Ok(Self { jvm, version, has_previews, driver: Arc::new(driver), javac })
    }

    pub fn javac(&self) -> Command {
        let mut command = compile_for(self.version, &self.javac);
        if self.has_previews {
            command.args(["--enable-preview", "-source", &self.version.to_string()]);
        }
        command
    }

    /// jdb starts its own JDK's `java`, so it is taken from beside `javac` where it can be.
    pub fn debugger(&self, builder: &Builder) -> Result<Installed, RunError> {
        let name = format!("jdb{}", std::env::consts::EXE_SUFFIX);
        let beside = fs::canonicalize(&self.javac.path).map(|javac| javac.with_file_name(name));
        if let Some(path) = beside.ok().filter(|path| path.is_file() && JDB.chosen().is_none()) {
            return Ok(Installed { path, ..self.javac.clone() });
        }
        JDB.find(builder)
    }
}

fn compile_for(version: u32, javac: &Installed) -> Command {
    let mut command = javac.command();
    command.args(COMPILE_FLAGS.split_whitespace());
    // An older `java` could not load what a newer `javac` writes by default.
    if version < javac.version.major {
        command.args(["--release", &version.to_string()]);
    }
    command
}
