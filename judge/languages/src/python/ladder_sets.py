"""Tells when an error comes of using the given list of words as a set."""

from __future__ import annotations

import ast
import traceback
from types import FrameType

# `mod.rs` looks for this at the end of an error.
LIST_AS_SET = "\n@list as set"
SET_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Sub, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def uses_list_as_set(error: Exception, words: object, tree: ast.Module, file_name: str) -> bool:
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    if not isinstance(words, list) or frame.f_code.co_filename != file_name:
        return False
    for node in ast.walk(tree):
        if isinstance(node, (ast.expr, ast.stmt)) and node.lineno <= line <= (node.end_lineno or 0):
            for part in used_as_sets(node, str(error)):
                if value_of(part, frame) is words:
                    return True
    return False


def used_as_sets(node: ast.AST, message: str) -> list[ast.expr]:
    """The parts of this code that the error may have wanted to be sets."""
    if isinstance(node, ast.Attribute):
        is_lacking = message == f"'list' object has no attribute '{node.attr}'"
        return [node.value] if is_lacking and hasattr(set, node.attr) else []
    if not ("'list' and 'set'" in message or "'set' and 'list'" in message):
        return []
    if isinstance(node, ast.BinOp) and isinstance(node.op, SET_OPERATORS):
        return [node.left, node.right]
    if isinstance(node, ast.AugAssign) and isinstance(node.op, SET_OPERATORS):
        return [node.target, node.value]
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], SET_OPERATORS):
        return [node.left, node.comparators[0]]
    return []


def value_of(code: ast.expr, frame: FrameType) -> object:
    """That of a variable or of an object's field. It runs none of the solution's code."""
    if isinstance(code, ast.Name):
        return frame.f_locals.get(code.id, frame.f_globals.get(code.id))
    if isinstance(code, ast.Attribute):
        return getattr(value_of(code.value, frame), "__dict__", {}).get(code.attr)
    return None
