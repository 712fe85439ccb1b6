"""Serves calls of a Python solution. The protocol is in `protocol.rs`."""

from __future__ import annotations

import ast
import importlib
import operator
import os
import re
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

SOURCE_NAME = "ladder_solution.py"
FUNCTION_NAMES = ("ladderLength", "ladder_length")
# LeetCode imports each of these, and everything in it. Later ones win a clash of names.
SUPPLIED = (
    "typing string re datetime collections heapq bisect copy math random statistics"
    " itertools functools operator io sys json builtins"
).split()
# Stack bytes to allow for each call that passes through C code.
FRAME_BYTES = 2048
SET_METHODS = {"add", "discard", "union", "intersection", "difference", "difference_update"}
LIST_METHODS = {"append", "extend", "index", "insert", "sort"}
SHOWN_FRAMES = 6

Solver = Callable[..., object]


class UnusableError(Exception):
    """The file has no one function to call."""


def parse(source: str) -> ast.Module:
    """A `__main__` block never runs here, so Python 2's `print` in one is no fault."""
    try:
        return ast.parse(source, SOURCE_NAME)
    except SyntaxError:
        main_block = r"^if +__name__ *==.*\n(?:[ \t#].*\n|\n)*"
        without = re.sub(main_block, lambda block: "\n" * block[0].count("\n"), source, flags=re.M)
        return ast.parse(without, SOURCE_NAME)


def load(tree: ast.Module) -> dict[str, Any]:
    """Runs the file as a module, so that its `__main__` block is skipped."""
    module = types.ModuleType("solution")
    names = vars(module)
    for name in SUPPLIED:
        exec(f"from {name} import *", names)
    names.update({name: importlib.import_module(name) for name in SUPPLIED}, xrange=range)
    sys.modules["solution"] = module
    exec(compile(tree, SOURCE_NAME, "exec", dont_inherit=True), names)
    return names


def find_solver(names: dict[str, Any]) -> tuple[str, Callable[[], Solver]]:
    """The owner's name, and what gives the function: on a new object each time, as on LeetCode."""
    found: dict[str, Callable[[], Solver]] = {}

    def method_of(owner: type, name: str) -> Callable[[], Solver]:
        return lambda: getattr(owner(), name)

    def function(name: str) -> Callable[[], Solver]:
        return lambda: names[name]

    for name in reversed(FUNCTION_NAMES):
        if callable(names.get(name)):
            found[""] = function(name)
        for owner_name, value in names.items():
            if isinstance(value, type) and hasattr(value, name):
                found[owner_name] = method_of(value, name)
    for owner_name in ("Solution", "", *(found if len(found) == 1 else ())):
        if owner_name in found:
            return owner_name, found[owner_name]
    if not found:
        raise UnusableError("there is no function `ladderLength` that takes two words and a list")
    owners = " and ".join(f"`{name}`" for name in found)
    raise UnusableError(
        f"there are several solutions, in {owners}; name the one to judge `Solution`"
    )


def wants_set(tree: ast.Module, owner: str, rules: str) -> bool:
    """Whether the words go in a set: by their annotation, their use, the docstring or the rules."""
    classes = [n for n in tree.body if isinstance(n, ast.ClassDef) and n.name == owner]
    scope = classes[-1].body if classes else tree.body
    functions = [n for n in scope if isinstance(n, ast.FunctionDef) and n.name in FUNCTION_NAMES]
    if not functions or not functions[-1].args.args:
        return rules == "lintcode"
    function = functions[-1]
    parameter = function.args.args[-1]
    if parameter.annotation:
        return "set" in ast.unparse(parameter.annotation).lower()

    def is_parameter(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == parameter.arg

    for node in (node for statement in function.body for node in ast.walk(statement)):
        if isinstance(node, ast.Assign) and any(map(is_parameter, node.targets)):
            break
        if isinstance(node, ast.Attribute) and is_parameter(node.value):
            if node.attr in SET_METHODS | LIST_METHODS:
                return node.attr in SET_METHODS
        elif isinstance(node, ast.Subscript) and is_parameter(node.value):
            return False
        elif isinstance(node, (ast.BinOp, ast.AugAssign)) and any(
            map(is_parameter, ast.iter_child_nodes(node))
        ):
            return isinstance(node.op, (ast.Sub, ast.BitAnd, ast.BitOr))
    return rules == "lintcode" or "Set[" in (ast.get_docstring(function) or "")


def describe_value(value: Any) -> str:
    if value is None:
        return "nothing (None)"
    if hasattr(value, "__index__") and not isinstance(value, bool):
        integer = operator.index(value)
        return str(integer) if abs(integer) < 2**126 else "an enormous number"
    return f"{repr(value)[:60]} (type {type(value).__name__})"


def describe_error(error: BaseException) -> str:
    """The reply for an exception, with the user's innermost frames first."""
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, SystemExit):
        flush_prints()
        os._exit(error.code if isinstance(error.code, int) else int(error.code is not None))
    frames = [
        f"    at {SOURCE_NAME}:{line} in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == SOURCE_NAME
    ]
    cause = "".join(traceback.format_exception_only(type(error), error)).strip()[:1000]
    kind = "overflow" if isinstance(error, RecursionError) else "thrown"
    return "\n".join([f"{kind} {cause}", *list(dict.fromkeys(reversed(frames)))[:SHOWN_FRAMES]])


def flush_prints() -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()


def serve(rules: str, requests_path: str, replies_path: str) -> None:
    with open(requests_path, encoding="ascii") as requests, open(replies_path, "wb") as replies:

        def reply(line: str) -> None:
            flush_prints()
            replies.write(line.replace("\n", "\x1e").encode(errors="replace") + b"\n")
            replies.flush()

        with open(os.path.join(os.path.dirname(__file__), SOURCE_NAME), encoding="utf-8") as file:
            source = file.read()
        # Imported now, so that their cost does not count against the solution.
        for name in SUPPLIED:
            importlib.import_module(name)
        reply(f"hello {os.getpid()}")
        try:
            tree = parse(source)
            owner, solver = find_solver(load(tree))
        except SyntaxError as error:
            return reply("syntax " + "".join(traceback.format_exception_only(type(error), error)))
        except UnusableError as error:
            return reply(f"unusable {error}")
        except BaseException as error:
            return reply(describe_error(error))
        collection = set if wants_set(tree, owner, rules) else list
        reply("ready")

        for request in requests:
            begin, end, *listed = request.split()
            words = collection(listed)
            try:
                started = time.perf_counter_ns()
                value = solver()(begin, end, words)
                line = f"answer {time.perf_counter_ns() - started} {describe_value(value)}"
            except BaseException as error:
                line = describe_error(error)
            reply(line)
    return None


def main() -> None:
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit("this Python is too old")
    rules, requests_path, replies_path, stack_size = sys.argv[1:]
    del sys.argv[1:]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    sys.setrecursionlimit(int(stack_size) // FRAME_BYTES)
    # Windows allows only just under the largest size.
    threading.stack_size(int(stack_size) - 65536)
    server = threading.Thread(target=serve, args=(rules, requests_path, replies_path))
    server.start()
    server.join()


if __name__ == "__main__":
    main()
