"""Counts the steps of a copy, and says which arms of its switches are on."""

from __future__ import annotations

import os
from collections import defaultdict

from ladder_replies import Exhausted

# Enough for the loops that a copy runs as it loads.
STEPS_FOR_LOADING = 100_000

most_steps = STEPS_FOR_LOADING
arms_on: list[int] = []
counts: dict[int, int] = defaultdict(int)


def begin(steps: int, arms: list[int]) -> None:
    global most_steps, arms_on
    most_steps, arms_on = steps, arms
    counts.clear()


def step(place: int) -> None:
    counts[place] += 1
    if not place and counts[0] > most_steps:
        raise Exhausted


def is_on(first: int, last: int) -> bool:
    for arm in arms_on:  # noqa: SIM110, since `any` takes several times as long
        if first <= arm <= last:
            return True
    return False


def print_counts() -> None:
    numbers = " ".join(str(counts[place]) for place in range(max(counts, default=0) + 1))
    os.write(2, f"\x1dcounts {numbers}\x1c".encode())
