//! Starts the JVM, or `jdb`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use runner::build::{Builder, Runner, write_files};
use runner::process::os::Launch;
use runner::process::{Limits, RunError};

use super::jdk::Jdk;

/// The serial collector keeps memory, and CPU time on other cores, low and steady.
const RUN_FLAGS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8";
const DRIVER_CLASS: &str = "LadderDriver";

pub struct Classes {
    pub jdk: Jdk,
    pub class_path: OsString,
    /// In the form that reflection uses. `%d` stands for a copy's number.
    pub class: String,
    pub method: String,
    /// Where the debugger stops.
    pub stop_class: String,
    pub stop_line: usize,
    /// The user's file, which the debugger lists.
    pub file_name: String,
    pub text: String,
}

impl Runner for Classes {
    fn launch(&self, limits: &Limits) -> Launch {
        let heap = (limits.memory >> 20).max(16);
        // A small young generation leaves nearly all of the limit for what the solution keeps.
        let young = (heap / 16).clamp(2, 32);
        let flags = format!("{RUN_FLAGS} -Xms{heap}m -Xmx{heap}m -Xmn{young}m -cp");
        let mut arguments: Vec<OsString> = flags.split(' ').map(OsString::from).collect();
        arguments.push(self.class_path.clone());
        if self.jdk.has_previews {
            arguments.push("--enable-preview".into());
        }
        arguments.extend([DRIVER_CLASS, &self.class, &self.method].map(OsString::from));
        // The JVM enforces the limit on its heap, and needs room of its own beside that.
        Launch { own_memory: 256 << 20, ..self.jdk.jvm.launch(arguments) }
    }

    fn debugger(&self, scratch: &Path, builder: &Builder) -> Result<Command, RunError> {
        // jdb runs the commands in `jdb.ini`, and lists source from the package's directory.
        let (class, line) = (&self.stop_class, self.stop_line);
        write_files(scratch, &[("jdb.ini", &format!("stop at {class}:{line}\nrun\n"))])?;
        let package = scratch.join(class.rsplit_once('.').unwrap_or_default().0.replace('.', "/"));
        fs::create_dir_all(&package).map_err(RunError::cannot("write the debugger's files"))?;
        write_files(&package, &[(&self.file_name, &self.text)])?;

        let mut jdb = self.jdk.debugger(builder)?.command();
        jdb.current_dir(scratch).env("CLASSPATH", &self.class_path);
        if self.jdk.has_previews {
            jdb.arg("-R--enable-preview");
        }
        jdb.args([
            "-J-Duser.language=en",
            "-sourcepath",
            ".",
            DRIVER_CLASS,
            &self.class,
            &self.method,
        ]);
        Ok(jdb)
    }
}
