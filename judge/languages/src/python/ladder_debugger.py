"""Runs a solution under pdb."""

from __future__ import annotations

import linecache
import os
import pdb
import sys
from types import FrameType, TracebackType
from typing import Any


class Debugger(pdb.Pdb):
    def __init__(self, file_name: str, source: str) -> None:
        super().__init__()
        self.file_name = self.canonic(file_name)
        # The file on disk may be in an encoding that Python cannot read.
        linecache.cache[self.file_name] = (len(source), None, source.splitlines(True), file_name)
        sys.breakpointhook = vars(pdb)["set_trace"] = self.stop_in_caller

    def call(self, function: Any, *arguments: object) -> object:
        self.message("pdb: n next line, s step in, p NAME print, c continue, q quit, h help")
        try:
            return self.runcall(function, *arguments)
        except Exception as error:
            if self.get_stack(None, error.__traceback__)[0]:
                self.message(f"{type(error).__name__}: {error}\nInspect it, then press c.")
                self.reset()
                self.interaction(None, error.__traceback__)
            raise

    def stop_in_caller(self, *_: object, **__: object) -> None:
        self.set_trace(sys._getframe(1))

    def is_users(self, frame: FrameType) -> bool:
        return self.canonic(frame.f_code.co_filename) == self.file_name

    def stop_here(self, frame: FrameType) -> bool:
        return self.is_users(frame) and super().stop_here(frame)

    def get_stack(
        self, f: FrameType | None, t: TracebackType | None
    ) -> tuple[list[tuple[FrameType, int]], int]:
        """Only the user's frames."""
        stack, current = super().get_stack(f, t)
        above = sum(self.is_users(frame) for frame, _ in stack[: current + 1])
        return [entry for entry in stack if self.is_users(entry[0])], max(above - 1, 0)

    def set_quit(self) -> None:
        """Leaves without a reply, which would be taken for the solution's answer."""
        sys.stdout.flush()
        os._exit(0)
