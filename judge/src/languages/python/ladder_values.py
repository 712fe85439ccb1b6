"""Shows a variable's value, or how it changed, in few words."""

from __future__ import annotations

import collections
from collections.abc import Collection
from typing import Any, NamedTuple

# A container with more items than this is not compared item by item.
MOST_COMPARED = 10_000
VALUE_WIDTH = 110
SHORT_WIDTH = 40


class Snapshot(NamedTuple):
    value: object
    text: str
    # Each item of a set, a dictionary or a list, as text.
    items: collections.Counter[str] | None


def contents(value: Any) -> Any:
    """The items of a `queue.Queue`, or else the value."""
    return value.queue if type(value).__module__ == "queue" and hasattr(value, "queue") else value


def shown(value: Any, room: int = VALUE_WIDTH) -> str:
    """Words go without quotes. Little of the value is visited, even if it holds itself."""
    value = contents(value)
    if isinstance(value, str):
        is_bare = value.replace("*", "a").isalpha()
        return value[:VALUE_WIDTH] if is_bare else repr(value[:VALUE_WIDTH])
    if room <= 0 and not isinstance(value, int):
        return "…"
    if isinstance(value, (set, frozenset)):
        return "{" + joined(sorted(value, key=repr), room) + "}"
    if isinstance(value, dict):
        return "{" + joined(value.items(), room, ": ") + "}"
    if isinstance(value, tuple):
        return f"({joined(value, room)})"
    if isinstance(value, (list, collections.deque)):
        return f"[{joined(value, room)}]"
    if all("__repr__" not in vars(kind) for kind in type(value).__mro__[:-1]):
        fields = getattr(value, "__dict__", {}).items()
        return f"{type(value).__name__}({joined(fields, room - 20, '=')})"
    try:
        return repr(value)[:VALUE_WIDTH]
    except Exception:
        return type(value).__name__


def joined(items: Collection[Any], room: int, between_pair: str = "") -> str:
    parts: list[str] = []
    for item in items:
        if len(parts) > 1 and room <= 60:
            return ", ".join([*parts, f"… {len(items) - len(parts):,} more"])
        pair = item if between_pair else [item]
        parts.append(between_pair.join(shown(half, room - 15) for half in pair))
        room -= len(parts[-1]) + 2
    return ", ".join(parts)


def snapshot(value: Any) -> Snapshot:
    value = contents(value)
    items = None
    if isinstance(value, dict) and len(value) <= MOST_COMPARED:
        items = collections.Counter(f"{shown(key)}: {shown(held)}" for key, held in value.items())
    elif isinstance(value, (list, collections.deque, set)) and len(value) <= MOST_COMPARED:
        items = collections.Counter(map(shown, value))
    return Snapshot(value, shown(value), items)


def change(name: str, old: Snapshot | None, new: Snapshot) -> str | None:
    """What a container gained or lost, where that says more than its new value would."""
    if old and (old.text, old.items) == (new.text, new.items):
        return None
    whole = f"{name} = {new.text}"
    if not (old and old.items and new.items and old.items & new.items):
        return whole
    is_ordered = isinstance(new.value, (list, collections.deque))
    if len(new.text) <= SHORT_WIDTH and (is_ordered or old.value is not new.value):
        return whole
    parts = []
    for verb, counts in (("gains", new.items - old.items), ("loses", old.items - new.items)):
        items = sorted(counts.elements()) if isinstance(new.value, set) else list(counts.elements())
        listed = 1
        while listed < len(items) and len(", ".join(items[: listed + 1])) <= SHORT_WIDTH:
            listed += 1
        if listed < len(items):
            items[listed:] = [f"… {len(items) - listed:,} more"]
        if items:
            parts.append(f"{verb} {', '.join(items)}")
    return f"{name} {' and '.join(parts)}" if parts else whole
