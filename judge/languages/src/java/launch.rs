//! Starts the JVM, or `jdb`.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use runner::build::{Builder, Runner, Source, write_files};
use runner::process::os::Launch;
use runner::process::{CrashCause, CrashReport, Limits, Prints, RunError};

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

    fn debug(
        &self,
        arguments: &[OsString],
        scratch: &Path,

        builder: &Builder,
    ) -> Result<(), RunError> {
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
        // jdb splits its arguments again, so they must be free of the spaces in a full path.
        for argument in arguments.iter().map(Path::new) {
            jdb.arg::<&OsStr>(argument.strip_prefix(scratch).unwrap_or(argument).as_ref());
        }
        run_from_breakpoint(&mut jdb).map_err(RunError::cannot("run the debugger"))
    }

    fn read_crash(
        &self,
        mut report: CrashReport,
        _: &mut Prints,
        _: &Source,
    ) -> Option<CrashReport> {
        if report.error.starts_with("java.util.ConcurrentModificationException") {
            report.cause = Some(CrashCause::ChangedWhileIterating);
        }
        Some(report)
    }
}

/// jdb's account of its own start is shown only if it never reaches the solution.
fn run_from_breakpoint(jdb: &mut Command) -> io::Result<()> {
    let mut child = jdb.stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
    let mut start = Vec::new();
    while output.read_until(b'\n', &mut start)? > 0 {
        let said = String::from_utf8_lossy(&start);
        if let Some(at) = said.find("Breakpoint hit") {
            start = said[at..].into();
            break;
        } else if said.contains("Exception occurred") || said.contains("Unable to set") {
            break;
        }
    }
    let mut screen = io::stdout();
    screen.write_all(&start)?;
    // A prompt ends in no line break, so each piece is passed on as it comes.
    while let piece @ [_, ..] = output.fill_buf()? {
        let length = piece.len();
        screen.write_all(piece).and_then(|()| screen.flush())?;
        output.consume(length);
    }
    child.wait().map(drop)
}
