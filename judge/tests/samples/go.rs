//! What is peculiar to Go.

use std::path::Path;

use libtest_mimic::Trial;

use crate::behaviours::directory;
use crate::support::terminal::Terminal;
use crate::support::{Directory, trial_unless};
use crate::trial_for;

const HEAD: &str = "func ladderLength(b, e string, w []string) int {\n";

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 7] = [
        ("state lasts, and the stack holds a call for each word", state_and_stack),
        ("a stack overflow is known after any amount of prints", overflow_after_prints),
        ("a deadlock, or a panic in another goroutine, has its line", fatal_errors),
        ("a project's settings change nothing", project_settings),
        ("a library from elsewhere is named, and never fetched", outside_library),
        ("LeetCode's library is used where it is, and else named", leetcodes_library),
        ("the starter runs on its own", starter_runs),
    ];
    let trial = |(name, test)| trial_for(Path::new("my.go"), format!("my.go/{name}"), test);
    let mut trials: Vec<Trial> = tests.into_iter().map(trial).collect();
    let absent = ["go", "dlv"].into_iter().find(|tool| which::which(tool).is_err());
    let missing = absent.map(|tool| format!("{tool} is not installed")).or(Terminal::missing());
    trials.push(trial_unless(
        missing,
        "my.go/the debugger stops in the user's function",
        debugging,
    ));
    trials
}

fn state_and_stack() {
    let source = format!(
        "var calls int
        func down(n int) int {{ if n == 0 {{ return 2 }}; var room [100]int; return down(n-1) + room[n%100] }}
        {HEAD} calls++; log.Println(\"call\", calls); return down(10000) }}"
    );
    let output = directory("my.go", &source).ladder("run my.go").exits(1);
    output.prints("call 1\n").prints("call 2\n").never_prints("Runtime Error");
}

fn overflow_after_prints() {
    let source = format!(
        "{HEAD} if w != nil {{ println(strings.Repeat(\"printed\\n\", 1e5)) }}
        return ladderLength(b, e, nil) + 1 }}"
    );
    let output = directory("my.go", &source).ladder("run my.go a b b").exits(1);
    output.prints("my.go:3: fatal error: stack overflow").never_prints("goroutine");
}

fn fatal_errors() {
    let deadlock = "return <-make(chan int)";
    let panics = "go func() { panic(7) }(); select {}";
    for (code, error) in
        [(deadlock, "fatal error: all goroutines are asleep"), (panics, "panic: 7")]
    {
        let directory = directory("my.go", &format!("{HEAD} {code} }}"));
        directory.ladder("run my.go a c b c").exits(1).prints(&format!("my.go:2: {error}"));
    }
}

fn project_settings() {
    let directory = directory("my.go", &format!("package other\n{HEAD} return 2 }}"))
        .with("go.mod", "module mine\ngo 1.999\nrequire absent.invalid/module v1.0.0\n")
        .with("go.work", "go 1.999\nuse ./absent\n");
    let call = directory.ladder("run my.go a b b").env("LADDER_CACHE_DIR", directory.path("cache"));
    call.env("GOTOOLCHAIN", "go1.999.0")
        .env("GOFLAGS", "-mod=vendor")
        .env("GOOS", "plan9")
        .exits(0);
    assert_eq!(directory.names_in(""), ["cache", "go.mod", "go.work", "mine.yaml", "my.go"]);
}

fn outside_library() {
    let source = format!("import \"absent.invalid/queue\"\n{HEAD} return queue.Size() }}");
    let output = directory("my.go", &source).ladder("run my.go a b b").exits(1);
    output
        .prints("my.go:3:9: undefined: queue")
        .prints("note: line 1 imports from `absent.invalid/queue`");
}

fn leetcodes_library() {
    let uses = format!("{HEAD} return circularbuffer.Two }}");
    let import = "import \"github.com/emirpasic/gods/queues/circularbuffer\"\n";
    let package = "package circularbuffer\nconst Two = 2\n";
    let directory = Directory::new()
        .with("old/src/github.com/emirpasic/gods/queues/circularbuffer/two.go", package)
        .with("new/pkg/mod/github.com/emirpasic/gods@v1.18.1/queues/circularbuffer/two.go", package)
        .with(
            "new/pkg/mod/github.com/emirpasic/gods@v1.18.1/go.mod",
            "module github.com/emirpasic/gods\n",
        );
    let run = |source: &str, workspace: &str| {
        // The comment keeps one workspace's build from serving another.
        directory.write("my.go", format!("{source}\n// {workspace}\n"));
        let call = directory.ladder("run my.go a b b").env("GOPATH", directory.path(workspace));
        call.env("GOMODCACHE", "").env("GOENV", "off")
    };
    let imported = format!("{import}{uses}");
    for source in [&imported, &uses] {
        run(source, "empty").exits(2).says("which is on LeetCode").says("gods@v1.18.1");
        run(source, "old").exits(0);
        run(source, "new").exits(0);
    }
    run(&imported.replace("Two", "Three"), "new").exits(1).prints("Compile Error");
    run(&imported.replace("circularbuffer.Two", "2"), "empty").exits(0).says("is excluded");

    // Version 2 imports packages that came with Go 1.21, and so fails on no line of the user's.
    let newer = "new/pkg/mod/github.com/emirpasic/gods/v2@v2.0.0-alpha";
    directory.write(&format!("{newer}/go.mod"), "module github.com/emirpasic/gods/v2\ngo 1.21\n");
    let package = "package circularbuffer\nimport \"cmp\"\nvar Two = 1 + cmp.Compare(2, 1)\n";
    directory.write(&format!("{newer}/queues/circularbuffer/two.go"), package);
    let version = directory.call(Path::new("go"), "version").exits(0).out;
    let call = run(&imported.replace("gods/", "gods/v2/"), "new");
    if ["go1.19", "go1.20"].iter().any(|old| version.contains(old)) {
        call.exits(1).prints("LeetCode has Go 1.23");
    } else {
        call.exits(0);
    }
}

fn starter_runs() {
    let directory = Directory::new();
    directory.ladder("new my.go --question all").exits(0);
    assert_eq!(directory.call(Path::new("go"), "run my.go").exits(0).out, "[]\n");
}

fn debugging() {
    let source = "type Solution struct{}\n\n\
        func (s *Solution) ladderLength(b, e string, w []string) int {\n\treturn len(w) + 1\n}\n";
    let directory = directory("my.go", source);
    let call = directory.ladder("run my.go hit hot hot --debug");
    let mut terminal = Terminal::start(call.env("XDG_CONFIG_HOME", directory.path("settings")));
    terminal.wait_for("my.go:3");
    terminal.wait_for("return len(w) + 1");
    terminal.wait_for("(dlv) ");
    terminal.press("print b + e\n").wait_for("hithot");
    terminal.press("continue\n").wait_for("has exited");
    terminal.press("exit\n").wait_for("Right answer");
    terminal.wait_for("exit status 0");
}
