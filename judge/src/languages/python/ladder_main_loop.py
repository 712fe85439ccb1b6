"""Finds the loop, or the recursive function, that does a solution's search."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Union

Loop = Union[ast.For, ast.While, ast.FunctionDef]


def own_nodes(parent: ast.AST) -> Iterator[ast.AST]:
    """Everything inside it, apart from what nested functions and classes hold."""
    for node in ast.iter_child_nodes(parent):
        yield node
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            yield from own_nodes(node)


def called(parent: ast.AST, functions: list[ast.FunctionDef]) -> list[ast.FunctionDef]:
    """The functions that it uses, directly or through others, going by their names."""
    found: list[ast.FunctionDef] = []
    pending = [parent]
    while pending:
        names = set()
        for node in own_nodes(pending.pop()):
            if isinstance(node, ast.Name):
                names.add(node.id)
            elif isinstance(node, ast.Attribute) and not is_container_method(node):
                names.add(node.attr)
        new = [one for one in functions if one.name in names and one not in found]
        found += new
        pending += new
    return found


def is_container_method(node: ast.Attribute) -> bool:
    return hasattr(list, node.attr) or hasattr(set, node.attr) or hasattr(dict, node.attr)


def can_search(loop: Loop) -> bool:
    """Whether it goes on until something is found, unlike a loop that builds a table."""
    if isinstance(loop, ast.FunctionDef):
        return True
    if any(isinstance(node, (ast.Return, ast.Break)) for node in own_nodes(loop)):
        return True
    if isinstance(loop, ast.While):
        return not (isinstance(loop.test, ast.Compare) and isinstance(loop.test.ops[0], ast.Lt))
    return f"{ast.unparse(loop.iter)}.append(" in ast.unparse(loop)


def main_loop(tree: ast.Module, name: str, line: int) -> tuple[ast.FunctionDef, Loop] | None:
    """The largest loop that can be the search, counting what it calls, and the function it is in.

    The solution is the function at `line`, or else the last of this name.
    """
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    entries = [one for one in functions if one.lineno == line]
    entries = entries or [one for one in functions if one.name == name][-1:]
    # Two solutions in one file often have helpers of one name.
    for owner in tree.body:
        if isinstance(owner, ast.ClassDef) and entries and entries[0] in owner.body:
            own = [node for node in ast.walk(owner) if isinstance(node, ast.FunctionDef)]
            taken = {one.name for one in own}
            functions = own + [one for one in functions if one.name not in taken]

    loops: list[tuple[ast.FunctionDef, Loop]] = []
    for function in entries + called(entries[0], functions) if entries else functions:
        if function in called(function, functions):
            loops.append((function, function))
        loops += [(function, n) for n in own_nodes(function) if isinstance(n, (ast.For, ast.While))]

    def weight(found: tuple[ast.FunctionDef, Loop]) -> tuple[bool, int]:
        parts = {found[1], *called(found[1], functions)}
        return can_search(found[1]), sum(len(list(own_nodes(part))) for part in parts)

    return max(loops, key=weight, default=None)


def bound_in(parent: ast.AST) -> set[str]:
    """The names that it assigns, leaving out inner loops, except one that empties a level."""
    names: set[str] = set()
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.For) and isinstance(parent, ast.While):
            if ".pop" in ast.unparse(node.body[0]):
                names |= bound_in(node) - set(ast.unparse(node.target).split())
        elif not isinstance(node, (ast.For, ast.While, ast.FunctionDef, ast.comprehension)):
            names |= bound_in(node)
    return names
