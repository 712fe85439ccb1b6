//! Ordinary code passes, though what looks much like it and could write a file does not.

use super::screen::assert_found;

#[test]
fn in_rust() {
    assert_found(
        "rust",
        &[
            "use std::time::Instant;\nfn f() { eprintln!(\"{:?}\", Instant::now().elapsed()) }",
            "use std::io::{self, Write};\nfn f() { writeln!(io::stdout().lock(), \"a\"); }",
            "macro_rules! log { ($($a:tt)*) => { if cfg!(test) { std::eprintln!($($a)*) } } }\n\
             fn f() { log!(\"{}\", module_path!()); option_env!(\"A\"); }",
            "macro_rules! save { () => { std::fs::write(a, b) } }\nfn f() {}",
            "macro_rules! save { () => { std::fs::write(a, b) } } // HERE\nfn f() { save!() }",
            "#[derive(Clone, Copy, Debug)]\nstruct A;\n#[inline(always)]\n#[allow(clippy::all)]\n\
             fn f() { use std::cmp::Ordering::*; std::mem::take(a); }",
            "use rustc_hash::FxHashSet;\nfn f() { FxHashSet::default(); }",
            "fn f() { std::thread::scope(|s| { s.spawn(g); }); std::backtrace::Backtrace::capture(); }",
            "fn f() {}\n#[test]\nfn reads() { std::fs::read(a); }",
        ],
    );
}

#[test]
fn in_python() {
    assert_found(
        "python",
        &[
            "from timeit import default_timer as timer\ndef f(): timer()",
            "import timeit\ndef f(): timeit.timeit(a) # HERE",
            "import time\ndef f(): time.perf_counter()",
            "import time\ndef f(): time.clock_settime(a, b) # HERE",
            "def f(): sys.activate_stack_trampoline('perf') # HERE",
            "def f(): activate_stack_trampoline('perf') # HERE",
            "import logging\nlogging.basicConfig(level=logging.DEBUG, stream=sys.stderr)\n\
             log = logging.getLogger(__name__)\nlog.addHandler(logging.StreamHandler())\n\
             def f(): log.debug('%s', a)",
            "def f():\n import logging\n logging.info(a)",
            "import logging\nlogging.basicConfig(filename='log') # HERE\ndef f(): pass",
            "from logging import basicConfig as start\nstart(**options) # HERE\ndef f(): pass",
            "import logging\nstart = partial(logging.basicConfig) # HERE\ndef f(): pass",
            "import logging\nlog.addHandler(logging.FileHandler(a)) # HERE\ndef f(): pass",
            "import logging.handlers\nlogging.handlers.RotatingFileHandler(a) # HERE\ndef f(): pass",
            "from logging import * # HERE\ndef f(): pass",
            "import unittest\ndef f(): pass\nclass Cases(unittest.TestCase):\n def test(self): open(a)\n\
             if __name__ == '__main__':\n unittest.main()",
            "from unittest import TestCase\ndef f(): pass\nclass Cases(TestCase):\n all = []\n\
             \x20@classmethod\n def setUpClass(cls): pass",
            "import unittest\ndef f(): pass\nunittest.main() # HERE",
            "class Tested:\n def f(self): open(a) # HERE",
            "class Solution(Thread):\n def run(self): open(a) # HERE\n def f(self): self.start()",
            "import pytest\ndef f(): pass\n@pytest.mark.parametrize('a', b)\ndef test(a): assert f()",
            "from builtins import *\nfrom sys import *\nimport builtins\ndef f(): builtins.pow(a, b)",
            "import builtins\ndef f(): builtins.open(a) # HERE",
            "import tracemalloc, traceback\ndef f():\n tracemalloc.start()\n traceback.print_exc()",
            "import resource\nresource.setrlimit(resource.RLIMIT_STACK, a)\ndef f(): pass",
            "from contextlib import contextmanager\n@contextmanager\ndef timed(): yield\n\
             def f():\n with timed(): print(f.__qualname__)",
            "__author__ = 'me'\nimport numpy as np, pathlib\nclass A:\n def __sub__(a, b): pass\n\
             def f(): pass",
            "import helper # HERE\ndef f(): pass",
            "try:\n import shutil\nexcept ImportError:\n shutil = None\ndef f(): shutil.move(a, b) # HERE",
        ],
    );
}

#[test]
fn in_cpp() {
    assert_found(
        "cpp",
        &[
            "using namespace std::chrono;\nint f() { auto t = high_resolution_clock::now();\n\
             return duration_cast<milliseconds>(t - t).count(); }",
            "int f() { chrono::duration<double, milli> d = chrono::steady_clock::now() - d; }",
            "int f() { clock_t t = clock(); cerr << fixed << double(t) / CLOCKS_PER_SEC; }",
            "int f() { timeval now; gettimeofday(&now, nullptr); return now.tv_sec; }",
            "static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(0); return 0; }();\n\
             int f() {}",
            "#define TIDY system(a)\n#define CLEAN(a) TIDY\nint f() {}",
            "#define TIDY system(a) /* HERE */\n#define CLEAN(a) TIDY\nint f() { CLEAN(1); }",
            "#define show(x) cerr << \"the value of \" << #x << endl // to debug\nint f() { show(1); }",
            "#define LOG(text, ...) fprintf(stderr, text, ##__VA_ARGS__)\nint f() { LOG(\"a\"); }",
            "#define TIDY putchar('\"'); system(a); putchar('\"') /* HERE */\nint f() { TIDY; }",
            "#define TIDY puts(\"a\"); system(\"b\") /* HERE */\nint f() { TIDY; }",
            "int f() { ptrdiff_t at = string::npos; puts(std::format(\"{}\", at).c_str()); }",
            "mutex m;\nint f() { lock_guard<mutex> held(m); this_thread::yield(); }",
        ],
    );
}

#[test]
fn in_java() {
    assert_found(
        "java",
        &[
            "import java.util.concurrent.TimeUnit;\n\
             class A { int f() { TimeUnit.NANOSECONDS.toMillis(System.nanoTime()); } }",
            "class A { int f() { String.format(Locale.ROOT, \"%s\", java.time.LocalTime.now()); } }",
            "import java.util.logging.*;\nclass A { static final Logger LOG = Logger.getLogger(\"a\");\n\
             int f() { LOG.log(Level.FINE, A.class.getName()); } }",
            "class A { int f() {\n log.addHandler(new FileHandler(a)); // HERE\n} }",
            "class A { int f() { PrintWriter out = new PrintWriter(System.out); } }",
            "class A { int f() {\n PrintWriter out = new PrintWriter(\"log\"); // HERE\n} }",
            "class A { int f() {\n a.map(PrintStream::new); // HERE\n} }",
            "class A extends PrintWriter { A() { super(a); } int f() {} } // HERE",
            "class A { int f() { ExecutorService pool = Executors.newFixedThreadPool(2); } }",
            "class A { record Step(String word) {} enum Side { NEAR }\n\
             int f() { var step = new Step(a); switch (b) { case NEAR -> g(); } } }",
            "class A { int f() {} }\nclass ATest { @Test void reads() { new File(a); } }",
        ],
    );
}

#[test]
fn in_javascript_and_typescript() {
    for language in ["javascript", "typescript"] {
        assert_found(
            language,
            &[
                "const { performance } = require('node:perf_hooks');\n\
                 function f() { console.time(); performance.now(); process.cpuUsage(); }",
                "function f() { new Intl.NumberFormat().format(process.hrtime.bigint()); }",
                "function f() {}\nif (typeof module !== 'undefined' && !module.parent) f();",
                "function f() {}\nif (require.main !== module) exports.f = f;",
                "export function f() {}\nif (import.meta.main) f();",
                "function f() {}\ndescribe('f', () => { it('works', () => expect(f()).toBe(1)); });",
                "const readline = require('readline');\nfunction f() {}\n\
                 const input = readline.createInterface({ input: process.stdin });",
                "function f() { const fs = require('fs'); }",
                "const helper = require('./helper'); // HERE\nfunction f() {}",
                "import { uniq } from 'lodash';\nfunction f() { const template = _.range(uniq(a)); }",
                "function f() { _.template(a)(); } // HERE",
                "function f() { const { template: t } = _; t(a)(); } // HERE",
                "import { template as t } from 'lodash';\nfunction f() { t(a)(); } // HERE",
                "const t = require('lodash/template');\nfunction f() { t(a)(); } // HERE",
            ],
        );
    }
}

#[test]
fn in_go() {
    assert_found(
        "go",
        &[
            "import (\"log\"; \"time\")\nfunc f() { defer log.Println(time.Since(time.Now())) }",
            "import \"log/slog\"\nfunc f() { slog.Debug(a) }",
            "func f() { return unsafe.String(&a[0], len(a)) }",
            "import \"testing\"\nfunc f() {}\nfunc TestF(t *testing.T) { os.ReadFile(a) }",
            "func f() { reflect.DeepEqual(a, b) }",
            "func f() { reflect.ValueOf(a).MethodByName(b) } // HERE",
            "import r \"reflect\"\nfunc f() { r.TypeOf(a) } // HERE",
        ],
    );
}
