"""The oldest claimed and the newest toolchain of each language, and how to install them."""

from __future__ import annotations

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

# Delete a folder here to have its toolchain installed again, at the newest version that fits.
HOME = Path(os.environ.get("LADDER_TOOLCHAINS", Path.home() / ".cache/ladder-toolchains"))


@dataclass(frozen=True)
class Expected:
    """What a file of `judge/tests/toolchains` gets. A verdict of None is a refusal to judge."""

    file: str
    verdict: str | None
    says: str = ""
    never_says: str | None = None


@dataclass(frozen=True)
class Tool:
    """One program, and the variable that makes the judge use it."""

    variable: str
    folder: str
    program: str
    packages: tuple[str, ...]
    version_flag: str = "--version"

    def path(self) -> Path:
        return HOME / self.folder / "bin" / self.program

    def install(self) -> None:
        if self.path().exists():
            return
        folder = str(HOME / self.folder)
        if self.program == "tsc":
            command = ["npm", "install", "--silent", "--global", "--prefix", folder]
        else:
            command = ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge"]
        subprocess.run([*command, *self.packages], check=True)


@dataclass(frozen=True)
class Toolchain:
    name: str
    language: str
    extension: str
    tools: list[Tool]
    expected: tuple[Expected, ...] = ()
    # With no tsc, nothing else is on PATH and types are not checked.
    lacks_tsc: bool = False


def spec(package: str, version: str) -> str:
    return package if version == "newest" else f"{package}={version}"


def rust(version: str) -> Toolchain:
    rustc = Tool("LADDER_RUSTC", f"rust-{version}", "rustc", (spec("rust", version),))
    return Toolchain(f"rust-{version}", "rust", "rs", [rustc])


def cpp(name: str, compiler: Tool) -> Toolchain:
    expected = Expected("static-init.cpp", "RE", says="static-init.cpp:2")
    return Toolchain(name, "cpp", "cpp", [compiler], (expected,))


def gcc(version: str) -> Toolchain:
    name = f"gxx-{version}"
    return cpp(name, Tool("LADDER_CXX", name, "g++", (spec("gxx", version),)))


def python(version: str, expected: Expected) -> Toolchain:
    name = f"python-{version}"
    interpreter = Tool("LADDER_PYTHON", name, "python3", (spec("python", version),))
    return Toolchain(name, "python", "py", [interpreter], (expected,))


def java(version: str, expected: Expected) -> Toolchain:
    name, packages = f"java-{version}", (spec("openjdk", version),)
    tools = [Tool(f"LADDER_{tool.upper()}", name, tool, packages) for tool in ("javac", "java")]
    return Toolchain(name, "java", "java", tools, (expected,))


def node(version: str) -> Tool:
    return Tool("LADDER_NODE", f"node-{version}", "node", (spec("nodejs", version),))


def javascript(version: str) -> Toolchain:
    return Toolchain(f"node-{version}", "javascript", "js", [node(version)])


def typescript(version: str, node_version: str, *expected: Expected) -> Toolchain:
    name = f"typescript-{version}"
    package = "typescript@" + ("latest" if version == "newest" else version)
    tools = [node(node_version), Tool("LADDER_TSC", name, "tsc", (package,))]
    return Toolchain(name, "typescript", "ts", tools, (Expected("enum.ts", "AC"), *expected))


def typescript_on_node_alone(version: str, expected: Expected) -> Toolchain:
    name = f"typescript-on-node-{version}"
    union = Expected("set-union.ts", None, says="has no `Set.union`")
    return Toolchain(name, "typescript", "ts", [node(version)], (expected, union), lacks_tsc=True)


def go(version: str, *expected: Expected) -> Toolchain:
    name = f"go-{version}"
    compiler = Tool("LADDER_GO", name, "go", (spec("go-nocgo", version),), version_flag="version")
    return Toolchain(name, "go", "go", [compiler], expected)


# An absolute folder stands for itself: `.ci/toolchains` installs this one from Debian.
OLDEST_CLANG = Tool("LADDER_CXX", "/usr", "clang++-13", ())
NEWEST_CLANG = Tool("LADDER_CXX", "clang-newest", "clang++", ("clangxx", "compiler-rt"))
OLDEST_RUST = rust("1.89")

TOOLCHAINS = [
    OLDEST_RUST,
    rust("newest"),
    gcc("10"),
    gcc("newest"),
    cpp("clang-13", OLDEST_CLANG),
    cpp("clang-newest", NEWEST_CLANG),
    python("3.9", Expected("min-over-parents.py", "AC")),
    python("3.12", Expected("min-over-parents.py", None, says="which Python 3.12 allows only")),
    python("newest", Expected("min-over-parents.py", "AC")),
    java("11", Expected("unnamed.java", "CE", says="you have JDK 11")),
    java("21", Expected("unnamed.java", "WA")),
    java("newest", Expected("unnamed.java", "WA")),
    javascript("18"),
    javascript("newest"),
    typescript("4.6", "18", Expected("to-sorted.ts", "CE", says="LeetCode has TypeScript 5.7")),
    typescript("newest", "newest", Expected("to-sorted.ts", "AC"), Expected("set-union.ts", "CE")),
    typescript_on_node_alone("22.13", Expected("enum.ts", "AC")),
    typescript_on_node_alone("newest", Expected("enum.ts", None, says="--global typescript")),
    go("1.19", Expected("iter.go", "CE", says="you have Go 1.19")),
    go(
        "newest",
        Expected("iter.go", "WA"),
        Expected("rangefunc-panic.go", "RE", says="panic.go:4", never_says="panic.go:40"),
    ),
]
