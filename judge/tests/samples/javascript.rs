//! What is peculiar to JavaScript and TypeScript.

use std::path::Path;
use std::process::Command;

use cli::language_of;
use libtest_mimic::Trial;

use crate::behaviours::directory;
use crate::support::terminal::Terminal;
use crate::support::{Directory, Output, in_checkout, trial_unless};
use crate::trial_for;

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, &str, fn()); 14] = [
        ("my.js", "a statement is excluded only if it stops the file from loading", excluding),
        ("my.ts", "Node's globals are known", node_globals),
        ("my.js", "a list is never made a set", list_as_set),
        ("my.js", "an odd value is described", odd_values),
        ("my.js", "state lasts, and the stack holds a call for each word", state_and_stack),
        ("my.js", "the queues give their items in order", queues),
        ("my.js", "a library is used where it is, and else named", libraries),
        ("my.ts", "LeetCode's libraries have types", typed_libraries),
        ("my.ts", "the standard library is ES2024", es2024),
        ("my.js", "a syntax error wins over a missing function", syntax_error),
        ("my.js", "the starter runs as either kind of module", starter_runs),
        ("my.ts", "a project's settings change nothing", project_settings),
        ("my.ts", "the types choose the question and the collection", declared_types),
        ("my.ts", "without tsc, Node strips the types or is too old", without_tsc),
    ];
    let mut trials = Vec::new();
    for (file, name, test) in tests {
        trials.push(trial_for(Path::new(file), format!("{file}/{name}"), test));
    }
    for (file, tool) in [("my.js", "node"), ("my.ts", "tsc")] {
        let missing = which::which(tool).err().map(|_| format!("{tool} is not installed"));
        let name = format!("{file}/the debugger stops in the user's function");
        trials.push(trial_unless(missing.or(Terminal::missing()), name, move || debugging(file)));
    }
    let has_packages = in_checkout(REAL_PACKAGES).exists() && which::which("node").is_ok();
    let missing = (!has_packages).then(|| format!("`.ci/install` has not filled {REAL_PACKAGES}"));
    trials.push(trial_unless(missing, "my.js/the stand-ins behave as the real queues", stand_ins));
    trials
}

const REAL_PACKAGES: &str = "target/npm/node_modules";

fn stand_ins() {
    let directory = Directory::new();
    let mut node = directory.call(Path::new("node"), "");
    let files =
        ["judge/tests/stand-ins.cjs", "judge/languages/src/javascript/queues.cjs", REAL_PACKAGES];
    node.command.args(files.map(in_checkout));
    for library in language_of(Path::new("my.js")).unwrap().leetcode.libraries {
        node.command.arg(format!("{}@{}", library.name, library.version));
    }
    assert_eq!(node.exits(0).out.matches("agrees").count(), 5);
}

#[track_caller]
fn run(directory: &Directory, file: &str, status: i32) -> Output {
    directory.ladder(&format!("run {file} a b b")).exits(status)
}

fn excluding() {
    let solution =
        "let steps = 0\nconst ladderLength = (b, e, w) => { while (!w) {} return steps }\n";
    let with = |rest: &str| directory("my.js", &format!("{solution}{rest}"));
    assert_eq!(
        run(&with("for (const _ of 'ab') steps++\nladderLength('', '', [])"), "my.js", 0).err,
        ""
    );
    for trial in
        ["ladderLength()", "process.exit(0)", "const input = require('fs').readFileSync('absent')"]
    {
        run(&with(&format!("steps += 2\n{trial}")), "my.js", 0)
            .says("line 4, `")
            .says("is excluded");
    }
    // Of several statements on a line, only the one that fails goes, and the note names it.
    let crowded = with("steps = 2; var loaded = 1; loaded.absent(); absent(); console.log(0)");
    let notes = run(&crowded, "my.js", 0).err;
    assert_eq!(notes.matches("excluded").count(), 2, "{notes}");
    assert!(notes.contains("`loaded.absent();`") && notes.contains("`absent();`"), "{notes}");
    // What the solution needs is never excluded.
    let needed = "const steps = null.length\nconst ladderLength = (b, e, w) => steps";
    run(&directory("my.js", needed), "my.js", 1).prints("my.js:1: TypeError");
    let unfinished = with("for (const step of [[1], null]) steps += step.length");
    assert_eq!(run(&unfinished, "my.js", 1).prints("my.js:3: TypeError").err, "");
}

fn node_globals() {
    let source = "const url: URL = new URL('a:b'); clearTimeout(setInterval(queueMicrotask, 1e6));
        const ladderLength = (b, e, w) => atob(btoa('ab')).length";
    run(&directory("my.ts", source), "my.ts", 0);
}

fn list_as_set() {
    let source = "function ladderLength(b, e, w) { return w.has(e) ? 2 : 0 }";
    let output = run(&directory("my.js", source), "my.js", 1);
    output.prints("Runtime Error").prints("my.js:1: TypeError: w.has is not a function");
}

fn odd_values() {
    let described = [
        ("undefined", "nothing (undefined)"),
        ("NaN", "NaN"),
        ("Infinity", "Infinity"),
        ("'2'", "'2' (type string)"),
        ("Promise.resolve(2)", "a promise"),
        ("(w.push(w), w)", "Circular"),
        ("Array(1e4).fill(Array(1e4).fill(b))", "4 MiB"),
    ];
    for (value, description) in described {
        let source = format!("const ladderLength = (b, e, w) => {value}");
        run(&directory("my.js", &source), "my.js", 1).prints("Wrong Answer").prints(description);
    }
}

fn state_and_stack() {
    let source = "let calls = 0
        const down = (n) => { if (n > 0) [n].forEach(() => down(n - 1)) }
        function ladderLength(b, e, w) { debugger; down(10000); console.log('call', ++calls); return 2 }";
    let output = directory("my.js", source).ladder("run my.js").exits(1);
    output.prints("call 1\n").prints("call 2\n").never_prints("Runtime Error");
}

fn queues() {
    let source = "function ladderLength(b, e, w) {
        const drain = (q) => { const all = []; while (!q.isEmpty()) all.push(q.dequeue()); return all }
        const mixed = Array.from({ length: 50 }, (_, i) => (i * 37) % 50), sorted = [...mixed.keys()]
        const same = require('node:assert').deepStrictEqual
        same(drain(new Queue([1, 2]).enqueue(3)), [1, 2, 3])
        same([new Queue().dequeue(), new Queue([1, 2]).back(), new Queue([1]).size()], [null, 2, 1])
        same(drain(MinPriorityQueue.fromArray([...mixed])), sorted)
        same(drain(new MaxPriorityQueue((n) => -n, [...mixed])), sorted)
        same(PriorityQueue.fromArray([...mixed], (x, y) => x - y).toArray(), sorted)
        same(new Deque([2]).pushFront(1).pushBack(3).toArray(), [1, 2, 3])
        same([new Queue([1]).contains(1), new Queue([1]).contains((n) => n > 1)], [true, false])
        require('node:assert').throws(() => new MinPriorityQueue({ priority: (n) => n }))
        return 2
    }";
    run(&directory("my.js", source), "my.js", 0);
}

fn libraries() {
    // No one has this one installed globally.
    let advice = "line 2 uses @datastructures-js/set, which is on LeetCode but not installed; run \
                  `npm install --global @datastructures-js/set@4.2.2`";
    let directory = Directory::new();
    for source in [
        "const ladderLength = (b, e, w) => { try {\nreturn new EnhancedSet(w).size + 1 } catch {} }",
        "const all = [0]\nnew EnhancedSet([1]).forEach((n) => all.push(n))\n\
         const ladderLength = (b, e, w) => all.length",
    ] {
        directory.write("absent/my.js", source);
        let refusal = run(&directory, "absent/my.js", 2).err;
        assert!(
            refusal.split_whitespace().collect::<Vec<_>>().join(" ").contains(advice),
            "{refusal}"
        );
        directory.write("present/my.js", source);
        directory.write(
            "present/node_modules/@datastructures-js/set/index.js",
            "exports.EnhancedSet = Set",
        );
        run(&directory, "present/my.js", 0);
    }

    // The real one also reads `_` as it loads.
    let stand_in = "globalThis._; module.exports = { size: (list) => (console.log('nearby'), 1) }";
    directory.write("my.js", "require('lodash'); const ladderLength = (b, e, w) => _.size(w) + 1");
    directory.write("node_modules/lodash/index.js", stand_in);
    run(&directory, "my.js", 0).prints("nearby");
}

fn typed_libraries() {
    let source = "import { Trie } from '@datastructures-js/trie';
        function unused(trie: Trie): Stack<string> { return new Stack<string>() }
        const ladderLength = (b, e, w: string[]) => new Deque<string>(w).pushFront(b).size()";
    run(&directory("my.ts", source), "my.ts", 0);
    let types = "import { ICompare, IGetCompareValue, LegacyOptions } from '@datastructures-js/priority-queue';
        const compare: ICompare<number> = (a, b) => a - b, size: IGetCompareValue<string> = (w) => w.length
        const options: LegacyOptions<number> = { compare }
        const ladderLength = (b, e, w) => options.compare(3, size(b) as number)";
    assert!(!run(&directory("my.ts", types), "my.ts", 0).err.contains("excluded"));
    let old = "const ladderLength = (b, e, w) => new MinPriorityQueue().enqueue(b, 1).size() + 1";
    run(&directory("my.ts", old), "my.ts", 1).prints("Compile Error");
}

fn es2024() {
    let directory = directory(
        "my.ts",
        "const ladderLength = (b, e, w: string[]) =>\n[w, w].findLastIndex(Boolean) + 1",
    );
    run(&directory, "my.ts", 0);
    directory
        .write("my.ts", "const ladderLength = (b, e, w) =>\nnew Set([b]).union(new Set(w)).size");
    run(&directory, "my.ts", 1).prints("Compile Error").prints("'union' does not exist");
}

fn syntax_error() {
    let directory = directory("my.js", "if (true {\nfunction ladderLength(b, e, w) {}\n");
    run(&directory, "my.js", 1).prints("my.js:1:10: SyntaxError");
    directory.write("my.js", "```js\nfunction ladderLength(b, e, w) {}\n```\n");
    run(&directory, "my.js", 1).prints("my.js:1: this is not code");
    directory.write("my.js", "function helper(a, b) {}");
    run(&directory, "my.js", 2).says("there is no function `ladderLength`");
}

fn starter_runs() {
    for file in ["my.cjs", "my.mjs"] {
        let directory = Directory::new();
        directory.ladder(&format!("new {file} --question all")).exits(0);
        assert_eq!(directory.call(Path::new("node"), file).exits(0).out, "[]\n");
    }
}

fn project_settings() {
    let directory =
        directory("my.ts", "function ladderLength(b, e, w) { const unused = null; return 2 }")
            .with("package.json", r#"{"type": "module",,"#)
            .with("tsconfig.json", r#"{"compilerOptions": {"strict": true, "outDir": "."}}"#);
    directory.ladder("run my.ts a b b").env("LADDER_CACHE_DIR", directory.path("cache")).exits(0);
    let names = ["cache", "mine.yaml", "my.ts", "package.json", "tsconfig.json"];
    assert_eq!(directory.names_in(""), names);
}

fn declared_types() {
    let source = "const paths = (b: string, e: string, w: Set<string>): string[][] =>
        w.has(e) ? [[b, e]] : []";
    run(&directory("my.ts", source), "my.ts", 0).says("on the question `all`");
}

fn without_tsc() {
    let ask = "let can; try { can = require('node:module').stripTypeScriptTypes('enum A {}', { mode: 'transform' }) } catch {};
        [process.execPath, !!can].join(' ')";
    let answer = String::from_utf8(Command::new("node").args(["-p", ask]).output().unwrap().stdout);
    let (node, can_strip) = answer.as_deref().unwrap().trim().rsplit_once(' ').unwrap();
    let source = "enum E { A }\n\nconst ladderLength = (b, e, w: string[]): number =>\nw[5].length";
    let directory = directory("my.ts", source);
    let call = directory.ladder("run my.ts a b b").env("PATH", "").env("LADDER_NODE", node);
    if can_strip == "true" {
        call.exits(1).prints("my.ts:4").says("types were not checked");
    } else {
        call.exits(2).says("npm install --global typescript");
    }
}

fn debugging(file: &str) {
    let source = "// A comment.\n\nfunction ladderLength(b, e, w) {\n    return w.length + 1;\n}\n\
        console.log(ladderLength('not', 'this', []));\n";
    let directory = directory(file, source);
    let mut terminal =
        Terminal::start(directory.ladder(&format!("run {file} hit hot hot --debug")));
    terminal.wait_for(&format!("{file}:4"));
    terminal.wait_for("w.length + 1");
    terminal.press("exec b + e\n").wait_for("hithot");
    terminal.press("cont\n").wait_for("Type .exit");
    terminal.press(".exit\n").wait_for("Right answer");
    terminal.wait_for("exit status 0");
}
