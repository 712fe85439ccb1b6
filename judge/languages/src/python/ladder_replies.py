"""Puts what a solution returns or raises into the protocol's words."""

from __future__ import annotations

import collections
import contextlib
import itertools
import json
import operator
import os
import reprlib
import sys
from collections.abc import Iterator
from typing import Any

MAX_ANSWER_BYTES = 4 << 20
# Quotes or brackets, and a comma.
BYTES_AROUND_AN_ITEM = 3
MOST_FRAMES = 40
# A sound recursion calls no function more often than this for each word.
MOST_CALLS_A_WORD = 2
SEQUENCES = (list, tuple, collections.deque)

# Each of LeetCode's libraries, with every name by which a solution can use it unimported.
with open(os.path.join(os.path.dirname(__file__), "libraries.txt"), encoding="utf-8") as rows:
    LIBRARIES = {names[0]: names for names in map(str.split, rows)}


class UncallableError(Exception):
    """The file has no function to call."""


class Breakpoint(BaseException):
    """The solution asked for a debugger."""


class Exhausted(BaseException):
    """A mutant or the traced copy has made all the passes that it may."""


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


def describe_error(error: BaseException, file_name: str, words: int | None, mark: str = "") -> str:
    """The reply for an exception. `words` is the size of the call's list, if there was a call."""
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, Exhausted):
        return "exhausted"
    if isinstance(error, UncallableError):
        return f"uncallable {error}"
    if isinstance(error, SystemExit):
        with contextlib.suppress(ValueError):
            sys.stdout.flush()
        os._exit(error.code if isinstance(error.code, int) else int(error.code is not None))
    if isinstance(error, SyntaxError) and error.filename == file_name:
        place = f"{error.lineno or 1} {max(error.offset or 0, 0)}"
        return f"syntax {place} {type(error).__name__}: {error.msg}"

    frames = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename == file_name:
            frames.append((step.tb_lineno, code.co_name))
        step = step.tb_next
    library = lacking_library(error)
    if library:
        return f"lacks {frames[-1][0] if frames else 0} {library}"
    if not frames and words is not None:
        return f"uncallable {headline(error)}. In a class, the parameters start with `self`"
    is_overflow = isinstance(error, RecursionError)
    if is_overflow and is_limit_of_this_python(frames, words or 0):
        return (
            f"unusable line {frames[-1][0]} recurses through a built-in function, which Python"
            f" 3.{sys.version_info[1]} allows only a few thousand times, whatever the recursion"
            " limit. Use a loop in place of the built-in, or set LADDER_PYTHON to a Python other"
            " than 3.12 and 3.13"
        )
    innermost = frames[::-1][:MOST_FRAMES]
    places = "".join(f"\x1f{line} {function}" for line, function in innermost)
    return f"{'overflow' if is_overflow else 'thrown'} {headline(error)}{mark}{places}"


def headline(error: BaseException) -> str:
    try:
        text = str(error)[:1000].replace("\x1f", " ")
    except Exception:
        text = ""
    module, name = type(error).__module__.lstrip("_"), type(error).__name__
    if module not in ("builtins", "solution", __name__):
        name = f"{module}.{name}"
    return f"{name}: {text}" if text else name


def is_limit_of_this_python(frames: list[tuple[int, str]], words: int) -> bool:
    """Whether a recursion that the input could need was stopped well short of the stated limit."""
    calls = max(collections.Counter(frames).values(), default=0)
    is_short = 0 < len(frames) < sys.getrecursionlimit() // 2
    is_capped = sys.version_info[:2] in ((3, 12), (3, 13))
    return is_capped and is_short and calls <= MOST_CALLS_A_WORD * (words + 2)


def lacking_library(error: BaseException) -> str | None:
    """The library of LeetCode's that this error asks for, if that is not installed."""
    for library, names in LIBRARIES.items():
        is_asked_for = (isinstance(error, ImportError) and error.name == library) or (
            isinstance(error, NameError) and any(f"name '{name}'" in str(error) for name in names)
        )
        if is_asked_for and not sys.modules.get(library):
            return library
    return None
