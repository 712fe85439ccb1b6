"""Prints a variable of the traced copy, as `tracing/value.rs` reads it."""

from __future__ import annotations

import collections
import json
import os
from collections.abc import Callable
from typing import Any

from ladder_steps import step

MOST_CHARACTERS = 2000
MOST_DEPTH = 4
MOST_BYTES = 512 << 10

# What top-level code does is not recorded.
room = 0


def start_recording(is_on: bool) -> None:
    global room
    room = MOST_BYTES if is_on else 0


def show(number: int, variable: Callable[[], Any]) -> None:
    global room
    step(number)
    if room <= 0:
        return
    try:
        text = printed(variable(), 0)
    except RecursionError:
        raise
    except Exception:
        text = "?"
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS] + "…"
    room -= os.write(2, f"\x1d{number} {text}\x1c".encode())


def printed(value: Any, depth: int) -> str:
    if isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, (int, float)) or value is None:
        return repr(value)
    if isinstance(value, (bytes, bytearray)):
        return json.dumps(value.decode())
    if depth > MOST_DEPTH or callable(value):
        return "?"
    if type(value).__module__ == "queue":
        return printed(value.queue, depth)
    if isinstance(value, dict):
        return "{" + joined(value.items(), depth, is_of_pairs=True) + "}"
    if isinstance(value, (set, frozenset)):
        return "{" + joined(value, depth) + "}"
    if isinstance(value, tuple):
        return f"({joined(value, depth)})"
    if isinstance(value, (list, collections.deque)):
        return f"[{joined(value, depth)}]"
    fields = getattr(value, "__dict__", None)
    return f"{type(value).__name__}({joined(fields.values(), depth)})" if fields else "?"


def joined(items: Any, depth: int, is_of_pairs: bool = False) -> str:
    text = ""
    for item in items:
        if len(text) > 2 * MOST_CHARACTERS:
            break
        halves = item if is_of_pairs else [item]
        text += ": ".join(printed(half, depth + 1) for half in halves) + ", "
    return text[:-2]
