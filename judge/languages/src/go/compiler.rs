//! Runs `go build` in a module of ours.

use std::fs;
use std::path::Path;

use runner::build::output;
use runner::build::{
    Attempt, Builder, Compiler, Install, Installed, Message, Mode, Runner, Source, SourceFile,
    Tool, ToolOutput, ToolVersion, write_files,
};
use runner::process::RunError;
use runner::syntax::Parsed;

use super::file;
use super::launch::Binary;
use super::libraries::{self, Module};

pub const COMPILER: Tool = Tool {
    names: &["go"],
    variable: "LADDER_GO",
    version_arguments: &["version"],
    oldest: Some((" go", ToolVersion::new(1, 19))),
    description: "Go 1.19 or later",
    install: Install {
        linux: "`apt install golang-go`",
        macos: "`brew install go`",
        windows: "https://go.dev/dl",
    },
    // Nothing is downloaded, and no workspace, repository or flag of the user's has a say.
    environment: &[
        ("GOTOOLCHAIN", Some("local")),
        ("GOPROXY", Some("off")),
        ("GOWORK", Some("off")),
        ("GO111MODULE", Some("on")),
        ("GOFLAGS", Some("-buildvcs=false")),
        ("CGO_ENABLED", Some("0")),
    ],
};
const DRIVER: &str = include_str!("driver.go");
const SHOW: &str = include_str!("show.go");
/// What LeetCode imports for a file that uses it.
const PACKAGES: [Packages; 3] = [
    Packages {
        since_minor: 0,
        paths: "bufio bytes container/heap container/list container/ring context errors fmt hash/fnv \
                io log math math/big math/bits math/rand os reflect regexp runtime sort strconv \
                strings sync sync/atomic time unicode unicode/utf8 unsafe",
    },
    Packages { since_minor: 21, paths: "cmp maps slices" },
    Packages { since_minor: 23, paths: "iter unique" },
];

/// Packages of the standard library that came with one version of Go.
struct Packages {
    since_minor: u32,
    paths: &'static str,
}

pub struct Go(pub Installed);

impl Compiler for Go {
    fn identity(&self, source: &Source, _: &Parsed) -> String {
        format!("{} {DRIVER} {SHOW} {}", self.0.identity(), source.name_in_build())
    }

    fn compile(&self, attempt: Attempt) -> Result<Vec<Message>, RunError> {
        let Attempt { source, builder, .. } = attempt;
        let cannot_make = RunError::cannot("make a directory for Go");
        let scratch = builder.cache.scratch().map_err(&cannot_make)?;
        let module = scratch.path();
        fs::create_dir(module.join("driver")).map_err(&cannot_make)?;
        let modules = self.modules(attempt);
        let mut manifest = format!("module ladder\ngo {}\n", self.0.version);
        manifest.extend(modules.iter().map(Module::requirement));
        write_files(
            module,
            &[
                ("go.mod", &manifest),
                ("lent.mod", "module lent\n"),
                ("overlay.json", &libraries::overlay(&modules, &module.join("lent.mod"))),
                ("driver/driver.go", DRIVER),
                ("driver/show.go", SHOW),
            ],
        )?;
        write_sources(module, attempt)?;
        let go_build = |arguments: &[&str], builder: &Builder| {
            let platform = self.0.printed.split_whitespace().last().unwrap_or_default();
            let (system, processor) = platform.split_once('/').unwrap_or_default();
            let mut command = self.0.command();
            command.args(["build", "-overlay=overlay.json"]).args(arguments);
            command.env("GOOS", system).env("GOARCH", processor);
            let finished = builder.run(&mut command, module)?;
            if finished.succeeded || !finished.messages.contains("build cache") {
                return Ok(finished);
            }
            // Go's own cache is turned off, or cannot be written.
            command.env("GOCACHE", builder.cache.root().join("go"));
            builder.for_own_code().run(&mut command, module)
        };
        // Go compiles its standard library when its own cache is cold, which is not the solution's doing.
        if let ToolOutput { succeeded: false, messages } =
            go_build(&["./driver"], &builder.for_own_code())?
        {
            return Err(builder.cache.likely_fault().unwrap_or(COMPILER.broken(&messages)));
        }
        let [compiling, linking] = match source.mode {
            Mode::Debug => ["-gcflags=-e -N -l", "-ldflags="],
            Mode::Copies => ["-gcflags=-e -N -l", "-ldflags=-s -w"],
            Mode::Judge => ["-gcflags=-e", "-ldflags=-s -w"],
        };
        let program = attempt.executable();
        let finished = go_build(&[compiling, linking, "-o", &program.to_string_lossy()], builder)?;
        Ok(finished.errors(|output| read_errors(output, source)))
    }

    fn runner(&self, attempt: Attempt) -> Result<Box<dyn Runner>, RunError> {
        let function = attempt.recipe.function.as_ref().map(|one| one.full_name("."));
        Ok(Box::new(Binary {
            program: attempt.executable(),
            file: attempt.source.name_in_build(),
            function: function.unwrap_or_default(),
        }))
    }

    fn version(&self, _: &Builder) -> Option<ToolVersion> {
        Some(self.0.version)
    }

    fn used_unimported(&self, error: &Message, attempt: Attempt) -> Option<String> {
        libraries::supplied_package(unknown_package(error, attempt)?)
    }

    fn has_library(&self, path: &str, attempt: Attempt) -> bool {
        libraries::module_with(path, &self.0, attempt.builder).is_some()
    }

    fn lacking(&self, errors: &[Message], attempt: Attempt) -> Vec<String> {
        let mut paths = Vec::new();
        for name in errors.iter().filter_map(|error| unknown_package(error, attempt)) {
            // The file's own import of that name was excluded, and no other may take its place.
            let mut imports =
                attempt.recipe.excluded.iter().flat_map(|excluded| &excluded.part.imported);
            if imports
                .any(|imported| imported.path.contains('.') && last_part(&imported.path) == name)
            {
                continue;
            }
            let in_library = libraries::supplied_package(name);
            paths.extend(self.standard_package(name));
            paths.extend(in_library.filter(|path| self.has_library(path, attempt)));
        }
        paths.sort();
        paths.dedup();
        paths
    }
}

impl Go {
    /// The path of the package that LeetCode imports for this name, if this Go has it.
    fn standard_package(&self, name: &str) -> Option<String> {
        let available =
            PACKAGES.iter().filter(|group| self.0.version.minor >= Some(group.since_minor));
        let mut paths = available.flat_map(|group| group.paths.split(' '));
        paths.find(|path| last_part(path) == name).map(String::from)
    }

    /// The installed libraries of LeetCode's that the file imports or is given.
    fn modules(&self, attempt: Attempt) -> Vec<Module> {
        let mut paths = file::imported_paths(attempt.file.root());
        paths.extend(attempt.recipe.supplied.iter().map(String::as_str));
        let mut modules: Vec<Module> = Vec::new();
        for path in paths {
            if let Some(module) = libraries::module_with(path, &self.0, attempt.builder)
                && modules.iter().all(|known| known.name != module.name)
            {
                modules.push(module);
            }
        }
        modules
    }
}

fn read_errors(output: &str, source: &Source) -> Vec<Message> {
    let errors = output::rows(output, source).into_iter().map(|row| {
        let details = row.below.iter().filter(|detail| detail.starts_with('\t'));
        let details = details.map(|detail| detail.trim().into()).collect();
        let place = row.place.in_characters(char::len_utf8, source);
        Message { details, ..Message::new(place, row.text) }
    });
    errors.collect()
}

/// The name that the error says is undefined, if the file uses it as a package's.
fn unknown_package<'a>(error: &'a Message, attempt: Attempt) -> Option<&'a str> {
    let name = error.text.strip_prefix("undefined: ")?;
    let leaves = attempt.file.root().leaves();
    leaves.windows(2).any(|pair| pair[0].text() == name && pair[1].text() == ".").then_some(name)
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Writes the attempt's files and our `main`, which share a package.
fn write_sources(module: &Path, attempt: Attempt) -> Result<(), RunError> {
    let Attempt { source, recipe, .. } = attempt;
    let original = source.submitted();
    let imports: String = recipe.supplied.iter().map(|path| format!("; import {path:?}")).collect();
    let mut main = String::from("package main\nimport ladderDriver \"ladder/driver\"\n");
    main += "func main() { ladderDriver.Serve(map[int]ladderDriver.Solution{\n";
    for SourceFile { number, name, code } in attempt.files() {
        let (shown_name, suffix) = match source.mode {
            Mode::Copies => (name.clone(), format!("_{number}")),
            Mode::Judge | Mode::Debug => (source.name_in_build(), String::new()),
        };
        let edits = [file::edits(code), file::renamings(code.root(), &suffix)].concat();
        let text = attempt.text_of(code, edits);
        let text = format!("package main{imports}\n//line {shown_name}:1:1\n{text}");
        write_files(module, &[(&name, &text)])?;
        if let Some(function) = &recipe.function {
            let call = file::call(original.root(), function, &suffix);
            main += &format!(
                "{number}: func(begin, end string, words []string) []interface{{}} {{ {call} }},\n"
            );
        }
    }
    main += "}) }\nfunc ladderStep(place int) { ladderDriver.Step(place) }\n";
    main += "func ladderIsOn(first, last int) bool { return ladderDriver.IsOn(first, last) }\n";
    main += "var ladderShow = ladderDriver.Show\n";
    write_files(module, &[("ladder_call.go", &main)])
}
