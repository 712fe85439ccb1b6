//! Finds the compiler and what it can do, and builds the parts that every solution shares.

use std::env::consts::EXE_SUFFIX;
use std::env::{self};
use std::ffi::OsString;
use std::panic::resume_unwind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use runner::build::cache::CachedBuild;
use runner::build::{Builder, Install, Installed, Mode, Tool, ToolEnd, ToolOutput, write_files};
use runner::process::os::{Environment, set_environment};
use runner::process::{MOST_STARTS, RunError};

pub const COMPILER: Tool = Tool {
    names: &["c++", "g++", "clang++"],
    variable: "LADDER_CXX",
    version_arguments: &["--version"],
    oldest: None,
    description: "g++ 10 or clang++ 13, or later",
    install: Install {
        linux: "`apt install g++`",
        macos: "`xcode-select --install`",
        windows: "`winget install BrechtSanders.WinLibs.POSIX.UCRT`; Visual Studio's will not do",
    },
    // Messages in English, which `errors.rs` reads.
    environment: &[("LC_ALL", Some("C"))],
};
const FILES: [(&str, &str); 7] = [
    ("bits/stdc++.h", include_str!("stdc++.hpp")),
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("checks.hpp", include_str!("checks.hpp")),
    ("ladder_show.hpp", include_str!("ladder_show.hpp")),
    ("ladder_call.hpp", include_str!("ladder_call.hpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
];
/// As on LeetCode, `char` is signed and a missing `return` is refused. The two `-fno` flags keep endless
/// loops and recursion from being optimised into something else. The rest turn on the libraries' checks.
const FLAGS: &str = "-pthread -Werror=return-type -fno-finite-loops -fno-optimize-sibling-calls \
    -fsigned-char -fdiagnostics-color=never -ftabstop=1 -D_GLIBCXX_ASSERTIONS \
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
#ifdef _MSC_VER
#error The driver needs POSIX threads, which a clang made for Visual Studio lacks.
#endif
int main() {}
";
/// `ranges::to` is among the last parts of C++23 that libraries gained.
const WHOLE_STANDARD: &str = "#include <version>
#if __cplusplus >= 202302L && defined(__cpp_lib_ranges_to_container)
23
#elif __cplusplus >= 202002L
20
#else
17
#endif
";
pub const RUN_ENVIRONMENT: Environment = &[
    ("ASAN_OPTIONS", Some(ASAN_OPTIONS)),
    ("UBSAN_OPTIONS", Some("symbolize=0")),
    ("MallocNanoZone", Some("0")),
];
/// A sanitized program that twice takes longer to start has hung, as on some versions of macOS. One
/// slow start shows nothing, since macOS scans a new program first.
const TRIAL_RUN_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Sanitizers {
    On,
    TurnedOff,
    Missing,
}

pub struct Toolchain {
    pub sanitizers: Sanitizers,
    pub installed: Installed,
    flags: String,
}

/// Our headers beside the compiled driver, and the precompiled prelude, which more than halves the
/// time of every later build.
pub struct Support {
    pub driver: CachedBuild,
    precompiled: Option<CachedBuild>,
    is_for_clang: bool,
}

impl Toolchain {
    pub fn find(mode: Mode, builder: &Builder) -> Result<Self, RunError> {
        let installed = COMPILER.find(builder)?;
        let is_wanted = env::var_os("LADDER_SANITIZERS").is_none_or(|value| value != "off");
        let lacking = if is_wanted { Sanitizers::Missing } else { Sanitizers::TurnedOff };
        // addr2line takes the wrong file's name from clang's DWARF 5.
        let level = match mode {
            Mode::Debug => "-O0 -gdwarf-4",
            Mode::Copies => "-O0",
            Mode::Judge => "-O2 -gdwarf-4 -g1",
        };
        // MinGW's programs otherwise need its libraries on PATH.
        let linking = if cfg!(windows) { "-static" } else { "" };
        let mut toolchain = Self { sanitizers: lacking, installed, flags: String::new() };
        let (own_flags, bounds) = match toolchain.is_clang() {
            true => ("", "-fsanitize=array-bounds"),
            false => (GCC_FLAGS, "-fsanitize=bounds-strict"),
        };
        let mut choices = vec![(lacking, own_flags.to_owned())];
        if is_wanted && !cfg!(windows) {
            choices.insert(0, (Sanitizers::On, format!("{own_flags} {bounds} {SANITIZER_FLAGS}")));
        }
        let mut refusal = COMPILER.broken("");
        for (sanitizers, flags) in choices {
            // `2b` is the name for C++23 that every compiler with it knows.
            for standard in ["2b", "20"] {
                toolchain.sanitizers = sanitizers;
                toolchain.flags = format!("-std=gnu++{standard} {level} {linking} {FLAGS} {flags}");
                let program = format!("empty{EXE_SUFFIX}");
                match toolchain.build(&program, &["empty.cpp"], builder) {
                    Err(RunError::Cancelled) => return Err(RunError::Cancelled),
                    Err(error) => refusal = error,
                    Ok(_) if sanitizers != Sanitizers::On => return Ok(toolchain),
                    Ok(entry) if toolchain.starts(&entry.path.join(program), builder)? => {
                        return Ok(toolchain);
                    }
                    Ok(_) => break,
                }
            }
        }
        Err(refusal)
    }

    /// A sanitizer that links may still be unable to start, as under `ulimit -v`, so that is tried
    /// every time. A hang is too slow for that, and is remembered in the cache.
    fn starts(&self, program: &Path, builder: &Builder) -> Result<bool, RunError> {
        let hang = [&self.installed.identity(), "its sanitizers hang"];
        if builder.cache.get(&hang).is_some() {
            return Ok(false);
        }
        let mut was_slow = false;
        for _ in 0..MOST_STARTS {
            let mut command = Command::new(program);
            set_environment(&mut command, RUN_ENVIRONMENT);
            match builder.run_within(&mut command, builder.cache.root(), TRIAL_RUN_LIMIT)? {
                ToolEnd::Exited(ToolOutput { succeeded: true, .. }) => return Ok(true),
                ToolEnd::Exited(_) | ToolEnd::NeverStarted(_) => {}
                ToolEnd::OverTime if !was_slow => was_slow = true,
                ToolEnd::OverTime => {
                    return builder.cache.get_or_build(&hang, |_| Ok(())).map(|_| false);
                }
            }
        }
        Ok(false)
    }

    pub fn is_clang(&self) -> bool {
        self.installed.printed.contains("clang")
    }

    /// Everything of the compiler's and ours that decides a build.
    pub fn settings(&self) -> String {
        let files = FILES.map(|(_, text)| text).concat();
        format!("{} {} {files}", self.installed.identity(), self.flags)
    }

    pub fn command(&self) -> Command {
        let mut command = self.installed.command();
        command.args(self.flags.split_whitespace());
        command
    }

    /// Makes `product` from our own files, once for each toolchain.
    fn build(
        &self,
        product: &str,
        arguments: &[&str],
        builder: &Builder,
    ) -> Result<CachedBuild, RunError> {
        builder.cache.get_or_build(&[&self.settings(), product], |directory| {
            fs::create_dir(directory.join("bits"))
                .map_err(RunError::cannot("write a build's files"))?;
            write_files(directory, &FILES)?;
            write_files(directory, &[("empty.cpp", EMPTY_PROGRAM)])?;
            COMPILER.build_own_code(
                self.command().args(arguments).args(["-o", product]),
                directory,
                builder,
            )
        })
    }

    pub fn support(&self, mode: Mode, builder: &Builder) -> Result<Support, RunError> {
        // The cache moves a build when it is done, so clang's must hold its own sources.
        let for_clang = "-Xclang -fmodules-embed-all-files -Xclang -fno-pch-timestamp \
                         -fpch-instantiate-templates -x c++-header prelude.hpp";
        let (product, arguments) = match self.is_clang() {
            true => ("prelude.pch", for_clang),
            false => ("prelude.hpp.gch", "-x c++-header prelude.hpp"),
        };
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        thread::scope(|scope| {
            // It takes a third of the cache, which is too much for the rarer kinds of build.
            let precompiling = (mode == Mode::Judge)
                .then(|| scope.spawn(|| self.build(product, &arguments, builder)));
            let driver = self.build("driver.o", &["-c", "driver.cpp"], builder)?;
            // A build does without the precompiled prelude, at some cost in time.
            let precompiled = match precompiling {
                Some(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)).ok(),
                None => None,
            };
            Ok(Support { driver, precompiled, is_for_clang: self.is_clang() })
        })
    }

    /// The year of the latest standard that the compiler and its library have more than a draft of.
    pub fn whole_standard(&self, builder: &Builder) -> Option<u32> {
        let directory = builder.cache.scratch().ok()?;
        write_files(directory.path(), &[("standard.cpp", WHOLE_STANDARD)]).ok()?;
        let mut command = self.command();
        let finished =
            builder.run(command.args(["-E", "-P", "standard.cpp"]), directory.path()).ok()?;
        finished.messages.split_whitespace().last()?.parse().ok()
    }
}

impl Support {
    /// The arguments that put the prelude above a file. `variant` is a macro that changes it.
    pub fn prelude(&self, variant: Option<&str>) -> Vec<OsString> {
        let included = |directory: &Path| ["-include".into(), directory.join("prelude.hpp").into()];
        let mut arguments: Vec<OsString> = vec!["-I".into(), self.driver.path.clone().into()];
        arguments.extend(variant.map(|name| format!("-D{name}").into()));
        match self.precompiled.as_ref().filter(|_| variant.is_none()) {
            None => arguments.extend(included(&self.driver.path)),
            Some(entry) if self.is_for_clang => {
                arguments.extend(["-Xclang", "-fno-validate-pch", "-include-pch"].map(Into::into));
                arguments.push(entry.path.join("prelude.pch").into());
            }
            Some(entry) => arguments.extend(included(&entry.path)),
        }
        arguments
    }
}
