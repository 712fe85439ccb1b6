//! Finds the compiler and what it can do, and builds the parts that every solution shares.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use crate::build::cache::{Entry, Key};
use crate::build::toolchain::{Install, Tool, write_files};
use crate::build::{Builder, Mode};
use crate::process::RunError;

pub const COMPILER: Tool = Tool {
    names: &["c++", "g++", "clang++"],
    variable: "LADDER_CXX",
    version_arguments: &["--version"],
    // The driver needs POSIX threads, which a clang made for Visual Studio lacks.
    is_recent: |version| !version.contains("windows-msvc"),
    description: "g++ 10 or clang++ 13, or later",
    install: Install {
        linux: "`apt install g++`",
        macos: "`xcode-select --install`",
        windows: "`winget install BrechtSanders.WinLibs.POSIX.UCRT`",
    },
};
const FILES: [(&str, &str); 5] = [
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("checks.hpp", include_str!("checks.hpp")),
    ("call.hpp", include_str!("call.hpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
];
/// Like LeetCode, this refuses a missing `return`. The two `-fno` flags keep endless loops and
/// recursion from being optimised into something else. The rest turn on the libraries' checks.
const FLAGS: &str = "-pthread -Werror=return-type -fno-finite-loops -fno-optimize-sibling-calls \
    -fdiagnostics-color=never -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// The other undefined-behaviour checks are slow, and find what these or a signal would anyway.
const SANITIZER_FLAGS: &str = "-DLADDER_SANITIZERS -D_GLIBCXX_SANITIZE_VECTOR \
    -fsanitize=address,signed-integer-overflow,shift,integer-divide-by-zero,vla-bound,bool \
    -fno-sanitize-recover=all";
/// GCC would merge the code of two failed checks, and so lose the line of one. Its check for a use
/// after scope, unlike clang's, makes a solution up to four times slower.
const GCC_FLAGS: &str =
    "-fno-crossjumping -fno-tree-tail-merge -fno-sanitize-address-use-after-scope";
/// The driver handles signals and finds lines itself. A small quarantine of freed memory keeps the
/// memory limit fair. Checking `memcmp` is slow, and comparing strings reads their sizes anyway.
/// The last option lets it run where a library is preloaded.
const ASAN_OPTIONS: &str = "detect_leaks=0:symbolize=0:malloc_context_size=0:quarantine_size_mb=8:\
    handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:\
    intercept_memcmp=0:verify_asan_link_order=0";
const EMPTY_PROGRAM: &str = "#include <version>
#if defined(__clang__) && __clang_major__ < 15 && defined(__GLIBCXX__) && __cplusplus > 202002L
#error This clang crashes on the C++23 parts of libstdc++.
#endif
int main() {}
";
pub const ENVIRONMENT: [(&str, &str); 3] =
    [("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", "symbolize=0"), ("MallocNanoZone", "0")];

#[derive(Clone, Copy, PartialEq)]
pub enum Sanitizers {
    On,
    TurnedOff,
    Missing,
}

pub struct Compiler {
    pub sanitizers: Sanitizers,
    path: PathBuf,
    identity: String,
    flags: String,
}

/// Our headers beside the compiled driver, and the precompiled prelude, which more than halves the
/// time of every later build.
pub struct Support {
    pub driver: Entry,
    precompiled: Option<(Entry, &'static str)>,
}

impl Compiler {
    pub fn find(mode: Mode, builder: &Builder) -> Result<Self, RunError> {
        let installed = COMPILER.find(builder).map_err(|error| match error {
            RunError::Fault(advice) if which::which("cl").is_ok() => {
                RunError::Fault(format!("Visual Studio's compiler, `cl`, will not do.\n{advice}"))
            }
            error => error,
        })?;
        let is_wanted = env::var_os("LADDER_SANITIZERS").is_none_or(|value| value != "off");
        let lacking = if is_wanted { Sanitizers::Missing } else { Sanitizers::TurnedOff };
        // addr2line takes the wrong file's name from clang's DWARF 5.
        let level = if mode == Mode::Debug { "-O0 -gdwarf-4" } else { "-O2 -gdwarf-4 -g1" };
        // MinGW's programs otherwise need its libraries on PATH.
        let linking = if cfg!(windows) { "-static" } else { "" };
        let (own_flags, bounds) = match installed.version.contains("clang") {
            true => ("", "-fsanitize=array-bounds"),
            false => (GCC_FLAGS, "-fsanitize=bounds-strict"),
        };
        let (identity, path) = (installed.identity(), installed.path);
        let mut compiler = Self { sanitizers: lacking, path, identity, flags: String::new() };

        let mut choices = vec![(lacking, own_flags.to_owned())];
        if is_wanted && !cfg!(windows) {
            choices.insert(0, (Sanitizers::On, format!("{own_flags} {bounds} {SANITIZER_FLAGS}")));
        }
        let mut messages = String::new();
        for (sanitizers, flags) in choices {
            // `2b` is the name for C++23 that every compiler with it knows.
            for standard in ["2b", "20"] {
                compiler.sanitizers = sanitizers;
                compiler.flags = format!("-std=gnu++{standard} {level} {linking} {FLAGS} {flags}");
                match compiler.try_flags(builder) {
                    Err(RunError::CompileError(refusal)) => messages = refusal,
                    tried => return tried.map(|()| compiler),
                }
            }
        }
        Err(COMPILER.broken(&messages))
    }

    /// Builds an empty program. A sanitizer that links may still be unable to start, as under
    /// `ulimit -v`, so that is tried every time.
    fn try_flags(&self, builder: &Builder) -> Result<(), RunError> {
        let (builder, program) = (builder.for_own_code(), format!("empty{EXE_SUFFIX}"));
        let entry = builder.cache.get_or_build(&self.key(&[EMPTY_PROGRAM]), |folder| {
            write_files(folder, &[("empty.cpp", EMPTY_PROGRAM)])?;
            builder.compile(self.command().args(["empty.cpp", "-o", &program]), folder)
        })?;
        if self.sanitizers != Sanitizers::On {
            return Ok(());
        }
        builder.compile(Command::new(entry.path.join(program)).envs(ENVIRONMENT), &entry.path)
    }

    pub fn key(&self, parts: &[&str]) -> Key {
        let files = FILES.map(|(_, text)| text);
        Key::of(&[&[&*self.identity, &self.flags], &files[..], parts].concat())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // Messages in English, which `errors.rs` reads.
        command.args(self.flags.split_whitespace()).env("LC_ALL", "C");
        command
    }

    pub fn support(&self, mode: Mode, builder: &Builder) -> Result<Support, RunError> {
        let builder = builder.for_own_code();
        let build = |product, arguments: &[&str]| {
            builder.cache.get_or_build(&self.key(&[product]), |folder| {
                write_files(folder, &FILES)?;
                builder.compile(self.command().args(arguments).args(["-o", product]), folder)
            })
        };
        // The cache moves a build when it is done, so clang's must hold its own sources.
        let for_clang = "-Xclang -fmodules-embed-all-files -Xclang -fno-pch-timestamp \
                         -fpch-instantiate-templates -x c++-header prelude.hpp";
        let (product, arguments) = match self.identity.contains("clang") {
            true => ("prelude.pch", for_clang),
            false => ("prelude.hpp.gch", "-x c++-header prelude.hpp"),
        };
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        thread::scope(|scope| {
            // It takes a third of the cache, which is too much for a debugger's rare builds.
            let precompiled =
                (mode != Mode::Debug).then(|| scope.spawn(|| build(product, &arguments)));
            let driver = build("driver.o", &["-c", "driver.cpp"]).map_err(|error| match error {
                RunError::CompileError(messages) => COMPILER.broken(&messages),
                error => error,
            })?;
            let precompiled = precompiled.and_then(|thread| thread.join().ok()?.ok());
            Ok(Support { driver, precompiled: precompiled.map(|entry| (entry, product)) })
        })
    }

    /// Every header of the standard library, as one text.
    pub fn whole_library(&self, support: &Support, builder: &Builder) -> Option<String> {
        let folder = builder.cache.scratch().ok()?;
        let mut command = self.command();
        command.args(["-DLADDER_WHOLE_LIBRARY", "-E", "-P", "-dD", "-o", "library", "-x", "c++"]);
        builder
            .compile(command.arg(support.driver.path.join("prelude.hpp")), folder.path())
            .ok()?;
        std::fs::read_to_string(folder.path().join("library")).ok()
    }

    /// Whether the compiler or its library defines this feature's macro.
    pub fn has(&self, feature: &str, builder: &Builder) -> bool {
        let Ok(folder) = builder.cache.scratch() else { return true };
        let test = format!("#include <version>\n#ifndef {feature}\n#error is absent\n#endif\n");
        let finished = write_files(folder.path(), &[("test.cpp", &test)]).and_then(|()| {
            builder.run(self.command().args(["-fsyntax-only", "test.cpp"]), folder.path())
        });
        !finished.is_ok_and(|finished| finished.messages.contains("is absent"))
    }
}

impl Support {
    /// The arguments that put the prelude above a file. `variant` is a macro that changes it.
    pub fn prelude(&self, variant: Option<&str>) -> Vec<OsString> {
        let included = |folder: &Path| vec!["-include".into(), folder.join("prelude.hpp").into()];
        match (variant, &self.precompiled) {
            (Some(name), _) => {
                [vec![format!("-D{name}").into()], included(&self.driver.path)].concat()
            }
            (None, None) => included(&self.driver.path),
            (None, Some((entry, "prelude.pch"))) => {
                let checks_off = ["-Xclang", "-fno-validate-pch", "-include-pch"].map(Into::into);
                [&checks_off[..], &[entry.path.join("prelude.pch").into()]].concat()
            }
            (None, Some((entry, _))) => included(&entry.path),
        }
    }
}
