"""Reports a solution's variables as its main loop runs. `report/trace.rs` reads the replies."""

from __future__ import annotations

import ast
import collections
import sys
import types
from collections.abc import Callable
from typing import Any

from ladder_main_loop import Loop, bound_in, main_loop, own_nodes
from ladder_values import Snapshot, change, snapshot

MOST_PASSES = 12
HOOK = "__ladder_tracer__"


class Tracer:
    """Rewrites the main loop so that it calls this object, which is far cheaper than `settrace`."""

    def __init__(
        self, tree: ast.Module, name: str, line: int, reply: Callable[[str], None]
    ) -> None:
        self.reply = reply
        self.is_on = self.has_started = False
        self.heading = "none"
        self.passes = self.reported = 0
        self.exit = ""
        self.last: dict[str, Snapshot] = {}
        # The loop's own variables come first. Those of other loops hold only leftovers.
        self.own: set[str] = set()
        self.leftovers: set[str] = set()
        found = main_loop(tree, name, line)
        if found:
            self.instrument(*found)

    def instrument(self, function: ast.FunctionDef, loop: Loop) -> None:
        def hook(call: str) -> ast.stmt:
            return ast.increment_lineno(ast.parse(f"{HOOK}.{call}").body[0], loop.lineno - 1)

        def followed_by(body: list[ast.stmt], call: str) -> ast.stmt:
            guarded = ast.Try(body=body, handlers=[], orelse=[], finalbody=[hook(call)])
            return ast.copy_location(guarded, loop)

        def replace(old: ast.AST, *new: ast.stmt) -> None:
            for parent in [function, *own_nodes(function)]:
                for _, block in ast.iter_fields(parent):
                    if isinstance(block, list) and old in block:
                        block[block.index(old) : block.index(old) + 1] = new

        for node in own_nodes(function):
            if isinstance(node, (ast.For, ast.While, ast.comprehension)):
                self.leftovers |= bound_in(node)
        self.leftovers -= bound_in(function)
        if isinstance(loop, ast.FunctionDef):
            self.heading = f"call {loop.lineno} {loop.name}"
            loop.body.insert(int(ast.get_docstring(loop) is not None), hook("count()"))
            return

        self.heading = f"pass {loop.lineno} {ast.unparse(loop).splitlines()[0][:-1]}"
        self.own = bound_in(loop) & self.leftovers
        for statement in list(own_nodes(loop)):
            if isinstance(statement, ast.Return):
                replace(statement, hook(f"leave({statement.lineno})"), statement)
        loop.body = [followed_by(loop.body, "count()")]
        replace(loop, followed_by([hook("start()"), loop], "finish()"))

    def begin_call(self) -> None:
        """The file may also have called its function as it loaded."""
        self.is_on, self.exit = True, ""
        self.reply(f"trace {self.heading}")

    def start(self) -> None:
        if self.is_on and not self.has_started:
            self.has_started = True
            self.report(sys._getframe(1))

    def leave(self, line: int) -> None:
        self.exit = f"return on line {line}"

    def count(self) -> None:
        if self.is_on:
            self.passes += 1
            if self.passes <= MOST_PASSES:
                self.report(sys._getframe(1))
            elif self.passes == MOST_PASSES + 1:
                self.reply("trace more")

    def finish(self) -> None:
        if self.reported == MOST_PASSES < self.passes:
            self.report(sys._getframe(1))

    def report(self, frame: types.FrameType) -> None:
        hidden = self.leftovers - self.own if self.passes else self.leftovers
        found = variables(frame)
        lines = [str(self.passes)]
        for name in sorted(found, key=lambda name: name not in self.own):
            if name not in hidden:
                new = snapshot(found[name])
                lines.append(change(name, self.last.get(name), new) or "")
                self.last[name] = new
        lines.append(self.exit)
        self.reported, self.exit = self.passes, ""
        self.reply("trace " + "\n".join(line.replace("\n", " ") for line in lines if line))


def variables(frame: types.FrameType) -> dict[str, Any]:
    """Its locals, the fields of `self` and the globals that it uses, without functions."""
    code, local = frame.f_code, dict(frame.f_locals)
    names = code.co_varnames + code.co_cellvars + code.co_freevars
    found = {name: local[name] for name in names if name in local}
    fields = getattr(found.pop("self", None), "__dict__", {})
    found.update({f"self.{name}": value for name, value in fields.items()})
    for name in code.co_names:
        if type(frame.f_globals.get(name)) in (int, list, set, dict, collections.deque):
            found.setdefault(name, frame.f_globals[name])
    return {name: value for name, value in found.items() if name != "_" and not callable(value)}
