"""Judges the starters, the model answers and a sample of each verdict on each toolchain.

`.ci/toolchains` builds `ladder` and runs this.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchains import OLDEST_RUST, TOOLCHAINS, Expected, Toolchain

CHECKOUT = Path.cwd()
WORK = Path(sys.argv[1])
QUESTIONS = ["length", "one", "all"]
APPROACHES = ["substitution", "buckets", "two-way", "one-parent", "all-parents"]
SAMPLES = {
    "wrong_answer": "WA",
    "time_limit": "TLE",
    "memory_limit": "MLE",
    "runtime_error": "RE",
    "compile_error": "CE",
}
# Only a hung check waits this long.
PATIENCE_SECONDS = 600


class Trial:
    """`ladder`, with one toolchain and a folder of its own."""

    def __init__(self, toolchain: Toolchain) -> None:
        self.toolchain = toolchain
        self.folder = WORK / toolchain.name
        self.folder.mkdir()
        path = [str(tool.path().parent) for tool in toolchain.tools]
        if not toolchain.lacks_tsc:
            path.append(os.environ["PATH"])
        self.environment = {
            **{name: value for name, value in os.environ.items() if "LADDER_" not in name},
            **{tool.variable: str(tool.path()) for tool in toolchain.tools},
            "PATH": os.pathsep.join(path),
            "LADDER_CACHE_DIR": str(self.folder / "cache"),
            "LADDER_DATA_DIR": str(self.folder / "data"),
        }

    def run(self, *command: str | Path, check: bool = True) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=check,
        )

    def versions(self) -> str:
        printed = [self.run(tool.path(), tool.version_flag).stdout for tool in self.toolchain.tools]
        return "; ".join(text.splitlines()[0] for text in printed)

    def files(self) -> Iterator[Expected]:
        """Writes each file to be judged, and gives what it must get."""
        language, extension = self.toolchain.language, self.toolchain.extension
        for question in QUESTIONS:
            file = f"starter_{question}.{extension}"
            self.run(WORK / "ladder", "new", file, "--question", question)
            yield Expected(file, "WA")
        for approach in APPROACHES:
            file = f"{approach}.{extension}"
            printed = self.run(WORK / "ladder", "approaches", approach, "--language", language)
            (self.folder / file).write_text(printed.stdout)
            yield Expected(file, "AC")
        for folder, verdict in SAMPLES.items():
            yield self.sample(folder, verdict)
        for expected in self.toolchain.expected:
            shutil.copy(CHECKOUT / "judge/tests/toolchains" / expected.file, self.folder)
            yield expected

    def sample(self, folder: str, verdict: str) -> Expected:
        samples = CHECKOUT / "judge/tests/solutions" / folder
        extension = self.toolchain.extension
        found = sorted(samples.glob(f"*.{extension}")) or sorted(samples.rglob(f"*.{extension}"))
        # JavaScript is TypeScript too, and only its syntax errors are found without tsc.
        if extension == "ts" and (not found or (self.toolchain.lacks_tsc and verdict == "CE")):
            found = sorted(samples.glob("*.js"))
        source, file = found[0].read_text(), f"{found[0].stem}.{extension}"
        (self.folder / file).write_text(source)
        for number, line in enumerate(source.splitlines(), start=1):
            if "fails here" in line:
                return Expected(file, verdict, says=f"{file}:{number}:")
        return Expected(file, verdict)

    def fault(self, expected: Expected) -> str | None:
        finished = self.run(WORK / "ladder", "judge", expected.file, "--json", check=False)
        output = finished.stdout + finished.stderr
        is_verdict = finished.returncode in (0, 1)
        verdict = json.loads(finished.stdout)["verdict"] if is_verdict else None
        status = {"AC": 0, None: 2}.get(expected.verdict, 1)
        says_too_much = expected.never_says is not None and expected.never_says in output
        is_right = (verdict, finished.returncode) == (expected.verdict, status)
        if is_right and expected.says in output and not says_too_much:
            return None
        return f"{expected}, but got:\n{output[:1500]}"

    def fault_of_cargo_test(self) -> str | None:
        """The README's first command, with this toolchain's Cargo."""
        manifest, target = CHECKOUT / "Cargo.toml", CHECKOUT / "target" / self.toolchain.name
        options = ["--manifest-path", str(manifest), "--target-dir", str(target)]
        finished = self.run("cargo", "test", "--quiet", "--locked", *options, check=False)
        if finished.returncode == 0 and "Accepted" in finished.stdout:
            return None
        return f"cargo test failed:\n{finished.stdout}{finished.stderr[-3000:]}"


def check(toolchain: Toolchain) -> bool:
    started, trial = time.monotonic(), Trial(toolchain)
    results = [trial.fault(expected) for expected in trial.files()]
    if toolchain == OLDEST_RUST:
        results.append(trial.fault_of_cargo_test())
    faults = [fault for fault in results if fault]
    tally = f"{len(results) - len(faults)} of {len(results)} ok"
    heading = f"{toolchain.name}: {tally} in {time.monotonic() - started:.0f} s"
    print("\n  FAILED: ".join([f"{heading} ({trial.versions()})", *faults]), flush=True)
    return not faults


def main() -> None:
    wanted = sys.argv[2:] or [""]
    toolchains = [one for one in TOOLCHAINS if any(part in one.name for part in wanted)]
    assert toolchains, "no toolchain has such a name"
    for toolchain in toolchains:
        for tool in toolchain.tools:
            tool.install()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, toolchains))
    sys.exit(0 if all(passed) else 1)


main()
