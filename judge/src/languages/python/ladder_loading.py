"""Gives a solution the surroundings that it has on LeetCode, and finds its function."""

from __future__ import annotations

import ast
import contextlib
import importlib
import os
import re
import sys
import types
from collections.abc import Callable
from typing import Any, NoReturn

from ladder_replies import SORTED_CONTAINERS, Breakpoint, UnusableError

# LeetCode imports each of these, and everything in it. Later ones win a clash of names.
SUPPLIED = (
    "typing string re collections heapq bisect copy math itertools functools operator io sys json"
    " builtins"
).split()
# These too, but they take a quarter of the time to start, and few solutions want them.
SUPPLIED_IF_WANTED = ["datetime", "random", "statistics"]
SET_METHODS = {"add", "discard", "union", "intersection", "difference", "difference_update"}
LIST_METHODS = {"append", "extend", "index", "insert", "sort"}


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
    if any(name in source for name in SORTED_CONTAINERS):
        with contextlib.suppress(ImportError):
            exec("import sortedcontainers; from sortedcontainers import *", names)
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
        raise Breakpoint

    sys.breakpointhook = stop
    if "pdb" in source:
        vars(importlib.import_module("pdb"))["set_trace"] = stop


def parse(source: str, file_name: str) -> ast.Module:
    """A `__main__` block never runs here, so Python 2's `print` in one is no fault."""
    try:
        return ast.parse(source, file_name)
    except SyntaxError:
        main_block = r"^if +__name__ *==.*\n(?:[ \t#].*\n|\n)*"
        without = re.sub(main_block, lambda block: "\n" * block[0].count("\n"), source, flags=re.M)
        return ast.parse(without, file_name)


def find_solver(names: dict[str, Any], owner: str, name: str, refusal: str) -> Callable[[], Any]:
    """What gives the function: on a new object each time, as on LeetCode."""
    if hasattr(names.get(owner), name):
        return lambda: getattr(names[owner](), name)
    if callable(names.get(name)):
        return lambda: names[name]
    raise UnusableError(refusal or f"once the file has run, there is no function `{name}`")


def wants_set(tree: ast.Module, names: dict[str, Any], owner: str, name: str, rules: str) -> bool:
    """Whether the words go in a set: by their annotation, their use, the docstring or the rules."""
    found = list_parameter(tree, getattr(names.get(owner), name, names.get(name)), name)
    if not found:
        return rules == "lintcode"
    function, parameter = found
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


def list_parameter(
    tree: ast.Module, function: object, name: str
) -> tuple[ast.FunctionDef, ast.arg] | None:
    """The function's definition and third parameter. A decorator may hide all but its name."""
    first_line = getattr(getattr(function, "__code__", None), "co_firstlineno", None)
    definitions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    at_line = [node for node in definitions if node.lineno == first_line]
    named = [node for node in reversed(definitions) if node.name == name]
    for definition in at_line + named:
        parameters = definition.args.posonlyargs + definition.args.args
        required = len(parameters) - len(definition.args.defaults)
        has_receiver = required > 3 or any(one.arg in ("self", "cls") for one in parameters[:1])
        if len(parameters) > has_receiver + 2:
            return definition, parameters[has_receiver + 2]
    return None
