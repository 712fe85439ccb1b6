"""Serves calls of a Python solution. The protocol is in `protocol.rs`."""

from __future__ import annotations

import ast
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, BinaryIO

import ladder_loading as loading
import ladder_steps
from ladder_replies import describe_error, describe_value
from ladder_sets import LIST_AS_SET, uses_list_as_set
from ladder_show import show, start_recording

SOURCE_NAME = "ladder_solution.py"
# Stack bytes to allow for each call that passes through C code.
FRAME_BYTES = 2048
# Enough for a call per word, on the main thread's small stack.
DEBUG_RECURSION_LIMIT = 6000

MODE, USER_PATH, COLLECTION, FUNCTION, REQUESTS, REPLIES, STACK_SIZE = sys.argv[1:]
OWNER, NAME = FUNCTION.split(".")
# Only the debugger shows Python's own name for the file.
FILE_NAME = USER_PATH if MODE == "debug" else SOURCE_NAME


def read(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


class Solution:
    """One copy of the user's file."""

    def __init__(self, source: str, supplied: dict[str, Any], tree: ast.Module | None) -> None:
        """The `tree` of the first copy serves the others, which may be far longer."""
        self.names = supplied
        tree = self.tree = tree or ast.parse(source, FILE_NAME)
        code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        # With no function to call, the file is loaded only for its syntax.
        if NAME:
            loading.supply_the_rest(tree, code, self.names)
            exec(code, self.names)
            self.solver = loading.find_solver(self.names, OWNER, NAME)

    def answer(self, call: Callable[..., object], begin: str, end: str, listed: list[str]) -> str:
        words = set(listed) if COLLECTION == "set" else list(listed)
        try:
            started = time.perf_counter_ns()
            value = call(self.solver(), begin, end, words)
        except (AttributeError, TypeError) as error:
            is_misused = uses_list_as_set(error, words, self.tree, FILE_NAME)
            return describe_error(error, FILE_NAME, len(listed), LIST_AS_SET if is_misused else "")
        return f"answer {time.perf_counter_ns() - started} {describe_value(value)}"


def serve(source: str, requests: BinaryIO, replies: BinaryIO) -> None:
    def reply(line: str) -> None:
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        replies.write(line.replace("\n", "\x1e").encode(errors="replace") + b"\n")
        replies.flush()

    def call(function: Any, *arguments: object) -> object:
        return function(*arguments)

    names = loading.supplied_names(source)
    names.update(ladder_step=ladder_steps.step, ladder_is_on=ladder_steps.is_on)
    names.update(ladder_show=show, __file__=USER_PATH)
    supplied = dict(names)
    if MODE == "debug":
        from ladder_debugger import Debugger

        call = Debugger(FILE_NAME, source).call
    else:
        loading.refuse_breakpoints(source)
    reply(f"hello {os.getpid()}")

    try:
        copies = {0: Solution(source, names, None)}
    except BaseException as error:
        reply(describe_error(error, FILE_NAME, None))
        return
    reply("ready")

    for request in requests:
        if not request.strip():
            return
        settings, steps, begin, end, *listed = request.decode().split()
        copy, *arms = map(int, settings.split(","))
        try:
            if copy not in copies:
                ladder_steps.begin(ladder_steps.STEPS_FOR_LOADING, [])
                start_recording(False)
                copies[copy] = Solution(read(f"copy_{copy}.py"), dict(supplied), copies[0].tree)
            ladder_steps.begin(int(steps), arms)
            start_recording(True)
            line = copies[copy].answer(call, begin, end, listed)
        except BaseException as error:
            line = describe_error(error, FILE_NAME, len(listed))
        if steps != "0":
            ladder_steps.print_counts()
        reply(line)


def main() -> None:
    del sys.argv[1:]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    source = read(SOURCE_NAME)
    with open(REQUESTS, "rb") as requests, open(REPLIES, "wb") as replies:
        if MODE == "debug":
            # Only the main thread hears Ctrl-C.
            sys.setrecursionlimit(DEBUG_RECURSION_LIMIT)
            serve(source, requests, replies)
            return
        sys.setrecursionlimit(int(STACK_SIZE) // FRAME_BYTES)
        # Windows allows only just under the largest size.
        threading.stack_size(int(STACK_SIZE) - 65536)
        server = threading.Thread(target=serve, args=(source, requests, replies))
        server.start()
        server.join()


if __name__ == "__main__":
    main()
