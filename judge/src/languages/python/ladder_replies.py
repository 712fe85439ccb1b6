"""Puts what a solution returns or raises into the protocol's words."""

from __future__ import annotations

import collections
import contextlib
import itertools
import json
import operator
import os
import re
import reprlib
import sys
from collections.abc import Iterator
from typing import Any

SOURCE_NAME = "ladder_solution.py"
MAX_ANSWER_BYTES = 4 << 20
# Quotes or brackets, and a comma.
BYTES_AROUND_AN_ITEM = 3
SHOWN_FRAMES = 6
SEQUENCES = (list, tuple, collections.deque)
SORTED_CONTAINERS = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedSet", "SortedDict")
# LeetCode's Python is this or later.
LEETCODE_VERSION = (3, 11)
# The Python 3 that brought a feature, and how an older one fails on it: by the error's text, or for
# a syntax error by the line.
NEWER_NAMES = (
    (10, r"(?:name|attribute) '(pairwise|bit_count|TypeAlias)'"),
    (10, r"^(zip)\(\) takes no keyword arguments"),
    (10, r"^'(key)' is an invalid keyword argument for (?:bisect|insort)"),
    (10, r"unexpected keyword argument '(slots|kw_only)'"),
    (10, r"^unsupported operand type\(s\) for (\|): '(?:type|types\.GenericAlias|_GenericAlias)'"),
    (11, r"(?:name|attribute) '(Self|Never|StrEnum)'"),
    (12, r"(?:name|attribute) '(batched|sumprod|override)'"),
    (14, r"(?:name|attribute) '(heappush_max|heappop_max|heapify_max)'"),
)
NEWER_SYNTAX = (
    (10, r"^(match) [^=].*:$"),
    (11, r"^(except ?\*)"),
    (12, r"^(type) \w+(?:\[.*\])? *="),
    (12, r"^(?:def|class) (\w+\[.*?\])"),
    (12, r"""\b(f(["'])(?:(?!\2).)*\{(?:(?!\2)[^}])*\2[^"']*\2[^}]*\}.*?\2)"""),
)


class UnusableError(Exception):
    """The file cannot be judged."""


class Breakpoint(BaseException):
    """The solution asked for a debugger."""


def describe_value(value: Any) -> str:
    if value is None:
        return "nothing (None)"
    if isinstance(value, SEQUENCES):
        listed = as_json(value)
        if listed:
            return listed
        # An iterator prints as little but its address.
        if isinstance(value[0], Iterator):
            return "a list of iterators (as from `reversed` or `map`)"
    elif not isinstance(value, bool):
        with contextlib.suppress(TypeError):
            integer = operator.index(value)
            return str(integer) if abs(integer) < 2**126 else "an enormous number"
    return f"{reprlib.repr(value)[:60]} (type {type(value).__name__})"


def as_json(value: Any) -> str | None:
    """For a list of words, or a list of such lists. Its time counts as the solution's."""
    rows = value if value and isinstance(value[0], SEQUENCES) else [value]
    # A list may hold one row or word many times, so each layer is measured before it is opened.
    if BYTES_AROUND_AN_ITEM * len(rows) > MAX_ANSWER_BYTES:
        return "enormous"
    if not are_all(rows, SEQUENCES):
        return None
    if BYTES_AROUND_AN_ITEM * sum(map(len, rows)) > MAX_ANSWER_BYTES:
        return "enormous"
    words = list(itertools.chain.from_iterable(rows))
    if not are_all(words, (str,)):
        return None
    if BYTES_AROUND_AN_ITEM * len(words) + sum(map(len, words)) > MAX_ANSWER_BYTES:
        return "enormous"
    text = json.dumps(value, separators=(",", ":"), default=list)
    return "enormous" if len(text) > MAX_ANSWER_BYTES else text


def are_all(items: Any, kinds: tuple[type, ...]) -> bool:
    return all(issubclass(kind, kinds) for kind in set(map(type, items)))


def describe_error(error: BaseException, file_name: str, source: str) -> str:
    """The reply for an exception, with the user's innermost frames first."""
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, UnusableError):
        return f"unusable {error}"
    if isinstance(error, SystemExit):
        with contextlib.suppress(ValueError):
            sys.stdout.flush()
        os._exit(error.code if isinstance(error.code, int) else int(error.code is not None))
    if isinstance(error, SyntaxError) and error.filename == file_name:
        return "syntax " + describe_syntax_error(error, source)
    if isinstance(error, (ImportError, NameError)) and lacks_sorted_containers(str(error)):
        return (
            "unusable it uses sortedcontainers, which LeetCode has and your Python lacks; install"
            f" it with `{sys.executable} -m pip install sortedcontainers`"
        )

    frames = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename == file_name:
            frames.append(f"    at {SOURCE_NAME}:{step.tb_lineno} in {code.co_name}")
        step = step.tb_next
    places = "".join("\n" + frame for frame in list(dict.fromkeys(reversed(frames)))[:SHOWN_FRAMES])
    if isinstance(error, Breakpoint):
        return f"thrown stopped at a breakpoint{places}\x1fbreakpoint"
    try:
        text = str(error)[:1000].replace("\x1f", " ")
    except Exception:
        text = ""
    kind = "overflow" if isinstance(error, RecursionError) else "thrown"
    module = type(error).__module__.lstrip("_")
    name = type(error).__name__
    cause = name if module in ("builtins", "solution") else f"{module}.{name}"
    report = f"{kind} {cause}{': ' if text else ''}{text}{places}"
    advice = needs_newer_python(NEWER_NAMES, text)
    return f"{report}\x1fold-toolchain {advice}" if advice else report


def describe_syntax_error(error: SyntaxError, source: str) -> str:
    lines = source.rstrip().split("\n")
    number = min(error.lineno or 1, len(lines))
    code = lines[number - 1].strip()
    report = f"{SOURCE_NAME}:{number}: {type(error).__name__}: {error.msg}"
    if code:
        report += f"\n{number:>4} | {code}"
        column = (error.offset or 0) - 1 - lines[number - 1].index(code)
        if 0 <= column <= len(code):
            report += f"\n     | {' ' * column}^"
    advice = needs_newer_python(NEWER_SYNTAX, code)
    return f"{report}\nnote: {advice}" if advice else report


def lacks_sorted_containers(message: str) -> bool:
    is_wanted = any(name in message for name in SORTED_CONTAINERS)
    return is_wanted and not sys.modules.get("sortedcontainers")


def needs_newer_python(features: tuple[tuple[int, str], ...], text: str) -> str | None:
    for minor, pattern in features:
        found = sys.version_info < (3, minor) and re.search(pattern, text[:200])
        if found:
            yours = f"yours is 3.{sys.version_info[1]}"
            if (3, minor) <= LEETCODE_VERSION:
                yours += ", which is older than LeetCode's"
            return (
                f"This use of `{found[1]}` needs Python 3.{minor} or later, and {yours}."
                " Do without it, or set LADDER_PYTHON to a newer Python."
            )
    return None
