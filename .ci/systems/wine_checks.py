"""Tries the Windows build under Wine. `.ci/wine` builds it and runs this."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import time
import traceback
from pathlib import Path

from wine_support import Ladder, Terminal, assert_has, eventually

CHECKOUT = Path.cwd()
WORK = Path(sys.argv[1])
BUILT = [json.loads(line) for line in (WORK / "built.json").read_text().splitlines()]
PROGRAMS = [message["executable"] for message in BUILT if message.get("executable")]
WINDOWS, LINUX = (
    Ladder(next(path for path in PROGRAMS if path.endswith(name)), WORK)
    for name in ("/ladder.exe", "/ladder")
)
CASES_RUNNER = ["wine", next(path for path in PROGRAMS if Path(path).name.startswith("cases-"))]

# Each folder of samples, its verdict, and how many to try in each language.
SAMPLES = [
    ("wrong_answer", "WA", 6),
    ("time_limit", "TLE", 2),
    ("memory_limit", "MLE", 1),
    ("runtime_error", "RE", 2),
    ("compile_error", "CE", 1),
]
FUNCTIONS = {
    "py": "import os, subprocess, sys, time\ndef ladderLength(b, e, w):\n    {}\n",
    "js": "function ladderLength(b, e, w) {{\n  {}\n}}\n",
}
# What depends on the system: a verdict, and a function's body in Python and in JavaScript.
BEHAVIOURS = [
    ("WA", "print('é梯', b); return 1", "console.log('é梯', b); return 1"),
    ("TLE", "while b: pass", "for (;;);"),
    ("TLE", "time.sleep(99)", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"),
    ("TLE", "while b: print(b * 999)", "for (;;) console.log(b.repeat(999))"),
    ("MLE", "w += [b * (200 << 20)]", "for (;;) w.push(new Array(1e6).fill(1))"),
    ("RE", "os._exit(3)", "process.exit(3)"),
    ("RE", "return ladderLength(b, e, w)", "return ladderLength(b, e, w) + 1"),
    ("CE", "return )", "return )"),
]
LIMITS = {"TLE": ["--time-limit", "0.5"], "MLE": ["--memory-limit", "128"]}
COMPARED = ("case", "begin", "end", "word_list", "actual", "minimal", "diagnosis", "error")


def compare(file: str, verdict: str, *flags: str) -> None:
    """Both builds give this verdict, with the same case, shrunk input and diagnosis."""
    essentials = []
    for ladder in (WINDOWS, LINUX):
        report = ladder.judge(file, *flags)
        assert report["verdict"] == verdict, (file, ladder.command, report)
        failure = report["failure"] or {}
        # Which large input is the first to take too long depends on the system's speed.
        if verdict == "TLE" and failure["case"].startswith("large/"):
            essentials.append([failure["diagnosis"]["kind"]])
            continue
        printed = failure.get("printed") if verdict == "WA" else None
        whole = [report[field] for field in ("passed", "total", "stress", "compile_error")]
        essentials.append([*whole, printed, *map(failure.get, COMPARED)])
    assert essentials[0] == essentials[1], f"{file}\nWine:  {essentials[0]}\nLinux: {essentials[1]}"


def right_solution(language: str = "python", extension: str = "py", name: str = "buckets") -> str:
    source = LINUX.run("approaches", name, "--language", language)
    return WINDOWS.write(f"right.{extension}", source.removesuffix("exit status 0"))


def check_right_solutions() -> None:
    for language, extension in (("python", "py"), ("javascript", "js")):
        compare(right_solution(language, extension), "AC")
        compare(right_solution(language, extension, "all-parents"), "AC")


def check_samples() -> None:
    for folder, verdict, count in SAMPLES:
        for extension in FUNCTIONS:
            paths = sorted((CHECKOUT / "judge/tests/solutions" / folder).glob(f"*.{extension}"))
            assert paths or extension != "py", folder
            for path in paths[:: max(1, len(paths) // count)][:count]:
                compare(WINDOWS.write(f"sämple {path.name}", path.read_text()), verdict)


def check_behaviours() -> None:
    for number, (verdict, *bodies) in enumerate(BEHAVIOURS):
        for (extension, function), body in zip(FUNCTIONS.items(), bodies):
            file = WINDOWS.write(f"behaviour-{number}.{extension}", function.format(body))
            compare(file, verdict, "--cases", "examples", *LIMITS.get(verdict, []))


def check_locate_traces_and_drills() -> None:
    for language, extension in (("python", "py"), ("javascript", "js")):
        right = WINDOWS.folder / right_solution(language, extension, "substitution")
        lines = right.read_text().splitlines()
        line = max(number for number, text in enumerate(lines, 1) if "return 0" in text)
        lines[line - 1] = lines[line - 1].replace("return 0", "return -1")
        wrong = WINDOWS.write(f"wrong.{extension}", "\n".join(lines) + "\n")
        located = WINDOWS.run("locate", wrong)
        assert_has(located, f"{wrong}:{line}:", "passes every test", "exit status 1")
        traced = WINDOWS.run("run", wrong, "hit", "cog", "hot", "dot", "dog", "cog", "--trace")
        assert_has(traced, "a right search", "exit status 0")
        drill = f"drill.{extension}"
        assert_has(WINDOWS.run("new", drill, "--drill", "--seed", "1"), "exit status 0")
        assert WINDOWS.judge(drill)["verdict"] in ("WA", "RE")


def check_cases_runner_in_a_crlf_checkout() -> None:
    for path in [CHECKOUT / "src/solution.rs", *CHECKOUT.glob("cases/**/*.*")]:
        WINDOWS.write(f"checkout/{path.relative_to(CHECKOUT)}", path.read_text())
    runner = ["env", "-C", "checkout", *CASES_RUNNER]
    assert_has(WINDOWS.run(command=runner), "Accepted", "exit status 0")
    WINDOWS.write("checkout/cases/mine/bad.yaml", "begin: a\nend: b\nword_list: [b]\nexpected: 9\n")
    output = WINDOWS.run("--exact", "mine/bad", command=runner)
    assert_has(output, "1 failed", "bad.yaml:4", "exit status 101")

    as_git_for_windows = ["git", "-c", "core.autocrlf=true", "cat-file", "--filters"]
    assert b"\r" not in subprocess.check_output([*as_git_for_windows, "HEAD:.ci/run"])


def check_printed_command_runs_in_cmd() -> None:
    file = WINDOWS.write("my files/a&b (2).py", FUNCTIONS["py"].format("return 1"))
    report = WINDOWS.run("judge", file.replace("/", "\\"), "--cases", "examples")
    rerun = re.search(r"^Rerun: ladder (.*)", report, re.MULTILINE)
    assert rerun, report
    WINDOWS.write("rerun.bat", f'@"Z:{WINDOWS.command[1]}" {rerun[1]}\n')
    output = WINDOWS.run(command=["wine", "cmd", "/c", "rerun.bat"])
    assert_has(output, "Wrong Answer", "exit status 1")


def check_broken_python_is_passed_over() -> None:
    WINDOWS.write("aliases/python3.bat", "@echo Python was not found\n@exit 9009\n")
    WINDOWS.write("aliases/py.exe", "")
    path = f"Z:{WINDOWS.folder}/aliases;{WINDOWS.environment['WINEPATH']}"
    assert WINDOWS.judge(right_solution(), "--cases", "examples", WINEPATH=path)["verdict"] == "AC"


def check_launchers_child_is_measured() -> None:
    """A virtual environment's Python on Windows is a launcher that starts the real one."""
    WINDOWS.run("-m", "venv", "--without-pip", "environment", command=["wine", "python"])
    launcher = f"Z:{WINDOWS.folder}/environment/Scripts/python.exe"
    for verdict, body in (("TLE", "while b: pass"), ("MLE", "w += [b * (200 << 20)]")):
        file = WINDOWS.write("launched.py", FUNCTIONS["py"].format(body))
        report = WINDOWS.judge(file, *LIMITS[verdict], LADDER_PYTHON=launcher)
        assert report["verdict"] == verdict and "waiting" not in str(report), report


def check_children_die_with_the_judge() -> None:
    started = WORK / "started"
    sleeper = f"open('Z:{started}', 'w'); import time; time.sleep(300)"
    body = f"subprocess.Popen([sys.executable, '-c', {sleeper!r}])\n    while b: pass"
    file = WINDOWS.write("family.py", FUNCTIONS["py"].format(body))
    arguments = ["judge", file, "--time-limit", "300"]

    def family_size() -> int:
        processes = subprocess.check_output(["ps", "-A", "-ww", "-o", "args="], errors="replace")
        lines = processes.replace("\\", "/").splitlines()
        return sum("python.exe" in line and str(WORK) in line for line in lines)

    with Terminal(WINDOWS, *arguments) as terminal:
        eventually("both run", lambda: terminal.read() and started.exists() and family_size() == 2)
        terminal.press("\x03")
        assert terminal.exit_status() == 130 and b"Error" not in terminal.shown, terminal.shown
        eventually("both end after Ctrl-C", lambda: family_size() == 0)

    started.unlink()
    command = [*WINDOWS.command, *arguments]
    with subprocess.Popen(command, cwd=WINDOWS.folder, env=WINDOWS.environment) as judge:
        try:
            eventually("both run", lambda: started.exists() and family_size() == 2)
        finally:
            judge.kill()
    eventually("both end with a killed judge", lambda: family_size() == 0)


def check_watch_with_keys_and_colour() -> None:
    file = WINDOWS.write("watched.py", FUNCTIONS["py"].format("return 1"))
    with Terminal(WINDOWS, "judge", file, "--watch", "--cases", "examples") as terminal:
        shown = terminal.wait_for("q quit")
        assert re.search(r"\x1b\[[0-9;]*[39]1m[^A-Za-z]*Wrong", shown), repr(shown)
        terminal.press("h")
        terminal.wait_for("Hint 1")
        WINDOWS.write(file, (WINDOWS.folder / right_solution()).read_text())
        terminal.wait_for("Passed")
        terminal.press("q")
        assert terminal.exit_status() == 0


def check_paste_ends_at_ctrl_z() -> None:
    with Terminal(WINDOWS, "add", "pasted/one", "--dir", "added") as terminal:
        terminal.wait_for("Ctrl-Z")
        eventually("Wine reads the keyboard", terminal.is_raw)
        for line in ('"hit"', '"hot"', '["hot"]'):
            terminal.press(line + "\r")
            terminal.wait_for(line)
        terminal.press("\x1a\r")
        assert terminal.exit_status() == 0, terminal.shown
    assert_has((WINDOWS.folder / "added/pasted/one.yaml").read_text(), "expected: 2")


def check_mingw_builds_the_cpp_driver() -> None:
    """Links it with a right solution, and serves it one request under Wine."""
    cpp = CHECKOUT / "judge/languages/src/cpp"
    greeting = "static const bool greeted = ladder_judge::greet();\n"
    call = "LADDER_CALL(0, ::Solution().ladderLength)\n"
    solution = (cpp / "approaches/buckets.cpp").read_text()
    WINDOWS.write("call.cpp", f'#include "{cpp}/prelude.hpp"\n{greeting}{solution}{call}')
    flags = ["-std=gnu++20", "-Wall", "-Wextra", "-Werror", "-static", "-o", "driver.exe"]
    compiler = ["x86_64-w64-mingw32-g++", *flags, str(cpp / "driver.cpp"), "call.cpp"]
    assert_has(WINDOWS.run(command=compiler), "exit status 0")
    (WINDOWS.folder / "requests").write_text("0 0 hit cog hot dot dog cog\n")
    WINDOWS.run("requests", "replies", str(8 << 20), command=["wine", "driver.exe"])
    replies = (WINDOWS.folder / "replies").read_bytes()
    assert re.fullmatch(rb"hello \d+\nready\nanswer \d+ 5\n", replies), replies


def main() -> None:
    wanted = sys.argv[2:] or [""]
    checks = [
        check
        for name, check in globals().items()
        if name.startswith("check_") and any(part in name for part in wanted)
    ]
    assert checks, "no check has such a name"
    failed = 0
    # Wine's services hold open the output of the command that starts them, so this one does.
    with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout and first.stdout.read(1)
        for check in checks:
            started, outcome = time.monotonic(), "ok"
            try:
                check()
            except (AssertionError, subprocess.SubprocessError):
                traceback.print_exc()
                failed, outcome = failed + 1, "FAILED"
            print(f"{check.__name__}: {outcome} ({time.monotonic() - started:.0f} s)", flush=True)
    sys.exit(1 if failed else 0)


main()
