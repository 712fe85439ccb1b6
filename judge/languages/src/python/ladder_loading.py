"""Gives a solution the surroundings that it has on LeetCode, and finds its function."""

from __future__ import annotations

import ast
import contextlib
import importlib
import os
import sys
import types
from collections.abc import Callable
from typing import Any, NoReturn

from ladder_replies import LIBRARIES, Breakpoint, UncallableError

# LeetCode imports each of these, and everything in it. Later ones win a clash of names.
SUPPLIED = (
    "typing string re collections heapq bisect copy math itertools functools operator io sys json"
    " builtins"
).split()
# These too, but they take a quarter of the time to start, and few solutions want them.
SUPPLIED_IF_WANTED = ["datetime", "random", "statistics"]


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def supply(modules: list[str], names: dict[str, Any]) -> None:
    for name in modules:
        exec(f"from {name} import *", names)
    names.update({name: importlib.import_module(name) for name in modules})


def supplied_names(source: str) -> dict[str, Any]:
    """The globals of a new module. Run as one, the file skips its `__main__` block."""
    # These two versions allow only shallow recursion through C, which is what `@cache` is written
    # in. Without `_functools`, it is written in Python.
    if "cache" in source and sys.version_info[:2] in ((3, 12), (3, 13)):
        with_c = sys.modules.pop("_functools")
        sys.modules["_functools"] = types.ModuleType("empty")
        importlib.reload(importlib.import_module("functools"))
        sys.modules["_functools"] = with_c
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    supply(SUPPLIED, names)
    names.update(os=os, xrange=range, ListNode=ListNode, TreeNode=TreeNode)
    if "array" in source:
        exec("import array" if "array.array" in source else "from array import array", names)
    for library, its_names in LIBRARIES.items():
        if any(name in source for name in its_names):
            with contextlib.suppress(ImportError):
                supply([library], names)
    return names


def supply_the_rest(tree: ast.Module, code: types.CodeType, names: dict[str, Any]) -> None:
    """Imports the slow modules if the file reads a global that nothing else gives it."""
    codes = [code]
    for each in codes:
        codes += [inner for inner in each.co_consts if isinstance(inner, types.CodeType)]
    globals_and_attributes = {name for each in codes for name in each.co_names}
    variables = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    defined = {node.name for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    if (variables & globals_and_attributes) - defined - set(names):
        supply(SUPPLIED_IF_WANTED, names)


def refuse_breakpoints(source: str) -> None:
    """With no terminal, pdb would print a prompt and then fail obscurely."""

    def stop(*_: object, **__: object) -> NoReturn:
        raise Breakpoint("there is no terminal to stop in")

    sys.breakpointhook = stop
    if "pdb" in source:
        vars(importlib.import_module("pdb"))["set_trace"] = stop


def find_solver(names: dict[str, Any], owner: str, name: str) -> Callable[[], Any]:
    """What gives the function: on a new object each time, as on LeetCode."""
    holder = names.get(owner) if owner else types.SimpleNamespace(**names)
    if not callable(getattr(holder, name, None)):
        raise UncallableError(f"once the file has run, there is no function `{name}`")
    if not owner and takes_self(names[name]):
        methods = {key: value for key, value in names.items() if takes_self(value)}
        holder = type("Solution", (), methods)
    if isinstance(holder, type):
        return lambda: getattr(holder(), name)
    return lambda: getattr(holder, name)


def takes_self(value: object) -> bool:
    """Whether it is a method that was pasted without its class."""
    return isinstance(value, types.FunctionType) and value.__code__.co_varnames[:1] == ("self",)
